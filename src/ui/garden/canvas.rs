//! The board: what the pointer and the keys do on it, and what is drawn there.

use egui::{
    Align2, Event, Key, PointerButton, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::GardenView;
use crate::analysis::Brush;
use crate::figure::{Board, Face, Point, Scene, WALL};
use crate::garden::{Cell, Draft, Side, Transform};
use crate::project::Entry;
use crate::ui::commands::{Command, Show, arrows};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::counted;

impl GardenView {
    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
    ) {
        let area = self
            .pair
            .other_half(ui, needs, entry, draft, ui.available_rect_before_wrap());
        let frame = Board::full().frame(draft);
        let placement = Placement::fit(&frame, area.shrink(6.0), 84.0);
        let response = parts::board(ui, placement.rect(frame.min, frame.max), "Garden board");
        parts::name_cells(ui, draft, placement);
        self.pointer(ui, needs, entry, placement, &response);
        if needs.has_keys {
            self.keys(ui, needs, entry);
        }

        let pointed = response
            .hover_pos()
            .map(|pos| placement.to_scene(pos).cell())
            .filter(|&cell| draft.size().contains(cell));
        let cursor = self.hand.cursor.map(|cell| draft.size().clamp(cell));
        // A dragged stone shows its destinations whatever else is shown.
        let carried = self.hand.carried(&entry.draft).map(Brush::MoveStone);
        let brush = carried.or((self.show == Show::WhatIf).then(|| self.hand.brush()));
        let base = if carried.is_some() {
            &entry.draft
        } else {
            draft
        };
        self.inspector
            .ask_what_if(needs, base, brush, &self.live, pointed.or(cursor));
        placement.paint(
            &ui.painter().with_clip_rect(response.rect),
            &self.scene(ui, entry, draft, carried.is_some()),
        );

        for (cell, width, colour) in [
            (pointed, 1.0, palette(ui).secondary),
            (cursor, 2.0, palette(ui).ink),
        ] {
            if let Some(cell) = cell {
                ui.painter().rect_stroke(
                    placement.cell(cell),
                    0,
                    Stroke::new(width, colour),
                    StrokeKind::Inside,
                );
            }
        }
        if let Some(cell) = pointed.or(cursor) {
            let words = self
                .inspector
                .what_if_at(cell)
                .map_or(format!("cell {cell}"), |tally| {
                    format!("cell {cell} would leave {tally}")
                });
            widgets::tag(
                ui.painter(),
                area.left_top(),
                Align2::LEFT_TOP,
                words,
                widgets::TextStyle::new(Face::Sans, 11.5, palette(ui).secondary),
            );
            if let Some(tally) = self
                .inspector
                .what_if_at(cell)
                .filter(|tally| tally.rakings >= 10_000)
            {
                response.on_hover_text_at_pointer(tally.to_string());
            }
        }
        if ui.rect_contains_pointer(area) && !self.hand.is_down(false) {
            handles(ui, needs, draft, placement);
        }
    }

    fn scene(&self, ui: &Ui, entry: &Entry, draft: &Draft, carrying: bool) -> Scene {
        let (palette, board) = (palette(ui), Board::full());
        if let Some(preview) = &self.preview {
            let mut scene = board.scene(preview.draft.as_ref().unwrap_or(draft), palette);
            scene.mark(&preview.cells, palette.accent);
            return scene;
        }
        if let Some(scene) = self.pair.failure(entry.id, draft, palette) {
            return scene;
        }
        let show = if carrying { Show::WhatIf } else { self.show };
        let mut scene = self.inspector.scene(
            entry,
            draft,
            &self.live,
            show,
            self.unique.target(),
            palette,
        );
        if let Some(diagnosis) = self
            .live
            .current()
            .and_then(|analysis| analysis.explanation()?.diagnosis())
        {
            scene.mark(&diagnosis.cells, palette.accent);
        } else if matches!(show, Show::WhatIf | Show::Raking) || self.hints.pointing {
            let spoken = self
                .live
                .current()
                .and_then(|analysis| entry.hint_so_far(analysis));
            scene.mark(&spoken.unwrap_or_default().cells, palette.ink);
        }
        scene
    }

    /// Reads the events themselves, since a quick click is pressed and released within one frame.
    fn pointer(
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
            match event {
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed: true,
                    ..
                } if parts::takes_press(ui, response, pos) && !self.hand.is_down(false) => {
                    last = placement.to_scene(pos);
                    self.hand.cursor = None;
                    if !on_a_handle(&entry.draft, placement, pos) {
                        self.press(
                            needs,
                            entry,
                            last.cell(),
                            button == PointerButton::Secondary,
                            false,
                        );
                    }
                }
                Event::PointerMoved(pos) if self.hand.is_down(false) => self.hand.drag(
                    std::mem::replace(&mut last, placement.to_scene(pos)),
                    placement.to_scene(pos),
                ),
                Event::PointerButton {
                    pos,
                    pressed: false,
                    ..
                } if self.hand.is_down(false) => {
                    self.hand.drag(last, placement.to_scene(pos));
                    self.commit(needs, entry);
                }
                Event::Key {
                    key: Key::Escape,
                    pressed: true,
                    ..
                }
                | Event::WindowFocused(false) => self.hand.abandon(),
                _ => continue,
            }
            ui.request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(key, last));
    }

    fn keys(&mut self, ui: &Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let size = entry.draft.size();
        for (side, modifiers) in arrows(ui) {
            let from = self.hand.cursor.map(|cell| size.clamp(cell));
            let to = from.map_or(entry.draft.gate().cell, |cell| size.clamp(cell.step(side)));
            if let Some(from) = from.filter(|_| modifiers.shift && !self.hand.is_down(true)) {
                self.press(needs, entry, from, false, true);
            }
            if self.hand.is_down(true) && modifiers.shift {
                self.hand.reach(to);
            }
            self.hand.cursor = Some(to);
            ui.request_repaint();
        }
        let pressed = |keys: [Key; 2]| {
            ui.input(|input| {
                !input.modifiers.command && keys.iter().any(|&key| input.key_pressed(key))
            })
        };
        let (paint, erase) = (
            pressed([Key::Space, Key::Enter]),
            pressed([Key::Delete, Key::Backspace]),
        );
        if let Some(cell) = self
            .hand
            .cursor
            .filter(|_| (paint || erase) && !self.hand.is_down(true))
        {
            self.press(needs, entry, size.clamp(cell), erase, true);
        }
        if self.hand.is_down(true) && (paint || erase || !ui.input(|input| input.modifiers.shift)) {
            self.commit(needs, entry);
        }
    }

    fn press(
        &mut self,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        cell: Cell,
        erase: bool,
        by_keys: bool,
    ) {
        if self.hints.pointing {
            self.hints.point_at(needs, entry, cell)
        } else {
            self.hand.press(cell, erase, by_keys)
        }
    }

    fn commit(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        // From the project itself: an earlier stroke of this same frame may have changed the garden.
        let project = needs.session.project();
        if let Some((name, painted)) = project
            .get(entry.id)
            .and_then(|now| self.hand.release(&now.draft))
        {
            let covered = entry
                .draft
                .clues()
                .filter(|&(cell, _)| !painted.is_sand(cell))
                .count();
            needs
                .session
                .edit(&name, |project| project.paint(entry.id, painted));
            if covered > 0 {
                needs.outbox.say(format!(
                    "That covered {}. Undo takes it back.",
                    counted(covered, "clue")
                ));
            }
        }
    }
}

/// Two small buttons outside each wall, away from where a gate stands.
fn handle_rects(draft: &Draft, placement: Placement) -> Vec<(Rect, Transform)> {
    let middle = Point::far_corner(draft.size()) * 0.5;
    let mut handles = Vec::new();
    for edge in Side::ALL {
        let (outward, along) = (
            Point::towards(edge),
            Point::towards(edge.axis().other().forward()),
        );
        let gates = std::iter::once(draft.gate()).chain(draft.side_gate());
        let clear = |shift: &f32| {
            !gates.clone().any(|gate| {
                gate.side == edge
                    && ((Point::centre(gate.cell) - middle).dot(along) - shift).abs() < 1.1
            })
        };
        let shift = [0.0, 1.7, -1.7].into_iter().find(clear).unwrap_or(0.0);
        let centre = placement
            .to_screen(middle + outward * (middle.dot(outward).abs() + WALL) + along * shift)
            + vec2(outward.x, outward.y) * 14.0;
        for (by, transform) in [
            (-11.0, Transform::Shrink(edge)),
            (11.0, Transform::Grow(edge)),
        ] {
            handles.push((
                Rect::from_center_size(centre + vec2(along.x, along.y) * by, vec2(19.0, 19.0)),
                transform,
            ));
        }
    }
    handles
}

fn on_a_handle(draft: &Draft, placement: Placement, pos: egui::Pos2) -> bool {
    handle_rects(draft, placement)
        .iter()
        .any(|handle| handle.0.contains(pos))
}

fn handles(ui: &Ui, needs: &mut GardenNeeds<'_>, draft: &Draft, placement: Placement) {
    for (rect, transform) in handle_rects(draft, placement) {
        let command = Command::Transform(transform);
        let response = widgets::item(
            ui,
            rect,
            &command.spec().label,
            Sense::CLICK,
            false,
            &command.spec().label,
        );
        widgets::card_frame(ui, &response, false);
        widgets::tag(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            if matches!(transform, Transform::Grow(_)) {
                "+"
            } else {
                "−"
            },
            widgets::TextStyle::new(Face::Sans, 13.0, palette(ui).secondary),
        );
        needs.outbox.wire(response, command);
    }
}
