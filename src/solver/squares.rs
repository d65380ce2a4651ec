//! The rule on U-turns, as the sweep keeps it.
//!
//! Four cells of sand in a 2×2 *square* have four boundaries between them, which are named as the
//! sides of the square that the walk would draw. A *U-turn* crosses three of them.
//!
//! ```text
//!          top
//!        A-----B
//!   left |     | right
//!        C-----D
//!         bottom
//! ```
//!
//! Cell B *opens* the square. It is entered by the top, chooses the right, and finds the left on
//! the frontier. Cell C *closes* the square: it is entered by the left, chooses the bottom, and
//! finds the right on the frontier. By then the top has left the frontier, so B leaves it in the
//! square's flag for C to read.

use super::frontier::Flags;
use super::shapes::Shapes;
use crate::garden::{Cell, Garden, Shape, Side, UTurns};

/// A 2×2 square of sand, in a garden whose rake cannot make every U-turn.
#[derive(Clone, Copy)]
pub(super) struct Square {
    /// The flag that remembers that the top is crossed.
    pub flag: Flags,
    /// The sets of crossed sides that are forbidden U-turns, with north for the top, and so on.
    forbidden: Shapes,
}

/// Which sides of a square the walk crosses.
#[derive(Clone, Copy)]
pub(super) struct Crossings {
    pub top: bool,
    pub right: bool,
    pub bottom: bool,
    pub left: bool,
}

impl Square {
    /// The square with this top left cell. `None` if it is not all sand, or any U-turn is allowed.
    pub fn new(garden: &Garden, top_left: Cell) -> Option<Self> {
        // These go clockwise, as the sides do, so side `n` runs from corner `n` to the next.
        let corners = [
            top_left,
            top_left.moved(0, 1),
            top_left.moved(1, 1),
            top_left.moved(1, 0),
        ];
        let rule = garden.rake().u_turns;
        if rule == UTurns::Any || !corners.iter().all(|&cell| garden.is_sand(cell)) {
            return None;
        }

        // A U-turn is braced if both cells beyond its middle side are pivots: wall or stone.
        let is_braced = |middle: Side| {
            let first = corners[middle as usize];
            let second = corners[middle.clockwise() as usize];
            garden.is_pivot(first.step(middle)) && garden.is_pivot(second.step(middle))
        };
        let mut forbidden = Shapes::NONE;
        for middle in Side::ALL {
            if rule == UTurns::Never || !is_braced(middle) {
                forbidden.insert(u_turn(middle));
            }
        }
        Some(Self {
            flag: Flags::square(top_left),
            forbidden,
        })
    }

    #[inline]
    pub fn forbids(self, crossings: Crossings) -> bool {
        self.forbidden.contains(crossings.as_shape())
    }
}

/// The three sides of a square that a U-turn crosses: its middle side and the two next to that.
fn u_turn(middle: Side) -> Shape {
    let arm = middle.clockwise();
    Shape::of(arm, arm.opposite()).with(middle)
}

impl Crossings {
    /// The crossed sides as a set. Each is shifted straight to its bit, which needs no branch.
    #[inline]
    fn as_shape(self) -> Shape {
        let north = u8::from(self.top) << (Side::North as u8);
        let east = u8::from(self.right) << (Side::East as u8);
        let south = u8::from(self.bottom) << (Side::South as u8);
        let west = u8::from(self.left) << (Side::West as u8);
        Shape::from_bits(north | east | south | west)
    }
}
