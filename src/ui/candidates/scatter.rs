//! Two measures against each other. Dragging a box filters the sheet, and a click picks a candidate.

use egui::emath::RectTransform;
use egui::{Align2, Mesh, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use strum::VariantArray;

use super::rows::{Measure, Row, Rows};
use crate::figure::Face;
use crate::project::Ruling;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;

pub struct Scatter {
    axes: [Measure; 2],
    brush_from: Option<Pos2>,
}

impl Default for Scatter {
    fn default() -> Self {
        Self {
            axes: [Measure::Difficulty, Measure::Density],
            brush_from: None,
        }
    }
}

impl Scatter {
    /// Returns whether the selection moved.
    pub fn show(&mut self, ui: &mut Ui, rows: &mut Rows, selection: &mut Selection<usize>) -> bool {
        let palette = palette(ui);
        ui.horizontal(|ui| {
            let each = (ui.available_width() - 62.0) / 2.0;
            let pick = |ui: &mut Ui, name, axis: &mut Measure| {
                *axis = widgets::choice(
                    ui,
                    name,
                    axis,
                    Measure::VARIANTS.iter().copied(),
                    Measure::to_string,
                    each,
                )
                .unwrap_or(*axis)
            };
            pick(ui, "Plot up", &mut self.axes[1]);
            widgets::note(ui, "against");
            pick(ui, "Plot across", &mut self.axes[0]);
        });
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 140.0));
        let response = widgets::item(
            ui,
            rect,
            "scatter",
            Sense::CLICK | Sense::DRAG,
            false,
            "Scatter plot",
        )
        .on_hover_text("Drag a box to filter the sheet, or click a dot");
        widgets::card_frame(ui, &response, false);
        let [across, up] = self.axes.map(|axis| rows.extent(axis)).map(|(low, high)| {
            if low < high {
                (low as f32, high as f32)
            } else {
                (low as f32 - 1.0, high as f32 + 1.0)
            }
        });
        let plot = Rect::from_min_max(rect.min + vec2(36.0, 12.0), rect.max - vec2(12.0, 22.0));
        let to_screen = RectTransform::from_to(
            Rect::from_x_y_ranges(across.0..=across.1, up.1..=up.0),
            plot,
        );
        let axes = self.axes;
        let at = |row: &Row| to_screen * pos2(row.value(axes[0]) as f32, row.value(axes[1]) as f32);
        let below = plot.bottom() + 6.0;
        for (place, anchor, value) in [
            (pos2(plot.left(), below), Align2::LEFT_TOP, across.0),
            (pos2(plot.right(), below), Align2::RIGHT_TOP, across.1),
            (
                plot.left_bottom() - vec2(7.0, 0.0),
                Align2::RIGHT_CENTER,
                up.0,
            ),
            (plot.left_top() - vec2(7.0, 0.0), Align2::RIGHT_CENTER, up.1),
        ] {
            widgets::tag(
                ui.painter(),
                place,
                anchor,
                (value * 100.0).round() / 100.0,
                widgets::TextStyle::new(Face::Sans, 10.0, palette.secondary),
            );
        }

        // One mesh, because ten thousand shapes would take the whole frame.
        let (mut dots, side) = (
            Mesh::default(),
            Vec2::splat(if rows.all.len() > 1000 { 2.0 } else { 4.0 }),
        );
        let filtered_out = rows
            .of_interest()
            .iter()
            .filter(|_| rows.shown.len() < rows.of_interest().len())
            .map(|row| (row, palette.selected));
        let shown = |kept: bool| {
            rows.shown
                .iter()
                .map(|&index| &rows.all[index])
                .filter(move |row| (row.ruling == Some(Ruling::Kept)) == kept)
        };
        for (row, colour) in filtered_out
            .chain(shown(false).map(|row| (row, palette.bar)))
            .chain(shown(true).map(|row| (row, palette.ink)))
        {
            dots.add_colored_rect(Rect::from_center_size(at(row), side), colour.into());
        }
        ui.painter().add(dots);
        if let Some(row) = selection.focus.and_then(|index| rows.get(index)) {
            ui.painter().circle_filled(at(row), 4.5, palette.accent);
        }

        let Some(pointer) = response.interact_pointer_pos() else {
            return false;
        };
        if response.clicked() {
            let nearest = rows.shown.iter().copied().min_by(|&a, &b| {
                at(&rows.all[a])
                    .distance(pointer)
                    .total_cmp(&at(&rows.all[b]).distance(pointer))
            });
            if let Some(index) = nearest {
                selection.only(index);
            }
            return true;
        }
        self.brush_from = ui
            .input(|input| input.pointer.press_origin())
            .or(self.brush_from);
        let brush = Rect::from_two_pos(self.brush_from.unwrap_or(pointer), rect.clamp(pointer));
        ui.painter().rect(
            brush,
            0,
            palette.slate.faded(0.12),
            Stroke::new(1.0, palette.slate),
            StrokeKind::Inside,
        );
        if response.drag_stopped() {
            let (low, high, mut query) = (
                to_screen.inverse() * brush.left_bottom(),
                to_screen.inverse() * brush.right_top(),
                rows.query().clone(),
            );
            query.ranges.extend([
                (axes[0], (low.x.into(), high.x.into())),
                (axes[1], (low.y.into(), high.y.into())),
            ]);
            rows.set_query(query);
            *selection = Selection::default();
        }
        response.drag_stopped()
    }
}
