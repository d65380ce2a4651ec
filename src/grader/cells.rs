//! Cells and boundaries as small numbers, and tables that hold something for each cell.

use std::ops::{Index, IndexMut};

use crate::garden::{Cell, Side, Size};

/// A cell, by its place in reading order. No garden has too many cells for a byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellIndex(u8);

impl CellIndex {
    /// The index of a cell that is inside the walls.
    pub fn of(cell: Cell, size: Size) -> Self {
        Self(size.index(cell) as u8)
    }

    pub fn cell(self, size: Size) -> Cell {
        size.cell(usize::from(self.0))
    }
}

/// What a step through each side adds to a cell's index.
pub(super) struct Strides([u8; 4]);

impl Strides {
    pub fn new(size: Size) -> Self {
        // The addition wraps round, so adding the negative of a byte takes that byte away.
        let south = size.columns() as u8;
        let east = 1_u8;
        let north = south.wrapping_neg();
        let west = east.wrapping_neg();
        Self([north, east, south, west])
    }

    /// The cell beyond a side. There is no check for walls. A step through the east or west wall
    /// comes back in at the other end of a row, and one through the others leads out of the garden.
    #[inline]
    pub fn step(&self, cell: CellIndex, side: Side) -> CellIndex {
        CellIndex(cell.0.wrapping_add(self.0[side as usize]))
    }
}

/// One side of a cell. The same boundary can be named from the cell on either side of it.
#[derive(Clone, Copy)]
pub(super) struct Boundary {
    pub cell: CellIndex,
    pub side: Side,
}

impl Boundary {
    #[inline]
    pub fn new(cell: CellIndex, side: Side) -> Self {
        Self { cell, side }
    }
}

/// A value for each cell. It has room for the largest garden, so that it needs no allocation.
#[derive(Clone, Copy)]
pub(super) struct PerCell<T>([T; Size::MOST_CELLS]);

impl<T: Copy> PerCell<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; Size::MOST_CELLS])
    }

    pub fn from_fn(value_of: impl Fn(CellIndex) -> T) -> Self {
        Self(std::array::from_fn(|index| {
            value_of(CellIndex(index as u8))
        }))
    }

    /// The value of a cell, or `None` if no garden has a cell with so high an index.
    #[inline]
    pub fn get(&self, cell: CellIndex) -> Option<T> {
        self.0.get(usize::from(cell.0)).copied()
    }

    /// Replaces each value by its combination with the same cell's value in another table.
    #[inline]
    pub fn merge(&mut self, other: &Self, combine: impl Fn(T, T) -> T) {
        for (own, &others) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, others);
        }
    }
}

impl<T> Index<CellIndex> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: CellIndex) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<CellIndex> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: CellIndex) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}
