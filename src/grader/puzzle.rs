//! A garden as the grader's rules see it: tables of the facts that never change during a solve.

use super::cells::{Boundary, CellIndex, PerCell, Strides};
use super::sides::SideSet;
use crate::garden::{Cell, Garden, Pebble, Side, Size, Terrain, UTurns};

/// The most corners that a grid can have. A 6×24 garden comes nearest, with 175.
pub(super) const MOST_CORNERS: usize = 176;

/// A point where the lines of the grid meet, by its place in reading order.
pub(super) type Corner = u8;

/// A garden, laid out for the rules to look things up quickly.
pub(super) struct Puzzle {
    size: Size,
    /// The cells of sand, in reading order.
    pub sand: Vec<CellIndex>,
    pub gate: CellIndex,
    /// Every boundary between two cells of sand, in the order in which lookahead tries them: by
    /// cell in reading order, and a cell's east side before its south side.
    pub boundaries: Vec<Boundary>,
    pub pebbles: PerCell<Option<Pebble>>,
    /// The U-turns that the rake cannot make round each 2×2 square, under the square's top left
    /// cell. A U-turn crosses three sides of the square, and is named by the fourth, its *mouth*.
    pub forbidden_mouths: PerCell<SideSet>,
    pub rings: Vec<Ring>,
    /// The rings that each cell lies in.
    pub rings_of: PerCell<RingSet>,
    top_left_corners: PerCell<Corner>,
    strides: Strides,
}

/// The eight cells round a ripple stone, which must be walked one after another.
pub(super) struct Ring {
    pub stone: CellIndex,
    pub cells: [CellIndex; 8],
    /// The eight boundaries between the ring's own cells.
    pub inside: Vec<Boundary>,
    /// The boundaries between the ring and the sand outside it.
    pub crossings: Vec<Boundary>,
}

impl Puzzle {
    pub fn new(garden: &Garden) -> Self {
        let size = garden.size();
        let index = |cell| CellIndex::of(cell, size);
        let mut puzzle = Self {
            size,
            sand: garden.sand().map(index).collect(),
            gate: index(garden.gate().cell),
            boundaries: Vec::with_capacity(2 * size.area()),
            pebbles: PerCell::filled(None),
            forbidden_mouths: PerCell::filled(SideSet::NONE),
            rings: Vec::new(),
            rings_of: PerCell::filled(RingSet::NONE),
            top_left_corners: PerCell::filled(0),
            strides: Strides::new(size),
        };

        let corners_in_row = size.columns() + 1;
        for cell in garden.sand() {
            let at = index(cell);
            puzzle.top_left_corners[at] = (cell.row * corners_in_row + cell.column) as Corner;
            puzzle.forbidden_mouths[at] = forbidden_mouths(garden, cell);
            for side in [Side::East, Side::South] {
                if garden.is_sand(cell.step(side)) {
                    puzzle.boundaries.push(Boundary::new(at, side));
                }
            }
        }
        for (&cell, &pebble) in garden.pebbles() {
            puzzle.pebbles[index(cell)] = Some(pebble);
        }
        for stone in garden.cells_of(Terrain::Ripple) {
            puzzle.add_ring(stone);
        }
        puzzle
    }

    fn add_ring(&mut self, stone: Cell) {
        let mut ring = Ring {
            stone: self.index(stone),
            cells: stone.ring().map(|cell| self.index(cell)),
            inside: Vec::new(),
            crossings: Vec::new(),
        };
        for &boundary in &self.boundaries {
            let starts_in_ring = ring.cells.contains(&boundary.cell);
            let ends_in_ring = ring.cells.contains(&self.across(boundary));
            if starts_in_ring && ends_in_ring {
                ring.inside.push(boundary);
            } else if starts_in_ring || ends_in_ring {
                ring.crossings.push(boundary);
            }
        }
        for cell in ring.cells {
            self.rings_of[cell].insert(self.rings.len());
        }
        self.rings.push(ring);
    }

    pub fn index(&self, cell: Cell) -> CellIndex {
        CellIndex::of(cell, self.size)
    }

    pub fn cell(&self, index: CellIndex) -> Cell {
        index.cell(self.size)
    }

    pub fn boundary(&self, cell: Cell, side: Side) -> Boundary {
        Boundary::new(self.index(cell), side)
    }

    /// The cell beyond a side. See [`Strides::step`] for what happens at a wall.
    #[inline]
    pub fn step(&self, cell: CellIndex, side: Side) -> CellIndex {
        self.strides.step(cell, side)
    }

    /// The cell on the other side of a boundary.
    #[inline]
    pub fn across(&self, boundary: Boundary) -> CellIndex {
        self.step(boundary.cell, boundary.side)
    }

    /// The two corners that a boundary runs between.
    #[inline]
    pub fn corners(&self, boundary: Boundary) -> [Corner; 2] {
        let corners_in_row = self.size.columns() as u8 + 1;
        let top_left = self.top_left_corners[boundary.cell];
        let bottom_left = top_left + corners_in_row;
        match boundary.side {
            Side::North => [top_left, top_left + 1],
            Side::East => [top_left + 1, bottom_left + 1],
            Side::South => [bottom_left, bottom_left + 1],
            Side::West => [top_left, bottom_left],
        }
    }
}

/// The mouths of the U-turns that the rake cannot make round the square with this top left cell.
fn forbidden_mouths(garden: &Garden, top_left: Cell) -> SideSet {
    let rule = garden.rake().u_turns;
    let square = top_left.square();
    if rule == UTurns::Any || !square.iter().all(|&cell| garden.is_sand(cell)) {
        return SideSet::NONE;
    }

    // A U-turn is braced if the two cells beyond its bend are pivots. A step towards the bend leads
    // to those two from one half of the square, and stays in the square from the other half.
    let is_braced = |bend: Side| {
        square.iter().all(|cell| {
            let beyond = cell.step(bend);
            square.contains(&beyond) || garden.is_pivot(beyond)
        })
    };
    SideSet::such_that(|mouth| rule == UTurns::Never || !is_braced(mouth.opposite()))
}

/// A set of rings, in which bit `n` stands for number `n` of [`Puzzle::rings`]. Ripple stones never
/// touch, so a garden has far fewer than 64.
#[derive(Clone, Copy)]
pub(super) struct RingSet(u64);

impl RingSet {
    pub const NONE: Self = Self(0);

    /// Every ring of a puzzle that has so many.
    pub fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    fn insert(&mut self, number: usize) {
        self.0 |= 1 << number;
    }

    #[inline]
    pub fn insert_all(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Takes out the ring with the lowest number.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        // Subtracting 1 clears the lowest set bit and sets only bits below it.
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
