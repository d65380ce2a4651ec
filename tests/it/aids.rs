//! The design aids, and the abbot who judges a player's walk, each against the long way round.

use proptest::prelude::*;
use proptest::sample::Index;
use samon::analysis::{
    Brush, Cause, ClueKind, ClueSet, Solved, Verdict, diagnose, mends, tally, what_if,
};
use samon::cancel::Cancel;
use samon::garden::{Cell, Draft, Garden, Pebble, Shape, Side, Terrain, Walk};
use samon::referee::{self, Rule};
use samon::solver::Histogram;

use crate::support::{Raking, brute_force, draft, drafts, garden, rakeable, seeded, solved};

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_what_if_equals_painting_and_counting_again(draft in drafts(6)) {
        for brush in brushes_to_try(&draft) {
            let foreseen = what_if(&draft, brush, &Cancel::default()).unwrap();
            for cell in draft.size().cells() {
                let about = format!("{brush:?} at {cell}");
                let counted = paint_and_count(&draft, brush, cell);
                prop_assert_eq!(foreseen.contains_key(&cell), counted.is_some(), "{}", about);
                if let Some(histogram) = counted {
                    prop_assert_eq!(foreseen[&cell].rakings, histogram.rakings(), "{}", about);
                    prop_assert_eq!(foreseen[&cell].par, histogram.par(), "{}", about);
                }
            }
        }
    }

    #[test]
    fn a_garden_has_a_diagnosis_just_when_it_has_no_raking_and_its_mends_work(draft in drafts(6)) {
        let cancel = Cancel::default();
        let diagnosis = diagnose(&draft, &cancel).unwrap();
        prop_assert_eq!(diagnosis.is_some(), rakings(&draft) == 0);
        if let Some(diagnosis) = diagnosis {
            for mend in mends(&draft, &diagnosis, &cancel).unwrap() {
                prop_assert!(mend.result.rakings > 0);
                prop_assert_eq!(rakings(&draft.with(mend.edit)), mend.result.rakings);
            }
        }
    }

    #[test]
    fn added_clues_leave_one_par_raking_and_none_is_spare(solution in rakeable(6), pebbles: bool) {
        let kind = if pebbles { ClueKind::Pebbles } else { ClueKind::Grooves };
        let Some(set) = solution.make_unique(kind, &Cancel::default()).unwrap() else {
            prop_assert!(pebbles, "grooves can single out any raking");
            return Ok(());
        };

        let strict = solved(&set.garden);
        let turns = referee::check_raking(&solution.garden, strict.only_raking().unwrap());
        prop_assert_eq!(turns.ok(), solution.histogram.par());

        for own in solution.garden.clues() {
            prop_assert!(set.garden.clues().any(|clue| clue == own), "a clue was lost");
        }
        for &(cell, clue) in &set.added {
            prop_assert!(rakings(&set.garden.without_clue(cell, clue)) > 1);
        }
    }

    /// Forty walks are judged in each garden, which makes nearly five thousand in all.
    #[test]
    fn verdicts_agree_with_the_full_list_of_rakings(
        solution in rakeable(5),
        players in prop::collection::vec(players(), 40),
    ) {
        let all = brute_force(&solution.garden);
        let par = solution.histogram.par().unwrap();
        for player in players {
            let mut walk = player.walk(&solution.garden, &all);
            let verdict = solution.judge(&walk);

            let back_to_any = steps_back(&walk, &all, u32::MAX);
            let back_to_par = steps_back(&walk, &all, par);
            if back_to_any > 0 {
                prop_assert_eq!(verdict.name(), "stuck");
                prop_assert_eq!(verdict.step_back(), back_to_any);
            } else if back_to_par > 0 {
                prop_assert_eq!(verdict.name(), "finishable");
                prop_assert_eq!(verdict.step_back(), back_to_par);
            } else {
                prop_assert_eq!(verdict.name(), "par");
                prop_assert_eq!(verdict.step_back(), 0);
            }

            let remaining = all.iter().filter(|raking| raking.walk.starts_with(&walk));
            prop_assert_eq!(solution.remaining(&walk).rakings, remaining.count() as u128);

            // The move that the abbot advises keeps par within reach.
            if let Verdict::Par { next: Some(side) } = verdict {
                walk.push(side);
                prop_assert_eq!(solution.judge(&walk).name(), "par");
            }
        }
    }
}

/// Counts a draft's rakings. A malformed draft has none.
fn rakings(draft: &Draft) -> u128 {
    let counted = tally(draft, &Cancel::default()).unwrap();
    counted.map_or(0, |tally| tally.rakings)
}

fn brushes_to_try(draft: &Draft) -> Vec<Brush> {
    // In a draft without a stone, the brush is asked to move one that is not there.
    let stone = draft.cells_of(Terrain::Stone).next();
    let mut brushes = vec![
        Brush::Stone,
        Brush::Ripple,
        Brush::Ring,
        Brush::Gate,
        Brush::SideGate,
        Brush::Eraser,
        Brush::MoveStone(stone.unwrap_or(draft.gate().cell)),
        Brush::Pebble(Pebble::Pale),
        Brush::Pebble(Pebble::Dark),
        Brush::NextGroove(Shape::GROOVES[2]),
    ];
    brushes.extend(Shape::GROOVES.map(Brush::Groove));
    brushes
}

/// Paints a cell and solves the result. There is none if the brush does nothing there, or leaves
/// the draft malformed.
fn paint_and_count(draft: &Draft, brush: Brush, cell: Cell) -> Option<Histogram> {
    let edits = brush.edits(draft, cell);
    if edits.is_empty() {
        return None;
    }
    let painted = draft.with_all(edits).validate().ok()?;
    Some(solved(&painted).histogram)
}

/// Someone who follows a raking for a while and then strays from it.
#[derive(Debug)]
struct Player {
    raking: Index,
    cells_followed: usize,
    strays: Vec<Side>,
}

fn players() -> impl Strategy<Value = Player> {
    let sides = (0..Side::ALL.len()).prop_map(|number| Side::ALL[number]);
    let strays = prop::collection::vec(sides, 0..12);
    (any::<Index>(), 1..25_usize, strays).prop_map(|(raking, cells_followed, strays)| Player {
        raking,
        cells_followed,
        strays,
    })
}

impl Player {
    /// The player's walk in a garden with these rakings. Illegal moves are left out.
    fn walk(&self, garden: &Garden, all: &[Raking]) -> Walk {
        let mut walk = self.raking.get(all).walk.prefix(self.cells_followed);
        for &side in &self.strays {
            if referee::check_move(garden, &walk, side).is_ok() {
                walk.push(side);
            }
        }
        walk
    }
}

/// How many moves must be taken back before a walk is the start of a raking with at most so many
/// turns.
fn steps_back(walk: &Walk, all: &[Raking], most_turns: u32) -> usize {
    let longest_shared = all
        .iter()
        .filter(|raking| raking.turns <= most_turns)
        .map(|raking| shared_cells(walk, &raking.walk))
        .max();
    walk.len() - longest_shared.unwrap()
}

/// How many cells two walks have in common before they part.
fn shared_cells(one: &[Cell], other: &[Cell]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

#[test]
fn each_cause_is_named_with_its_cells() {
    assert_diagnosis(".../.../.../gate: 2,1 S", Cause::ColourCount, &[(2, 1)]);
    assert_diagnosis(".#./.#./gate: 1,0 S", Cause::CutOff, &[(0, 2), (1, 2)]);
    assert_diagnosis(
        ".#./.../.../.#./.../gate: 4,0 S",
        Cause::DeadEnds,
        &[(0, 0), (0, 2)],
    );
    assert_diagnosis(
        "#../.O./.../gate: 2,0 S",
        Cause::Malformed,
        &[(1, 1), (0, 0)],
    );
    assert_diagnosis(
        "..../..../..../..../gate: 3,0 S/grooves: 1,1 EW; 1,2 NS/pebbles: 3,1 pale",
        Cause::Conflict,
        &[(1, 1), (1, 2)],
    );
}

/// Asserts why a draft has no raking, and which cells, by row and column, are blamed.
#[track_caller]
fn assert_diagnosis(text: &str, cause: Cause, blamed: &[(i32, i32)]) {
    let diagnosis = diagnose(&draft(text), &Cancel::default()).unwrap().unwrap();
    let blamed: Vec<Cell> = blamed
        .iter()
        .map(|&(row, column)| Cell::new(row, column))
        .collect();
    assert_eq!(diagnosis.cause, cause, "{text}");
    assert_eq!(diagnosis.cells, blamed, "{text}");
}

/// A 6×6 garden with one stone, and so with thousands of rakings.
fn open_garden() -> Solved {
    solved(&garden(
        "....../....../..#.../....../....../....../gate: 5,0 S",
    ))
}

/// Sets of pebbles that leave only the intended raking, at this tier or an easier one.
fn pebble_sets(solution: &Solved, tier: u8) -> Vec<ClueSet> {
    let target = solution.intended.as_ref().unwrap();
    solution
        .clue_sets(target, ClueKind::Pebbles, tier, &Cancel::default())
        .unwrap()
}

#[test]
fn an_easier_tier_takes_more_clues() {
    let solution = open_garden();
    let hard = pebble_sets(&solution, 4);
    assert!(hard.len() > 1);
    assert!(hard[0].grade.tier > 1);

    let easy = pebble_sets(&solution, 1);
    assert!(!easy.is_empty());
    for set in easy {
        assert_eq!(set.grade.tier, 1);
        assert!(set.added.len() > hard[0].added.len());
    }
}

#[test]
fn spare_clues_can_be_removed() {
    let solution = open_garden();
    let easy = pebble_sets(&solution, 1);
    let generous = solved(&easy[0].garden);
    let lean = generous.without_spare_clues(&Cancel::default()).unwrap();

    assert_eq!(solved(&lean).only_raking(), solution.intended.as_ref());
    for (cell, clue) in lean.clues() {
        assert!(
            rakings(&lean.without_clue(cell, clue)) > 1,
            "the clue at {cell} is spare"
        );
    }
}

#[test]
fn the_referee_names_the_rule_that_a_move_breaks() {
    assert_last_move_breaks(Rule::Sand, ".../.../gate: 1,0 S", "S");
    assert_last_move_breaks(Rule::Once, ".../.../gate: 1,0 S", "EW");
    assert_last_move_breaks(Rule::Run, "hhh/.../gate: 1,1 S", "N");
    assert_last_move_breaks(Rule::Groove, ".../.../gate: 1,0 S/grooves: 1,1 NE", "E");
    assert_last_move_breaks(
        Rule::PalePebble,
        ".../.../gate: 1,0 S/pebbles: 1,1 pale",
        "EN",
    );
    assert_last_move_breaks(
        Rule::DarkPebble,
        ".../.../gate: 1,0 S/pebbles: 1,0 dark",
        "N",
    );
    assert_last_move_breaks(Rule::Ring, "..../.O../..../gate: 2,0 S", "EEE");
    assert_last_move_breaks(Rule::UTurn, ".../.../.../gate: 2,0 S/rake: wide", "NES");
}

#[track_caller]
fn assert_last_move_breaks(rule: Rule, text: &str, moves: &str) {
    let garden = garden(text);
    let walk = Walk::from_moves(garden.gate().cell, moves).unwrap();
    let Verdict::Illegal(foul) = solved(&garden).judge(&walk) else {
        panic!("{moves} is allowed in {text}");
    };
    assert_eq!(foul.rule, rule, "{text}");
    assert_eq!(foul.legal_moves + 1, moves.len(), "{text}");
}
