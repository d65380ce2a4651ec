//! The two cheaper stages of a [`Report`](super::Report), as types of their own.
//!
//! A garden's figures come in three stages, each dearer than the last: the counts, then the grade
//! and trap score, then the hint. Each stage is a separate type, so a function's signature says how
//! much work it needs, and `None` in a field always means that the garden has no such thing.

use std::ops::Deref;

use crate::garden::Walk;
use crate::grader::Grade;
use crate::solver::{Census, Histogram};

/// What is known of a garden as soon as it is solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// The number of cells to be raked.
    pub sand: usize,
    /// How many rakings there are with each number of turns.
    pub histogram: Histogram,
    /// How many par rakings have no U-turn in open sand.
    pub graceful_at_par: u128,
    /// The raking to show as the answer. `None` if there is no raking.
    pub intended: Option<Walk>,
    /// The turns of the better spiral. `None` if neither rakes the garden.
    pub spiral_turns: Option<u32>,
}

impl Counts {
    /// Par for each cell of sand. `None` if there is no raking.
    pub fn density(&self) -> Option<f64> {
        Some(density(self.histogram.par()?, self.sand))
    }

    /// ln(rakings ÷ rakings at par). `None` if there is no raking.
    pub fn rarity(&self) -> Option<f64> {
        rarity(self.histogram.census())
    }
}

/// A garden's [`Counts`], which it dereferences to, and how hard it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub counts: Counts,
    /// `None` unless the garden has exactly one raking.
    pub grade: Option<Grade>,
    /// How clearly the obvious play is wrong, from 0 to 1. `None` if there is no raking.
    pub trap: Option<f64>,
    /// The fewest unforced turns of any par raking. `None` if there is no raking.
    pub unforced: Option<u32>,
    /// The turns that its bands and ripple stones add to par. `None` without them, or a raking.
    pub par_raised: Option<u32>,
}

impl Deref for Assessment {
    type Target = Counts;

    fn deref(&self) -> &Counts {
        &self.counts
    }
}

pub fn density(par: u32, sand: usize) -> f64 {
    f64::from(par) / sand as f64
}

pub fn rarity(Census { tally, at_par }: Census) -> Option<f64> {
    if tally.rakings == 0 {
        return None;
    }
    let rakings_for_each_at_par = tally.rakings as f64 / at_par as f64;
    Some(rakings_for_each_at_par.ln())
}
