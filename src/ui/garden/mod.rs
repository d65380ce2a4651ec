//! The Garden view: the list, the board with its brushes, and the live panel.

mod brushes;
mod canvas;
mod fields;
mod figures;
mod hint;
mod inspect;
mod list;
mod live;
mod needs;
mod pair;
mod panel;
mod stroke;
mod unique;

use crate::ui::parts;
use egui::{Id, Ui};
pub use needs::GardenNeeds;
use strum::VariantArray;

use super::commands::{Command, Show, Tool};
use super::panels::Panels;

use super::kit::widgets;
use super::outbox::Request;
use crate::analysis::ClueKind;
use crate::garden::{Cell, Draft, Edit, Rake, Walk};
use crate::project::{Entry, GardenId};
use crate::words::capitalised;

#[derive(Default)]
pub struct GardenView {
    list: list::List,
    hand: stroke::Hand,
    show: Show,
    live: live::Live,
    inspector: inspect::Inspector,
    unique: unique::MakeUnique,
    hints: hint::Hints,
    pair: pair::Pair,
    /// What the pointer is over in the panel, to be shown on the board in place of the garden.
    preview: Option<Preview>,
    /// The garden that all this is about.
    open: Option<GardenId>,
}

struct Preview {
    draft: Option<Draft>,
    cells: Vec<Cell>,
}

impl GardenView {
    pub fn is_counting(&self) -> bool {
        self.live.is_measuring()
    }

    /// Abandons a stroke whose end this view will not see.
    pub fn put_down_brush(&mut self) {
        self.hand.abandon();
    }

    /// Opens "make unique" on a raking that the designer drew.
    pub fn make_unique_from(&mut self, id: GardenId, walk: Walk) {
        self.open(id);
        self.show = Show::Raking;
        self.unique.start(ClueKind::Grooves, Some(walk));
    }

    fn open(&mut self, id: GardenId) {
        if self.open.replace(id) != Some(id) {
            self.hand.abandon();
            self.list.reveal();
            (
                self.live,
                self.inspector,
                self.unique,
                self.hints,
                self.pair,
            ) = Default::default();
        }
    }

    pub fn run(&mut self, command: Command, needs: &mut GardenNeeds<'_>) {
        let project = needs.session.project();
        let Some(entry) = needs.selected.and_then(|id| project.get(id)) else {
            return;
        };
        let id = entry.id;
        self.hand.abandon();
        match command {
            Command::Copy => needs
                .outbox
                .copy_gardens(&[entry.draft.to_text(Some(&entry.name))]),
            Command::Duplicate => {
                *needs.selected = needs
                    .session
                    .edit("Duplicate garden", |project| project.duplicate(id))
            }
            Command::Rename => self.list.rename(needs.outbox.ctx(), entry),
            Command::Delete => {
                let next = project.after(id);
                needs
                    .session
                    .edit("Delete garden", |project| project.remove(id));
                *needs.selected = next.or(project
                    .at(entry.place())
                    .iter()
                    .rev()
                    .map(|other| other.id)
                    .find(|&other| other != id));
                needs
                    .outbox
                    .say(format!("Deleted “{}”. Undo brings it back.", entry.name));
            }
            Command::Search => needs
                .outbox
                .ctx()
                .memory_mut(|memory| memory.request_focus(Id::unique(list::SEARCH))),
            Command::NextGarden | Command::PreviousGarden => {
                self.list.step(needs, command == Command::NextGarden)
            }
            Command::Tool(tool) => (self.hand.tool, self.hints.pointing) = (tool, false),
            Command::ToolOption => self.hand.next_option(),
            Command::WideRake => {
                let rake = if entry.draft.rake() == Rake::WIDE {
                    Rake::ORDINARY
                } else {
                    Rake::WIDE
                };
                needs.session.edit("Change the rake", |project| {
                    project.paint(id, entry.draft.with(Edit::Rake(rake)))
                });
            }
            Command::Transform(transform) => {
                if let Err(error) = needs.session.edit(&command.spec().label, |project| {
                    project.transform(id, transform)
                }) {
                    needs.outbox.say(capitalised(&format!("{error}.")));
                }
            }
            Command::Show(show) => self.show = show,
            Command::Forward | Command::Back => {
                self.inspector.page(self.show, command == Command::Forward)
            }
            Command::Pin => self.inspector.pin(needs, entry, &self.live),
            Command::Unique(kind) => {
                self.unique.start(
                    kind,
                    self.inspector
                        .paged_raking()
                        .filter(|_| self.show == Show::Raking),
                );
                self.inspector.select(None);
                self.show = Show::Raking;
            }
            Command::DropSpareClues => self.unique.drop_spare(needs, &self.live),
            Command::Play => needs.outbox.request(Request::PlayGarden(id)),
            Command::MakePair(kind) if entry.pair.is_none() && id.day().is_none() => {
                pair::make(needs, id, kind)
            }
            Command::MakePair(_) => needs
                .outbox
                .say("This garden is in a pair already, or is a daily garden."),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut GardenNeeds<'_>) {
        panels.left(ui, |ui| self.list.show(ui, needs));
        let project = needs.session.project();
        if let Some(entry) = needs.selected.and_then(|id| project.get(id)) {
            self.open(entry.id);
            let draft = self.hand.in_progress(&entry.draft);
            self.live.follow(needs, &draft);
            self.preview = None;
            panels.bare_right(ui, |ui| self.panel(ui, needs, entry));
            widgets::centre(ui, |ui| self.workspace(ui, needs, entry, &draft));
        } else if needs
            .selected
            .is_some_and(|id| needs.session.store().has_lost(id))
        {
            widgets::centre(ui, |ui| {
                widgets::empty(
                    ui,
                    "This garden's file cannot be read",
                    "It comes back as soon as the file is mended.",
                    |_| {},
                )
            });
        } else {
            let advice = "Start a garden, paste one as text, or import a campaign.";
            widgets::centre(ui, |ui| {
                widgets::empty(ui, "No gardens yet", advice, |ui| {
                    [Command::NewGarden, Command::Import]
                        .into_iter()
                        .for_each(|command| parts::command_button(ui, needs.outbox, command, 160.0))
                })
            });
        }
    }

    fn workspace(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
    ) {
        brushes::bar(ui, needs, self.hand.tool, draft);
        ui.add_space(4.0);
        brushes::title_row(ui, needs, entry, &mut self.hand);
        widgets::footer(ui, "show", 70.0, |ui| {
            ui.allocate_ui_with_layout(
                egui::vec2(ui.available_width(), 34.0),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    ui.set_min_height(34.0);
                    if self.unique.target().is_some() && self.show == Show::Raking {
                        widgets::note(ui, "The raking that the clues will single out");
                    } else {
                        self.inspector
                            .strip(ui, needs, entry, &self.live, self.show);
                    }
                },
            );
            ui.horizontal(|ui| {
                widgets::note(ui, "Show");
                let each = ((ui.available_width() - 110.0) / 5.0).min(92.0);
                ui.spacing_mut().item_spacing.x = -1.0;
                for &show in Show::VARIANTS {
                    needs.outbox.wire(
                        widgets::switch(ui, &show.to_string(), self.show == show, each),
                        Command::Show(show),
                    );
                }
                widgets::right(ui, |ui| {
                    needs
                        .outbox
                        .wire(widgets::button(ui, "Play (P)", 92.0), Command::Play)
                });
            });
        });
        self.canvas(ui, needs, entry, draft);
        let state = if self.live.is_working() {
            "Working…"
        } else {
            "Analysis is current."
        };
        needs.outbox.advise(match self.hints.pointing {
            true => {
                "Click the cells that the hint points at. Pick a brush to paint again.".to_owned()
            }
            false => format!(
                "{}: {} Right-click erases. {state}",
                self.hand.tool,
                self.hand.tool.advice()
            ),
        });
        if self.hand.tool == Tool::Eraser && self.show == Show::WhatIf {
            needs.outbox.advise(format!(
                "Each mark shows what would be left without it; = means that it is spare. {state}"
            ));
        }
    }
}
