//! What the analysis draws on top of a board.

use super::palette::{Colour, Palette};
use super::scene::{Gradient, Item, Pen, Point, Scene, circle, point};
use crate::garden::{Cell, Draft, Side, Walk};
use crate::grader::Decision;
use crate::plane::{Passage, RakePose, TINES, tine};
use crate::solver::{Shapes, Usage};

/// The share of some rakings that have one of these shapes in a cell.
fn share(usage: &Usage, cell: Cell, shapes: Shapes) -> f32 {
    usage.of(cell, shapes).rakings as f32 / usage.total().rakings.max(1) as f32
}

/// Every boundary between two cells of sand, once.
fn boundaries(draft: &Draft) -> impl Iterator<Item = (Cell, Side)> {
    draft
        .sand()
        .flat_map(|cell| [(cell, Side::East), (cell, Side::South)])
        .filter(|(cell, side)| draft.is_sand(cell.step(*side)))
}

/// The corner cells of each frame that goes round some cells: one for all, or else one for each.
pub(super) fn blocks(cells: &[Cell]) -> Vec<(Cell, Cell)> {
    match as_rectangle(cells) {
        Some(corners) => vec![corners],
        None => cells.iter().map(|&cell| (cell, cell)).collect(),
    }
}

/// The corner cells of a solid rectangle of three or more cells, if that is what they are.
fn as_rectangle(cells: &[Cell]) -> Option<(Cell, Cell)> {
    let first = *cells.iter().min()?;
    let last = *cells.iter().max()?;
    let between = |cell: &Cell| (first.column..=last.column).contains(&cell.column);
    let area = i64::from(last.row - first.row + 1) * i64::from(last.column - first.column + 1);
    let is_solid = area == cells.len() as i64 && cells.iter().all(between);
    (is_solid && cells.len() > 2).then_some((first, last))
}

/// How a line between the centres of two cells ends.
#[derive(Clone, Copy)]
enum Ends {
    /// It runs on by half its width, so that two at a corner join up.
    Joined,
    /// It stops short, so that each stands alone.
    Apart,
}

impl Scene {
    /// Dashed squares, as where the abbot points. A whole run or block of cells gets one frame.
    pub fn mark(&mut self, cells: &[Cell], colour: Colour) {
        let half = point(0.43, 0.43);
        let pen = Pen::dashed(0.021, colour);
        for (first, last) in blocks(cells) {
            self.frame(Point::centre(first) - half, Point::centre(last) + half, pen);
        }
    }

    /// Diagonal lines across each cell.
    pub fn hatch(&mut self, cells: &[Cell], colour: Colour) {
        for &cell in cells {
            let centre = Point::centre(cell);
            for step in -3..=3 {
                // The line at 0 runs from corner to corner. The others are cut off by the cell.
                let shift = step as f32 / 4.0;
                let low = shift.max(0.0) - 0.5;
                let high = 0.5 + shift.min(0.0);
                let ends = [centre + point(low, high), centre + point(high, low)];
                self.line(ends, Pen::solid(0.018, colour));
            }
        }
    }

    /// Rings each U-turn, given by its four cells.
    pub fn ring_u_turns(&mut self, squares: &[&[Cell]], palette: &Palette) {
        for square in squares {
            let mut centre = Point::default();
            for &cell in *square {
                centre = centre + Point::centre(cell) * 0.25;
            }
            self.outline(circle(centre, 0.42), Pen::solid(0.035, palette.accent));
        }
    }

    /// A line from a cell's centre to its neighbour's.
    fn link(&mut self, cell: Cell, side: Side, pen: Pen, ends: Ends) {
        let overshoot = match ends {
            Ends::Joined => pen.width / 2.0,
            Ends::Apart => -0.12,
        };
        let over = Point::towards(side) * overshoot;
        let from = Point::centre(cell) - over;
        let to = Point::centre(cell.step(side)) + over;
        self.line([from, to], pen);
    }

    /// The share of some rakings that cross each boundary and set down in each cell. What they all
    /// share is solid.
    pub fn flow(&mut self, draft: &Draft, usage: &Usage, palette: &Palette) {
        let shared = Pen::solid(0.15, palette.ink);
        self.links_by_share(draft, usage, shared, |share| {
            Pen::solid(0.015 + 0.14 * share, palette.slate.faded(0.3 + 0.6 * share))
        });
        self.set_downs(draft, usage, palette);
    }

    /// As [`Scene::flow`], but what the rakings all share recedes, to leave where they differ.
    pub fn differences(&mut self, draft: &Draft, usage: &Usage, palette: &Palette) {
        let shared = Pen::solid(0.04, palette.faint);
        self.links_by_share(draft, usage, shared, |share| {
            Pen::solid(0.05 + 0.11 * share, palette.accent)
        });
        self.set_downs(draft, usage, palette);
    }

    /// Draws the links of every raking with one pen, and the links of only some by their share.
    fn links_by_share(
        &mut self,
        draft: &Draft,
        usage: &Usage,
        shared: Pen,
        pen_for: impl Fn(f32) -> Pen,
    ) {
        for (cell, side) in boundaries(draft) {
            let share = share(usage, cell, Shapes::open_to(side));
            if usage.always(cell, Shapes::open_to(side)) {
                self.link(cell, side, shared, Ends::Joined);
            } else if share > 0.0 {
                self.link(cell, side, pen_for(share), Ends::Apart);
            }
        }
    }

    /// A dot in each cell where some rakings end, whose area grows with their share.
    fn set_downs(&mut self, draft: &Draft, usage: &Usage, palette: &Palette) {
        // The links have covered the pebbles.
        self.pebbles(draft, palette);
        for cell in draft.sand() {
            let share = share(usage, cell, Shapes::set_downs());
            if share > 0.0 {
                self.convex(
                    circle(Point::centre(cell), 0.04 + 0.2 * share.sqrt()),
                    palette.accent,
                );
            }
        }
    }

    /// Boundaries that par rakings cross more than near-misses do, in the accent; the other way, in
    /// slate.
    pub fn contrast(&mut self, draft: &Draft, par: &Usage, near: &Usage, palette: &Palette) {
        for (cell, side) in boundaries(draft) {
            let crosses = Shapes::open_to(side);
            let more = share(par, cell, crosses) - share(near, cell, crosses);
            if more.abs() > 0.04 {
                let colour = if more > 0.0 {
                    palette.accent
                } else {
                    palette.slate
                };
                let pen = Pen::solid(
                    0.02 + 0.18 * more.abs(),
                    colour.faded(0.45 + 0.55 * more.abs()),
                );
                self.link(cell, side, pen, Ends::Apart);
            }
        }
    }

    /// A ring in each cell of the set-down's colour.
    pub fn set_down_colour(&mut self, draft: &Draft, palette: &Palette) {
        let colour = draft.colours().set_down_is_dark();
        for cell in draft.sand() {
            // No walk ends on a clue.
            if Some(cell.is_dark()) != colour || cell == draft.gate().cell || draft.has_clue(cell) {
                continue;
            }
            self.outline(
                circle(Point::centre(cell), 0.07),
                Pen::solid(0.022, palette.accent),
            );
        }
    }

    /// A line through each raked boundary, and a bar along each bare one.
    pub fn decisions<'a>(
        &mut self,
        decisions: impl IntoIterator<Item = &'a Decision>,
        colour: Colour,
    ) {
        for &Decision { cell, side, raked } in decisions {
            if raked {
                self.link(cell, side, Pen::solid(0.11, colour), Ends::Joined);
            } else {
                let middle = Point::centre(cell) + Point::towards(side) * 0.5;
                let along = Point::towards(side).turned() * 0.2;
                self.line(
                    [middle - along, middle + along],
                    Pen::solid(0.03, colour.faded(0.7)),
                );
            }
        }
    }

    /// The monk: one brushed circle, heavy where it starts and lifting before it closes.
    pub fn monk(&mut self, at: Point, palette: &Palette) {
        const PIECES: usize = 36;
        // The stroke starts 2 radians round and runs for 5.7, a little short of a whole turn.
        let edge = |piece: usize, outward: f32| {
            let share = piece as f32 / PIECES as f32;
            let (sin, cos) = (2.0 + 5.7 * share).sin_cos();
            at + point(cos, sin) * (0.25 + outward * (0.052 - 0.042 * share))
        };
        // Round the outside, and back along the inside.
        let contour: Vec<Point> = (0..=PIECES)
            .map(|piece| edge(piece, 1.0))
            .chain((0..=PIECES).rev().map(|piece| edge(piece, -1.0)))
            .collect();
        self.items.push(Item::Blob {
            contours: vec![contour.clone()],
            shade: Gradient {
                start: at,
                start_colour: palette.accent,
                end: at + point(1.0, 1.0),
                end_colour: palette.accent,
            },
        });
        self.outline(contour, Pen::solid(0.012, palette.accent));
    }

    /// The rake's head and the monk before it, `along` cells from the gate.
    pub fn rake(&mut self, draft: &Draft, walk: &Walk, along: f32, palette: &Palette) {
        let pose = RakePose::along(&Passage::along(draft, walk), along);
        self.line(pose.bar, Pen::solid(0.07, palette.ink));
        self.line(pose.handle, Pen::solid(0.04, palette.ink));
        self.monk(pose.monk, palette);
    }

    /// Faint tines under a walk, as the game's groove preview shows.
    pub fn groove_preview(&mut self, draft: &Draft, walk: &Walk, palette: &Palette) {
        let passages = Passage::along(draft, walk);
        let pen = Pen::solid(0.02, palette.slate.faded(0.55));
        for offset in TINES {
            self.line(tine(&passages, offset), pen);
        }
    }
}
