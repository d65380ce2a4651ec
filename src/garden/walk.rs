//! A line of footprints.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Cell, FormError, Gate, Shape, Side};

/// Cells in the order walked, each beside the one before, and never empty. Whether it keeps any garden's rules
/// is for the referee to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Cell>")]
pub struct Walk(Vec<Cell>);

impl Walk {
    pub fn at(start: Cell) -> Self {
        Self(vec![start])
    }

    /// Reads moves such as `NNEES`, in either case. Spaces and commas are passed over.
    pub fn from_moves(start: Cell, moves: &str) -> Result<Self, FormError> {
        let mut walk = Self::at(start);
        for (index, letter) in moves
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',')
            .enumerate()
        {
            let wrong = || {
                FormError(format!(
                    "move {} is {letter:?}; a move is N, E, S or W",
                    index + 1
                ))
            };
            walk.push(Side::from_letter(letter).ok_or_else(wrong)?);
        }
        Ok(walk)
    }

    pub fn head(&self) -> Cell {
        self.0[self.0.len() - 1]
    }

    pub fn push(&mut self, side: Side) {
        self.0.push(self.head().step(side));
    }

    /// The first cells: at least one, and at most all.
    #[must_use]
    pub fn prefix(&self, cells: usize) -> Self {
        Self(self.0[..cells.clamp(1, self.0.len())].to_vec())
    }

    pub fn steps(&self) -> impl Iterator<Item = Side> {
        self.0
            .windows(2)
            .filter_map(|pair| pair[0].side_towards(pair[1]))
    }

    pub fn moves(&self) -> String {
        self.steps().map(Side::letter).collect()
    }

    /// Each cell with its open sides so far, for a walk that came in through this gate.
    pub(crate) fn shapes(&self, gate: Gate) -> impl Iterator<Item = (Cell, Shape)> {
        self.0.iter().enumerate().map(move |(index, &cell)| {
            let before = if index == 0 {
                Some(gate.side)
            } else {
                cell.side_towards(self.0[index - 1])
            };
            let after = self
                .0
                .get(index + 1)
                .and_then(|&next| cell.side_towards(next));
            (cell, before.into_iter().chain(after).collect())
        })
    }

    /// The same walk on a board that was turned or shifted, which keeps neighbours together.
    pub(crate) fn carried(&self, carry: impl Fn(Cell) -> Cell) -> Self {
        Self(self.0.iter().map(|&cell| carry(cell)).collect())
    }
}

impl TryFrom<Vec<Cell>> for Walk {
    type Error = FormError;

    fn try_from(cells: Vec<Cell>) -> Result<Self, FormError> {
        match cells.windows(2).find(|pair| pair[0].distance(pair[1]) != 1) {
            Some(pair) => Err(FormError(format!(
                "the walk jumps from {} to {}",
                pair[0], pair[1]
            ))),
            None if cells.is_empty() => {
                Err(FormError("a walk needs at least its gate cell".into()))
            }
            None => Ok(Self(cells)),
        }
    }
}

impl Deref for Walk {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}
