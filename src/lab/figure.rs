//! One column's marks, summed up as one figure.

use super::column::{Statistic, Summary};
use super::examiner::Mark;
use crate::measure::Value;
use crate::statistics::Interval;
use crate::words::grouped;

/// What a study says of one population, under one rule, by one measure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    /// A share is from 0 to 1. `None` if no layout was looked at.
    pub value: Option<Value>,
    /// Where the value for all such layouts lies, at 95%.
    pub interval: Option<Interval>,
    /// The number of layouts behind it: those that passed, or those that have a value.
    pub behind: usize,
    /// The number of layouts that were looked at.
    pub of: usize,
    /// How many of those failed for having no such value.
    pub lacking: usize,
}

impl Figure {
    pub(super) fn new(summary: &Summary, marks: impl Iterator<Item = Mark>) -> Self {
        let mut passed = 0;
        let mut failed = 0;
        let mut lacking = 0;
        let mut values = Vec::new();
        for mark in marks {
            match mark {
                Mark::LeftOut => {}
                Mark::Failed => failed += 1,
                Mark::Lacking => lacking += 1,
                Mark::Passed => passed += 1,
                Mark::Value(value) => values.push(value),
            }
        }
        let of = passed + failed + lacking;
        match summary {
            Summary::Values(statistic, _) => Self::of_values(*statistic, values),
            Summary::Share(_) if of == 0 => Self::default(),
            Summary::Share(_) => Self {
                value: Some(Value::Real(passed as f64 / of as f64)),
                interval: Some(Interval::of(passed, of)),
                behind: passed,
                of,
                lacking,
            },
            Summary::Count(_) => Self {
                value: Some(Value::Whole(passed as u128)),
                interval: None,
                behind: passed,
                of,
                lacking,
            },
        }
    }

    fn of_values(statistic: Statistic, mut values: Vec<Value>) -> Self {
        let count = values.len();
        if count == 0 {
            return Self::default();
        }
        values.sort_unstable_by(|one, other| one.compare(*other));
        let numbers: Vec<f64> = values.iter().map(|value| value.to_f64()).collect();
        let value = match statistic {
            Statistic::Median => midpoint(values[(count - 1) / 2], values[count / 2]),
            Statistic::Mean => Value::Real(total(&values).to_f64() / count as f64),
            Statistic::Total => total(&values),
            Statistic::Lowest => values[0],
            Statistic::Highest => values[count - 1],
        };
        Self {
            value: Some(value),
            interval: match statistic {
                Statistic::Median => Interval::of_median(&numbers),
                Statistic::Mean => Interval::of_mean(&numbers),
                _ => None,
            },
            behind: count,
            of: count,
            lacking: 0,
        }
    }

    /// The value in a few characters, such as `42.3%` or `28,326`.
    pub fn value_in_words(&self, is_a_share: bool) -> String {
        match self.value {
            None => "—".to_owned(),
            Some(value) if is_a_share => format!("{}%", percent(value.to_f64())),
            Some(value) => number_in_words(value),
        }
    }

    /// The interval in a few characters, such as `36.9–48.0`. It is empty if there is none.
    pub fn interval_in_words(&self, is_a_share: bool) -> String {
        let Some(Interval { least, most }) = self.interval else {
            return String::new();
        };
        if is_a_share {
            return format!("{}–{}", percent(least), percent(most));
        }
        // The ends are written as the value is, so that it never seems to lie outside them.
        let words = |end: f64| number_in_words(Value::from_f64(end));
        format!("{}–{}", words(least), words(most))
    }
}

/// Counts stay whole where they can, because they may be too large for a float to hold exactly.
fn total(values: &[Value]) -> Value {
    let add = |sum, value: &Value| match (sum, *value) {
        (Value::Whole(sum), Value::Whole(value)) => Value::Whole(sum + value),
        _ => Value::Real(sum.to_f64() + value.to_f64()),
    };
    values.iter().fold(Value::Whole(0), add)
}

fn midpoint(low: Value, high: Value) -> Value {
    match total(&[low, high]) {
        Value::Whole(sum) if sum % 2 == 0 => Value::Whole(sum / 2),
        sum => Value::Real(sum.to_f64() / 2.0),
    }
}

/// To a tenth, or to more places if a tenth would make some look like none or like all.
pub(super) fn percent(share: f64) -> String {
    let from_an_end = 100.0 * share.min(1.0 - share);
    let places = match from_an_end {
        ..1e-9 => 0,
        ..0.005 => 4,
        ..0.05 => 2,
        _ => 1,
    };
    format!("{:.places$}", 100.0 * share)
}

pub(super) fn number_in_words(value: Value) -> String {
    match value {
        _ if value.to_f64() >= 1e12 => Value::from_f64(value.to_f64().round()).in_short(),
        Value::Real(real) if (1.0..1000.0).contains(&real) => value.in_short(),
        Value::Real(real) if real >= 1000.0 => {
            let tenths = (10.0 * real).round() as u128;
            format!("{}.{}", grouped(tenths / 10), tenths % 10)
        }
        _ => value.in_full(),
    }
}
