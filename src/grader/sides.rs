//! Sets of sides as bits, and the byte that says what is known of a cell's sides.

use std::ops::{BitAnd, BitOr};

use crate::garden::{Shape, Side};

const SIDE_COUNT: u8 = 4;
const ALL_BITS: u8 = 0b1111;

/// A set of sides, as the four bits `0bWSEN`.
///
/// These are the bits of a [`Shape`], with the arithmetic on sets that only the rules need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SideSet(u8);

impl SideSet {
    pub const NONE: Self = Self(0);

    /// The sides that pass a test.
    #[inline]
    pub fn such_that(wanted: impl Fn(Side) -> bool) -> Self {
        let mut bits = 0;
        for side in Side::ALL {
            // Shifting the answer straight to the side's bit needs no branch.
            bits |= u8::from(wanted(side)) << side as u8;
        }
        Self(bits)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u8 {
        // `count_ones` is a single instruction only in a build for a processor known to have it.
        const BITS_SET: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        BITS_SET[usize::from(self.0 & ALL_BITS)]
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side as u8))
    }

    /// The sides that are not in the set.
    #[inline]
    pub fn others(self) -> Self {
        Self(self.0 ^ ALL_BITS)
    }

    /// The side across the cell from each of these.
    #[inline]
    pub fn opposites(self) -> Self {
        self.turned(2)
    }

    /// The two sides at right angles to each of these.
    #[inline]
    pub fn flanks(self) -> Self {
        self.turned(1) | self.turned(3)
    }

    /// The set after some quarter turns clockwise. The bits are in clockwise order, so this rotates
    /// them: those that are shifted off the top come back in at the bottom.
    #[inline]
    fn turned(self, quarters: u8) -> Self {
        let shifted = self.0 << quarters;
        let wrapped = self.0 >> (SIDE_COUNT - quarters);
        Self((shifted | wrapped) & ALL_BITS)
    }

    /// Takes out the first side, clockwise from north.
    #[inline]
    pub fn pop(&mut self) -> Option<Side> {
        if self.is_empty() {
            return None;
        }
        // The remainder changes nothing, but shows the compiler that the index is in bounds.
        let lowest = self.0.trailing_zeros() as usize % Side::ALL.len();
        // Subtracting 1 clears the lowest set bit and sets only bits below it.
        self.0 &= self.0 - 1;
        Some(Side::ALL[lowest])
    }
}

impl BitOr for SideSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SideSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// What is known of one cell: the set of its raked sides in the low four bits, and the set of its
/// bare sides in the high four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KnownSides(u8);

impl KnownSides {
    /// All four sides are unknown.
    pub const NONE: Self = Self(0);

    /// The sides of this shape are raked, and the others are bare.
    pub fn exactly(shape: Shape) -> Self {
        let mut known = Self::NONE;
        for side in Side::ALL {
            known.insert(side, shape.has(side));
        }
        known
    }

    /// The bit that says that a side is raked, or the one that says that it is bare.
    #[inline]
    fn bit(side: Side, raked: bool) -> u8 {
        let half = if raked { 0 } else { SIDE_COUNT };
        1 << (side as u8 + half)
    }

    #[inline]
    pub fn insert(&mut self, side: Side, raked: bool) {
        self.0 |= Self::bit(side, raked);
    }

    /// Whether the side is known to be raked or, if `raked` is false, known to be bare.
    #[inline]
    pub fn is(self, side: Side, raked: bool) -> bool {
        self.0 & Self::bit(side, raked) != 0
    }

    #[inline]
    pub fn is_unknown(self, side: Side) -> bool {
        // Shifting north's two bits gives any other side's, so both are tested at once.
        const NORTH_RAKED_OR_BARE: u8 = 0b0001_0001;
        self.0 & (NORTH_RAKED_OR_BARE << side as u8) == 0
    }

    #[inline]
    pub fn raked(self) -> SideSet {
        SideSet(self.0 & ALL_BITS)
    }

    #[inline]
    pub fn bare(self) -> SideSet {
        SideSet(self.0 >> SIDE_COUNT)
    }

    #[inline]
    pub fn unknown(self) -> SideSet {
        (self.raked() | self.bare()).others()
    }

    /// All that either says. If they disagree about a side, it comes out both raked and bare.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bit_tricks_agree_with_the_sides_taken_one_at_a_time() {
        for shape in (0..=ALL_BITS).map(Shape::from_bits) {
            let set = SideSet::such_that(|side| shape.has(side));
            let opposites = SideSet::such_that(|side| shape.has(side.opposite()));
            let flanks = SideSet::such_that(|side| {
                shape.has(side.clockwise()) || shape.has(side.clockwise().opposite())
            });
            assert_eq!(usize::from(set.len()), shape.sides().count());
            assert_eq!(set.opposites(), opposites);
            assert_eq!(set.flanks(), flanks);
            assert_eq!(KnownSides::exactly(shape).raked(), set);
            assert_eq!(KnownSides::exactly(shape).bare(), set.others());

            let mut rest = set;
            assert!(std::iter::from_fn(|| rest.pop()).eq(shape.sides()));
        }
    }

    #[test]
    fn a_cell_is_stored_as_the_documentation_draws_it() {
        let mut known = KnownSides::NONE;
        known.insert(Side::North, false);
        known.insert(Side::West, true);
        assert_eq!(known.0, 0b0001_1000);

        let unknown = SideSet::such_that(|side| matches!(side, Side::East | Side::South));
        assert_eq!(known.unknown(), unknown);
        assert_eq!(SideSet::such_that(|side| known.is_unknown(side)), unknown);
    }
}
