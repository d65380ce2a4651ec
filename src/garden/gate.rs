//! Where the stroke starts and where it may have to end.

use serde::{Deserialize, Serialize};

use super::{Cell, Side};

/// An opening in a wall: the gate by which the stroke comes in, or a side gate by which it leaves.
///
/// In JSON it is `[row, column, side]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i16, i16, Side)", into = "(i32, i32, Side)")]
pub struct Gate {
    /// The cell just inside the opening.
    pub cell: Cell,
    /// The wall that it opens through.
    pub side: Side,
}

impl Gate {
    /// The way that a walk is heading as it comes in by this gate.
    pub fn inward(self) -> Side {
        self.side.opposite()
    }
}

impl From<(i16, i16, Side)> for Gate {
    fn from((row, column, side): (i16, i16, Side)) -> Self {
        Self {
            cell: Cell::from((row, column)),
            side,
        }
    }
}

impl From<Gate> for (i32, i32, Side) {
    fn from(gate: Gate) -> Self {
        (gate.cell.row, gate.cell.column, gate.side)
    }
}

/// A fixed set-down: the cell in which every raking must end. With a side, it is a *side gate*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct End {
    /// The last cell of every raking.
    pub cell: Cell,
    /// The wall that the side gate opens through, or `None` if the stroke just stops in the cell.
    pub side: Option<Side>,
}

impl From<Gate> for End {
    fn from(gate: Gate) -> Self {
        Self {
            cell: gate.cell,
            side: Some(gate.side),
        }
    }
}
