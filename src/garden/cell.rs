//! A position on the grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{FormError, Side};
use crate::words::excerpt;

/// A position, counted from 0 at the top left. It may lie outside a garden, where it is wall.
///
/// Cells sort in reading order. A cell is `row,column` as text, and `[row, column]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
// Input is held to 16 bits, so that arithmetic on a cell that was read cannot overflow.
#[serde(from = "(i16, i16)", into = "(i32, i32)")]
pub struct Cell {
    /// The row, which grows towards the south.
    pub row: i32,
    /// The column, which grows towards the east.
    pub column: i32,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The neighbour on this side.
    pub fn step(self, side: Side) -> Self {
        let (down, right) = side.offset();
        self.moved(down, right)
    }

    /// The cell that is so many rows down and columns to the right.
    pub(crate) fn moved(self, down: i32, right: i32) -> Self {
        Self::new(self.row + down, self.column + right)
    }

    /// The side that leads to the other cell, or `None` if the two are not side by side.
    pub(crate) fn side_towards(self, other: Self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.step(side) == other)
    }

    /// The number of steps to the other cell if nothing is in the way (the Manhattan distance).
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }

    /// Whether the cell is dark when the grid is coloured like a checkerboard, with `0,0` dark.
    pub fn is_dark(self) -> bool {
        (self.row + self.column) % 2 == 0
    }

    /// The 2×2 square that has this as its top left cell, in reading order.
    pub(crate) fn square(self) -> [Self; 4] {
        [self, self.moved(0, 1), self.moved(1, 0), self.moved(1, 1)]
    }

    /// The 8 neighbours, clockwise from the top left, so that each is beside the next.
    pub(crate) fn ring(self) -> [Self; 8] {
        [
            self.moved(-1, -1),
            self.moved(-1, 0),
            self.moved(-1, 1),
            self.moved(0, 1),
            self.moved(1, 1),
            self.moved(1, 0),
            self.moved(1, -1),
            self.moved(0, -1),
        ]
    }
}

impl From<(i16, i16)> for Cell {
    fn from((row, column): (i16, i16)) -> Self {
        Self::new(row.into(), column.into())
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl FromStr for Cell {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        let not_a_cell = || {
            let text = excerpt(text);
            FormError(format!("\"{text}\" is not a cell; write row,column"))
        };
        let (row, column) = text.split_once(',').ok_or_else(not_a_cell)?;
        let row: i16 = row.trim().parse().map_err(|_| not_a_cell())?;
        let column: i16 = column.trim().parse().map_err(|_| not_a_cell())?;
        Ok(Self::new(row.into(), column.into()))
    }
}
