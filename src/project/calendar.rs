//! The dates on which the game shows each garden of the daily year.
//!
//! The game counts days from 1 January 2026, and goes round its 366 gardens. Most years are a day
//! shorter than that, so a garden's date moves on by a day from one year to the next.

use time::{Date, OffsetDateTime};

use crate::generate::DAYS;
use crate::play::Day;

/// The year in which the game's count begins.
pub const FIRST_YEAR: i32 = 2026;

/// This year, or the first year if that has not come.
pub fn this_year() -> i32 {
    OffsetDateTime::now_utc().year().max(FIRST_YEAR)
}

/// Every date of a year, in order.
pub fn dates_of(year: i32) -> Vec<Date> {
    let ordinals = 1..=DAYS as u16;
    ordinals
        .filter_map(|ordinal| Date::from_ordinal_date(year, ordinal).ok())
        .collect()
}

/// The date on which a day is shown in a year. A year of 365 days leaves one out.
pub fn date_of(day: usize, year: i32) -> Option<Date> {
    dates_of(year)
        .into_iter()
        .find(|&date| Day::index_on(date) == day)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(day: usize, year: i32) -> Option<String> {
        date_of(day, year).map(|date| date.to_string())
    }

    #[test]
    fn the_dates_are_the_games() {
        assert_eq!(date(0, 2026).as_deref(), Some("2026-01-01"));
        assert_eq!(date(276, 2026).as_deref(), Some("2026-10-04"));
        assert_eq!(date(365, 2026), None);
        assert_eq!(date(365, 2027).as_deref(), Some("2027-01-01"));
        assert_eq!(date(0, 2027).as_deref(), Some("2027-01-02"));
        assert!((0..DAYS).all(|day| date(day, 2028).is_some()));
    }
}
