//! The table itself: a row for each measure.

use super::difficulty::Difficulty;
use super::value::Value::{self, Real, Whole};
use crate::analysis::{Assessment, Counts};
use crate::garden::Draft;
use crate::solver::Histogram;

/// A number that can be said of a garden. Its row in the table says what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Measure {
    Rows,
    Columns,
    Sand,
    Mechanics,
    Clues,
    Rakings,
    Par,
    AtPar,
    Median,
    GracefulAtPar,
    Density,
    Rarity,
    Tier,
    Trials,
    Trap,
    Difficulty,
}

/// All that there is to say of one measure.
pub(super) struct Row {
    /// Its name in JSON and CSV. Programs rely on it, so it never changes.
    pub key: &'static str,
    /// Its name in the window, in lower case.
    pub name: &'static str,
    /// What it means, as a tooltip with no full stop.
    pub meaning: &'static str,
    pub formula: Formula,
}

/// How a value is worked out. The variant says how much must be known of the garden first, which is
/// the measure's cost. A result of `None` means that the garden has no such thing.
pub(super) enum Formula {
    /// It can be read off the board, even of a malformed draft, such as one with no sand.
    Layout(fn(&Draft) -> Value),
    /// The rakings must be counted by their turns.
    Histogram(fn(&Histogram) -> Option<Value>),
    /// The garden must be solved.
    Counts(fn(&Counts) -> Option<Value>),
    /// The garden must be graded too.
    Assessment(fn(&Assessment) -> Option<Value>),
}

impl Measure {
    pub(super) fn row(self) -> Row {
        match self {
            Self::Rows => Row {
                key: "rows",
                name: "rows",
                meaning: "The board's height in cells",
                formula: Formula::Layout(|draft| Whole(draft.size().rows() as u128)),
            },
            Self::Columns => Row {
                key: "columns",
                name: "columns",
                meaning: "The board's width in cells",
                formula: Formula::Layout(|draft| Whole(draft.size().columns() as u128)),
            },
            Self::Sand => Row {
                key: "sand",
                name: "size (sand)",
                meaning: "The cells to be raked",
                formula: Formula::Layout(|draft| Whole(draft.sand_count() as u128)),
            },
            Self::Mechanics => Row {
                key: "mechanics",
                name: "mechanics",
                meaning: "A number that is the same for gardens that use the same rules",
                formula: Formula::Layout(mechanics),
            },
            Self::Clues => Row {
                key: "clues",
                name: "clues",
                meaning: "The grooves and pebbles on the board",
                formula: Formula::Layout(|draft| Whole(draft.clues().count() as u128)),
            },
            Self::Rakings => Row {
                key: "rakings",
                name: "rakings",
                meaning: "The ways to rake this garden",
                formula: Formula::Histogram(|histogram| Some(Whole(histogram.rakings()))),
            },
            Self::Par => Row {
                key: "par",
                name: "par",
                meaning: "The fewest turns of any raking",
                formula: Formula::Histogram(|histogram| Some(Whole(histogram.par()?.into()))),
            },
            Self::AtPar => Row {
                key: "at_par",
                name: "at par",
                meaning: "The rakings with that few turns",
                formula: Formula::Histogram(|histogram| Some(Whole(histogram.at_par()))),
            },
            Self::Median => Row {
                key: "median",
                name: "median",
                meaning: "The turns that half the rakings do not exceed",
                formula: Formula::Histogram(|histogram| Some(Whole(histogram.median()?.into()))),
            },
            Self::GracefulAtPar => Row {
                key: "graceful_at_par",
                name: "graceful par",
                meaning: "Par rakings with no U-turn in open sand",
                formula: Formula::Counts(|counts| Some(Whole(counts.graceful_at_par))),
            },
            Self::Density => Row {
                key: "density",
                name: "density",
                meaning: "Par for each cell of sand",
                formula: Formula::Counts(|counts| counts.density().map(Real)),
            },
            Self::Rarity => Row {
                key: "rarity",
                name: "rarity",
                meaning: "How few of the rakings are at par, on a log scale",
                formula: Formula::Counts(|counts| counts.rarity().map(Real)),
            },
            Self::Tier => Row {
                key: "tier",
                name: "tier",
                meaning: "The reasoning that a strict garden takes: 1 local rules, \
                          2 parity and connection, 3 lookahead, 4 nested",
                formula: Formula::Assessment(|garden| Some(Whole(garden.grade?.tier.into()))),
            },
            Self::Trials => Row {
                key: "trials",
                name: "steps",
                meaning: "The assumptions that must be tried and refuted, in tiers 3 and 4",
                formula: Formula::Assessment(|garden| Some(Whole(garden.grade?.trials?.into()))),
            },
            Self::Trap => Row {
                key: "trap",
                name: "trap score",
                meaning: "How clearly the obvious play is wrong, from 0 to 1",
                formula: Formula::Assessment(|garden| garden.trap.map(Real)),
            },
            Self::Difficulty => Row {
                key: "difficulty",
                name: "difficulty",
                meaning: "A free garden's size and rarity, or a strict garden's tier and steps",
                formula: Formula::Assessment(|garden| Some(Real(Difficulty::of(garden)?.height()))),
            },
        }
    }
}

/// A bit for each rule that the garden uses, so that sorting puts gardens with the same rules
/// together.
fn mechanics(draft: &Draft) -> Value {
    let mut bits = 0;
    for mechanic in draft.mechanics() {
        bits |= 1 << mechanic as u8;
    }
    Whole(bits)
}
