//! The value of a measure.

use std::fmt;

use serde::Serialize;

/// A measure's value. Counts stay whole, because they can be far too large for a float to hold
/// exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Whole(u128),
    Real(f64),
}

impl Value {
    /// The value for sorting and plotting, where rounding does no harm.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }
}

/// A precision, as in `{:.3}`, applies to real values. Whole ones are always written in full.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(whole) => whole.fmt(f),
            Self::Real(real) => real.fmt(f),
        }
    }
}
