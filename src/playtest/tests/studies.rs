//! A project's reports as a whole.

use super::*;

#[test]
fn free_and_strict_gardens_each_have_their_own_correlation() {
    let mut table = Table::of(&["..\n..", "...\n...", SQUARE, "..."]);
    table.play_each(
        2,
        &[
            "300()NNES!",
            "200()NNEESW!",
            &format!("100{AT_PAR}"),
            "()NEE!",
        ],
    );
    table.play(&["()N"]);
    let study = table.study();
    let [free, strict] = &study.agreements[..] else {
        panic!("{}", study.agreements.len());
    };
    assert_eq!(
        (free.correlation, free.people, free.points.len()),
        (Some(-1.0), 2, 3)
    );
    assert!(free.sentence().ends_with("too few testers to tell."));
    assert_eq!((strict.correlation, strict.points.len()), (None, 1));
}

#[test]
fn records_stay_with_their_layout_and_a_tester_can_be_left_out() {
    let mut table = Table::of(&[SQUARE]);
    table.play_each(2, &[AT_PAR]);
    let repaint = |table: &mut Table, layout| {
        let draft = sample(layout).draft().clone();
        table
            .project
            .edit(table.gardens[0], |entry| entry.draft = draft);
    };
    repaint(&mut table, "..\n..");
    table.play(&["()NNES!"]);
    assert_eq!(table.version().testers(), 1);
    assert_eq!(table.study().gardens[0].earlier[0].testimonies.len(), 2);

    repaint(&mut table, SQUARE);
    assert_eq!(table.version().testers(), 2);
    table.project.settings_mut().left_out.insert(TesterId(1));
    assert_eq!(table.version().testers(), 1);

    table.project.gardens.clear();
    assert_eq!(table.study().strays, 2);
}

#[test]
fn the_par_raking_that_is_shown_begins_as_the_testers_did() {
    // The empty 3×3 has two par rakings, which part after three steps.
    for (log, opening) in [("()NNNESE", "NNES"), ("()NNNEESW", "NNEES")] {
        let mut table = Table::of(&[SQUARE]);
        table.play(&[log]);
        let version = table.version();
        let shown = version.nearest_at_par.as_ref().unwrap();
        assert!(shown.moves().starts_with(opening), "{log}");
        assert_eq!(crate::referee::check_raking(version.garden(), shown), Ok(4));
    }
}
