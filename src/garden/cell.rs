//! A position on the grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{FormError, Side};
use crate::words::excerpt;

/// A position, counted from 0 at the top left. It may lie outside a garden, where it is wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i16, i16)", into = "(i32, i32)")]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub fn step(self, side: Side) -> Self {
        let (down, right) = side.offset();
        self.moved(down, right)
    }

    pub(crate) fn moved(self, down: i32, right: i32) -> Self {
        Self::new(self.row + down, self.column + right)
    }

    /// The side through which a side-by-side neighbour is reached.
    pub(crate) fn side_towards(self, other: Self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.step(side) == other)
    }

    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }

    pub fn is_dark(self) -> bool {
        (self.row + self.column) % 2 == 0
    }

    /// The 8 neighbours, clockwise from the top left, so that each is beside the next.
    pub(crate) fn ring(self) -> [Self; 8] {
        [
            (-1, -1),
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
        ]
        .map(|(down, right)| self.moved(down, right))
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
        let numbers = text
            .split_once(',')
            .and_then(|(r, c)| Some((r.trim().parse().ok()?, c.trim().parse().ok()?)));
        numbers.map(|pair: (i16, i16)| pair.into()).ok_or_else(|| {
            FormError(format!(
                "\"{}\" is not a cell; write row,column",
                excerpt(text)
            ))
        })
    }
}
