//! The trap score: how clearly a garden's obvious play is wrong.
//!
//! A strict garden scores 1 if walking straight in from the gate looks possible and is wrong, and
//! otherwise 0. A free garden scores the share of near-misses that its best hint catches, if that
//! is at least a half, and otherwise 0.

use super::hint::{Effect, ranked_facts};
use super::share::Share;
use super::solved::{NEAR_MISS_TURNS, Solved};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::grader::Grader;
use crate::solver::Diagram;

impl Solved {
    /// The trap score, from 0 to 1. `None` without a raking.
    pub(crate) fn trap(&self, cancel: &Cancel) -> Result<Option<f64>, Cancelled> {
        Ok(self.trap_share(cancel)?.map(Share::to_three_places))
    }

    /// The trap score as an exact fraction.
    pub(crate) fn trap_share(&self, cancel: &Cancel) -> Result<Option<Share>, Cancelled> {
        share(
            &self.garden,
            self.only_raking(),
            &self.at_par,
            &self.near_par,
            cancel,
        )
    }
}

/// The same score from a garden's diagram, with no more of the garden worked out than it needs.
pub(crate) fn trap_score(
    garden: &Garden,
    rakings: &Diagram,
    cancel: &Cancel,
) -> Result<Option<f64>, Cancelled> {
    let near_par = rakings.near_par(NEAR_MISS_TURNS, cancel)?;
    let at_par = near_par.near_par(0, cancel)?;
    // The small diagram is counted first, and nearly always shows that the garden is free.
    let mut only_raking = None;
    if near_par.tally().rakings == 1 && rakings.tally().rakings == 1 {
        only_raking = at_par.first();
    }
    let share = share(garden, only_raking.as_ref(), &at_par, &near_par, cancel)?;
    Ok(share.map(Share::to_three_places))
}

fn share(
    garden: &Garden,
    only_raking: Option<&Walk>,
    at_par: &Diagram,
    near_par: &Diagram,
    cancel: &Cancel,
) -> Result<Option<Share>, Cancelled> {
    if let Some(raking) = only_raking {
        return Ok(Some(strict_trap(garden, raking)));
    }
    let ranked = ranked_facts(garden, at_par, near_par, cancel)?;
    Ok(ranked.first().map(|&(_, effect)| free_trap(effect)))
}

fn strict_trap(garden: &Garden, raking: &Walk) -> Share {
    let inward = garden.gate().inward();
    let is_wrong = raking.steps().next() != Some(inward);
    if is_wrong && Grader::new(garden).allows_first_move(inward) {
        Share::ALL
    } else {
        Share::NONE
    }
}

fn free_trap(best_hint: Effect) -> Share {
    if let Effect::Catches {
        near_misses,
        caught,
    } = best_hint
        && 2 * caught >= near_misses
    {
        return Share::new(caught, near_misses);
    }
    Share::NONE
}
