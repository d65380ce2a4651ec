//! A garden as the grader's rules see it, and what is known of it at some moment.

use crate::garden::{Cell, Garden, Pebble, Side, Size, Terrain, UTurns};

pub(super) const CELLS: usize = Size::MOST_CELLS;
/// Grid corners; the most are those of a 5×28 or 6×24 garden.
const CORNERS: usize = 176;

/// The boundary on one side of a cell, which is given by its place in reading order.
pub(super) type Edge = (u8, Side);

/// For each cell, its raked sides in the low four bits and its bare sides in the high four.
pub(super) type Sides = [u8; CELLS];

pub(super) fn bit(side: Side, raked: bool) -> u8 {
    1 << (side as u8 + if raked { 0 } else { 4 })
}

pub(super) struct Ring {
    pub stone: u8,
    pub cells: [u8; 8],
    pub inside: Vec<Edge>,
    pub crossings: Vec<Edge>,
}

pub(super) struct Board {
    pub size: Size,
    pub sand: Vec<u8>,
    pub gate: u8,
    /// In the order of a pass.
    pub boundaries: Vec<Edge>,
    pub pebbles: [Option<Pebble>; CELLS],
    /// For the top left cell of a 2×2 square: the sides that may not be the only one left uncrossed.
    pub open_ends: [u8; CELLS],
    pub rings: Vec<Ring>,
    /// For each cell, a bit for each ring that it lies in.
    pub rings_of: [u64; CELLS],
    /// For each cell, its top left grid corner.
    corner: [u8; CELLS],
    strides: [u8; 4],
}

/// Small and `Copy`, because every assumption works on its own copy.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub sides: Sides,
    /// For a cell at an end of a raked fragment: the other end, and the fragment's cells.
    pub far_end: [u8; CELLS],
    pub length: [u8; CELLS],
    /// Union-find over grid corners, joined by walls and bare boundaries. A bare boundary that closes a
    /// circuit of them cuts the sand in two, so no flood fill is needed.
    fences: [u8; CORNERS],
    pub unknown: u16,
    pub set_down: Option<u8>,
}

impl Board {
    pub fn new(garden: &Garden) -> Self {
        let size = garden.size();
        let index = |cell| size.index(cell) as u8;
        let columns = size.columns() as u8;
        let mut board = Self {
            size,
            sand: garden.sand().map(index).collect(),
            gate: index(garden.gate().cell),
            boundaries: Vec::with_capacity(2 * size.area()),
            pebbles: [None; CELLS],
            open_ends: [0; CELLS],
            rings: Vec::new(),
            rings_of: [0; CELLS],
            corner: [0; CELLS],
            strides: [columns.wrapping_neg(), 1, columns, u8::MAX],
        };
        for cell in garden.sand() {
            let at = size.index(cell);
            board.corner[at] = (at + cell.row as usize) as u8;
            board.open_ends[at] = forbidden_open_ends(garden, cell);
            let onward = [Side::East, Side::South]
                .into_iter()
                .filter(|&side| garden.is_sand(cell.step(side)));
            board.boundaries.extend(onward.map(|side| (at as u8, side)));
        }
        for (&cell, &pebble) in garden.pebbles() {
            board.pebbles[size.index(cell)] = Some(pebble);
        }
        for stone in garden.cells_of(Terrain::Ripple) {
            let cells = stone.ring().map(index);
            for &cell in &cells {
                board.rings_of[usize::from(cell)] |= 1 << board.rings.len();
            }
            let with_ends_in_ring = |count| {
                let ends = |edge: &Edge| {
                    u8::from(cells.contains(&edge.0))
                        + u8::from(cells.contains(&board.across(*edge)))
                };
                board
                    .boundaries
                    .iter()
                    .copied()
                    .filter(|edge| ends(edge) == count)
                    .collect()
            };
            let ring = Ring {
                stone: index(stone),
                cells,
                inside: with_ends_in_ring(2),
                crossings: with_ends_in_ring(1),
            };
            board.rings.push(ring);
        }
        board
    }

    /// The cell on the other side of a boundary.
    #[inline]
    pub fn across(&self, (cell, side): Edge) -> u8 {
        cell.wrapping_add(self.strides[side as usize])
    }

    pub fn cell(&self, index: u8) -> Cell {
        self.size.cell(index.into())
    }

    /// The two grid corners that a boundary runs between.
    #[inline]
    fn corners(&self, (cell, side): Edge) -> (u8, u8) {
        let (top_left, below) = (
            self.corner[usize::from(cell)],
            self.size.columns() as u8 + 1,
        );
        match side {
            Side::North => (top_left, top_left + 1),
            Side::East => (top_left + 1, top_left + below + 1),
            Side::South => (top_left + below, top_left + below + 1),
            Side::West => (top_left, top_left + below),
        }
    }

    /// Nothing known but the walls, the stones and the gate's opening.
    pub fn blank(&self, garden: &Garden) -> State {
        let mut state = State {
            sides: [0; CELLS],
            far_end: std::array::from_fn(|cell| cell as u8),
            length: [1; CELLS],
            fences: std::array::from_fn(|corner| corner as u8),
            unknown: self.boundaries.len() as u16,
            set_down: None,
        };
        for &at in &self.sand {
            for side in Side::ALL
                .into_iter()
                .filter(|&side| !garden.is_sand(self.cell(at).step(side)))
            {
                state.sides[usize::from(at)] |=
                    bit(side, at == self.gate && side == garden.gate().side);
                state.fence(self, (at, side));
            }
        }
        state
    }
}

fn forbidden_open_ends(garden: &Garden, top_left: Cell) -> u8 {
    let rule = garden.rake().u_turns;
    let square = [
        top_left,
        top_left.moved(0, 1),
        top_left.moved(1, 0),
        top_left.moved(1, 1),
    ];
    if rule == UTurns::Any || !square.iter().all(|&cell| garden.is_sand(cell)) {
        return 0;
    }
    let braced = |bend: Side| {
        square
            .iter()
            .map(|cell| cell.step(bend))
            .all(|cell| square.contains(&cell) || garden.is_pivot(cell))
    };
    Side::ALL
        .into_iter()
        .filter(|open| rule == UTurns::Never || !braced(open.opposite()))
        .map(|open| 1 << open as u8)
        .sum()
}

impl State {
    #[inline]
    pub fn is(&self, (cell, side): Edge, raked: bool) -> bool {
        self.sides[usize::from(cell)] & bit(side, raked) != 0
    }

    #[inline]
    pub fn is_unknown(&self, (cell, side): Edge) -> bool {
        self.sides[usize::from(cell)] & 0x11 << side as u8 == 0
    }

    /// Adds a boundary to the fences. False if that closes a circuit.
    #[inline]
    pub fn fence(&mut self, board: &Board, edge: Edge) -> bool {
        let (from, to) = board.corners(edge);
        let (from, to) = (self.root(from), self.root(to));
        self.fences[usize::from(from.max(to))] = from.min(to);
        from != to
    }

    #[inline]
    fn root(&mut self, mut corner: u8) -> u8 {
        while self.fences[usize::from(corner)] != corner {
            let above = self.fences[usize::from(self.fences[usize::from(corner)])];
            self.fences[usize::from(corner)] = above;
            corner = above;
        }
        corner
    }
}
