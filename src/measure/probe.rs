//! Measuring a garden with no more work than each question needs.

use super::table::{Formula, SpiralAndPar};
use super::{Measure, Value};
use crate::analysis::{
    Assessment, Habit, Solved, fewest_unforced, graceful_at_par, par_raised, trap_score,
};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Garden;
use crate::grader::{Grade, Grader};
use crate::solver::{Census, Diagram, Histogram, Tally};

/// A garden, and whatever has been worked out about it so far. Every value that it gives is the one
/// that a whole assessment would.
pub struct Probe<'a> {
    garden: &'a Garden,
    cancel: &'a Cancel,
    /// Each of these is `None` until it has been needed.
    census: Option<Census>,
    diagram: Option<Diagram>,
    histogram: Option<Histogram>,
    at_par: Option<Diagram>,
    grade: Option<Grade>,
    /// The inner `None` is that of a garden with no raking.
    trap: Option<Option<f64>>,
}

impl<'a> Probe<'a> {
    pub fn new(garden: &'a Garden, cancel: &'a Cancel) -> Self {
        Self {
            garden,
            cancel,
            census: None,
            diagram: None,
            histogram: None,
            at_par: None,
            grade: None,
            trap: None,
        }
    }

    /// The value of a measure. `None` if the garden has no such thing.
    pub fn value(&mut self, measure: Measure) -> Result<Option<Value>, Cancelled> {
        let garden = self.garden;
        let cancel = self.cancel;
        let value = match measure.row().formula {
            Formula::Layout(formula) => Some(formula(garden)),
            Formula::Spiral(formula) => self.spiral_and_par()?.map(formula),
            Formula::Census(formula) => formula(garden, self.census()?),
            Formula::Histogram(formula) => formula(self.histogram()?),
            Formula::Graceful => {
                let graceful = graceful_at_par(garden, self.at_par()?, cancel)?;
                Some(Value::Whole(
                    graceful.map_or(0, |some| some.tally().rakings),
                ))
            }
            Formula::ParRaised => match self.tally()?.par {
                Some(par) => {
                    par_raised(garden, par, cancel)?.map(|turns| Value::Whole(turns.into()))
                }
                None => None,
            },
            Formula::Unforced => {
                let unforced = fewest_unforced(garden, self.at_par()?, cancel)?;
                unforced.map(|turns| Value::Whole(turns.into()))
            }
            Formula::Grade(formula) => self.grade()?.and_then(formula),
            Formula::Trap => self.trap()?.map(Value::Real),
            Formula::Assessment(formula) => formula(&self.assessment()?),
        };
        Ok(value)
    }

    /// The rakings and par, if they have been counted already.
    pub fn known_tally(&self) -> Option<Tally> {
        Some(self.census?.tally)
    }

    pub fn tally(&mut self) -> Result<Tally, Cancelled> {
        Ok(self.census()?.tally)
    }

    /// Whether there is a raking, by whatever has been worked out, or else by counting.
    pub fn has_raking(&mut self) -> Result<bool, Cancelled> {
        match &self.diagram {
            Some(diagram) => Ok(!diagram.is_empty()),
            None => Ok(self.tally()?.rakings > 0),
        }
    }

    /// Whether [`Probe::has_raking`] would take no work.
    pub fn is_solved(&self) -> bool {
        self.diagram.is_some() || self.census.is_some()
    }

    /// The colour count, dead ends and sand that is cut off show in a moment, where a sweep may run
    /// through most of the garden before it fails.
    fn is_plainly_unrakeable(&self) -> bool {
        match self.known_tally() {
            Some(tally) => tally.rakings == 0,
            None => Grader::new(self.garden).is_refuted(),
        }
    }

    fn census(&mut self) -> Result<Census, Cancelled> {
        let census = match self.census {
            Some(census) => census,
            None if self.is_plainly_unrakeable() => Census::default(),
            None => Census::of(self.garden, self.cancel)?,
        };
        Ok(*self.census.insert(census))
    }

    fn diagram(&mut self) -> Result<&Diagram, Cancelled> {
        let diagram = match self.diagram.take() {
            Some(diagram) => diagram,
            None if self.is_plainly_unrakeable() => Diagram::empty(self.garden),
            None => Diagram::new(self.garden, self.cancel)?,
        };
        Ok(self.diagram.insert(diagram))
    }

    pub fn histogram(&mut self) -> Result<&Histogram, Cancelled> {
        let cancel = self.cancel;
        let histogram = match self.histogram.take() {
            Some(histogram) => histogram,
            None => self.diagram()?.histogram(cancel)?,
        };
        self.census = Some(histogram.census());
        Ok(self.histogram.insert(histogram))
    }

    /// Everything is worked out afresh. A diagram can be large, so any that is held goes first.
    fn assessment(&mut self) -> Result<Assessment, Cancelled> {
        self.diagram = None;
        let assessment = Solved::new(self.garden, self.cancel)?.assess(self.cancel)?;
        self.census = Some(assessment.histogram.census());
        Ok(assessment)
    }

    fn at_par(&mut self) -> Result<&Diagram, Cancelled> {
        let cancel = self.cancel;
        let at_par = match self.at_par.take() {
            Some(at_par) => at_par,
            None => self.diagram()?.near_par(0, cancel)?,
        };
        Ok(self.at_par.insert(at_par))
    }

    fn spiral_and_par(&mut self) -> Result<Option<SpiralAndPar>, Cancelled> {
        let Some(spiral) = Habit::Spiral.turns(self.garden) else {
            return Ok(None);
        };
        Ok(self.tally()?.par.map(|par| SpiralAndPar { spiral, par }))
    }

    fn trap(&mut self) -> Result<Option<f64>, Cancelled> {
        let garden = self.garden;
        let cancel = self.cancel;
        let trap = match self.trap {
            Some(trap) => trap,
            None => trap_score(garden, self.diagram()?, cancel)?,
        };
        Ok(*self.trap.insert(trap))
    }

    fn grade(&mut self) -> Result<Option<Grade>, Cancelled> {
        if self.grade.is_none()
            && self.tally()?.rakings == 1
            && let Some(raking) = self.diagram()?.first()
        {
            self.grade = Some(Grader::knowing(self.garden, &raking).grade(self.cancel)?);
        }
        Ok(self.grade)
    }
}
