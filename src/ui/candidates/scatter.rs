//! Two measures against each other. Dragging a box filters the sheet, and a click picks a
//! candidate.

use egui::emath::RectTransform;
use egui::{Align2, Mesh, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::query::{Bounds, Quantity};
use super::rows::{Row, Rows};
use crate::figure::{Colour, Face};
use crate::measure::Measure;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;

pub struct Scatter {
    across: Quantity,
    up: Quantity,
    /// Where the box that is being dragged began.
    brush_from: Option<Pos2>,
}

impl Default for Scatter {
    fn default() -> Self {
        Self {
            across: Quantity::Measure(Measure::Difficulty),
            up: Quantity::Measure(Measure::Density),
            brush_from: None,
        }
    }
}

impl Scatter {
    /// Returns whether the selection moved.
    pub fn show(&mut self, ui: &mut Ui, rows: &mut Rows, selection: &mut Selection<usize>) -> bool {
        ui.horizontal(|ui| {
            let each = (ui.available_width() - 62.0) / 2.0;
            axis_menu(ui, "Plot up", &mut self.up, each);
            widgets::note(ui, "against");
            axis_menu(ui, "Plot across", &mut self.across, each);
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

        let plot = Plot::new(rect, rows, self.across, self.up);
        plot.label_axes(ui);
        plot.dots(ui, rows);
        if let Some(row) = selection.focus.and_then(|index| rows.get(index)) {
            ui.painter()
                .circle_filled(plot.place(row), 4.5, palette(ui).accent);
        }

        let Some(pointer) = response.interact_pointer_pos() else {
            return false;
        };
        if response.clicked() {
            if let Some(index) = plot.nearest(rows, pointer) {
                selection.only(index);
            }
            return true;
        }

        // On the frame of the release, egui has already forgotten where the press was.
        if let Some(origin) = ui.input(|input| input.pointer.press_origin()) {
            self.brush_from = Some(origin);
        }
        let brush = Rect::from_two_pos(self.brush_from.unwrap_or(pointer), rect.clamp(pointer));
        let slate = palette(ui).slate;
        ui.painter().rect(
            brush,
            0,
            slate.faded(0.12),
            Stroke::new(1.0, slate),
            StrokeKind::Inside,
        );
        if response.drag_stopped() {
            plot.filter_to(brush, rows);
            *selection = Selection::default();
        }
        response.drag_stopped()
    }
}

fn axis_menu(ui: &mut Ui, name: &str, axis: &mut Quantity, width: f32) {
    if let Some(chosen) = widgets::choice(
        ui,
        name,
        axis,
        Quantity::offered(),
        Quantity::to_string,
        width,
    ) {
        *axis = chosen;
    }
}

/// Where values lie on the screen.
struct Plot {
    across: Quantity,
    up: Quantity,
    to_screen: RectTransform,
}

impl Plot {
    fn new(frame: Rect, rows: &Rows, across: Quantity, up: Quantity) -> Self {
        let x = widened(rows.extent(across));
        let y = widened(rows.extent(up));
        // The screen's y grows downwards, so the highest value comes first.
        let values =
            Rect::from_x_y_ranges(x.low as f32..=x.high as f32, y.high as f32..=y.low as f32);
        let inside = Rect::from_min_max(frame.min + vec2(36.0, 12.0), frame.max - vec2(12.0, 22.0));
        Self {
            across,
            up,
            to_screen: RectTransform::from_to(values, inside),
        }
    }

    fn place(&self, row: &Row) -> Pos2 {
        self.to_screen * pos2(row.value(self.across) as f32, row.value(self.up) as f32)
    }

    /// Writes the value at each end of each axis.
    fn label_axes(&self, ui: &Ui) {
        let values = self.to_screen.from();
        let plot = self.to_screen.to();
        let style = widgets::TextStyle::new(Face::Sans, 10.0, palette(ui).secondary);
        let label = |at: Pos2, anchor: Align2, value: f32| {
            widgets::tag(
                ui.painter(),
                at,
                anchor,
                (value * 100.0).round() / 100.0,
                style,
            );
        };
        let below = vec2(0.0, 6.0);
        label(plot.left_bottom() + below, Align2::LEFT_TOP, values.left());
        label(
            plot.right_bottom() + below,
            Align2::RIGHT_TOP,
            values.right(),
        );
        let beside = vec2(-7.0, 0.0);
        label(
            plot.left_bottom() + beside,
            Align2::RIGHT_CENTER,
            values.bottom(),
        );
        label(plot.left_top() + beside, Align2::RIGHT_CENTER, values.top());
    }

    /// The rows that are filtered out are faintest, and the kept are darkest and on top.
    fn dots(&self, ui: &Ui, rows: &Rows) {
        let palette = palette(ui);
        let size = Vec2::splat(if rows.all.len() > 1000 { 2.0 } else { 4.0 });
        // One mesh, because ten thousand shapes would take the whole frame.
        let mut mesh = Mesh::default();
        let mut dot = |row: &Row, colour: Colour| {
            mesh.add_colored_rect(Rect::from_center_size(self.place(row), size), colour.into());
        };
        if rows.shown.len() < rows.of_interest().len() {
            for row in rows.of_interest() {
                dot(row, palette.selected);
            }
        }
        let shown = rows.shown.iter().map(|&index| &rows.all[index]);
        for row in shown.clone().filter(|row| !row.is_kept()) {
            dot(row, palette.bar);
        }
        for row in shown.filter(|row| row.is_kept()) {
            dot(row, palette.ink);
        }
        ui.painter().add(mesh);
    }

    /// The index of the shown row whose dot is nearest.
    fn nearest(&self, rows: &Rows, pointer: Pos2) -> Option<usize> {
        let distance = |index: usize| self.place(&rows.all[index]).distance(pointer);
        rows.shown
            .iter()
            .copied()
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// Filters the sheet to the values within a box on the screen.
    fn filter_to(&self, brush: Rect, rows: &mut Rows) {
        let low = self.to_screen.inverse() * brush.left_bottom();
        let high = self.to_screen.inverse() * brush.right_top();
        let bounds = |low: f32, high: f32| Bounds {
            low: low.into(),
            high: high.into(),
        };
        let mut query = rows.query().clone();
        query.ranges.insert(self.across, bounds(low.x, high.x));
        query.ranges.insert(self.up, bounds(low.y, high.y));
        rows.set_query(query);
    }
}

/// An axis needs some length even if every value is the same.
fn widened(extent: Bounds) -> Bounds {
    if extent.low < extent.high {
        return extent;
    }
    Bounds {
        low: extent.low - 1.0,
        high: extent.high + 1.0,
    }
}
