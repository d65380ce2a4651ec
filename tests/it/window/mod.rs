//! The window, driven as a designer drives it: by what is on the screen, with the pointer and the keys.

mod jobs;
mod painting;
mod safety;
mod wander;

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{By, NodeT, Queryable};
use samon::ui::{Launch, Workbench};

use crate::support::Shell;

/// It also fails on any missing glyph, and on any control without an accessible name.
pub struct Window(Harness<'static, Workbench>);

impl Window {
    /// On the shell's project `p`, at the smallest size that is promised.
    pub fn open(shell: &Shell) -> Self {
        Self::scaled(shell, 1.0)
    }

    pub fn scaled(shell: &Shell, scale: f32) -> Self {
        let launch = Launch {
            project: Some(shell.path("p")),
            state: Some(shell.path("state")),
            native_dialogs: false,
        };
        let builder = Harness::builder()
            .with_size([1280.0, 720.0])
            .with_pixels_per_point(scale);
        let mut window =
            Self(builder.build_eframe(|creation| Workbench::new(&creation.egui_ctx, launch)));
        window.settle();
        window
    }

    /// Runs frames until the background work is done and has been shown.
    pub fn settle(&mut self) {
        let mut idle = 0;
        self.until("the work to end", |window| {
            idle = if window.0.state().is_busy() {
                0
            } else {
                idle + 1
            };
            idle > 3
        });
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&Self) -> bool) {
        // Only so that a failure ends.
        let patience = Instant::now() + Duration::from_secs(120);
        loop {
            self.0.step();
            if done(self) {
                return;
            }
            assert!(Instant::now() < patience, "waited in vain for {what}");
            std::thread::sleep(Duration::from_millis(if self.0.state().is_busy() {
                10
            } else {
                1
            }));
        }
    }

    /// Every name and text on the screen.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self
            .0
            .query_all(By::new())
            .map(|node| [node.accesskit_node().label(), node.accesskit_node().value()]);
        nodes.flatten().flatten().collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "no \"{words}\" in {:#?}", self.texts());
    }

    #[track_caller]
    pub fn expect_all(&self, texts: &[&str]) {
        texts.iter().for_each(|words| self.expect(words));
    }

    /// Scrolls to a control, given its name or else the start of it, and gives its centre.
    #[track_caller]
    pub fn find(&mut self, name: &str) -> Pos2 {
        for scrolled in [false, true] {
            let named = |exactly: bool| {
                let is_it = move |label: String| {
                    if exactly {
                        label == name
                    } else {
                        label.starts_with(name)
                    }
                };
                self.0
                    .query_all(By::new())
                    .filter(move |node| node.accesskit_node().label().is_some_and(is_it))
            };
            let node = named(true)
                .next_back()
                .or_else(|| named(false).next())
                .unwrap_or_else(|| panic!("no \"{name}\" in {:#?}", self.texts()));
            if scrolled || name.starts_with("cell") {
                return node.rect().center();
            }
            node.scroll_to_me();
            self.0.run_steps(4);
        }
        unreachable!()
    }

    pub fn cell(&mut self, (row, column): (i32, i32)) -> Pos2 {
        self.find(&format!("cell {row},{column}:"))
    }

    pub fn press(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.0.event(Event::PointerMoved(pos));
        self.0.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn drag(&mut self, through: &[Pos2]) {
        self.press(through[0], PointerButton::Primary, true);
        through.iter().for_each(|&pos| self.0.hover_at(pos));
        self.press(through[through.len() - 1], PointerButton::Primary, false);
        self.settle();
    }

    pub fn stroke(&mut self, cells: &[(i32, i32)]) {
        let through: Vec<Pos2> = cells.iter().map(|&cell| self.cell(cell)).collect();
        self.drag(&through);
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let pos = self.find(name);
        self.press(pos, PointerButton::Primary, true);
        self.press(pos, PointerButton::Primary, false);
        self.settle();
    }

    #[track_caller]
    pub fn clicks(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    pub fn keys(&mut self, modifiers: Modifiers, keys: &[Key]) {
        for &key in keys {
            self.0.key_press_modifiers(modifiers, key);
            self.settle();
        }
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, &[key]);
    }

    pub fn command(&mut self, key: Key) {
        self.keys(Modifiers::COMMAND, &[key]);
    }

    pub fn send(&mut self, event: Event) {
        self.0.event(event);
        self.settle();
    }

    /// Types into whatever has the keyboard, then presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
        self.key(Key::Enter);
    }

    /// Runs a command by its name, through the palette.
    pub fn palette(&mut self, command: &str) {
        self.command(Key::K);
        self.enter(command);
    }

    /// The open garden in the text form, by way of the clipboard.
    pub fn copy(&mut self) -> String {
        self.0.event(Event::Copy);
        self.0.step();
        let copied = self
            .0
            .output()
            .platform_output
            .commands
            .iter()
            .find_map(|command| {
                if let egui::OutputCommand::CopyText(text) = command {
                    Some(text.clone())
                } else {
                    None
                }
            });
        copied.unwrap()
    }

    pub fn walk(&mut self, moves: &str) {
        let arrow = |letter| {
            [
                Key::ArrowUp,
                Key::ArrowRight,
                Key::ArrowDown,
                Key::ArrowLeft,
            ]["NESW".find(letter).unwrap()]
        };
        self.keys(
            Modifiers::NONE,
            &moves.chars().map(arrow).collect::<Vec<_>>(),
        );
    }
}
