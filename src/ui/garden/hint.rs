//! The first hint: automatic, parity, a chosen fact, or the designer's own words and cells.

use egui::{Rect, Ui, vec2};
use strum::VariantArray;

use super::GardenNeeds;
use super::live::Live;
use crate::analysis::{Analysis, Fact, Hint, HintChoice, Solved};
use crate::garden::Cell;
use crate::project::{Entry, Project};
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::ui::parts;

/// The kinds of [`HintChoice`], as the menu lists them.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
enum Kind {
    Automatic,
    Parity,
    #[strum(to_string = "A chosen fact")]
    Fact,
    #[strum(to_string = "My own words")]
    Own,
}

impl Kind {
    fn of(choice: &HintChoice) -> Self {
        match choice {
            HintChoice::Automatic => Kind::Automatic,
            HintChoice::Parity => Kind::Parity,
            HintChoice::Fact { .. } => Kind::Fact,
            HintChoice::Own { .. } => Kind::Own,
        }
    }
}

#[derive(Default)]
pub struct Hints {
    /// Clicks on the board choose the cells of the designer's own hint.
    pub pointing: bool,
    /// The list of true facts is open.
    choosing: bool,
    /// It was open, and had its facts, in the last frame.
    had_a_list: bool,
    ranked: Latest<Same<Solved>, Vec<Hint>>,
}

impl Hints {
    /// Adds a cell to the designer's own hint, or takes it out.
    pub fn point_at(&self, needs: &mut GardenNeeds<'_>, entry: &Entry, cell: Cell) {
        if entry.draft.size().contains(cell) {
            needs
                .session
                .edit_garden("Point the hint", entry.id, |entry| {
                    entry.toggle_hint_cell(cell)
                });
        }
    }

    /// Returns the cells of the fact under the pointer.
    pub fn section(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
    ) -> Option<Vec<Cell>> {
        if Kind::of(&entry.hint) != Kind::Own {
            self.pointing = false;
        }
        // The list is long, so when it comes the section goes to the top of the panel.
        let has_a_list = self.choosing && self.ranked(needs, live).is_some();
        if has_a_list && !self.had_a_list {
            ui.scroll_to_cursor(Some(egui::Align::TOP));
        }
        self.had_a_list = has_a_list;
        widgets::rule(ui);
        widgets::heading_with(ui, "First hint", |ui| {
            self.kind_menu(ui, needs, entry, live)
        });
        match &entry.hint {
            HintChoice::Automatic | HintChoice::Parity => {
                our_words(ui, entry, live);
                self.link_to_facts(ui);
            }
            HintChoice::Fact { fact, words } => {
                chosen_fact(ui, needs, entry, live, fact, words.as_deref());
                self.link_to_facts(ui);
            }
            HintChoice::Own { words, .. } => self.own_words(ui, needs, entry, words),
        }
        if !self.choosing {
            return None;
        }
        self.facts(ui, needs, entry, live)
    }

    fn kind_menu(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        let now = Kind::of(&entry.hint);
        let kinds = Kind::VARIANTS.iter().copied();
        let Some(picked) = widgets::choice(ui, "Kind of hint", &now, kinds, Kind::to_string, 130.0)
        else {
            return;
        };
        self.choosing = picked == Kind::Fact;
        let choice = match picked {
            Kind::Automatic => HintChoice::Automatic,
            Kind::Parity => HintChoice::Parity,
            Kind::Fact => {
                // The hint stays as it is until a fact is clicked in the list.
                return;
            }
            Kind::Own => {
                // It starts from the present hint.
                let present = live
                    .current()
                    .and_then(|analysis| entry.hint_so_far(analysis));
                let present = present.unwrap_or_default();
                HintChoice::Own {
                    words: present.text,
                    cells: present.cells,
                    written_for: entry.draft.fingerprint(),
                }
            }
        };
        needs
            .session
            .edit_garden("Change the hint", entry.id, |entry| entry.hint = choice);
    }

    fn own_words(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, words: &str) {
        parts::TextField::new("Hint", entry.id, words).show(
            ui,
            needs.session,
            |text| widgets::text_edit(text, "What the abbot says", 2),
            |project, text| project.edit(entry.id, |entry| entry.write_hint(text)),
        );
        ui.horizontal(|ui| {
            if widgets::switch(ui, "Point at cells", self.pointing, 0.0).clicked() {
                self.pointing = !self.pointing;
            }
            if entry.hint_needs_review()
                && widgets::button(ui, "It is still right", 0.0)
                    .on_hover_text("The rules changed after this hint was written")
                    .clicked()
            {
                needs
                    .session
                    .edit_garden("Review the hint", entry.id, Entry::mark_hint_reviewed);
            }
        });
    }

    fn link_to_facts(&mut self, ui: &mut Ui) {
        let words = if self.choosing {
            "hide the other facts"
        } else {
            "choose another fact"
        };
        if widgets::link(ui, words).clicked() {
            self.choosing = !self.choosing;
        }
    }

    /// Every true fact, best first. `None` while they are being measured.
    fn ranked(&mut self, needs: &GardenNeeds<'_>, live: &Live) -> Option<&Vec<Hint>> {
        self.ranked.ask(
            &needs.background.workers,
            Same(live.solved()?.clone()),
            |Same(solved), cancel| solved.ranked_hints(cancel),
        )
    }

    /// The list of true facts. Returns the cells of the one under the pointer.
    fn facts(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
    ) -> Option<Vec<Cell>> {
        const HEIGHT: f32 = 370.0;
        const CARD_HEIGHT: f32 = 82.0;

        let Some(ranked) = self.ranked(needs, live).cloned() else {
            widgets::note(ui, "Measuring each fact…");
            return None;
        };
        if ranked.is_empty() {
            widgets::note(ui, "There is no fact to choose.");
        } else {
            widgets::note(
                ui,
                "True facts, best first. Point to see one; click to choose it.",
            );
        }
        let mut pointed = None;
        let list = egui::ScrollArea::vertical()
            .id_salt("facts")
            .max_height(HEIGHT)
            .min_scrolled_height(HEIGHT);
        list.show(ui, |ui| {
            let card = vec2(ui.available_width(), CARD_HEIGHT);
            let grid = widgets::Grid::new(ui, ranked.len(), card, 4.0);
            for (index, rect) in grid.visible(ui) {
                let hint = &ranked[index];
                let response = fact_card(ui, rect, entry, index, hint);
                if widgets::is_chosen(&response, "Give this hint") {
                    let choice = HintChoice::Fact {
                        fact: hint.fact.clone(),
                        words: None,
                    };
                    needs
                        .session
                        .edit_garden("Choose the hint", entry.id, |entry| entry.hint = choice);
                    self.choosing = false;
                } else if response.hovered() || response.has_focus() {
                    pointed = Some(hint.fact.cells.clone());
                }
            }
        });
        pointed
    }
}

fn fact_card(ui: &mut Ui, rect: Rect, entry: &Entry, index: usize, hint: &Hint) -> egui::Response {
    let Hint { fact, text, effect } = hint;
    let chosen = matches!(&entry.hint, HintChoice::Fact { fact: now, .. } if now == fact);
    let name = format!("Fact {}: {text}", index + 1);
    let response = widgets::card(ui, rect, ("fact", index), chosen, &name);
    widgets::card_quotation(ui, rect, text, 3, &effect.to_string());
    // A long reason does not fit on the card.
    response.on_hover_text(text)
}

/// The automatic hint or the parity hint, which the designer cannot reword.
fn our_words(ui: &mut Ui, entry: &Entry, live: &Live) {
    let Some(spoken) = live.last().and_then(|analysis| entry.hint_so_far(analysis)) else {
        if live.is_working() {
            widgets::note(ui, "Finding the best…");
        } else {
            widgets::note(ui, "There is a hint once there is a raking");
        }
        return;
    };
    widgets::serif(ui, &spoken.text, 18.0);
    // Only the best fact has been measured. The parity hint and a trap's own words have not.
    if let Some(report) = live.last().and_then(Analysis::report)
        && let Some(best) = &report.hint
        && best.text == spoken.text
    {
        widgets::note(ui, best.effect.to_string());
    }
}

/// A chosen fact's words to edit, and whether it is still true.
fn chosen_fact(
    ui: &mut Ui,
    needs: &mut GardenNeeds<'_>,
    entry: &Entry,
    live: &Live,
    fact: &Fact,
    words: Option<&str>,
) {
    let sentence = match words {
        Some(words) => words.to_owned(),
        None => {
            let spoken = live.last().and_then(|analysis| entry.hint_so_far(analysis));
            spoken.unwrap_or_default().text
        }
    };
    let reword = |project: &mut Project, text: &str| {
        let choice = HintChoice::Fact {
            fact: fact.clone(),
            words: (!text.trim().is_empty()).then(|| text.to_owned()),
        };
        project.edit(entry.id, |entry| entry.hint = choice);
    };
    parts::TextField::new("Hint", entry.id, &sentence).show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "Leave empty for our wording", 2),
        reword,
    );
    if let Some(solved) = live.solved() {
        if !solved.proves(fact) {
            widgets::check(ui, false, "This is no longer true");
        } else if entry.written_for.reworded_fact.is_some() {
            widgets::check(ui, false, "Your words were written for another layout");
        } else if words.is_some() {
            widgets::check(ui, true, "The marked fact is proved. The words are yours");
        } else {
            widgets::check(ui, true, "Proved for the garden as it is");
        }
    }
}
