//! The set of all rakings of a garden, as a diagram, and the questions that it answers.
//!
//! A sweep decides the sand cell by cell and merges partial patterns that look the same along its frontier. Each
//! path through the resulting layers is one raking, so nothing is ever enumerated.

mod frontier;
mod histogram;
mod layer;
mod list;
mod select;
mod shapes;
mod usage;

pub use histogram::Histogram;
use layer::{Layer, Link, Numbering};
pub use list::Numbered;
pub(crate) use select::Condition;
pub use select::SelectError;
pub(crate) use shapes::Shapes;
pub use usage::Tally;
pub(crate) use usage::Usage;

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Gate, Shape, Size, Symmetry};

/// In a layer of more nodes than this, putting alike ones together saves more in mispredicted branches than it costs.
const WORTH_GROUPING: usize = 256;

/// A set of rakings of one garden. Every node lies on a raking, so an empty set has no layers.
#[derive(Clone, Debug)]
pub struct Diagram {
    size: Size,
    gate: Gate,
    layers: Vec<Layer>,
}

impl Diagram {
    /// Every raking of the garden.
    pub fn new(garden: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let none = Self {
            size: garden.size(),
            gate: garden.gate(),
            layers: Vec::new(),
        };
        let symmetry = cheapest_sweep(garden);
        let (turned, back) = (garden.turned(symmetry), symmetry.inverse());
        let Some(lists) = shapes::allowed(&turned) else {
            return Ok(none);
        };
        let restored: [Shape; 16] = std::array::from_fn(|bits| {
            Shape::from_bits(bits as u8)
                .sides()
                .map(|side| back.side(side))
                .collect()
        });
        let steps = frontier::steps(&turned, &lists, |shape| restored[usize::from(shape.bits())]);

        let mut layers = Vec::with_capacity(steps.len());
        let (mut states, mut numbering) = (vec![0], Numbering::default());
        for (step, cell) in steps.iter().zip(turned.sand()) {
            cancel.check()?;
            if let Some(above) = layers.last_mut().filter(|_| states.len() > WORTH_GROUPING) {
                numbering.group(&mut states, above, |state| step.kind(state));
            }
            let cell = back.cell(turned.size(), cell);
            let mut layer = Layer::new(cell, shapes::turns(garden, cell), states.len());
            numbering.reset(4 * states.len());
            for &state in &states {
                step.successors(state, |shape, next| {
                    layer.push(Link::new(shape, numbering.number(next)))
                });
                layer.end_node();
            }
            layers.push(layer);
            std::mem::swap(&mut states, &mut numbering.keys);
            if states.is_empty() {
                return Ok(none);
            }
        }
        Self::trimmed(garden.size(), garden.gate(), layers, cancel)
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// Drops the nodes from which no raking can be finished.
    fn trimmed(
        size: Size,
        gate: Gate,
        mut layers: Vec<Layer>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let (mut children, mut numbers) = (vec![0], Vec::new());
        for layer in layers.iter_mut().rev() {
            cancel.check()?;
            layer.trim(&children, &mut numbers);
            std::mem::swap(&mut children, &mut numbers);
        }
        if layers.first().is_some_and(|root| root.len() == 0) {
            layers.clear();
        }
        Ok(Self { size, gate, layers })
    }

    /// The number of nodes at a depth. Past the last layer there is one: the finished raking.
    fn width(&self, depth: usize) -> usize {
        self.layers.get(depth).map_or(1, Layer::len)
    }

    /// A value for every node at every depth, each folded from its children's and their links' turns.
    fn fold_up<T: Copy>(
        &self,
        finished: T,
        zero: T,
        cancel: &Cancel,
        add: impl Fn(T, T, u8) -> T,
    ) -> Result<Vec<Vec<T>>, Cancelled> {
        let mut values = vec![if self.is_empty() {
            Vec::new()
        } else {
            vec![finished]
        }];
        for layer in self.layers.iter().rev() {
            cancel.check()?;
            let below = &values[values.len() - 1];
            let fold = |links: &[Link]| {
                links.iter().fold(zero, |sum, &link| {
                    add(sum, below[link.child()], layer.turn(link))
                })
            };
            values.push(layer.nodes().map(fold).collect());
        }
        values.reverse();
        Ok(values)
    }
}

/// The frontier must be the shorter side. A loose strand multiplies the states, so the gate should come last.
fn cheapest_sweep(garden: &Garden) -> Symmetry {
    let size = garden.size();
    let lateness = |symmetry: &Symmetry| {
        let place = |cell| symmetry.size(size).index(symmetry.cell(size, cell));
        place(garden.gate().cell) + garden.end().map_or(0, |end| place(end.cell))
    };
    let upright = Symmetry::all()
        .filter(|symmetry| symmetry.size(size).columns() <= symmetry.size(size).rows());
    upright.max_by_key(lateness).unwrap_or(Symmetry::CLOCKWISE)
}
