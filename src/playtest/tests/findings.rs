//! When each finding is made, and which hint is offered.

use super::*;
use crate::referee;

/// Every walk of a garden, by trying each legal move.
fn all_walks(solved: &Solved, walk: Walk, walks: &mut Vec<Walk>) {
    for side in Side::ALL {
        if referee::check_move(&solved.garden, &walk, side).is_ok() {
            let mut longer = walk.clone();
            longer.push(side);
            all_walks(solved, longer, walks);
        }
    }
    walks.push(walk);
}

#[test]
fn a_fact_never_rules_out_a_walk_that_keeps_par_and_rules_out_every_raking_that_breaks_it() {
    for layout in [
        "....\n....\n....\n....",
        "....\n.#..\n....\n....",
        "#...\n....\n....\n..#.",
        "...\n...\n...\nside gate: 0,2 E",
    ] {
        let solved = Solved::new(&sample(layout), &Cancel::default()).unwrap();
        let garden = &solved.garden;
        let mut walks = Vec::new();
        all_walks(&solved, Walk::at(garden.gate().cell), &mut walks);
        let facts = solved.true_facts(&Cancel::default()).unwrap();
        assert!(!facts.is_empty(), "{layout}");
        for fact in &facts {
            let claim = fact.claim(garden);
            let (out, kept): (Vec<&Walk>, Vec<&Walk>) =
                walks.iter().partition(|it| claim.rules_out(it));
            assert!(
                out.iter().all(|walk| solved.remaining(walk).at_par == 0),
                "{fact:?}"
            );
            let rakings = kept
                .iter()
                .filter(|walk| referee::check_raking(garden, walk).is_ok());
            let keeping = solved.diagram.tally_keeping(&fact.condition(garden));
            assert_eq!(
                rakings.count() as u128,
                keeping.rakings,
                "{layout} {fact:?}"
            );
        }
    }
}

#[test]
fn a_step_that_most_testers_miss_is_found_until_the_offered_hint_is_taken() {
    let mut table = Table::of(&[SQUARE]);
    table.set_own_hint(Cell::new(0, 2));
    table.play_each(2, &[OVER_PAR]);
    assert_eq!(
        table.kinds(0),
        [FindingKind::TooFew, FindingKind::BetterHint]
    );

    table.play(&[AT_PAR]);
    let findings = table.study().gardens.remove(0).findings;
    assert_eq!(
        findings[0].sentence,
        "2 of 3 testers lose par on their first step, going to the right from the gate."
    );
    assert!(
        findings[0].evidence.contains("from 21% to 94%"),
        "{findings:?}"
    );
    assert!(
        findings[0].evidence.contains("caught 2 of 2 mistakes"),
        "{findings:?}"
    );
    let Remedy::UseHint(fact) = findings[0].remedy.clone() else {
        panic!("{findings:?}");
    };
    assert!(
        Solved::new(&sample(SQUARE), &Cancel::default())
            .unwrap()
            .proves(&fact)
    );

    table.project.edit(table.gardens[0], |entry| {
        entry.hint = HintChoice::Fact { fact, words: None }
    });
    assert_eq!(table.kinds(0), [FindingKind::HintedStep]);
}

#[test]
fn the_fact_that_catches_most_is_offered_but_not_in_place_of_one_that_heads_off_the_step() {
    let mut table = Table::of(&[SQUARE]);
    table.set_own_hint(Cell::new(0, 2));
    table.play_each(3, &[OVER_PAR]);
    table.play(&["()NNEE"]);
    let findings = table.study().gardens.remove(0).findings;
    assert!(
        findings[0].evidence.contains("caught 3 of 4"),
        "{findings:?}"
    );
    assert!(
        findings[1].sentence.contains("caught 4 of 4"),
        "{findings:?}"
    );

    let Remedy::UseHint(fact) = findings[0].remedy.clone() else {
        panic!("{findings:?}");
    };
    table.project.edit(table.gardens[0], |entry| {
        entry.hint = HintChoice::Fact { fact, words: None }
    });
    assert_eq!(table.kinds(0), [FindingKind::HintedStep]);
}

#[test]
fn half_is_not_most_and_a_hint_that_points_at_the_step_speaks_of_it() {
    let mut table = Table::of(&[SQUARE]);
    table.set_own_hint(Cell::new(0, 2));
    table.play_each(2, &[OVER_PAR]);
    table.play_each(2, &[AT_PAR]);
    assert!(!table.kinds(0).contains(&FindingKind::SharedStep));
    table.play(&[OVER_PAR]);
    assert!(table.kinds(0).contains(&FindingKind::SharedStep));
    table.set_own_hint(Cell::new(2, 0));
    assert!(!table.kinds(0).contains(&FindingKind::SharedStep));
}

#[test]
fn a_trap_is_idle_only_while_nobody_falls_into_it() {
    let mut table = Table::of(&[SQUARE]);
    table.play_each(3, &[AT_PAR]);
    assert_eq!(table.kinds(0), []);
    table
        .project
        .edit(table.gardens[0], |entry| entry.role = Role::Trap);
    assert_eq!(table.kinds(0), [FindingKind::IdleTrap]);
    table.play(&[OVER_PAR]);
    assert!(!table.kinds(0).contains(&FindingKind::IdleTrap));
}

#[test]
fn a_garden_far_slower_than_both_neighbours_is_found() {
    let after = |tenths: u32| format!("{tenths}{AT_PAR}");
    let mut table = Table::of(&[SQUARE; 5]);
    table.play_each(
        3,
        &[
            &after(100),
            &after(900),
            &after(200),
            &after(600),
            &after(500),
        ],
    );
    let study = table.study();
    let slow: Vec<_> = study
        .conclusions()
        .map(|(garden, it)| (garden.entry.id, &it.sentence))
        .collect();
    assert_eq!(
        slow,
        [(
            table.gardens[1],
            &"It takes 4.5 times as long as the slower of its neighbours.".to_owned()
        )]
    );
}

#[test]
fn people_stop_in_the_last_garden_that_they_left_unraked_unless_they_are_still_playing() {
    let mut table = Table::of(&[SQUARE; 3]);
    table.play_each(2, &[AT_PAR, "()NN", ""]);
    table.play_each(2, &["()NN", AT_PAR, AT_PAR]);
    assert_eq!(
        (table.kinds(0), table.kinds(1)),
        (vec![], vec![FindingKind::Stop])
    );

    let live = table.study_while([TesterId(1)].into());
    assert_eq!(live.conclusions().count(), 0);
    assert_eq!(live.gardens[1].now.as_ref().unwrap().gave_up(), 1);
}
