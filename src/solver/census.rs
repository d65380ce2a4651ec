//! Counting a garden's rakings without keeping its diagram, for a search that will ask nothing else
//! of most gardens.
//!
//! The sweep carries, for each state, the ways to reach it. Nothing is stored and nothing is
//! trimmed, which makes it quicker than building the diagram and summing over it.

use super::frontier::State;
use super::numbering::Numbering;
use super::sweep::{plan, turning_shapes};
use super::tally::Tally;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Garden;

/// How many rakings there are, their par, and how many of them make it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub tally: Tally,
    pub at_par: u128,
}

/// The room made in the table of next states for each present state. A state has at most three
/// successors, so the table is never more than three quarters full.
const ROOM_PER_STATE: usize = 4;

/// The ways to reach one state.
#[derive(Clone, Copy)]
struct Ways {
    all: u128,
    fewest_turns: u32,
    /// How many of them make the fewest turns.
    calmest: u128,
}

impl Ways {
    #[inline]
    fn take_in(&mut self, other: Self) {
        self.all += other.all;
        if other.fewest_turns < self.fewest_turns {
            self.fewest_turns = other.fewest_turns;
            self.calmest = 0;
        }
        if other.fewest_turns == self.fewest_turns {
            self.calmest += other.calmest;
        }
    }
}

impl Census {
    pub fn of(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let Some(plan) = plan(garden) else {
            return Ok(Self::default());
        };
        // `ways[n]` are the ways to reach `states[n]`.
        let mut states = vec![State::START];
        let mut ways = vec![Ways {
            all: 1,
            fewest_turns: 0,
            calmest: 1,
        }];
        let mut next_states = Numbering::default();
        let mut next_ways: Vec<Ways> = Vec::new();
        for (transition, &cell) in plan.transitions.iter().zip(&plan.cells) {
            cancel.check()?;
            let turning = turning_shapes(garden, cell);
            next_states.reset(ROOM_PER_STATE * states.len());
            next_ways.clear();
            for (&state, &here) in states.iter().zip(&ways) {
                transition.successors(state, |shape, next| {
                    let onward = Ways {
                        fewest_turns: here.fewest_turns + u32::from(turning.contains(shape)),
                        ..here
                    };
                    match next_ways.get_mut(next_states.number(next)) {
                        Some(known) => known.take_in(onward),
                        None => next_ways.push(onward),
                    }
                });
            }
            next_states.take_keys(&mut states);
            std::mem::swap(&mut ways, &mut next_ways);
        }

        // After the last cell there is one state, the finished raking, or else none.
        Ok(ways.first().map_or(Self::default(), |finished| Self {
            tally: Tally {
                rakings: finished.all,
                par: Some(finished.fewest_turns),
            },
            at_par: finished.calmest,
        }))
    }
}
