//! The set of all rakings of a garden, as a diagram, and the questions that it answers.
//!
//! A *raking* is a walk from the gate through every cell of sand that keeps the garden's rules. The
//! cell where it ends is the *set-down*. An empty 12×12 garden has some 10²⁰ rakings, so they are
//! never visited one by one. The solver uses **frontier-based search**, also called plug DP, to
//! build a decision diagram much like a ZDD, and answers every question by sums over that diagram.
//!
//! # The sweep
//!
//! A cell's *shape* is the set of its sides that the walk crosses: two sides, or one at the
//! set-down. The gate's opening counts as a side. Giving every cell a shape describes a raking.
//!
//! The *sweep* gives the cells their shapes one at a time, in reading order. The *frontier* is the
//! line between the cells that have a shape and those that do not. The cells still to come can be
//! affected only by what crosses the frontier, by how those crossings are connected behind it, and
//! by a few facts that the rules need. All of that is the *state*, and it fits in 64 bits.
//! `frontier.rs` draws it, bit by bit.
//!
//! Two beginnings with the same state can be finished in exactly the same ways, so the sweep merges
//! them and works out their endings once. Here are three beginnings of an empty 3×3 garden, with
//! `x` for the set-down and `~` for the frontier:
//!
//! ```text
//!    x---o---o      o---o---o      o---o   x
//!            |      |       |      |   |   |
//!    o---o---o      o   x---o      o   o---o
//!   ~|~~~~~~~~~    ~|~~~~~~~~~    ~|~~~~~~~~~
//! ```
//!
//! In each, one line crosses the frontier, in the first column, and leads to the set-down. So they
//! have one state, and share the one ending that it has:
//!
//! ```text
//!   ~|~~~~~~~~~
//!    o---o---o
//!            |
//!           gate
//! ```
//!
//! # The diagram
//!
//! The sweep leaves a [`Diagram`] behind. It has a *layer* for each cell of sand. A layer has a
//! *node* for each state in which the sweep came to that cell. A node has a *link* for each shape
//! that the cell can then take, and the link leads to a node of the next layer, its *child*.
//!
//! The first layer is the top, and has one node, the *root*. Below the last layer there is one node
//! too, the finished raking. Each path from the root down to it is one raking, and the nodes that
//! lie on no such path are trimmed away. The states themselves are not kept.
//!
//! Counting is then a sum from the bottom up: the ways to finish from a node are the ways to finish
//! from each of its children, added together. The other questions are variations on that sum.
//!
//! | Files | Job |
//! | --- | --- |
//! | `sweep.rs`, `fill.rs` | builds the diagram, and each of its layers |
//! | `census.rs` | the same sweep, counting as it goes and keeping no diagram |
//! | `frontier.rs`, `transition.rs` | the state, and how one more cell changes it |
//! | `shapes.rs`, `allowed.rs` | sets of shapes, and the rules that concern one cell |
//! | `squares.rs`, `rings.rs` | the rules that span cells: U-turns and ripple stones |
//! | `layer.rs`, `numbering.rs` | storing nodes and links, and merging equal states |
//! | `tally.rs`, `usage.rs` | counting the rakings: in all, and by each cell's shape |
//! | `histogram.rs`, `bars.rs` | counting them by their turns |
//! | `condition.rs`, `select.rs` | smaller diagrams that hold some of the rakings |
//! | `list.rs` | reading rakings out as walks |

mod allowed;
mod bars;
mod census;
mod condition;
mod fill;
mod frontier;
mod histogram;
mod layer;
mod list;
mod numbering;
mod one;
mod rings;
mod select;
mod shapes;
mod squares;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod transition;
mod usage;

pub(crate) use census::Census;
pub(crate) use condition::Condition;
pub use histogram::Histogram;
use layer::{Layer, Link};
pub(crate) use list::Level;
pub use list::Numbered;
pub use select::SelectError;
pub(crate) use shapes::Shapes;
pub use tally::Tally;
pub(crate) use usage::Usage;

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Gate, Size};

/// A set of rakings of one garden, held as layers of nodes in which each path is one raking.
///
/// Every node lies on a raking, so an empty set has no layers.
#[derive(Clone, Debug)]
pub struct Diagram {
    size: Size,
    gate: Gate,
    /// From the root down. A layer's place in this list is its *depth*.
    layers: Vec<Layer>,
}

impl Diagram {
    /// Whether the set holds no raking.
    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// Makes a diagram of these layers, less the nodes from which no raking can be finished.
    fn trimmed(
        size: Size,
        gate: Gate,
        mut layers: Vec<Layer>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        // Dropping nodes renumbers the rest, so each layer hands its new numbers to the one above.
        // The finished raking, below the last layer, stays node 0.
        let mut child_numbers = vec![0];
        let mut own_numbers = Vec::new();
        for layer in layers.iter_mut().rev() {
            cancel.check()?;
            layer.trim(&child_numbers, &mut own_numbers);
            std::mem::swap(&mut child_numbers, &mut own_numbers);
        }
        if layers.first().is_some_and(|top| top.len() == 0) {
            layers.clear();
        }
        Ok(Self { size, gate, layers })
    }

    /// The number of nodes at a depth. Past the last layer there is one: the finished raking.
    fn width(&self, depth: usize) -> usize {
        self.layers.get(depth).map_or(1, Layer::len)
    }

    /// Works out a value for every node from the bottom up, and returns them by depth and node.
    ///
    /// The finished raking has the value `finished`. Any other node starts at `zero`, and takes in
    /// each of its links by `add(value so far, the child's value, the link's turns)`. The result
    /// for an empty diagram is one empty list.
    fn fold_up<T: Copy>(
        &self,
        finished: T,
        zero: T,
        cancel: &Cancel,
        add: impl Fn(T, T, u8) -> T,
    ) -> Result<Vec<Vec<T>>, Cancelled> {
        if self.is_empty() {
            return Ok(vec![Vec::new()]);
        }
        let mut values = vec![vec![finished]];
        for layer in self.layers.iter().rev() {
            cancel.check()?;
            let below = &values[values.len() - 1];
            let value_of_node = |links: &[Link]| {
                let mut value = zero;
                for &link in links {
                    value = add(value, below[link.child()], layer.turns(link));
                }
                value
            };
            values.push(layer.nodes().map(value_of_node).collect());
        }
        values.reverse();
        Ok(values)
    }
}
