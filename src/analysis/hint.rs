//! The automatic first hint: each true fact measured by what it changes, and the best of them.

use std::cmp::Reverse;
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;

use super::fact::{Fact, FactKind};
use super::share::Share;
use super::solved::{NEAR_MISS_TURNS, Solved};
use super::true_facts;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Clue, Garden, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::Diagram;

/// How much a fact helps a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// In a free garden: the rakings one or two turns over par, and how many of them break the
    /// fact.
    Catches {
        /// The number of rakings that are one or two turns over par.
        near_misses: u128,
        /// How many of them break the fact.
        caught: u128,
    },
    /// In a strict garden: the grade once the fact is known.
    Eases(Grade),
}

impl Effect {
    /// The share of near-misses that break the fact, to 3 places.
    pub fn miss(self) -> Option<f64> {
        match self {
            Self::Catches {
                near_misses,
                caught,
            } => Some(Share::new(caught, near_misses).to_three_places()),
            Self::Eases(_) => None,
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Catches { near_misses: 0, .. } => write!(f, "There are no near-misses to catch"),
            Self::Catches { .. } => {
                let percent = 100.0 * self.miss().unwrap_or(0.0);
                write!(f, "{percent:.0}% of near-misses get this wrong")
            }
            Self::Eases(grade) => write!(f, "Knowing it leaves {grade}"),
        }
    }
}

/// A true fact, in words, with how much it helps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What is true.
    pub fact: Fact,
    /// What the player reads.
    pub text: String,
    /// How much it helps.
    pub effect: Effect,
}

/// A fact about a strict garden, and that garden with the fact laid in it as a clue.
struct Told {
    fact: Fact,
    garden: Garden,
}

/// A fact with the grade that it leaves.
struct Regraded<'a> {
    fact: &'a Fact,
    grade: Grade,
}

/// A fact with the number of near-misses that break it.
struct Catch {
    fact: Fact,
    caught: u128,
}

impl Solved {
    /// Every true fact, best first. Empty without a raking.
    pub fn ranked_hints(&self, cancel: &Cancel) -> Result<Vec<Hint>, Cancelled> {
        let Some(raking) = self.only_raking() else {
            let costly = self.costly_facts(cancel)?;
            return Ok(self.free_hints(&costly, cancel)?.collect());
        };
        let told = told_gardens(&self.garden, raking);
        let mut regraded: Vec<Regraded<'_>> = told
            .par_iter()
            .map(|Told { fact, garden }| {
                let grade = Grader::knowing(garden, raking).grade(cancel)?;
                Ok(Regraded { fact, grade })
            })
            .collect::<Result<_, _>>()?;
        regraded.sort_by_key(|regraded| regraded.grade);
        let hints = regraded
            .iter()
            .map(|regraded| self.strict_hint(regraded.fact, regraded.grade));
        Ok(hints.collect())
    }

    /// The first of [`Solved::ranked_hints`], found with less work. `grade` is the garden's own.
    /// `costly` is its [`Solved::costly_facts`], which change only the words.
    pub(crate) fn hint(
        &self,
        grade: Option<Grade>,
        costly: &[Fact],
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        let (Some(raking), Some(grade)) = (self.only_raking(), grade) else {
            return Ok(self.free_hints(costly, cancel)?.next());
        };
        let told = told_gardens(&self.garden, raking);
        // A dear tier is tried only if no fact reaches a cheaper one.
        for tier in Grade::HARDEST_EASY_TIER..=Grade::HARDEST_TIER {
            if let Some(best) = easiest_within(tier, &told, raking, cancel)? {
                return Ok(Some(self.strict_hint(best.fact, best.grade)));
            }
        }
        // No fact makes the garden any easier, so the first is as good as any.
        let hint = match told.first() {
            Some(first) => self.strict_hint(&first.fact, grade),
            None => self.strict_hint(&Fact::NONE, grade),
        };
        Ok(Some(hint))
    }

    /// The facts that are true of every par raking, in no order of merit. Empty without a raking.
    pub(crate) fn true_facts(&self, cancel: &Cancel) -> Result<Vec<Fact>, Cancelled> {
        if self.at_par.is_empty() {
            return Ok(Vec::new());
        }
        let usage = self.at_par.usage(cancel)?;
        Ok(true_facts::shared_by(&self.garden, &usage))
    }

    /// Whether there are par rakings, and the fact is true of them all.
    pub fn proves(&self, fact: &Fact) -> bool {
        if self.at_par.is_empty() {
            return false;
        }
        if fact.kind == FactKind::None {
            return Cancel::never(|cancel| self.has_nothing_to_tell(cancel));
        }
        let keeping = self.at_par.tally_keeping(&fact.condition(&self.garden));
        keeping.rakings == self.histogram.at_par()
    }

    /// Every raking keeps the fact that there is nothing to say. What it claims is that no other
    /// fact could be told.
    fn has_nothing_to_tell(&self, cancel: &Cancel) -> Result<bool, Cancelled> {
        if self.histogram.rakings() > 1 {
            return Ok(self.true_facts(cancel)?.is_empty());
        }
        let hint = self.report(cancel)?.hint;
        Ok(hint.is_some_and(|hint| hint.fact.kind == FactKind::None))
    }

    fn strict_hint(&self, fact: &Fact, grade: Grade) -> Hint {
        Hint {
            fact: fact.clone(),
            text: fact.sentence(&self.garden, true),
            effect: Effect::Eases(grade),
        }
    }

    /// The facts true of every par raking, those that rule out the most near-misses first.
    fn free_hints(
        &self,
        costly: &[Fact],
        cancel: &Cancel,
    ) -> Result<impl Iterator<Item = Hint>, Cancelled> {
        let ranked = ranked_facts(&self.garden, &self.at_par, &self.near_par, cancel)?;
        Ok(ranked.into_iter().map(move |(fact, effect)| Hint {
            text: if costly.contains(&fact) {
                fact.sentence_with_cost(&self.garden)
            } else {
                fact.sentence(&self.garden, false)
            },
            fact,
            effect,
        }))
    }

    /// The true facts for which the calmest raking that breaks them is two turns over par.
    pub(super) fn costly_facts(&self, cancel: &Cancel) -> Result<Vec<Fact>, Cancelled> {
        if self.only_raking().is_some() {
            return Ok(Vec::new());
        }
        let Some(par) = self.histogram.par() else {
            return Ok(Vec::new());
        };
        let usage = self.near_par.usage(cancel)?;
        let mut facts = self.true_facts(cancel)?;
        facts.retain(|fact| {
            // A raking breaks a fact by giving some cell a shape that the fact does not allow there.
            let condition = fact.condition(&self.garden);
            let breaking = |cell| usage.of(cell, !condition.of(cell)).par;
            self.garden.sand().filter_map(breaking).min() == Some(par + NEAR_MISS_TURNS)
        });
        Ok(facts)
    }
}

/// [`Solved::free_hints`] without their words. `near_par` holds the par rakings and the near-misses.
pub(super) fn ranked_facts(
    garden: &Garden,
    at_par: &Diagram,
    near_par: &Diagram,
    cancel: &Cancel,
) -> Result<Vec<(Fact, Effect)>, Cancelled> {
    if at_par.is_empty() {
        return Ok(Vec::new());
    }
    let par_usage = at_par.usage(cancel)?;
    let mut facts = true_facts::shared_by(garden, &par_usage);
    if facts.is_empty() {
        facts.push(Fact::NONE);
    }

    // Every par raking keeps every fact, so the rakings that break one are all near-misses.
    let usage = near_par.usage(cancel)?;
    let near_misses = usage.total().rakings - par_usage.total().rakings;
    let mut catches = Vec::new();
    for fact in facts {
        // Most facts are about one cell, and the one pass above has counted for them all.
        let condition = fact.condition(garden);
        let keeping = match condition.only_cell() {
            Some(cell) => usage.of(cell, condition.of(cell)),
            None => near_par.tally_keeping(&condition),
        };
        let caught = usage.total().rakings - keeping.rakings;
        catches.push(Catch { fact, caught });
    }
    catches.sort_by_key(|catch| (Reverse(catch.score(near_misses)), catch.fact.kind.rank()));

    let with_effect = |Catch { fact, caught }| {
        let effect = Effect::Catches {
            near_misses,
            caught,
        };
        (fact, effect)
    };
    Ok(catches.into_iter().map(with_effect).collect())
}

impl Catch {
    /// The share of near-misses that are caught, less 0.04 for each step of the fact's rank. It is
    /// multiplied by 25 times the near-misses, so that scores are whole and compare exactly.
    fn score(&self, near_misses: u128) -> i128 {
        let rank = i128::from(self.fact.kind.rank());
        25 * self.caught as i128 - rank * near_misses.max(1) as i128
    }
}

/// The first of the facts that leave the easiest grade, if that is in this tier or an easier one.
fn easiest_within<'a>(
    tier: u8,
    told: &'a [Told],
    raking: &Walk,
    cancel: &Cancel,
) -> Result<Option<Regraded<'a>>, Cancelled> {
    // The workers share the best result so far, and each gives up once it cannot equal that.
    let fewest_trials = AtomicU32::new(u32::MAX);
    let regrade = |told: &'a Told| {
        let bound = Grade {
            tier,
            trials: Some(fewest_trials.load(Ordering::Relaxed)),
        };
        let Some(grade) = Grader::knowing(&told.garden, raking).grade_within(bound, cancel)? else {
            return Ok(None);
        };
        if let Some(trials) = grade.trials {
            fewest_trials.fetch_min(trials, Ordering::Relaxed);
        }
        let fact = &told.fact;
        Ok(Some(Regraded { fact, grade }))
    };
    let regraded: Vec<Option<Regraded<'a>>> =
        told.par_iter().map(regrade).collect::<Result<_, _>>()?;
    let solved = regraded.into_iter().flatten();
    Ok(solved.min_by_key(|regraded| regraded.grade))
}

/// Every fact about a raking, in the order that breaks ties between equal grades: those from which
/// the plain rules decide the most come first.
fn told_gardens(garden: &Garden, raking: &Walk) -> Vec<Told> {
    let mut told = Vec::new();
    for fact in true_facts::of_raking(garden, raking) {
        if let Some(garden) = with_fact(garden, &fact) {
            told.push(Told { fact, garden });
        }
    }
    told.sort_by_cached_key(|told| Reverse(Grader::new(&told.garden).decided_by_rules()));
    told
}

/// The garden with a fact laid in it, as a fixed end or as a pebble.
fn with_fact(garden: &Garden, fact: &Fact) -> Option<Garden> {
    let cell = fact.cells[0];
    if fact.kind == FactKind::End {
        return garden.ending_in(cell);
    }
    let pebble = fact.pebble()?;
    Some(garden.with_clues([(cell, Clue::Pebble(pebble))]))
}
