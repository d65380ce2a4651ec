//! Demands on the shapes of cells, by which some of a diagram's rakings are picked out.

use super::shapes::Shapes;
use crate::garden::{Cell, Gate, Size, Walk};

/// A demand on the shapes of some cells. A raking *keeps* it if it gives each cell a shape that the
/// condition allows there.
#[derive(Clone, Debug)]
pub struct Condition {
    size: Size,
    /// The shapes allowed in each cell, in reading order.
    shapes: Vec<Shapes>,
}

impl Condition {
    /// The condition that every raking keeps.
    pub fn any(size: Size) -> Self {
        Self {
            size,
            shapes: vec![Shapes::ANY; size.area()],
        }
    }

    /// The condition that a raking begins with this walk.
    pub fn continuing(size: Size, gate: Gate, walk: &Walk) -> Self {
        let mut condition = Self::any(size);
        for (cell, shape) in walk.shapes(gate) {
            for side in shape.sides() {
                condition.require(cell, Shapes::open_to(side));
            }
        }
        condition
    }

    /// Adds the demand that a cell has one of these shapes.
    ///
    /// No raking enters a cell outside the garden, so no raking keeps a demand on such a cell.
    pub fn require(&mut self, cell: Cell, shapes: Shapes) {
        if self.size.contains(cell) {
            self.shapes[self.size.index(cell)] &= shapes;
        } else {
            self.shapes.fill(Shapes::NONE);
        }
    }

    /// The one cell of which anything is demanded. `None` if there are several, or none.
    pub fn only_cell(&self) -> Option<Cell> {
        let mut demanded = self
            .size
            .cells()
            .filter(|&cell| self.of(cell) != Shapes::ANY);
        match (demanded.next(), demanded.next()) {
            (Some(cell), None) => Some(cell),
            _ => None,
        }
    }

    /// The shapes allowed in a cell of the garden.
    pub(crate) fn of(&self, cell: Cell) -> Shapes {
        self.shapes[self.size.index(cell)]
    }
}
