//! The single edits that give a garden a raking again.

use rayon::prelude::*;

use super::brush::Brush;
use super::diagnosis::Diagnosis;
use super::what_if::tally;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Draft, Edit, Rake, Terrain};
use crate::grader::Grader;
use crate::solver::Tally;

const MENDS_OF_EACH_KIND: usize = 2;
/// Edits are solved this many at a time, so that little work is wasted once enough have worked.
const BATCH: usize = 4;
/// A stone is moved by at most this many steps.
const FARTHEST_MOVE: i32 = 3;

/// A single edit that leaves a garden with rakings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mend {
    /// What to change.
    pub edit: Edit,
    /// The rakings and par that the garden then has.
    pub result: Tally,
}

/// Up to two mends of each kind, those nearest the trouble first.
pub fn mends(
    draft: &Draft,
    diagnosis: &Diagnosis,
    cancel: &Cancel,
) -> Result<Vec<Mend>, Cancelled> {
    let cells = nearest_the_trouble(draft, diagnosis);
    let kinds = [
        dropped_clues(draft, &cells),
        moved_gates(draft, &cells),
        moved_ends(draft, &cells),
        moved_stones(draft, &cells),
        cleared_cells(draft, &cells),
        painted(draft, &cells, Brush::Stone),
        ordinary_rake(draft),
    ];
    let mut mends = Vec::new();
    for edits in kinds {
        mends.extend(first_that_work(draft, &edits, cancel)?);
    }
    Ok(mends)
}

/// Every cell, sorted by its distance from the diagnosis's cells and then from the gate.
fn nearest_the_trouble(draft: &Draft, diagnosis: &Diagnosis) -> Vec<Cell> {
    let from_trouble = |cell: &Cell| {
        diagnosis
            .cells
            .iter()
            .map(|trouble| trouble.distance(*cell))
            .min()
    };
    let mut cells: Vec<Cell> = draft.size().cells().collect();
    cells.sort_by_cached_key(|cell| (from_trouble(cell), cell.distance(draft.gate().cell)));
    cells
}

fn first_that_work(draft: &Draft, edits: &[Edit], cancel: &Cancel) -> Result<Vec<Mend>, Cancelled> {
    // Most edits leave the trouble as it was. Deduction shows that in a moment, where solving a
    // large garden takes a second.
    let may_work = |edit: &Edit| {
        let garden = draft.with(*edit).validate();
        garden.is_ok_and(|garden| !Grader::new(&garden).is_refuted())
    };
    let edits: Vec<Edit> = edits.iter().copied().filter(may_work).collect();

    let mut mends = Vec::new();
    for batch in edits.chunks(BATCH) {
        let results: Vec<Option<Tally>> = batch
            .par_iter()
            .map(|&edit| tally(&draft.with(edit), cancel))
            .collect::<Result<_, _>>()?;
        for (&edit, result) in batch.iter().zip(results) {
            if let Some(result) = result
                && result.rakings > 0
            {
                mends.push(Mend { edit, result });
            }
        }
        if mends.len() >= MENDS_OF_EACH_KIND {
            break;
        }
    }
    mends.truncate(MENDS_OF_EACH_KIND);
    Ok(mends)
}

fn painted(draft: &Draft, cells: &[Cell], brush: Brush) -> Vec<Edit> {
    cells
        .iter()
        .flat_map(|&cell| brush.edits(draft, cell))
        .collect()
}

fn dropped_clues(draft: &Draft, cells: &[Cell]) -> Vec<Edit> {
    cells
        .iter()
        .filter(|&&cell| draft.has_clue(cell))
        .map(|&cell| Edit::DropClue(cell))
        .collect()
}

/// The places in the gate's own wall come first.
fn moved_gates(draft: &Draft, cells: &[Cell]) -> Vec<Edit> {
    let own_wall = draft.gate().side;
    let mut edits = painted(draft, cells, Brush::Gate);
    edits.sort_by_key(|edit| !matches!(edit, Edit::Gate(gate) if gate.side == own_wall));
    edits
}

/// A fixed end can move, or go. A garden without one is not given one.
fn moved_ends(draft: &Draft, cells: &[Cell]) -> Vec<Edit> {
    if draft.end().is_none() {
        return Vec::new();
    }
    let mut edits = painted(draft, cells, Brush::SideGate);
    edits.push(Edit::End(None));
    edits
}

/// The shortest moves come first.
fn moved_stones(draft: &Draft, cells: &[Cell]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for distance in 1..=FARTHEST_MOVE {
        for &from in cells {
            if !draft.is_stone(from) {
                continue;
            }
            for to in draft.sand() {
                if from.distance(to) == distance {
                    edits.push(Edit::MoveStone { from, to });
                }
            }
        }
    }
    edits
}

fn cleared_cells(draft: &Draft, cells: &[Cell]) -> Vec<Edit> {
    cells
        .iter()
        .filter(|&&cell| !draft.is_plain_sand(cell))
        .map(|&cell| Edit::Terrain(cell, Terrain::Sand))
        .collect()
}

fn ordinary_rake(draft: &Draft) -> Vec<Edit> {
    if draft.rake() == Rake::ORDINARY {
        return Vec::new();
    }
    vec![Edit::Rake(Rake::ORDINARY)]
}
