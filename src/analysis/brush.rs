//! The brushes that a garden is painted with, and the edits that a click of each makes.

use crate::garden::{Axis, Cell, Clue, Draft, Edit, Gate, Pebble, Shape, Side, Terrain};

/// What a click on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brush {
    /// Lays a stone.
    Stone,
    /// Lays a ripple stone, or makes a stone into one.
    Ripple,
    /// Lays one cell of a band.
    Band(Axis),
    /// Lays a 3×3 block round the cell.
    Block(Axis),
    /// Lays a stone in a ring of finished sand.
    Ring,
    /// Lays finished sand.
    Finished,
    /// Lays this groove.
    Groove(Shape),
    /// Where there is no groove, lays this one or else one that fits; otherwise the next of the
    /// six.
    NextGroove(Shape),
    /// Lays this pebble.
    Pebble(Pebble),
    /// Moves the gate.
    Gate,
    /// Lays or moves the side gate.
    SideGate,
    /// Takes away the topmost thing in the cell.
    Eraser,
    /// Brings the stone in this cell.
    MoveStone(Cell),
}

impl Brush {
    /// The edits of a click; none where the brush does not apply.
    pub fn edits(self, draft: &Draft, cell: Cell) -> Vec<Edit> {
        if !self.applies_at(draft, cell) {
            return Vec::new();
        }
        match self {
            Self::Stone => vec![Edit::Terrain(cell, Terrain::Stone)],
            Self::Ripple => vec![Edit::Terrain(cell, Terrain::Ripple)],
            Self::Band(axis) => vec![Edit::Terrain(cell, Terrain::Band(axis))],
            Self::Block(axis) => block_round(draft, cell, axis),
            Self::Ring => vec![Edit::Ring(cell)],
            Self::Finished => vec![Edit::Terrain(cell, Terrain::Finished)],
            Self::Groove(shape) => vec![Edit::Clue(cell, Clue::Groove(shape))],
            Self::NextGroove(preferred) => {
                let shape = next_groove(draft, cell, preferred);
                vec![Edit::Clue(cell, Clue::Groove(shape))]
            }
            Self::Pebble(pebble) => vec![Edit::Clue(cell, Clue::Pebble(pebble))],
            Self::Gate => match gate_at(draft, cell, draft.gate().side) {
                Some(gate) => vec![Edit::Gate(gate)],
                None => Vec::new(),
            },
            Self::SideGate => {
                let preferred = draft.side_gate().map_or(Side::North, |gate| gate.side);
                match gate_at(draft, cell, preferred) {
                    Some(gate) => vec![Edit::End(Some(gate.into()))],
                    None => Vec::new(),
                }
            }
            Self::Eraser => vec![Edit::Erase(cell)],
            Self::MoveStone(from) => vec![Edit::MoveStone { from, to: cell }],
        }
    }

    fn applies_at(self, draft: &Draft, cell: Cell) -> bool {
        match self {
            Self::Eraser => draft.with(Edit::Erase(cell)) != *draft,
            Self::Ripple | Self::Ring => {
                draft.is_sand(cell) || draft.terrain(cell) == Some(Terrain::Stone)
            }
            _ => draft.is_sand(cell),
        }
    }

    pub(crate) fn lays_clues(self) -> bool {
        matches!(
            self,
            Self::Groove(_) | Self::NextGroove(_) | Self::Pebble(_)
        )
    }
}

fn block_round(draft: &Draft, cell: Cell, axis: Axis) -> Vec<Edit> {
    // A block by the wall is pushed inside, whole.
    let inside = |at: i32, length: i32| at.min(length - 2).max(1);
    let centre = Cell::new(
        inside(cell.row, draft.size().rows()),
        inside(cell.column, draft.size().columns()),
    );
    centre
        .ring()
        .into_iter()
        .chain([centre])
        .map(|cell| Edit::Terrain(cell, Terrain::Block(axis)))
        .collect()
}

fn next_groove(draft: &Draft, cell: Cell, preferred: Shape) -> Shape {
    match draft.grooves().get(&cell) {
        Some(laid) => laid.next_groove(),
        None => fitting_groove(draft, cell, preferred),
    }
}

/// The preferred groove, unless it leads into a wall or a stone and another would not.
fn fitting_groove(draft: &Draft, cell: Cell, preferred: Shape) -> Shape {
    let is_open = |side| draft.is_sand(cell.step(side)) || draft.gate() == Gate { cell, side };
    std::iter::once(preferred)
        .chain(Shape::GROOVES)
        .find(|shape| shape.sides().all(is_open))
        .unwrap_or(preferred)
}

/// The gate in the wall beside a cell, if there is a wall. A corner has two: it takes the
/// preferred one, or else the veranda, or else the north wall.
fn gate_at(draft: &Draft, cell: Cell, preferred: Side) -> Option<Gate> {
    let side = draft
        .size()
        .walls(cell)
        .min_by_key(|&side| (side != preferred, side != Side::South))?;
    Some(Gate { cell, side })
}
