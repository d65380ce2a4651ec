//! The diagram's storage: a layer of nodes, and their links to the layer below.

use super::shapes::Shapes;
use crate::garden::{Cell, Shape};

/// The most links that a node can have, which is the most shapes that can meet the same plugs.
pub(super) const MOST_LINKS: usize = 3;

/// The new number of a node that has been trimmed away.
const DEAD: u32 = u32::MAX;

/// A shape for the layer's cell, and the node of the next layer that it leads to.
///
/// The shape is in the low four bits, and the number of the child in the 28 above them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link(u32);

impl Link {
    const SHAPE_BITS: u32 = 4;
    const SHAPE_MASK: u32 = (1 << Self::SHAPE_BITS) - 1;

    #[inline]
    pub fn new(shape: Shape, child: usize) -> Self {
        debug_assert!(child < 1 << (u32::BITS - Self::SHAPE_BITS));
        Self(((child as u32) << Self::SHAPE_BITS) | u32::from(shape.bits()))
    }

    #[inline]
    pub fn shape(self) -> Shape {
        Shape::from_bits((self.0 & Self::SHAPE_MASK) as u8)
    }

    #[inline]
    pub fn child(self) -> usize {
        (self.0 >> Self::SHAPE_BITS) as usize
    }

    /// The same shape, leading to another child. With [`DEAD`] the result is harmless nonsense.
    #[inline]
    fn with_child(self, child: u32) -> Self {
        Self((child << Self::SHAPE_BITS) | (self.0 & Self::SHAPE_MASK))
    }
}

/// The nodes that decide one sand cell. A node is only a number, counted from 0, and its links.
///
/// A layer is filled a node at a time: [`Layer::push`] its links, then [`Layer::end_node`].
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub cell: Cell,
    /// The shapes that count as a turn in this cell.
    turning: Shapes,
    /// Node `n` owns `links[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Layer {
    /// An empty layer with room for this many nodes.
    pub fn new(cell: Cell, turning: Shapes, nodes: usize) -> Self {
        let mut starts = Vec::with_capacity(nodes + 1);
        starts.push(0);
        Self {
            cell,
            turning,
            starts,
            links: Vec::with_capacity(2 * nodes),
        }
    }

    /// An empty layer for the same cell, with room for this many nodes.
    pub fn empty_copy(&self, nodes: usize) -> Self {
        Self::new(self.cell, self.turning, nodes)
    }

    #[inline]
    pub fn push(&mut self, link: Link) {
        self.links.push(link);
    }

    /// Gives the links pushed since the last call to a new node.
    #[inline]
    pub fn end_node(&mut self) {
        self.starts.push(self.links.len() as u32);
    }

    /// Adds so many nodes, which all have these links.
    pub fn add_nodes<const N: usize>(&mut self, count: usize, links: [Link; N]) {
        let start = self.links.len();
        let ends = (0..count).map(|node| (start + N * (node + 1)) as u32);
        self.starts.extend(ends);
        self.links.extend((0..count).flat_map(|_| links));
    }

    /// Gives each link its child, in the order in which the links were added.
    #[inline]
    pub fn set_children(&mut self, children: impl Iterator<Item = usize>) {
        for (link, child) in self.links.iter_mut().zip(children) {
            *link = Link::new(link.shape(), child);
        }
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn links(&self, node: usize) -> &[Link] {
        let start = self.starts[node] as usize;
        let end = self.starts[node + 1] as usize;
        &self.links[start..end]
    }

    /// The links of each node in turn.
    pub fn nodes(&self) -> impl Iterator<Item = &[Link]> {
        self.starts
            .windows(2)
            .map(|ends| &self.links[ends[0] as usize..ends[1] as usize])
    }

    /// The turns that a raking makes in this cell if it takes this link: 1 or 0.
    #[inline]
    pub fn turns(&self, link: Link) -> u8 {
        u8::from(self.turning.contains(link.shape()))
    }

    /// Follows a reordering of the next layer, in which node `n` has become `new_numbers[n]`.
    pub fn renumber_children(&mut self, new_numbers: &[u32]) {
        for link in &mut self.links {
            *link = link.with_child(new_numbers[link.child()]);
        }
    }

    /// Drops the links to dead children, and then the nodes that have no link left.
    ///
    /// `child_numbers` holds the new number of each node of the next layer, which has been trimmed
    /// already, or [`DEAD`]. `own_numbers` is filled likewise for this layer.
    pub fn trim(&mut self, child_numbers: &[u32], own_numbers: &mut Vec<u32>) {
        // What is kept is moved down within the same two lists. A branch on whether to keep a thing
        // would often be mispredicted, so each is written in any case, and the count moves past it
        // only if it is kept. Otherwise the next one overwrites it.
        own_numbers.clear();
        let mut kept_links = 0;
        let mut kept_nodes = 0;
        let mut start = 0;
        for node in 0..self.len() {
            let end = self.starts[node + 1] as usize;
            let kept_before = kept_links;
            for index in start..end {
                let link = self.links[index];
                let child = child_numbers[link.child()];
                self.links[kept_links] = link.with_child(child);
                kept_links += usize::from(child != DEAD);
            }
            start = end;

            let is_alive = kept_links > kept_before;
            let number = if is_alive { kept_nodes as u32 } else { DEAD };
            own_numbers.push(number);
            self.starts[kept_nodes + 1] = kept_links as u32;
            kept_nodes += usize::from(is_alive);
        }
        self.starts.truncate(kept_nodes + 1);
        self.links.truncate(kept_links);
        self.links.shrink_to_fit();
    }
}
