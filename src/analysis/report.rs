//! The whole report on a garden, and the stages by which it is worked out.

use super::counts::{self, Assessment, Counts};
use super::fact::Fact;
use super::hint::Hint;
use super::solved::Solved;
use super::unforced::fewest_unforced;
use super::without::par_raised;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::grader::Grade;
use crate::solver::Histogram;

/// What a designer wants to know of a garden.
///
/// A report is always complete: `None` in a field means that the garden has no such thing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The number of cells to be raked.
    pub sand: usize,
    /// How many rakings there are with each number of turns.
    pub histogram: Histogram,
    /// How many par rakings have no U-turn in open sand.
    pub graceful_at_par: u128,
    /// The raking to show as the answer. `None` if there is no raking.
    pub intended: Option<Walk>,
    /// How much reasoning the garden takes. `None` unless it has exactly one raking.
    pub grade: Option<Grade>,
    /// How clearly the obvious play is wrong, from 0 to 1. `None` if there is no raking.
    pub trap: Option<f64>,
    /// The true fact that helps a player most. `None` if there is no raking.
    pub hint: Option<Hint>,
    /// The fewest turns that any par raking makes where it could have gone straight on. `None` if
    /// there is no raking.
    pub unforced: Option<u32>,
    /// The turns of a walk that goes straight until it is blocked, and then turns to one hand if it
    /// can. This is for the better hand, and is `None` if neither rakes the garden.
    pub spiral_turns: Option<u32>,
    /// The turns that the garden's bands and ripple stones add to par. `None` if it has neither, or
    /// has no raking.
    pub par_raised: Option<u32>,
    /// The facts of a free garden that it costs two turns to break.
    pub(super) costly_facts: Vec<Fact>,
}

impl Report {
    /// Solves a garden, grades it and finds its hint.
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        Solved::new(garden, cancel)?.report(cancel)
    }

    /// Par for each cell of sand. `None` if there is no raking.
    pub fn density(&self) -> Option<f64> {
        Some(counts::density(self.histogram.par()?, self.sand))
    }

    /// How few of the rakings are at par: ln(rakings ÷ rakings at par). `None` if there is no
    /// raking.
    pub fn rarity(&self) -> Option<f64> {
        counts::rarity(self.histogram.census())
    }

    /// A copy of everything but the hint.
    pub(crate) fn assessment(&self) -> Assessment {
        Assessment {
            counts: Counts {
                sand: self.sand,
                histogram: self.histogram.clone(),
                graceful_at_par: self.graceful_at_par,
                intended: self.intended.clone(),
                spiral_turns: self.spiral_turns,
            },
            grade: self.grade,
            trap: self.trap,
            unforced: self.unforced,
            par_raised: self.par_raised,
        }
    }
}

impl Solved {
    /// Works out the whole report.
    pub fn report(&self, cancel: &Cancel) -> Result<Report, Cancelled> {
        self.complete(&self.assess(cancel)?, cancel)
    }

    /// Works out everything but the hint, which is the dearest part.
    pub(crate) fn assess(&self, cancel: &Cancel) -> Result<Assessment, Cancelled> {
        Ok(Assessment {
            counts: self.counts(),
            grade: self.grade(cancel)?,
            trap: self.trap(cancel)?,
            unforced: fewest_unforced(&self.garden, &self.at_par, cancel)?,
            par_raised: match self.histogram.par() {
                Some(par) => par_raised(&self.garden, par, cancel)?,
                None => None,
            },
        })
    }

    /// Adds the hint to this garden's own assessment.
    pub(crate) fn complete(
        &self,
        assessment: &Assessment,
        cancel: &Cancel,
    ) -> Result<Report, Cancelled> {
        let costly_facts = self.costly_facts(cancel)?;
        Ok(Report {
            sand: assessment.sand,
            histogram: assessment.histogram.clone(),
            graceful_at_par: assessment.graceful_at_par,
            intended: assessment.intended.clone(),
            grade: assessment.grade,
            trap: assessment.trap,
            hint: self.hint(assessment.grade, &costly_facts, cancel)?,
            unforced: assessment.unforced,
            spiral_turns: assessment.spiral_turns,
            par_raised: assessment.par_raised,
            costly_facts,
        })
    }
}
