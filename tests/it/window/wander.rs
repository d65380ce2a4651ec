//! A seeded wander through every view, which must not panic and must undo and redo to the same bytes.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::{By, NodeT, Queryable};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Window;
use crate::support::Shell;

/// What generates, writes files or leaves the project is outside the history.
const AVOIDED: [&str; 9] = [
    "File",
    "Help",
    "Generate",
    "More like",
    "Export",
    "Save fig",
    "choose a folder",
    "Undo",
    "Redo",
];

impl Window {
    fn targets(&self) -> Vec<Pos2> {
        let is_control = |role| {
            matches!(
                role,
                Role::Button
                    | Role::CheckBox
                    | Role::ComboBox
                    | Role::TextInput
                    | Role::MultilineTextInput
                    | Role::Slider
                    | Role::Cell
            )
        };
        let nodes = || {
            self.0
                .query_all(By::new())
                .filter(|node| is_control(node.accesskit_node().role()))
        };
        let is_avoided = |label: String| {
            AVOIDED.iter().any(|start| label.starts_with(start)) && !label.ends_with(" tab")
        };
        let avoided: Vec<_> = nodes()
            .filter(|node| node.accesskit_node().label().is_some_and(is_avoided))
            .map(|node| node.rect().expand(12.0))
            .collect();
        let usable = |pos: &Pos2| {
            self.0.ctx.content_rect().contains(*pos)
                && !avoided.iter().any(|rect| rect.contains(*pos))
        };
        nodes()
            .map(|node| node.rect().center())
            .filter(usable)
            .collect()
    }

    fn wander(&mut self, random: &mut ChaCha8Rng) {
        let targets = self.targets();
        let (Some(&from), Some(&to)) = (targets.choose(random), targets.choose(random)) else {
            return self.key(Key::Escape);
        };
        let keys = "1 2 3 4 5 6 7 8 9 0 A B C D E F I K M N P R U W X Up Down Left Right Enter Space Delete Backspace PageDown Escape";
        match random.random_range(0..20) {
            0 => self.command(
                *[
                    Key::Num1,
                    Key::Num1,
                    Key::Num2,
                    Key::Num3,
                    Key::Num4,
                    Key::Num5,
                ]
                .choose(random)
                .unwrap(),
            ),
            1 => self.command(
                *[Key::D, Key::N, Key::Backspace, Key::ArrowUp, Key::A]
                    .choose(random)
                    .unwrap(),
            ),
            2 => self.keys(
                Modifiers::COMMAND | Modifiers::SHIFT,
                &[*[Key::ArrowLeft, Key::ArrowDown].choose(random).unwrap()],
            ),
            3 => self.send(Event::Text("池 </b>".to_owned())),
            4..=6 => self.drag(&[from, from.lerp(to, 0.5), to]),
            7..=11 => self.key(
                Key::from_name(keys.split(' ').collect::<Vec<_>>().choose(random).unwrap())
                    .unwrap(),
            ),
            _ => {
                [true, false]
                    .into_iter()
                    .for_each(|pressed| self.press(from, PointerButton::Primary, pressed));
                self.settle();
            }
        }
    }

    /// Repeats undo or redo to its end, then saves.
    fn rewind(&mut self, modifiers: Modifiers) {
        self.keys(Modifiers::NONE, &[Key::Escape, Key::Escape]);
        self.command(Key::Num1);
        self.keys(modifiers, &[Key::Z]);
        while !self.shows("There is nothing to") {
            self.keys(modifiers, &[Key::Z]);
        }
        self.command(Key::S);
    }
}

/// The project's files, less any run or export that a key pressed on a focused button has started.
fn undoable(shell: &Shell) -> Vec<(String, Vec<u8>)> {
    let is_run = |path: &str| path.starts_with("gardens/candidates/") && path.ends_with(".jsonl");
    shell
        .tree("p")
        .into_iter()
        .filter(|(path, _)| !is_run(path) && !path.starts_with("exports/"))
        .collect()
}

/// `SAMON_WANDERS=50` wanders further.
#[test]
fn any_use_of_the_window_undoes_and_redoes_to_the_same_bytes() {
    for seed in 0..std::env::var("SAMON_WANDERS").map_or(2, |wanders| wanders.parse().unwrap()) {
        let shell = Shell::with_project();
        shell.write(
            "poems.json",
            r#"{"poems": {"a": {"japanese": "古池"}, "b": {"japanese": "荒海"}}}"#,
        );
        shell.all_ok(&[
            "import poems.json --into p",
            "generate --kind grooves --size 5x6 --count 8 --into p",
        ]);
        let (before, mut window, mut random) = (
            undoable(&shell),
            Window::open(&shell),
            ChaCha8Rng::seed_from_u64(seed),
        );
        (0..150).for_each(|_| window.wander(&mut random));
        window.rewind(Modifiers::COMMAND | Modifiers::SHIFT);
        let after = undoable(&shell);
        assert!(after != before, "seed {seed} changed nothing");
        window.rewind(Modifiers::COMMAND);
        assert!(undoable(&shell) == before, "undo, seed {seed}");
        window.rewind(Modifiers::COMMAND | Modifiers::SHIFT);
        assert!(undoable(&shell) == after, "redo, seed {seed}");
    }
}
