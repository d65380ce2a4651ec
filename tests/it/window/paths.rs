//! The prompt for a path: what it offers, and where a bare name goes.

use std::fs;

use egui::Key;

use super::Window;
use super::safety::full_path;
use crate::support::Shell;

#[test]
fn enter_takes_the_offered_path_and_replaces_a_file_only_when_asked_twice() {
    let shell = Shell::with_project();
    let offered = full_path(&shell, "gardens.xlsx");
    shell.write("gardens.xlsx", "precious");
    let mut window = Window::open(&shell);
    window.palette("texts as a sheet");
    window.expect(&offered);
    window.key(Key::Enter);
    window.expect("exists. Save again to replace it.");
    assert_eq!(shell.read("gardens.xlsx"), "precious");

    window.key(Key::Enter);
    window.expect(&format!("Wrote {offered}"));
}

#[test]
fn a_bare_name_goes_to_the_folder_last_written_to_and_import_offers_the_last_sheet() {
    let shell = Shell::with_project();
    let folder = shell.path("out");
    fs::create_dir(&folder).unwrap();
    let mut window = Window::open(&shell);
    window.palette("texts as a sheet");
    window.enter(&full_path(&shell, "out"));
    assert!(folder.join("gardens.xlsx").exists());

    let second = folder.join("second.xlsx").display().to_string();
    window.palette("texts as a sheet");
    window.type_text("second");
    window.expect(&format!("That is {second}"));
    window.key(Key::Enter);
    window.expect(&format!("Wrote {second}"));

    window.command(Key::I);
    window.key(Key::Enter);
    window.expect("The sheet changes nothing.");
}

#[test]
fn a_relative_path_to_read_is_shown_in_the_working_folder() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.command(Key::I);
    window.type_text("idea.txt");
    let path = std::env::current_dir().unwrap().join("idea.txt");
    window.expect(&format!("That is {}", path.display()));
}
