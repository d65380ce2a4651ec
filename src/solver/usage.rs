//! Counting: all the rakings, those that keep a condition, and those that give each cell each shape.

use std::ops::Add;

use super::{Condition, Diagram, Shapes};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Size};
use crate::words::counted;

/// The size of a set of rakings, and the fewest turns in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    pub rakings: u128,
    pub par: Option<u32>,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            rakings: self.rakings + other.rakings,
            par: self.par.into_iter().chain(other.par).min(),
        }
    }
}

/// A tally in one word, for the per-node tables: rakings above, the fewest turns in the low byte.
#[derive(Clone, Copy)]
struct Packed(u128);

impl Packed {
    const NONE: Self = Self(0xff);
    const ONE: Self = Self(1 << 8);

    fn plus(self, other: Self, turn: u8) -> Self {
        let fewest = (self.0 as u8).min((other.0 as u8).saturating_add(turn));
        Self(((self.0 & !0xff) + (other.0 & !0xff)) | u128::from(fewest))
    }

    fn then(self, other: Self) -> Self {
        Self(((self.0 >> 8) * (other.0 & !0xff)) | u128::from(self.0 as u8 + other.0 as u8))
    }

    fn tally(self) -> Tally {
        Tally {
            rakings: self.0 >> 8,
            par: (self.0 >> 8 > 0).then_some((self.0 as u8).into()),
        }
    }
}

/// For every cell and shape, the rakings that give that cell that shape.
#[derive(Clone, Debug)]
pub struct Usage {
    size: Size,
    total: Tally,
    cells: Vec<[Tally; 16]>,
}

impl Usage {
    pub fn total(&self) -> Tally {
        self.total
    }

    /// The rakings that give a cell any of these shapes.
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

    /// Whether there are rakings and all of them give the cell one of these shapes.
    pub fn always(&self, cell: Cell, shapes: Shapes) -> bool {
        self.total.rakings > 0 && self.of(cell, shapes).rakings == self.total.rakings
    }
}

impl Diagram {
    pub fn tally(&self) -> Tally {
        self.tally_keeping(&Condition::any(self.size))
    }

    pub(crate) fn tally_keeping(&self, condition: &Condition) -> Tally {
        if self.is_empty() {
            return Tally::default();
        }
        let (mut below, mut here) = (vec![Packed::ONE], Vec::new());
        for layer in self.layers.iter().rev() {
            let shapes = condition.of(layer.cell);
            here.clear();
            here.extend(layer.nodes().map(|links| {
                let kept = links.iter().filter(|link| shapes.contains(link.shape()));
                kept.fold(Packed::NONE, |sum, &link| {
                    sum.plus(below[link.child()], layer.turn(link))
                })
            }));
            std::mem::swap(&mut below, &mut here);
        }
        below[0].tally()
    }

    /// One pass each way: the ways to reach a link, times the ways to finish from it.
    pub(crate) fn usage(&self, cancel: &Cancel) -> Result<Usage, Cancelled> {
        let finishes = self.fold_up(Packed::ONE, Packed::NONE, cancel, Packed::plus)?;
        let total = finishes[0]
            .first()
            .map(|root| root.tally())
            .unwrap_or_default();
        let mut cells = vec![[Tally::default(); 16]; self.size.area()];
        let (mut starts, mut next) = (vec![Packed::ONE], Vec::new());
        for (layer, finishes) in self.layers.iter().zip(&finishes[1..]) {
            cancel.check()?;
            let mut sums = [Packed::NONE; 16];
            next.clear();
            next.resize(finishes.len(), Packed::NONE);
            for (links, &start) in layer.nodes().zip(&starts) {
                for &link in links {
                    let (sum, turn) = (
                        &mut sums[usize::from(link.shape().bits())],
                        layer.turn(link),
                    );
                    *sum = sum.plus(start.then(finishes[link.child()]), turn);
                    next[link.child()] = next[link.child()].plus(start, turn);
                }
            }
            cells[self.size.index(layer.cell)] = sums.map(Packed::tally);
            std::mem::swap(&mut starts, &mut next);
        }
        Ok(Usage {
            size: self.size,
            total,
            cells,
        })
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.par {
            Some(par) => write!(f, "{}, par {par}", counted(self.rakings, "raking")),
            None => write!(f, "no raking"),
        }
    }
}
