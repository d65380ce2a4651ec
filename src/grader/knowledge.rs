//! What is known of a garden's raking at some moment of a solve.
//!
//! # Fragments
//!
//! The raked boundaries join the cells into *fragments* of the walk. A cell that is joined to no
//! other is a fragment by itself. A fragment can grow only at its ends, so only they are kept up to
//! date. Each end knows the other, and the number of cells from one to the other:
//!
//! ```text
//!   A---B---C          cell      A  D  E
//!           |          far end   D  A  E
//!       E   D          length    4  4  1
//! ```
//!
//! Raking a boundary would close a loop exactly when the cells on its two sides are each other's
//! far ends.
//!
//! # Fences
//!
//! A side that the walk does not cross is a *fence* between two corners of the grid. Here the walls
//! and one bare boundary are drawn. Leaving `?` bare too would shut the top left cell in:
//!
//! ```text
//!   +---+---+---+
//!   |   |       |
//!   + ? +   +   +
//!   |           |
//!   +---+---+---+
//! ```
//!
//! That happens exactly when fences already lead from one corner of the new boundary to the other.

use super::cells::{Boundary, CellIndex, PerCell};
use super::puzzle::{Corner, MOST_CORNERS, Puzzle};
use super::sides::KnownSides;
use crate::garden::{Garden, Side};

/// The boundaries that have been decided, and what follows from them.
///
/// Small and `Copy`, because every assumption works on its own copy.
#[derive(Clone, Copy)]
pub(super) struct Knowledge {
    pub sides: PerCell<KnownSides>,
    /// For a cell at an end of a fragment, the other end.
    pub far_end: PerCell<CellIndex>,
    /// For a cell at an end of a fragment, the number of cells in the fragment.
    pub length: PerCell<u8>,
    /// Union-find over grid corners, joined by walls and bare boundaries. A bare boundary that
    /// closes a circuit of them cuts the sand in two, so no flood fill is needed.
    ///
    /// Each corner names its *parent*, a corner that fences connect it to. Following parents leads
    /// to a *root*, which is its own parent. Connected corners have the same root.
    fences: [Corner; MOST_CORNERS],
    /// The number of boundaries that are not decided.
    unknown: u16,
    /// The cell where the walk ends, once that is known.
    pub set_down: Option<CellIndex>,
}

impl Knowledge {
    /// Nothing is known but the walls, the stones and the gate's opening.
    pub fn blank(puzzle: &Puzzle, garden: &Garden) -> Self {
        let mut knowledge = Self {
            sides: PerCell::filled(KnownSides::NONE),
            far_end: PerCell::from_fn(|cell| cell),
            length: PerCell::filled(1),
            fences: std::array::from_fn(|corner| corner as Corner),
            unknown: puzzle.boundaries.len() as u16,
            set_down: None,
        };
        for &at in &puzzle.sand {
            let cell = puzzle.cell(at);
            for side in Side::ALL {
                if garden.is_sand(cell.step(side)) {
                    continue;
                }
                let is_opening = at == puzzle.gate && side == garden.gate().side;
                knowledge.sides[at].insert(side, is_opening);
                // The opening is fenced like any wall, because the walk cannot go round outside.
                knowledge.add_fence(puzzle, Boundary::new(at, side));
            }
        }
        knowledge
    }

    pub fn unknown_boundaries(&self) -> usize {
        usize::from(self.unknown)
    }

    /// Whether every boundary is decided. If the rules have found no contradiction, the raked ones
    /// can then be nothing but one walk.
    pub fn is_complete(&self) -> bool {
        self.unknown == 0
    }

    /// Whether the boundary is known to be raked or, if `raked` is false, known to be bare.
    #[inline]
    pub fn is(&self, boundary: Boundary, raked: bool) -> bool {
        self.sides[boundary.cell].is(boundary.side, raked)
    }

    #[inline]
    pub fn is_unknown(&self, boundary: Boundary) -> bool {
        self.sides[boundary.cell].is_unknown(boundary.side)
    }

    /// Writes an unknown boundary into the cells on both its sides. The fragments and the fences
    /// are left to the caller.
    #[inline]
    pub fn mark(&mut self, puzzle: &Puzzle, boundary: Boundary, raked: bool) {
        self.sides[boundary.cell].insert(boundary.side, raked);
        self.sides[puzzle.across(boundary)].insert(boundary.side.opposite(), raked);
        self.unknown -= 1;
    }

    /// Makes one fragment of the two that end in these cells, and returns its length.
    #[inline]
    pub fn join_fragments(&mut self, here: CellIndex, there: CellIndex) -> u8 {
        let first_end = self.far_end[here];
        let last_end = self.far_end[there];
        let length = self.length[here] + self.length[there];
        self.far_end[first_end] = last_end;
        self.far_end[last_end] = first_end;
        self.length[first_end] = length;
        self.length[last_end] = length;
        length
    }

    /// Adds a boundary to the fences. Returns false if that closes a circuit.
    #[inline]
    pub fn add_fence(&mut self, puzzle: &Puzzle, boundary: Boundary) -> bool {
        let [from, to] = puzzle.corners(boundary);
        let from_root = self.root(from);
        let to_root = self.root(to);
        self.set_parent(from_root.max(to_root), from_root.min(to_root));
        from_root != to_root
    }

    #[inline]
    fn root(&mut self, mut corner: Corner) -> Corner {
        while self.parent(corner) != corner {
            // This is path halving: skipping a generation makes the next search shorter.
            let grandparent = self.parent(self.parent(corner));
            self.set_parent(corner, grandparent);
            corner = grandparent;
        }
        corner
    }

    #[inline]
    fn parent(&self, corner: Corner) -> Corner {
        self.fences[usize::from(corner)]
    }

    #[inline]
    fn set_parent(&mut self, corner: Corner, parent: Corner) {
        self.fences[usize::from(corner)] = parent;
    }
}
