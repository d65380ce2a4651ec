//! The editor's aids: the selection, the mirror, the pencil, and sets of clues.

use egui::{Event, Key, Modifiers, PointerButton, Shape};

use super::Window;
use crate::support::Shell;

fn on_garden(text: &str) -> (Shell, Window) {
    let shell = Shell::with_empty_project();
    shell.write("garden.txt", text);
    shell.ok("import garden.txt --into p");
    let window = Window::open(&shell);
    (shell, window)
}

/// The rows of the open garden, parted by spaces.
fn rows(window: &Window) -> String {
    let mut rows = String::new();
    for text in window.texts() {
        let Some((place, contents)) = text
            .strip_prefix("cell ")
            .and_then(|rest| rest.split_once(": "))
        else {
            continue;
        };
        if place.ends_with(",0") {
            rows.push(' ');
        }
        rows.push(if contents.starts_with("stone") {
            '#'
        } else {
            '.'
        });
    }
    rows.trim().to_owned()
}

const CORNER: &str = "##...\n#....\n.....\n.....\ngate: 3,0 S";

#[test]
fn a_selection_is_moved_flipped_and_cleared_in_one_undo_step_each() {
    let (_shell, mut window) = on_garden(CORNER);
    window.click("Select brush");
    window.stroke(&[(0, 0), (1, 1)]);
    window.stroke(&[(1, 1), (2, 3)]);
    assert_eq!(rows(&window), "..... ..##. ..#.. .....");
    window.clicks(&["Flip across", "Flip down"]);
    assert_eq!(rows(&window), "..... ...#. ..##. .....");
    window.key(Key::Delete);
    assert_eq!(rows(&window), "..... ..... ..... .....");

    for _ in 0..4 {
        window.undo();
    }
    assert_eq!(rows(&window), "##... #.... ..... .....");
}

#[test]
fn a_selection_that_is_dragged_with_alt_is_copied() {
    let (_shell, mut window) = on_garden(CORNER);
    window.key(Key::A);
    window.stroke(&[(0, 0), (1, 1)]);
    let pos = window.cell(0, 0);
    window.harness.hover_at(pos);
    window.harness.event(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::ALT,
    });
    window.release(window.cell(0, 3), PointerButton::Primary);
    window.settle();
    assert_eq!(rows(&window), "##.## #..#. ..... .....");
}

#[test]
fn coordinates_are_painted_only_on_request() {
    let (_shell, mut window) = on_garden(CORNER);
    let texts_painted = |window: &Window| {
        let shapes = window.harness.output().shapes.iter();
        shapes
            .filter(|clipped| matches!(clipped.shape, Shape::Text(_)))
            .count()
    };
    let without = texts_painted(&window);
    window.key(Key::G);
    assert_eq!(texts_painted(&window), without + 4 + 5);
    window.key(Key::G);
    assert_eq!(texts_painted(&window), without);
}

#[test]
fn a_copied_piece_is_pasted_as_a_stamp_here_and_in_another_garden() {
    let (_shell, mut window) = on_garden(CORNER);
    window.key(Key::A);
    window.stroke(&[(0, 0), (1, 1)]);
    let piece = window.copy();
    window.send(Event::Paste(piece.clone()));
    window.stroke(&[(3, 4)]);
    assert_eq!(rows(&window), "##... #.... ...## ...#.");

    window.command(Key::N);
    window.send(Event::Paste(piece));
    window.stroke(&[(0, 0)]);
    window.stroke(&[(3, 3)]);
    assert_eq!(rows(&window), "##.... #..... ...... ...##. ...#.. ......");

    // Any other garden on the clipboard is still pasted as a draft.
    window.send(Event::Paste(
        "name: Pasted\n...\n...\ngate: 1,0 S".to_owned(),
    ));
    assert_eq!(rows(&window), "... ...");
}

#[test]
fn a_mirror_repeats_painting_and_erasing_until_it_is_put_away() {
    let (_shell, mut window) = on_garden(CORNER);
    let mirror = [
        "Resize, mirror or rotate",
        "Paint with a mirror: left and right",
    ];
    window.clicks(&mirror);
    window.stroke(&[(2, 0), (2, 1)]);
    assert_eq!(rows(&window), "##... #.... ##.## .....");
    window.click_at(window.cell(2, 4), PointerButton::Secondary);
    assert_eq!(rows(&window), "##... #.... .#.#. .....");

    window.clicks(&mirror);
    window.stroke(&[(0, 4)]);
    window.stroke(&[(3, 1)]);
    assert_eq!(rows(&window), "##..# #.... .#.#. .#...");
}

#[test]
fn pencil_marks_show_where_a_solve_stalls_and_never_change_the_garden() {
    let (_shell, mut window) = on_garden("....\n....\n....\ngate: 2,2 S\npebbles: 1,2 pale");
    window.clicks(&["More to show", "Show pencil marks"]);
    window.expect("Solve it as a player would");
    window.click("Check");
    window.expect("No stall yet. The line must pass through");

    window.stroke(&[(2, 1), (2, 0), (0, 0), (0, 1)]);
    window.expect("Here the rules stall");
    window.stroke(&[(0, 1), (1, 1)]);
    window.expect("1 mark that the raking breaks");
    window.undo();
    window.expect("Here the rules stall");
    window.stroke(&[(0, 1), (0, 3)]);
    window.stroke(&[(2, 2), (2, 3), (1, 3), (1, 1), (2, 1)]);
    window.expect_all(&["Solved. That is the only raking.", "· saved"]);
}

#[test]
fn the_pencil_goes_to_the_stall_and_its_marks_and_seeks_locks_outlast_a_look_elsewhere() {
    let (_shell, mut window) = on_garden("....\n....\n....\ngate: 2,2 S\npebbles: 1,2 pale");
    window.key(Key::S);
    window.stroke(&[(0, 0), (0, 1)]);
    window.key(Key::L);
    window.click("Go to the stall");
    window.expect("Here the rules stall");

    window.command(Key::N);
    window.expect_no("Here the rules stall");
    window.key(Key::PageUp);
    window.key(Key::R);
    window.expect("Here the rules stall");
    window.key(Key::K);
    window.undo();
    window.key(Key::L);
    window.expect_all(&["cell 1,2: sand, pale pebble", "Here the rules stall"]);
    window.key(Key::S);
    window.expect("2 shaded cells will not change");
}

#[test]
fn undo_brings_back_the_only_garden_though_it_had_pencil_marks() {
    let (_shell, mut window) = on_garden("....\n....\n....\ngate: 2,2 S\npebbles: 1,2 pale");
    window.key(Key::L);
    window.stroke(&[(2, 1), (2, 0)]);
    window.command(Key::Backspace);
    window.expect("No gardens yet");
    window.undo();
    window.expect("cell 1,2: sand, pale pebble");
}

#[test]
fn each_set_of_clues_says_what_sets_it_apart() {
    let (_shell, mut window) = on_garden(&format!(
        "......\n.#....\n{}gate: 5,0 S",
        "......\n".repeat(4)
    ));
    window.clicks(&["Make unique: pebbles", "3"]);
    window.expect_all(&[
        "Fewest clues",
        "ost spread out",
        "pale and",
        "eaches tier 3",
    ]);
}
