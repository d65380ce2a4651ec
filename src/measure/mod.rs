//! The one table of a garden's measures: par, density, tier and the rest.
//!
//! Whatever shows, sorts, filters, exports or wishes for a measure reads it from here, so that each
//! has one key, one name and one formula. A new measure is a variant of [`Measure`] and a row in
//! `table.rs`.
//!
//! A measure is read from what is [`Known`] already, or through a [`Probe`], which works out no
//! more than it needs.

mod contradiction;
mod difficulty;
mod probe;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod what_if;
mod wish;

use std::fmt;
use std::str::FromStr;

pub use contradiction::{Contradiction, contradiction};
pub use difficulty::Difficulty;
pub use probe::Probe;
use serde::{Serialize, Serializer};
use strum::VariantArray;
pub use table::{Cost, Measure, Scale};
use table::{Formula, SpiralAndPar};
pub use value::Value;
pub use what_if::{Values, WhatIf};
pub use wish::{Relation, Wish, split_wish};

use crate::analysis::{Analysis, Assessment, Counts};
use crate::garden::Draft;
use crate::solver::{Histogram, Tally};
use crate::words::{bare, counted, excerpt};

/// A garden with as much as has been worked out about it.
#[derive(Clone, Copy)]
pub enum Known<'a> {
    /// Only the board, which may be malformed.
    Layout(&'a Draft),
    Histogram(&'a Draft, &'a Histogram),
    Counts(&'a Draft, &'a Counts),
    Assessment(&'a Draft, &'a Assessment),
}

impl<'a> Known<'a> {
    /// As much as an analysis of the draft has found so far.
    pub fn so_far(draft: &'a Draft, analysis: Option<&'a Analysis>) -> Self {
        if let Some(assessment) = analysis.and_then(Analysis::assessment) {
            return Self::Assessment(draft, assessment);
        }
        match analysis.and_then(Analysis::counts) {
            Some(counts) => Self::Counts(draft, counts),
            None => Self::Layout(draft),
        }
    }

    fn draft(self) -> &'a Draft {
        match self {
            Self::Layout(draft)
            | Self::Histogram(draft, _)
            | Self::Counts(draft, _)
            | Self::Assessment(draft, _) => draft,
        }
    }

    fn histogram(self) -> Option<&'a Histogram> {
        match self {
            Self::Histogram(_, histogram) => Some(histogram),
            _ => Some(&self.counts()?.histogram),
        }
    }

    /// The rakings and par. `None` until they have been counted.
    pub fn tally(self) -> Option<Tally> {
        Some(self.histogram()?.census().tally)
    }

    fn counts(self) -> Option<&'a Counts> {
        match self {
            Self::Counts(_, counts) => Some(counts),
            _ => Some(&self.assessment()?.counts),
        }
    }

    fn assessment(self) -> Option<&'a Assessment> {
        match self {
            Self::Assessment(_, assessment) => Some(assessment),
            _ => None,
        }
    }
}

/// What a measure says of a garden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The measure needs more work than has been done on the garden.
    Unknown,
    /// The garden has no such thing, as a free garden has no tier.
    Absent,
    Is(Value),
}

impl Reading {
    /// The value, for a caller that shows an unknown one and an absent one alike.
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Is(value) => Some(value),
            Self::Unknown | Self::Absent => None,
        }
    }
}

impl Measure {
    /// Its name in JSON and CSV, such as `at_par`.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    /// Its name in the window, such as `at par`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What it means, in a few words with no full stop.
    pub fn meaning(self) -> &'static str {
        self.row().meaning
    }

    /// The values that it can take.
    pub fn scale(self) -> Scale {
        self.row().scale
    }

    /// How much work it takes, compared with other measures.
    pub fn cost(self) -> Cost {
        self.row().formula.into()
    }

    /// Those that painting a cell can change, and that a designer would aim at. The measures of the
    /// rakings come before those of the layout.
    pub fn aims() -> impl Iterator<Item = Self> {
        let is_aim =
            |measure: &Self| !matches!(measure, Self::Rows | Self::Columns | Self::Mechanics);
        let mut aims: Vec<Self> = Self::VARIANTS.iter().copied().filter(is_aim).collect();
        aims.sort_by_key(|measure| measure.cost() == Cost::Layout);
        aims.into_iter()
    }

    /// A value as a short phrase, such as `par 10`, `3 at par` or `no tier`.
    pub fn with_value(self, value: Option<Value>) -> String {
        let Some(value) = value else {
            return match self {
                Self::SpiralOver => "spiral stuck".to_owned(),
                _ => format!("no {self}"),
            };
        };
        let number = value.in_short();
        match self {
            Self::SpiralOver => format!("spiral +{number}"),
            Self::Sand => format!("{number} sand"),
            Self::AtPar | Self::GracefulAtPar | Self::HabitsAtPar => format!("{number} {self}"),
            // The names that are plurals count things.
            _ if self.name().ends_with('s') && value == Value::Whole(1) => {
                format!("1 {}", self.name().trim_end_matches('s'))
            }
            _ if self.name().ends_with('s') => format!("{number} {self}"),
            _ => format!("{self} {number}"),
        }
    }

    /// Reads the measure from what is known. This never solves or grades anything.
    pub fn read(self, known: Known<'_>) -> Reading {
        let worked_out = match self.row().formula {
            Formula::Layout(formula) => return Reading::Is(formula(known.draft())),
            Formula::Spiral(formula) => known.counts().map(|counts| {
                Some(formula(SpiralAndPar {
                    spiral: counts.spiral_turns?,
                    par: counts.histogram.par()?,
                }))
            }),
            Formula::Census(formula) => known
                .histogram()
                .map(|histogram| formula(known.draft(), histogram.census())),
            Formula::Histogram(formula) => known.histogram().map(formula),
            Formula::Graceful => known
                .counts()
                .map(|counts| Some(Value::Whole(counts.graceful_at_par))),
            Formula::ParRaised => known
                .assessment()
                .map(|garden| Some(Value::Whole(garden.par_raised?.into()))),
            Formula::Unforced => known
                .assessment()
                .map(|garden| Some(Value::Whole(garden.unforced?.into()))),
            Formula::Grade(formula) => known.assessment().map(|garden| formula(garden.grade?)),
            Formula::Trap => known
                .assessment()
                .map(|garden| garden.trap.map(Value::Real)),
            Formula::Assessment(formula) => known.assessment().map(formula),
        };
        match worked_out {
            None => Reading::Unknown,
            Some(None) => Reading::Absent,
            Some(Some(value)) => Reading::Is(value),
        }
    }

    /// Its value for an assessed garden, which is enough for every measure. `None` if the garden
    /// has no such thing.
    pub fn of(self, draft: &Draft, assessment: &Assessment) -> Option<Value> {
        self.read(Known::Assessment(draft, assessment)).value()
    }
}

/// Reads a key or a name, in either case, with or without its underscores and spaces.
impl FromStr for Measure {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let word = bare(text);
        let mut measures = Self::VARIANTS.iter().copied();
        let known =
            measures.find(|measure| bare(measure.key()) == word || bare(measure.name()) == word);
        known.ok_or_else(|| UnknownKey(excerpt(text.trim())))
    }
}

/// A word that is no measure's key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no measure \"{0}\"; the keys are {keys}", keys = all_keys())]
pub struct UnknownKey(String);

/// Every measure's key, parted by commas.
pub fn all_keys() -> String {
    let keys: Vec<&str> = Measure::VARIANTS
        .iter()
        .map(|measure| measure.key())
        .collect();
    keys.join(", ")
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Some measures of one garden, which serialise as an object of their keys in the order given. One
/// with no value is `null`.
#[derive(Clone, Copy)]
pub struct Readings<'a> {
    pub measures: &'a [Measure],
    pub known: Known<'a>,
}

impl Serialize for Readings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |measure: &Measure| (measure.key(), measure.read(self.known).value());
        serializer.collect_map(self.measures.iter().map(entry))
    }
}

/// A garden's chief measures on one line, such as `1,023 rakings · par 10` or
/// `1 raking · par 17 · tier 3 · 8 steps`.
pub fn summary(assessment: &Assessment) -> String {
    let rakings = assessment.histogram.rakings();
    if rakings == 0 {
        return "no raking".to_owned();
    }
    format!(
        "{} · {}",
        counted(rakings, "raking"),
        par_and_grade(assessment)
    )
}

/// As [`summary`], where room is short. A strict garden's one raking goes without saying.
pub fn short_summary(assessment: &Assessment) -> String {
    if assessment.histogram.rakings() == 1 {
        par_and_grade(assessment)
    } else {
        summary(assessment)
    }
}

fn par_and_grade(assessment: &Assessment) -> String {
    let par = assessment.histogram.par().unwrap_or_default();
    match assessment.grade {
        Some(grade) => format!("par {par} · {grade}"),
        None => format!("par {par}"),
    }
}
