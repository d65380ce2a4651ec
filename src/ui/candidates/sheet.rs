//! The contact sheet: a card for each candidate that is shown.

use egui::{Align2, Rect, Response, Sense, Ui, Vec2, vec2};

use super::query::Quantity;
use super::rows::{Row, Rows};
use super::{CandidatesNeeds, toolbar};
use crate::figure::Face;
use crate::garden::Side;
use crate::measure::Measure;
use crate::project::Ruling;
use crate::ui::commands::{Command, arrows};
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::abbreviated;

const IN_A_CARDS_MENU: [Command; 9] = [
    Command::Rule(Some(Ruling::Kept)),
    Command::Rule(Some(Ruling::Maybe)),
    Command::Rule(Some(Ruling::Rejected)),
    Command::Rule(None),
    Command::Edit,
    Command::Play,
    Command::MoreLikeThis,
    Command::Copy,
    Command::CopyLink,
];

#[derive(Default)]
pub struct Sheet {
    /// Show the puzzles, and not their answers.
    unraked: bool,
    /// Scroll to the focused card.
    pub reveal: bool,
}

impl Sheet {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        needs: &mut CandidatesNeeds<'_>,
        rows: &mut Rows,
        selection: &mut Selection<usize>,
        is_generating: bool,
    ) {
        let pool_size = needs.session.pool().len();
        if pool_size == 0 {
            let advice = "Choose a recipe on the left, and generate some.";
            widgets::empty(ui, "No candidates yet", advice, |_| {});
            return;
        }
        let mut query = rows.query().clone();
        let resort = toolbar::show(ui, rows, pool_size, &mut query, &mut self.unraked);
        if resort || query != *rows.query() {
            rows.set_query(query);
            *selection = Selection::default();
            self.reveal = true;
        }
        ui.add_space(4.0);
        let more_may_come = is_generating || rows.all.len() != pool_size;
        if rows.shown.is_empty() && !more_may_come {
            let advice = "Loosen the filters, or choose All.";
            widgets::empty(ui, "None of them match", advice, |_| {});
            return;
        }
        widgets::scroll(ui, "sheet", |ui| self.cards(ui, needs, rows, selection));
    }

    fn cards(
        &mut self,
        ui: &mut Ui,
        needs: &mut CandidatesNeeds<'_>,
        rows: &Rows,
        selection: &mut Selection<usize>,
    ) {
        let grid = widgets::Grid::new(ui, rows.shown.len(), vec2(140.0, 180.0), 8.0);
        // A card's place is where it is on the sheet. Its index is where it is in the pool.
        let focused = selection
            .focus
            .and_then(|focus| rows.shown.iter().position(|&index| index == focus));
        if let Some(mut place) = focused {
            if needs.has_keys {
                for (side, modifiers) in arrows(ui) {
                    place = step(place, side, grid.columns).min(rows.shown.len() - 1);
                    selection.click(rows.shown[place], modifiers, &rows.shown);
                    self.reveal = true;
                }
            }
            if self.reveal {
                self.reveal = false;
                ui.scroll_to_rect(grid.cell(place), None);
            }
        }

        for (place, rect) in grid.visible(ui) {
            let index = rows.shown[place];
            let card = self.card(
                ui,
                needs,
                rect,
                index,
                &rows.all[index],
                selection.all.contains(&index),
            );
            parts::command_menu(&card, needs.outbox, &IN_A_CARDS_MENU);
            if card.secondary_clicked() && !selection.all.contains(&index) {
                selection.only(index);
            } else if card.secondary_clicked() {
                selection.focus = Some(index);
            } else if card.double_clicked() {
                needs.outbox.request(Request::Command(Command::Edit));
            } else if card.clicked() {
                selection.click(index, ui.input(|input| input.modifiers), &rows.shown);
                ui.request_repaint();
            }
        }
    }

    fn card(
        &self,
        ui: &Ui,
        needs: &CandidatesNeeds<'_>,
        rect: Rect,
        index: usize,
        row: &Row,
        selected: bool,
    ) -> Response {
        let palette = palette(ui);
        let name = match row.ruling {
            Some(ruling) => format!("Candidate {}, {ruling}", index + 1),
            None => format!("Candidate {}", index + 1),
        };
        let response = widgets::item(ui, rect, index, Sense::CLICK, selected, &name);
        widgets::card_frame(ui, &response, selected);
        let mut painter = ui.painter().clone();
        if row.ruling == Some(Ruling::Rejected) {
            painter.set_opacity(0.3);
        }

        // Larger gardens look larger.
        let draft = &row.candidate.garden;
        let cells = draft.size().longest_side();
        let side = (cells as f32 * 17.0 + 6.0).min(126.0);
        let picture =
            Rect::from_center_size(rect.center_top() + vec2(0.0, 72.0), Vec2::splat(side));
        let raking = if self.unraked { None } else { row.intended() };
        needs
            .background
            .thumbnails
            .paint(&painter, picture, draft, raking);

        widgets::line(
            &painter,
            rect.left_bottom() + vec2(11.0, -39.0),
            rect.width() - 18.0,
            &headline(row),
            TextStyle::new(Face::Sans, 12.0, palette.ink),
        );
        widgets::line(
            &painter,
            rect.left_bottom() + vec2(11.0, -22.0),
            70.0,
            &format!("par {}", row.value(Quantity::Measure(Measure::Par))),
            TextStyle::new(Face::Sans, 12.0, palette.secondary),
        );
        if let Some(ruling) = row.ruling {
            verdict(ui, needs, rect, row, ruling);
        }
        response
    }
}

/// The place that an arrow key leads to, which may be past the last card.
fn step(place: usize, side: Side, columns: usize) -> usize {
    match side {
        Side::North => place.saturating_sub(columns),
        Side::South => place + columns,
        Side::West => place.saturating_sub(1),
        Side::East => place + 1,
    }
}

/// A strict candidate's grade, or a free one's number of rakings.
fn headline(row: &Row) -> String {
    let Some(assessment) = &row.assessment else {
        return "malformed".to_owned();
    };
    match assessment.grade {
        Some(grade) => grade.to_string(),
        None => format!("{} rakings", abbreviated(assessment.histogram.rakings())),
    }
}

/// The verdict in a card's corner, or the world that the candidate has gone to.
fn verdict(ui: &Ui, needs: &CandidatesNeeds<'_>, card: Rect, row: &Row, ruling: Ruling) {
    let project = needs.session.project();
    let home = project
        .with_layout(&row.candidate.garden)
        .and_then(|entry| project.world_number(entry));
    let words = match home {
        Some(number) => format!("in world {number}"),
        None => ruling.to_string(),
    };
    let colour = if row.is_kept() {
        palette(ui).accent
    } else {
        palette(ui).secondary
    };
    let at = card.right_bottom() + vec2(-10.0, -22.0);
    widgets::tag(
        ui.painter(),
        at,
        Align2::RIGHT_TOP,
        words,
        TextStyle::new(Face::Bold, 12.0, colour),
    );
}
