//! Seeded properties of the engine, on gardens that are in no file.

use std::collections::BTreeMap;

use proptest::prelude::*;
use samon::analysis::ClueKind;
use samon::cancel::Cancel;
use samon::garden::{
    Cell, Draft, Edit, Garden, Side, Symmetry, Terrain, Transform, Walk, read_text,
};
use samon::grader::{Grade, Grader};
use samon::referee;

use crate::support::{brute_force, drafts, gardens, rakeable, seeded, size, solved};

/// A turn of a walk: the cells up to it, and the heading before and after it.
struct Turn<'a> {
    so_far: &'a [Cell],
    from: Side,
    to: Side,
}

fn turns<'a>(garden: &Garden, walk: &'a Walk) -> Vec<Turn<'a>> {
    let mut from = garden.gate().side.opposite();
    let mut turns = Vec::new();
    for (index, to) in walk.steps().enumerate() {
        if to != from {
            turns.push(Turn {
                so_far: &walk[..=index],
                from,
                to,
            });
        }
        from = to;
    }
    turns
}

fn unforced_turns<'a>(garden: &Garden, walk: &'a Walk) -> Vec<Turn<'a>> {
    let mut turns = turns(garden, walk);
    turns.retain(|turn| referee::check_move(garden, turn.so_far, turn.from).is_ok());
    turns
}

fn is_spiral(garden: &Garden, walk: &Walk) -> bool {
    let mut chosen = turns(garden, walk);
    chosen.retain(|turn| referee::check_move(garden, turn.so_far, turn.to.opposite()).is_ok());
    let hand = |turn: &Turn<'_>| (turn.to as usize + 4 - turn.from as usize) % 4;
    unforced_turns(garden, walk).is_empty()
        && chosen.iter().all(|turn| hand(turn) == hand(&chosen[0]))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_agrees_with_brute_force_through_the_referee(garden in gardens(5)) {
        let solution = solved(&garden);
        let all = brute_force(&garden);

        // It counts the same rakings for each number of turns.
        let mut expected_bars = BTreeMap::new();
        for raking in &all {
            *expected_bars.entry(raking.turns).or_insert(0) += 1;
        }
        let bars: BTreeMap<u32, u128> = solution.histogram.bars().collect();
        prop_assert_eq!(bars, expected_bars);

        // It lists the same rakings, in the same order.
        let walks: Vec<Walk> = all.iter().map(|raking| raking.walk.clone()).collect();
        prop_assert_eq!(solution.diagram.first(), walks.first().cloned());
        prop_assert_eq!(solution.diagram.list(u128::MAX).unwrap(), walks);

        // It intends the first graceful par raking or, failing that, the first par raking.
        let at_par: Vec<&Walk> = all
            .iter()
            .filter(|raking| Some(raking.turns) == solution.histogram.par())
            .map(|raking| &raking.walk)
            .collect();
        let mut graceful = at_par.clone();
        graceful.retain(|walk| referee::open_u_turns(&garden, walk).is_empty());
        prop_assert_eq!(solution.graceful_at_par, graceful.len() as u128);
        let intended = graceful.first().or(at_par.first()).copied();
        prop_assert_eq!(solution.intended.as_ref(), intended);
    }

    #[test]
    fn unforced_turns_and_the_spiral_agree_with_brute_force(solution in rakeable(5)) {
        let garden = &solution.garden;
        let report = solution.report(&Cancel::default()).unwrap();
        let all = brute_force(garden);
        let at_par = all.iter().filter(|raking| Some(raking.turns) == report.histogram.par());
        let fewest = at_par.map(|raking| unforced_turns(garden, &raking.walk).len() as u32).min();
        prop_assert_eq!(report.unforced, fewest);

        // A spiral is a raking whose turns are all forced, and all to one hand where it could choose.
        let spirals = all.iter().filter(|raking| is_spiral(garden, &raking.walk));
        prop_assert_eq!(report.spiral_turns, spirals.map(|raking| raking.turns).min());
    }

    #[test]
    fn a_draft_survives_the_text_form(draft in drafts(8)) {
        // The name has the signs that mark a key and a stone.
        let text = draft.to_text(Some("a: #name"));
        let typed = read_text(&text).unwrap();
        prop_assert_eq!(&typed[0].draft, &draft);
    }

    #[test]
    fn a_draft_survives_the_json_form(draft in drafts(8)) {
        let json = serde_json::to_string(&draft).unwrap();
        let read: Draft = serde_json::from_str(&json).unwrap();
        prop_assert_eq!(read, draft);
    }

    #[test]
    fn a_turned_draft_is_alike_and_can_be_turned_back(draft in drafts(8)) {
        for symmetry in Symmetry::all() {
            let turned = draft.turned(symmetry);
            prop_assert_eq!(&turned.turned(symmetry.inverse()), &draft);
            prop_assert_eq!(turned.likeness(), draft.likeness());
        }
    }

    #[test]
    fn shrinking_a_draft_undoes_growing_it(draft in drafts(8)) {
        for edge in Side::ALL {
            let grown = draft.transformed(Transform::Grow(edge)).unwrap();
            let shrunk = grown.transformed(Transform::Shrink(edge)).unwrap();
            prop_assert_eq!(&shrunk, &draft);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_histogram_is_the_same_under_all_8_symmetries(solution in rakeable(7)) {
        for symmetry in Symmetry::all() {
            let turned = solved(&solution.garden.turned(symmetry));
            prop_assert_eq!(&turned.histogram, &solution.histogram);
        }
    }

    #[test]
    fn the_grader_never_deduces_anything_false(original in rakeable(6), make_strict: bool) {
        let cancel = Cancel::default();
        // Few random gardens have only one raking, so about half are given pebbles to that end.
        let solution = match original.make_unique(ClueKind::Pebbles, &cancel).unwrap() {
            Some(set) if make_strict => solved(&set.garden),
            _ => original,
        };

        let (grade, steps) = Grader::new(&solution.garden).explain(&cancel).unwrap();
        let all = solution.diagram.clone().numbered(&cancel).unwrap();
        for raking in all.iter() {
            for decision in steps.iter().flat_map(|step| &step.decided) {
                let is_raked = crosses(&raking, decision.cell, decision.side);
                prop_assert_eq!(is_raked, decision.raked, "{:?}", decision);
            }
        }

        // Grading with the answer in hand is a short cut, which must give the same grade.
        let quick_grade = solution.grade(&cancel).unwrap();
        prop_assert_eq!(quick_grade.unwrap_or(Grade::UNSOLVED), grade);
    }

    #[test]
    fn selected_bars_hold_exactly_their_rakings(
        solution in rakeable(6),
        over_par in 0..8_u32,
        width in 0..4_u32,
        pick: u64,
    ) {
        let cancel = Cancel::default();
        let fewest = solution.histogram.par().unwrap() + over_par;
        let bars = fewest..=fewest + width;
        let diagram = solution.diagram.with_turns(bars.clone(), &cancel).unwrap();
        let selected = diagram.numbered(&cancel).unwrap();

        let count = selected.count();
        prop_assert_eq!(count, solution.histogram.within(bars.clone()));
        prop_assert_eq!(selected.get(count), None);
        if count > 0 {
            let walk = selected.get(u128::from(pick) % count).unwrap();
            let turns = referee::check_raking(&solution.garden, &walk).unwrap();
            prop_assert!(bars.contains(&turns));
        }
    }
}

/// Whether a walk passes through this side of a cell, in either direction.
fn crosses(walk: &Walk, cell: Cell, side: Side) -> bool {
    let neighbour = cell.step(side);
    walk.windows(2)
        .any(|pair| pair.contains(&cell) && pair.contains(&neighbour))
}

/// The random gardens that are set against brute force are too small for two ripple stones whose
/// rings of sand lie apart.
#[test]
fn two_rings_anywhere_in_a_long_garden_are_kept_apart() {
    let mut one_ring = Draft::blank(size(9, 4));
    one_ring.apply(Edit::Terrain(Cell::new(1, 1), Terrain::Ripple));

    let mut rakeable_gardens = 0;
    for second in one_ring.size().cells() {
        let two_rings = one_ring.with(Edit::Terrain(second, Terrain::Ripple));
        let Ok(garden) = two_rings.validate() else {
            continue;
        };
        let rakings = brute_force(&garden).len() as u128;
        assert_eq!(solved(&garden).histogram.rakings(), rakings, "{second}");
        if rakings > 0 {
            rakeable_gardens += 1;
        }
    }
    assert!(rakeable_gardens > 3);
}
