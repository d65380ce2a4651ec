//! A seeded wander through every view, which must not panic, and must undo and redo to the same
//! bytes. `SAMON_WANDERS=50` makes 50 wanders instead of two.

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{Key, Modifiers, PointerButton, Pos2, Rect};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{COMMAND_SHIFT, Window, name_of};
use crate::support::Shell;

/// The length of a wander.
const GESTURES: usize = 150;

/// A history longer than this is taken to have no end. A gesture makes one step or none as a
/// rule, so this leaves plenty of room.
const MOST_STEPS: usize = 4 * GESTURES;

/// How the names of the controls to keep away from start. They generate or seek gardens, write files, serve or
/// leave the project, none of which can be undone, or they move through the history themselves.
const AVOIDED: [&str; 20] = [
    "File",
    "Help",
    "Generate",
    "More like",
    "Seek",
    "Keep as the answer",
    "Export",
    "Save fig",
    "Save the plot",
    "Save the table",
    "All to Candidates",
    "A file",
    "Save the booklet",
    "Save a play-test",
    "or one that records",
    "Import reports",
    "Show on a phone",
    "choose a folder",
    "Undo",
    "Redo",
];

/// How far to stay from an avoided control, in points.
const MARGIN: f32 = 12.0;

/// With Ctrl, these turn to a view. The Garden view has two chances.
const VIEW_KEYS: [Key; 7] = [
    Key::Num1,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
];

/// With Ctrl, these duplicate, add, delete, grow and select.
const EDIT_KEYS: [Key; 5] = [Key::D, Key::N, Key::Backspace, Key::ArrowUp, Key::A];

/// With Ctrl and Shift, these shrink the garden.
const SHRINK_KEYS: [Key; 2] = [Key::ArrowLeft, Key::ArrowDown];

/// The names of the keys that are pressed alone.
const PLAIN_KEYS: &str = "1 2 3 4 5 6 7 8 9 0 A B C D E F G H I K L M N P R T U V W X \
    Up Down Left Right Enter Space Delete Backspace PageDown Escape";

#[test]
fn any_use_of_the_window_undoes_and_redoes_to_the_same_bytes() {
    let wanders = match std::env::var("SAMON_WANDERS") {
        Ok(number) => number.parse().unwrap(),
        Err(_) => 2,
    };
    for seed in 0..wanders {
        let shell = with_something_in_every_view();
        let before = undoable_files(&shell);
        let mut window = Window::open(&shell);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..GESTURES {
            make_a_gesture(&mut window, &mut random);
        }

        go_to_the_end_and_save(&mut window, Direction::Redo, seed);
        let after = undoable_files(&shell);
        assert!(after != before, "seed {seed} changed nothing");

        go_to_the_end_and_save(&mut window, Direction::Undo, seed);
        assert!(undoable_files(&shell) == before, "undo, seed {seed}");

        go_to_the_end_and_save(&mut window, Direction::Redo, seed);
        assert!(undoable_files(&shell) == after, "redo, seed {seed}");
    }
}

/// A shell whose project has gardens, poems and candidates.
fn with_something_in_every_view() -> Shell {
    let shell = Shell::with_project();
    shell.write(
        "poems.json",
        r#"{"poems": {"a": {"japanese": "古池"}, "b": {"japanese": "荒海"}}}"#,
    );
    shell.all_ok(&[
        "import poems.json --into p",
        "generate --kind grooves --size 5x6 --count 8 --into p",
    ]);
    shell
}

/// The project's files, without runs and exports. The pointer avoids starting those, but a key
/// pressed on a focused button can.
fn undoable_files(shell: &Shell) -> BTreeMap<String, Vec<u8>> {
    let mut files = shell.tree("p");
    files.retain(|path, _| {
        let is_run = path.starts_with("gardens/candidates/") && path.ends_with(".jsonl");
        !is_run && !path.starts_with("exports/")
    });
    files
}

/// Makes one random click, drag or key press, or types some text.
fn make_a_gesture(window: &mut Window, random: &mut ChaCha8Rng) {
    let targets = targets(window);
    if targets.is_empty() {
        window.key(Key::Escape);
        return;
    }
    let from = pick(&targets, random);
    let to = pick(&targets, random);
    match random.random_range(0..20) {
        0 => window.command(pick(&VIEW_KEYS, random)),
        1 => window.command(pick(&EDIT_KEYS, random)),
        2 => window.keys(COMMAND_SHIFT, &[pick(&SHRINK_KEYS, random)]),
        3 => window.type_text("池 </b>"),
        4..=6 => window.drag(&[from, from.lerp(to, 0.5), to]),
        7..=11 => {
            let names: Vec<&str> = PLAIN_KEYS.split(' ').collect();
            let name = pick(&names, random);
            window.key(Key::from_name(name).unwrap());
        }
        _ => window.click_at(from, PointerButton::Primary),
    }
}

fn pick<T: Copy>(choices: &[T], random: &mut ChaCha8Rng) -> T {
    *choices.choose(random).unwrap()
}

/// The centres of the controls that are in view and well clear of any avoided one.
fn targets(window: &Window) -> Vec<Pos2> {
    let mut controls = window.nodes();
    controls.retain(is_control);
    let avoided: Vec<Rect> = controls
        .iter()
        .filter(|control| is_avoided(control))
        .map(|control| control.rect().expand(MARGIN))
        .collect();

    let screen = window.harness.ctx.content_rect();
    let mut centres: Vec<Pos2> = controls
        .iter()
        .map(|control| control.rect().center())
        .collect();
    centres.retain(|&centre| {
        screen.contains(centre) && !avoided.iter().any(|area| area.contains(centre))
    });
    centres
}

fn is_control(node: &Node<'_>) -> bool {
    matches!(
        node.accesskit_node().role(),
        Role::Button
            | Role::CheckBox
            | Role::ComboBox
            | Role::TextInput
            | Role::MultilineTextInput
            | Role::Slider
            | Role::Cell
    )
}

fn is_avoided(control: &Node<'_>) -> bool {
    let Some(name) = name_of(control) else {
        return false;
    };
    // The Export tab only turns to its view.
    AVOIDED.iter().any(|start| name.starts_with(start)) && !name.ends_with(" tab")
}

/// A way to move through the history.
#[derive(Clone, Copy, Debug)]
enum Direction {
    Undo,
    Redo,
}

/// Undoes or redoes until the window says that there is no more, and saves.
fn go_to_the_end_and_save(window: &mut Window, direction: Direction, seed: u64) {
    // Leave any dialog, field or game in which the wander ended.
    window.keys(Modifiers::NONE, &[Key::Escape, Key::Escape]);
    window.command(Key::Num1);

    let notice_at_the_end = match direction {
        Direction::Undo => "There is nothing to undo",
        Direction::Redo => "There is nothing to redo",
    };
    for _ in 0..MOST_STEPS {
        match direction {
            Direction::Undo => window.undo(),
            Direction::Redo => window.redo(),
        }
        if window.shows(notice_at_the_end) {
            window.save();
            return;
        }
    }
    panic!(
        "{direction:?} came to no end in {MOST_STEPS} steps, seed {seed}; the window shows {:#?}",
        window.texts()
    );
}
