//! How many rakings make each number of turns.

use std::collections::BTreeMap;
use std::ops::{AddAssign, RangeInclusive};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Diagram;
use super::layer::Layer;
use crate::cancel::{Cancel, Cancelled};

/// Turns → rakings, without empty bars.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram(BTreeMap<u32, u128>);

impl Histogram {
    pub fn bars(&self) -> impl DoubleEndedIterator<Item = (u32, u128)> {
        self.0.iter().map(|(&turns, &rakings)| (turns, rakings))
    }

    pub fn rakings(&self) -> u128 {
        self.0.values().sum()
    }

    pub fn within(&self, turns: RangeInclusive<u32>) -> u128 {
        self.bars().filter(|bar| turns.contains(&bar.0)).map(|bar| bar.1).sum()
    }

    pub fn par(&self) -> Option<u32> {
        self.bars().next().map(|bar| bar.0)
    }

    pub fn at_par(&self) -> u128 {
        self.bars().next().map_or(0, |bar| bar.1)
    }

    /// The turns of the most agitated raking.
    pub fn most(&self) -> Option<u32> {
        self.bars().next_back().map(|bar| bar.0)
    }

    /// The lowest turn count that at least half the rakings do not exceed.
    pub fn median(&self) -> Option<u32> {
        let (half, mut so_far) = (self.rakings().div_ceil(2), 0);
        self.bars().find_map(|(turns, rakings)| {
            so_far += rakings;
            (so_far >= half).then_some(turns)
        })
    }
}

/// What the bars of one layer must be able to hold.
#[derive(Clone, Copy)]
struct Extent {
    fewest: usize,
    width: usize,
    largest: u128,
}

/// A row of bars for each node of a layer: the ways to finish from it, by their turns.
struct Bars<T> {
    extent: Extent,
    rows: Vec<T>,
}

trait Count: Copy + Default + AddAssign + Send + Sync {}
impl<T: Copy + Default + AddAssign + Send + Sync> Count for T {}

impl Diagram {
    pub fn histogram(&self, cancel: &Cancel) -> Result<Histogram, Cancelled> {
        if self.is_empty() {
            return Ok(Histogram::default());
        }
        let mut pending = self.extents(cancel)?.into_iter().zip(self.layers.iter().rev()).peekable();
        // No bar exceeds its node's total, so each layer is summed in the narrowest integers that cannot overflow.
        let mut take =
            |most: u128| std::iter::from_fn(|| pending.next_if(|next| next.0.largest <= most)).collect::<Vec<_>>();
        let bars = Bars { extent: Extent { fewest: 0, width: 1, largest: 1 }, rows: vec![1_u32] };
        let bars = bars.climb(&take(u32::MAX.into()), cancel)?.widen::<u64>();
        let bars = bars.climb(&take(u64::MAX.into()), cancel)?.widen::<u128>();
        let bars = bars.climb(&take(u128::MAX), cancel)?;
        Ok(Histogram((bars.extent.fewest as u32..).zip(bars.rows).filter(|bar| bar.1 > 0).collect()))
    }

    /// From the last layer to the first.
    fn extents(&self, cancel: &Cancel) -> Result<Vec<Extent>, Cancelled> {
        let (mut below, mut here) = (vec![(1_u128, 0_u8, 0_u8)], Vec::new());
        let mut extents = Vec::new();
        for layer in self.layers.iter().rev() {
            cancel.check()?;
            let (mut largest, mut fewest, mut most) = (0, u8::MAX, 0);
            here.clear();
            here.extend(layer.nodes().map(|links| {
                let node = links.iter().fold((0, u8::MAX, 0), |node, &link| {
                    let (child, turn) = (below[link.child()], layer.turn(link));
                    (node.0 + child.0, node.1.min(child.1 + turn), node.2.max(child.2 + turn))
                });
                (largest, fewest, most) = (largest.max(node.0), fewest.min(node.1), most.max(node.2));
                node
            }));
            extents.push(Extent { fewest: fewest.into(), width: usize::from(most - fewest) + 1, largest });
            std::mem::swap(&mut below, &mut here);
        }
        Ok(extents)
    }
}

impl<T: Count> Bars<T> {
    fn widen<U: From<T>>(self) -> Bars<U> {
        Bars { extent: self.extent, rows: self.rows.into_iter().map(U::from).collect() }
    }

    /// Sums upward through some layers, between two buffers.
    fn climb(mut self, layers: &[(Extent, &Layer)], cancel: &Cancel) -> Result<Self, Cancelled> {
        /// Below this many nodes, waking another thread costs more than it saves.
        const BATCH: usize = 4096;
        let room = layers.iter().map(|(extent, layer)| extent.width * layer.len()).max().unwrap_or(0);
        self.rows.reserve_exact(room.saturating_sub(self.rows.len()));
        let mut rows = Vec::with_capacity(room);
        for &(extent, layer) in layers {
            cancel.check()?;
            rows.resize(extent.width * layer.len(), T::default());
            if layer.len() < 2 * BATCH {
                self.sum_into(&mut rows, 0, extent, layer);
            } else {
                let batches = rows.par_chunks_mut(BATCH * extent.width).enumerate();
                batches.for_each(|(batch, rows)| self.sum_into(rows, batch * BATCH, extent, layer));
            }
            std::mem::swap(&mut self.rows, &mut rows);
            self.extent = extent;
        }
        Ok(self)
    }

    fn sum_into(&self, rows: &mut [T], first_node: usize, extent: Extent, layer: &Layer) {
        for (node, row) in (first_node..).zip(rows.chunks_exact_mut(extent.width)) {
            row.fill(T::default());
            for &link in layer.links(node) {
                let child = &self.rows[link.child() * self.extent.width..][..self.extent.width];
                let fewest = self.extent.fewest + usize::from(layer.turn(link));
                let child = &child[extent.fewest.saturating_sub(fewest)..];
                for (bar, &more) in row[fewest.saturating_sub(extent.fewest)..].iter_mut().zip(child) {
                    *bar += more;
                }
            }
        }
    }
}
