//! Counting the rakings, all of them or those that keep a condition, and finding their par.

use std::fmt;
use std::ops::Add;

use super::Diagram;
use super::condition::Condition;
use super::layer::Link;
use crate::words::counted;

/// The size of a set of rakings, and the fewest turns in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The number of rakings in the set.
    pub rakings: u128,
    /// The fewest turns that any of them makes, or `None` if the set is empty.
    pub par: Option<u32>,
}

/// The tally of two sets together, which must have no raking in common.
impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let par = match (self.par, other.par) {
            (Some(own), Some(others)) => Some(own.min(others)),
            (own, others) => own.or(others),
        };
        Self {
            rakings: self.rakings + other.rakings,
            par,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.par {
            Some(par) => write!(f, "{}, par {par}", counted(self.rakings, "raking")),
            None => write!(f, "no raking"),
        }
    }
}

/// A tally of paths through part of a diagram, in half the memory of a [`Tally`], for tables that
/// hold one for each node.
///
/// The low byte is the fewest turns on any of the paths, and the bits above it are their number.
#[derive(Clone, Copy)]
pub(super) struct PackedTally(u128);

impl PackedTally {
    const TURN_BITS: u32 = u8::BITS;
    const TURN_MASK: u128 = u8::MAX as u128;

    /// No paths. The turns are as many as can be, so that any real path has fewer.
    pub const NONE: Self = Self(Self::TURN_MASK);
    /// One path, with no turns.
    pub const ONE: Self = Self(1 << Self::TURN_BITS);

    /// These paths, together with the `other` paths lengthened by a link that makes `turns`.
    #[inline]
    pub fn plus(self, other: Self, turns: u8) -> Self {
        let others_turns = other.fewest_turns().saturating_add(turns);
        let fewest_turns = self.fewest_turns().min(others_turns);
        let shifted_paths = self.shifted_paths() + other.shifted_paths();
        Self(shifted_paths | u128::from(fewest_turns))
    }

    /// Each of these paths followed by each of the `other` paths. Neither set may be empty.
    #[inline]
    pub fn followed_by(self, other: Self) -> Self {
        let fewest_turns = self.fewest_turns() + other.fewest_turns();
        let shifted_paths = self.paths() * other.shifted_paths();
        Self(shifted_paths | u128::from(fewest_turns))
    }

    pub fn unpacked(self) -> Tally {
        if self.paths() == 0 {
            return Tally::default();
        }
        Tally {
            rakings: self.paths(),
            par: Some(u32::from(self.fewest_turns())),
        }
    }

    #[inline]
    fn fewest_turns(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    fn paths(self) -> u128 {
        self.0 >> Self::TURN_BITS
    }

    /// The number of paths, left where it lies in the word. Adding two of these, or multiplying one
    /// by a plain number, gives a result that is already in its place.
    #[inline]
    fn shifted_paths(self) -> u128 {
        self.0 & !Self::TURN_MASK
    }
}

impl Diagram {
    /// Counts the rakings, and finds the fewest turns among them.
    pub fn tally(&self) -> Tally {
        self.tally_keeping(&Condition::any(self.size))
    }

    /// The tally of the rakings that keep a condition.
    pub(crate) fn tally_keeping(&self, condition: &Condition) -> Tally {
        if self.is_empty() {
            return Tally::default();
        }
        // Sum the ways to finish from each node, from the bottom up, leaving out the links that the
        // condition forbids. Only the root's sum is wanted, so two layers are held at a time.
        let mut below = vec![PackedTally::ONE];
        let mut here = Vec::new();
        for layer in self.layers.iter().rev() {
            let allowed = condition.of(layer.cell);
            let ways_to_finish = |links: &[Link]| {
                let mut sum = PackedTally::NONE;
                for &link in links {
                    if allowed.contains(link.shape()) {
                        sum = sum.plus(below[link.child()], layer.turns(link));
                    }
                }
                sum
            };
            here.clear();
            here.extend(layer.nodes().map(ways_to_finish));
            std::mem::swap(&mut below, &mut here);
        }
        below[0].unpacked()
    }
}
