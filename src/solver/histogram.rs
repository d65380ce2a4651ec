//! How many rakings make each number of turns.

use std::collections::BTreeMap;
use std::ops::{Add, BitOr, RangeInclusive};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Diagram;
use super::layer::{Layer, Link};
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
        self.bars()
            .filter(|bar| turns.contains(&bar.0))
            .map(|bar| bar.1)
            .sum()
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

/// Bars are summed this many at a time, which the compiler makes one vector instruction.
const LANES: usize = 4;
type Lanes<T> = [T; LANES];

/// A row of bars for each node of a layer: the ways to finish from it, by their turns.
struct Bars<T> {
    /// The turns of each row's first bar.
    fewest: u32,
    /// A row of nothing, then the nodes' rows, each followed by lanes of zeros. A turn is then a shift by one place,
    /// and a missing link is the first row, so that summing needs no branch.
    rows: Vec<Lanes<T>>,
    /// The bits set in each column. They show which columns are empty, and how near any bar is to overflowing.
    columns: Vec<Lanes<T>>,
}

trait Count:
    Copy + Default + Add<Output = Self> + BitOr<Output = Self> + Into<u128> + Send + Sync
{
}
impl<T: Copy + Default + Add<Output = T> + BitOr<Output = T> + Into<u128> + Send + Sync> Count
    for T
{
}

impl Diagram {
    pub fn histogram(&self, cancel: &Cancel) -> Result<Histogram, Cancelled> {
        if self.is_empty() {
            return Ok(Histogram::default());
        }
        let (mut layers, none, one) = (self.layers.iter().rev(), [0_u32; LANES], [1, 0, 0, 0]);
        let finished = Bars {
            fewest: 0,
            rows: vec![none, none, one, none],
            columns: vec![one],
        };
        let bars = finished
            .climb(&mut layers, cancel)?
            .widen::<u64>()
            .climb(&mut layers, cancel)?;
        // The empty 12×12, which has the most rakings, needs 67 bits.
        let root = bars.widen::<u128>().climb(&mut layers, cancel)?;
        Ok(Histogram(
            (root.fewest..)
                .zip(root.columns.into_flattened())
                .filter(|bar| bar.1 > 0)
                .collect(),
        ))
    }
}

impl<T: Count> Bars<T> {
    fn widen<U: From<T>>(self) -> Bars<U> {
        let widened =
            |counts: Vec<Lanes<T>>| counts.into_iter().map(|lanes| lanes.map(U::from)).collect();
        Bars {
            fewest: self.fewest,
            rows: widened(self.rows),
            columns: widened(self.columns),
        }
    }

    /// A node has at most three links, so two spare bits are enough for one more layer.
    fn has_room(&self) -> bool {
        self.columns
            .as_flattened()
            .iter()
            .all(|&bits| bits.into() >> (8 * size_of::<T>() - 2) == 0)
    }

    /// Sums upward between two buffers, for as long as these integers cannot overflow.
    fn climb<'a>(
        mut self,
        layers: &mut impl Iterator<Item = &'a Layer>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        /// Below this many nodes, waking another thread costs more than it saves.
        const BATCH: usize = 4096;
        let (mut rows, zeros) = (Vec::new(), Lanes::default());
        while self.has_room()
            && let Some(layer) = layers.next()
        {
            cancel.check()?;
            let used = || {
                self.columns
                    .as_flattened()
                    .iter()
                    .map(|&bits| bits.into() != 0)
            };
            let (first, last) = (
                used().position(|used| used).unwrap_or(0),
                used().rposition(|used| used).unwrap_or(0),
            );
            let width = (last - first + 2).div_ceil(LANES);
            rows.resize((layer.len() + 1) * (width + 1), zeros);
            let (nothing, nodes) = rows.split_at_mut(width + 1);
            nothing.fill(zeros);
            let sum = |(batch, rows)| self.sum_into(rows, width, layer, batch * BATCH, first);
            let columns = if layer.len() < 2 * BATCH {
                sum((0, nodes))
            } else {
                let batches = nodes
                    .par_chunks_mut(BATCH * (width + 1))
                    .enumerate()
                    .map(sum);
                batches.reduce(
                    || vec![zeros; width],
                    |a, b| a.into_iter().zip(b).map(|(a, b)| or(a, b)).collect(),
                )
            };
            std::mem::swap(&mut self.rows, &mut rows);
            (self.fewest, self.columns) = (self.fewest + first as u32, columns);
        }
        Ok(self)
    }

    /// Fills some nodes' rows from their children's, and returns the bits set in each column.
    fn sum_into(
        &self,
        rows: &mut [Lanes<T>],
        width: usize,
        layer: &Layer,
        first_node: usize,
        first_column: usize,
    ) -> Vec<Lanes<T>> {
        let (below, pitch) = (self.rows.as_flattened(), LANES * (self.columns.len() + 1));
        let mut columns = vec![Lanes::default(); width];
        for (node, row) in (first_node..).zip(rows.chunks_exact_mut(width + 1)) {
            let links = layer.links(node);
            let start = |&link: &Link| {
                (link.child() + 1) * pitch + first_column - usize::from(layer.turn(link))
            };
            let child = |link| {
                below[links.get(link).map_or(0, start)..][..LANES * width]
                    .as_chunks::<LANES>()
                    .0
            };
            let (a, b, c) = (child(0), child(1), child(2));
            for at in 0..width {
                let sum = std::array::from_fn(|lane| a[at][lane] + b[at][lane] + c[at][lane]);
                (row[at], columns[at]) = (sum, or(columns[at], sum));
            }
            row[width] = Lanes::default();
        }
        columns
    }
}

fn or<T: Count>(a: Lanes<T>, b: Lanes<T>) -> Lanes<T> {
    std::array::from_fn(|lane| a[lane] | b[lane])
}
