//! The whole report on a garden, and the stages by which it is worked out.

use super::counts::{self, Assessment, Counts};
use super::hint::Hint;
use super::solved::Solved;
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
}

impl Report {
    /// Solves a garden, grades it and finds its hint.
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        Solved::new(garden, cancel)?.report(cancel)
    }

    /// Par for each cell of sand. `None` if there is no raking.
    pub fn density(&self) -> Option<f64> {
        counts::density(&self.histogram, self.sand)
    }

    /// How few of the rakings are at par: ln(rakings ÷ rakings at par). `None` if there is no
    /// raking.
    pub fn rarity(&self) -> Option<f64> {
        counts::rarity(&self.histogram)
    }

    /// A copy of everything but the hint.
    pub(crate) fn assessment(&self) -> Assessment {
        Assessment {
            counts: Counts {
                sand: self.sand,
                histogram: self.histogram.clone(),
                graceful_at_par: self.graceful_at_par,
                intended: self.intended.clone(),
            },
            grade: self.grade,
            trap: self.trap,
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
        })
    }

    /// Adds the hint to this garden's own assessment.
    pub(crate) fn complete(
        &self,
        assessment: &Assessment,
        cancel: &Cancel,
    ) -> Result<Report, Cancelled> {
        Ok(Report {
            sand: assessment.sand,
            histogram: assessment.histogram.clone(),
            graceful_at_par: assessment.graceful_at_par,
            intended: assessment.intended.clone(),
            grade: assessment.grade,
            trap: assessment.trap,
            hint: self.hint(assessment.grade, cancel)?,
        })
    }
}
