//! The trap score: how clearly a garden's obvious play is wrong.
//!
//! A strict garden scores 1 if walking straight in from the gate looks possible and is wrong, and
//! otherwise 0. A free garden scores the share of near-misses that its best hint catches, if that
//! is at least a half, and otherwise 0.

use super::hint::Effect;
use super::share::Share;
use super::solved::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Walk;
use crate::grader::Grader;

impl Solved {
    /// The trap score, from 0 to 1. `None` without a raking.
    pub(crate) fn trap(&self, cancel: &Cancel) -> Result<Option<f64>, Cancelled> {
        Ok(self.trap_share(cancel)?.map(Share::to_three_places))
    }

    /// The trap score as an exact fraction.
    pub(crate) fn trap_share(&self, cancel: &Cancel) -> Result<Option<Share>, Cancelled> {
        if let Some(raking) = self.only_raking() {
            return Ok(Some(self.strict_trap(raking)));
        }
        let hints = self.free_hints(cancel)?;
        Ok(hints.first().map(|best| free_trap(best.effect)))
    }

    fn strict_trap(&self, raking: &Walk) -> Share {
        let inward = self.garden.gate().side.opposite();
        let is_wrong = raking.steps().next() != Some(inward);
        if is_wrong && Grader::new(&self.garden).allows_first_move(inward) {
            Share::ALL
        } else {
            Share::NONE
        }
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
