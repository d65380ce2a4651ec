//! The list of the library's poems.

use std::sync::Arc;

use egui::{Align2, Rect, Response, Sense, Stroke, Ui, vec2};

use super::{Carried, PoemsNeeds, PoemsView};
use crate::figure::Face;
use crate::garden::Side;
use crate::poem::{Field, Poem};
use crate::ui::commands::{Command, arrows};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts;
use crate::words::{counted, shortened};

impl PoemsView {
    pub(super) fn shelves(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        let project = needs.session.project();
        let field = self.search.show(ui, needs.outbox, &project);
        if project.poems.is_empty() {
            let advice = "Start from the classical poems, import samon-poems.json, or write one.";
            widgets::empty(ui, "No poems yet", advice, |ui| {
                parts::command_button(ui, needs.outbox, Command::AddBuiltInPoems, 190.0);
                parts::command_button(ui, needs.outbox, Command::Import, 190.0);
            });
            return;
        }
        let shown = self.search.results(&project);
        if shown.is_empty() {
            let advice = "Try other words, or loosen the filters.";
            widgets::empty(ui, "No poem matches", advice, |_| {});
            return;
        }
        widgets::note(ui, counted(shown.len(), "poem"));

        let before = shown
            .iter()
            .position(|poem| Some(poem.id()) == self.poem.as_deref());
        let mut moved_to = None;
        if needs.has_keys {
            moved_to = follow_arrows(ui, before, shown.len());
        }
        // Enter in the search field goes to the first poem found.
        if before.is_none() && moved_to.is_none() && widgets::entered(ui, &field) {
            moved_to = Some(0);
        }
        if let Some(place) = moved_to {
            self.poem = Some(shown[place].id().to_owned());
            ui.request_repaint();
        }
        widgets::scroll(ui, "library", |ui| {
            let grid = widgets::Grid::list(ui, shown.len(), 56.0);
            if let Some(place) = moved_to {
                ui.scroll_to_rect(grid.cell(place), None);
            }
            self.rows(ui, needs, &grid, &shown, moved_to.or(before));
        });
    }

    fn rows(
        &mut self,
        ui: &Ui,
        needs: &mut PoemsNeeds<'_>,
        grid: &widgets::Grid,
        shown: &[Arc<Poem>],
        selected: Option<usize>,
    ) {
        let project = needs.session.project();
        let palette = palette(ui);
        let holders = project.poem_holders();
        let waiting = project.waiting();
        for (index, rect) in grid.visible(ui) {
            let poem = &shown[index];
            let row = poem_row(ui, rect, poem, selected == Some(index));
            let owner = |words: &str, colour| {
                let at = rect.right_top() + vec2(-12.0, 33.0);
                let style = TextStyle::new(Face::Sans, 11.5, colour);
                widgets::tag(
                    ui.painter(),
                    at,
                    Align2::RIGHT_TOP,
                    shortened(words, 24),
                    style,
                );
            };
            if let Some(holders) = holders.get(poem.id()) {
                owner(project.holder_name(holders[0]), palette.ink);
            } else if let Some(garden) = waiting.get(poem.id()) {
                owner(&format!("waits for {garden}"), palette.secondary);
            } else {
                owner("unused", palette.slate);
            }

            row.dnd_set_drag_payload(Carried {
                poem: poem.id().to_owned(),
                grip: widgets::Grip::on(&row),
            });
            self.poem_menu(needs, &row, poem.id());
            if row.double_clicked() {
                self.offer(needs, poem.id().to_owned());
            } else if row.clicked() {
                self.poem = Some(poem.id().to_owned());
                self.editing = false;
                ui.request_repaint();
            }
        }
    }

    /// The menu of a poem's row or card.
    pub(super) fn poem_menu(
        &mut self,
        needs: &mut PoemsNeeds<'_>,
        response: &Response,
        poem: &str,
    ) {
        if response.secondary_clicked() {
            self.poem = Some(poem.to_owned());
            self.editing = false;
        }
        response.context_menu(|ui| {
            if ui.button("Give it to this garden").clicked() {
                self.offer(needs, poem.to_owned());
            }
            if ui.button("Edit this poem").clicked() {
                self.editing = true;
            }
        });
    }
}

/// The row that the up and down arrows lead to, if either was pressed.
fn follow_arrows(ui: &Ui, from: Option<usize>, rows: usize) -> Option<usize> {
    let mut moved_to = None;
    for (side, _) in arrows(ui) {
        moved_to = match (side, moved_to.or(from)) {
            (Side::East | Side::West, _) => continue,
            (_, None) => Some(0),
            (Side::South, Some(place)) => Some((place + 1).min(rows - 1)),
            (Side::North, Some(place)) => Some(place.saturating_sub(1)),
        };
    }
    moved_to
}

/// A poem on one line, with some facts about it underneath.
fn poem_row(ui: &Ui, rect: Rect, poem: &Poem, selected: bool) -> Response {
    let palette = palette(ui);
    let name = format!("Poem: {}", poem.opening());
    let row = widgets::item(
        ui,
        rect,
        poem.id(),
        Sense::click_and_drag(),
        selected,
        &name,
    );
    widgets::row_frame(ui, &row, selected);
    ui.painter().hline(
        rect.x_range(),
        rect.top(),
        Stroke::new(1.0, palette.hairline),
    );
    paint_poem(ui.painter(), rect, poem);
    row
}

/// What is written on a poem's row, in the library or under the pointer.
pub(super) fn paint_poem(painter: &egui::Painter, rect: Rect, poem: &Poem) {
    let palette = palette(painter.ctx());
    let english = poem.get(Field::Translation).replace('\n', " / ");
    let words = if english.is_empty() {
        poem.opening()
    } else {
        &english
    };
    widgets::line(
        painter,
        rect.min + vec2(12.0, 7.0),
        rect.width() - 24.0,
        words,
        TextStyle::new(Face::Serif, 17.0, palette.ink),
    );

    let mut facts: Vec<&str> = [Field::Poet, Field::Form, Field::Season, Field::TimeOfDay]
        .map(|field| poem.get(field))
        .into();
    facts.extend(poem.imagery().into_iter().take(4));
    facts.retain(|fact| !fact.is_empty());
    widgets::line(
        painter,
        rect.min + vec2(12.0, 33.0),
        rect.width() - 170.0,
        &facts.join(" · "),
        TextStyle::new(Face::Sans, 11.5, palette.secondary),
    );
}
