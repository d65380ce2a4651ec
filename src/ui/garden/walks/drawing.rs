//! Drawing a decoy on the board.

use egui::Ui;

use super::{Walks, Which};
use crate::garden::{Cell, Draft, Walk};
use crate::project::{Entry, GardenId};
use crate::ui::commands::arrows;
use crate::ui::garden::GardenNeeds;

impl Walks {
    pub const DRAWING_ADVICE: &str = "Drag from the gate, or use the arrow keys. \
        Click a cell of the walk to cut it back there. Esc ends the drawing.";

    pub fn is_drawing(&self) -> bool {
        self.is_drawing
    }

    pub fn draw_new(&mut self, entry: &Entry) {
        self.draw_on(entry.walks.len());
    }

    pub fn draw_on(&mut self, index: usize) {
        self.choose(Which::Decoy(index));
        self.is_drawing = true;
    }

    pub fn stop_drawing(&mut self) {
        self.is_drawing = false;
        self.abandon();
    }

    pub fn abandon(&mut self) {
        self.in_hand = None;
    }

    /// Takes the chosen decoy in hand, changed. It is read from the project itself, because an
    /// earlier gesture of this same frame may have changed it.
    fn take_up(
        &mut self,
        needs: &GardenNeeds<'_>,
        id: GardenId,
        change: impl FnOnce(&Walk, &Draft) -> Walk,
    ) {
        let project = needs.session.project();
        let (Some(entry), Which::Decoy(index)) = (project.get(id), self.chosen) else {
            return;
        };
        let unbegun = Walk::at(entry.draft.gate().cell);
        let walk = entry.walks.get(index).map_or(&unbegun, |kept| &kept.walk);
        self.in_hand = Some(change(walk, &entry.draft));
    }

    pub fn press(&mut self, needs: &GardenNeeds<'_>, id: GardenId, cell: Cell) {
        self.take_up(needs, id, |walk, draft| walk.pressed_at(draft, cell));
    }

    pub fn reach(&mut self, draft: &Draft, cell: Cell) {
        if let Some(walk) = &mut self.in_hand {
            *walk = walk.drawn_to(draft, cell);
        }
    }

    pub fn release(&mut self, needs: &mut GardenNeeds<'_>, id: GardenId) {
        let (Some(walk), Which::Decoy(index)) = (self.in_hand.take(), self.chosen) else {
            return;
        };
        needs.session.edit_garden("Draw a decoy", id, |entry| {
            if let Some(kept) = entry.walks.get_mut(index) {
                kept.walk = walk;
            } else if walk.len() > 1 {
                entry.keep_walk(walk);
            }
        });
    }

    /// Each arrow key takes one step.
    pub fn keys(&mut self, ui: &Ui, needs: &mut GardenNeeds<'_>, id: GardenId) {
        for (side, _) in arrows(ui) {
            self.take_up(needs, id, |walk, draft| {
                let from_the_gate = walk.pressed_at(draft, walk.head());
                from_the_gate.drawn_to(draft, from_the_gate.head().step(side))
            });
            self.release(needs, id);
            ui.request_repaint();
        }
    }

    pub fn delete(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let index = match self.chosen {
            Which::Decoy(index) if index < entry.walks.len() => index,
            _ => {
                return needs
                    .outbox
                    .say("Choose a decoy first. The other walks always stay.");
            }
        };
        self.choose(Which::Answer);
        needs
            .session
            .edit_garden("Delete a decoy", entry.id, |entry| {
                entry.walks.remove(index);
            });
    }
}
