//! The design aids and the abbot, each against the long way round.

use proptest::prelude::*;
use samon::analysis::*;
use samon::cancel::Cancel;
use samon::garden::*;
use samon::referee;

use crate::support::*;

fn rakings(draft: &Draft) -> u128 {
    tally(draft, &Cancel::default())
        .unwrap()
        .map_or(0, |tally| tally.rakings)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_what_if_equals_painting_and_counting_again(draft in drafts(6)) {
        let stone = draft.cells_of(Terrain::Stone).next().unwrap_or(draft.gate().cell);
        let others = [Brush::Stone, Brush::Ripple, Brush::Ring, Brush::Gate, Brush::SideGate, Brush::Eraser, Brush::MoveStone(stone)];
        let clues = [Brush::Pebble(Pebble::Pale), Brush::Pebble(Pebble::Dark), Brush::NextGroove(Shape::GROOVES[2])];
        for brush in others.into_iter().chain(clues).chain(Shape::GROOVES.map(Brush::Groove)) {
            let figures = what_if(&draft, brush, &Cancel::default()).unwrap();
            for cell in draft.size().cells() {
                let edits = brush.edits(&draft, cell);
                let painted = draft.with_all(edits.clone()).validate().ok().filter(|_| !edits.is_empty());
                let counted = painted.map(|garden| solved(&garden).histogram).map(|bars| (bars.rakings(), bars.par()));
                prop_assert_eq!(figures.get(&cell).map(|tally| (tally.rakings, tally.par)), counted, "{:?} at {}", brush, cell);
            }
        }
    }

    #[test]
    fn a_garden_has_a_diagnosis_just_when_it_has_no_raking_and_its_mends_work(draft in drafts(6)) {
        let diagnosis = diagnose(&draft, &Cancel::default()).unwrap();
        prop_assert_eq!(diagnosis.is_some(), rakings(&draft) == 0);
        for mend in diagnosis.iter().flat_map(|diagnosis| mends(&draft, diagnosis, &Cancel::default()).unwrap()) {
            prop_assert!(mend.result.rakings > 0);
            prop_assert_eq!(rakings(&draft.with(mend.edit)), mend.result.rakings);
        }
    }

    #[test]
    fn added_clues_leave_one_par_raking_and_none_is_spare(solution in rakeable(6), pebbles: bool) {
        let kind = if pebbles { ClueKind::Pebbles } else { ClueKind::Grooves };
        let set = solution.make_unique(kind, &Cancel::default()).unwrap();
        prop_assert!(set.is_some() || pebbles);
        let Some(set) = set else { return Ok(()) };
        let only = solved(&set.garden).only_raking().cloned().unwrap();
        prop_assert_eq!(referee::check_raking(&solution.garden, &only).ok(), solution.histogram.par());
        prop_assert!(solution.garden.clues().all(|own| set.garden.clues().any(|clue| clue == own)));
        for &(cell, clue) in &set.added {
            prop_assert!(rakings(&set.garden.without_clue(cell, clue)) > 1);
        }
    }

    /// Forty walks in each garden: nearly five thousand in all.
    #[test]
    fn verdicts_agree_with_the_full_list_of_rakings(
        solved in rakeable(5),
        walks in prop::collection::vec((any::<prop::sample::Index>(), 1..25_usize, prop::collection::vec(0..4_usize, 0..12)), 40),
    ) {
        let all = brute_force(&solved.garden);
        let par = solved.histogram.par().unwrap();
        for (raking, kept, strays) in walks {
            let mut walk = raking.get(&all).0.prefix(kept);
            for side in strays.into_iter().map(|side| Side::ALL[side]) {
                if referee::check_move(&solved.garden, &walk, side).is_ok() {
                    walk.push(side);
                }
            }
            let shared = |most: u32| {
                let within = all.iter().filter(|found| found.1 <= most);
                within.map(|found| found.0.iter().zip(walk.iter()).take_while(|(a, b)| a == b).count()).max().unwrap()
            };
            let expected = match (walk.len() - shared(u32::MAX), walk.len() - shared(par)) {
                (0, 0) => ("par", 0),
                (0, back) => ("finishable", back),
                (back, _) => ("stuck", back),
            };
            let verdict = solved.judge(&walk);
            prop_assert_eq!((verdict.name(), verdict.step_back()), expected);
            prop_assert_eq!(solved.remaining(&walk).rakings, all.iter().filter(|found| found.0.starts_with(&walk)).count() as u128);
            if let Verdict::Par { next: Some(side) } = verdict {
                walk.push(side);
                prop_assert_eq!(solved.judge(&walk).name(), "par");
            }
        }
    }
}

#[test]
fn each_cause_is_named_with_its_cells() {
    for (text, cause, cells) in [
        (".../.../.../gate: 2,1 S", Cause::ColourCount, vec![(2, 1)]),
        (".#./.#./gate: 1,0 S", Cause::CutOff, vec![(0, 2), (1, 2)]),
        (
            ".#./.../.../.#./.../gate: 4,0 S",
            Cause::DeadEnds,
            vec![(0, 0), (0, 2)],
        ),
        (
            "#../.O./.../gate: 2,0 S",
            Cause::Malformed,
            vec![(1, 1), (0, 0)],
        ),
        (
            "..../..../..../..../gate: 3,0 S/grooves: 1,1 EW; 1,2 NS/pebbles: 3,1 pale",
            Cause::Conflict,
            vec![(1, 1), (1, 2)],
        ),
    ] {
        let diagnosis = diagnose(&draft(text), &Cancel::default()).unwrap().unwrap();
        assert_eq!(
            (diagnosis.cause, diagnosis.cells),
            (cause, cells.into_iter().map(Cell::from).collect()),
            "{text}"
        );
    }
}

#[test]
fn an_easier_tier_takes_more_clues_and_spare_ones_can_be_removed() {
    let (solution, cancel) = (
        solved(&garden(
            "....../....../..#.../....../....../....../gate: 5,0 S",
        )),
        Cancel::default(),
    );
    let target = solution.intended.clone().unwrap();
    let [easy, hard] = [1, 4].map(|tier| {
        solution
            .clue_sets(&target, ClueKind::Pebbles, tier, &cancel)
            .unwrap()
    });
    assert!(hard.len() > 1 && hard[0].grade.tier > 1);
    assert!(
        easy.iter()
            .all(|set| set.grade.tier == 1 && set.added.len() > hard[0].added.len())
    );

    let lean = solved(&easy[0].garden)
        .without_spare_clues(&cancel)
        .unwrap();
    assert_eq!(solved(&lean).only_raking(), Some(&target));
    assert!(
        lean.clues()
            .all(|(cell, clue)| rakings(&lean.without_clue(cell, clue)) > 1)
    );
}

#[test]
fn the_referee_names_the_rule_that_a_move_breaks() {
    use referee::Rule;
    for (text, moves, rule) in [
        (".../.../gate: 1,0 S", "S", Rule::Sand),
        (".../.../gate: 1,0 S", "EW", Rule::Once),
        ("hhh/.../gate: 1,1 S", "N", Rule::Run),
        (".../.../gate: 1,0 S/grooves: 1,1 NE", "E", Rule::Groove),
        (
            ".../.../gate: 1,0 S/pebbles: 1,1 pale",
            "EN",
            Rule::PalePebble,
        ),
        (
            ".../.../gate: 1,0 S/pebbles: 1,0 dark",
            "N",
            Rule::DarkPebble,
        ),
        ("..../.O../..../gate: 2,0 S", "EEE", Rule::Ring),
        (".../.../.../gate: 2,0 S/rake: wide", "NES", Rule::UTurn),
    ] {
        let garden = garden(text);
        let verdict = solved(&garden).judge(&Walk::from_moves(garden.gate().cell, moves).unwrap());
        assert!(
            matches!(verdict, Verdict::Illegal(foul) if foul.rule == rule && foul.legal_moves + 1 == moves.len()),
            "{text}"
        );
    }
}
