//! Settling a clash in the preview of a sheet.

use egui::Key;

use super::Window;
use super::own_campaign::saved;
use crate::support::Shell;

/// The preview of a sheet with some replacements, after the project has reworded one intro.
fn previewing(replacements: &[[&str; 2]]) -> (Shell, Window) {
    let shell = Shell::with_project();
    shell.all_ok(&[
        "set p --garden Chequers --intro Count_the_sqares",
        "set p --garden Slow_start --intro Begn",
        "texts p --of gardens --out texts.csv",
        "set p --garden Chequers --intro Count_the_cells",
    ]);
    let mut sheet = shell.read("texts.csv");
    for &[old, new] in replacements {
        sheet = sheet.replace(old, new);
    }
    shell.write("texts.csv", sheet);
    let mut window = Window::open(&shell);
    window.command(Key::I);
    window.enter(&shell.path("texts.csv").display().to_string());
    (shell, window)
}

#[test]
fn the_two_texts_of_a_clash_are_combined() {
    let (shell, mut window) = previewing(&[["sqares", "squares"]]);
    window.expect_all(&["has changed it too", "IN THE PROJECT · KEPT"]);
    window.click("combine them");
    window.expect_all(&["COMBINED · KEPT", "Count the cells"]);
    window.expect_no("IN THE PROJECT · KEPT");

    window.type_text(" and cells");
    window.key(Key::Escape);
    window.click("Change 1 cell");
    window.save();
    let intro = &saved(&shell, "Chequers")["intro"];
    assert_eq!(intro, "Count the squares and cells");
}

#[test]
fn a_clash_that_is_left_is_named_afterwards() {
    let (_shell, mut window) = previewing(&[["sqares", "squares"], ["Begn", "Begin"]]);
    window.expect("IN THE SHEET · KEPT");
    window.click("Change 1 cell");
    window.expect("The project kept the intro of “Chequers”.");
}
