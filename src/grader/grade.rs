//! How hard a garden is to solve by reasoning.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::counted;

/// The reasoning that a garden takes. Grades are ordered from easy to hard: by tier, and then by
/// trials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Grade {
    /// The hardest kind of reasoning that is needed. It is 1 for the local rules, 2 for the global
    /// rules, 3 for lookahead and 4 for nested lookahead. It is 5 if none of them solves the
    /// garden.
    pub tier: u8,
    /// The number of lookaheads of the tier's own kind that found a contradiction. It is 0 in tiers
    /// 1 and 2, and `None` in tier 5.
    pub trials: Option<u32>,
}

impl Grade {
    /// The grade of a garden that the grader cannot solve, which is harder than any that it can.
    pub const UNSOLVED: Self = Self {
        tier: 5,
        trials: None,
    };

    pub(super) const BY_LOCAL_RULES: Self = Self {
        tier: 1,
        trials: Some(0),
    };

    pub(super) const BY_GLOBAL_RULES: Self = Self {
        tier: 2,
        trials: Some(0),
    };

    pub(super) const LOOKAHEAD_TIER: u8 = 3;
    pub(crate) const NESTED_TIER: u8 = 4;

    /// The hardest tier that needs no lookahead.
    pub(crate) const HARDEST_EASY_TIER: u8 = Self::BY_GLOBAL_RULES.tier;
    /// The hardest tier that the grader can solve, and so that a garden of the game may have.
    pub(crate) const HARDEST_TIER: u8 = Self::NESTED_TIER;

    /// The hardest grade in a tier.
    pub(crate) fn top_of(tier: u8) -> Self {
        Self {
            tier,
            trials: Some(u32::MAX),
        }
    }

    /// What the tier says about the garden, in words.
    pub(crate) fn meaning(self) -> &'static str {
        match self.tier {
            1 => "Local rules solve it",
            2 => "It takes parity or connectedness, but no lookahead",
            3 => "It takes lookahead",
            4 => "It takes lookahead within lookahead",
            _ => "The grader cannot solve it",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.trials {
            Some(trials) if self.tier >= Self::LOOKAHEAD_TIER => {
                write!(f, "tier {} · {}", self.tier, counted(trials, "step"))
            }
            _ => write!(f, "tier {}", self.tier),
        }
    }
}
