//! All the attempts at one layout of a garden, and their figures.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::attempt::Attempt;
use super::traces::Traces;
use crate::analysis::{Fact, Solved};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::play::report::{Record, TesterId};
use crate::project::Received;
use crate::solver::Histogram;
use crate::statistics::median;

/// One record of one report.
#[derive(Clone, PartialEq, Eq)]
pub struct Testimony {
    pub(super) received: Arc<Received>,
    pub(super) index: usize,
    /// Whether this garden is the last that the tester played.
    pub is_last: bool,
    /// Whether they are still at it, on a phone that the window is serving.
    pub is_playing: bool,
}

impl Testimony {
    pub fn record(&self) -> &Record {
        &self.received.report.records[self.index]
    }

    pub fn tester(&self) -> TesterId {
        self.received.report.tester
    }

    pub fn comment(&self) -> Option<&str> {
        Some(self.record().comment.trim()).filter(|comment| !comment.is_empty())
    }

    pub fn name(&self) -> String {
        self.received.report.name()
    }
}

/// A layout with its records, one for each tester. Nothing has been replayed yet.
#[derive(PartialEq, Eq)]
pub struct Played {
    pub garden: Garden,
    pub testimonies: Vec<Testimony>,
}

/// A layout, with what came of playing it.
pub struct Version {
    pub played: Arc<Played>,
    pub histogram: Histogram,
    /// The par raking to set beside their mistakes. It begins as they did, up to the move on which
    /// most of them lost par. `None` if there is no raking.
    pub nearest_at_par: Option<Walk>,
    /// In the order of the testers' names.
    pub attempts: Vec<Attempt>,
    pub traces: Traces,
    /// The time to the first raking, among those who made one.
    pub median_seconds: Option<f64>,
    /// How many testers' first rakings made each number of turns.
    pub turns: BTreeMap<u32, usize>,
    /// What is true of every par raking.
    pub(super) facts: Vec<Fact>,
}

impl Version {
    pub fn new(played: Arc<Played>, cancel: &Cancel) -> Result<Self, Cancelled> {
        let solved = Solved::new(&played.garden, cancel)?;
        // Someone who only left a comment has not tried the garden.
        let tried = played
            .testimonies
            .par_iter()
            .filter(|it| !it.record().log.is_empty());
        let mut attempts: Vec<Attempt> = tried
            .map(|testimony| Attempt::new(testimony.clone(), &solved, cancel))
            .collect::<Result<_, _>>()?;
        attempts.sort_by_cached_key(|attempt| attempt.testimony.name().to_lowercase());

        let mut turns = BTreeMap::new();
        let mut times = Vec::new();
        for attempt in &attempts {
            if let Some(raking) = &attempt.first_raking {
                *turns.entry(raking.turns).or_default() += 1;
                times.push(attempt.seconds);
            }
        }
        let traces = Traces::new(&attempts);
        let opening = opening_before_the_commonest_loss(&attempts, &traces);
        let nearest_at_par = opening.and_then(|opening| solved.at_par_from(&opening));
        Ok(Self {
            facts: solved.true_facts(cancel)?,
            histogram: solved.histogram,
            nearest_at_par: nearest_at_par.or(solved.intended),
            traces,
            median_seconds: median(times),
            turns,
            attempts,
            played,
        })
    }

    pub fn garden(&self) -> &Garden {
        &self.played.garden
    }

    pub fn testers(&self) -> usize {
        self.attempts.len()
    }

    pub fn raked(&self) -> usize {
        self.turns.values().sum()
    }

    pub fn gave_up(&self) -> usize {
        self.count(Attempt::has_given_up)
    }

    /// How many testers' first rakings were at par.
    pub fn at_par(&self) -> usize {
        self.count(Attempt::is_at_par)
    }

    pub fn helped(&self) -> usize {
        self.count(|attempt| attempt.is_helped)
    }

    pub fn hinted(&self) -> usize {
        self.count(|attempt| attempt.is_hinted)
    }

    /// The attempts of those who left this garden unraked, and played no other after it.
    pub fn stopped_here(&self) -> impl Iterator<Item = &Attempt> {
        let attempts = self.attempts.iter();
        attempts.filter(|it| it.testimony.is_last && it.has_given_up())
    }

    fn count(&self, counts: impl Fn(&Attempt) -> bool) -> usize {
        self.attempts.iter().filter(|it| counts(it)).count()
    }
}

fn opening_before_the_commonest_loss(attempts: &[Attempt], traces: &Traces) -> Option<Walk> {
    let (step, _) = traces.commonest_loss()?;
    let mut losses = attempts.iter().filter_map(|it| it.par_lost.as_ref());
    let loss = losses.find(|loss| loss.step == step)?;
    Some(loss.walk.prefix(loss.sound))
}
