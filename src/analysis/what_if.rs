//! What painting each cell would leave.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Axis, Cell, Clue, Draft, Edit, Gate, Pebble, Shape, Side, Terrain};
use crate::solver::{Diagram, Shapes, Tally};

/// What a click on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brush {
    Stone,
    Ripple,
    Band(Axis),
    /// A 3×3 block round the cell.
    Block(Axis),
    Ring,
    Finished,
    Groove(Shape),
    /// Where there is no groove, this one or else one that fits; otherwise the next of the six.
    NextGroove(Shape),
    Pebble(Pebble),
    Gate,
    SideGate,
    Eraser,
    /// Brings the stone in this cell.
    MoveStone(Cell),
}

impl Brush {
    /// The edits of a click; none where the brush does not apply.
    pub fn edits(self, draft: &Draft, cell: Cell) -> Vec<Edit> {
        let on_stone = draft.terrain(cell) == Some(Terrain::Stone);
        let edit = match self {
            Self::Eraser => Some(Edit::Erase(cell)).filter(|&erase| draft.with(erase) != *draft),
            Self::Ripple if on_stone => Some(Edit::Terrain(cell, Terrain::Ripple)),
            Self::Ring if on_stone => Some(Edit::Ring(cell)),
            _ if !draft.is_sand(cell) => None,
            Self::Stone => Some(Edit::Terrain(cell, Terrain::Stone)),
            Self::Ripple => Some(Edit::Terrain(cell, Terrain::Ripple)),
            Self::Band(axis) => Some(Edit::Terrain(cell, Terrain::Band(axis))),
            Self::Block(axis) => {
                // A block by the wall is pushed inside, whole.
                let inside = |at: i32, length: i32| at.min(length - 2).max(1);
                let centre = Cell::new(
                    inside(cell.row, draft.size().rows()),
                    inside(cell.column, draft.size().columns()),
                );
                return centre
                    .ring()
                    .into_iter()
                    .chain([centre])
                    .map(|cell| Edit::Terrain(cell, Terrain::Block(axis)))
                    .collect();
            }
            Self::Ring => Some(Edit::Ring(cell)),
            Self::Finished => Some(Edit::Terrain(cell, Terrain::Finished)),
            Self::Groove(shape) => Some(Edit::Clue(cell, Clue::Groove(shape))),
            Self::NextGroove(first) => {
                let now = draft
                    .grooves()
                    .get(&cell)
                    .and_then(|now| Shape::GROOVES.iter().position(|shape| shape == now));
                Some(Edit::Clue(
                    cell,
                    Clue::Groove(now.map_or_else(
                        || fitting_groove(draft, cell, first),
                        |now| Shape::GROOVES[(now + 1) % 6],
                    )),
                ))
            }
            Self::Pebble(pebble) => Some(Edit::Clue(cell, Clue::Pebble(pebble))),
            Self::Gate => gate_at(draft, cell, draft.gate().side).map(Edit::Gate),
            Self::SideGate => gate_at(
                draft,
                cell,
                draft.side_gate().map_or(Side::North, |gate| gate.side),
            )
            .map(|gate| Edit::End(Some(gate.into()))),
            Self::MoveStone(from) => Some(Edit::MoveStone { from, to: cell }),
        };
        edit.into_iter().collect()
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

/// A corner has two walls: the one that the gate is in now is preferred, then the veranda, then the north.
fn gate_at(draft: &Draft, cell: Cell, preferred: Side) -> Option<Gate> {
    let side = draft
        .size()
        .walls(cell)
        .min_by_key(|&side| (side != preferred, side != Side::South))?;
    Some(Gate { cell, side })
}

/// The rakings and par of a draft; `None` if it is malformed.
pub fn tally(draft: &Draft, cancel: &Cancel) -> Result<Option<Tally>, Cancelled> {
    draft
        .validate()
        .ok()
        .map(|garden| Ok(Diagram::new(&garden, cancel)?.tally()))
        .transpose()
}

/// Reports each cell where the brush leaves a well-formed garden, as its answer comes.
///
/// With the draft's diagram, all new clues are answered by one pass over it. Everything else is solved again in
/// parallel, starting with the cells nearest `near`.
pub fn what_if_each(
    draft: &Draft,
    diagram: Option<&Diagram>,
    brush: Brush,
    near: Cell,
    cancel: &Cancel,
    found: impl Fn(Cell, Tally) + Sync,
) -> Result<(), Cancelled> {
    let lays_clues = matches!(
        brush,
        Brush::Groove(_) | Brush::NextGroove(_) | Brush::Pebble(_)
    );
    let usage = diagram
        .filter(|_| lays_clues)
        .map(|diagram| diagram.usage(cancel))
        .transpose()?;
    let mut to_solve = Vec::new();
    for cell in draft.size().cells() {
        match (brush.edits(draft, cell).as_slice(), &usage) {
            ([], _) => {}
            (&[Edit::Clue(_, clue)], Some(usage)) if !draft.has_clue(cell) => {
                found(cell, usage.of(cell, Shapes::allowed_by(clue)))
            }
            (edits, _) => to_solve.push((cell, draft.with_all(edits.iter().copied()))),
        }
    }
    to_solve.sort_by_key(|(cell, _)| cell.distance(near));
    // A bridge hands the cells out in order, where a parallel iterator would start one thread halfway down.
    to_solve
        .into_iter()
        .par_bridge()
        .try_for_each(|(cell, painted)| {
            if let Some(tally) = tally(&painted, cancel)? {
                found(cell, tally);
            }
            Ok(())
        })
}

/// What painting each cell would leave, wherever the brush applies and leaves a well-formed garden.
pub fn what_if(
    draft: &Draft,
    brush: Brush,
    cancel: &Cancel,
) -> Result<BTreeMap<Cell, Tally>, Cancelled> {
    let diagram = draft
        .validate()
        .ok()
        .map(|garden| Diagram::new(&garden, cancel))
        .transpose()?;
    let all = Mutex::new(BTreeMap::new());
    let keep = |cell, tally| {
        _ = all
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(cell, tally)
    };
    what_if_each(
        draft,
        diagram.as_ref(),
        brush,
        draft.gate().cell,
        cancel,
        keep,
    )?;
    Ok(all.into_inner().unwrap_or_else(PoisonError::into_inner))
}
