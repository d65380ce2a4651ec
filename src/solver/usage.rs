//! Counting the rakings that give each cell each shape, for all cells and shapes at once.

use std::ops::Add;

use super::Diagram;
use super::shapes::Shapes;
use super::tally::{PackedTally, Tally};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Size};

/// For every cell and shape, the tally of the rakings that give that cell that shape.
#[derive(Clone, Debug)]
pub struct Usage {
    size: Size,
    total: Tally,
    /// Indexed by the cell's place in reading order, and then by the shape's bits.
    cells: Vec<[Tally; Shapes::COUNT]>,
}

impl Usage {
    /// The tally of all the rakings.
    pub fn total(&self) -> Tally {
        self.total
    }

    /// The tally of the rakings that give a cell any of these shapes.
    pub fn of(&self, cell: Cell, shapes: Shapes) -> Tally {
        if !self.size.contains(cell) {
            return Tally::default();
        }
        let tallies = &self.cells[self.size.index(cell)];
        shapes
            .iter()
            .map(|shape| tallies[usize::from(shape.bits())])
            .fold(Tally::default(), Tally::add)
    }

    /// Whether there are rakings, and all of them give the cell one of these shapes.
    pub fn always(&self, cell: Cell, shapes: Shapes) -> bool {
        self.total.rakings > 0 && self.of(cell, shapes).rakings == self.total.rakings
    }
}

impl Diagram {
    /// Counts the rakings that give each cell each shape.
    ///
    /// The rakings through a link are the ways to reach it from the root, times the ways to finish
    /// from its child. One pass up the diagram finds the ways to finish. One pass down finds the
    /// ways to reach each node, and adds each link's product to the sum for its shape.
    pub(crate) fn usage(&self, cancel: &Cancel) -> Result<Usage, Cancelled> {
        let ways_to_finish = self.fold_up(
            PackedTally::ONE,
            PackedTally::NONE,
            cancel,
            PackedTally::plus,
        )?;
        let total = match ways_to_finish[0].first() {
            Some(root) => root.unpacked(),
            None => Tally::default(),
        };

        let mut cells = vec![[Tally::default(); Shapes::COUNT]; self.size.area()];
        let mut ways_to_nodes = vec![PackedTally::ONE];
        let mut ways_to_children = Vec::new();
        for (layer, ways_from_children) in self.layers.iter().zip(&ways_to_finish[1..]) {
            cancel.check()?;
            let mut by_shape = [PackedTally::NONE; Shapes::COUNT];
            ways_to_children.clear();
            ways_to_children.resize(ways_from_children.len(), PackedTally::NONE);
            for (links, &ways_here) in layer.nodes().zip(&ways_to_nodes) {
                for &link in links {
                    let turns = layer.turns(link);
                    let child = link.child();
                    let shape = usize::from(link.shape().bits());
                    let through_link = ways_here.followed_by(ways_from_children[child]);
                    by_shape[shape] = by_shape[shape].plus(through_link, turns);
                    ways_to_children[child] = ways_to_children[child].plus(ways_here, turns);
                }
            }
            cells[self.size.index(layer.cell)] = by_shape.map(PackedTally::unpacked);
            std::mem::swap(&mut ways_to_nodes, &mut ways_to_children);
        }
        Ok(Usage {
            size: self.size,
            total,
            cells,
        })
    }
}
