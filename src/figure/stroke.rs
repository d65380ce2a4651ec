//! What a printed diagram draws over a board: a walk as one line, and cells that are pointed at.

use super::overlay::blocks;
use super::palette::Palette;
use super::scene::{Pen, Point, Scene, circle, point};
use crate::garden::{Cell, Garden, Side, Walk};
use crate::plane::{Passage, tine};
use crate::referee::{self, Rule};

impl Scene {
    /// A walk as one line from the gate. A raking ends in a diamond. Any other walk has a cross where
    /// it goes wrong, and is dotted from there on.
    pub fn stroke(&mut self, garden: &Garden, walk: &Walk, palette: &Palette) {
        let foul = referee::check_raking(garden, walk).err();
        let legal = match &foul {
            None => walk.len(),
            Some(foul) if foul.rule == Rule::Gate => 0,
            Some(foul) => foul.legal_moves + 1,
        };

        let dotted = Pen {
            width: 0.05,
            colour: palette.secondary.faded(0.7),
            dash: Some(0.08),
        };
        // A kept walk may leave a board that has shrunk since.
        for rest in walk[legal.saturating_sub(1)..].split(|&it| !garden.size().contains(it)) {
            if rest.len() > 1 {
                self.line(
                    rest.iter().copied().map(Point::centre).collect::<Vec<_>>(),
                    dotted,
                );
            }
        }
        if legal == 0 {
            return self.crossed(Point::centre(garden.gate().cell), palette);
        }

        let mut passages = Passage::along(garden, &walk.prefix(legal));
        let is_out = foul.is_none() && garden.side_gate().is_some();
        if !is_out && let Some(last) = passages.last_mut() {
            last.to = last.from.opposite();
            last.reach = 0.5;
        }
        self.line(tine(&passages, 0.0), Pen::solid(0.1, palette.ink));
        self.pebbles(garden, palette);

        let head = Point::centre(walk[legal - 1]);
        if foul.is_none() {
            if !is_out {
                // In black, a dot would look like a dark pebble.
                let tips = Side::ALL.map(|side| head + Point::towards(side) * 0.25);
                self.convex(tips.to_vec(), palette.accent);
            }
        } else if let Some(&next) = walk.get(legal) {
            // It is the step that is wrong, so the cross lies between its two cells.
            let at = head.part_way(Point::centre(next), 0.5);
            self.line([head, at], Pen::solid(0.1, palette.ink));
            self.crossed(at, palette);
        } else {
            self.crossed(head, palette);
        }
    }

    /// A cross on a patch of sand, so that it stands clear of the lines round it in black too.
    fn crossed(&mut self, centre: Point, palette: &Palette) {
        self.convex(circle(centre, 0.34), palette.sand);
        self.outline(circle(centre, 0.34), Pen::solid(0.04, palette.accent));
        for arm in [point(0.16, 0.16), point(0.16, -0.16)] {
            self.line(
                [centre - arm, centre + arm],
                Pen::solid(0.09, palette.accent),
            );
        }
    }

    /// Tints some cells, and frames them. A whole run or block of cells gets one frame.
    pub fn point_at(&mut self, cells: &[Cell], palette: &Palette) {
        let pen = Pen {
            width: 0.062,
            colour: palette.accent,
            dash: Some(0.14),
        };
        for (first, last) in blocks(cells) {
            let min = Point::centre(first) - point(0.42, 0.42);
            let max = Point::centre(last) + point(0.42, 0.42);
            self.rectangle(min, max, palette.accent.faded(0.16));
            self.frame(min, max, pen);
        }
    }
}
