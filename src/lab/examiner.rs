//! Working out what a study asks of one layout under one rule, and nothing more.

use super::column::{Column, Summary, Test};
use super::quantity::{Aspect, Quantity, Topic};
use super::rule::Rule;
use super::run::Halt;
use super::specimen::{Specimen, Standing};
use crate::analysis::{ClueKind, Effect, Solved, graceful};
use crate::cancel::Cancel;
use crate::garden::Garden;
use crate::grader::Grade;
use crate::measure::{Known, Measure, Probe, Value};
use crate::solver::Histogram;

/// What one layout gives to one column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// The column does not look at it.
    LeftOut,
    Failed,
    /// It failed for having no such value, as a free garden has no tier.
    Lacking,
    Passed,
    Value(Value),
}

/// What it took to make a layout strict.
#[derive(Clone, Copy)]
struct Clued {
    clues: usize,
    grade: Grade,
}

pub struct Examiner<'a> {
    standing: Option<&'a Standing>,
    /// The layout with the rule's rake.
    garden: &'a Garden,
    rule: Rule,
    cancel: &'a Cancel,
    probe: Probe<'a>,
    /// Each of these is empty until it has been needed. This one is only for an experimental rule.
    histogram: Option<Histogram>,
    solved: Option<Solved>,
    clued: Vec<(ClueKind, Option<Clued>)>,
    hint: Option<Option<Effect>>,
}

/// The marks of a layout under a rule, one for each column.
pub fn examine(
    specimen: &Specimen,
    rule: Rule,
    columns: &[Column],
    cancel: &Cancel,
) -> Result<Vec<Mark>, Halt> {
    cancel.check()?;
    let garden = rule.applied_to(&specimen.garden);
    let mut examiner = Examiner {
        standing: specimen.standing.as_deref(),
        garden: &garden,
        rule,
        cancel,
        probe: Probe::new(&garden, cancel),
        histogram: None,
        solved: None,
        clued: Vec::new(),
        hint: None,
    };
    columns.iter().map(|it| examiner.mark(it)).collect()
}

fn whole(number: impl Into<u128>) -> Value {
    Value::Whole(number.into())
}

fn count(number: usize) -> Value {
    Value::Whole(number as u128)
}

impl Examiner<'_> {
    fn mark(&mut self, column: &Column) -> Result<Mark, Halt> {
        let is_out_of_place = self.standing.is_none() && column.needs_a_project();
        if is_out_of_place
            || !column.is_known_under(self.rule)
            || self.try_all(&column.among)? != Mark::Passed
        {
            return Ok(Mark::LeftOut);
        }
        match &column.summary {
            Summary::Share(tests) | Summary::Count(tests) => self.try_all(tests),
            &Summary::Values(_, quantity) => {
                if column.is_only_of_the_solvable() && self.whole_of(Measure::Rakings)? == Some(0) {
                    return Ok(Mark::LeftOut);
                }
                Ok(self.value(quantity)?.map_or(Mark::LeftOut, Mark::Value))
            }
        }
    }

    /// It stops at the first that fails, so a cheap test spares the dear ones after it.
    fn try_all(&mut self, tests: &[Test]) -> Result<Mark, Halt> {
        for test in tests {
            match self.value(test.quantity)? {
                None => return Ok(Mark::Lacking),
                value if !test.is_passed_by(value) => return Ok(Mark::Failed),
                _ => {}
            }
        }
        Ok(Mark::Passed)
    }

    /// `None` if the layout has no such thing.
    fn value(&mut self, quantity: Quantity) -> Result<Option<Value>, Halt> {
        match quantity {
            Quantity::Measure(measure) => self.measure(measure),
            Quantity::Aspect(aspect) => self.aspect(aspect),
            Quantity::Has(mechanic) => Ok(Some(whole(self.garden.uses(mechanic)))),
            Quantity::Is(role) => Ok(self.standing.map(|it| whole(it.role == role))),
        }
    }

    fn measure(&mut self, measure: Measure) -> Result<Option<Value>, Halt> {
        if self.rule.is_experimental() && Quantity::Measure(measure).topic() == Topic::Counts {
            let garden = self.garden;
            let known = Known::Histogram(garden, self.histogram()?);
            return Ok(measure.read(known).value());
        }
        Ok(self.probe.value(measure)?)
    }

    fn whole_of(&mut self, measure: Measure) -> Result<Option<u128>, Halt> {
        Ok(match self.measure(measure)? {
            Some(Value::Whole(number)) => Some(number),
            _ => None,
        })
    }

    fn histogram(&mut self) -> Result<&Histogram, Halt> {
        if !self.rule.is_experimental() {
            return Ok(self.probe.histogram()?);
        }
        let histogram = match self.histogram.take() {
            Some(histogram) => histogram,
            None => self.rule.histogram(self.garden, self.cancel)?,
        };
        Ok(self.histogram.insert(histogram))
    }

    fn aspect(&mut self, aspect: Aspect) -> Result<Option<Value>, Halt> {
        use ClueKind::{Grooves, Pebbles};
        let standing = self.standing;
        Ok(match aspect {
            Aspect::Parity => Some(whole(self.garden.parity_holds())),
            Aspect::Solvable => Some(whole(self.whole_of(Measure::Rakings)? != Some(0))),
            Aspect::Unique => Some(whole(self.whole_of(Measure::Rakings)? == Some(1))),
            Aspect::MostTurns => self.histogram()?.most().map(whole),
            Aspect::OverOrdinaryPar => self.over_ordinary_par()?,
            Aspect::GracefulRakings => {
                Some(whole(graceful(self.garden, self.cancel)?.tally().rakings))
            }
            Aspect::UngracefulAtPar => {
                let all = self.whole_of(Measure::AtPar)?.unwrap_or(0);
                let graceful = self.whole_of(Measure::GracefulAtPar)?.unwrap_or(0);
                Some(whole(all - graceful))
            }
            Aspect::GroovesNeeded => self.clued(Grooves)?.map(|it| count(it.clues)),
            Aspect::TierWithGrooves => self.clued(Grooves)?.map(|it| whole(it.grade.tier)),
            Aspect::StepsWithGrooves => self.steps_with(Grooves)?,
            Aspect::PebblesNeeded => self.clued(Pebbles)?.map(|it| count(it.clues)),
            Aspect::TierWithPebbles => self.clued(Pebbles)?.map(|it| whole(it.grade.tier)),
            Aspect::StepsWithPebbles => self.steps_with(Pebbles)?,
            Aspect::PebblesOverGrooves => {
                let both = self.clued(Pebbles)?.zip(self.clued(Grooves)?);
                both.map(|(pebbles, grooves)| count(pebbles.clues.saturating_sub(grooves.clues)))
            }
            Aspect::HintCatches => self.hint()?.and_then(Effect::miss).map(Value::Real),
            Aspect::TierWithHint => self.grade_with_hint()?.map(|grade| whole(grade.tier)),
            Aspect::StepsSavedByHint => self.steps_saved_by_hint()?,
            Aspect::World => standing.and_then(|it| it.world).map(count),
            Aspect::OpensAfter => standing.and_then(|it| it.opens_after).map(count),
            Aspect::Extra => standing.map(|it| whole(it.is_extra)),
            Aspect::Demonstrated => standing.map(|it| whole(it.is_demonstrated)),
            Aspect::InAPair => standing.map(|it| whole(it.is_in_a_pair)),
            Aspect::ChosenHint => standing.map(|it| whole(it.has_chosen_hint)),
        })
    }

    /// No rule allows a raking that the ordinary rake does not, so this is never below 0.
    fn over_ordinary_par(&mut self) -> Result<Option<Value>, Halt> {
        let Some(par) = self.whole_of(Measure::Par)? else {
            return Ok(None);
        };
        let ordinary = Rule::Ordinary.applied_to(self.garden);
        let least = Probe::new(&ordinary, self.cancel).tally()?.par;
        Ok(least.map(|least| whole(par - u128::from(least))))
    }

    /// `None` if it has no raking.
    fn solved(&mut self) -> Result<Option<&Solved>, Halt> {
        if self.solved.is_none() && self.probe.has_raking()? {
            self.solved = Some(Solved::new(self.garden, self.cancel)?);
        }
        Ok(self.solved.as_ref())
    }

    /// `None` if clues of this kind can single out no par raking.
    fn clued(&mut self, kind: ClueKind) -> Result<Option<Clued>, Halt> {
        if let Some(&(_, known)) = self.clued.iter().find(|(other, _)| *other == kind) {
            return Ok(known);
        }
        let cancel = self.cancel;
        let Some(solved) = self.solved()? else {
            return Ok(None);
        };
        let clued = solved.make_unique(kind, cancel)?.map(|set| Clued {
            clues: set.added.len(),
            grade: set.grade,
        });
        self.clued.push((kind, clued));
        Ok(clued)
    }

    fn steps_with(&mut self, kind: ClueKind) -> Result<Option<Value>, Halt> {
        let needs_lookahead = |clued: &Clued| clued.grade > Grade::top_of(2);
        let clued = self.clued(kind)?.filter(needs_lookahead);
        Ok(clued.and_then(|it| it.grade.trials).map(whole))
    }

    /// What the automatic hint does. `None` if there is no raking.
    fn hint(&mut self) -> Result<Option<Effect>, Halt> {
        if let Some(known) = self.hint {
            return Ok(known);
        }
        let cancel = self.cancel;
        let Some(solved) = self.solved()? else {
            return Ok(None);
        };
        // Only its effect is measured, so its words need name no cost.
        let hint = solved.hint(solved.grade(cancel)?, &[], cancel)?;
        Ok(*self.hint.insert(hint.map(|hint| hint.effect)))
    }

    fn grade_with_hint(&mut self) -> Result<Option<Grade>, Halt> {
        if self.probe.tally()?.rakings != 1 {
            return Ok(None);
        }
        Ok(match self.hint()? {
            Some(Effect::Eases(grade)) => Some(grade),
            _ => None,
        })
    }

    /// The steps of different tiers are not alike, and so are not compared.
    fn steps_saved_by_hint(&mut self) -> Result<Option<Value>, Halt> {
        let Some(after) = self.grade_with_hint()? else {
            return Ok(None);
        };
        if self.whole_of(Measure::Tier)? != Some(after.tier.into()) {
            return Ok(None);
        }
        let both = self.whole_of(Measure::Trials)?.zip(after.trials);
        Ok(both.map(|(before, after)| whole(before.saturating_sub(after.into()))))
    }
}
