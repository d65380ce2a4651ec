//! The window beside other people and programs, and what it says of what it did.

use egui::{Key, PointerButton};

use super::Window;
use crate::support::Shell;

/// Opens the sample campaign on the garden Chequers.
fn on_chequers(shell: &Shell) -> Window {
    let mut window = Window::open(shell);
    window.clicks(&["List 1 Dawn", "Chequers"]);
    window
}

fn await_reload(window: &mut Window) {
    window.until("the reload", |window| window.shows("Reloaded"));
}

#[test]
fn undo_after_a_pull_leaves_the_colleagues_garden() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    let before = shell.read(&shell.garden_file("Chequers"));
    window.stroke(&[(0, 0)]);
    window.save();
    shell.write("theirs.txt", "name: Theirs\n...\n...\ngate: 1,0 S");
    shell.ok("import theirs.txt --into p");
    await_reload(&mut window);

    window.undo();
    window.undo();
    window.save();
    assert_eq!(shell.read(&shell.garden_file("Chequers")), before);
    shell.ok("list p --garden Theirs");
}

#[test]
fn typing_goes_on_through_a_change_on_disk_and_through_a_clash() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    let layout = shell.json(&shell.garden_file("Chequers"))["garden"].clone();
    window.clicks(&["Section: In the game", "Intro"]);
    window.command(Key::A);
    window.type_text("mine");
    shell.ok("set p --garden Chequers --status ready");
    await_reload(&mut window);
    window.expect_no("changed both here and on disk");

    shell.ok("set p --garden Chequers --intro theirs");
    window.until("the banner", |window| {
        window.shows("changed both here and on disk")
    });
    // With no field in focus, these keys would press a button and mirror the board.
    for (key, text) in [(Key::Space, " "), (Key::H, "h")] {
        window.key(key);
        window.type_text(text);
    }
    window.expect_all(&["“Chequers”, intro", "mine h", "theirs"]);

    window.save();
    window.expect("Not saved yet");
    window.click("Keep mine");
    window.save();
    let garden = shell.json(&shell.garden_file("Chequers"));
    assert_eq!(garden["intro"], "mine h");
    assert_eq!(garden["status"], "ready");
    assert_eq!(garden["garden"], layout);
}

#[test]
fn a_fields_own_undo_does_not_take_back_a_colleagues_text() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.clicks(&["Section: In the game", "Intro"]);
    window.type_text("mine");
    window.save();
    shell.ok("set p --garden Chequers --intro theirs");
    await_reload(&mut window);
    window.undo();
    window.save();
    assert_eq!(
        shell.json(&shell.garden_file("Chequers"))["intro"],
        "theirs"
    );
}

#[test]
fn typing_into_a_garden_that_is_deleted_on_disk_reaches_no_other() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.clicks(&["Section: Status", "Notes"]);
    std::fs::remove_file(shell.path(&shell.garden_file("Chequers"))).unwrap();
    await_reload(&mut window);
    window.expect("“Chequers” (deleted)");
    window.settle();

    window.key(Key::M);
    window.expect_all(&["has gone from the disk", "· saved"]);
    window.key(Key::Escape);
    window.key(Key::M);
    window.expect("· unsaved");
}

#[test]
fn an_export_ships_a_change_that_the_window_has_not_yet_noticed_and_lists_the_next() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    shell.ok("set p --garden Chequers --intro pulled");
    window.command(Key::E);
    assert_eq!(shell.json("p/exports/campaign.json")[0]["intro"], "pulled");

    shell.ok("set p --garden Chequers --intro again");
    window.until("the change", |window| {
        window.shows("Chequers: its intro, hint")
    });
}

#[test]
fn the_key_for_the_whole_export_does_not_act_on_a_parts_preflight() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "What to export", "World 2 Morning"]);
    window.command(Key::E);
    window.expect("This is the whole campaign's preflight");
    assert!(!shell.path("p/exports/campaign.json").exists());
}

#[test]
fn moving_a_card_says_what_moved_and_a_reversed_pair_is_a_problem() {
    let shell = Shell::with_built_in_project();
    let mut window = Window::open(&shell);
    window.clicks(&[
        "Campaign tab",
        "Scroll to 2 Morning",
        "Old pond",
        "Move earlier",
    ]);
    window.expect_all(&["Moved “Old pond”", "“New pond”, is not just before it"]);
    window.click("Move earlier");
    window.expect("Nothing moved");
}

#[cfg(unix)]
#[test]
fn the_window_goes_on_while_a_save_waits_for_another_program() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.clicks(&["Section: Status", "Notes"]);
    window.type_text("first");

    let other_program = std::fs::File::open(shell.path("p")).unwrap();
    other_program.lock().unwrap();
    window
        .harness
        .key_press_modifiers(egui::Modifiers::COMMAND, Key::S);
    window.until("the progress", |window| window.shows("Saving…"));
    window
        .harness
        .event(egui::Event::Text(" second".to_owned()));
    window.until("the typing", |window| window.shows("first second"));

    drop(other_program);
    window.settle();
    assert_eq!(shell.json(&shell.garden_file("Chequers"))["notes"], "first");
    window.expect("· unsaved");
}

#[test]
fn a_save_merges_a_change_that_the_window_has_not_yet_noticed() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.clicks(&["Section: Status", "Notes"]);
    window.type_text("mine");
    shell.ok("set p --garden Chequers --intro theirs");
    window.save();
    let garden = shell.json(&shell.garden_file("Chequers"));
    assert_eq!([&garden["notes"], &garden["intro"]], ["mine", "theirs"]);
}

#[test]
fn undo_and_redo_go_to_what_they_change_and_name_it() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.stroke(&[(0, 0)]);
    window.clicks(&["Slow start", "Export tab"]);
    window.undo();
    window.expect("Undone: Stone brush, in “Chequers”");
    assert!(window.copy().starts_with("name: Chequers"));

    window.click("Slow start");
    window.command(Key::D);
    window.expect_all(&["The copy is in Drafts", "It is alike “Slow start”"]);
    window.undo();
    assert!(window.copy().starts_with("name: Slow start\n"));
    window.redo();
    assert!(window.copy().starts_with("name: Slow start copy"));
}

#[test]
fn an_action_that_can_do_nothing_says_why() {
    let shell = Shell::with_empty_project();
    shell.write("strict.txt", "name: Lane\n##.\n...\ngate: 1,0 S");
    shell.ok("import strict.txt --into p");
    let mut window = Window::open(&shell);
    window.palette("make unique: grooves");
    window.expect("It has only one raking already");
    window.stroke(&[(0, 0), (0, 1)]);
    window.expect_all(&["A stone can be moved only onto sand", "· saved"]);
    let sand = window.cell(1, 1);
    window.click_at(sand, PointerButton::Secondary);
    window.expect("There is nothing to erase");
}

#[test]
fn removing_spare_clues_says_that_the_tier_rose() {
    let shell = Shell::with_empty_project();
    // Each cell of a raking has its groove, so the garden solves by local rules alone.
    let grooves = "0,0 ES; 0,1 EW; 0,2 EW; 0,3 EW; 0,4 SW; 1,0 NS; 1,1 ES; 1,2 EW; 1,3 SW; 1,4 NS; \
                   2,0 NS; 2,1 NS; 2,3 NS; 2,4 NS; 3,0 NS; 3,1 NS; 3,2 NE; 3,3 NW; 3,4 NS; \
                   4,1 NE; 4,2 EW; 4,3 EW; 4,4 NW";
    shell.write(
        "easy.txt",
        ".....\n".repeat(5) + "gate: 4,0 S\ngrooves: " + grooves,
    );
    shell.ok("import easy.txt --into p");
    let mut window = Window::open(&shell);
    window.click("Remove spare clues");
    window.expect("The tier rose from 1 to");
}

#[test]
fn a_drawn_raking_is_made_unique_with_the_clues_that_were_chosen() {
    let shell = Shell::with_empty_project();
    shell.write("free.txt", "...\n...\n...\ngate: 2,0 S");
    shell.ok("import free.txt --into p");
    let mut window = Window::open(&shell);
    window.palette("make unique: pebbles");
    window.click("draw the raking");
    window.walk("NNNEESSWN");
    window.until("the reward", |window| {
        window.shows("Make this raking the only one")
    });
    window.click("Make this raking the only one");
    window.expect("SETS OF PEBBLES");
}

#[test]
fn dropping_half_a_pair_on_a_slot_brings_the_other_half() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("Campaign tab");
    window.resize([1280.0, 1400.0]);
    let half = window.find("Ringed rock");
    let slot = window.find("Empty trap slot in 1");
    window.drag(&[half, half + egui::vec2(20.0, -20.0), slot, slot]);
    window.save();
    let listed = shell.ok("list p --world 1").out;
    assert!(
        listed.contains("pair · Bare rock") && listed.contains("intro · Ringed rock"),
        "{listed}"
    );
}

#[test]
fn closing_a_minimised_window_brings_it_back_to_ask() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.stroke(&[(0, 0)]);
    assert!(
        window
            .close()
            .contains(&egui::ViewportCommand::Minimized(false))
    );
}

#[test]
fn a_window_that_the_system_ends_keeps_its_last_edit_for_recovery() {
    let shell = Shell::with_project();
    let mut window = on_chequers(&shell);
    window.clicks(&["Section: Status", "Notes"]);
    // There is no frame after this one, so only the window's ending can have kept the text.
    window
        .harness
        .event(egui::Event::Text("last words".to_owned()));
    window.harness.step();
    eframe::App::on_exit(window.harness.state_mut(), None);
    drop(window);

    let mut window = Window::open(&shell);
    window.click("Recover");
    window.expect("last words");
}
