//! What the pointer and the keys do on the board: they start a stroke, grow it and end it.

use egui::{Event, Key, PointerButton, Response, Ui};

use super::toolbox::{Device, Press};
use super::{GardenNeeds, GardenView, handles};
use crate::figure::Point;
use crate::garden::Cell;
use crate::project::Entry;
use crate::ui::commands::arrows;
use crate::ui::kit::paint::Placement;
use crate::ui::parts;
use crate::words::counted;

impl GardenView {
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
            let is_down = self.toolbox.is_down(Device::Pointer);
            match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    ..
                } if !is_down && parts::takes_press(ui, response, pos) => {
                    let press = match button {
                        PointerButton::Primary => Press::Paint,
                        PointerButton::Secondary => Press::Erase,
                        _ => continue,
                    };
                    last = placement.to_scene(pos);
                    self.toolbox.cursor = None;
                    if !handles::cover(&entry.draft, placement, pos) {
                        self.press(needs, entry, last.cell(), press, Device::Pointer);
                    }
                }
                Event::PointerMoved(pos) if is_down => {
                    let now = placement.to_scene(pos);
                    self.toolbox.drag(last, now);
                    last = now;
                }
                Event::PointerButton {
                    pos,
                    pressed: false,
                    ..
                } if is_down => {
                    self.toolbox.drag(last, placement.to_scene(pos));
                    self.commit(needs, entry);
                }
                Event::Key {
                    key: Key::Escape,
                    pressed: true,
                    ..
                }
                | Event::WindowFocused(false) => self.toolbox.abandon(),
                _ => continue,
            }
            ui.request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(key, last));
    }

    /// The arrows move the cursor, and drag from it while Shift is held. Space or Enter clicks at
    /// it, and Delete or Backspace erases.
    pub(super) fn keys(&mut self, ui: &Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let size = entry.draft.size();
        for (side, modifiers) in arrows(ui) {
            ui.request_repaint();
            let Some(cursor) = self.toolbox.cursor else {
                self.toolbox.cursor = Some(entry.draft.gate().cell);
                continue;
            };
            let from = size.clamp(cursor);
            let to = size.clamp(from.step(side));
            if modifiers.shift {
                if !self.toolbox.is_down(Device::Keys) {
                    self.press(needs, entry, from, Press::Paint, Device::Keys);
                }
                self.toolbox.reach(to);
            }
            self.toolbox.cursor = Some(to);
        }

        let press = pressed_by_key(ui);
        if let Some(press) = press
            && let Some(cursor) = self.toolbox.cursor
            && !self.toolbox.is_down(Device::Keys)
        {
            self.press(needs, entry, size.clamp(cursor), press, Device::Keys);
        }
        let is_dragging = press.is_none() && ui.input(|input| input.modifiers.shift);
        if self.toolbox.is_down(Device::Keys) && !is_dragging {
            self.commit(needs, entry);
        }
    }

    fn press(
        &mut self,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        cell: Cell,
        press: Press,
        device: Device,
    ) {
        if self.hints.pointing {
            self.hints.point_at(needs, entry, cell);
        } else {
            self.toolbox.press(cell, press, device);
        }
    }

    /// Ends the stroke, and makes it one edit of the project.
    fn commit(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        // The draft comes from the project itself, because an earlier stroke of this same frame may
        // have changed the garden.
        let project = needs.session.project();
        let Some(now) = project.get(entry.id) else {
            return;
        };
        let painted = self.toolbox.in_progress(&now.draft);
        if let Some(reason) = self.toolbox.futility(&now.draft) {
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
