//! Builds the diagram of a garden by sweeping the frontier over its sand, a layer for each cell.

use super::Diagram;
use super::allowed::allowed_shapes;
use super::fill::{add_by_kind, add_one_by_one};
use super::frontier::{KINDS, State};
use super::layer::Layer;
use super::numbering::Numbering;
use super::shapes::Shapes;
use super::transition::{Transition, transitions};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Garden, Shape, Symmetry};

/// In a layer of more nodes than this, putting alike ones together saves more than it costs.
const WORTH_GROUPING: usize = 256;

/// The room made in the table of next states. The emptier it is, the fewer probes collide.
const ROOM_PER_SUCCESSOR: usize = 4;

impl Diagram {
    /// The diagram of a garden that has no raking.
    pub(crate) fn empty(garden: &Garden) -> Self {
        Self {
            size: garden.size(),
            gate: garden.gate(),
            layers: Vec::new(),
        }
    }

    /// Finds every raking of the garden.
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let Some(plan) = plan(garden) else {
            return Ok(Self::empty(garden));
        };

        // `states[n]` is the state of node `n` in the layer that is about to be built.
        let mut states = vec![State::START];
        let mut successors = Vec::new();
        let mut next_states = Numbering::default();
        let mut layers: Vec<Layer> = Vec::with_capacity(plan.cells.len());
        for (transition, &cell) in plan.transitions.iter().zip(&plan.cells) {
            cancel.check()?;
            let mut layer = Layer::new(cell, turning_shapes(garden, cell), states.len());
            successors.clear();
            if states.len() > WORTH_GROUPING
                && let Some(above) = layers.last_mut()
            {
                let kind = |state| transition.kind(state);
                let new_numbers = next_states.group::<KINDS>(&mut states, kind);
                above.renumber_children(new_numbers);
                add_by_kind(&mut layer, transition, &states, &mut successors);
            } else {
                add_one_by_one(&mut layer, transition, &states, &mut successors);
            }

            // Equal successors get the same number, and that is what merges them into one child.
            next_states.reset(ROOM_PER_SUCCESSOR * successors.len());
            layer.set_children(successors.iter().map(|&next| next_states.number(next)));
            layers.push(layer);

            next_states.take_keys(&mut states);
            if states.is_empty() {
                return Ok(Self::empty(garden));
            }
        }
        Self::trimmed(garden.size(), garden.gate(), layers, cancel)
    }
}

/// The cells of sand in the order in which they are swept, and the transition over each.
pub(super) struct Plan {
    pub cells: Vec<Cell>,
    pub transitions: Vec<Transition>,
}

/// `None` if the cells' own rules already show that the garden has no raking.
pub(super) fn plan(garden: &Garden) -> Option<Plan> {
    // The sweep runs over a turned copy of the garden. Each cell and shape is turned back before it
    // is stored, so the readers of the diagram know nothing of this.
    let symmetry = cheapest_sweep(garden);
    let turned = garden.turned(symmetry);
    let back = symmetry.inverse();
    let allowed = allowed_shapes(&turned)?;
    let restored = turned_shapes(back);
    let restore = |shape: Shape| restored[usize::from(shape.bits())];
    Some(Plan {
        cells: turned
            .sand()
            .map(|cell| back.cell(turned.size(), cell))
            .collect(),
        transitions: transitions(&turned, &allowed, restore),
    })
}

/// Chooses how to turn the garden so that its sweep has the fewest states.
///
/// The states grow exponentially with the length of the frontier, so the rows must be the shorter
/// side. A strand that leads to the gate or to a fixed set-down multiplies the states for as long
/// as it crosses the frontier, so those two cells should come as late as they can.
fn cheapest_sweep(garden: &Garden) -> Symmetry {
    let size = garden.size();
    let has_short_rows = |symmetry: &Symmetry| {
        let turned = symmetry.size(size);
        turned.columns() <= turned.rows()
    };
    let lateness = |symmetry: &Symmetry| {
        let place = |cell| symmetry.size(size).index(symmetry.cell(size, cell));
        let gate_place = place(garden.gate().cell);
        let end_place = garden.end().map_or(0, |end| place(end.cell));
        gate_place + end_place
    };
    // At least half the symmetries give short rows, so the fallback is never taken.
    Symmetry::all()
        .filter(has_short_rows)
        .max_by_key(lateness)
        .unwrap_or(Symmetry::CLOCKWISE)
}

/// What a symmetry makes of each shape, indexed by [`Shape::bits`].
fn turned_shapes(symmetry: Symmetry) -> [Shape; Shapes::COUNT] {
    std::array::from_fn(|bits| {
        let shape = Shape::from_bits(bits as u8);
        shape.sides().map(|side| symmetry.side(side)).collect()
    })
}

/// The shapes that count as a turn in a cell.
pub(super) fn turning_shapes(garden: &Garden, cell: Cell) -> Shapes {
    match garden.side_gate() {
        // A side gate's opening is no part of its cell's shape. The walk turns to leave by it
        // unless it came in from straight opposite.
        Some(gate) if gate.cell == cell => !Shapes::open_to(gate.side.opposite()),
        _ => Shapes::BENDS,
    }
}
