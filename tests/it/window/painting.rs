//! The Garden view.

use egui::{Event, Key, Modifiers, PointerButton};

use super::Window;
use crate::support::Shell;

fn on_a_new_garden(shell: &Shell, scale: f32) -> Window {
    let mut window = Window::scaled(shell, scale);
    window.click("New");
    window
}

#[test]
fn the_figures_follow_a_stroke_and_it_is_undone_saved_and_reopened() {
    for scale in [1.0, 1.5, 2.0] {
        let shell = Shell::with_project();
        let mut window = on_a_new_garden(&shell, scale);
        window.expect_all(&["rakings: 22,144", "par: 10", "at par: 24", "median: 20"]);
        window.stroke(&[(2, 2)]);
        window.expect_all(&[
            "rakings: 3,934",
            "cell 2,2: stone",
            "near-misses get this wrong",
            "unsaved",
        ]);
        window.command(Key::Z);
        window.expect("rakings: 22,144");
        window.keys(Modifiers::COMMAND | Modifiers::SHIFT, &[Key::Z]);
        window.command(Key::S);
        window.expect("· saved");
        drop(window);

        let mut window = Window::scaled(&shell, scale);
        window.clicks(&["List Drafts", "New garden"]);
        window.expect("rakings: 3,934");
    }
}

#[test]
fn every_brush_paints_by_pointer() {
    let shell = Shell::with_project();
    let mut window = on_a_new_garden(&shell, 1.0);
    window.keys(
        Modifiers::COMMAND,
        &[Key::ArrowRight, Key::ArrowRight, Key::ArrowUp],
    );
    let strokes: [(&str, &[(i32, i32)]); 12] = [
        ("Stone", &[(6, 5), (6, 7)]),
        ("Ripple", &[(1, 1)]),
        ("Band", &[(3, 0), (5, 0)]),
        ("Block", &[(4, 6)]),
        ("Ring", &[(1, 6)]),
        ("Groove", &[(5, 2), (4, 2), (4, 3)]),
        ("Groove", &[(4, 3)]),
        ("Pale", &[(0, 3)]),
        ("Dark", &[(0, 4), (1, 4)]),
        ("Gate", &[(6, 2)]),
        ("Side gate", &[(0, 2)]),
        ("Eraser", &[(6, 6)]),
    ];
    for (brush, cells) in strokes {
        window.click(&format!("{brush} brush"));
        window.stroke(cells);
    }
    let pebble = window.cell((1, 4));
    [true, false]
        .into_iter()
        .for_each(|pressed| window.press(pebble, PointerButton::Secondary, pressed));
    window.click("Wide rake");
    let rows = ".....RRR\n.O...R#R\n.....RRR\nv....===\nv....===\nv....===\n.....#.#";
    let marks = "gate: 6,2 S\nside gate: 0,2 N\nrake: wide\ngrooves: 4,2 ES; 4,3 NS; 5,2 NS\npebbles: 0,3 pale; 0,4 dark";
    assert_eq!(
        window.copy(),
        format!("name: New garden\n{rows}\n{marks}\n")
    );
}

#[test]
fn the_keyboard_alone_paints_and_typing_fires_no_shortcut() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.command(Key::N);
    window.keys(
        Modifiers::NONE,
        &[
            Key::ArrowUp,
            Key::ArrowUp,
            Key::Space,
            Key::ArrowUp,
            Key::Space,
            Key::Delete,
            Key::Num3,
        ],
    );
    window.0.event(Event::ModifiersChanged(Modifiers::SHIFT));
    for _ in 0..2 {
        window.send(Event::Key {
            key: Key::ArrowRight,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::SHIFT,
        });
    }
    window.send(Event::ModifiersChanged(Modifiers::NONE));
    window.key(Key::F2);
    window.key(Key::R);
    window.enter("古池");
    assert_eq!(
        window.copy(),
        "name: 古池\n......\n......\n......\nhhh...\n#.....\n......\ngate: 5,0 S\n"
    );
    window.keys(Modifiers::COMMAND, &[Key::Z, Key::Z]);
    assert!(
        window
            .copy()
            .starts_with("name: New garden\n......\n......\n......\n......\n#")
    );
}

#[test]
fn escape_abandons_a_drag() {
    let shell = Shell::with_project();
    let mut window = on_a_new_garden(&shell, 1.0);
    let cell = window.cell((2, 2));
    window.press(cell, PointerButton::Primary, true);
    window.settle();
    window.expect("rakings: 3,934");
    window.key(Key::Escape);
    window.press(cell, PointerButton::Primary, false);
    window.settle();
    window.expect("rakings: 22,144");
}

#[test]
fn a_pasted_garden_with_no_raking_is_explained_and_mended_in_one_click() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.send(Event::Paste(
        r#"{"rows": [".....", ".....", "....."], "gate": [2, 1, "S"], "braced_start": true, "end": [0, 0]}"#.to_owned(),
    ));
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
    assert!(
        window.shows("Graded once")
            && !window.shows("colour count fails")
            && !window.shows("from a file")
    );
}

#[test]
fn the_aids_lead_from_a_free_garden_to_a_graded_one() {
    let shell = Shell::with_project();
    let mut window = on_a_new_garden(&shell, 1.0);
    window.click("11 turns");
    window.expect("Raking 1 of");
    window.clicks(&["to par", "Next raking", "Pin"]);
    window.expect("Raking 2 of 24");
    window.clicks(&["Flow", "Par against near-misses", "Parity"]);
    window.expect("18 dark cells and 18 light");
    window.clicks(&["Raking", "Kind of hint", "A chosen fact", "Fact 1"]);
    window.expect("Proved for the garden");
    window.clicks(&["Make unique: pebbles", "Set 1"]);
    window.expect_all(&["raking: 1", "par: 10", "Tier "]);
    window.clicks(&["Deductions", "Next step"]);
    window.expect("2 of ");
    window.click("Remove spare clues");
    window.expect("No clue is spare");
    window.command(Key::Z);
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
        "Ask the abbot",
    ]);
    window.expect("One best walk stops on the marked cell.");
    window.stroke(&[(4, 1), (1, 1)]);
    window.expect_all(&["must stay on the sand", "Par was lost at step 1"]);
    window.key(Key::A);
    window.expect("This walk can");
    window.stroke(&[(4, 1)]);
    window.expect("Par is still possible");
    window.click("Restore");
    assert!(window.copy().contains("┃ ·  •  · "));
    window.key(Key::R);
    window.walk("WNEESENNWWWNNEEEEESSSSWNNNWW");
    window.until("the seal", |window| window.shows("the grey seal"));
    window.expect("· saved");
    window.click("Use this raking as the intended one");
    window.expect("· unsaved");
}
