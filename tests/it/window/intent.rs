//! Designing by intent in the window: walks on the board, Seek and versions.

use egui::{Key, Modifiers};
use serde_json::Value;

use super::Window;
use super::painting::on_a_new_garden;
use super::small::SMALLEST;
use crate::support::Shell;

/// What the command line says of the open garden.
fn analysed(shell: &Shell, window: &mut Window) -> Value {
    shell.write("open.txt", window.copy());
    shell.ok("analyze open.txt --json").lines().remove(0)
}

#[test]
fn two_clicks_make_an_empty_garden_a_trap_in_which_the_spiral_finishes_over_par() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.expect("Walk: Spiral, at par");

    window.clicks(&["Seek (S)", "Take this find"]);

    window.expect("Walk: Spiral, 1 over");
    assert_eq!(analysed(&shell, &mut window)["spiral_over"], 1);
    window.undo();
    window.expect_all(&["rakings: 22,144", "Walk: Spiral, at par"]);
}

#[test]
fn five_clicks_make_an_empty_garden_a_wide_rake_one_with_one_raking_at_tier_2_or_less() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);

    window.clicks(&[
        "Wide rake",
        "Seek (S)",
        "Preset",
        "An easier strict garden",
        "Take this find",
    ]);

    assert!(window.copy().contains("rake: wide"));
    let figures = analysed(&shell, &mut window);
    assert_eq!(figures["rakings"], 1);
    assert!(figures["grade"]["tier"].as_u64().unwrap() <= 2);
}

#[test]
fn wishes_show_their_values_and_a_search_with_no_find_says_what_it_ruled_out() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.key(Key::S);
    window.expect_all(&[
        "Wish 1 now: 0",
        "Wish 2 now: 24",
        "5 finds in 7,176 gardens",
    ]);

    window.click("Wish 1 number");
    window.enter("30");
    window.expect_all(&[
        "My own wishes",
        "No find in 7,176 gardens",
        "Ruled out: every garden within 3 edits (changing stones).",
        "near miss: spiral +",
        "Take this near miss",
    ]);

    window.clicks(&["add a wish", "Tier"]);
    window.expect("“spiral, over par ≥ 30” and “tier ≥ 1” contradict each other");
    window.expect_no("Offer 1");
    window.click("Remove wish 1");
    window.expect_no("contradict");
}

#[test]
fn a_symmetry_that_is_asked_for_is_that_of_the_find() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.clicks(&[
        "Seek (S)",
        "Preset",
        "A single par raking",
        "Symmetry",
        "Top and bottom",
    ]);
    window.click("Take this find");
    let text = window.copy();
    assert!(text.contains('#'), "{text}");
    let rows: Vec<&str> = text.lines().skip(1).take(6).collect();
    assert!(rows.iter().eq(rows.iter().rev()), "{text}");
}

#[test]
fn a_preset_follows_the_garden_and_its_slot() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&[
        "List 1 Dawn",
        "Chequers",
        "Seek (S)",
        "Preset",
        "Fit this slot",
    ]);
    window.expect_no("Tier");
    window.clicks(&["Back to painting", "World", "4 Afternoon", "Seek (S)"]);
    window.expect_all(&["Fit this slot", "Tier"]);
}

#[test]
fn what_if_gives_any_measure_of_the_garden_that_a_click_then_makes() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.clicks(&["Wide rake", "What if", "Colour by", "Tier"]);
    window.expect("cell 1,5: sand. Painting it would leave 1 raking, par 13, tier 3");
    window.stroke(&[(1, 5)]);
    window.expect_all(&["par: 13", "Tier 3"]);
}

#[test]
fn locked_cells_stay_and_a_find_can_be_kept_without_changing_the_garden() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.clicks(&["Seek (S)", "Preset", "A single par raking"]);
    window.stroke(&[(0, 0), (0, 5), (1, 5), (1, 0), (2, 0), (2, 5)]);
    window.expect("18 shaded cells will not change");
    window.clicks(&["Offer 2", "Keep as a version"]);
    window.key(Key::Escape);
    window.expect_all(&["rakings: 22,144", "Kept as “Version 1”"]);

    window.clicks(&["compare", "Use Version 1"]);
    window.expect_all(&["Now, at par: 1", "Version 2, at par: 24"]);
    assert!(
        window
            .copy()
            .starts_with("name: New garden\n......\n......\n......\n")
    );
}

#[test]
fn a_long_search_shows_its_progress_and_claims_no_more_once_it_is_stopped() {
    let shell = Shell::with_empty_project();
    shell.write(
        "large.txt",
        format!("{}gate: 8,0 S", ".........\n".repeat(9)),
    );
    shell.ok("import large.txt --into p");
    let mut window = Window::open(&shell);
    window.key(Key::S);
    window.clicks(&[
        "Wish 1 measure",
        "Remove this wish",
        "Wish 1 comparison",
        "=",
    ]);

    // Clicks wait for the work to end, so the rest is done a frame at a time.
    window.click("Wish 1 number");
    window
        .harness
        .event(egui::Event::Text("987654321".to_owned()));
    window.harness.key_press(Key::Enter);
    window.until("the second level", |window| window.shows("2 edits away"));
    let stop = window.control("Stop").rect().center();
    window.click_at(stop, egui::PointerButton::Primary);
    window.expect_all(&[
        "Stopped. Ruled out: every garden within",
        "Only some of those",
        "start again",
    ]);
    window.expect_no("within 3 edits");
}

/// Draws a decoy that goes to and fro along the rows of a new garden, as far as this row.
fn draw_rows_up_to(window: &mut Window, top: i32) {
    window.click("draw a decoy");
    let ends = |row: i32| {
        if row % 2 == 1 {
            [(row, 0), (row, 5)]
        } else {
            [(row, 5), (row, 0)]
        }
    };
    let corners: Vec<(i32, i32)> = (top..=5).rev().flat_map(ends).collect();
    window.stroke(&corners);
    window.click("Done");
}

#[test]
fn a_decoy_is_judged_after_every_stroke_and_is_saved_and_turned_with_the_garden() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    draw_rows_up_to(&mut window, 0);
    window.expect("Walk: Decoy 1, 1 over");

    window.stroke(&[(2, 2)]);
    window.expect("Walk: Decoy 1, stuck at 2,3");
    window.key(Key::M);
    window.expect("Walk: Decoy 1, stuck at 2,2");
    window.click("Decoy's name");
    window.command(Key::A);
    window.enter("Plough");
    window.save();
    drop(window);

    assert_eq!(shell.json("p/gardens/project.json")["format"], 2);
    let mut window = Window::open(&shell);
    window.clicks(&["Walk: Plough, stuck at 2,2", "Delete this decoy"]);
    window.expect_no("Walk: Plough");
    window.undo();
    window.expect("Walk: Plough");
}

#[test]
fn a_decoy_can_be_drawn_by_the_arrow_keys_and_cut_back_by_a_click() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.keys(Modifiers::SHIFT, &[Key::H]);
    window.walk("NNEEEEE");
    window.expect("Walk: Decoy 1, unfinished, no way to finish");
    window.stroke(&[(3, 0)]);
    window.expect("Walk: Decoy 1, unfinished, can make par");
    window.key(Key::Escape);
    window.stroke(&[(2, 2)]);
    window.expect("cell 2,2: stone");
}

#[test]
fn keeping_a_walk_as_the_answer_builds_the_garden_round_it() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    draw_rows_up_to(&mut window, 2);
    window.clicks(&["Keep as the answer", "Take this find"]);

    window.expect_all(&["Walk: Decoy 1, is the answer", "at par: 1"]);
    assert!(
        window
            .copy()
            .starts_with("name: New garden\n######\n######\n......\n")
    );
    window.undo();
    window.expect("rakings: 22,144");
}

#[test]
fn versions_and_decoys_are_saved_with_a_garden_and_reach_no_export() {
    let shell = Shell::with_project();
    shell.ok("export p --no-figures --out before");
    let mut window = Window::open(&shell);
    window.key(Key::V);
    window.keys(Modifiers::SHIFT, &[Key::V]);
    window.click("Version's name");
    window.command(Key::A);
    window.enter("Private thought");
    window.keys(Modifiers::SHIFT, &[Key::H]);
    window.walk("NEW");
    window.save();
    drop(window);

    shell.ok("export p --no-figures --out after");
    assert!(shell.tree("before") == shell.tree("after"));
    let mut window = Window::open(&shell);
    window.expect("Walk: Decoy 1");
    window.click("Section: Versions");
    window.expect("Version: Private thought");
}

#[test]
fn every_control_of_seek_the_walks_and_the_versions_is_within_reach_in_the_smallest_window() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.resize(SMALLEST);
    draw_rows_up_to(&mut window, 2);
    window.expect_all_within_reach("a decoy");
    for clicks in [
        &["Keep as the answer"][..],
        &["Preset", "A trap for the obvious walk", "Keep as a version"],
        &["compare"],
        &[
            "Back to painting",
            "More to show",
            "Show pencil marks",
            "Check",
        ],
    ] {
        window.clicks(clicks);
        window.expect_all_within_reach(clicks[0]);
    }
    window.key(Key::A);
    window.stroke(&[(0, 0), (1, 1)]);
    window.expect_all_within_reach("a selection");
}

#[test]
fn the_arrows_pick_a_find_and_a_draft_that_takes_a_trap_has_that_role() {
    let shell = Shell::with_empty_project();
    let mut window = on_a_new_garden(&shell);
    window.clicks(&["Seek (S)", "Take this find"]);
    let first = window.copy();
    window.undo();

    window.click("Seek (S)");
    window.key(Key::ArrowRight);
    window.click("Take this find");
    assert_ne!(window.copy(), first);
    window.save();
    let listed = shell.ok("list p --garden New_garden --json").lines();
    assert_eq!(listed[0]["role"], "trap");
}
