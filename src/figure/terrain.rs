//! What lies in a garden before it is raked: lanes, finished sand, stones and pebbles.

use super::palette::Palette;
use super::scene::{Pen, Point, Scene, circle, point};
use super::stone;
use crate::garden::{Axis, Cell, Draft, Pebble, Terrain};
use crate::plane::TINES;

/// How the cells of a band or a block are drawn.
struct Lane {
    axis: Axis,
    /// The opacity of its slate tint.
    tint: f32,
    /// How far each of its lines is from its middle.
    lines: &'static [f32],
    /// How far the lines stop short of its ends.
    inset: f32,
}

impl Lane {
    /// A band is a tinted lane between two lines. A block has three, and stands apart from the
    /// next.
    fn of(terrain: Terrain) -> Option<Self> {
        match terrain {
            Terrain::Band(axis) => Some(Self {
                axis,
                tint: 0.14,
                lines: &[-0.34, 0.34],
                inset: 0.0,
            }),
            Terrain::Block(axis) => Some(Self {
                axis,
                tint: if axis == Axis::Across { 0.1 } else { 0.21 },
                lines: &TINES,
                inset: 0.14,
            }),
            _ => None,
        }
    }

    /// Draws the lines of the run that starts in this cell, if one does.
    fn draw_lines(&self, scene: &mut Scene, draft: &Draft, cell: Cell, palette: &Palette) {
        let Some(last) = draft.run_from(cell, self.axis) else {
            return;
        };
        let length = (cell.distance(last) + 1) as f32;
        let along = Point::towards(self.axis.forward());
        for &offset in self.lines {
            let start = Point::centre(cell) + along.turned() * offset - along * 0.5;
            let ends = [
                start + along * self.inset,
                start + along * (length - self.inset),
            ];
            scene.line(ends, Pen::solid(0.02, palette.slate.faded(0.75)));
        }
    }
}

/// The bands and blocks. Their lines are left out once a raking covers them.
pub(super) fn lanes(scene: &mut Scene, draft: &Draft, with_lines: bool, palette: &Palette) {
    for cell in draft.sand() {
        let Some(lane) = draft.terrain(cell).and_then(Lane::of) else {
            continue;
        };
        scene.fill_cell(cell, palette.slate.faded(lane.tint));
        if with_lines {
            lane.draw_lines(scene, draft, cell, palette);
        }
    }
}

/// Finished sand is raked round its stone if it is a whole ring, and otherwise round its own
/// centre.
pub(super) fn finished_sand(scene: &mut Scene, draft: &Draft, palette: &Palette) {
    let stones = draft.ringed_stones();
    let pen = Pen::solid(0.026, palette.groove);
    for cell in draft.cells_of(Terrain::Finished) {
        scene.fill_cell(cell, palette.groove.faded(0.22));
        if !stones.iter().any(|stone| stone.ring().contains(&cell)) {
            for radius in [0.13, 0.26, 0.39] {
                scene.outline(circle(Point::centre(cell), radius), pen);
            }
        }
    }
    let highlight = Pen::solid(pen.width, palette.highlight);
    for stone in stones {
        let centre = Point::centre(stone);
        for radius in TINES.map(|offset| 1.0 + offset) {
            scene.outline(circle(centre + point(0.02, 0.02), radius), highlight);
            scene.outline(circle(centre, radius), pen);
        }
    }
}

/// Over lit sand, a tint is what tells finished sand from sand that is still to be walked.
pub(super) fn tint_finished_sand(scene: &mut Scene, draft: &Draft, palette: &Palette) {
    for cell in draft
        .cells_of(Terrain::Finished)
        .chain(draft.ringed_stones())
    {
        scene.fill_cell(cell, palette.ink.faded(0.1));
    }
}

/// The dashed rings round each ripple stone.
pub(super) fn ripples(scene: &mut Scene, draft: &Draft, palette: &Palette) {
    for stone in draft.cells_of(Terrain::Ripple) {
        for radius in [0.62, 1.42] {
            scene.outline(
                circle(Point::centre(stone), radius),
                Pen::dashed(0.022, palette.slate),
            );
        }
    }
}

/// Each piece of stone, as one shape.
pub(super) fn stones(scene: &mut Scene, draft: &Draft, palette: &Palette) {
    let mut drawn = Vec::new();
    for cell in draft.size().cells() {
        if draft.is_stone(cell) && !drawn.contains(&cell) {
            let piece = draft.patch(cell);
            stone::draw(scene, &piece, palette);
            drawn.extend(piece);
        }
    }
}

impl Scene {
    /// The pale pebble is open and the dark one solid. Both are round, because neither points any
    /// way. An overlay of lines draws them again on top.
    pub fn pebbles(&mut self, draft: &Draft, palette: &Palette) {
        for (&cell, &pebble) in draft.pebbles() {
            let fill = match pebble {
                Pebble::Pale => palette.pale_pebble,
                Pebble::Dark => palette.dark_pebble,
            };
            let outline = circle(Point::centre(cell), 0.2);
            self.convex(outline.clone(), fill);
            self.outline(outline, Pen::solid(0.035, palette.stone_edge));
        }
    }
}
