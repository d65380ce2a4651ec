//! Mirroring, rotating and resizing, and the likeness that they define.

use super::{Cell, Draft, End, FormError, Gate, Shape, Side, Size, Terrain};

/// One of the 8 symmetries of a rectangle: an optional transposition, then optional flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_columns: bool,
}

impl Symmetry {
    pub const MIRROR_LEFT_RIGHT: Self = Self::numbered(0b001);
    pub const MIRROR_TOP_BOTTOM: Self = Self::numbered(0b010);
    pub const HALF_TURN: Self = Self::numbered(0b011);
    pub const CLOCKWISE: Self = Self::numbered(0b101);
    pub const ANTICLOCKWISE: Self = Self::numbered(0b110);

    const fn numbered(bits: u8) -> Self {
        Self {
            transpose: bits & 4 != 0,
            flip_rows: bits & 2 != 0,
            flip_columns: bits & 1 != 0,
        }
    }

    /// The identity comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    pub(crate) fn size(self, size: Size) -> Size {
        if self.transpose {
            size.transposed()
        } else {
            size
        }
    }

    /// Where a cell of a garden of this size goes.
    pub(crate) fn cell(self, size: Size, cell: Cell) -> Cell {
        let size = self.size(size);
        let Cell { row, column } = if self.transpose {
            Cell::new(cell.column, cell.row)
        } else {
            cell
        };
        Cell::new(
            if self.flip_rows {
                size.rows() - 1 - row
            } else {
                row
            },
            if self.flip_columns {
                size.columns() - 1 - column
            } else {
                column
            },
        )
    }

    pub(crate) fn side(self, side: Side) -> Side {
        let side = if self.transpose {
            Side::ALL[3 - side as usize]
        } else {
            side
        };
        let flipped = if matches!(side, Side::North | Side::South) {
            self.flip_rows
        } else {
            self.flip_columns
        };
        if flipped { side.opposite() } else { side }
    }

    #[must_use]
    pub fn inverse(self) -> Self {
        if self.transpose {
            Self {
                flip_rows: self.flip_columns,
                flip_columns: self.flip_rows,
                ..self
            }
        } else {
            self
        }
    }
}

/// A change of the whole board, which carries every mark along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transform {
    Turn(Symmetry),
    /// Adds a line of sand at this edge.
    Grow(Side),
    /// Cuts off the line at this edge.
    Shrink(Side),
}

impl Transform {
    pub(crate) fn size(self, size: Size) -> Result<Size, FormError> {
        let (edge, by) = match self {
            Self::Turn(symmetry) => return Ok(symmetry.size(size)),
            Self::Grow(edge) => (edge, 1),
            Self::Shrink(edge) => (edge, -1),
        };
        let (down, right) = edge.offset();
        Size::new(
            (size.rows() + by * down.abs()) as usize,
            (size.columns() + by * right.abs()) as usize,
        )
    }

    /// Where a cell of a garden of this size goes, which is outside if it was cut off.
    pub(crate) fn cell(self, size: Size, cell: Cell) -> Cell {
        match self {
            Self::Turn(symmetry) => symmetry.cell(size, cell),
            Self::Grow(edge @ (Side::North | Side::West)) => cell.step(edge.opposite()),
            Self::Shrink(edge @ (Side::North | Side::West)) => cell.step(edge),
            _ => cell,
        }
    }

    pub(crate) fn side(self, side: Side) -> Side {
        if let Self::Turn(symmetry) = self {
            symmetry.side(side)
        } else {
            side
        }
    }

    fn terrain(self, terrain: Terrain) -> Terrain {
        match terrain {
            Terrain::Band(axis) => Terrain::Band(self.side(axis.forward()).axis()),
            Terrain::Block(axis) => Terrain::Block(self.side(axis.forward()).axis()),
            other => other,
        }
    }
}

/// Equal for gardens that are alike: the same terrain, gate cell and side-gate cell under some symmetry.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Likeness(Size, Cell, Option<Cell>, Vec<Terrain>);

impl Draft {
    /// Fails only if the new size is out of bounds. Gates stay in their walls when those move.
    pub fn transformed(&self, transform: Transform) -> Result<Self, FormError> {
        let size = transform.size(self.size)?;
        let place =
            |cell| Some(transform.cell(self.size, cell)).filter(|&cell| size.contains(cell));
        let carry = |gate: Gate| {
            let moved = transform.cell(self.size, gate.cell);
            let cell = if transform == Transform::Grow(gate.side) {
                moved.step(gate.side)
            } else {
                moved
            };
            Gate {
                cell: size.clamp(cell),
                side: transform.side(gate.side),
            }
        };
        let turn = |shape: &Shape| shape.sides().map(|side| transform.side(side)).collect();
        let mut terrain = vec![Terrain::Sand; size.area()];
        for (cell, &old) in self.size.cells().zip(&self.terrain) {
            if let Some(cell) = place(cell) {
                terrain[size.index(cell)] = transform.terrain(old);
            }
        }
        let bare_end = || {
            self.end
                .and_then(|end| place(end.cell))
                .map(|cell| End { cell, side: None })
        };
        Ok(Self {
            size,
            terrain,
            gate: carry(self.gate),
            end: self
                .side_gate()
                .map(|gate| carry(gate).into())
                .or_else(bare_end),
            grooves: self
                .grooves
                .iter()
                .filter_map(|(&cell, shape)| Some((place(cell)?, turn(shape))))
                .collect(),
            pebbles: self
                .pebbles
                .iter()
                .filter_map(|(&cell, &pebble)| Some((place(cell)?, pebble)))
                .collect(),
            rake: self.rake,
        })
    }

    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        self.transformed(Transform::Turn(symmetry))
            .unwrap_or_else(|_| unreachable!("a symmetry keeps the area"))
    }

    pub fn likeness(&self) -> Likeness {
        let under = |symmetry| {
            let turned = self.turned(symmetry);
            Likeness(
                turned.size,
                turned.gate.cell,
                turned.side_gate().map(|gate| gate.cell),
                turned.terrain,
            )
        };
        Symmetry::all()
            .map(under)
            .fold(under(Symmetry::HALF_TURN), Likeness::min)
    }
}
