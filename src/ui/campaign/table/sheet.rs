//! The table's layout. It scrolls both ways under its headings and beside its names, and only the
//! rows and columns that are in view are visited.

use egui::scroll_area::ScrollSource;
use egui::{Align2, Rangef, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2};

use super::TableTab;
use crate::figure::Face;
use crate::garden::Side;
use crate::project::GardenId;
use crate::table::{Column, Table};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::commands::arrows;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};

pub(super) const ROW: f32 = 30.0;
/// The room between a cell's edge and its words.
pub(super) const PADDING: f32 = 8.0;

/// Where a column is on the screen.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub column: Column,
    pub across: Rangef,
    /// The part of it that the names do not cover.
    pub seen: Rangef,
}

/// The least width of a column.
fn width(column: Column) -> f32 {
    match column {
        Column::Name => 190.0,
        Column::Place | Column::Rules => 134.0,
        Column::Role | Column::Status => 90.0,
        Column::Size => 52.0,
        _ if is_of_prose(column) => 200.0,
        _ => (7.2 * column.heading().len() as f32 + 28.0).max(52.0),
    }
}

fn is_of_prose(column: Column) -> bool {
    matches!(
        column,
        Column::Intro | Column::Hint | Column::Poem | Column::Notes
    )
}

impl TableTab {
    pub(super) fn sheet(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        table: &Table,
        selection: &mut Selection<GardenId>,
        reveal: Option<GardenId>,
    ) {
        let reveal = reveal.or(self.follow_arrows(ui, needs, selection));
        let area = ScrollArea::both()
            .id_salt("table")
            .auto_shrink(false)
            .animated(false)
            .scroll_source(ScrollSource::MOUSE_WHEEL | ScrollSource::SCROLL_BAR);
        area.show_viewport(ui, |ui, viewport| {
            let least: f32 = self.columns.iter().copied().map(width).sum();
            let height = ROW * (self.shown.len() + 1) as f32;
            let (_, whole) = ui.allocate_space(vec2(least.max(viewport.width()), height));
            let view = viewport.translate(whole.min.to_vec2());
            let spans = self.spans(whole, view, whole.width() - least);
            let top_of = |index: usize| whole.top() + ROW * (index + 1) as f32;

            if let Some(index) = self.shown.iter().position(|&id| Some(id) == reveal) {
                // The row above it is asked for too, because the headings cover that much.
                let down = top_of(index) - ROW..=top_of(index) + ROW;
                ui.scroll_to_rect(Rect::from_x_y_ranges(view.x_range(), down), None);
            }

            let body = &mut ui.new_child(egui::UiBuilder::new().max_rect(view));
            body.shrink_clip_rect(view.with_min_y(view.top() + ROW));
            let first = (viewport.top() / ROW) as usize;
            let end = ((viewport.bottom() / ROW) as usize).min(self.shown.len());
            for index in first..end {
                let down = top_of(index)..=top_of(index) + ROW;
                if let Some(row) = table.row(self.shown[index]) {
                    let rect = Rect::from_x_y_ranges(view.x_range(), down);
                    self.row(body, needs, selection, rect, row, &spans);
                }
            }
            self.end_typing_out_of_view(ui, needs);
            self.headings(ui, view.with_max_y(view.top() + ROW), &spans);
        });
    }

    /// The columns that are in view. Those of prose share any `spare` width.
    fn spans(&self, whole: Rect, view: Rect, spare: f32) -> Vec<Span> {
        let prose = self.columns.iter().filter(|&&it| is_of_prose(it)).count();
        let names = Rangef::new(view.left(), view.left() + width(Column::Name));
        let beside_the_names = Rangef::new(names.max, view.right());
        let mut spans = Vec::new();
        let mut left = whole.left();
        for &column in &self.columns {
            let mut right = left + width(column);
            if is_of_prose(column) {
                right += spare / prose as f32;
            }
            let across = Rangef::new(left, right);
            left = right;
            let span = match column {
                Column::Name => Span {
                    column,
                    across: names,
                    seen: names,
                },
                _ => Span {
                    column,
                    across,
                    seen: across.intersection(beside_the_names),
                },
            };
            if span.seen.span() > 0.0 {
                spans.push(span);
            }
        }
        spans
    }

    fn headings(&mut self, ui: &Ui, rect: Rect, spans: &[Span]) {
        let palette = palette(ui);
        ui.painter()
            .hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, palette.ink));
        for &Span {
            column,
            across,
            seen,
        } in spans
        {
            let cell = Rect::from_x_y_ranges(seen, rect.y_range());
            let is_sorted = self.query.sort == Some(column);
            let name = format!("Sort by {}", column.heading());
            let response = widgets::item(
                ui,
                cell,
                ("heading", column.heading()),
                Sense::click(),
                is_sorted,
                &name,
            )
            .on_hover_text(column.meaning());

            let arrow = match (is_sorted, self.query.is_descending) {
                (false, _) => "",
                (true, false) => " ↑",
                (true, true) => " ↓",
            };
            let is_marked = is_sorted || response.hovered() || response.has_focus();
            let colour = if is_marked {
                palette.ink
            } else {
                palette.secondary
            };
            let (at, anchor) = if column.is_of_figures() {
                (across.max - PADDING, Align2::RIGHT_CENTER)
            } else {
                (across.min + PADDING, Align2::LEFT_CENTER)
            };
            let words = column.heading().to_uppercase() + arrow;
            let style = TextStyle::new(Face::Bold, 10.5, colour);
            widgets::tag(
                &ui.painter_at(cell),
                pos2(at, rect.center().y),
                anchor,
                words,
                style,
            );

            if response.clicked() {
                self.query.sort_by(column);
            }
            response.context_menu(|ui| self.heading_menu(ui, column));
        }
    }

    fn heading_menu(&mut self, ui: &mut Ui, column: Column) {
        for (words, is_descending) in [("Sort upwards", false), ("Sort downwards", true)] {
            if ui.button(words).clicked() {
                self.query.sort = Some(column);
                self.query.is_descending = is_descending;
            }
        }
        if let Column::Measure(measure) = column
            && ui.button("Add a wish about it").clicked()
        {
            self.query.wishes.push(measure.first_wish(None));
        }
        if column != Column::Name && ui.button("Hide this column").clicked() {
            self.set_column(column, false);
        }
    }

    /// Moves the selection by the up and down arrows. Returns the garden that it came to.
    fn follow_arrows(
        &self,
        ui: &Ui,
        needs: &mut CampaignNeeds<'_>,
        selection: &mut Selection<GardenId>,
    ) -> Option<GardenId> {
        if !needs.has_keys {
            return None;
        }
        let mut reached = None;
        for (side, modifiers) in arrows(ui) {
            let now = self
                .shown
                .iter()
                .position(|&id| Some(id) == selection.focus);
            let next = match (side, now) {
                (Side::East | Side::West, _) => continue,
                (_, None) => 0,
                (Side::North, Some(index)) => index.saturating_sub(1),
                (Side::South, Some(index)) => (index + 1).min(self.shown.len() - 1),
            };
            selection.click(self.shown[next], modifiers, &self.shown);
            reached = Some(self.shown[next]);
            *needs.selected = reached;
        }
        reached
    }
}
