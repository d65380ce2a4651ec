//! The diagram's storage, and the table that numbers a layer's nodes while it is built.

use super::Shapes;
use super::frontier::KINDS;
use crate::garden::{Cell, Shape};

/// A shape for the layer's cell, and the node of the next layer that it leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link(u32);

impl Link {
    pub fn new(shape: Shape, child: usize) -> Self {
        debug_assert!(child < 1 << 28);
        Self((child as u32) << 4 | u32::from(shape.bits()))
    }

    pub fn shape(self) -> Shape {
        Shape::from_bits(self.0 as u8)
    }

    pub fn child(self) -> usize {
        (self.0 >> 4) as usize
    }
}

/// The nodes that decide one sand cell.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub cell: Cell,
    turns: Shapes,
    /// Node `n` owns `links[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Layer {
    pub fn new(cell: Cell, turns: Shapes, nodes: usize) -> Self {
        let mut starts = Vec::with_capacity(nodes + 1);
        starts.push(0);
        Self {
            cell,
            turns,
            starts,
            links: Vec::with_capacity(2 * nodes),
        }
    }

    /// An empty layer for the same cell.
    pub fn like(&self, nodes: usize) -> Self {
        Self::new(self.cell, self.turns, nodes)
    }

    pub fn push(&mut self, link: Link) {
        self.links.push(link);
    }

    /// Gives the links pushed since the last call to a new node.
    pub fn end_node(&mut self) {
        self.starts.push(self.links.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn links(&self, node: usize) -> &[Link] {
        &self.links[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    pub fn nodes(&self) -> impl Iterator<Item = &[Link]> {
        self.starts
            .windows(2)
            .map(|ends| &self.links[ends[0] as usize..ends[1] as usize])
    }

    #[inline]
    pub fn turn(&self, link: Link) -> u8 {
        self.turns.contains(link.shape()).into()
    }

    /// Drops links to dead children and nodes left with none. Takes the children's new numbers, and writes its own.
    pub fn trim(&mut self, children: &[u32], numbers: &mut Vec<u32>) {
        numbers.clear();
        let (mut from, mut kept_links, mut kept_nodes) = (0, 0, 0);
        for node in 0..self.len() {
            let (to, before) = (self.starts[node + 1] as usize, kept_links);
            for index in from..to {
                let link = self.links[index];
                let child = children[link.child()];
                // Written either way, since a branch here is mispredicted often.
                self.links[kept_links] = Link(child << 4 | link.0 & 0xf);
                kept_links += usize::from(child != DEAD);
            }
            from = to;
            numbers.push(if kept_links > before {
                kept_nodes as u32
            } else {
                DEAD
            });
            self.starts[kept_nodes + 1] = kept_links as u32;
            kept_nodes += usize::from(kept_links > before);
        }
        self.starts.truncate(kept_nodes + 1);
        self.links.truncate(kept_links);
        self.links.shrink_to_fit();
    }
}

const DEAD: u32 = u32::MAX;

/// Numbers distinct keys in order of arrival. It is the solver's innermost loop; unlike a general map it stores
/// only an index in each slot, and is emptied without touching its keys.
#[derive(Default)]
pub(super) struct Numbering {
    slots: Vec<u32>,
    shift: u32,
    pub keys: Vec<u64>,
}

impl Numbering {
    /// Starts afresh, for fewer than `most` keys.
    pub fn reset(&mut self, most: usize) {
        let slots = (most + 1).next_power_of_two().max(16);
        self.slots.clear();
        self.slots.resize(slots, DEAD);
        self.shift = 64 - slots.trailing_zeros();
        self.keys.clear();
    }

    /// Sorts the keys just numbered by their kind, and renumbers the links that lead to them. The table's own memory
    /// is the scratch space, so a reset must follow.
    pub fn group(&mut self, keys: &mut Vec<u64>, above: &mut Layer, kind: impl Fn(u64) -> usize) {
        let mut places = [0_u32; KINDS];
        keys.iter().for_each(|&key| places[kind(key)] += 1);
        places
            .iter_mut()
            .fold(0, |start, place| start + std::mem::replace(place, start));
        self.keys.resize(keys.len(), 0);
        for (&key, number) in keys.iter().zip(&mut self.slots) {
            let place = &mut places[kind(key)];
            (self.keys[*place as usize], *number) = (key, *place);
            *place += 1;
        }
        std::mem::swap(keys, &mut self.keys);
        for link in &mut above.links {
            *link = Link::new(link.shape(), self.slots[link.child()] as usize);
        }
    }

    #[inline]
    pub fn number(&mut self, key: u64) -> usize {
        let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize;
        loop {
            match self.slots[slot] {
                DEAD => {
                    self.slots[slot] = self.keys.len() as u32;
                    self.keys.push(key);
                    return self.keys.len() - 1;
                }
                number if self.keys[number as usize] == key => return number as usize,
                _ => slot = (slot + 1) & (self.slots.len() - 1),
            }
        }
    }
}
