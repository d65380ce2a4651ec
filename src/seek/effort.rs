//! How much work a search does before it settles for less.
//!
//! The limits are counts of gardens and not times, so that they do not depend on the machine.

use super::brief::Brief;
use super::change::Kind;
use crate::garden::Size;

/// The limits are for a garden whose shorter side is at most this.
const USUAL_WIDTH: i32 = 7;
/// Each further cell of width makes solving about this many times slower.
const SLOWING_PER_CELL: usize = 4;

/// The levels up to this one are those in which a designer most wants to be sure.
const NEAR_EDITS: usize = 3;
const MOST_IN_A_NEAR_LEVEL: usize = 2_000_000;
/// Gardens that differ by their stones alone are many only where the stones are many, and those are
/// quick to judge. This is more than any 7×7 has.
const MOST_IN_A_NEAR_LEVEL_OF_STONES: usize = 7_000_000;
const MOST_IN_A_FAR_LEVEL: usize = 300_000;

/// The limits of one search.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many times slower a garden is to solve than one of the usual width.
    slowness: usize,
    changes_clues: bool,
}

impl Effort {
    /// In a sampled level, the nearest gardens are edited again so many times over.
    pub const ROUNDS: usize = 3;

    pub fn new(size: Size, brief: &Brief) -> Self {
        let width = size.rows().min(size.columns());
        let extra_cells = (width - USUAL_WIDTH).max(0).unsigned_abs();
        Self {
            slowness: SLOWING_PER_CELL.pow(extra_cells),
            changes_clues: brief
                .changing
                .iter()
                .any(|kind| matches!(kind, Kind::Pebbles | Kind::Grooves)),
        }
    }

    /// Whether a level with so many gardens is tried in full.
    pub fn covers(self, edits: usize, gardens: u128) -> bool {
        let most = if edits > NEAR_EDITS {
            MOST_IN_A_FAR_LEVEL
        } else if self.slowness == 1 && !self.changes_clues {
            MOST_IN_A_NEAR_LEVEL_OF_STONES
        } else {
            MOST_IN_A_NEAR_LEVEL
        };
        gardens <= (most / self.slowness) as u128
    }

    /// How many gardens are judged side by side. On the widest boards each takes 200 MB, so this
    /// also bounds the memory on a machine with many cores.
    pub fn batch(self) -> usize {
        (2048 / self.slowness).max(2)
    }

    /// How many of the nearest gardens are kept for each wish.
    pub fn beam(self) -> usize {
        (24 / self.slowness.isqrt()).max(2)
    }

    /// How many gardens of a sampled level are drawn at random, besides those of the beam.
    pub fn drawn(self) -> u128 {
        (16_384 / self.slowness) as u128
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Draft, Edit, Terrain};
    use crate::seek::neighbourhood::Neighbourhood;

    #[test]
    fn three_edits_of_stones_are_tried_in_full_on_any_seven_by_seven() {
        let size = Size::known(7, 7);
        let brief = Brief::default();
        let mut draft = Draft::blank(size);
        for cell in size.cells() {
            draft.apply(Edit::Terrain(cell, Terrain::Stone));
            let gardens = Neighbourhood::new(draft.clone(), &brief, 3)
                .unwrap()
                .count(3);
            assert!(Effort::new(size, &brief).covers(3, gardens), "{gardens}");
        }
    }
}
