//! A garden's rows and columns.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, FormError, Side};
use crate::words::excerpt;

/// Rows and columns, always within the limits that the solver counts exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    rows: i32,
    columns: i32,
}

impl Size {
    pub const MOST_CELLS: usize = 144;
    pub const LONGEST_SIDE: usize = 32;

    pub fn new(rows: usize, columns: usize) -> Result<Self, FormError> {
        if rows == 0 || columns == 0 {
            Err(FormError(
                "a garden needs at least one row and one column".into(),
            ))
        } else if rows.max(columns) > Self::LONGEST_SIDE || rows * columns > Self::MOST_CELLS {
            Err(FormError(format!(
                "{rows}×{columns} is too large: a garden has at most {} cells, and no side over {}",
                Self::MOST_CELLS,
                Self::LONGEST_SIDE
            )))
        } else {
            Ok(Self {
                rows: rows as i32,
                columns: columns as i32,
            })
        }
    }

    /// For sizes written in the source.
    pub(crate) const fn known(rows: i32, columns: i32) -> Self {
        assert!(rows > 0 && columns > 0 && rows <= 12 && columns <= 12);
        Self { rows, columns }
    }

    pub fn rows(self) -> i32 {
        self.rows
    }

    pub fn columns(self) -> i32 {
        self.columns
    }

    pub fn area(self) -> usize {
        (self.rows * self.columns) as usize
    }

    #[must_use]
    pub(crate) fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.columns).contains(&cell.column)
    }

    /// The nearest cell inside.
    pub(crate) fn clamp(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.clamp(0, self.rows - 1),
            cell.column.clamp(0, self.columns - 1),
        )
    }

    /// The place of a contained cell in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        (cell.row * self.columns + cell.column) as usize
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 / self.columns, index as i32 % self.columns)
    }

    /// Every cell in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The sides of a cell that are outer walls.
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
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(r, c)| Some((r.trim().parse().ok()?, c.trim().parse().ok()?)));
        let (rows, columns) = sides.ok_or_else(|| {
            FormError(format!(
                "\"{}\" is not a size; write rows x columns, as 7x8",
                excerpt(text)
            ))
        })?;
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
