//! The Poems view: the gardens in play order, the library, and the card as the player sees it.

mod card;
mod editor;
mod library;
mod needs;

use crate::ui::parts;
use egui::{DragAndDrop, Id, Ui};
pub use needs::PoemsNeeds;

use super::commands::Command;
use super::panels::Panels;

use super::kit::theme::palette;
use super::kit::widgets;
use super::outbox::Request;
use super::parts::{GardenRow, ROW};
use crate::poem::Poem;
use crate::project::{GardenId, Holder, Place, Project};
use crate::store::Store;
use crate::words::counted;

/// The id of a poem being dragged.
struct Carried(String);

#[derive(Default)]
pub struct PoemsView {
    /// The practice garden is selected, in place of the desk's garden.
    practice: bool,
    /// The poem being considered. With none, the card shows the selected garden's own.
    poem: Option<String>,
    library: library::Library,
    original: bool,
    editing: bool,
    suggestions: card::Suggestions,
    revealed: Option<Holder>,
    /// The desk's garden as this view last saw it.
    seen: Option<GardenId>,
}

impl PoemsView {
    /// Days of the year have no poem of their own, so one of them counts as no selection.
    fn holder(&self, needs: &PoemsNeeds<'_>) -> Holder {
        needs
            .selected
            .filter(|id| !self.practice && id.day().is_none())
            .map_or(Holder::Practice, Holder::Garden)
    }

    fn select(&mut self, needs: &mut PoemsNeeds<'_>, holder: Holder) {
        (self.practice, self.poem, self.editing) = (holder == Holder::Practice, None, false);
        if let Holder::Garden(id) = holder {
            *needs.selected = Some(id);
        }
        self.seen = *needs.selected;
        needs.outbox.ctx().request_repaint();
    }

    /// Starts afresh on the desk's garden, as when the view is entered.
    pub fn follow_selection(&mut self, needs: &PoemsNeeds<'_>) {
        (self.practice, self.poem, self.editing, self.seen) = (false, None, false, *needs.selected);
    }

    fn holders(project: &Project) -> Vec<Holder> {
        project
            .holders()
            .into_iter()
            .chain(
                project
                    .at(Place::Drafts)
                    .iter()
                    .map(|entry| Holder::Garden(entry.id)),
            )
            .collect()
    }

    pub fn run(&mut self, command: Command, needs: &mut PoemsNeeds<'_>) {
        let (project, holder) = (needs.session.project(), self.holder(needs));
        let holders = Self::holders(&project);
        let place = holders
            .iter()
            .position(|&other| other == holder)
            .unwrap_or(0);
        match command {
            Command::Search => needs
                .ctx
                .memory_mut(|memory| memory.request_focus(Id::unique(library::SEARCH))),
            Command::NextGarden => self.select(needs, holders[(place + 1).min(holders.len() - 1)]),
            Command::PreviousGarden => self.select(needs, holders[place.saturating_sub(1)]),
            Command::NextWithoutPoem => {
                let in_game = project.holders();
                match holders
                    .iter()
                    .cycle()
                    .skip(place + 1)
                    .take(holders.len())
                    .find(|other| in_game.contains(other) && project.poem_of(**other).is_none())
                {
                    Some(&next) => self.select(needs, next),
                    None => needs.outbox.say("Every garden has a poem."),
                }
            }
            // The form hides what giving the poem would do.
            Command::Assign if self.editing => self.editing = false,
            Command::Assign => self.assign(needs),
            Command::FillPoems => {
                let given = needs
                    .session
                    .edit("Fill the empty ones", Project::fill_poems);
                let lacking = project
                    .holders()
                    .into_iter()
                    .filter(|&holder| project.pairing(holder).is_none())
                    .count();
                needs.outbox.say(format!(
                    "Gave {}. {}",
                    counted(given, "poem"),
                    if given < lacking {
                        "No free poem is left for the rest."
                    } else {
                        "Existing pairings were left alone."
                    }
                ));
            }
            Command::AddBuiltInPoems => {
                let added = needs.session.edit("Add the built-in poems", |project| {
                    project.add_poems_of(&Store::built_in().saved().project)
                });
                needs
                    .outbox
                    .say(format!("Added {}.", counted(added, "poem")));
            }
            Command::FreeWaitingPoems => {
                needs.session.edit("Free the waiting poems", |project| {
                    project.end_waiting(|_| true)
                });
                needs.outbox.say(format!(
                    "Forgot {}.",
                    counted(project.library.waiting_poems.len(), "waiting pairing")
                ));
            }
            Command::NewPoem => {
                let poem = Poem::new(&format!("poem-{:08x}", rand::random::<u32>()));
                (self.poem, self.editing) = (Some(poem.id().to_owned()), true);
                needs
                    .outbox
                    .ctx()
                    .memory_mut(|memory| memory.request_focus(Id::unique(("Japanese", poem.id()))));
                needs
                    .session
                    .edit("New poem", |project| project.put_poem(poem));
            }
            Command::Play => {
                let entry = project.garden_of(holder);
                needs
                    .outbox
                    .request(Request::Play(entry.into_iter().cloned().collect()));
            }
            _ => {}
        }
    }

    /// The card has been showing what this does, a swap included.
    fn assign(&mut self, needs: &mut PoemsNeeds<'_>) {
        let (project, holder) = (needs.session.project(), self.holder(needs));
        let Some(poem) = self
            .poem
            .clone()
            .filter(|poem| project.poems.contains_key(poem))
        else {
            return;
        };
        match project.giver(holder, &poem) {
            Err(locked) => needs.outbox.say(format!(
                "The pairing of “{}” is locked.",
                project.holder_name(locked)
            )),
            Ok(giver) => {
                needs.session.edit(
                    if giver.is_some() {
                        "Swap poems"
                    } else {
                        "Give a poem"
                    },
                    |project| project.assign(holder, &poem),
                );
                let how = if project.poem_of(holder).is_some() {
                    "has the other poem now"
                } else {
                    "is left without a poem"
                };
                needs.outbox.say(giver.map_or(
                    format!("“{}” has its poem.", project.holder_name(holder)),
                    |giver| format!("“{}” {how}.", project.holder_name(giver)),
                ));
            }
        }
    }

    /// Selects a poem, and assigns it at once only if that takes it from nobody.
    fn offer(&mut self, needs: &mut PoemsNeeds<'_>, poem: String) {
        let project = needs.session.project();
        let is_free = project.giver(self.holder(needs), &poem) == Ok(None)
            && !project.waiting().contains_key(poem.as_str());
        self.poem = Some(poem);
        if is_free {
            self.assign(needs);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut PoemsNeeds<'_>) {
        if self.seen != *needs.selected {
            self.follow_selection(needs);
        }
        // With its poem deleted, the form must not pass to the garden's own.
        if self
            .poem
            .take_if(|poem| !needs.session.project().poems.contains_key(poem))
            .is_some()
        {
            self.editing = false;
        }
        panels.left(ui, |ui| self.gardens(ui, needs));
        panels.right(ui, "card", |ui| self.card(ui, needs));
        widgets::centre(ui, |ui| self.shelves(ui, needs));
        needs.outbox.advise("Click a poem and press Enter, or drag it onto a garden. For a poem in use, the card first shows the swap. N goes to the next garden without one.".to_owned());
    }

    fn gardens(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        let (project, palette, selected) =
            (needs.session.project(), palette(ui), self.holder(needs));
        let (holders, in_game) = (Self::holders(&project), project.holders());
        widgets::padded(ui, |ui| {
            let assigned = in_game
                .iter()
                .filter(|&&holder| project.poem_of(holder).is_some())
                .count();
            let used = project.poems_in_use();
            let free = project
                .poems
                .keys()
                .filter(|id| !used.contains(id.as_str()))
                .count();
            ui.label(format!(
                "{assigned} assigned · {free} free · {} missing",
                in_game.len() - assigned
            ));
            for command in [Command::NextWithoutPoem, Command::FillPoems] {
                parts::command_button(ui, needs.outbox, command, ui.available_width());
            }
            if let waiting @ 1.. = project.library.waiting_poems.len() {
                widgets::note(
                    ui,
                    format!(
                        "Imported for gardens that this project lacks: {}.",
                        counted(waiting, "poem")
                    ),
                );
                parts::command_button(
                    ui,
                    needs.outbox,
                    Command::FreeWaitingPoems,
                    ui.available_width(),
                );
            }
        });
        widgets::scroll(ui, "holders", |ui| {
            let grid = widgets::Grid::list(ui, holders.len(), ROW);
            if self.revealed.replace(selected) != Some(selected)
                && let Some(index) = holders.iter().position(|&holder| holder == selected)
            {
                ui.scroll_to_rect(grid.cell(index).expand(ROW), None);
            }
            for (index, rect) in grid.visible(ui) {
                let holder = holders[index];
                let about = match (project.poem_of(holder), project.pairing(holder)) {
                    (Some(_), Some(pairing)) if pairing.stale => {
                        ("its note is stale".to_owned(), palette.slate)
                    }
                    (Some(poem), Some(pairing)) => (
                        format!(
                            "{}{}",
                            if pairing.locked { "locked · " } else { "" },
                            poem.opening()
                        ),
                        palette.secondary,
                    ),
                    _ if index >= in_game.len() => {
                        ("a draft needs none yet".to_owned(), palette.secondary)
                    }
                    _ => ("no poem".to_owned(), palette.accent),
                };
                let row = GardenRow {
                    entry: project.garden_of(holder),
                    selected: holder == selected,
                    about: &about.0,
                    about_colour: about.1,
                }
                .show(ui, needs.background, rect);
                if row.dnd_hover_payload::<Carried>().is_some() {
                    ui.painter().rect_stroke(
                        rect,
                        0,
                        egui::Stroke::new(2.0, palette.accent),
                        egui::StrokeKind::Inside,
                    );
                }
                let dropped = row.dnd_release_payload::<Carried>();
                if row.clicked() || dropped.is_some() {
                    self.select(needs, holder);
                }
                if let Some(carried) = dropped {
                    self.offer(needs, carried.0.clone());
                }
            }
        });
        if let (Some(carried), Some(pos)) =
            (DragAndDrop::payload::<Carried>(ui), ui.pointer_latest_pos())
        {
            widgets::drag_label(
                ui,
                pos,
                project
                    .poems
                    .get(&carried.0)
                    .map_or("", |poem| poem.opening()),
            );
        }
    }
}
