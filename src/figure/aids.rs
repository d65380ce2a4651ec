//! What the editor draws over a board to help a designer: walks, changes, numbers and a mirror.

use super::fonts::Face;
use super::palette::{Colour, Palette};
use super::scene::{Pen, Point, Scene, circle, point};
use crate::analysis::{Fate, JudgedWalk};
use crate::garden::{Area, Cell, Draft, Mirror, Size, Walk};
use crate::grader::Decision;

fn through(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| Point::centre(cell)).collect()
}

impl Scene {
    /// A garden's answer as one plain line, which stays legible on a small board. If another walk is
    /// given, that is drawn, and the answer is a broad and faint track beneath it.
    pub fn walks(
        &mut self,
        draft: &Draft,
        answer: Option<&Walk>,
        other: Option<&JudgedWalk>,
        palette: &Palette,
    ) {
        match (answer, other) {
            (Some(answer), Some(_)) => self.track(answer, palette),
            (Some(answer), None) => self.line(through(answer), Pen::solid(0.07, palette.groove)),
            (None, _) => {}
        }
        if let Some(other) = other {
            self.judged_walk(other, draft.size(), palette);
        }
        // The lines have covered the pebbles.
        self.pebbles(draft, palette);
    }

    /// A walk as a broad and faint track, which other marks can be read over.
    pub fn track(&mut self, cells: &[Cell], palette: &Palette) {
        self.line(through(cells), Pen::solid(0.3, palette.groove.faded(0.22)));
    }

    /// A dashed walk, with a dot where it ends or a cross where it is stuck. What lies beyond a
    /// foul is faint.
    fn judged_walk(&mut self, judged: &JudgedWalk, size: Size, palette: &Palette) {
        let dashed = |colour| Pen {
            width: 0.055,
            colour,
            dash: Some(0.1),
        };
        let legal = &judged.walk[..judged.legal_cells];
        self.line(through(legal), dashed(palette.ink));
        // The board may have shrunk since the walk was drawn.
        let beyond = &judged.walk[judged.legal_cells.saturating_sub(1)..];
        for inside in beyond.split(|&cell| !size.contains(cell)) {
            self.line(through(inside), dashed(palette.faint));
        }
        match judged.fate {
            Fate::Stuck { at } => self.cross(Point::centre(at), 0.2, palette.accent),
            Fate::Doomed => self.cross(Point::centre(judged.walk.head()), 0.12, palette.accent),
            Fate::Astray => {}
            Fate::Raked { .. } | Fate::Unfinished { .. } => {
                self.convex(circle(Point::centre(judged.walk.head()), 0.11), palette.ink);
            }
        }
    }

    fn cross(&mut self, centre: Point, reach: f32, colour: Colour) {
        for arm in [point(reach, reach), point(reach, -reach)] {
            self.line(
                [centre - arm, centre + arm],
                Pen::solid(0.35 * reach, colour),
            );
        }
    }

    /// A line through each boundary that is marked as raked, and a cross on each that is barred.
    pub fn pencil_marks(&mut self, marks: &[Decision], colour: Colour) {
        self.decisions(marks.iter().filter(|mark| mark.raked), colour);
        for mark in marks.iter().filter(|mark| !mark.raked) {
            let middle = Point::centre(mark.cell) + Point::towards(mark.side) * 0.5;
            self.cross(middle, 0.09, colour);
        }
    }

    /// Frames each cell in which a garden differs from an older one of its size. The frame is dashed
    /// where something has only gone.
    pub fn changes(&mut self, old: &Draft, new: &Draft, palette: &Palette) {
        if old.size() != new.size() {
            return;
        }
        let mut cells = [new.cells_unlike(old), old.cells_unlike(new)].concat();
        cells.sort();
        cells.dedup();
        for cell in cells {
            let has_gate = new.gate().cell == cell || new.end().is_some_and(|end| end.cell == cell);
            let is_bare = new.is_plain_sand(cell) && !new.has_clue(cell);
            let pen = Pen {
                width: 0.05,
                colour: palette.accent,
                dash: (is_bare && !has_gate).then_some(0.12),
            };
            let half = point(0.47, 0.47);
            self.frame(Point::centre(cell) - half, Point::centre(cell) + half, pen);
        }
    }

    /// The numbers of the rows and columns, outside the west and north walls.
    pub fn coordinates(&mut self, size: Size, palette: &Palette) {
        const SIZE: f32 = 0.15;
        const OUTSIDE: f32 = -0.42;

        let mut number = |at: Point, number: i32| {
            self.text(at, number.to_string(), SIZE, Face::Sans, palette.secondary);
        };
        for row in 0..size.rows() {
            number(point(OUTSIDE, row as f32 + 0.5), row);
        }
        for column in 0..size.columns() {
            number(point(column as f32 + 0.5, OUTSIDE), column);
        }
    }

    /// A mirror's axis or, for a half turn, its centre.
    pub fn mirror(&mut self, mirror: Mirror, size: Size, palette: &Palette) {
        let middle = Point::far_corner(size) * 0.5;
        let pen = Pen::dashed(0.025, palette.slate);
        let reach = match mirror {
            Mirror::LeftRight => point(0.0, middle.y + 0.4),
            Mirror::TopBottom => point(middle.x + 0.4, 0.0),
            Mirror::HalfTurn => return self.outline(circle(middle, 0.22), pen),
        };
        self.line([middle - reach, middle + reach], pen);
    }

    /// A selected rectangle.
    pub fn selection(&mut self, area: Area, palette: &Palette) {
        let half = point(0.5, 0.5);
        let min = Point::centre(area.corner) - half;
        let max = Point::centre(area.far_corner()) + half;
        self.rectangle(min, max, palette.slate.faded(0.12));
        self.frame(min, max, Pen::solid(0.035, palette.slate));
    }
}
