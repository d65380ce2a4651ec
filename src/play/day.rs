//! A date, as the daily garden counts it.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::Date;

use crate::generate::DAYS;

/// 1 January 2026, as a Julian day number.
const FIRST_DAY: i32 = 2_461_042;

/// A date on the player's own calendar, as the number of days since 1 January 2026. It displays as
/// `4 October 2026`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i16);

impl Day {
    /// Which of the daily year's gardens a date has, counted from 0.
    pub fn index_on(date: Date) -> usize {
        (date.to_julian_day() - FIRST_DAY).rem_euclid(DAYS as i32) as usize
    }

    pub fn index(self) -> usize {
        Self::index_on(self.date())
    }

    /// The day so many days before this one.
    pub fn before(self, days: usize) -> Self {
        Self(self.0.saturating_sub(days as i16))
    }

    /// The latest day, up to this one, that has this garden of the year.
    pub fn last_with(self, index: usize) -> Self {
        self.before((self.index() + DAYS - index) % DAYS)
    }

    /// It displays as `2026-10-04`.
    pub fn date(self) -> Date {
        // Sixteen bits of days span 180 years, which is well within a date's range.
        Date::from_julian_day(FIRST_DAY + i32::from(self.0)).unwrap_or(Date::MIN)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date();
        write!(f, "{} {} {}", date.day(), date.month(), date.year())
    }
}
