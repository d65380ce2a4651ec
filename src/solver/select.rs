//! Diagrams of some of the rakings: those that keep a condition, and those with so many turns.

use std::ops::RangeInclusive;

use super::Diagram;
use super::condition::Condition;
use super::layer::{Link, MOST_LINKS};
use super::numbering::Numbering;
use crate::cancel::{Cancel, Cancelled};

/// Why a selection by turns has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectError {
    /// The work was told to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The diagram of the selection would take too much memory.
    #[error(
        "too many rakings of so large a garden to hold at once; select all the bars, or some nearer either end"
    )]
    TooLarge,
}

/// Bounds the memory of a selection. Only large, nearly empty gardens reach it.
const MOST_NODES: usize = 24_000_000;

impl Diagram {
    /// The rakings that keep a condition.
    #[must_use]
    pub(crate) fn keeping(&self, condition: &Condition) -> Self {
        const UNREACHED: u32 = u32::MAX;

        // Going down from the root, copy the links that the condition allows and the nodes that
        // they reach. `nodes` and `children` list those nodes by their old numbers, in their new
        // order, and `new_numbers` leads from a child's old number to its new one.
        let mut nodes = vec![0];
        let mut children = Vec::new();
        let mut new_numbers = Vec::new();
        let mut layers = Vec::with_capacity(self.layers.len());
        for (depth, layer) in self.layers.iter().enumerate() {
            let allowed = condition.of(layer.cell);
            let mut kept = layer.empty_copy(nodes.len());
            new_numbers.clear();
            new_numbers.resize(self.width(depth + 1), UNREACHED);
            children.clear();
            for &node in &nodes {
                for link in layer.links(node) {
                    if !allowed.contains(link.shape()) {
                        continue;
                    }
                    let new_number = &mut new_numbers[link.child()];
                    if *new_number == UNREACHED {
                        *new_number = children.len() as u32;
                        children.push(link.child());
                    }
                    kept.push(Link::new(link.shape(), *new_number as usize));
                }
                kept.end_node();
            }
            layers.push(kept);
            std::mem::swap(&mut nodes, &mut children);
        }
        Cancel::never(|cancel| Self::trimmed(self.size, self.gate, layers, cancel))
    }

    /// The rakings with the fewest turns, and those with at most `slack` more.
    ///
    /// Few nodes lie on a raking with so few turns, so the result is small and needs no limit.
    pub(crate) fn near_par(&self, slack: u32, cancel: &Cancel) -> Result<Self, Cancelled> {
        let spans = self.spans(cancel)?;
        let par = spans[0].first().map_or(0, |root| u32::from(root.fewest));
        // With no limit on the nodes, being cancelled is the only way to fail.
        self.select(&spans, par..=par + slack, usize::MAX, cancel)
            .map_err(|_| Cancelled)
    }

    /// The rakings whose turns lie in a range.
    pub fn with_turns(
        &self,
        turns: RangeInclusive<u32>,
        cancel: &Cancel,
    ) -> Result<Self, SelectError> {
        let spans = self.spans(cancel)?;
        self.select(&spans, turns, MOST_NODES, cancel)
    }

    /// Builds the diagram of the rakings whose turns lie in a range, with at most `room` nodes.
    ///
    /// Which endings may follow a node depends on the turns made on the way to it. So each node is
    /// split into copies, one for each span of turns that the rest of the raking may still make.
    /// Narrowing that span to the turns that are possible from the node, as `spans` gives them,
    /// makes many of the copies equal, and so keeps them few.
    fn select(
        &self,
        spans: &[Vec<Span>],
        turns: RangeInclusive<u32>,
        mut room: usize,
        cancel: &Cancel,
    ) -> Result<Self, SelectError> {
        let mut copies = vec![NodeCopy::new(0, Span::clamped(turns))];
        let mut next_copies = Numbering::default();
        let mut layers = Vec::with_capacity(self.layers.len());
        for (layer, child_spans) in self.layers.iter().zip(&spans[1..]) {
            cancel.check()?;
            if copies.len() > room {
                return Err(SelectError::TooLarge);
            }
            room -= copies.len();

            let mut kept = layer.empty_copy(copies.len());
            next_copies.reset(MOST_LINKS * copies.len());
            for &copy in &copies {
                for &link in layer.links(copy.node()) {
                    let possible = child_spans[link.child()];
                    if let Some(allowed) = copy.allowed().after(layer.turns(link), possible) {
                        let child = next_copies.number(NodeCopy::new(link.child(), allowed));
                        kept.push(Link::new(link.shape(), child));
                    }
                }
                kept.end_node();
            }
            layers.push(kept);
            next_copies.take_keys(&mut copies);
        }
        Ok(Self::trimmed(self.size, self.gate, layers, cancel)?)
    }

    /// The fewest and the most turns from each node to the end, by depth and node.
    pub(super) fn spans(&self, cancel: &Cancel) -> Result<Vec<Vec<Span>>, Cancelled> {
        self.fold_up(Span::ZERO, Span::EMPTY, cancel, Span::including)
    }
}

/// A range of turn counts, with both ends included. A garden has too few cells for a raking's turns
/// to overflow a byte.
#[derive(Clone, Copy)]
pub(super) struct Span {
    fewest: u8,
    most: u8,
}

impl Span {
    /// Exactly no turns.
    const ZERO: Self = Self { fewest: 0, most: 0 };
    /// The span that holds nothing, and that any other replaces in [`Span::including`].
    const EMPTY: Self = Self {
        fewest: u8::MAX,
        most: 0,
    };

    fn clamped(turns: RangeInclusive<u32>) -> Self {
        Self {
            fewest: u8::try_from(*turns.start()).unwrap_or(u8::MAX),
            most: u8::try_from(*turns.end()).unwrap_or(u8::MAX),
        }
    }

    /// Twice the distance of so many turns from the span's middle. `None` if they are outside it.
    pub(super) fn off_centre(self, turns: u32) -> Option<u32> {
        let fewest = u32::from(self.fewest);
        let most = u32::from(self.most);
        let is_inside = (fewest..=most).contains(&turns);
        is_inside.then(|| (2 * turns).abs_diff(fewest + most))
    }

    /// Widens a node's span to take in a child's, which is reached by a link with these turns.
    #[inline]
    fn including(self, child: Self, turns: u8) -> Self {
        Self {
            fewest: self.fewest.min(child.fewest + turns),
            most: self.most.max(child.most + turns),
        }
    }

    /// What is left of these allowed turns after a link has made some, narrowed to those that are
    /// `possible` from its child. `None` if nothing is left.
    #[inline]
    fn after(self, turns: u8, possible: Self) -> Option<Self> {
        let fewest = self.fewest.saturating_sub(turns).max(possible.fewest);
        let most = self.most.checked_sub(turns)?.min(possible.most);
        if fewest <= most {
            Some(Self { fewest, most })
        } else {
            None
        }
    }
}

/// A node of a selection: a node of the whole diagram, and the turns still allowed from it.
///
/// It is packed into one word, as a key for [`Numbering`]. The lowest byte is the most turns, the
/// next is the fewest, and the rest is the node.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct NodeCopy(u64);

impl NodeCopy {
    const FEWEST_SHIFT: u32 = 8;
    const NODE_SHIFT: u32 = 16;

    #[inline]
    fn new(node: usize, allowed: Span) -> Self {
        let node = (node as u64) << Self::NODE_SHIFT;
        let fewest = u64::from(allowed.fewest) << Self::FEWEST_SHIFT;
        Self(node | fewest | u64::from(allowed.most))
    }

    #[inline]
    fn node(self) -> usize {
        (self.0 >> Self::NODE_SHIFT) as usize
    }

    #[inline]
    fn allowed(self) -> Span {
        Span {
            fewest: (self.0 >> Self::FEWEST_SHIFT) as u8,
            most: self.0 as u8,
        }
    }
}

impl From<NodeCopy> for u64 {
    #[inline]
    fn from(copy: NodeCopy) -> u64 {
        copy.0
    }
}
