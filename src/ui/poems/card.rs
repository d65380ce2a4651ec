//! The card, what giving this poem would do, the pairing's note, and suggestions.

use egui::{Ui, vec2};

use super::{PoemsView, editor};
use crate::poem::{Field, Poem};
use crate::project::{Holder, Pairing, Project, Suggestion};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::ui::poems::PoemsNeeds;
use crate::words::excerpt;

pub type Suggestions = Latest<(Same<Project>, Holder), Vec<Suggestion>>;

impl PoemsView {
    pub(super) fn card(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        let (project, holder) = (needs.session.project(), self.holder(needs));
        let considered = self
            .poem
            .as_ref()
            .and_then(|id| project.poems.get(id))
            .map(|poem| &**poem);
        let (own, name) = (
            project.poem_of(holder),
            excerpt(project.holder_name(holder)),
        );
        let other = considered.filter(|poem| Some(poem.id()) != own.map(Poem::id));
        // The form comes before the card, so that it stays still while the card grows.
        if let Some(poem) = considered.or(own).filter(|_| self.editing) {
            widgets::heading_with(ui, "Editing", |ui| {
                self.editing = !widgets::link(ui, "done editing").clicked()
            });
            editor::show(ui, needs, poem);
            parts::poem_card(ui, poem, 19.0, parts::PoemCard::WithOriginal);
            return;
        }
        widgets::heading(
            ui,
            if other.is_some() {
                "Considering"
            } else {
                "As the player sees it"
            },
        );
        match considered.or(own) {
            None => {
                _ = widgets::note(
                    ui,
                    format!(
                        "“{name}” has no poem. Click one in the library, or a suggestion below."
                    ),
                )
            }
            Some(poem) => {
                parts::poem_card(
                    ui,
                    poem,
                    19.0,
                    if self.original {
                        parts::PoemCard::WithOriginal
                    } else {
                        parts::PoemCard::AsPlayed
                    },
                );
                ui.horizontal(|ui| {
                    self.original ^= widgets::link(
                        ui,
                        if self.original {
                            "hide the original"
                        } else {
                            "original and source"
                        },
                    )
                    .clicked();
                    widgets::right(ui, |ui| {
                        self.editing ^= widgets::link(ui, "edit this poem").clicked()
                    });
                });

                [Field::Notes, Field::TranslationCredit]
                    .map(|field| poem.get(field))
                    .into_iter()
                    .filter(|words| self.original && !words.is_empty())
                    .for_each(|words| _ = widgets::note(ui, words));
            }
        }
        if let Some(poem) = other {
            let giver = project.giver(holder, poem.id());
            if let Some(garden) = project.waiting().get(poem.id()) {
                widgets::note(
                    ui,
                    format!(
                        "It would no longer wait for “{}”, which this project lacks.",
                        excerpt(garden)
                    ),
                );
            }
            match giver {
                Err(locked) => {
                    _ = widgets::alarm(
                        ui,
                        format!(
                            "The pairing of “{}” is locked.",
                            excerpt(project.holder_name(locked))
                        ),
                    )
                }
                Ok(None) => own.into_iter().for_each(|own| {
                    _ = widgets::note(ui, format!("“{}” would become unused.", own.opening()))
                }),
                Ok(Some(giver)) => {
                    let gets = own.map_or("be left with no poem".to_owned(), |own| {
                        format!("get “{}” in exchange", own.opening())
                    });
                    widgets::alarm(
                        ui,
                        format!(
                            "This is the poem of “{}”, which would {gets}.",
                            excerpt(project.holder_name(giver))
                        ),
                    );
                }
            }
            if let Ok(giver) = giver {
                needs.outbox.wire(
                    widgets::primary(
                        ui,
                        &match (giver, own) {
                            (Some(_), Some(_)) => "Swap the poems".to_owned(),
                            (Some(_), None) => "Take it from that garden".to_owned(),
                            (None, _) => format!("Give it to “{name}”"),
                        },
                        ui.available_width(),
                    ),
                    Command::Assign,
                );
            }
        }
        if let Some(pairing) = project.pairing(holder) {
            note(ui, needs, holder, &name, pairing);
        }
        self.suggest(ui, needs, holder);
    }

    fn suggest(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder) {
        let project = needs.session.project();
        widgets::section(ui, "Suggestions");
        self.suggestions.ask(
            &needs.background.workers,
            (Same(project.clone()), holder),
            |(Same(project), holder), _| Ok(project.suggestions(holder)),
        );
        let Some(suggestions) = self.suggestions.last() else {
            return;
        };
        if suggestions.is_empty() {
            widgets::note(
                ui,
                "No poem shares an image or a time of day with this garden.",
            );
        }
        let grid = widgets::Grid::new(
            ui,
            suggestions.len().min(5),
            vec2(ui.available_width(), 60.0),
            4.0,
        );
        for (index, rect) in grid.visible(ui) {
            let Suggestion { poem, reason } = &suggestions[index];
            let opening = project.poems.get(poem).map_or("", |poem| poem.opening());
            let (chosen, name) = (
                self.poem.as_ref() == Some(poem),
                format!("Suggestion {}: {opening}", index + 1),
            );
            let response = widgets::card(ui, rect, poem, chosen, &name).on_hover_text(reason);
            widgets::card_quotation(ui, rect, opening, reason);
            if response.clicked() {
                self.poem = Some(poem.clone());
                ui.request_repaint();
            }
        }
    }
}

fn note(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, holder: Holder, name: &str, pairing: &Pairing) {
    widgets::section(ui, "Why it goes with this garden");
    let with =
        |pairing: Pairing| move |project: &mut Project| project.set_pairing(holder, Some(pairing));
    let write = |project: &mut Project, text: &str| {
        with(Pairing {
            note: Some(text.to_owned()).filter(|text| !text.is_empty()),
            stale: false,
            ..pairing.clone()
        })(project)
    };
    parts::TextField::new(
        "Pairing note",
        holder,
        pairing.note.as_deref().unwrap_or_default(),
    )
    .show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "A note on why", 3),
        write,
    );
    if pairing.stale {
        widgets::alarm(ui, "This note is stale: it was written for another poem.");
        if widgets::button(ui, "It still holds", 0.0).clicked() {
            needs.session.edit(
                "Keep the note",
                with(Pairing {
                    stale: false,
                    ..pairing.clone()
                }),
            );
        }
    }
    ui.horizontal(|ui| {
        let mut locked = pairing.locked;
        if ui
            .checkbox(&mut locked, "Locked")
            .on_hover_text("A locked pairing is never swapped or replaced")
            .changed()
        {
            needs.session.edit(
                "Lock the pairing",
                with(Pairing {
                    locked,
                    ..pairing.clone()
                }),
            );
        }
        widgets::right(ui, |ui| {
            if !locked
                && widgets::link(ui, "end the pairing")
                    .on_hover_text(format!("Leave “{name}” without a poem"))
                    .clicked()
            {
                needs.session.edit("End the pairing", |project| {
                    project.set_pairing(holder, None)
                });
            }
        });
    });
}
