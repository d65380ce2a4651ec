//! What the pointer and the keys do on the board: they start a gesture, grow it and end it.

use egui::{Event, Key, Modifiers, PointerButton, Response, Ui};

use super::toolbox::Press;
use super::{GardenNeeds, GardenView, handles};
use crate::figure::Point;
use crate::garden::{Cell, Draft};
use crate::project::Entry;
use crate::ui::commands::{Show, Tool, arrows};
use crate::ui::kit::paint::Placement;
use crate::ui::parts;
use crate::words::counted;

/// What a gesture on the board is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Brush,
    Selector,
    Decoy,
    Pencil,
    /// Pointing at the cells of the designer's own hint.
    Hint,
}

/// What a gesture is made with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Pointer,
    Keys,
}

/// A gesture that has been started, and neither released nor abandoned.
#[derive(Clone, Copy)]
pub struct Gesture {
    hand: Hand,
    device: Device,
}

/// How a gesture starts.
#[derive(Clone, Copy)]
struct Start {
    at: Point,
    press: Press,
    device: Device,
    modifiers: Modifiers,
}

impl GardenView {
    /// What a left click would be for.
    pub(super) fn hand(&self) -> Hand {
        if self.hints.pointing {
            Hand::Hint
        } else if self.walks.is_drawing() {
            Hand::Decoy
        } else if self.show == Show::Pencil {
            Hand::Pencil
        } else if self.toolbox.tool == Tool::Select {
            Hand::Selector
        } else {
            Hand::Brush
        }
    }

    pub(super) fn is_down(&self, device: Device) -> bool {
        self.gesture.is_some_and(|gesture| gesture.device == device)
    }

    /// The draft as it would be if the gesture ended now.
    pub(super) fn in_progress(&self, draft: &Draft) -> Draft {
        self.selector.in_progress(&self.toolbox.in_progress(draft))
    }

    /// Abandons a gesture, as when this view will not see its end.
    pub fn put_down_brush(&mut self) {
        self.gesture = None;
        self.toolbox.abandon();
        self.selector.abandon();
        self.walks.abandon();
        self.pencil.abandon();
    }

    /// Reads the events themselves, since a quick click is pressed and released within one frame.
    pub(super) fn pointer(
        &mut self,
        ui: &Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        placement: Placement,
        response: &Response,
    ) {
        let key = response.id.with("last position");
        let mut last: Point = ui.data(|data| data.get_temp(key)).unwrap_or_default();
        for event in ui.input(|input| input.events.clone()) {
            let is_down = self.is_down(Device::Pointer);
            match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    modifiers,
                } if !is_down && parts::takes_press(ui, response, pos) => {
                    let press = match button {
                        PointerButton::Primary => Press::Paint,
                        PointerButton::Secondary => Press::Erase,
                        _ => continue,
                    };
                    last = placement.to_scene(pos);
                    self.toolbox.cursor = None;
                    if !(self.has_handles() && handles::cover(&entry.draft, placement, pos)) {
                        let start = Start {
                            at: last,
                            press,
                            device: Device::Pointer,
                            modifiers,
                        };
                        self.press(needs, entry, start);
                    }
                }
                Event::PointerMoved(pos) if is_down => {
                    let now = placement.to_scene(pos);
                    self.drag(&entry.draft, last, now);
                    last = now;
                }
                Event::PointerButton {
                    pos,
                    pressed: false,
                    ..
                } if is_down => {
                    self.drag(&entry.draft, last, placement.to_scene(pos));
                    self.commit(needs, entry);
                }
                Event::Key {
                    key: Key::Escape,
                    pressed: true,
                    ..
                } => self.escape(needs),
                Event::WindowFocused(false) => self.put_down_brush(),
                _ => continue,
            }
            ui.request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(key, last));
    }

    /// The handles that resize the board would only be in the way of a walk or a pencil.
    pub(super) fn has_handles(&self) -> bool {
        !matches!(self.hand(), Hand::Decoy | Hand::Pencil)
    }

    /// Esc abandons a gesture or, if there is none, puts down what is in hand.
    fn escape(&mut self, needs: &GardenNeeds<'_>) {
        if self.gesture.is_some() {
            self.put_down_brush();
        } else if needs.has_keys {
            self.walks.stop_drawing();
            self.selector.let_go();
        }
    }

    /// The arrows move the cursor, and drag from it while Shift is held. Space or Enter clicks at
    /// it, and Delete or Backspace erases.
    pub(super) fn keys(&mut self, ui: &Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        if self.hand() == Hand::Decoy {
            return self.walks.keys(ui, needs, entry.id);
        }
        let size = entry.draft.size();
        let by_key = |cell, press| Start {
            at: Point::centre(cell),
            press,
            device: Device::Keys,
            modifiers: Modifiers::NONE,
        };
        for (side, modifiers) in arrows(ui) {
            ui.request_repaint();
            let Some(cursor) = self.toolbox.cursor else {
                self.toolbox.cursor = Some(entry.draft.gate().cell);
                continue;
            };
            let from = size.clamp(cursor);
            let to = size.clamp(from.step(side));
            if modifiers.shift {
                if !self.is_down(Device::Keys) {
                    self.press(needs, entry, by_key(from, Press::Paint));
                }
                self.reach(&entry.draft, to);
            }
            self.toolbox.cursor = Some(to);
        }

        let press = pressed_by_key(ui);
        let has_selection = self.hand() == Hand::Selector && self.selector.area().is_some();
        if press == Some(Press::Erase) && has_selection {
            self.selector.clear(needs, entry);
        } else if let Some(press) = press
            && let Some(cursor) = self.toolbox.cursor
            && !self.is_down(Device::Keys)
        {
            self.press(needs, entry, by_key(size.clamp(cursor), press));
        }
        let is_dragging = press.is_none() && ui.input(|input| input.modifiers.shift);
        if self.is_down(Device::Keys) && !is_dragging {
            self.commit(needs, entry);
        }
    }

    fn press(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry, start: Start) {
        self.put_down_brush();
        let cell = start.at.cell();
        let hand = match (self.hand(), start.press) {
            (Hand::Selector, Press::Erase) => Hand::Brush,
            (Hand::Decoy, Press::Erase) => return,
            (hand, _) => hand,
        };
        match hand {
            Hand::Brush => self.toolbox.press(cell, start.press),
            Hand::Selector => {
                let copies = start.modifiers.command || start.modifiers.alt;
                self.selector.press(&entry.draft, cell, copies);
            }
            Hand::Decoy => self.walks.press(needs, entry.id, cell),
            Hand::Pencil => self.pencil.press(start.at, start.press),
            Hand::Hint => return self.hints.point_at(needs, entry, cell),
        }
        self.gesture = Some(Gesture {
            hand,
            device: start.device,
        });
    }

    fn drag(&mut self, draft: &Draft, from: Point, to: Point) {
        for cell in parts::cells_along(from, to) {
            self.reach(draft, cell);
        }
    }

    fn reach(&mut self, draft: &Draft, cell: Cell) {
        match self.gesture.map(|gesture| gesture.hand) {
            Some(Hand::Brush) => self.toolbox.reach(cell),
            Some(Hand::Selector) => self.selector.reach(cell),
            Some(Hand::Decoy) => self.walks.reach(draft, cell),
            Some(Hand::Pencil) => self.pencil.reach(draft, cell),
            Some(Hand::Hint) | None => {}
        }
    }

    /// Ends the gesture, and makes it one edit of the project.
    fn commit(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        // The garden comes from the project itself, because an earlier gesture of this same frame
        // may have changed it.
        let project = needs.session.project();
        let (Some(gesture), Some(entry)) = (self.gesture.take(), project.get(entry.id)) else {
            return;
        };
        match gesture.hand {
            Hand::Brush => self.commit_stroke(needs, entry),
            Hand::Selector => self.selector.release(needs, entry),
            Hand::Decoy => self.walks.release(needs, entry.id),
            Hand::Pencil => self.pencil.release(&entry.draft),
            Hand::Hint => {}
        }
    }

    fn commit_stroke(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let painted = self.toolbox.in_progress(&entry.draft);
        if let Some(reason) = self.toolbox.futility(&entry.draft) {
            needs.outbox.say(reason);
        }
        let Some(tool) = self.toolbox.release() else {
            return;
        };
        let covered = entry
            .draft
            .clues()
            .filter(|&(cell, _)| !painted.is_sand(cell))
            .count();
        needs.session.edit(&format!("{tool} brush"), |project| {
            project.paint(entry.id, painted)
        });
        if covered > 0 {
            let clues = counted(covered, "clue");
            needs
                .outbox
                .say(format!("That covered {clues}. Undo takes it back."));
        }
    }
}

fn pressed_by_key(ui: &Ui) -> Option<Press> {
    ui.input(|input| {
        if input.modifiers.command {
            None
        } else if input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace) {
            Some(Press::Erase)
        } else if input.key_pressed(Key::Space) || input.key_pressed(Key::Enter) {
            Some(Press::Paint)
        } else {
            None
        }
    })
}
