//! Seeded properties of the engine, on gardens that are in no file.

use std::collections::BTreeMap;

use proptest::prelude::*;
use samon::analysis::ClueKind;
use samon::cancel::Cancel;
use samon::garden::*;
use samon::grader::Grader;
use samon::referee;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_agrees_with_brute_force_through_the_referee(garden in gardens(5)) {
        let (solved, all) = (solved(&garden), brute_force(&garden));
        let mut bars = BTreeMap::new();
        all.iter().for_each(|&(_, turns)| *bars.entry(turns).or_insert(0) += 1);
        prop_assert_eq!(solved.histogram.bars().collect::<BTreeMap<_, _>>(), bars);
        prop_assert_eq!(solved.diagram.list(u128::MAX).unwrap(), all.iter().map(|found| found.0.clone()).collect::<Vec<_>>());
        prop_assert_eq!(solved.diagram.first(), all.first().map(|found| found.0.clone()));

        let at_par: Vec<&Walk> = all.iter().filter(|found| Some(found.1) == solved.histogram.par()).map(|found| &found.0).collect();
        let graceful: Vec<&Walk> = at_par.iter().copied().filter(|walk| referee::open_u_turns(&garden, walk).is_empty()).collect();
        prop_assert_eq!(solved.graceful_at_par, graceful.len() as u128);
        prop_assert_eq!(solved.intended.as_ref(), graceful.first().or(at_par.first()).copied());
    }

    #[test]
    fn drafts_survive_both_forms_and_every_symmetry(draft in drafts(8)) {
        prop_assert_eq!(&read_text(&draft.to_text(Some("a: #name"))).unwrap()[0].draft, &draft);
        prop_assert_eq!(&serde_json::from_str::<Draft>(&serde_json::to_string(&draft).unwrap()).unwrap(), &draft);
        for symmetry in Symmetry::all() {
            prop_assert_eq!(&draft.turned(symmetry).turned(symmetry.inverse()), &draft);
            prop_assert_eq!(draft.turned(symmetry).likeness(), draft.likeness());
        }
        for edge in Side::ALL {
            prop_assert_eq!(&draft.transformed(Transform::Grow(edge)).unwrap().transformed(Transform::Shrink(edge)).unwrap(), &draft);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_histogram_is_the_same_under_all_8_symmetries(solution in rakeable(7)) {
        for symmetry in Symmetry::all() {
            prop_assert_eq!(&solved(&solution.garden.turned(symmetry)).histogram, &solution.histogram);
        }
    }

    #[test]
    fn the_grader_never_deduces_anything_false(solved in rakeable(6), make_strict: bool) {
        let cancel = Cancel::default();
        let strict = solved.make_unique(ClueKind::Pebbles, &cancel).unwrap().filter(|_| make_strict);
        let solved = strict.map_or(solved, |set| crate::support::solved(&set.garden));
        let (grade, steps) = Grader::new(&solved.garden).explain(&cancel).unwrap();
        let all = solved.diagram.clone().numbered(&cancel).unwrap();
        for raking in all.iter() {
            for decision in steps.iter().flat_map(|step| &step.decided) {
                let ends = [decision.cell, decision.cell.step(decision.side)];
                let is_crossed = raking.windows(2).any(|pair| ends.iter().all(|end| pair.contains(end)));
                prop_assert_eq!(is_crossed, decision.raked, "{:?}", decision);
            }
        }
        prop_assert_eq!(solved.grade(&cancel).unwrap().unwrap_or(samon::grader::Grade::UNSOLVED), grade);
    }

    #[test]
    fn selected_bars_hold_exactly_their_rakings(solved in rakeable(6), from in 0..8_u32, width in 0..4_u32, pick: u64) {
        let cancel = Cancel::default();
        let low = solved.histogram.par().unwrap() + from;
        let selected = solved.diagram.with_turns(low..=low + width, &cancel).unwrap().numbered(&cancel).unwrap();
        prop_assert_eq!(selected.count(), solved.histogram.within(low..=low + width));
        prop_assert_eq!(selected.get(selected.count()), None);
        if selected.count() > 0 {
            let walk = selected.get(u128::from(pick) % selected.count()).unwrap();
            prop_assert!((low..=low + width).contains(&referee::check_raking(&solved.garden, &walk).unwrap()));
        }
    }
}

#[test]
fn two_rings_anywhere_in_a_long_garden_are_kept_apart() {
    let (blank, mut found) = (
        Draft::blank(Size::new(9, 4).unwrap())
            .with(Edit::Terrain(Cell::new(1, 1), Terrain::Ripple)),
        0,
    );
    for second in blank.size().cells() {
        let Ok(garden) = blank
            .with(Edit::Terrain(second, Terrain::Ripple))
            .validate()
        else {
            continue;
        };
        let rakings = brute_force(&garden).len() as u128;
        assert_eq!(solved(&garden).histogram.rakings(), rakings, "{second}");
        found += u32::from(rakings > 0);
    }
    assert!(found > 3);
}
