//! The shape of the stroke in one cell, as a set of sides.

use std::fmt;

use super::{FormError, Side};
use crate::words::excerpt;

/// A set of sides, usually those of one cell that the stroke crosses: its *open* sides.
///
/// In a raking, a cell has two open sides, which make a straight or a turn. The set-down cell has
/// only one. The gate's opening counts as an open side of its cell, but a side gate's does not.
///
/// A shape is stored as four bits, one for each side, with north lowest. It displays as the letters
/// of its sides, clockwise from north.
///
/// ```text
///          W S E N
/// ─  EW    1 0 1 0
/// └  NE    0 0 1 1
/// ╷  S     0 1 0 0
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u8);

impl Shape {
    /// The shape with no sides.
    pub(crate) const NONE: Self = Self(0);

    const EAST_WEST: Self = Self::NONE.with(Side::East).with(Side::West);
    const NORTH_SOUTH: Self = Self::NONE.with(Side::North).with(Side::South);
    const NORTH_EAST: Self = Self::NONE.with(Side::North).with(Side::East);
    const SOUTH_EAST: Self = Self::NONE.with(Side::South).with(Side::East);
    const SOUTH_WEST: Self = Self::NONE.with(Side::South).with(Side::West);
    const NORTH_WEST: Self = Self::NONE.with(Side::North).with(Side::West);

    /// The six shapes that a groove can have: the two straights, then the four turns. Clicking a
    /// groove in the editor cycles through them in this order.
    pub const GROOVES: [Self; 6] = [
        Self::EAST_WEST,
        Self::NORTH_SOUTH,
        Self::NORTH_EAST,
        Self::SOUTH_EAST,
        Self::SOUTH_WEST,
        Self::NORTH_WEST,
    ];

    /// The shape with these two sides, in either order.
    pub fn of(first: Side, second: Side) -> Self {
        Self::NONE.with(first).with(second)
    }

    /// The shape that is stored in the low four bits. The other bits are ignored.
    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits & 0b1111)
    }

    /// The shape as a number below 16, which can index a table.
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    /// The bit that stands for a side.
    const fn bit(side: Side) -> u8 {
        1 << side as u8
    }

    /// This shape with a side added.
    #[must_use]
    pub(crate) const fn with(self, side: Side) -> Self {
        Self(self.0 | Self::bit(side))
    }

    /// This shape with a side taken away.
    #[must_use]
    pub(crate) const fn without(self, side: Side) -> Self {
        Self(self.0 & !Self::bit(side))
    }

    /// Whether the side is one of the shape's.
    pub fn has(self, side: Side) -> bool {
        self.0 & Self::bit(side) != 0
    }

    /// The shape's sides, clockwise from north.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    /// Whether the shape has exactly one side, so that the stroke ends in its cell.
    pub(crate) fn is_set_down(self) -> bool {
        self.0.is_power_of_two()
    }

    /// Whether the shape is exactly two opposite sides.
    pub fn is_straight(self) -> bool {
        matches!(self, Self::EAST_WEST | Self::NORTH_SOUTH)
    }

    /// Whether the shape is exactly two sides at right angles.
    pub fn is_turn(self) -> bool {
        matches!(
            self,
            Self::NORTH_EAST | Self::SOUTH_EAST | Self::SOUTH_WEST | Self::NORTH_WEST
        )
    }

    /// The groove after this one in [`Shape::GROOVES`], going round from the last to the first.
    pub(crate) fn next_groove(self) -> Self {
        match Self::GROOVES.iter().position(|&groove| groove == self) {
            Some(index) => Self::GROOVES[(index + 1) % Self::GROOVES.len()],
            None => Self::GROOVES[0],
        }
    }

    /// Reads a groove: the letters of two different sides, in either order and case.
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
        for side in self.sides() {
            write!(f, "{}", side.letter())?;
        }
        Ok(())
    }
}
