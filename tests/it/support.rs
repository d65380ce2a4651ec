//! Gardens to test with, and the slow, obvious way to solve them.

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use samon::analysis::Solved;
use samon::cancel::Cancel;
use samon::garden::*;
use samon::referee;
use serde_json::Value;

pub fn case_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// The published tools' answers, each with its garden.
pub fn cases() -> Vec<(Garden, Value)> {
    let text = std::fs::read_to_string(case_file("gardens.jsonl")).unwrap();
    let case = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (serde_json::from_value::<Draft>(case["garden"].clone()).unwrap().validate().unwrap(), case)
    };
    text.lines().map(case).collect()
}

/// The text form, with `/` for a new line.
pub fn draft(text: &str) -> Draft {
    read_text(&text.replace('/', "\n")).unwrap().remove(0).draft
}

pub fn garden(text: &str) -> Garden {
    draft(text).validate().unwrap()
}

pub fn solved(garden: &Garden) -> Solved {
    Solved::new(garden, &Cancel::default()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_global_rejects: 1 << 20,
        max_local_rejects: 1 << 20,
        ..Config::default()
    }
}

/// Every raking with its turns, by trying every move that the referee allows.
pub fn brute_force(garden: &Garden) -> Vec<(Walk, u32)> {
    let (mut found, mut walks) = (Vec::new(), vec![Walk::at(garden.gate().cell)]);
    while let Some(walk) = walks.pop() {
        if walk.len() == garden.sand_count() {
            found.extend(referee::check_raking(garden, &walk).ok().map(|turns| (walk.clone(), turns)));
        }
        for side in Side::ALL.into_iter().filter(|&side| referee::check_move(garden, &walk, side).is_ok()) {
            let mut longer = walk.clone();
            longer.push(side);
            walks.push(longer);
        }
    }
    found.sort_by_key(|(walk, _)| walk.moves());
    found
}

/// Drafts with every kind of mark, well formed or not.
pub fn drafts(longest: usize) -> impl Strategy<Value = Draft> {
    let marks = prop::collection::vec((0..18_usize, 0..144_usize, 0..12_usize), 0..5);
    (1..=longest, 2..=longest, 0..144_usize, marks).prop_map(|(rows, columns, gate, marks)| {
        let size = Size::new(rows, columns).unwrap();
        let gates: Vec<Gate> =
            size.cells().flat_map(|cell| size.walls(cell).map(move |side| Gate { cell, side })).collect();
        let mut draft = Draft::blank(size).with(Edit::Gate(gates[gate % gates.len()]));
        for (kind, place, variety) in marks {
            let cell = size.cell(place % size.area());
            let axis = [Axis::Across, Axis::Down][variety % 2];
            let run = |terrain| [cell, cell.step(axis.forward())].map(|cell| Edit::Terrain(cell, terrain));
            draft = match kind {
                0..=2 => draft.with(Edit::Terrain(cell, Terrain::Stone)),
                3..=5 => draft.with(Edit::Terrain(Cell::new(cell.row.max(1), cell.column.max(1)), Terrain::Ripple)),
                6 => draft.with(Edit::Terrain(cell, Terrain::Finished)),
                7 | 8 => draft.with_all(run(Terrain::Band(axis))),
                9 => draft.with_all(run(Terrain::Block(axis))),
                10 | 11 => draft.with(Edit::Clue(cell, Clue::Groove(Shape::GROOVES[variety % 6]))),
                12 | 13 => draft.with(Edit::Clue(cell, Clue::Pebble([Pebble::Pale, Pebble::Dark][variety % 2]))),
                14 => draft.with(Edit::End(Some(gates[place % gates.len()].into()))),
                15 => draft.with(Edit::End(Some(End { cell, side: None }))),
                _ => {
                    let u_turns = [UTurns::Braced, UTurns::Any, UTurns::Braced, UTurns::Never][variety % 4];
                    draft.with(Edit::Rake(Rake { u_turns, braced_start: variety < 6 }))
                }
            };
        }
        draft
    })
}

pub fn gardens(longest: usize) -> impl Strategy<Value = Garden> {
    drafts(longest).prop_filter_map("malformed", |draft| draft.validate().ok())
}

pub fn rakeable(longest: usize) -> impl Strategy<Value = Solved> {
    gardens(longest).prop_map(|garden| solved(&garden)).prop_filter("no raking", |solved| solved.intended.is_some())
}
