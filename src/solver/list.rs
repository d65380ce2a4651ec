//! Rakings one at a time: by number, all of them, or the first in sorted order.

use super::Diagram;
use super::condition::Condition;
use super::layer::{Layer, Link};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Shape, Side, Walk};

/// Once this few rakings are left, [`Diagram::first`] lists them and narrows them no further.
const FEW_ENOUGH_TO_LIST: u128 = 16;

/// A diagram with its rakings numbered, so that any one is found without visiting the others.
#[derive(Clone, Debug)]
pub struct Numbered {
    diagram: Diagram,
    /// The number of ways to finish from each node, by depth and node.
    ways_to_finish: Vec<Vec<u128>>,
}

impl Numbered {
    /// The number of rakings.
    pub fn count(&self) -> u128 {
        self.ways_to_finish[0].first().copied().unwrap_or(0)
    }

    /// The raking with this number, counted from 0, or `None` if there are not so many.
    ///
    /// The order is the diagram's own. It is fixed for a garden, but is not that of the moves.
    pub fn get(&self, number: u128) -> Option<Walk> {
        if number >= self.count() {
            return None;
        }
        let shapes = self.shapes_of(number);
        Some(self.walk_through(&shapes))
    }

    /// Every raking, in the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = Walk> {
        (0..self.count()).map_while(|number| self.get(number))
    }

    /// The shape of each cell, in reading order, in the raking with this number.
    fn shapes_of(&self, mut number: u128) -> Vec<Shape> {
        let size = self.diagram.size;
        let mut shapes = vec![Shape::NONE; size.area()];
        let mut node = 0;
        for (layer, ways_below) in self.diagram.layers.iter().zip(&self.ways_to_finish[1..]) {
            // The ways through a node's first link are numbered first, then those through its
            // second, and so on. Passing over a link passes over all its numbers.
            for link in layer.links(node) {
                let ways = ways_below[link.child()];
                if number < ways {
                    shapes[size.index(layer.cell)] = link.shape();
                    node = link.child();
                    break;
                }
                number -= ways;
            }
        }
        shapes
    }

    /// Follows the shapes of a raking from the gate, leaving each cell by the side that it was not
    /// entered by, until the set-down has no such side.
    fn walk_through(&self, shapes: &[Shape]) -> Walk {
        let Diagram { size, gate, .. } = self.diagram;
        let mut walk = Walk::at(gate.cell);
        let mut behind = gate.side;
        loop {
            let shape = shapes[size.index(walk.head())];
            let Some(ahead) = shape.sides().find(|&side| side != behind) else {
                return walk;
            };
            walk.push(ahead);
            behind = ahead.opposite();
        }
    }
}

/// One layer of a diagram, laid open for a question that the solver itself does not answer.
pub(crate) struct Level {
    pub cell: Cell,
    /// For each node, the shapes that the cell can then take, each with the node that it leads to.
    pub nodes: Vec<Vec<(Shape, usize)>>,
}

impl Diagram {
    /// The layers, from the root down. This is for small diagrams.
    pub(crate) fn levels(&self) -> Vec<Level> {
        let opened = |links: &[Link]| {
            links
                .iter()
                .map(|link| (link.shape(), link.child()))
                .collect()
        };
        let level = |layer: &Layer| Level {
            cell: layer.cell,
            nodes: layer.nodes().map(opened).collect(),
        };
        self.layers.iter().map(level).collect()
    }

    /// Numbers the rakings, so that they can be fetched one at a time.
    pub fn numbered(self, cancel: &Cancel) -> Result<Numbered, Cancelled> {
        let ways_to_finish = self.fold_up(1, 0, cancel, |sum, child, _turns| sum + child)?;
        Ok(Numbered {
            diagram: self,
            ways_to_finish,
        })
    }

    /// Every raking, sorted by its moves, or `None` if there are more than `most`.
    pub fn list(&self, most: u128) -> Option<Vec<Walk>> {
        if self.tally().rakings > most {
            return None;
        }
        let numbered = Cancel::never(|cancel| self.clone().numbered(cancel));
        let mut walks: Vec<Walk> = numbered.iter().collect();
        walks.sort_by_cached_key(Walk::moves);
        Some(walks)
    }

    /// The raking whose moves sort first, however many there are, or `None` if there is no raking.
    pub fn first(&self) -> Option<Walk> {
        // The walk grows a move at a time, and `rest` holds the rakings that begin with it.
        let mut walk = Walk::at(self.gate.cell);
        let mut rest = self.clone();
        loop {
            if let Some(few) = rest.list(FEW_ENOUGH_TO_LIST) {
                return few.into_iter().next();
            }
            rest = rest.take_first_move(&mut walk)?;
        }
    }

    /// Extends a walk by the first move, in alphabetical order, with which some raking continues
    /// it. Returns the rakings that begin with the longer walk.
    fn take_first_move(&self, walk: &mut Walk) -> Option<Self> {
        for side in Side::ALPHABETICAL {
            // The way back and the gate's opening are open sides too, but are no way on.
            let next = walk.head().step(side);
            if walk.contains(&next) || !self.size.contains(next) {
                continue;
            }
            let mut longer = walk.clone();
            longer.push(side);
            let kept = self.keeping(&Condition::continuing(self.size, self.gate, &longer));
            if !kept.is_empty() {
                *walk = longer;
                return Some(kept);
            }
        }
        None
    }
}
