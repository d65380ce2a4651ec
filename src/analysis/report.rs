//! A garden solved, and the figures that come of it.

use super::Hint;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Rake, UTurns, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::{Diagram, Histogram};

/// A garden with all its rakings at hand. It can be large; a [`Report`] is what to keep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    pub garden: Garden,
    pub diagram: Diagram,
    pub histogram: Histogram,
    pub at_par: Diagram,
    pub graceful_at_par: u128,
    /// The first graceful par raking in sorted order of moves, else the first par raking.
    pub intended: Option<Walk>,
    /// The par rakings and the near-misses.
    pub(super) near_par: Diagram,
}

impl Solved {
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let diagram = Diagram::new(garden, cancel)?;
        let histogram = diagram.histogram(cancel)?;
        let near_par = diagram.near_par(2, cancel)?;
        let at_par = near_par.near_par(0, cancel)?;
        let calmest_graceful = match garden.rake().u_turns {
            UTurns::Any if !diagram.is_empty() => graceful(garden, cancel)?.near_par(0, cancel)?,
            _ => at_par.clone(),
        };
        let tally = calmest_graceful.tally();
        let graceful_at_par = if tally.par == histogram.par() {
            tally.rakings
        } else {
            0
        };
        let intended = if graceful_at_par > 0 {
            &calmest_graceful
        } else {
            &at_par
        }
        .first();
        Ok(Self {
            garden: garden.clone(),
            diagram,
            histogram,
            at_par,
            graceful_at_par,
            intended,
            near_par,
        })
    }

    /// The raking of a strict garden.
    pub fn only_raking(&self) -> Option<&Walk> {
        self.intended
            .as_ref()
            .filter(|_| self.histogram.rakings() == 1)
    }

    /// Only a strict garden has one.
    pub fn grade(&self, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
        self.only_raking()
            .map(|raking| Grader::knowing(&self.garden, raking).grade(cancel))
            .transpose()
    }

    /// A report that lacks its grade, trap score and hint.
    pub(crate) fn counts(&self) -> Report {
        Report {
            sand: self.garden.sand_count(),
            histogram: self.histogram.clone(),
            graceful_at_par: self.graceful_at_par,
            intended: self.intended.clone(),
            grade: None,
            trap: None,
            hint: None,
        }
    }

    /// A report that lacks only its hint, which is the dearest part.
    pub(crate) fn measures(&self, cancel: &Cancel) -> Result<Report, Cancelled> {
        Ok(Report {
            grade: self.grade(cancel)?,
            trap: self.trap(cancel)?,
            ..self.counts()
        })
    }

    /// Adds the hint to this garden's [`Solved::measures`].
    pub(crate) fn complete(&self, measures: Report, cancel: &Cancel) -> Result<Report, Cancelled> {
        Ok(Report {
            hint: self.hint(measures.grade, cancel)?,
            ..measures
        })
    }

    pub fn report(&self, cancel: &Cancel) -> Result<Report, Cancelled> {
        self.complete(self.measures(cancel)?, cancel)
    }
}

/// The rakings with no U-turn in open sand. They are few, so this is far quicker than finding all.
pub(crate) fn graceful(garden: &Garden, cancel: &Cancel) -> Result<Diagram, Cancelled> {
    let u_turns = if garden.rake().u_turns == UTurns::Never {
        UTurns::Never
    } else {
        UTurns::Braced
    };
    Diagram::new(
        &garden.with_rake(Rake {
            u_turns,
            ..garden.rake()
        }),
        cancel,
    )
}

/// What a designer wants to know of a garden.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    pub sand: usize,
    pub histogram: Histogram,
    pub graceful_at_par: u128,
    pub intended: Option<Walk>,
    pub grade: Option<Grade>,
    pub trap: Option<f64>,
    pub hint: Option<Hint>,
}

impl Report {
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        Solved::new(garden, cancel)?.report(cancel)
    }

    /// Par for each cell of sand.
    pub fn density(&self) -> Option<f64> {
        self.histogram
            .par()
            .map(|par| f64::from(par) / self.sand as f64)
    }

    /// ln(rakings ÷ rakings at par).
    pub fn rarity(&self) -> Option<f64> {
        self.histogram
            .par()
            .map(|_| (self.histogram.rakings() as f64 / self.histogram.at_par() as f64).ln())
    }
}
