//! How two gardens of a kind are compared.

use std::fmt;

use crate::analysis::Assessment;
use crate::grader::Grade;

/// A rarity of this much adds about half a unit to a free garden's height.
const MIDDLING_RARITY: f64 = 5.0;

/// So many trials add about half a unit to a strict garden's height.
const MIDDLING_TRIALS: f64 = 12.0;

/// How hard a garden is. Two of the same variant compare field by field, in the order written. A
/// free garden is not meaningfully easier or harder than a strict one.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Difficulty {
    /// A garden with several rakings, which is played for par.
    Free { sand: usize, rarity: f64 },
    /// A garden with one raking, which is found by deduction.
    Strict { grade: Grade, sand: usize },
}

impl Difficulty {
    /// `None` for a garden with no raking.
    pub fn of(assessment: &Assessment) -> Option<Self> {
        let sand = assessment.sand;
        if let Some(grade) = assessment.grade {
            return Some(Self::Strict { grade, sand });
        }
        let rarity = assessment.rarity()?;
        Some(Self::Free { sand, rarity })
    }

    pub fn is_strict(self) -> bool {
        matches!(self, Self::Strict { .. })
    }

    /// One number to plot or sort by. Its whole part is a free garden's cells of sand or a strict
    /// garden's tier, and its fraction grows with the rarity or the trials.
    pub fn height(self) -> f64 {
        match self {
            Self::Free { sand, rarity } => sand as f64 + fraction(rarity, MIDDLING_RARITY),
            Self::Strict { grade, .. } => {
                let trials = f64::from(grade.trials.unwrap_or(0));
                f64::from(grade.tier) + fraction(trials, MIDDLING_TRIALS)
            }
        }
    }
}

/// Squeezes any value from 0 upwards into 0 to 0.95, so that it never reaches the next whole
/// number.
fn fraction(value: f64, middling: f64) -> f64 {
    0.95 * value / (value + middling)
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Free { sand, rarity } => write!(f, "{sand} cells, rarity {rarity:.1}"),
            Self::Strict { grade, .. } => grade.fmt(f),
        }
    }
}
