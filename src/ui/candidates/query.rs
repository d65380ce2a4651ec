//! Which candidates the sheet shows, and in what order.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::garden::Mechanic;
use crate::measure::{Measure, Wish};
use crate::project::Ruling;

/// What candidates can be sorted, filtered and plotted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    /// A candidate's place in the pool, from 1.
    #[default]
    Found,
    Measure(Measure),
}

impl Quantity {
    /// Those that the menus offer, in order.
    pub fn offered() -> impl Iterator<Item = Self> {
        let first = [Measure::Difficulty, Measure::Mechanics];
        let rest = Measure::aims().filter(move |measure| !first.contains(measure));
        let measures = first.into_iter().chain(rest).map(Self::Measure);
        std::iter::once(Self::Found).chain(measures)
    }

    /// Those that the filter has a range for unasked. Any other is filtered by a wish, or in the plot.
    pub const OFTEN_FILTERED: [Self; 11] = [
        Self::Found,
        Self::Measure(Measure::Difficulty),
        Self::Measure(Measure::Sand),
        Self::Measure(Measure::Stones),
        Self::Measure(Measure::Tier),
        Self::Measure(Measure::Trials),
        Self::Measure(Measure::Par),
        Self::Measure(Measure::Density),
        Self::Measure(Measure::Rarity),
        Self::Measure(Measure::Trap),
        Self::Measure(Measure::Clues),
    ];
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Found => f.write_str("order found"),
            Self::Measure(measure) => measure.fmt(f),
        }
    }
}

/// A range of a quantity, with both ends included.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    pub fn contains(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }
}

/// The verdicts to show.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Verdicts {
    #[default]
    All,
    Undecided,
    Only(Ruling),
}

impl Verdicts {
    pub fn admit(self, ruling: Option<Ruling>) -> bool {
        match self {
            Self::All => true,
            Self::Undecided => ruling.is_none(),
            Self::Only(wanted) => ruling == Some(wanted),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub verdicts: Verdicts,
    /// A candidate must use all of these.
    pub mechanics: BTreeSet<Mechanic>,
    pub ranges: BTreeMap<Quantity, Bounds>,
    pub wishes: Vec<Wish>,
    pub sort: Quantity,
    pub descending: bool,
}
