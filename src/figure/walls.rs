//! A garden's walls, and the gates in them.

use super::palette::{Colour, Palette};
use super::scene::{Pen, Point, Scene, circle, point};
use super::stone;
use crate::garden::{Cell, Draft, Gate, Side};

/// A wall's thickness, in cells.
pub const WALL: f32 = 0.16;
const HALF_GATE: f32 = 0.45;

pub(super) struct Walls<'a> {
    pub draft: &'a Draft,
    pub palette: &'a Palette,
    /// The colour of the gap at a gate.
    pub opening: Colour,
    /// Whether there is room outside the walls.
    pub veranda: bool,
}

impl Walls<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        for side in Side::ALL {
            self.wall(scene, side);
        }
        if self.veranda {
            self.stepping_stone(scene);
        }
        if let Some(gate) = self.draft.side_gate() {
            self.way_out(scene, gate);
        } else if let Some(end) = self.draft.end() {
            let ring = circle(Point::centre(end.cell), 0.24);
            scene.outline(ring, Pen::solid(0.035, self.palette.accent));
        }
    }

    fn wall(&self, scene: &mut Scene, side: Side) {
        let size = self.draft.size();
        let extent = Point::far_corner(size);
        let outward = Point::towards(side);
        let along = Point::towards(side.axis().other().forward());
        let start = point(
            if side == Side::East { extent.x } else { 0.0 },
            if side == Side::South { extent.y } else { 0.0 },
        );

        // The distances along the wall at which stone and gap take turns.
        let mut stops = vec![-WALL, extent.dot(along) + WALL];
        for gate in std::iter::once(self.draft.gate()).chain(self.draft.side_gate()) {
            // In a malformed draft, a gate may not be by its wall.
            if gate.side == side && !size.contains(gate.cell.step(side)) {
                let middle = Point::centre(gate.cell).dot(along);
                stops.extend([middle - HALF_GATE, middle + HALF_GATE]);
            }
        }
        stops.sort_by(f32::total_cmp);
        for (index, pair) in stops.windows(2).enumerate() {
            let is_gap = index % 2 == 1;
            let colour = if is_gap {
                self.opening
            } else {
                self.palette.wall
            };
            let inner = start + along * pair[0];
            let outer = start + along * pair[1] + outward * WALL;
            scene.rectangle(inner, outer, colour);
        }
    }

    /// The stone below the gate.
    fn stepping_stone(&self, scene: &mut Scene) {
        let gate = self.draft.gate();
        let outward = Point::towards(gate.side);
        // A lump takes its shape from a cell. This one has the same shape wherever the gate is.
        let shape = Cell::new(3, 1);
        let outline = stone::lump(
            shape,
            beyond(gate, 0.41),
            outward.turned() * 0.38,
            outward * 0.16,
        );
        scene.convex(outline, self.palette.groove);
    }

    /// An arrowhead at the side gate: outside it if there is room, and otherwise in it.
    fn way_out(&self, scene: &mut Scene, gate: Gate) {
        let base = beyond(gate, if self.veranda { 0.24 } else { -0.06 });
        let tip = beyond(gate, if self.veranda { 0.5 } else { 0.14 });
        let across = Point::towards(gate.side).turned() * 0.17;
        scene.outline(
            [base + across, base - across, tip],
            Pen::solid(0.03, self.palette.ink),
        );
    }
}

/// The point this far out from the middle of a gate's threshold.
fn beyond(gate: Gate, by: f32) -> Point {
    Point::centre(gate.cell) + Point::towards(gate.side) * (0.5 + by)
}
