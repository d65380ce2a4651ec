//! Subsets of the rakings: those that keep a condition, and those with so many turns.

use std::ops::RangeInclusive;

use super::layer::{Link, Numbering};
use super::{Diagram, Shapes};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Gate, Size, Walk};

/// A demand on the shapes of some cells.
#[derive(Clone, Debug)]
pub struct Condition {
    size: Size,
    shapes: Vec<Shapes>,
}

impl Condition {
    /// What every raking keeps.
    pub fn any(size: Size) -> Self {
        Self {
            size,
            shapes: vec![Shapes::ANY; size.area()],
        }
    }

    /// What the rakings keep that begin with this walk.
    pub fn continuing(size: Size, gate: Gate, walk: &Walk) -> Self {
        let mut condition = Self::any(size);
        for (cell, shape) in walk.shapes(gate) {
            shape
                .sides()
                .for_each(|side| condition.require(cell, Shapes::open_to(side)));
        }
        condition
    }

    /// No raking enters a cell outside the garden, so demanding anything of one leaves none.
    pub fn require(&mut self, cell: Cell, shapes: Shapes) {
        if self.size.contains(cell) {
            let slot = &mut self.shapes[self.size.index(cell)];
            *slot = *slot & shapes;
        } else {
            self.shapes.fill(Shapes::default());
        }
    }

    pub(super) fn of(&self, cell: Cell) -> Shapes {
        self.shapes[self.size.index(cell)]
    }
}

/// Why a selection by turns has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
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
        let mut layers = Vec::with_capacity(self.layers.len());
        let (mut nodes, mut children, mut numbers) = (vec![0], Vec::new(), Vec::new());
        for (depth, layer) in self.layers.iter().enumerate() {
            let (shapes, mut kept) = (condition.of(layer.cell), layer.like(nodes.len()));
            numbers.clear();
            numbers.resize(self.width(depth + 1), u32::MAX);
            children.clear();
            for &node in &nodes {
                for link in layer
                    .links(node)
                    .iter()
                    .filter(|link| shapes.contains(link.shape()))
                {
                    if numbers[link.child()] == u32::MAX {
                        numbers[link.child()] = children.len() as u32;
                        children.push(link.child());
                    }
                    kept.push(Link::new(link.shape(), numbers[link.child()] as usize));
                }
                kept.end_node();
            }
            layers.push(kept);
            std::mem::swap(&mut nodes, &mut children);
        }
        Cancel::never(|cancel| Self::trimmed(self.size, self.gate, layers, cancel))
    }

    /// The rakings with par turns, and those with at most `slack` more. Few nodes are that calm, so this is small.
    pub(crate) fn near_par(&self, slack: u32, cancel: &Cancel) -> Result<Self, Cancelled> {
        let spans = self.spans(cancel)?;
        let par = spans[0].first().map_or(0, |span| span.0.into());
        self.select(&spans, par..=par + slack, usize::MAX, cancel)
            .map_err(|_| Cancelled)
    }

    /// The rakings whose turns lie in a range.
    pub fn with_turns(
        &self,
        turns: RangeInclusive<u32>,
        cancel: &Cancel,
    ) -> Result<Self, SelectError> {
        self.select(&self.spans(cancel)?, turns, MOST_NODES, cancel)
    }

    /// Splits each node by the turns still allowed. Clamping those to what the node can make keeps it few.
    fn select(
        &self,
        spans: &[Vec<(u8, u8)>],
        turns: RangeInclusive<u32>,
        mut room: usize,
        cancel: &Cancel,
    ) -> Result<Self, SelectError> {
        let pack = |node: usize, low: u8, high: u8| {
            (node as u64) << 16 | u64::from(low) << 8 | u64::from(high)
        };
        let mut nodes = vec![pack(
            0,
            (*turns.start()).min(255) as u8,
            (*turns.end()).min(255) as u8,
        )];
        let mut numbering = Numbering::default();
        let mut layers = Vec::with_capacity(self.layers.len());
        for (layer, spans) in self.layers.iter().zip(&spans[1..]) {
            cancel.check()?;
            room = room.checked_sub(nodes.len()).ok_or(SelectError::TooLarge)?;
            let mut kept = layer.like(nodes.len());
            numbering.reset(3 * nodes.len());
            for &key in &nodes {
                for &link in layer.links((key >> 16) as usize) {
                    let (turn, (fewest, most)) = (layer.turn(link), spans[link.child()]);
                    let low = ((key >> 8) as u8).saturating_sub(turn).max(fewest);
                    if let Some(high) = (key as u8)
                        .checked_sub(turn)
                        .map(|high| high.min(most))
                        .filter(|&high| low <= high)
                    {
                        kept.push(Link::new(
                            link.shape(),
                            numbering.number(pack(link.child(), low, high)),
                        ));
                    }
                }
                kept.end_node();
            }
            layers.push(kept);
            std::mem::swap(&mut nodes, &mut numbering.keys);
        }
        Ok(Self::trimmed(self.size, self.gate, layers, cancel)?)
    }

    /// The fewest and most turns from each node to the end.
    fn spans(&self, cancel: &Cancel) -> Result<Vec<Vec<(u8, u8)>>, Cancelled> {
        self.fold_up((0, 0), (u8::MAX, 0), cancel, |span, child, turn| {
            (span.0.min(child.0 + turn), span.1.max(child.1 + turn))
        })
    }
}
