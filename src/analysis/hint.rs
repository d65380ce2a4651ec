//! The automatic first hint: each true fact measured by what it changes, and the best of them.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;

use super::Solved;
use super::fact::{self, Fact, FactKind};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Clue, Edit, End, Garden, Walk};
use crate::grader::{Grade, Grader};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// In a free garden: the rakings one or two turns over par, and how many of them break the fact.
    Catches { near_misses: u128, caught: u128 },
    /// In a strict garden: the grade once the fact is known.
    Eases(Grade),
}

impl Effect {
    /// The share of near-misses that break the fact, to 3 places.
    pub fn miss(self) -> Option<f64> {
        let Self::Catches {
            near_misses,
            caught,
        } = self
        else {
            return None;
        };
        Some(to_three_places(caught, near_misses))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub fact: Fact,
    pub text: String,
    pub effect: Effect,
}

impl Solved {
    /// Every true fact, best first. Empty without a raking.
    pub fn ranked_hints(&self, cancel: &Cancel) -> Result<Vec<Hint>, Cancelled> {
        let Some(raking) = self.only_raking() else {
            return self.free_hints(cancel);
        };
        let regrade = |(fact, told): (Fact, Garden)| {
            Ok(self.strict_hint(fact, Grader::knowing(&told, raking).grade(cancel)?))
        };
        let mut hints = told_gardens(&self.garden, raking)
            .into_par_iter()
            .map(regrade)
            .collect::<Result<Vec<_>, _>>()?;
        hints.sort_by_key(|hint| {
            if let Effect::Eases(grade) = hint.effect {
                grade
            } else {
                Grade::UNSOLVED
            }
        });
        Ok(hints)
    }

    /// The first of [`Solved::ranked_hints`], found with less work. `grade` is the garden's own.
    pub(crate) fn hint(
        &self,
        grade: Option<Grade>,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        let (Some(raking), Some(grade)) = (self.only_raking(), grade) else {
            return Ok(self.free_hints(cancel)?.into_iter().next());
        };
        let told = told_gardens(&self.garden, raking);
        // The dear tiers are tried only if no fact reaches a cheaper one, and only as far as the best so far.
        for tier in 2..=4 {
            let fewest = AtomicU32::new(u32::MAX);
            let regrade = |(_, told): &(Fact, Garden)| {
                let bound = Grade {
                    tier,
                    trials: Some(fewest.load(Ordering::Relaxed)),
                };
                let grade = Grader::knowing(told, raking).grade_within(bound, cancel)?;
                fewest.fetch_min(
                    grade.and_then(|grade| grade.trials).unwrap_or(u32::MAX),
                    Ordering::Relaxed,
                );
                Ok(grade)
            };
            let grades = told
                .par_iter()
                .map(regrade)
                .collect::<Result<Vec<_>, _>>()?;
            if let Some((grade, index)) = grades
                .into_iter()
                .zip(0..)
                .filter_map(|(grade, index)| Some((grade?, index)))
                .min()
            {
                return Ok(Some(self.strict_hint(told[index].0.clone(), grade)));
            }
        }
        Ok(Some(self.strict_hint(
            told.into_iter().next().map_or(Fact::NONE, |told| told.0),
            grade,
        )))
    }

    /// Whether there are par rakings, and the fact is true of them all.
    pub fn proves(&self, fact: &Fact) -> bool {
        !self.at_par.is_empty()
            && self
                .at_par
                .tally_keeping(&fact.condition(&self.garden))
                .rakings
                == self.histogram.at_par()
    }

    fn strict_hint(&self, fact: Fact, grade: Grade) -> Hint {
        Hint {
            text: fact.sentence(&self.garden, true),
            fact,
            effect: Effect::Eases(grade),
        }
    }

    fn free_hints(&self, cancel: &Cancel) -> Result<Vec<Hint>, Cancelled> {
        let Some(par) = self.histogram.par() else {
            return Ok(Vec::new());
        };
        let mut facts = fact::shared_by(&self.garden, &self.at_par.usage(cancel)?);
        if facts.is_empty() {
            facts.push(Fact::NONE);
        }
        let near_misses = self.histogram.within(par + 1..=par + 2);
        // Every par raking keeps every fact, so those that break one are all near-misses.
        let calm = self.near_par.tally().rakings;
        let catch = |fact: Fact| {
            (
                calm - self
                    .near_par
                    .tally_keeping(&fact.condition(&self.garden))
                    .rakings,
                fact,
            )
        };
        let mut caught: Vec<(u128, Fact)> = facts.into_iter().map(catch).collect();
        // miss − 0.04 × rank, in whole numbers.
        caught.sort_by_key(|(caught, fact)| {
            let rank = fact.kind.rank();
            (
                Reverse(25 * *caught as i128 - i128::from(rank) * near_misses.max(1) as i128),
                rank,
            )
        });
        let hint = |(caught, fact): (u128, Fact)| Hint {
            text: fact.sentence(&self.garden, false),
            fact,
            effect: Effect::Catches {
                near_misses,
                caught,
            },
        };
        Ok(caught.into_iter().map(hint).collect())
    }

    /// How clearly the obvious play is wrong, from 0 to 1. `None` without a raking.
    pub(crate) fn trap(&self, cancel: &Cancel) -> Result<Option<f64>, Cancelled> {
        Ok(self
            .trap_share(cancel)?
            .map(|(share, of)| to_three_places(share, of)))
    }

    /// The trap score as an exact fraction.
    pub(crate) fn trap_share(&self, cancel: &Cancel) -> Result<Option<(u128, u128)>, Cancelled> {
        if let Some(raking) = self.only_raking() {
            let inward = self.garden.gate().side.opposite();
            let tempts = raking.steps().next() != Some(inward)
                && Grader::new(&self.garden).allows_first_move(inward);
            return Ok(Some((tempts.into(), 1)));
        }
        Ok(self
            .free_hints(cancel)?
            .first()
            .map(|hint| match hint.effect {
                Effect::Catches {
                    near_misses,
                    caught,
                } if 2 * caught >= near_misses => (caught, near_misses.max(1)),
                _ => (0, 1),
            }))
    }
}

/// Through text, because that rounds an exact half to even as the game's tools do.
fn to_three_places(share: u128, of: u128) -> f64 {
    format!("{:.3}", share as f64 / of.max(1) as f64)
        .parse()
        .unwrap_or_default()
}

/// Each fact with the garden that has it as a clue, in the order that breaks ties between equal grades.
fn told_gardens(garden: &Garden, raking: &Walk) -> Vec<(Fact, Garden)> {
    let tell = |fact: Fact| {
        let told = match (fact.kind, fact.pebble()) {
            (FactKind::End, _) => garden
                .with(Edit::End(Some(End {
                    cell: fact.cells[0],
                    side: None,
                })))
                .validate()
                .ok()?,
            (_, pebble) => garden.with_clues([(fact.cells[0], Clue::Pebble(pebble?))]),
        };
        Some((fact, told))
    };
    let mut told: Vec<_> = fact::of_raking(garden, raking)
        .into_iter()
        .filter_map(tell)
        .collect();
    told.sort_by_cached_key(|(_, told)| Reverse(Grader::new(told).decided_by_rules()));
    told
}

impl std::fmt::Display for Effect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Catches { near_misses: 0, .. } => write!(f, "There are no near-misses to catch"),
            Self::Catches { .. } => {
                write!(
                    f,
                    "{:.0}% of near-misses get this wrong",
                    100.0 * self.miss().unwrap_or(0.0)
                )
            }
            Self::Eases(grade) => write!(f, "Knowing it leaves {grade}"),
        }
    }
}
