//! Mirroring, rotating and resizing a whole draft.

use super::{Axis, Cell, Draft, End, FormError, Gate, Shape, Side, Size, Symmetry, Terrain};

/// A change of the whole board, which carries the terrain, clues and gates along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transform {
    /// Rotates or mirrors the board.
    Turn(Symmetry),
    /// Adds a row or column of plain sand at this edge.
    Grow(Side),
    /// Cuts off the row or column at this edge.
    Shrink(Side),
}

impl Transform {
    /// The size that a garden of this size becomes. Fails if that is empty or too large.
    pub(crate) fn size(self, size: Size) -> Result<Size, FormError> {
        match self {
            Self::Turn(symmetry) => Ok(symmetry.size(size)),
            Self::Grow(edge) => lengthened(size, edge.axis(), 1),
            Self::Shrink(edge) => lengthened(size, edge.axis(), -1),
        }
    }

    /// Where a cell goes, given the size of its garden before the change. A cell that is cut off
    /// ends up outside the walls.
    pub(crate) fn cell(self, size: Size, cell: Cell) -> Cell {
        match self {
            Self::Turn(symmetry) => symmetry.cell(size, cell),
            // Cells are counted from the top left, so only those two edges renumber them.
            Self::Grow(edge @ (Side::North | Side::West)) => cell.step(edge.opposite()),
            Self::Shrink(edge @ (Side::North | Side::West)) => cell.step(edge),
            Self::Grow(_) | Self::Shrink(_) => cell,
        }
    }

    /// The transform that takes each cell back to where it was.
    pub(crate) fn undoing(self) -> Self {
        match self {
            Self::Turn(symmetry) => Self::Turn(symmetry.inverse()),
            Self::Grow(edge) => Self::Shrink(edge),
            Self::Shrink(edge) => Self::Grow(edge),
        }
    }

    /// The side that this side becomes.
    pub(crate) fn side(self, side: Side) -> Side {
        match self {
            Self::Turn(symmetry) => symmetry.side(side),
            Self::Grow(_) | Self::Shrink(_) => side,
        }
    }

    fn axis(self, axis: Axis) -> Axis {
        self.side(axis.forward()).axis()
    }

    fn shape(self, shape: Shape) -> Shape {
        shape.sides().map(|side| self.side(side)).collect()
    }

    fn terrain(self, terrain: Terrain) -> Terrain {
        match terrain {
            Terrain::Band(axis) => Terrain::Band(self.axis(axis)),
            Terrain::Block(axis) => Terrain::Block(self.axis(axis)),
            other => other,
        }
    }
}

/// The size with some cells added along an axis, or taken away if `by` is negative.
fn lengthened(size: Size, axis: Axis, by: i32) -> Result<Size, FormError> {
    let mut rows = size.rows();
    let mut columns = size.columns();
    match axis {
        Axis::Down => rows += by,
        Axis::Across => columns += by,
    }
    Size::new(rows as usize, columns as usize)
}

/// A transform of one particular board, which can tell what stays inside the walls.
struct Placement {
    transform: Transform,
    old_size: Size,
    new_size: Size,
}

impl Placement {
    /// Where a cell goes, or `None` if it is cut off.
    fn cell(&self, cell: Cell) -> Option<Cell> {
        let moved = self.transform.cell(self.old_size, cell);
        if self.new_size.contains(moved) {
            Some(moved)
        } else {
            None
        }
    }

    /// Where a gate goes. It is never cut off, but moves to the nearest cell that is left.
    fn gate(&self, gate: Gate) -> Gate {
        let mut cell = self.transform.cell(self.old_size, gate.cell);
        if self.transform == Transform::Grow(gate.side) {
            // The gate's own wall moves outwards, and takes the gate with it.
            cell = cell.step(gate.side);
        }
        Gate {
            cell: self.new_size.clamp(cell),
            side: self.transform.side(gate.side),
        }
    }

    /// Where a fixed set-down goes. A side gate moves as the gate does; any other can be cut off.
    fn end(&self, end: End) -> Option<End> {
        let End { cell, side } = end;
        match side {
            Some(side) => {
                let side_gate = self.gate(Gate { cell, side });
                Some(End::from(side_gate))
            }
            None => Some(End {
                cell: self.cell(cell)?,
                side: None,
            }),
        }
    }
}

impl Draft {
    /// A copy with the whole board changed. Gates stay in their walls when those move; anything
    /// else that is cut off is lost. Fails only if the new size is empty or too large.
    pub fn transformed(&self, transform: Transform) -> Result<Self, FormError> {
        let new_size = transform.size(self.size)?;
        let placement = Placement {
            transform,
            old_size: self.size,
            new_size,
        };

        let mut draft = Self::blank(new_size);
        draft.gate = placement.gate(self.gate);
        draft.end = self.end.and_then(|end| placement.end(end));
        draft.rake = self.rake;

        for (cell, &terrain) in self.size.cells().zip(&self.terrain) {
            if let Some(moved) = placement.cell(cell) {
                draft.terrain[new_size.index(moved)] = transform.terrain(terrain);
            }
        }
        for (&cell, &shape) in &self.grooves {
            if let Some(moved) = placement.cell(cell) {
                draft.grooves.insert(moved, transform.shape(shape));
            }
        }
        for (&cell, &pebble) in &self.pebbles {
            if let Some(moved) = placement.cell(cell) {
                draft.pebbles.insert(moved, pebble);
            }
        }
        Ok(draft)
    }

    /// A rotated or mirrored copy.
    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        self.transformed(Transform::Turn(symmetry))
            .unwrap_or_else(|_| unreachable!("a symmetry keeps the area"))
    }
}
