//! The sum behind the histogram.
//!
//! Each node has a *row* of *bars*, in which a bar counts the ways to finish from that node with a
//! certain number of turns. A node's row is the sum of its children's rows, each moved one place to
//! the right if the link to it is a turn:
//!
//! ```text
//!   turns                                 3  4  5  6
//!   a child, by a straight link           1  2  0  0
//!   a child with 4 1 0 0, by a turn       0  4  1  0
//!   the node                              1  6  1  0
//! ```
//!
//! The sum climbs from the finished raking, which has one way with no turns, to the root, whose row
//! is the histogram. Only two layers' rows are held at a time.

use std::collections::BTreeMap;
use std::ops::{Add, BitOr};

use rayon::prelude::*;

use super::layer::{Layer, Link, MOST_LINKS};
use crate::cancel::{Cancel, Cancelled};

/// Bars are summed this many at a time, which the compiler makes one vector instruction.
const LANES: usize = 4;

/// A *group* of neighbouring bars, which are summed together.
type Group<T> = [T; LANES];

/// The nodes that a thread sums at one go. For fewer, waking it costs more than it saves.
const BATCH: usize = 4096;

/// An unsigned integer in which bars are counted.
trait Count:
    Copy + Default + Add<Output = Self> + BitOr<Output = Self> + Into<u128> + Send + Sync
{
    const LARGEST: u128 = u128::MAX >> (128 - 8 * size_of::<Self>());
}

impl Count for u32 {}
impl Count for u64 {}
impl Count for u128 {}

/// Counts the paths through the layers of a diagram that is not empty, by their turns.
pub(super) fn rakings_by_turns(
    layers: &[Layer],
    cancel: &Cancel,
) -> Result<BTreeMap<u32, u128>, Cancelled> {
    // Narrow integers are faster, so each width climbs as far as it safely can before the next
    // takes over. The last always reaches the root: the empty 12×12, which has the most rakings,
    // needs 67 bits.
    let mut upward = layers.iter().rev();
    let narrow = Bars::finished().climb(&mut upward, cancel)?;
    let wide = narrow.widen::<u64>().climb(&mut upward, cancel)?;
    let root = wide.widen::<u128>().climb(&mut upward, cancel)?;

    // The root is alone in its layer.
    let row = root.node_rows().flatten().copied();
    let bars = (root.fewest_turns..).zip(row);
    Ok(bars.filter(|&(_, rakings)| rakings > 0).collect())
}

/// The rows of all the nodes of one layer. The bars for the same turns make a *column*.
struct Bars<T> {
    /// The turns that the first column stands for.
    fewest_turns: u32,
    /// How many columns may hold something.
    columns: usize,
    /// A group of zeros, and then each node's row, which ends with another:
    ///
    /// ```text
    ///   0 0 0 0 | 1 6 1 0  0 0 0 0 | 0 2 5 3  0 0 0 0 | ...
    ///             node 0             node 1
    /// ```
    ///
    /// To move a row one place to the right is then to start reading it one bar early.
    rows: Vec<Group<T>>,
    /// No bar is greater than this.
    bound: u128,
}

/// The groups in a row of so many columns, with the zeros at its end.
#[inline]
fn groups_for(columns: usize) -> usize {
    columns.div_ceil(LANES) + 1
}

impl Bars<u32> {
    /// The row of the finished raking: one way to finish, with no more turns.
    fn finished() -> Self {
        let zeros = [0; LANES];
        let one_way = [1, 0, 0, 0];
        Self {
            fewest_turns: 0,
            columns: 1,
            rows: vec![zeros, one_way, zeros],
            bound: 1,
        }
    }
}

impl<T: Count> Bars<T> {
    /// The same bars in wider integers.
    fn widen<U: From<T>>(self) -> Bars<U> {
        let widened = |group: Group<T>| group.map(U::from);
        Bars {
            fewest_turns: self.fewest_turns,
            columns: self.columns,
            rows: self.rows.into_iter().map(widened).collect(),
            bound: self.bound,
        }
    }

    /// Each node's row, with the zeros at its end.
    fn node_rows(&self) -> impl Iterator<Item = &[T]> {
        let rows = self.rows[1..].chunks_exact(groups_for(self.columns));
        rows.map(<[Group<T>]>::as_flattened)
    }

    /// Sums upward through the layers, for as long as these integers cannot overflow.
    fn climb<'a>(
        mut self,
        layers: &mut impl Iterator<Item = &'a Layer>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut spare_rows = Vec::new();
        while self.find_room()
            && let Some(layer) = layers.next()
        {
            cancel.check()?;
            self.climb_to(layer, &mut spare_rows);
        }
        Ok(self)
    }

    /// Whether one more layer can be summed with no overflow. The bound grows faster than the bars
    /// do, so before it says no, it is measured afresh.
    fn find_room(&mut self) -> bool {
        let safe = T::LARGEST / MOST_LINKS as u128;
        if self.bound > safe {
            let bars = self.rows.as_flattened().iter();
            let all_bits = bars.fold(T::default(), |bits, &bar| bits | bar);
            // The bitwise or is no less than the greatest, and is quicker to find.
            self.bound = all_bits.into();
        }
        self.bound <= safe
    }

    /// Replaces these rows by those of the layer above. The new rows are written in `spare_rows`,
    /// which is left with the old ones, so that two buffers serve for the whole climb.
    fn climb_to(&mut self, layer: &Layer, spare_rows: &mut Vec<Group<T>>) {
        // Dropping the empty columns at either end keeps the rows short. One is added, for a turn
        // to move the last into.
        let is_used = |&column: &usize| self.node_rows().any(|row| row[column].into() != 0);
        let first = (0..self.columns).find(is_used).unwrap_or(0);
        let last = (0..self.columns).rfind(is_used).unwrap_or(0);
        let columns = last - first + 2;

        let row_length = groups_for(columns);
        spare_rows.resize(1 + layer.len() * row_length, Group::<T>::default());
        let node_rows = &mut spare_rows[1..];
        if layer.len() < 2 * BATCH {
            self.sum_into(node_rows, row_length, layer, 0, first);
        } else {
            let batches = node_rows.par_chunks_mut(BATCH * row_length).enumerate();
            batches.for_each(|(batch, rows)| {
                self.sum_into(rows, row_length, layer, batch * BATCH, first);
            });
        }

        std::mem::swap(&mut self.rows, spare_rows);
        self.fewest_turns += first as u32;
        self.columns = columns;
        self.bound *= MOST_LINKS as u128;
    }

    /// Fills `rows` with the rows of the layer's nodes from `first_node` on, by summing those of
    /// their children, which are in `self`, from `first_column` on.
    fn sum_into(
        &self,
        rows: &mut [Group<T>],
        row_length: usize,
        layer: &Layer,
        first_node: usize,
        first_column: usize,
    ) {
        let below = self.rows.as_flattened();
        let bars_per_row_below = LANES * groups_for(self.columns);
        let groups = row_length - 1;
        // The bars that one of a node's links adds to its row. See `rows` for why this works.
        let bars_through = |link: Link| {
            let child_row = LANES + link.child() * bars_per_row_below;
            let start = child_row + first_column - usize::from(layer.turns(link));
            let (bars, _) = below[start..][..LANES * groups].as_chunks::<LANES>();
            bars
        };

        for (node, row) in (first_node..).zip(rows.chunks_exact_mut(row_length)) {
            let (row, end) = row.split_at_mut(groups);
            end[0] = Group::<T>::default();
            // Alike nodes stand together, so this branch is well predicted.
            match *layer.links(node) {
                [a] => add_up(row, [bars_through(a)]),
                [a, b] => add_up(row, [bars_through(a), bars_through(b)]),
                [a, b, c] => add_up(row, [bars_through(a), bars_through(b), bars_through(c)]),
                _ => unreachable!("a node that lies on a raking has from one to three links"),
            }
        }
    }
}

/// Sets a row to the sum of some others, bar by bar.
#[inline(always)]
fn add_up<T: Count, const N: usize>(row: &mut [Group<T>], parts: [&[Group<T>]; N]) {
    for (at, sum) in row.iter_mut().enumerate() {
        let mut total = Group::<T>::default();
        for part in parts {
            total = std::array::from_fn(|lane| total[lane] + part[at][lane]);
        }
        *sum = total;
    }
}
