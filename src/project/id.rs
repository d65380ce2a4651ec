//! A garden's identity.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::generate::DAYS;
use crate::play::Key;

/// What identifies a garden, written as 16 hexadecimal digits.
///
/// It never changes, so it outlives renaming. It is random, so gardens that are added on different
/// branches of a project's repository do not clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GardenId(u64);

impl GardenId {
    /// A fresh random id, which is never that of a day.
    pub fn mint() -> Self {
        Self(rand::random::<u64>().max(DAYS as u64))
    }

    /// The id of a day of the year. It is the day's number and not random, so that the same seed
    /// gives the same daily file.
    pub fn of_day(day: usize) -> Self {
        Self(day as u64)
    }

    /// The id of a day that an excerpt holds as an ordinary garden.
    pub(super) fn standing_for(day: usize) -> Self {
        Self((DAYS + day) as u64)
    }

    /// What a page, and so a player's progress and a tester's report, knows the garden by.
    pub fn key(self) -> Key {
        Key::of_text(&self.to_string())
    }

    /// The day of the year that has this id, counted from 0. `None` for any other garden.
    pub fn day(self) -> Option<usize> {
        if self.0 < DAYS as u64 {
            Some(self.0 as usize)
        } else {
            None
        }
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
