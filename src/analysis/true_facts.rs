//! Finds the facts that are true of a garden, for a hint to choose from.
//!
//! The order in which they are listed breaks ties between hints.

use super::fact::{Fact, FactKind, beside_gate};
use crate::garden::{Cell, Clue, Garden, Pebble, Side, Walk};
use crate::solver::{Shapes, Usage};

/// A shorter row or column is not worth a hint.
const SHORTEST_LINE: usize = 4;
/// Nor is a shorter part of one.
const SHORTEST_STRETCH: usize = 3;

/// The facts about a strict garden's raking: the end, then each cell in the order walked.
pub(super) fn of_raking(garden: &Garden, raking: &Walk) -> Vec<Fact> {
    let mut facts = Vec::new();
    if garden.end().is_none() {
        facts.push(Fact::at(FactKind::End, raking.head()));
    }
    for (cell, shape) in raking.shapes(garden.gate()) {
        if is_unmarked(garden, cell)
            && let Some(pebble) = Pebble::of(shape)
        {
            facts.push(Fact::of_pebble(cell, pebble));
        }
    }
    facts
}

/// The facts true of every raking in a set.
pub(super) fn shared_by(garden: &Garden, usage: &Usage) -> Vec<Fact> {
    let mut facts = shared_ends(garden, usage);
    facts.extend(shared_first_move(garden, usage));
    facts.extend(shared_lines(garden, usage, Side::East));
    facts.extend(shared_lines(garden, usage, Side::South));
    facts.extend(shared_shapes(garden, usage));
    facts
}

fn shared_ends(garden: &Garden, usage: &Usage) -> Vec<Fact> {
    let ends: Vec<Cell> = garden
        .sand()
        .filter(|&cell| usage.of(cell, Shapes::set_downs()).rakings > 0)
        .collect();
    if let [end] = ends[..] {
        return vec![Fact::at(FactKind::End, end)];
    }

    let mut kinds = Vec::new();
    if ends.iter().all(|end| beside_gate(garden).contains(end)) {
        kinds.push(FactKind::EndBesideGate);
    }
    if ends.iter().all(|end| end.row == ends[0].row) {
        kinds.push(FactKind::EndRow);
    }
    if ends.iter().all(|end| end.column == ends[0].column) {
        kinds.push(FactKind::EndColumn);
    }
    kinds
        .into_iter()
        .map(|kind| Fact {
            kind,
            cells: ends.clone(),
        })
        .collect()
}

fn shared_first_move(garden: &Garden, usage: &Usage) -> Option<Fact> {
    let gate = garden.gate();
    let side = Side::ALL
        .into_iter()
        .find(|&side| side != gate.side && usage.always(gate.cell, Shapes::open_to(side)))?;
    Some(Fact {
        kind: FactKind::FirstMove,
        cells: vec![gate.cell, gate.cell.step(side)],
    })
}

/// The runs of plain sand towards `heading` that every raking covers in one line.
fn shared_lines(garden: &Garden, usage: &Usage, heading: Side) -> Vec<Fact> {
    let whole_length = if heading == Side::East {
        garden.size().columns()
    } else {
        garden.size().rows()
    };
    let mut facts = Vec::new();
    for start in garden.sand() {
        let Some(run) = run_from(garden, start, heading) else {
            continue;
        };
        let is_whole = run.len() == whole_length as usize;
        let kind = if is_whole {
            FactKind::Line
        } else {
            FactKind::Stretch
        };
        let shortest = if is_whole {
            SHORTEST_LINE
        } else {
            SHORTEST_STRETCH
        };
        let all_but_last = &run[..run.len() - 1];
        let leads_on = |&cell: &Cell| usage.always(cell, Shapes::open_to(heading));
        if run.len() >= shortest && all_but_last.iter().all(leads_on) {
            facts.push(Fact { kind, cells: run });
        }
    }
    facts
}

/// The cells of the run of plain sand that starts in this cell, if one does.
fn run_from(garden: &Garden, start: Cell, heading: Side) -> Option<Vec<Cell>> {
    if !garden.is_plain_sand(start) || garden.is_plain_sand(start.step(heading.opposite())) {
        return None;
    }
    let mut run = Vec::new();
    let mut cell = start;
    while garden.is_plain_sand(cell) {
        run.push(cell);
        cell = cell.step(heading);
    }
    Some(run)
}

/// The cells where every raking goes straight, or where every raking turns.
fn shared_shapes(garden: &Garden, usage: &Usage) -> Vec<Fact> {
    let mut facts = Vec::new();
    for cell in garden.sand().filter(|&cell| is_unmarked(garden, cell)) {
        let shared = [Pebble::Pale, Pebble::Dark]
            .into_iter()
            .find(|&pebble| usage.always(cell, Shapes::allowed_by(Clue::Pebble(pebble))));
        if let Some(pebble) = shared {
            facts.push(Fact::of_pebble(cell, pebble));
        }
    }
    facts
}

/// Whether a hint may speak of this cell's shape, which it may not where a mark already does.
fn is_unmarked(garden: &Garden, cell: Cell) -> bool {
    garden.is_plain_sand(cell) && !garden.has_clue(cell)
}
