//! How many rakings make each number of turns.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Diagram;
use super::bars::rakings_by_turns;
use super::census::Census;
use super::tally::Tally;
use crate::cancel::{Cancel, Cancelled};

/// The number of rakings that make each number of turns.
///
/// Each number of turns, with its rakings, is a *bar*. Bars with no rakings are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram(BTreeMap<u32, u128>);

impl Histogram {
    /// Each bar as `(turns, rakings)`, from the fewest turns to the most.
    pub fn bars(&self) -> impl DoubleEndedIterator<Item = (u32, u128)> {
        self.0.iter().map(|(&turns, &rakings)| (turns, rakings))
    }

    /// The number of rakings in all.
    pub fn rakings(&self) -> u128 {
        self.0.values().sum()
    }

    /// Counts one more raking.
    pub(crate) fn add_one(&mut self, turns: u32) {
        *self.0.entry(turns).or_default() += 1;
    }

    pub(crate) fn census(&self) -> Census {
        Census {
            tally: Tally {
                rakings: self.rakings(),
                par: self.par(),
            },
            at_par: self.at_par(),
        }
    }

    /// The number of rakings whose turns lie in a range.
    pub fn within(&self, turns: RangeInclusive<u32>) -> u128 {
        self.bars()
            .filter(|(bar_turns, _)| turns.contains(bar_turns))
            .map(|(_, rakings)| rakings)
            .sum()
    }

    /// The fewest turns of any raking, or `None` if there is no raking.
    pub fn par(&self) -> Option<u32> {
        self.0.keys().next().copied()
    }

    /// The number of rakings that make the fewest turns.
    pub fn at_par(&self) -> u128 {
        self.0.values().next().copied().unwrap_or(0)
    }

    /// The most turns of any raking, or `None` if there is no raking.
    pub fn most(&self) -> Option<u32> {
        self.0.keys().next_back().copied()
    }

    /// The lowest turn count that at least half the rakings do not exceed, or `None` if there is no
    /// raking.
    pub fn median(&self) -> Option<u32> {
        let half = self.rakings().div_ceil(2);
        let mut so_far = 0;
        for (turns, rakings) in self.bars() {
            so_far += rakings;
            if so_far >= half {
                return Some(turns);
            }
        }
        None
    }
}

impl Diagram {
    /// Counts the rakings by their turns.
    pub fn histogram(&self, cancel: &Cancel) -> Result<Histogram, Cancelled> {
        if self.is_empty() {
            return Ok(Histogram::default());
        }
        rakings_by_turns(&self.layers, cancel).map(Histogram)
    }
}
