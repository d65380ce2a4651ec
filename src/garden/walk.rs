//! A path over the grid, one cell at a time.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Cell, FormError, Gate, Shape, Side};

/// Cells in the order walked, each beside the one before. A walk is never empty, and dereferences
/// to a slice of its cells.
///
/// It belongs to no garden, so it may cross stones, walls or itself. Whether it keeps a garden's
/// rules is for the referee to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Cell>")]
pub struct Walk(Vec<Cell>);

impl Walk {
    /// A walk that stands in its first cell and has not moved.
    pub fn at(start: Cell) -> Self {
        Self(vec![start])
    }

    /// Reads moves such as `NNEES`, in either case. Spaces and commas are passed over.
    pub fn from_moves(start: Cell, moves: &str) -> Result<Self, FormError> {
        let mut walk = Self::at(start);
        let letters = moves.chars().filter(|&c| !c.is_whitespace() && c != ',');
        for (index, letter) in letters.enumerate() {
            let Some(side) = Side::from_letter(letter) else {
                return Err(FormError(format!(
                    "move {} is {letter:?}; a move is N, E, S or W",
                    index + 1
                )));
            };
            walk.push(side);
        }
        Ok(walk)
    }

    /// The last cell, where the walker stands.
    pub fn head(&self) -> Cell {
        self.0[self.0.len() - 1]
    }

    /// Takes one more step, through this side of the head.
    pub fn push(&mut self, side: Side) {
        self.0.push(self.head().step(side));
    }

    /// The walk cut short to so many cells. It keeps at least one, and at most all.
    #[must_use]
    pub fn prefix(&self, cells: usize) -> Self {
        let kept = cells.clamp(1, self.0.len());
        Self(self.0[..kept].to_vec())
    }

    /// The direction of each step. There is one step fewer than there are cells.
    pub fn steps(&self) -> impl Iterator<Item = Side> {
        self.0
            .windows(2)
            .filter_map(|pair| pair[0].side_towards(pair[1]))
    }

    /// The steps as letters, such as `NNEES`, which [`Walk::from_moves`] reads back.
    pub fn moves(&self) -> String {
        self.steps().map(Side::letter).collect()
    }

    /// Each cell with the sides that have been crossed so far, for a walk that came in through this
    /// gate. The head has only the side by which it was entered.
    pub(crate) fn shapes(&self, gate: Gate) -> impl Iterator<Item = (Cell, Shape)> {
        let cells = self.0.iter().enumerate();
        cells.map(move |(index, &cell)| (cell, self.shape_at(index, gate)))
    }

    /// The sides by which the walk enters and leaves its cell at this index.
    fn shape_at(&self, index: usize, gate: Gate) -> Shape {
        let cell = self.0[index];
        let mut shape = Shape::NONE;
        if index == 0 {
            shape = shape.with(gate.side);
        } else if let Some(way_in) = cell.side_towards(self.0[index - 1]) {
            shape = shape.with(way_in);
        }
        if let Some(&next) = self.0.get(index + 1)
            && let Some(way_out) = cell.side_towards(next)
        {
            shape = shape.with(way_out);
        }
        shape
    }

    /// The same walk on a board that was turned or shifted. `carry` says where each cell goes, and
    /// must keep neighbours side by side.
    pub(crate) fn carried(&self, carry: impl Fn(Cell) -> Cell) -> Self {
        Self(self.0.iter().map(|&cell| carry(cell)).collect())
    }
}

impl TryFrom<Vec<Cell>> for Walk {
    type Error = FormError;

    fn try_from(cells: Vec<Cell>) -> Result<Self, FormError> {
        if cells.is_empty() {
            return Err(FormError("a walk needs at least its gate cell".into()));
        }
        for (&from, &to) in cells.iter().zip(&cells[1..]) {
            if from.distance(to) != 1 {
                return Err(FormError(format!("the walk jumps from {from} to {to}")));
            }
        }
        Ok(Self(cells))
    }
}

impl Deref for Walk {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}
