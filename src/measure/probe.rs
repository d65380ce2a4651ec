//! Measuring a garden with no more work than each question needs.

use super::table::{Formula, SpiralAndPar};
use super::{Measure, Value};
use crate::analysis::{Habit, Solved, fewest_unforced, graceful_at_par};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Garden;
use crate::grader::{Grade, Grader};
use crate::solver::{Diagram, Histogram, Tally};

/// A garden, and whatever has been worked out about it so far. Every value that it gives is the one
/// that a whole assessment would.
pub struct Probe<'a> {
    garden: &'a Garden,
    cancel: &'a Cancel,
    /// Each of these is `None` until it has been needed.
    tally: Option<Tally>,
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
            tally: None,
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
            Formula::Tally(formula) => formula(garden, self.tally()?),
            Formula::Histogram(formula) => formula(self.histogram()?),
            Formula::Graceful => {
                let graceful = graceful_at_par(garden, self.at_par()?, cancel)?;
                Some(Value::Whole(
                    graceful.map_or(0, |some| some.tally().rakings),
                ))
            }
            Formula::Unforced => {
                let unforced = fewest_unforced(garden, self.at_par()?, cancel)?;
                unforced.map(|turns| Value::Whole(turns.into()))
            }
            Formula::Grade(formula) => self.grade()?.and_then(formula),
            Formula::Trap => self.trap()?.map(Value::Real),
            Formula::Assessment(formula) => formula(&self.ask_solved(Solved::assess)?),
        };
        Ok(value)
    }

    /// The rakings and par, if some question has needed them already.
    pub fn known_tally(&self) -> Option<Tally> {
        self.tally
    }

    pub fn tally(&mut self) -> Result<Tally, Cancelled> {
        let tally = match self.tally {
            Some(tally) => tally,
            None => self.diagram()?.tally(),
        };
        Ok(*self.tally.insert(tally))
    }

    pub fn histogram(&mut self) -> Result<&Histogram, Cancelled> {
        let cancel = self.cancel;
        let histogram = match self.histogram.take() {
            Some(histogram) => histogram,
            None => self.diagram()?.histogram(cancel)?,
        };
        self.tally = Some(histogram.tally());
        Ok(self.histogram.insert(histogram))
    }

    /// Answers a question of the whole solution. A diagram can be large, so it is lent to the
    /// solution and then taken back.
    fn ask_solved<T>(
        &mut self,
        question: impl FnOnce(&Solved, &Cancel) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let solved = Solved::with_diagram(self.garden, self.take_diagram()?, self.cancel)?;
        let answer = question(&solved, self.cancel)?;
        self.tally = Some(solved.histogram.tally());
        self.diagram = Some(solved.diagram);
        Ok(answer)
    }

    fn take_diagram(&mut self) -> Result<Diagram, Cancelled> {
        if let Some(diagram) = self.diagram.take() {
            return Ok(diagram);
        }
        // The colour count, dead ends and sand that is cut off show in a moment, where the sweep
        // may run through most of the garden before it fails.
        if Grader::new(self.garden).is_refuted() {
            return Ok(Diagram::empty(self.garden));
        }
        Diagram::new(self.garden, self.cancel)
    }

    fn diagram(&mut self) -> Result<&Diagram, Cancelled> {
        let diagram = self.take_diagram()?;
        if diagram.is_empty() {
            self.tally = Some(Tally::default());
        }
        Ok(self.diagram.insert(diagram))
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
        let trap = match self.trap {
            Some(trap) => trap,
            None => self.ask_solved(Solved::trap)?,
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
