//! Random gardens for the property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use samon::analysis::Solved;
use samon::garden::{
    Axis, Cell, Clue, Draft, Edit, End, Garden, Gate, Pebble, Rake, Shape, Side, Size, Terrain,
    UTurns,
};

use super::examples::{size, solved};

/// Settings that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        // Many random drafts are malformed or have no raking, and are thrown away.
        max_global_rejects: 1 << 20,
        max_local_rejects: 1 << 20,
        ..Config::default()
    }
}

/// Drafts with every kind of mark, well formed or not, with no side longer than `longest`.
pub fn drafts(longest: usize) -> impl Strategy<Value = Draft> {
    let rows = 1..=longest;
    let columns = 2..=longest;
    let gate = 0..Size::MOST_CELLS;
    let marks = prop::collection::vec(marks(), 0..5);
    (rows, columns, gate, marks).prop_map(|(rows, columns, gate, marks)| {
        let size = size(rows, columns);
        let mut draft = Draft::blank(size);
        draft.apply(Edit::Gate(nth_gate(size, gate)));
        for mark in marks {
            draft = mark.painted_on(&draft);
        }
        draft
    })
}

/// The [`drafts`] that are well formed.
pub fn gardens(longest: usize) -> impl Strategy<Value = Garden> {
    drafts(longest).prop_filter_map("malformed", |draft| draft.validate().ok())
}

/// The [`gardens`] that have a raking, solved.
pub fn rakeable(longest: usize) -> impl Strategy<Value = Solved> {
    gardens(longest)
        .prop_map(|garden| solved(&garden))
        .prop_filter("no raking", |solution| solution.intended.is_some())
}

/// One random change to a draft. It is made of plain numbers, so that it fits a draft of any size.
#[derive(Debug)]
struct Mark {
    /// Chooses what is painted. The commoner things have several numbers each.
    kind: usize,
    /// Chooses the cell or the gate.
    place: usize,
    /// Chooses among the directions, shapes or colours of the thing.
    variety: usize,
}

fn marks() -> impl Strategy<Value = Mark> {
    (0..18_usize, 0..Size::MOST_CELLS, 0..12_usize).prop_map(|(kind, place, variety)| Mark {
        kind,
        place,
        variety,
    })
}

impl Mark {
    fn painted_on(&self, draft: &Draft) -> Draft {
        let size = draft.size();
        let cell = size.cell(self.place % size.area());

        // A band or a block covers the cell and the next one along its axis.
        let axis = self.choose(&[Axis::Across, Axis::Down]);
        let next = cell.step(self.choose(&[Side::East, Side::South]));
        let two_cells_of = |terrain| [Edit::Terrain(cell, terrain), Edit::Terrain(next, terrain)];

        match self.kind {
            0..=2 => draft.with(Edit::Terrain(cell, Terrain::Stone)),
            3..=5 => {
                // A ripple stone needs sand all round it, so it is kept off two of the walls.
                let inner = Cell::new(cell.row.max(1), cell.column.max(1));
                draft.with(Edit::Terrain(inner, Terrain::Ripple))
            }
            6 => draft.with(Edit::Terrain(cell, Terrain::Finished)),
            7 | 8 => draft.with_all(two_cells_of(Terrain::Band(axis))),
            9 => draft.with_all(two_cells_of(Terrain::Block(axis))),
            10 | 11 => {
                let shape = self.choose(&Shape::GROOVES);
                draft.with(Edit::Clue(cell, Clue::Groove(shape)))
            }
            12 | 13 => {
                let pebble = self.choose(&[Pebble::Pale, Pebble::Dark]);
                draft.with(Edit::Clue(cell, Clue::Pebble(pebble)))
            }
            14 => {
                let side_gate = nth_gate(size, self.place);
                draft.with(Edit::End(Some(side_gate.into())))
            }
            15 => draft.with(Edit::End(Some(End { cell, side: None }))),
            _ => draft.with(Edit::Rake(self.rake())),
        }
    }

    fn rake(&self) -> Rake {
        Rake {
            u_turns: self.choose(&[UTurns::Braced, UTurns::Any, UTurns::Braced, UTurns::Never]),
            braced_start: self.variety < 6,
        }
    }

    fn choose<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.variety % choices.len()]
    }
}

/// One of the places in the outer wall. A number past the last starts again from the first.
fn nth_gate(size: Size, number: usize) -> Gate {
    let mut gates = Vec::new();
    for cell in size.cells() {
        for side in size.walls(cell) {
            gates.push(Gate { cell, side });
        }
    }
    gates[number % gates.len()]
}
