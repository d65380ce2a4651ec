//! The Poems view: the gardens in play order, the library, and the card as the player sees it.

mod card;
mod commands;
mod editor;
mod gardens;
mod needs;
mod search;
mod shelves;

use egui::Ui;
pub use needs::PoemsNeeds;

use super::kit::widgets;
use super::panels::Panels;
use crate::project::{GardenId, Holder, Item, Place, Project};

/// A poem being dragged.
struct Carried {
    /// Its id.
    poem: String,
    grip: widgets::Grip,
}

const ADVICE: &str = "Click a poem and press Enter, or drag it onto a garden. \
                      For a poem in use, the card first shows the swap. \
                      N goes to the next garden without one.";

const EDITING_ADVICE: &str = "What you type changes the poem at once, and Undo takes it back. \
                              Click “done editing” to go back to pairing.";

#[derive(Default)]
pub struct PoemsView {
    /// The practice garden is selected, in place of the garden that the other views are on.
    practice: bool,
    /// The poem being considered. With none, the card shows the selected garden's own.
    poem: Option<String>,
    search: search::PoemSearch,
    /// The card shows the Japanese and its source.
    original: bool,
    /// The card is replaced by the poem's form.
    editing: bool,
    suggestions: card::Suggestions,
    /// The garden that the list last scrolled to.
    revealed: Option<Holder>,
    /// The window's selected garden, as this view last saw it.
    seen: Option<GardenId>,
}

/// All that the view lists: those who should have a poem, and then the drafts.
fn listed_holders(project: &Project) -> Vec<Holder> {
    let mut holders = project.holders();
    for draft in project.at(Place::Drafts) {
        holders.push(Holder::Garden(draft.id));
    }
    holders
}

fn free_poems(project: &Project) -> usize {
    let used = project.poems_in_use();
    let ids = project.poems.keys();
    ids.filter(|id| !used.contains(id.as_str())).count()
}

fn end_pairing(needs: &mut PoemsNeeds<'_>, holder: Holder) {
    needs.session.edit("End the pairing", |project| {
        project.set_pairing(holder, None)
    });
}

impl PoemsView {
    /// Days of the year have no poem of their own, so one of them counts as no selection.
    fn holder(&self, needs: &PoemsNeeds<'_>) -> Holder {
        match *needs.selected {
            Some(id) if !self.practice && id.day().is_none() => Holder::Garden(id),
            _ => Holder::Practice,
        }
    }

    fn select(&mut self, needs: &mut PoemsNeeds<'_>, holder: Holder) {
        if let Holder::Garden(id) = holder {
            *needs.selected = Some(id);
        }
        self.follow_selection(needs);
        self.practice = holder == Holder::Practice;
        needs.outbox.ctx().request_repaint();
    }

    /// Starts afresh on the selected garden, as when the view is entered.
    pub fn follow_selection(&mut self, needs: &PoemsNeeds<'_>) {
        self.practice = false;
        self.poem = None;
        self.editing = false;
        self.seen = *needs.selected;
    }

    /// Turns to a poem, the practice garden or the selected garden, whichever an undo has changed.
    pub fn show_item(&mut self, item: &Item, needs: &PoemsNeeds<'_>) {
        match item {
            Item::Poem(id) if self.poem.as_ref() != Some(id) => {
                self.seen = *needs.selected;
                self.poem = Some(id.clone());
            }
            Item::Garden(_) => self.follow_selection(needs),
            Item::Library => {
                self.follow_selection(needs);
                self.practice = true;
            }
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut PoemsNeeds<'_>) {
        if self.seen != *needs.selected {
            self.follow_selection(needs);
        }
        // With its poem deleted, the form must not pass to the garden's own.
        if let Some(poem) = &self.poem
            && !needs.session.project().poems.contains_key(poem)
        {
            self.poem = None;
            self.editing = false;
        }
        panels.left(ui, |ui| self.gardens(ui, needs));
        panels.right(ui, "card", |ui| self.card(ui, needs));
        widgets::centre(ui, |ui| self.shelves(ui, needs));
        let advice = if self.editing { EDITING_ADVICE } else { ADVICE };
        needs.outbox.advise(advice);
    }
}
