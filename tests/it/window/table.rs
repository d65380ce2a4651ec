//! The campaign as a table.

use egui::Key;

use super::Window;
use super::own_campaign::saved;
use crate::support::Shell;

fn on_the_table(shell: &Shell) -> Window {
    let mut window = Window::open(shell);
    window.clicks(&["Campaign tab", "Table"]);
    window
}

/// The names of the rows, from the top.
fn rows(window: &Window) -> Vec<String> {
    let texts = window.texts();
    let names = texts.iter().filter_map(|text| text.strip_prefix("Row: "));
    names.map(str::to_owned).collect()
}

/// The names of the gardens, with the par that the command line gives each.
fn pars(shell: &Shell) -> Vec<(u64, String)> {
    let mut pars = Vec::new();
    for line in shell.ok("list p --json").lines() {
        let name = line["name"].as_str().unwrap().to_owned();
        pars.push((line["par"].as_u64().unwrap(), name));
    }
    pars
}

#[test]
fn rows_are_sorted_by_a_heading_and_filtered_by_a_wish() {
    let shell = Shell::with_project();
    let mut window = on_the_table(&shell);
    let mut pars = pars(&shell);
    pars.sort_by_key(|&(par, _)| par);

    window.click("Sort by par");
    let names: Vec<String> = pars.iter().map(|(_, name)| name.clone()).collect();
    assert_eq!(rows(&window), names);

    window.clicks(&["add a wish", "Par", "Wish 1 comparison", "≥"]);
    window.retype("Wish 1 number", "10");
    let high = pars.iter().filter(|&&(par, _)| par >= 10).count();
    assert!((1..names.len()).contains(&high));
    assert_eq!(rows(&window), names[names.len() - high..]);

    window.clicks(&["Columns…", "Column: stones"]);
    window.key(Key::Escape);
    window.expect("Sort by stones");
}

#[test]
fn a_cell_is_edited_in_place_as_one_undo_step_and_esc_abandons_it() {
    let shell = Shell::with_project();
    let mut window = on_the_table(&shell);
    window.clicks(&["Row: Chequers", "Name of Chequers"]);
    window.type_text(" by");
    window.type_text(" night");
    window.key(Key::Escape);
    window.expect("Name of Chequers: Chequers");
    window.expect_no("by night");

    window.click("Name of Chequers");
    window.type_text(" at");
    window.enter(" noon");
    window.expect("Row: Chequers at noon");
    window.undo();
    window.expect_no("Chequers at");
    window.expect("· saved");
}

#[test]
fn the_rows_that_a_search_leaves_are_changed_together() {
    let shell = Shell::with_project();
    let mut window = on_the_table(&shell);
    window.command(Key::F);
    window.enter("2 Morning rock");
    assert_eq!(rows(&window), ["Bare rock", "Ringed rock"]);

    window.command(Key::A);
    window.clicks(&["Status of Bare rock", "Play-tested"]);
    window.save();
    assert_eq!(saved(&shell, "Bare rock")["status"], "play-tested");
    assert_eq!(saved(&shell, "Ringed rock")["status"], "play-tested");
    assert_ne!(saved(&shell, "Chequers")["status"], "play-tested");
}
