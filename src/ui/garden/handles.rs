//! The two small buttons outside each wall, which take away and add a row or a column.

use egui::{Align2, Pos2, Rect, Sense, Ui, vec2};

use super::GardenNeeds;
use crate::figure::{Face, Point, WALL};
use crate::garden::{Draft, Side, Transform};
use crate::ui::commands::Command;
use crate::ui::kit::paint::Placement;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;

struct Handle {
    rect: Rect,
    sign: &'static str,
    transform: Transform,
}

pub fn show(ui: &Ui, needs: &mut GardenNeeds<'_>, draft: &Draft, placement: Placement) {
    for Handle {
        rect,
        sign,
        transform,
    } in handles(draft, placement)
    {
        let command = Command::Transform(transform);
        let label = &command.spec().label;
        let response = widgets::item(ui, rect, label, Sense::CLICK, false, label);
        widgets::card_frame(ui, &response, false);
        let style = widgets::TextStyle::new(Face::Sans, 13.0, palette(ui).secondary);
        widgets::tag(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            sign,
            style,
        );
        needs.outbox.wire(response, command);
    }
}

/// Whether a handle lies at this place, so that a press there is not for the board.
pub fn cover(draft: &Draft, placement: Placement, pos: Pos2) -> bool {
    handles(draft, placement)
        .iter()
        .any(|handle| handle.rect.contains(pos))
}

fn handles(draft: &Draft, placement: Placement) -> Vec<Handle> {
    let middle = Point::far_corner(draft.size()) * 0.5;
    let mut handles = Vec::new();
    for edge in Side::ALL {
        let outward = Point::towards(edge);
        let along = Point::towards(edge.axis().other().forward());
        let to_wall = middle.dot(outward).abs() + WALL;
        let on_wall = middle + outward * to_wall + along * shift_from_gates(draft, edge, along);
        let centre = placement.to_screen(on_wall) + vec2(outward.x, outward.y) * 14.0;
        let rect = |by: f32| {
            Rect::from_center_size(centre + vec2(along.x, along.y) * by, vec2(19.0, 19.0))
        };
        handles.push(Handle {
            rect: rect(-11.0),
            sign: "−",
            transform: Transform::Shrink(edge),
        });
        handles.push(Handle {
            rect: rect(11.0),
            sign: "+",
            transform: Transform::Grow(edge),
        });
    }
    handles
}

/// How many cells from the middle of a wall its handles go, to keep clear of a gate.
fn shift_from_gates(draft: &Draft, edge: Side, along: Point) -> f32 {
    let middle = Point::far_corner(draft.size()) * 0.5;
    let gates: Vec<f32> = std::iter::once(draft.gate())
        .chain(draft.side_gate())
        .filter(|gate| gate.side == edge)
        .map(|gate| (Point::centre(gate.cell) - middle).dot(along))
        .collect();
    let is_clear = |shift: &f32| gates.iter().all(|gate| (gate - shift).abs() >= 1.1);
    [0.0, 1.7, -1.7].into_iter().find(is_clear).unwrap_or(0.0)
}
