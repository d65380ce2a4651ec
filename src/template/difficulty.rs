//! How two gardens of a kind are compared.

use std::fmt;

use crate::analysis::Report;
use crate::grader::Grade;

/// Only two of the same variant are meaningfully compared.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Difficulty {
    Free { sand: usize, rarity: f64 },
    Strict { grade: Grade, sand: usize },
}

impl Difficulty {
    /// `None` without a raking.
    pub fn of(report: &Report) -> Option<Self> {
        let sand = report.sand;
        report
            .grade
            .map(|grade| Self::Strict { grade, sand })
            .or(report.rarity().map(|rarity| Self::Free { sand, rarity }))
    }

    pub fn is_strict(self) -> bool {
        matches!(self, Self::Strict { .. })
    }

    /// A height for a curve, in the same order as the comparison: cells of sand for a free garden, the tier for a
    /// strict one, and a fraction for what breaks their ties.
    pub fn height(self) -> f64 {
        let fraction = |value: f64, half: f64| 0.95 * value / (value + half);
        match self {
            Self::Free { sand, rarity } => sand as f64 + fraction(rarity, 5.0),
            Self::Strict { grade, .. } => {
                f64::from(grade.tier) + fraction(grade.trials.unwrap_or(0).into(), 12.0)
            }
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Free { sand, rarity } => write!(f, "{sand} cells, rarity {rarity:.1}"),
            Self::Strict { grade, .. } => grade.fmt(f),
        }
    }
}
