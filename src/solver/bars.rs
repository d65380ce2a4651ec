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

/// A node has at most three links, so one more layer makes a bar at most two bits longer.
const SPARE_BITS: usize = 2;

/// An unsigned integer in which bars are counted.
trait Count:
    Copy + Default + Add<Output = Self> + BitOr<Output = Self> + Into<u128> + Send + Sync
{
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

    // `column_bits` is the bitwise or of all the rows in a layer. The root is alone in its layer,
    // so there it is simply the root's row.
    let bars = (root.fewest_turns..).zip(root.column_bits.into_flattened());
    Ok(bars.filter(|&(_, rakings)| rakings > 0).collect())
}

/// The rows of all the nodes of one layer. The bars for the same turns make a *column*.
struct Bars<T> {
    /// The turns that the first column stands for.
    fewest_turns: u32,
    /// A row of zeros, and then each node's row. Every row ends with an extra group of zeros:
    ///
    /// ```text
    ///   0 0 0 0  0 0 0 0 | 1 6 1 0  0 0 0 0 | 0 2 5 0  0 0 0 0 | ...
    ///   no node            node 0             node 1
    /// ```
    ///
    /// Summing then needs no branch. To move a row one place to the right is to start reading one
    /// bar early, where there is always a zero, and a link that a node lacks reads the first row.
    rows: Vec<Group<T>>,
    /// The bitwise or of the bars in each column. It shows which columns are empty, and how near
    /// any bar is to overflowing.
    column_bits: Vec<Group<T>>,
}

/// The columns of one layer that the layer above it needs.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    /// How many there are from `first` on, in whole groups.
    groups: usize,
}

impl Columns {
    /// The groups that a row of these columns takes up, with the zeros at its end.
    #[inline]
    fn padded_groups(self) -> usize {
        self.groups + 1
    }
}

impl Bars<u32> {
    /// The row of the finished raking: one way to finish, with no more turns.
    fn finished() -> Self {
        let zeros = [0; LANES];
        let one_way = [1, 0, 0, 0];
        Self {
            fewest_turns: 0,
            rows: vec![zeros, zeros, one_way, zeros],
            column_bits: vec![one_way],
        }
    }
}

impl<T: Count> Bars<T> {
    /// The same bars in wider integers.
    fn widen<U: From<T>>(self) -> Bars<U> {
        let widened = |groups: Vec<Group<T>>| -> Vec<Group<U>> {
            groups.into_iter().map(|group| group.map(U::from)).collect()
        };
        Bars {
            fewest_turns: self.fewest_turns,
            rows: widened(self.rows),
            column_bits: widened(self.column_bits),
        }
    }

    /// Sums upward through the layers, for as long as these integers cannot overflow.
    fn climb<'a>(
        mut self,
        layers: &mut impl Iterator<Item = &'a Layer>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut spare_rows = Vec::new();
        while self.has_room()
            && let Some(layer) = layers.next()
        {
            cancel.check()?;
            self.climb_to(layer, &mut spare_rows);
        }
        Ok(self)
    }

    /// Whether one more layer can be summed with no overflow.
    fn has_room(&self) -> bool {
        let usable_bits = 8 * size_of::<T>() - SPARE_BITS;
        let fits = |&bits: &T| bits.into() >> usable_bits == 0;
        self.column_bits.as_flattened().iter().all(fits)
    }

    /// Replaces these rows by those of the layer above. The new rows are written in `spare_rows`,
    /// which is left with the old ones, so that two buffers serve for the whole climb.
    fn climb_to(&mut self, layer: &Layer, spare_rows: &mut Vec<Group<T>>) {
        let zeros = Group::<T>::default();
        let columns = self.columns_to_carry();
        let row_length = columns.padded_groups();
        spare_rows.resize((layer.len() + 1) * row_length, zeros);
        let (zero_row, node_rows) = spare_rows.split_at_mut(row_length);
        zero_row.fill(zeros);

        let column_bits = if layer.len() < 2 * BATCH {
            self.sum_into(node_rows, layer, 0, columns)
        } else {
            node_rows
                .par_chunks_mut(BATCH * row_length)
                .enumerate()
                .map(|(batch, rows)| self.sum_into(rows, layer, batch * BATCH, columns))
                .reduce(|| vec![zeros; columns.groups], merge_column_bits)
        };

        std::mem::swap(&mut self.rows, spare_rows);
        self.fewest_turns += columns.first as u32;
        self.column_bits = column_bits;
    }

    /// The columns from the first to the last that hold anything, and one more for a turn to move
    /// the last into. Dropping the empty ones at either end keeps the rows short.
    fn columns_to_carry(&self) -> Columns {
        let column_bits = self.column_bits.as_flattened();
        let is_used = |&bits: &T| bits.into() != 0;
        let first = column_bits.iter().position(is_used).unwrap_or(0);
        let last = column_bits.iter().rposition(is_used).unwrap_or(0);
        let used = last - first + 1;
        Columns {
            first,
            groups: (used + 1).div_ceil(LANES),
        }
    }

    /// Fills `rows` with the rows of the layer's nodes from `first_node` on, by summing those of
    /// their children, which are in `self`. Returns the bits set in each new column.
    fn sum_into(
        &self,
        rows: &mut [Group<T>],
        layer: &Layer,
        first_node: usize,
        columns: Columns,
    ) -> Vec<Group<T>> {
        let below = self.rows.as_flattened();
        let bars_per_row_below = LANES * (self.column_bits.len() + 1);
        // The bars that one of a node's links adds to its row. See `rows` for why this works.
        let bars_through = |link: Option<&Link>| {
            let start = match link {
                Some(&link) => {
                    let child_row = (link.child() + 1) * bars_per_row_below;
                    child_row + columns.first - usize::from(layer.turns(link))
                }
                None => 0,
            };
            let bars = &below[start..][..LANES * columns.groups];
            let (groups, _) = bars.as_chunks::<LANES>();
            groups
        };

        let mut column_bits = vec![Group::<T>::default(); columns.groups];
        for (node, row) in (first_node..).zip(rows.chunks_exact_mut(columns.padded_groups())) {
            let links = layer.links(node);
            debug_assert!(links.len() <= MOST_LINKS);
            let first = bars_through(links.first());
            let second = bars_through(links.get(1));
            let third = bars_through(links.get(2));
            for at in 0..columns.groups {
                let sum: Group<T> = std::array::from_fn(|lane| {
                    first[at][lane] + second[at][lane] + third[at][lane]
                });
                let bits = or(column_bits[at], sum);
                row[at] = sum;
                column_bits[at] = bits;
            }
            row[columns.groups] = Group::<T>::default();
        }
        column_bits
    }
}

/// The bits set in each column by either of two batches of nodes.
fn merge_column_bits<T: Count>(one: Vec<Group<T>>, other: Vec<Group<T>>) -> Vec<Group<T>> {
    one.into_iter().zip(other).map(|(a, b)| or(a, b)).collect()
}

/// The bitwise or of two groups, bar by bar.
#[inline]
fn or<T: Count>(a: Group<T>, b: Group<T>) -> Group<T> {
    std::array::from_fn(|lane| a[lane] | b[lane])
}
