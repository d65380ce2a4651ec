//! Sets of shapes.

use std::ops::{BitAnd, BitAndAssign, BitOr, Not};

use crate::garden::{Clue, Shape, Side};

/// A set of shapes.
///
/// A shape is a four-bit number, `0bWSEN`, with a bit for each side that it is open to. The set has
/// bit `n` raised if it holds the shape whose number is `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    /// The number of different shapes, counting those that no cell of a raking can have.
    pub(super) const COUNT: usize = 16;

    pub(super) const NONE: Self = Self(0);
    pub const ANY: Self = Self(u16::MAX);
    /// The shapes with two sides at right angles.
    pub(super) const BENDS: Self =
        Self((1 << 0b0011) | (1 << 0b0110) | (1 << 0b1100) | (1 << 0b1001));

    /// The shapes that pass a test.
    pub fn such_that(wanted: impl Fn(Shape) -> bool) -> Self {
        let mut shapes = Self::NONE;
        for shape in every_shape() {
            if wanted(shape) {
                shapes.insert(shape);
            }
        }
        shapes
    }

    /// The shapes that a cell with this groove or pebble may have.
    pub fn allowed_by(clue: Clue) -> Self {
        Self::such_that(|shape| clue.allows(shape))
    }

    /// The shapes that cross this side.
    #[inline]
    pub fn open_to(side: Side) -> Self {
        // Counting through the shapes, north's bit changes at every shape, east's at every second,
        // south's at every fourth and west's at every eighth.
        const BY_SIDE: [u16; 4] = [
            0b1010_1010_1010_1010,
            0b1100_1100_1100_1100,
            0b1111_0000_1111_0000,
            0b1111_1111_0000_0000,
        ];
        Self(BY_SIDE[side as usize])
    }

    /// The shapes with just one side, which end the walk.
    pub fn set_downs() -> Self {
        Self((1 << 0b0001) | (1 << 0b0010) | (1 << 0b0100) | (1 << 0b1000))
    }

    pub(super) fn insert(&mut self, shape: Shape) {
        self.0 |= 1 << shape.bits();
    }

    #[inline]
    pub fn contains(self, shape: Shape) -> bool {
        self.0 & (1 << shape.bits()) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The shapes in the set, in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Shape> {
        every_shape().filter(move |&shape| self.contains(shape))
    }
}

#[inline]
fn every_shape() -> impl Iterator<Item = Shape> {
    (0..Shapes::COUNT as u8).map(Shape::from_bits)
}

impl BitAnd for Shapes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitAndAssign for Shapes {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOr for Shapes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Shapes {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
