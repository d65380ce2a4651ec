//! Which true facts would have caught the mistakes that testers made.
//!
//! A tester's *mistake* is the walk on which they first lost par, as far as they took it. A fact
//! *catches* it if anyone who knew the fact could see that the walk goes against it.

use std::cmp::Reverse;

use super::attempt::Misstep;
use super::traces::Move;
use super::version::Version;
use crate::analysis::{Fact, HintChoice, Reports, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::project::Entry;

/// A garden's present hint, as far as it can be judged.
#[derive(Default)]
pub struct Present {
    /// `None` for the designer's own words, and for the argument from parity.
    fact: Option<Fact>,
    pub spoken: Spoken,
}

/// A true fact, with what it would have done.
pub struct Catch {
    pub fact: Fact,
    pub caught: usize,
    /// How many of them it catches at the very move that lost par.
    at_once: usize,
}

impl Present {
    pub fn of(
        entry: &Entry,
        version: &Version,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let garden = version.garden();
        let mut fact = None;
        let mut spoken = entry.hint.chosen(garden, &version.histogram);
        if let HintChoice::Fact { fact: chosen, .. } = &entry.hint {
            fact = Some(chosen.clone());
        } else if entry.hint == HintChoice::Automatic {
            let report = reports.report(garden, cancel)?;
            spoken = entry.spoken_hint(garden, &report);
            // A trap may be given a warning in place of the best fact.
            if let (Some(best), Some(spoken)) = (&report.hint, &spoken)
                && best.text == spoken.text
            {
                fact = Some(best.fact.clone());
            }
        }
        Ok(Self {
            fact,
            spoken: spoken.unwrap_or_default(),
        })
    }

    /// Whether it would have kept most of those who made a move from making it. A hint that is no
    /// fact is given the benefit of the doubt if it points at either cell of the move.
    pub fn speaks_of(&self, step: Move, version: &Version) -> bool {
        let Some(fact) = &self.fact else {
            let cells = &self.spoken.cells;
            return cells.contains(&step.from) || cells.contains(&step.to());
        };
        rules_out_step(fact, step, version)
    }

    /// How many mistakes it catches. `None` if it is no fact, so that this cannot be told.
    pub fn caught(&self, version: &Version) -> Option<usize> {
        let all: Vec<&Misstep> = mistakes(version).collect();
        Some(Catch::new(self.fact.as_ref()?, &all, version).caught)
    }
}

impl Catch {
    fn new(fact: &Fact, mistakes: &[&Misstep], version: &Version) -> Self {
        let claim = fact.claim(version.garden());
        let is_caught = |it: &&&Misstep| claim.rules_out(&it.walk);
        let is_caught_at_once = |it: &&&Misstep| claim.rules_out(&it.walk.prefix(it.sound + 1));
        Self {
            fact: fact.clone(),
            caught: mistakes.iter().filter(is_caught).count(),
            at_once: mistakes.iter().filter(is_caught_at_once).count(),
        }
    }

    /// The fact that catches the most mistakes, and of equals the one that catches them soonest.
    /// With a `step`, it must also rule that out. `None` if there is no such fact.
    pub fn best(version: &Version, step: Option<Move>) -> Option<Self> {
        let all: Vec<&Misstep> = mistakes(version).collect();
        let facts = version.facts.iter();
        facts
            .filter(|fact| step.is_none_or(|step| rules_out_step(fact, step, version)))
            .map(|fact| Self::new(fact, &all, version))
            .filter(|catch| catch.caught > 0)
            .min_by_key(|it| (Reverse(it.caught), Reverse(it.at_once), it.fact.kind.rank()))
    }
}

/// Whether a fact catches most of those who lost par by this move, at the move itself.
fn rules_out_step(fact: &Fact, step: Move, version: &Version) -> bool {
    let made_it: Vec<&Misstep> = mistakes(version).filter(|it| it.step == step).collect();
    2 * Catch::new(fact, &made_it, version).at_once > made_it.len()
}

pub fn mistakes(version: &Version) -> impl Iterator<Item = &Misstep> {
    let attempts = version.attempts.iter();
    attempts.filter_map(|attempt| attempt.par_lost.as_ref())
}
