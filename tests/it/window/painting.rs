//! The Garden view: painting a garden, the aids beside it, and playing it.
//!
//! A new garden is an empty 6×6 with 22,144 rakings. A stone at 2,2 leaves 3,934 of them.

use egui::{Event, Key, Modifiers, PointerButton};

use super::{Window, key_down};
use crate::support::Shell;

pub fn on_a_new_garden(shell: &Shell) -> Window {
    let mut window = Window::open(shell);
    window.click("New");
    window
}

#[test]
fn the_figures_follow_a_stroke_and_it_is_undone_saved_and_reopened() {
    for scale in [1.0, 1.5, 2.0] {
        let shell = Shell::with_project();
        let mut window = Window::scaled(&shell, scale);
        window.clicks(&["New", "Section: More measures"]);
        window.expect_all(&["rakings: 22,144", "par: 10", "at par: 24", "median: 20"]);

        window.stroke(&[(2, 2)]);
        window.expect_all(&[
            "rakings: 3,934",
            "cell 2,2: stone",
            "near-misses get this wrong",
            "unsaved",
        ]);
        window.undo();
        window.expect("rakings: 22,144");
        window.redo();
        window.save();
        window.expect("· saved");
        drop(window);

        let mut window = Window::scaled(&shell, scale);
        window.clicks(&["List Drafts", "New garden"]);
        window.expect("rakings: 3,934");
    }
}

const PAINTED_WITH_EVERY_BRUSH: &str = "\
name: New garden
.....RRR
.O...R#R
.....RRR
v....===
v....===
v....===
.....#.#
gate: 6,2 S
side gate: 0,2 N
rake: wide
grooves: 4,2 ES; 4,3 NS; 5,2 NS
pebbles: 0,3 pale; 0,4 dark
";

#[test]
fn every_brush_paints_by_pointer() {
    let shell = Shell::with_project();
    let mut window = on_a_new_garden(&shell);
    // Two more columns and one more row make room for everything.
    window.keys(
        Modifiers::COMMAND,
        &[Key::ArrowRight, Key::ArrowRight, Key::ArrowUp],
    );

    let mut paint = |brush: &str, cells: &[(i32, i32)]| {
        window.click(&format!("{brush} brush"));
        window.stroke(cells);
    };
    paint("Stone", &[(6, 5), (6, 7)]);
    paint("Ripple", &[(1, 1)]);
    paint("Band", &[(3, 0), (5, 0)]);
    paint("Block", &[(4, 6)]);
    paint("Ring", &[(1, 6)]);
    paint("Groove", &[(5, 2), (4, 2), (4, 3)]);
    // A click on a groove gives it the next shape.
    paint("Groove", &[(4, 3)]);
    paint("Pale", &[(0, 3)]);
    paint("Dark", &[(0, 4), (1, 4)]);
    paint("Gate", &[(6, 2)]);
    paint("Side gate", &[(0, 2)]);
    paint("Eraser", &[(6, 6)]);

    // The other button erases too.
    let pebble = window.cell(1, 4);
    window.click_at(pebble, PointerButton::Secondary);
    window.click("Wide rake");
    assert_eq!(window.copy(), PAINTED_WITH_EVERY_BRUSH);
}

const PAINTED_BY_KEYBOARD: &str = "\
name: 古池
......
......
......
hhh...
#.....
......
gate: 5,0 S
";

#[test]
fn the_keyboard_alone_paints_and_typing_fires_no_shortcut() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.command(Key::N);

    // Paint two stones, and delete the second.
    window.keys(Modifiers::NONE, &[Key::ArrowUp, Key::ArrowUp, Key::Space]);
    window.keys(Modifiers::NONE, &[Key::ArrowUp, Key::Space, Key::Delete]);

    // Take the band brush, and draw with Shift held down throughout.
    window.key(Key::Num3);
    window
        .harness
        .event(Event::ModifiersChanged(Modifiers::SHIFT));
    window.send(key_down(Modifiers::SHIFT, Key::ArrowRight));
    window.send(key_down(Modifiers::SHIFT, Key::ArrowRight));
    window.send(Event::ModifiersChanged(Modifiers::NONE));

    // Rename the garden. R is a shortcut, but not while a field has the keyboard.
    window.key(Key::F2);
    window.key(Key::R);
    window.enter("古池");
    assert_eq!(window.copy(), PAINTED_BY_KEYBOARD);

    // The name and the band are one step each.
    window.undo();
    window.undo();
    let copied = window.copy();
    assert!(
        copied.starts_with("name: New garden\n......\n......\n......\n......\n#"),
        "{copied}"
    );
}

#[test]
fn escape_abandons_a_drag() {
    let shell = Shell::with_project();
    let mut window = on_a_new_garden(&shell);
    let cell = window.cell(2, 2);
    window.press(cell, PointerButton::Primary);
    window.settle();
    window.expect("rakings: 3,934");

    window.key(Key::Escape);
    window.release(cell, PointerButton::Primary);
    window.settle();
    window.expect("rakings: 22,144");
}

#[test]
fn a_pasted_garden_with_no_raking_is_explained_and_mended_in_one_click() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    let pasted = r#"{
        "rows": [".....", ".....", "....."],
        "gate": [2, 1, "S"],
        "braced_start": true,
        "end": [0, 0]
    }"#;
    window.send(Event::Paste(pasted.to_owned()));
    window.expect_all(&[
        "The colour count fails",
        "Rake from a file",
        "A bare set-down",
    ]);

    window.clicks(&[
        "Use the ordinary rake",
        "Free the set-down",
        "Move the gate to",
    ]);
    window.expect("Walk: The answer, at par");
    window.expect_no("colour count fails");
    window.expect_no("from a file");
}

#[test]
fn the_aids_lead_from_a_free_garden_to_a_graded_one() {
    let shell = Shell::with_project();
    let mut window = on_a_new_garden(&shell);

    // Browse the rakings from a bar of the histogram, and pin one at par.
    window.click("11 turns");
    window.expect("Raking 1 of");
    window.clicks(&[
        "More about the bars",
        "Show the par rakings",
        "Next raking",
        "Pin",
    ]);
    window.expect("Raking 2 of 24");

    // Look through the overlays, and choose a hint.
    window.clicks(&[
        "More to show",
        "Show flow",
        "Par against near-misses",
        "More to show",
        "Show parity",
    ]);
    window.expect("18 dark cells and 18 light");
    window.clicks(&["Raking", "Kind of hint", "A chosen fact", "Fact 1"]);
    window.expect("Proved for the garden");

    // Add pebbles until one raking is left, and follow its deduction.
    window.clicks(&["Make unique: pebbles", "Set 1"]);
    window.expect_all(&["raking: 1", "par: 10", "Tier "]);
    window.clicks(&["More to show", "Show deductions", "Next step"]);
    window.expect("2 of ");
    window.click("Remove spare clues");
    window.expect("No clue is spare");

    // Take the pebbles back, and put stones in the way of the pinned raking.
    window.undo();
    window.expect("rakings: 22,144");
    window.stroke(&[(2, 2), (2, 3), (3, 3)]);
    window.expect("Unpin the raking that no longer holds");
}

#[test]
fn the_abbot_gives_the_hint_then_verdicts_and_playing_changes_nothing() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&[
        "List 1 Dawn",
        "Slow start",
        "Play (P)",
        "Rakings that remain",
    ]);
    window.click("Ask the abbot");
    window.expect("One best walk stops on the marked cell.");

    // Walk from the gate straight into the stone, and ask again.
    window.stroke(&[(4, 1), (1, 1)]);
    window.expect_all(&["must stay on the sand", "Par was lost at step 1"]);
    window.key(Key::A);
    window.expect("This walk can");

    // Go back to the gate, then restore the walk, which is copied as a drawing.
    window.stroke(&[(4, 1)]);
    window.expect("Par is still possible");
    window.click("Restore");
    let drawing = window.copy();
    assert!(drawing.contains("┃ ·  •  · "), "{drawing}");

    // Restart, and finish above par. Only adopting that raking is an edit.
    window.key(Key::R);
    window.walk("WNEESENNWWWNNEEEEESSSSWNNNWW");
    window.until("the seal", |window| window.shows("the grey seal"));
    window.expect("· saved");
    window.click("Use this raking as the intended one");
    window.expect("· unsaved");
}

#[test]
fn a_walk_is_dragged_on_though_the_other_button_is_clicked() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["List 1 Dawn", "Slow start", "Play (P)"]);

    let gate = window.cell(4, 1);
    let stone = window.cell(1, 1);
    window.press(gate, PointerButton::Primary);
    window.press(gate, PointerButton::Secondary);
    window.release(gate, PointerButton::Secondary);
    window.release(stone, PointerButton::Primary);
    window.settle();
    window.expect("must stay on the sand");
}
