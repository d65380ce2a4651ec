//! The 8 ways to rotate and mirror a grid.

use super::{Axis, Cell, Side, Size};

/// One of the 8 ways to rotate or mirror a garden, counting the one that leaves it as it is.
///
/// Each is an optional transposition followed by optional flips. A quarter turn clockwise, for
/// example, is a transposition and then a flip from left to right:
///
/// ```text
/// a b c      a d      d a
/// d e f  →   b e  →   e b
///            c f      f c
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Whether rows become columns. This is done before the flips.
    transpose: bool,
    /// Whether the order of the rows is reversed, which swaps top and bottom.
    flip_rows: bool,
    /// Whether the order of the columns is reversed, which swaps left and right.
    flip_columns: bool,
}

// The bits of a symmetry's number, which is its place in `Symmetry::all`.
const FLIP_COLUMNS: u8 = 0b001;
const FLIP_ROWS: u8 = 0b010;
const TRANSPOSE: u8 = 0b100;

impl Symmetry {
    /// The reflection that swaps east and west.
    pub const MIRROR_LEFT_RIGHT: Self = Self::numbered(FLIP_COLUMNS);
    /// The reflection that swaps north and south.
    pub const MIRROR_TOP_BOTTOM: Self = Self::numbered(FLIP_ROWS);
    /// The rotation by 180°.
    pub const HALF_TURN: Self = Self::numbered(FLIP_ROWS | FLIP_COLUMNS);
    /// The quarter turn that takes north to east.
    pub const CLOCKWISE: Self = Self::numbered(TRANSPOSE | FLIP_COLUMNS);
    /// The quarter turn that takes north to west.
    pub const ANTICLOCKWISE: Self = Self::numbered(TRANSPOSE | FLIP_ROWS);

    const fn numbered(bits: u8) -> Self {
        Self {
            transpose: bits & TRANSPOSE != 0,
            flip_rows: bits & FLIP_ROWS != 0,
            flip_columns: bits & FLIP_COLUMNS != 0,
        }
    }

    /// All 8 symmetries. The first is the identity, which changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    /// The size that a garden of this size becomes.
    pub(crate) fn size(self, size: Size) -> Size {
        if self.transpose {
            size.transposed()
        } else {
            size
        }
    }

    /// Where a cell goes, given the size of its garden before the change.
    pub(crate) fn cell(self, size: Size, mut cell: Cell) -> Cell {
        let new_size = self.size(size);
        if self.transpose {
            cell = Cell::new(cell.column, cell.row);
        }
        if self.flip_rows {
            cell.row = new_size.rows() - 1 - cell.row;
        }
        if self.flip_columns {
            cell.column = new_size.columns() - 1 - cell.column;
        }
        cell
    }

    /// The side that this side becomes.
    pub(crate) fn side(self, mut side: Side) -> Side {
        if self.transpose {
            side = match side {
                Side::North => Side::West,
                Side::West => Side::North,
                Side::East => Side::South,
                Side::South => Side::East,
            };
        }
        let flipped = match side.axis() {
            Axis::Down => self.flip_rows,
            Axis::Across => self.flip_columns,
        };
        if flipped { side.opposite() } else { side }
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        if !self.transpose {
            // Flips undo themselves.
            return self;
        }
        // Undoing means flipping first and transposing last. To flip the rows before a
        // transposition is to flip the columns after it, so the two flips change places.
        Self {
            transpose: true,
            flip_rows: self.flip_columns,
            flip_columns: self.flip_rows,
        }
    }
}
