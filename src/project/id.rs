//! A garden's identity.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::generate::DAYS;

/// Random and never changed, so that it outlives renaming and never clashes between branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GardenId(u64);

impl GardenId {
    pub fn mint() -> Self {
        Self(rand::random::<u64>().max(DAYS as u64))
    }

    /// The days of the year have the lowest ids, so that the same seed gives the same daily file.
    pub fn of_day(day: usize) -> Self {
        Self(day as u64)
    }

    pub fn day(self) -> Option<usize> {
        (self.0 < DAYS as u64).then_some(self.0 as usize)
    }
}

impl fmt::Display for GardenId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GardenId> for String {
    fn from(id: GardenId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for GardenId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(text.trim(), 16)
            .map(Self)
            .map_err(|_| "an id is up to 16 hexadecimal digits")
    }
}
