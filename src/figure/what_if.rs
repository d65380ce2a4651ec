//! The figure that the what-if overlay writes in a cell.

use super::fonts::Face;
use super::palette::{Colour, Palette};
use super::scene::{Point, Scene, circle, point};
use crate::garden::Cell;
use crate::solver::Tally;
use crate::words::abbreviated;

/// So few rakings are written in bold, because a clue or two may leave just one.
const FEW: u128 = 12;

/// What painting a cell would do. One raking stands out, and none or no change recedes.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    NoChange,
    NoRaking,
    OneRaking,
    Several(u128),
}

impl Outcome {
    fn of(then: Tally, now: Tally) -> Self {
        match then.rakings {
            0 => Self::NoRaking,
            _ if then == now => Self::NoChange,
            1 => Self::OneRaking,
            several => Self::Several(several),
        }
    }

    fn text(self) -> String {
        match self {
            Self::NoChange => "=".to_owned(),
            Self::NoRaking => "×".to_owned(),
            Self::OneRaking => "1".to_owned(),
            Self::Several(rakings) => abbreviated(rakings),
        }
    }

    fn face(self) -> Face {
        match self {
            Self::OneRaking | Self::Several(..=FEW) => Face::Bold,
            _ => Face::Sans,
        }
    }

    fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::NoChange => palette.secondary,
            Self::NoRaking => palette.faint,
            // It is written on the accent.
            Self::OneRaking => palette.paper,
            Self::Several(_) => palette.ink,
        }
    }
}

/// A value to write in a cell.
pub struct CellFigure {
    pub text: String,
    /// Whether it differs from the garden's present value.
    pub is_change: bool,
    /// Whether the cell holds something that must stay in view.
    pub over_mark: bool,
}

impl Scene {
    /// Writes what painting a cell would leave, beside what the garden has `now`. `over_mark` says
    /// that the cell holds something that must stay in view.
    pub fn what_if(
        &mut self,
        cell: Cell,
        then: Tally,
        now: Tally,
        over_mark: bool,
        palette: &Palette,
    ) {
        let outcome = Outcome::of(then, now);
        let new_par = then.par.filter(|&par| Some(par) != now.par);
        if over_mark {
            self.tag(Point::centre(cell), outcome, new_par, palette);
        } else {
            self.figure(Point::centre(cell), outcome, new_par, palette);
        }
    }

    /// Shades a cell by where its value lies among those of all the cells, from 0 to 1.
    pub fn shade(&mut self, cell: Cell, share: f32, palette: &Palette) {
        // It is grey, because slate would look like a band.
        self.fill_cell(cell, palette.groove.faded(0.04 + 0.42 * share));
    }

    /// Writes the value that painting a cell would give some measure. One that would stay as it is
    /// recedes.
    pub fn what_if_value(&mut self, cell: Cell, figure: CellFigure, palette: &Palette) {
        let CellFigure {
            text,
            is_change,
            over_mark,
        } = figure;
        let mut at = Point::centre(cell);
        if over_mark {
            at = at + point(0.0, 0.34);
            self.rectangle(at - point(0.3, 0.14), at + point(0.3, 0.14), palette.paper);
        }
        if is_change {
            self.text(at, text, 0.24, Face::Medium, palette.ink);
        } else {
            self.text(at, text, 0.24, Face::Sans, palette.secondary);
        }
    }

    /// The outcome in the middle of a cell.
    fn figure(&mut self, centre: Point, outcome: Outcome, new_par: Option<u32>, palette: &Palette) {
        let stands_out = outcome == Outcome::OneRaking;
        if stands_out {
            self.convex(circle(centre, 0.21), palette.accent);
        }
        let size = match outcome {
            Outcome::NoChange | Outcome::NoRaking => 0.36,
            Outcome::OneRaking | Outcome::Several(_) => 0.24,
        };
        self.text(
            centre,
            outcome.text(),
            size,
            outcome.face(),
            outcome.colour(palette),
        );
        if let Some(par) = new_par {
            let below = centre + point(0.0, if stands_out { 0.33 } else { 0.26 });
            self.text(
                below,
                format!("par {par}"),
                0.15,
                Face::Sans,
                palette.secondary,
            );
        }
    }

    /// The outcome on a tag at the foot of a cell.
    fn tag(&mut self, centre: Point, outcome: Outcome, new_par: Option<u32>, palette: &Palette) {
        let mut text = outcome.text();
        if let Some(par) = new_par {
            text += &format!(" · par {par}");
        }
        let ems = outcome.face().width(&text);
        let size = (0.9 / ems).clamp(0.15, 0.24);
        let foot = centre + point(0.0, 0.34);
        let half = point((0.5 * size * ems + 0.07).min(0.5), 0.6 * size);
        let ground = match outcome {
            Outcome::OneRaking => palette.accent,
            _ => palette.paper,
        };
        self.rectangle(foot - half, foot + half, ground);

        // A small grey sign would be lost beside the mark.
        let colour = match outcome {
            Outcome::NoChange => palette.ink,
            _ => outcome.colour(palette),
        };
        self.text(foot, text, size, outcome.face(), colour);
    }
}
