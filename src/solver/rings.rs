//! The rule of ripple stones, as the sweep keeps it.
//!
//! The eight cells round a ripple stone are its *ring*, and must be walked one after another. That
//! is the same as crossing exactly seven of the eight boundaries between them, and leaving one
//! *gap*:
//!
//! ```text
//!   o---o---o
//!   |       |
//!   o   O   o
//!   |           <- the gap
//!   o---o---o
//! ```
//!
//! A ring with no gap would be a loop, which the sweep refuses anyway. So it is enough to refuse a
//! second gap, and that takes one flag in the state, which the first gap raises.

use super::frontier::Flags;
use crate::garden::{Cell, Garden, Shape, Side, Terrain};

/// The rings of all the ripple stones in a garden.
pub(super) struct Rings(Vec<Ring>);

/// One ripple stone, and the flag that says that its ring has had its gap.
struct Ring {
    stone: Cell,
    flag: Flags,
}

impl Rings {
    pub fn new(garden: &Garden) -> Self {
        let ring_round = |stone| Ring {
            stone,
            flag: Flags::ring(stone),
        };
        Self(garden.cells_of(Terrain::Ripple).map(ring_round).collect())
    }

    /// The flags of the rings in which a cell of this shape leaves a gap. `None` if it leaves two
    /// gaps in one ring.
    pub fn gaps_left_by(&self, cell: Cell, shape: Shape) -> Option<Flags> {
        let mut gaps = Flags::NONE;
        for ring in &self.0 {
            let cells = ring.stone.ring();
            // The cell's north and west sides were decided, and counted, by earlier cells.
            for side in [Side::East, Side::South] {
                if !shape.has(side) && cells.contains(&cell) && cells.contains(&cell.step(side)) {
                    if gaps.overlaps(ring.flag) {
                        return None;
                    }
                    gaps.insert(ring.flag);
                }
            }
        }
        Some(gaps)
    }

    /// The flags of the rings whose last boundary this cell decides. That boundary is the east side
    /// of the cell just below the stone.
    pub fn finished_by(&self, cell: Cell) -> Flags {
        let mut finished = Flags::NONE;
        for ring in &self.0 {
            if ring.stone.step(Side::South) == cell {
                finished.insert(ring.flag);
            }
        }
        finished
    }
}
