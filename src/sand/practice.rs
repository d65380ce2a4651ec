//! Sand that is raked by a free hand, with no cells and no rules.

use super::bed::{Bed, Patch};
use super::blend::{eased, mix};
use super::field::Lattice;
use super::light::Light;
use super::relief::{TINE_GAP, ridges};
use super::solids::{STONE_RADIUS, Solids};
use crate::plane::{Point, point};

/// The practice garden is a square of this many cells.
pub const PRACTICE_SIDE: u32 = 8;

/// Where the rake's head is, and the way that it is being pulled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    pub at: Point,
    /// It has a length of 1.
    pub heading: Point,
}

/// One thing done to the practice garden. The sand is whatever a list of them leaves.
#[derive(Clone, Debug, PartialEq)]
pub enum Touch {
    /// The rake is pulled a short way.
    Sweep { from: Head, to: Head, tines: u8 },
    /// From now on the stones stand at these places.
    Stones(Vec<Point>),
}

/// The lit sand of the practice garden.
pub struct PracticeSand {
    bed: Bed,
    stones: Vec<Point>,
    /// How many touches the picture shows.
    shown: usize,
}

impl PracticeSand {
    pub fn new(pixels_per_cell: u32, light: Light) -> Self {
        let side = PRACTICE_SIDE as f32;
        let lattice = Lattice::over(point(side, side), pixels_per_cell);
        Self {
            bed: Bed::new(lattice, &Solids::stones(&[]), light),
            stones: Vec::new(),
            shown: 0,
        }
    }

    pub fn bed(&self) -> &Bed {
        &self.bed
    }

    /// Shows these touches, which begin with those shown before. It says which part of the picture
    /// that changed.
    pub fn show(&mut self, touches: &[Touch]) -> Option<Patch> {
        let stones_before = self.stones.clone();
        for touch in touches.iter().skip(self.shown) {
            match touch {
                Touch::Sweep { from, to, tines } => self.sweep(*from, *to, *tines),
                Touch::Stones(stones) => self.stones.clone_from(stones),
            }
        }
        self.shown = touches.len();
        if self.stones != stones_before {
            self.bed.place(&Solids::stones(&self.stones));
        }
        self.bed.relight()
    }

    /// Writes the rake's cross-section into all the sand that its bar passes over.
    fn sweep(&mut self, from: Head, to: Head, tines: u8) {
        let half_width = f32::from(tines) * TINE_GAP / 2.0;
        // With an even number of tines, a ridge runs down the middle.
        let first_tine = f32::from((tines + 1) % 2) * TINE_GAP / 2.0;
        // Past its last tine, the bar smooths a little more sand, which blends old into new.
        let reach = half_width + 0.08;

        let ends = [from, to].map(|head| head.heading.turned() * reach);
        let span = ends[0].max(ends[0] * -1.0).max(ends[1]).max(ends[1] * -1.0);
        let span = span + point(0.03, 0.03);
        let min = from.at.min(to.at) - span;
        let max = from.at.max(to.at) + span;
        let stones = &self.stones;
        self.bed.shape(min, max, |at, old| {
            let past_from = (at - from.at).dot(from.heading);
            let short_of_to = (to.at - at).dot(to.heading);
            let is_swept = past_from >= 0.0 && short_of_to > 0.0;
            let is_under = |&stone: &Point| (at - stone).length() < STONE_RADIUS;
            if !is_swept || stones.iter().any(is_under) {
                return old;
            }
            let aside = |head: Head| (at - head.at).dot(head.heading.turned());
            let share = past_from / (past_from + short_of_to);
            let distance = mix(aside(from), aside(to), share).abs();
            if distance < half_width {
                return ridges(distance - first_tine);
            }
            old * eased((distance - half_width) / (reach - half_width))
        });
    }
}
