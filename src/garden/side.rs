//! A cell's four sides and their two axes.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::FormError;
use crate::words::excerpt;

/// A side of a cell or of a garden, and so also the direction of a step.
///
/// The sides are ordered clockwise from north, and `side as usize` is a side's place in
/// [`Side::ALL`]. Tables and bit sets are indexed by that number.
///
/// A side is written as its letter, and read from its letter or its name in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "char")]
pub enum Side {
    /// Up, towards row 0.
    North,
    /// To the right.
    East,
    /// Down, towards the veranda.
    South,
    /// To the left, towards column 0.
    West,
}

impl Side {
    /// The four sides, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The sides in the order of their letters, which is how moves sort as text.
    pub(crate) const ALPHABETICAL: [Self; 4] = [Self::East, Self::North, Self::South, Self::West];

    /// The side across the cell from this one.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The side that is a quarter turn clockwise from this one.
    pub(crate) fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The side that is a quarter turn anticlockwise from this one.
    pub(crate) fn anticlockwise(self) -> Self {
        self.clockwise().opposite()
    }

    /// How far a step through this side goes, as rows down and columns to the right.
    pub(crate) fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (-1, 0),
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
        }
    }

    /// The axis along which a step through this side goes.
    pub(crate) fn axis(self) -> Axis {
        match self {
            Self::East | Self::West => Axis::Across,
            Self::North | Self::South => Axis::Down,
        }
    }

    /// The capital that stands for the side: `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'W',
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }

    /// The way that a step through this side goes, as a player sees it.
    pub(crate) fn way(self) -> &'static str {
        match self {
            Self::North => "up",
            Self::East => "to the right",
            Self::South => "down",
            Self::West => "to the left",
        }
    }

    /// The side that a letter of either case stands for.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let capital = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|side| side.letter() == capital)
    }
}

impl From<Side> for char {
    fn from(side: Side) -> char {
        side.letter()
    }
}

impl FromStr for Side {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        let word = text.trim();
        for side in Self::ALL {
            let name = side.name();
            let initial = &name[..1];
            if word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(initial) {
                return Ok(side);
            }
        }
        Err(FormError(format!(
            "\"{}\" is not a side; write N, E, S or W",
            excerpt(text)
        )))
    }
}

impl TryFrom<String> for Side {
    type Error = FormError;

    fn try_from(text: String) -> Result<Self, FormError> {
        text.parse()
    }
}

/// One of the grid's two directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Along a row, between west and east.
    Across,
    /// Along a column, between north and south.
    Down,
}

impl Axis {
    /// The axis at right angles to this one.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The side that leads along the axis in reading order.
    pub(crate) fn forward(self) -> Side {
        match self {
            Self::Across => Side::East,
            Self::Down => Side::South,
        }
    }
}
