//! The value of a measure.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;

use crate::words::{abbreviated, grouped};

/// A measure's value. Counts stay whole, because they can be far too large for a float to hold
/// exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Whole(u128),
    Real(f64),
}

impl Value {
    /// A number as a value, which is whole if the number is.
    pub fn from_f64(number: f64) -> Self {
        let whole = number as u128;
        if whole as f64 == number {
            Self::Whole(whole)
        } else {
            Self::Real(number)
        }
    }

    /// The value for sorting and plotting, where rounding does no harm.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }

    /// Compares two values, and does so exactly if both are whole.
    pub fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Whole(own), Self::Whole(others)) => own.cmp(&others),
            // Adding zero turns -0 into 0, which `total_cmp` would tell apart.
            _ => (self.to_f64() + 0.0).total_cmp(&(other.to_f64() + 0.0)),
        }
    }

    /// For a sentence or a tooltip, as `1,510,446` or `0.444`.
    pub fn in_full(self) -> String {
        match self {
            Self::Whole(whole) => grouped(whole),
            Self::Real(real) => rounded(real, 3),
        }
    }

    /// For a cell or a column, as `1.5M` or `0.44`.
    pub fn in_short(self) -> String {
        match self {
            Self::Whole(whole) => abbreviated(whole),
            Self::Real(real) => rounded(real, 2),
        }
    }
}

/// A number to at most so many places, with no zeros at the end of its fraction.
fn rounded(real: f64, places: i32) -> String {
    let scale = 10_f64.powi(places);
    ((real * scale).round() / scale).to_string()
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
