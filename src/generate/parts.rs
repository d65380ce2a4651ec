//! Puts one part of a layout in a random place: a piece of stone, a band, a gate and so on.
//!
//! Each function gives `None` if the part found no room.

use crate::dice::Dice;
use crate::garden::{Axis, Cell, Draft, Edit, Gate, Side, Terrain};

/// A part is tried in this many places before it is given up.
const TRIES: usize = 60;
const SHORTEST_BAND: i32 = 3;
/// The side of an ichimatsu block, in cells.
const BLOCK: i32 = 3;

/// A shape of stone.
struct Piece {
    /// How likely it is, against the others.
    weight: usize,
    /// How far down and to the right each of its cells is from its top left corner.
    offsets: &'static [(i32, i32)],
}

impl Piece {
    const fn new(weight: usize, offsets: &'static [(i32, i32)]) -> Self {
        Self { weight, offsets }
    }
}

const PIECES: [Piece; 9] = [
    // One stone.
    Piece::new(9, &[(0, 0)]),
    // Two.
    Piece::new(4, &[(0, 0), (0, 1)]),
    Piece::new(4, &[(0, 0), (1, 0)]),
    // Three in a line.
    Piece::new(1, &[(0, 0), (0, 1), (0, 2)]),
    Piece::new(1, &[(0, 0), (1, 0), (2, 0)]),
    // Three in an L.
    Piece::new(1, &[(0, 0), (0, 1), (1, 0)]),
    Piece::new(1, &[(0, 0), (0, 1), (1, 1)]),
    Piece::new(1, &[(0, 0), (1, 0), (1, 1)]),
    Piece::new(1, &[(0, 1), (1, 0), (1, 1)]),
];

/// Adds a piece of stone that touches no other.
pub(super) fn add_piece(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let offsets = pick_piece(dice)?;
    let cells = place(draft, offsets, dice, takes_a_stone)?;
    paint(draft, &cells, Terrain::Stone);
    Some(())
}

/// Tries one piece in one place, and lays it if it fits there and has at most so many cells.
pub(super) fn try_piece(draft: &mut Draft, most_cells: usize, dice: &mut Dice) -> Option<()> {
    let offsets = pick_piece(dice)?;
    if offsets.len() > most_cells {
        return None;
    }
    let cells = try_place(draft, offsets, dice, takes_a_stone)?;
    paint(draft, &cells, Terrain::Stone);
    Some(())
}

fn pick_piece(dice: &mut Dice) -> Option<&'static [(i32, i32)]> {
    let weighted = PIECES
        .iter()
        .flat_map(|piece| std::iter::repeat_n(piece.offsets, piece.weight));
    dice.pick_from(weighted)
}

/// Moves the piece that has a stone in this cell by up to two cells each way.
pub(super) fn shift_piece(draft: &mut Draft, stone: Cell, dice: &mut Dice) -> Option<()> {
    let piece = lift(draft, stone);
    let down = dice.between(-2, 2);
    let right = dice.between(-2, 2);
    let moved: Vec<Cell> = piece.iter().map(|cell| cell.moved(down, right)).collect();
    if !moved.iter().all(|&cell| takes_a_stone(draft, cell)) {
        return None;
    }
    paint(draft, &moved, Terrain::Stone);
    Some(())
}

/// Takes away the piece that has a stone in this cell, and returns its cells.
pub(super) fn lift(draft: &mut Draft, stone: Cell) -> Vec<Cell> {
    let piece = draft.patch(stone);
    paint(draft, &piece, Terrain::Sand);
    piece
}

pub(super) fn add_ripple(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let centre = pick_clearing(draft, dice)?;
    draft.apply(Edit::Terrain(centre, Terrain::Ripple));
    Some(())
}

pub(super) fn add_ring(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let centre = pick_clearing(draft, dice)?;
    draft.apply(Edit::Ring(centre));
    Some(())
}

/// Adds a band of one or two lanes, at least two cells shorter than the garden.
pub(super) fn add_band(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let axis = dice.pick(&[Axis::Across, Axis::Down])?;
    let longest = match axis {
        Axis::Across => draft.size().columns() - 2,
        Axis::Down => draft.size().rows() - 2,
    };
    if longest < SHORTEST_BAND {
        return None;
    }
    let length = dice.between(SHORTEST_BAND, longest);
    let lanes = dice.between(1, 2);
    let offsets = match axis {
        Axis::Across => rectangle(lanes, length),
        Axis::Down => rectangle(length, lanes),
    };
    let cells = place(draft, &offsets, dice, Draft::is_plain_sand)?;
    paint(draft, &cells, Terrain::Band(axis));
    Some(())
}

/// Lays a checkerboard of at least two ichimatsu blocks.
pub(super) fn lay_blocks(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let size = draft.size();
    let rows = BLOCK * blocks_along(size.rows(), dice)?;
    let columns = BLOCK * blocks_along(size.columns(), dice)?;
    let top = dice.between(0, size.rows() - rows);
    let left = dice.between(0, size.columns() - columns);
    let first_axis = dice.pick(&[Axis::Across, Axis::Down])?;
    if rows == BLOCK && columns == BLOCK {
        return None;
    }
    for (down, right) in rectangle(rows, columns) {
        let is_like_the_first = (down / BLOCK + right / BLOCK) % 2 == 0;
        let axis = if is_like_the_first {
            first_axis
        } else {
            first_axis.other()
        };
        let cell = Cell::new(top + down, left + right);
        draft.apply(Edit::Terrain(cell, Terrain::Block(axis)));
    }
    Some(())
}

/// As many blocks as fit in this length, or one fewer.
fn blocks_along(length: i32, dice: &mut Dice) -> Option<i32> {
    let most = length / BLOCK;
    if most == 0 {
        return None;
    }
    Some(dice.between((most - 1).max(1), most))
}

/// Puts the gate somewhere on the veranda, which is the south wall.
pub(crate) fn move_gate(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let last_row = draft.size().rows() - 1;
    let cell = dice.pick_from(draft.sand().filter(|cell| cell.row == last_row))?;
    draft.apply(Edit::Gate(Gate {
        cell,
        side: Side::South,
    }));
    Some(())
}

/// Puts the side gate in a wall, by plain sand that is not on the veranda.
pub(crate) fn move_side_gate(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let size = draft.size();
    let mut gates = Vec::new();
    for cell in draft.cells_of(Terrain::Sand) {
        if cell.row < size.rows() - 1 {
            gates.extend(size.walls(cell).map(|side| Gate { cell, side }));
        }
    }
    let gate = dice.pick(&gates)?;
    draft.apply(Edit::End(Some(gate.into())));
    Some(())
}

/// Tries random places for a shape until each of its cells `fits`.
fn place(
    draft: &Draft,
    offsets: &[(i32, i32)],
    dice: &mut Dice,
    fits: fn(&Draft, Cell) -> bool,
) -> Option<Vec<Cell>> {
    (0..TRIES).find_map(|_| try_place(draft, offsets, dice, fits))
}

fn try_place(
    draft: &Draft,
    offsets: &[(i32, i32)],
    dice: &mut Dice,
    fits: fn(&Draft, Cell) -> bool,
) -> Option<Vec<Cell>> {
    let corner = draft.size().cell(dice.below(draft.size().area()));
    let cells: Vec<Cell> = offsets
        .iter()
        .map(|&(down, right)| corner.moved(down, right))
        .collect();
    cells.iter().all(|&cell| fits(draft, cell)).then_some(cells)
}

/// The centre of a 3×3 of plain sand that touches no stone or finished sand.
fn pick_clearing(draft: &Draft, dice: &mut Dice) -> Option<Cell> {
    let is_clear = |cell: Cell| draft.is_plain_sand(cell) && !touches(draft, cell, is_solid);
    let centres = draft
        .size()
        .cells()
        .filter(|&centre| draft.is_plain_sand(centre) && centre.ring().into_iter().all(is_clear));
    dice.pick_from(centres)
}

fn takes_a_stone(draft: &Draft, cell: Cell) -> bool {
    draft.is_plain_sand(cell) && !touches(draft, cell, Terrain::is_stone)
}

/// Whether any of the eight cells round this one has such terrain.
fn touches(draft: &Draft, cell: Cell, wanted: fn(Terrain) -> bool) -> bool {
    cell.ring()
        .iter()
        .any(|&near| draft.terrain(near).is_some_and(wanted))
}

fn is_solid(terrain: Terrain) -> bool {
    !terrain.is_walkable()
}

fn paint(draft: &mut Draft, cells: &[Cell], terrain: Terrain) {
    for &cell in cells {
        draft.apply(Edit::Terrain(cell, terrain));
    }
}

/// The offsets of a rectangle's cells from its top left corner.
fn rectangle(rows: i32, columns: i32) -> Vec<(i32, i32)> {
    let mut offsets = Vec::new();
    for down in 0..rows {
        for right in 0..columns {
            offsets.push((down, right));
        }
    }
    offsets
}
