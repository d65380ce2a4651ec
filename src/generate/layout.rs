//! Layouts that look like gardens: a few stones in odd numbers, apart, and never symmetric.

use super::Recipe;
use super::dice::Dice;
use crate::garden::{Axis, Cell, Draft, Edit, Gate, Rake, Side, Size, Symmetry, Terrain};

/// Each piece of stone with its weight.
const PIECES: [(usize, &[(i32, i32)]); 9] = [
    (9, &[(0, 0)]),
    (4, &[(0, 0), (0, 1)]),
    (4, &[(0, 0), (1, 0)]),
    (1, &[(0, 0), (0, 1), (0, 2)]),
    (1, &[(0, 0), (1, 0), (2, 0)]),
    (1, &[(0, 0), (0, 1), (1, 0)]),
    (1, &[(0, 0), (0, 1), (1, 1)]),
    (1, &[(0, 0), (1, 0), (1, 1)]),
    (1, &[(0, 1), (1, 0), (1, 1)]),
];

/// A layout for the recipe, without clues; `None` if its parts found no room.
pub(super) fn sample(recipe: &Recipe, dice: &mut Dice) -> Option<Draft> {
    let rows = dice.between(recipe.smallest.rows(), recipe.largest.rows());
    let columns = dice.between(recipe.smallest.columns(), recipe.largest.columns());
    let mut draft = Draft::blank(Size::new(rows as usize, columns as usize).ok()?);
    if recipe.ichimatsu {
        lay_blocks(&mut draft, dice)?;
    }
    let pieces: usize = dice.pick(if recipe.ichimatsu {
        &[0, 1]
    } else if rows * columns >= 49 {
        &[1, 3, 3, 5]
    } else {
        &[1, 3, 3]
    })?;
    if recipe.ripples > 0 {
        add_ripple(&mut draft, dice)?;
    }
    if recipe.ring {
        draft.apply(Edit::Ring(clearing(&draft, dice)?));
    }
    if recipe.band {
        add_band(&mut draft, 3, dice)?;
    }
    for _ in usize::from(recipe.ripples > 0) + usize::from(recipe.ring)..pieces {
        add_piece(&mut draft, dice)?;
    }
    for _ in 1..recipe.ripples {
        add_ripple(&mut draft, dice)?;
    }
    move_gate(&mut draft, dice)?;
    if recipe.kind.has_side_gate() {
        move_side_gate(&mut draft, dice)?;
    }
    if recipe.kind.is_wide() {
        draft.apply(Edit::Rake(Rake::WIDE));
    }
    looks_natural(&draft).then_some(draft)
}

/// A layout one or two small changes away, without clues.
pub(super) fn vary(parent: &Draft, dice: &mut Dice) -> Option<Draft> {
    let mut draft = parent.without_clues();
    for _ in 0..=dice.below(2) {
        let stone = dice.pick(
            &draft
                .cells_of(Terrain::Stone)
                .filter(|cell| !is_ringed(&draft, *cell))
                .collect::<Vec<_>>(),
        );
        match (dice.below(6), stone) {
            (0..=2, Some(stone)) => {
                let piece = lift(&mut draft, stone);
                let (down, right) = (dice.between(-2, 2), dice.between(-2, 2));
                let moved: Vec<Cell> = piece.iter().map(|cell| cell.moved(down, right)).collect();
                has_room(&draft, &moved).then(|| paint(&mut draft, &moved, Terrain::Stone))?;
            }
            (3, Some(stone)) => {
                lift(&mut draft, stone);
                add_piece(&mut draft, dice)?;
            }
            (4, _) if draft.side_gate().is_some() => move_side_gate(&mut draft, dice)?,
            (0 | 1, None) => {
                let ripple = dice.pick(&draft.cells_of(Terrain::Ripple).collect::<Vec<_>>())?;
                lift(&mut draft, ripple);
                add_ripple(&mut draft, dice)?;
            }
            _ => move_gate(&mut draft, dice)?,
        }
    }
    looks_natural(&draft).then_some(draft)
}

fn is_ringed(draft: &Draft, stone: Cell) -> bool {
    stone
        .ring()
        .iter()
        .all(|&cell| draft.terrain(cell) == Some(Terrain::Finished))
}

fn lift(draft: &mut Draft, stone: Cell) -> Vec<Cell> {
    let piece = draft.patch(stone);
    paint(draft, &piece, Terrain::Sand);
    piece
}

fn paint(draft: &mut Draft, cells: &[Cell], terrain: Terrain) {
    for &cell in cells {
        draft.apply(Edit::Terrain(cell, terrain));
    }
}

fn is_plain(draft: &Draft, cell: Cell) -> bool {
    draft.terrain(cell) == Some(Terrain::Sand)
}

/// The centre of a 3×3 of plain sand that touches no stone or finished sand.
fn clearing(draft: &Draft, dice: &mut Dice) -> Option<Cell> {
    let untouched = |cell: Cell| {
        cell.ring()
            .iter()
            .all(|&near| draft.terrain(near).is_none_or(Terrain::is_walkable))
    };
    let clear = |centre: &Cell| {
        is_plain(draft, *centre)
            && centre
                .ring()
                .iter()
                .all(|&cell| is_plain(draft, cell) && untouched(cell))
    };
    dice.pick(&draft.size().cells().filter(clear).collect::<Vec<_>>())
}

fn add_ripple(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    clearing(draft, dice).map(|centre| draft.apply(Edit::Terrain(centre, Terrain::Ripple)))
}

/// A band at least `shortest` long, and two shorter than the garden where that allows.
pub(super) fn add_band(draft: &mut Draft, shortest: i32, dice: &mut Dice) -> Option<()> {
    let axis = dice.pick(&[Axis::Across, Axis::Down])?;
    let room = if axis == Axis::Across {
        draft.size().columns()
    } else {
        draft.size().rows()
    };
    if room - 2 < shortest {
        return None;
    }
    let (length, thickness) = (dice.between(shortest, room - 2), dice.between(1, 2));
    let (rows, columns) = if axis == Axis::Across {
        (thickness, length)
    } else {
        (length, thickness)
    };
    let offsets: Vec<(i32, i32)> = (0..rows)
        .flat_map(|row| (0..columns).map(move |column| (row, column)))
        .collect();
    let cells = place(draft, &offsets, dice, |cells| {
        cells.iter().all(|&cell| is_plain(draft, cell))
    })?;
    paint(draft, &cells, Terrain::Band(axis));
    Some(())
}

pub(super) fn add_piece(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let weighted: Vec<_> = PIECES
        .iter()
        .flat_map(|&(weight, offsets)| std::iter::repeat_n(offsets, weight))
        .collect();
    let cells = place(draft, dice.pick(&weighted)?, dice, |cells| {
        has_room(draft, cells)
    })?;
    paint(draft, &cells, Terrain::Stone);
    Some(())
}

fn has_room(draft: &Draft, piece: &[Cell]) -> bool {
    let apart = |cell: Cell| {
        cell.ring()
            .iter()
            .all(|&near| !draft.terrain(near).is_some_and(Terrain::is_stone))
    };
    piece
        .iter()
        .all(|&cell| is_plain(draft, cell) && apart(cell))
}

/// Tries random places for a shape until one fits.
fn place(
    draft: &Draft,
    offsets: &[(i32, i32)],
    dice: &mut Dice,
    fits: impl Fn(&[Cell]) -> bool,
) -> Option<Vec<Cell>> {
    let somewhere = || {
        let corner = draft.size().cell(dice.below(draft.size().area()));
        offsets
            .iter()
            .map(|&(down, right)| corner.moved(down, right))
            .collect::<Vec<_>>()
    };
    std::iter::repeat_with(somewhere)
        .take(60)
        .find(|cells| fits(cells))
}

/// A checkerboard of at least two 3×3 blocks, as many as fit or fewer.
fn lay_blocks(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let size = draft.size();
    let mut blocks =
        |room: i32| (room >= 3).then(|| 3 * dice.between((room / 3 - 1).max(1), room / 3));
    let (rows, columns) = (blocks(size.rows())?, blocks(size.columns())?);
    let (corner, first) = (
        Cell::new(
            dice.between(0, size.rows() - rows),
            dice.between(0, size.columns() - columns),
        ),
        dice.below(2),
    );
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let axis = [Axis::Across, Axis::Down][(first + (row / 3 + column / 3) as usize) % 2];
        draft.apply(Edit::Terrain(
            corner.moved(row, column),
            Terrain::Block(axis),
        ));
    }
    (rows * columns > 9).then_some(())
}

pub(super) fn move_gate(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let veranda: Vec<Cell> = draft
        .sand()
        .filter(|cell| cell.row == draft.size().rows() - 1)
        .collect();
    dice.pick(&veranda).map(|cell| {
        draft.apply(Edit::Gate(Gate {
            cell,
            side: Side::South,
        }))
    })
}

pub(super) fn move_side_gate(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let size = draft.size();
    let above_veranda = draft
        .cells_of(Terrain::Sand)
        .filter(|cell| cell.row < size.rows() - 1);
    let gates: Vec<Gate> = above_veranda
        .flat_map(|cell| size.walls(cell).map(move |side| Gate { cell, side }))
        .collect();
    dice.pick(&gates)
        .map(|gate| draft.apply(Edit::End(Some(gate.into()))))
}

fn looks_natural(draft: &Draft) -> bool {
    let size = draft.size();
    let solid: Vec<Cell> = size.cells().filter(|&cell| !draft.is_sand(cell)).collect();
    let symmetric = |symmetry: &Symmetry| {
        solid
            .iter()
            .all(|&cell| !draft.is_sand(symmetry.cell(size, cell)))
    };
    let symmetries = [
        Symmetry::MIRROR_LEFT_RIGHT,
        Symmetry::MIRROR_TOP_BOTTOM,
        Symmetry::HALF_TURN,
    ];
    100 * draft.cells_of(Terrain::Stone).count() <= 15 * size.area()
        && (solid.is_empty() || !symmetries.iter().any(symmetric))
}
