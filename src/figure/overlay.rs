//! What the analysis draws on top of a board.

use super::scene::{Pen, Point, Scene, circle, point};
use super::stroke::Passage;
use super::{Colour, Face, Palette};
use crate::garden::{Cell, Draft, Side, Walk};
use crate::grader::Decision;
use crate::solver::{Shapes, Tally, Usage};
use crate::words::abbreviated;

fn share(usage: &Usage, cell: Cell, shapes: Shapes) -> f32 {
    usage.of(cell, shapes).rakings as f32 / usage.total().rakings.max(1) as f32
}

fn boundaries(draft: &Draft) -> impl Iterator<Item = (Cell, Side)> {
    draft
        .sand()
        .flat_map(|cell| [(cell, Side::East), (cell, Side::South)])
        .filter(|(cell, side)| draft.is_sand(cell.step(*side)))
}

impl Scene {
    /// Dashed squares, as where the abbot points. A whole run or block of cells gets one frame.
    pub fn mark(&mut self, cells: &[Cell], colour: Colour) {
        let mut frame = |first: Cell, last: Cell| {
            let (min, max) = (
                Point::centre(first) - point(0.43, 0.43),
                Point::centre(last) + point(0.43, 0.43),
            );
            self.outline(
                [min, point(max.x, min.y), max, point(min.x, max.y)],
                Pen::dashed(0.021, colour),
            );
        };
        let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else {
            return;
        };
        let between = |cell: &Cell| (first.column..=last.column).contains(&cell.column);
        let area = i64::from(last.row - first.row + 1) * i64::from(last.column - first.column + 1);
        if cells.len() > 2 && area == cells.len() as i64 && cells.iter().all(between) {
            frame(first, last);
        } else {
            for &cell in cells {
                frame(cell, cell);
            }
        }
    }

    pub fn hatch(&mut self, cells: &[Cell], colour: Colour) {
        for (&cell, step) in cells
            .iter()
            .flat_map(|cell| (-3..=3).map(move |step| (cell, step as f32 / 4.0)))
        {
            let (from, to) = (
                point(step.max(0.0) - 0.5, 0.5 + step.min(0.0)),
                point(0.5 + step.min(0.0), step.max(0.0) - 0.5),
            );
            self.line(
                [Point::centre(cell) + from, Point::centre(cell) + to],
                Pen::solid(0.018, colour),
            );
        }
    }

    /// Rings each U-turn, given by its four cells.
    pub fn ring_u_turns(&mut self, squares: &[&[Cell]], palette: &Palette) {
        for square in squares {
            let centre = square.iter().fold(Point::default(), |sum, &cell| {
                sum + Point::centre(cell) * 0.25
            });
            self.outline(circle(centre, 0.42), Pen::solid(0.035, palette.accent));
        }
    }

    fn link(&mut self, cell: Cell, side: Side, width: f32, colour: Colour, square_ends: bool) {
        let over = Point::towards(side) * if square_ends { width / 2.0 } else { -0.12 };
        self.line(
            [
                Point::centre(cell) - over,
                Point::centre(cell.step(side)) + over,
            ],
            Pen::solid(width, colour),
        );
    }

    /// The share of some rakings that cross each boundary and set down in each cell. What all share is solid.
    /// With `differences`, that recedes instead, to leave just where they differ.
    pub fn flow(&mut self, draft: &Draft, usage: &Usage, differences: bool, palette: &Palette) {
        for (cell, side) in boundaries(draft) {
            let share = share(usage, cell, Shapes::open_to(side));
            match (usage.always(cell, Shapes::open_to(side)), differences) {
                (true, false) => self.link(cell, side, 0.15, palette.ink, true),
                (true, true) => self.link(cell, side, 0.04, palette.faint, true),
                (false, true) if share > 0.0 => {
                    self.link(cell, side, 0.05 + 0.11 * share, palette.accent, false)
                }
                (false, false) if share > 0.0 => self.link(
                    cell,
                    side,
                    0.015 + 0.14 * share,
                    palette.slate.faded(0.3 + 0.6 * share),
                    false,
                ),
                _ => {}
            }
        }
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

    /// Boundaries that par rakings cross more than near-misses do, in the accent; the other way, in slate.
    pub fn contrast(&mut self, draft: &Draft, par: &Usage, near: &Usage, palette: &Palette) {
        for (cell, side) in boundaries(draft) {
            let more =
                share(par, cell, Shapes::open_to(side)) - share(near, cell, Shapes::open_to(side));
            if more.abs() > 0.04 {
                let colour = if more > 0.0 {
                    palette.accent
                } else {
                    palette.slate
                };
                self.link(
                    cell,
                    side,
                    0.02 + 0.18 * more.abs(),
                    colour.faded(0.45 + 0.55 * more.abs()),
                    false,
                );
            }
        }
    }

    /// A ring in each cell of the set-down's colour.
    pub fn set_down_colour(&mut self, draft: &Draft, palette: &Palette) {
        let colour = draft.colours().set_down_is_dark();
        for cell in draft
            .sand()
            .filter(|&cell| Some(cell.is_dark()) == colour && cell != draft.gate().cell)
        {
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
            let (middle, along) = (
                Point::centre(cell) + Point::towards(side) * 0.5,
                Point::towards(side).turned() * 0.2,
            );
            if raked {
                self.link(cell, side, 0.11, colour, true);
            } else {
                self.line(
                    [middle - along, middle + along],
                    Pen::solid(0.03, colour.faded(0.7)),
                );
            }
        }
    }

    /// What painting a cell would leave. One raking stands out, and none or no change recedes.
    pub fn what_if(
        &mut self,
        cell: Cell,
        then: Tally,
        now: Tally,
        over_mark: bool,
        palette: &Palette,
    ) {
        let (centre, same) = (Point::centre(cell), then == now && now.rakings > 0);
        let new_par = then.par.filter(|&par| Some(par) != now.par);
        let (text, face, colour) = match then.rakings {
            _ if same => (
                "=".to_owned(),
                Face::Sans,
                if over_mark {
                    palette.ink
                } else {
                    palette.secondary
                },
            ),
            0 => ("×".to_owned(), Face::Sans, palette.faint),
            1 => ("1".to_owned(), Face::Bold, palette.paper),
            rakings => (
                abbreviated(rakings),
                if rakings <= 12 {
                    Face::Bold
                } else {
                    Face::Sans
                },
                palette.ink,
            ),
        };
        let stands_out = then.rakings == 1 && !same;
        if over_mark {
            // A tag at the foot of the cell leaves the mark to be seen.
            let text = new_par.map_or(text.clone(), |par| format!("{text} · par {par}"));
            let size = (0.9 / face.width(&text)).clamp(0.15, 0.24);
            let (foot, half) = (
                centre + point(0.0, 0.34),
                point((0.5 * size * face.width(&text) + 0.07).min(0.5), 0.6 * size),
            );
            self.rectangle(
                foot - half,
                foot + half,
                if stands_out {
                    palette.accent
                } else {
                    palette.paper
                },
            );
            return self.text(foot, text, size, face, colour);
        }
        if stands_out {
            self.convex(circle(centre, 0.21), palette.accent);
        }
        self.text(
            centre,
            text,
            if same || then.rakings == 0 {
                0.36
            } else {
                0.24
            },
            face,
            colour,
        );
        if let Some(par) = new_par {
            self.text(
                centre + point(0.0, if stands_out { 0.33 } else { 0.26 }),
                format!("par {par}"),
                0.15,
                Face::Sans,
                palette.secondary,
            );
        }
    }

    /// The monk: one brushed circle, heavy where it starts and lifting before it closes.
    pub fn monk(&mut self, at: Point, palette: &Palette) {
        const PIECES: usize = 36;
        let edge = |piece: usize, outward: f32| {
            let share = piece as f32 / PIECES as f32;
            let (sin, cos) = (2.0 + 5.7 * share).sin_cos();
            at + point(cos, sin) * (0.25 + outward * (0.052 - 0.042 * share))
        };
        let contour: Vec<Point> = (0..=PIECES)
            .map(|piece| edge(piece, 1.0))
            .chain((0..=PIECES).rev().map(|piece| edge(piece, -1.0)))
            .collect();
        self.items.push(super::Item::Blob {
            contours: vec![contour.clone()],
            shade: [(at, palette.accent), (at + point(1.0, 1.0), palette.accent)],
        });
        self.outline(contour, Pen::solid(0.012, palette.accent));
    }

    /// The rake's head and the monk before it, `along` cells from the gate.
    pub fn rake(&mut self, draft: &Draft, walk: &Walk, along: f32, palette: &Palette) {
        let passages = Passage::along(draft, walk);
        let at = |along: f32, offset| {
            let index = (along.max(0.0) as usize).min(passages.len() - 1);
            passages[index].at((along - index as f32).max(0.0), offset)
        };
        self.line(
            [at(along, -0.44), at(along, 0.44)],
            Pen::solid(0.07, palette.ink),
        );
        self.line(
            [at(along, 0.0), at(along - 0.7, 0.0)],
            Pen::solid(0.04, palette.ink),
        );
        self.monk(at(along - 0.9, 0.0), palette);
    }

    /// Faint tines under a walk, as the game's groove preview shows.
    pub fn groove_preview(&mut self, draft: &Draft, walk: &Walk, palette: &Palette) {
        let passages = Passage::along(draft, walk);
        for offset in super::stroke::TINES {
            self.line(
                super::stroke::tine(&passages, offset),
                Pen::solid(0.02, palette.slate.faded(0.55)),
            );
        }
    }
}
