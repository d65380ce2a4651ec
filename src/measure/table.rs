//! The table itself: a row for each measure.

use strum::VariantArray;

use super::difficulty::Difficulty;
use super::value::Value::{self, Real, Whole};
use crate::analysis::{Assessment, Habit, density, rarity};
use crate::garden::{Draft, Pebble, Terrain};
use crate::grader::Grade;
use crate::solver::{Census, Histogram};

/// A number that can be said of a garden. Its row in the table says what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Measure {
    Rows,
    Columns,
    Sand,
    Mechanics,
    Stones,
    Clues,
    Grooves,
    Pale,
    Dark,
    Rakings,
    Par,
    AtPar,
    Median,
    GracefulAtPar,
    Density,
    Rarity,
    SpiralOver,
    HabitsAtPar,
    ParRaised,
    Unforced,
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
    pub scale: Scale,
    pub formula: Formula,
}

/// The values that a measure can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub is_whole: bool,
    pub least: f64,
    pub most: f64,
}

impl Scale {
    pub const COUNT: Self = Self {
        is_whole: true,
        least: 0.0,
        most: f64::INFINITY,
    };
    const TIER: Self = Self {
        least: 1.0,
        most: Grade::UNSOLVED.tier as f64,
        ..Self::COUNT
    };
    const AMOUNT: Self = Self {
        is_whole: false,
        ..Self::COUNT
    };
    pub const SHARE: Self = Self {
        most: 1.0,
        ..Self::AMOUNT
    };
}

/// How a value is worked out. The variant says what must be known of the garden first, which is the
/// measure's [`Cost`], and the cheapest comes first. A result of `None` means that the garden has
/// no such thing.
#[derive(strum::EnumDiscriminants)]
#[strum_discriminants(name(Cost), vis(pub), derive(PartialOrd, Ord))]
pub(super) enum Formula {
    /// It can be read off the board, even of a malformed draft, such as one with no sand.
    Layout(fn(&Draft) -> Value),
    /// A spiral must rake the garden, which few do. Only then is par needed too.
    Spiral(fn(SpiralAndPar) -> Value),
    /// The rakings must be counted, in all and at par.
    Census(fn(&Draft, Census) -> Option<Value>),
    /// They must be counted by each number of turns.
    Histogram(fn(&Histogram) -> Option<Value>),
    /// The rakings must be counted again, without the bands and ripple stones.
    ParRaised,
    /// It is the number of graceful par rakings.
    Graceful,
    /// It is the fewest unforced turns of any par raking.
    Unforced,
    /// The garden must be strict, and be graded.
    Grade(fn(Grade) -> Option<Value>),
    /// It is the trap score, for which a free garden's hints must be ranked.
    Trap,
    /// Everything must be known but the hint.
    Assessment(fn(&Assessment) -> Option<Value>),
}

/// The turns of the better spiral, and the fewest of any raking.
#[derive(Clone, Copy)]
pub(super) struct SpiralAndPar {
    pub spiral: u32,
    pub par: u32,
}

impl Measure {
    pub(super) fn row(self) -> Row {
        match self {
            Self::Rows => Row {
                key: "rows",
                name: "rows",
                meaning: "The board's height in cells",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| Whole(draft.size().rows() as u128)),
            },
            Self::Columns => Row {
                key: "columns",
                name: "columns",
                meaning: "The board's width in cells",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| Whole(draft.size().columns() as u128)),
            },
            Self::Sand => Row {
                key: "sand",
                name: "size (sand)",
                meaning: "The cells to be raked",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| Whole(draft.sand_count() as u128)),
            },
            Self::Mechanics => Row {
                key: "mechanics",
                name: "mechanics",
                meaning: "A number that is the same for gardens that use the same rules",
                scale: Scale::COUNT,
                formula: Formula::Layout(mechanics),
            },
            Self::Stones => Row {
                key: "stones",
                name: "stones",
                meaning: "The cells of plain stone",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| {
                    Whole(draft.cells_of(Terrain::Stone).count() as u128)
                }),
            },
            Self::Clues => Row {
                key: "clues",
                name: "clues",
                meaning: "The grooves and pebbles on the board",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| Whole(draft.clues().count() as u128)),
            },
            Self::Grooves => Row {
                key: "grooves",
                name: "grooves",
                meaning: "The cells with a groove",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| Whole(draft.grooves().len() as u128)),
            },
            Self::Pale => Row {
                key: "pale",
                name: "pale pebbles",
                meaning: "The pebbles that the stroke runs straight through",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| pebbles(draft, Pebble::Pale)),
            },
            Self::Dark => Row {
                key: "dark",
                name: "dark pebbles",
                meaning: "The pebbles at which the stroke turns",
                scale: Scale::COUNT,
                formula: Formula::Layout(|draft| pebbles(draft, Pebble::Dark)),
            },
            Self::Rakings => Row {
                key: "rakings",
                name: "rakings",
                meaning: "The ways to rake this garden",
                scale: Scale::COUNT,
                formula: Formula::Census(|_, census| Some(Whole(census.tally.rakings))),
            },
            Self::Par => Row {
                key: "par",
                name: "par",
                meaning: "The fewest turns of any raking",
                scale: Scale::COUNT,
                formula: Formula::Census(|_, census| Some(Whole(census.tally.par?.into()))),
            },
            Self::AtPar => Row {
                key: "at_par",
                name: "at par",
                meaning: "The rakings with that few turns",
                scale: Scale::COUNT,
                formula: Formula::Census(|_, census| Some(Whole(census.at_par))),
            },
            Self::Median => Row {
                key: "median",
                name: "median",
                meaning: "The turns that half the rakings do not exceed",
                scale: Scale::COUNT,
                formula: Formula::Histogram(|histogram| Some(Whole(histogram.median()?.into()))),
            },
            Self::GracefulAtPar => Row {
                key: "graceful_at_par",
                name: "graceful par",
                meaning: "Par rakings with no U-turn in open sand",
                scale: Scale::COUNT,
                formula: Formula::Graceful,
            },
            Self::Density => Row {
                key: "density",
                name: "density",
                meaning: "Par for each cell of sand",
                scale: Scale::SHARE,
                formula: Formula::Census(|draft, census| {
                    Some(Real(density(census.tally.par?, draft.sand_count())))
                }),
            },
            Self::Rarity => Row {
                key: "rarity",
                name: "rarity",
                meaning: "How few of the rakings are at par, on a log scale",
                scale: Scale::AMOUNT,
                formula: Formula::Census(|_, census| rarity(census).map(Real)),
            },
            Self::SpiralOver => Row {
                key: "spiral_over",
                name: "spiral, over par",
                meaning: "The turns over par of a walk that goes straight until blocked, and then turns. \
                          It has none if that walk gets stuck",
                scale: Scale::COUNT,
                formula: Formula::Spiral(|turns| Whole((turns.spiral - turns.par).into())),
            },
            Self::HabitsAtPar => Row {
                key: "habits_at_par",
                name: "habits at par",
                meaning: "How many of the spiral, the rows and the columns rake it at par",
                scale: Scale::COUNT,
                formula: Formula::Census(habits_at_par),
            },
            Self::ParRaised => Row {
                key: "par_raised",
                name: "par raised",
                meaning: "The turns that its bands and ripple stones add to par. \
                          At 0 they leave par as it is, and without them it has none",
                scale: Scale::COUNT,
                formula: Formula::ParRaised,
            },
            Self::Unforced => Row {
                key: "unforced",
                name: "unforced turns",
                meaning: "The fewest turns that a par raking makes where it could go straight on. \
                          At 0, going straight until blocked can make par",
                scale: Scale::COUNT,
                formula: Formula::Unforced,
            },
            Self::Tier => Row {
                key: "tier",
                name: "tier",
                meaning: "The reasoning that a strict garden takes: 1 local rules, \
                          2 parity and connection, 3 lookahead, 4 nested",
                scale: Scale::TIER,
                formula: Formula::Grade(|grade| Some(Whole(grade.tier.into()))),
            },
            Self::Trials => Row {
                key: "trials",
                name: "steps",
                meaning: "The assumptions that must be tried and refuted, in tiers 3 and 4",
                scale: Scale::COUNT,
                formula: Formula::Grade(|grade| Some(Whole(grade.trials?.into()))),
            },
            Self::Trap => Row {
                key: "trap",
                name: "trap score",
                meaning: "How clearly the obvious play is wrong, from 0 to 1",
                scale: Scale::SHARE,
                formula: Formula::Trap,
            },
            Self::Difficulty => Row {
                key: "difficulty",
                name: "difficulty",
                meaning: "A free garden's size and rarity, or a strict garden's tier and steps",
                scale: Scale::AMOUNT,
                formula: Formula::Assessment(|garden| Some(Real(Difficulty::of(garden)?.height()))),
            },
        }
    }
}

fn habits_at_par(draft: &Draft, census: Census) -> Option<Value> {
    let par = census.tally.par?;
    let garden = draft.validate().ok()?;
    let makes_par = |habit: &&Habit| habit.turns(&garden) == Some(par);
    Some(Whole(
        Habit::VARIANTS.iter().filter(makes_par).count() as u128
    ))
}

fn pebbles(draft: &Draft, kind: Pebble) -> Value {
    let alike = draft.pebbles().values().filter(|&&pebble| pebble == kind);
    Whole(alike.count() as u128)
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
