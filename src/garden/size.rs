//! A garden's rows and columns.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, FormError, Side};
use crate::words::excerpt;

/// The numbers of rows and columns of a garden. A size is never empty, and is always within the
/// limits up to which the solver counts exactly.
///
/// It is written rows first: `7×8` when displayed, and `"7x8"` in JSON. Both are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    rows: i32,
    columns: i32,
}

impl Size {
    /// The most cells that a garden may have, counting those that are not sand.
    pub const MOST_CELLS: usize = 144;

    /// The most rows, and the most columns, that a garden may have.
    pub const LONGEST_SIDE: usize = 32;

    /// The size with so many rows and columns. Fails if it is empty, or is over
    /// [`Size::MOST_CELLS`] or [`Size::LONGEST_SIDE`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, FormError> {
        if rows == 0 || columns == 0 {
            return Err(FormError(
                "a garden needs at least one row and one column".into(),
            ));
        }
        // The sides are checked first, so that their product cannot overflow.
        if rows.max(columns) > Self::LONGEST_SIDE || rows * columns > Self::MOST_CELLS {
            return Err(FormError(format!(
                "{rows}×{columns} is too large: a garden has at most {} cells, and no side over {}",
                Self::MOST_CELLS,
                Self::LONGEST_SIDE
            )));
        }
        Ok(Self {
            rows: rows as i32,
            columns: columns as i32,
        })
    }

    /// A size that is written in the source. Panics unless it fits in the largest square garden.
    pub(crate) const fn known(rows: i32, columns: i32) -> Self {
        const LARGEST_SQUARE: i32 = Size::MOST_CELLS.isqrt() as i32;
        assert!(rows > 0 && rows <= LARGEST_SQUARE);
        assert!(columns > 0 && columns <= LARGEST_SQUARE);
        Self { rows, columns }
    }

    /// The number of rows, which is the height.
    pub fn rows(self) -> i32 {
        self.rows
    }

    /// The number of columns, which is the width.
    pub fn columns(self) -> i32 {
        self.columns
    }

    /// The number of rows or of columns, whichever is greater.
    pub fn longest_side(self) -> i32 {
        self.rows.max(self.columns)
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        (self.rows * self.columns) as usize
    }

    /// The size with its rows and columns swapped.
    #[must_use]
    pub(crate) fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
        }
    }

    /// Whether the cell is inside the walls.
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.columns).contains(&cell.column)
    }

    /// The nearest cell that is inside the walls.
    pub(crate) fn clamp(self, cell: Cell) -> Cell {
        let row = cell.row.clamp(0, self.rows - 1);
        let column = cell.column.clamp(0, self.columns - 1);
        Cell::new(row, column)
    }

    /// The place of a cell in reading order. The cell must be inside the walls.
    pub(crate) fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        (cell.row * self.columns + cell.column) as usize
    }

    /// The cell at this place in reading order, counted from 0.
    pub fn cell(self, index: usize) -> Cell {
        let index = index as i32;
        Cell::new(index / self.columns, index % self.columns)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The sides of a cell that are outer walls. A cell outside the walls has none.
    pub fn walls(self, cell: Cell) -> impl Iterator<Item = Side> {
        Side::ALL
            .into_iter()
            .filter(move |&side| self.contains(cell) && !self.contains(cell.step(side)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        let not_a_size = || {
            FormError(format!(
                "\"{}\" is not a size; write rows x columns, as 7x8",
                excerpt(text)
            ))
        };
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or_else(not_a_size)?;
        let rows = rows.trim().parse().map_err(|_| not_a_size())?;
        let columns = columns.trim().parse().map_err(|_| not_a_size())?;
        Self::new(rows, columns)
    }
}

impl TryFrom<String> for Size {
    type Error = FormError;

    fn try_from(text: String) -> Result<Self, FormError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> String {
        format!("{}x{}", size.rows, size.columns)
    }
}
