//! The first hint: automatic, parity, a chosen fact, or the designer's own words and cells.

use crate::ui::parts;
use egui::{Ui, vec2};
use strum::VariantArray;

use super::live::Live;
use crate::analysis::{Analysis, Hint, HintChoice, Solved, Spoken, Stage};
use crate::garden::Cell;
use crate::project::{Entry, Project};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
enum Kind {
    Automatic,
    Parity,
    #[strum(to_string = "A chosen fact")]
    Fact,
    #[strum(to_string = "My own words")]
    Own,
}

#[derive(Default)]
pub struct Hints {
    /// Clicks on the board choose the cells of the designer's own hint.
    pub pointing: bool,
    choosing: bool,
    ranked: Latest<Same<Solved>, Vec<Hint>>,
}

fn kind(choice: &HintChoice) -> Kind {
    match choice {
        HintChoice::Automatic => Kind::Automatic,
        HintChoice::Parity => Kind::Parity,
        HintChoice::Fact { .. } => Kind::Fact,
        HintChoice::Own { .. } => Kind::Own,
    }
}

/// Touching one's own hint counts as reviewing it.
fn revise(project: &mut Project, entry: &Entry, change: impl FnOnce(&mut String, &mut Vec<Cell>)) {
    project.edit(entry.id, |entry| {
        if let HintChoice::Own {
            words,
            cells,
            written_for,
        } = &mut entry.hint
        {
            change(words, cells);
            *written_for = entry.draft.fingerprint();
        }
    });
}

impl Hints {
    pub fn point_at(&self, needs: &mut GardenNeeds<'_>, entry: &Entry, cell: Cell) {
        let toggle = |_: &mut String, cells: &mut Vec<Cell>| {
            if cells.contains(&cell) {
                cells.retain(|&other| other != cell)
            } else {
                cells.push(cell)
            }
        };
        if entry.draft.size().contains(cell) {
            needs
                .session
                .edit("Point the hint", |project| revise(project, entry, toggle));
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
        let spoken = live.last().and_then(|analysis| entry.hint_so_far(analysis));
        let automatic = live
            .last()
            .and_then(|analysis| analysis.report()?.hint.as_ref());
        self.pointing &= kind(&entry.hint) == Kind::Own;
        widgets::rule(ui);
        widgets::heading_with(ui, "First hint", |ui| {
            let now = if self.choosing {
                Kind::Fact
            } else {
                kind(&entry.hint)
            };
            let kinds = Kind::VARIANTS.iter().copied();
            let Some(picked) =
                widgets::choice(ui, "Kind of hint", &now, kinds, Kind::to_string, 130.0)
            else {
                return;
            };
            self.choosing = picked == Kind::Fact;
            let choice = match picked {
                Kind::Automatic => HintChoice::Automatic,
                Kind::Parity => HintChoice::Parity,
                Kind::Fact => return ui.scroll_to_cursor(Some(egui::Align::TOP)),
                Kind::Own => {
                    let Spoken { text: words, cells } = spoken
                        .clone()
                        .filter(|_| live.current().is_some())
                        .unwrap_or_default();
                    HintChoice::Own {
                        words,
                        cells,
                        written_for: entry.draft.fingerprint(),
                    }
                }
            };
            needs
                .session
                .edit_garden("Change the hint", entry.id, |entry| entry.hint = choice);
        });
        match &entry.hint {
            HintChoice::Automatic | HintChoice::Parity => match &spoken {
                Some(spoken) => {
                    widgets::serif(ui, &spoken.text, 18.0);
                    if let Some(hint) = automatic.filter(|hint| hint.text == spoken.text) {
                        widgets::note(ui, hint.effect.to_string());
                    }
                }
                None => {
                    _ = widgets::note(
                        ui,
                        if live.is_working() {
                            "Finding the best…"
                        } else {
                            "There is a hint once there is a raking"
                        },
                    )
                }
            },
            HintChoice::Fact { words, .. } => self.chosen(
                ui,
                needs,
                entry,
                live,
                words
                    .clone()
                    .or(spoken.map(|spoken| spoken.text))
                    .unwrap_or_default(),
            ),
            HintChoice::Own { words, .. } => {
                parts::TextField::new("Hint", entry.id, words).show(
                    ui,
                    needs.session,
                    |text| widgets::text_edit(text, "What the abbot says", 2),
                    |project, text| revise(project, entry, |words, _| *words = text.to_owned()),
                );
                ui.horizontal(|ui| {
                    self.pointing ^=
                        widgets::switch(ui, "Point at cells", self.pointing, 0.0).clicked();
                    if entry.hint_needs_review()
                        && widgets::button(ui, "It is still right", 0.0)
                            .on_hover_text("The rules changed after this hint was written")
                            .clicked()
                    {
                        needs.session.edit("Review the hint", |project| {
                            revise(project, entry, |_, _| {})
                        });
                    }
                });
            }
        }
        if let Some(Analysis::Rakeable {
            stage: Stage::Assessed(assessment) | Stage::Complete { assessment, .. },
            ..
        }) = live.last()
            && let Some(trap) = assessment.trap
            && trap > 0.0
        {
            widgets::note(ui, format!("Trap score {trap}"))
                .on_hover_text("How clearly the obvious play is wrong, from 0 to 1");
        }
        self.facts(ui, needs, entry, live)
    }

    fn ranked(&mut self, needs: &GardenNeeds<'_>, live: &Live) -> Option<&Vec<Hint>> {
        self.ranked.ask(
            &needs.background.workers,
            Same(live.solved()?.clone()),
            |Same(solved), cancel| solved.ranked_hints(cancel),
        )
    }

    fn chosen(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
        sentence: String,
    ) {
        let HintChoice::Fact { fact, .. } = &entry.hint else {
            return;
        };
        let reword = |project: &mut Project, text: &str| {
            let words = Some(text.to_owned()).filter(|text| !text.trim().is_empty());
            project.edit(entry.id, |entry| {
                entry.hint = HintChoice::Fact {
                    fact: fact.clone(),
                    words,
                }
            });
        };
        parts::TextField::new("Hint", entry.id, &sentence).show(
            ui,
            needs.session,
            |text| widgets::text_edit(text, "Leave empty for our wording", 2),
            reword,
        );
        if let Some(solved) = live.solved() {
            let holds = solved.proves(fact);
            widgets::check(
                ui,
                holds,
                if holds {
                    "Proved for the garden as it is"
                } else {
                    "This is no longer true"
                },
            );
        }
        self.choosing ^= widgets::link(
            ui,
            if self.choosing {
                "hide the other facts"
            } else {
                "choose another fact"
            },
        )
        .clicked();
    }

    fn facts(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
    ) -> Option<Vec<Cell>> {
        let ranked = self.choosing.then(|| self.ranked(needs, live).cloned())?;
        widgets::note(
            ui,
            ranked.as_ref().map_or("Measuring each fact…", |ranked| {
                if ranked.is_empty() {
                    "There is no fact to choose."
                } else {
                    "True facts, best first. Point to see one; click to choose it."
                }
            }),
        );
        let (ranked, mut pointed) = (ranked?, None);
        egui::ScrollArea::vertical()
            .id_salt("facts")
            .max_height(232.0)
            .min_scrolled_height(232.0)
            .show(ui, |ui| {
                for (index, rect) in
                    widgets::Grid::new(ui, ranked.len(), vec2(ui.available_width(), 46.0), 4.0)
                        .visible(ui)
                {
                    let Hint {
                        fact, text, effect, ..
                    } = &ranked[index];
                    let chosen =
                        matches!(&entry.hint, HintChoice::Fact { fact: now, .. } if now == fact);
                    let response = widgets::card(
                        ui,
                        rect,
                        ("fact", index),
                        chosen,
                        &format!("Fact {}: {text}", index + 1),
                    );
                    let about = format!(
                        "{}{effect}",
                        fact.cells
                            .first()
                            .map_or(String::new(), |cell| format!("At {cell} · "))
                    );
                    widgets::card_quotation(ui, rect, text, &about);
                    if response.clicked() {
                        needs
                            .session
                            .edit_garden("Choose the hint", entry.id, |entry| {
                                entry.hint = HintChoice::Fact {
                                    fact: fact.clone(),
                                    words: None,
                                }
                            });
                        self.choosing = false;
                    } else if response.hovered() || response.has_focus() {
                        pointed = Some(fact.cells.clone());
                    }
                }
            });
        pointed
    }
}
