//! A cell's four sides, their two axes, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::FormError;
use crate::words::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "char")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    /// The order in which moves sort as text.
    pub(crate) const ALPHABETICAL: [Self; 4] = [Self::East, Self::North, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Rows down and columns right.
    pub(crate) fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub(crate) fn axis(self) -> Axis {
        if matches!(self, Self::East | Self::West) {
            Axis::Across
        } else {
            Axis::Down
        }
    }

    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The way that a step through this side goes, as a player sees it.
    pub(crate) fn way(self) -> &'static str {
        ["up", "to the right", "down", "to the left"][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|side| side.letter() == letter.to_ascii_uppercase())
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
        let named = |side: &Side| {
            word.eq_ignore_ascii_case(side.name()) || word.eq_ignore_ascii_case(&side.name()[..1])
        };
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            FormError(format!(
                "\"{}\" is not a side; write N, E, S or W",
                excerpt(text)
            ))
        })
    }
}

impl TryFrom<String> for Side {
    type Error = FormError;

    fn try_from(text: String) -> Result<Self, FormError> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub(crate) fn other(self) -> Self {
        if self == Self::Across {
            Self::Down
        } else {
            Self::Across
        }
    }

    /// The side that leads along the axis in reading order.
    pub(crate) fn forward(self) -> Side {
        if self == Self::Across {
            Side::East
        } else {
            Side::South
        }
    }
}

/// A set of sides. As a cell's open sides it has two members, or one in the set-down cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u8);

impl Shape {
    pub(crate) const NONE: Self = Self(0);
    /// The six shapes of a groove, in the order that clicking cycles them.
    pub const GROOVES: [Self; 6] = [
        Self(0b1010),
        Self(0b0101),
        Self(0b0011),
        Self(0b0110),
        Self(0b1100),
        Self(0b1001),
    ];

    pub fn of(first: Side, second: Side) -> Self {
        Self::NONE.with(first).with(second)
    }

    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits & 0xf)
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    #[must_use]
    pub(crate) fn with(self, side: Side) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    pub fn has(self, side: Side) -> bool {
        self.0 & 1 << side as u8 != 0
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    pub(crate) fn is_set_down(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn is_straight(self) -> bool {
        Self::GROOVES[..2].contains(&self)
    }

    pub fn is_turn(self) -> bool {
        Self::GROOVES[2..].contains(&self)
    }

    /// Reads a groove: two different sides, in either order and case.
    pub(crate) fn parse_groove(text: &str) -> Result<Self, FormError> {
        let sides: Option<Vec<Side>> = text.trim().chars().map(Side::from_letter).collect();
        match sides.as_deref() {
            Some(&[first, second]) if first != second => Ok(Self::of(first, second)),
            _ => Err(FormError(format!(
                "a groove names two different sides, such as NS or NE, not \"{}\"",
                excerpt(text)
            ))),
        }
    }
}

impl FromIterator<Side> for Shape {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides()
            .try_for_each(|side| write!(f, "{}", side.letter()))
    }
}
