//! The window, driven as a designer drives it: by what is on the screen, with the pointer and the
//! keys.

mod hands;
mod intent;
mod jobs;
mod lab;
mod own_campaign;
mod page;
mod painting;
mod paths;
mod play_tests;
mod printing;
mod safety;
mod sheets;
mod small;
mod table;
mod teamwork;
mod upgrading;
mod views;
mod wander;

use std::thread;
use std::time::{Duration, Instant};

use egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, ViewportCommand, ViewportEvent,
    ViewportId,
};
use egui_kittest::kittest::{By, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use samon::ui::{Launch, Workbench};

use crate::support::Shell;

/// In points.
const USUAL_SIZE: [f32; 2] = [1280.0, 720.0];

/// How long to wait for anything. No test comes near this; it only makes a failure end.
const PATIENCE: Duration = Duration::from_secs(120);

/// Work is taken to be over after this many idle frames in a row, since a frame that shows one
/// result may ask for the next.
const IDLE_FRAMES: u32 = 4;

/// Ctrl+Shift, or Cmd+Shift on a Mac.
const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// The workbench in a window without a screen. Each gesture waits for the work that it starts.
///
/// A test also fails on any missing glyph, and on any control without an accessible name.
pub struct Window {
    harness: Harness<'static, Workbench>,
}

// Opening and waiting.
impl Window {
    /// Opens the shell's project `p`.
    pub fn open(shell: &Shell) -> Self {
        Self::scaled(shell, 1.0)
    }

    /// Opens the shell's project `p` on a display with so many pixels to the point.
    pub fn scaled(shell: &Shell, scale: f32) -> Self {
        let launch = Launch {
            project: Some(shell.path("p")),
            state: Some(shell.path("state")),
            native_dialogs: false,
        };
        let harness = Harness::builder()
            .with_size(USUAL_SIZE)
            .with_pixels_per_point(scale)
            .build_eframe(|creation| Workbench::new(&creation.egui_ctx, launch));
        let mut window = Self { harness };
        window.settle();
        window
    }

    pub fn resize(&mut self, size: [f32; 2]) {
        self.harness.set_size(size.into());
        self.settle();
    }

    /// Closes the window as its title bar would, and returns what it asks of the system in answer.
    pub fn close(&mut self) -> Vec<ViewportCommand> {
        let viewports = &mut self.harness.input_mut().viewports;
        let viewport = viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.harness.step();
        let output = &self.harness.output().viewport_output;
        output[&ViewportId::ROOT].commands.clone()
    }

    /// Runs frames until the background work is done and has been shown.
    pub fn settle(&mut self) {
        let mut idle_frames = 0;
        self.until("the work to end", |window| {
            if window.is_busy() {
                idle_frames = 0;
            } else {
                idle_frames += 1;
            }
            idle_frames >= IDLE_FRAMES
        });
    }

    /// Runs frames until `done` holds. If it never does, the failure says `what` was awaited.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.harness.step();
            if done(self) {
                return;
            }
            assert!(Instant::now() < deadline, "waited in vain for {what}");
            // The longer pause leaves the processor to the workers.
            let pause = if self.is_busy() { 10 } else { 1 };
            thread::sleep(Duration::from_millis(pause));
        }
    }

    fn is_busy(&self) -> bool {
        self.harness.state().is_busy()
    }
}

// Looking at the screen, by way of what a screen reader is told.
impl Window {
    fn nodes(&self) -> Vec<Node<'_>> {
        self.harness.query_all(By::new()).collect()
    }

    /// Every name and text on the screen.
    pub fn texts(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for node in self.nodes() {
            if let Some(name) = name_of(&node) {
                texts.push(name);
            }
            if let Some(value) = node.accesskit_node().value() {
                texts.push(value);
            }
        }
        texts
    }

    /// Whether these words are part of any name or text.
    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Asserts that these words are on the screen.
    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "no \"{words}\" in {:#?}", self.texts());
    }

    #[track_caller]
    pub fn expect_all(&self, texts: &[&str]) {
        for words in texts {
            self.expect(words);
        }
    }

    /// Asserts that these words are nowhere on the screen.
    #[track_caller]
    pub fn expect_no(&self, words: &str) {
        assert!(!self.shows(words), "\"{words}\" is in {:#?}", self.texts());
    }

    /// The last control with exactly this name, or else the first whose name starts with it.
    #[track_caller]
    fn control(&self, name: &str) -> Node<'_> {
        let nodes = self.nodes();
        let exact = nodes
            .iter()
            .rfind(|node| name_of(node).is_some_and(|whole| whole == name));
        if let Some(node) = exact {
            return *node;
        }
        for node in nodes {
            if name_of(&node).is_some_and(|whole| whole.starts_with(name)) {
                return node;
            }
        }
        panic!("no \"{name}\" in {:#?}", self.texts());
    }

    /// Scrolls to a control, given its name or the start of it, and returns its centre.
    #[track_caller]
    pub fn find(&mut self, name: &str) -> Pos2 {
        self.control(name).scroll_to_me();
        self.harness.run_steps(4);
        self.control(name).rect().center()
    }

    /// The centre of a cell of the board, which is always in view.
    #[track_caller]
    pub fn cell(&self, row: i32, column: i32) -> Pos2 {
        let name = format!("cell {row},{column}:");
        self.control(&name).rect().center()
    }

    /// Copies, and returns what was put on the clipboard. In the editor, that is the open garden
    /// in the text form.
    pub fn copy(&mut self) -> String {
        self.copy_by(Event::Copy)
    }

    /// The same for a link to the open garden.
    pub fn copy_link(&mut self) -> String {
        self.copy_by(key_down(Modifiers::COMMAND, Key::L))
    }

    fn copy_by(&mut self, event: Event) -> String {
        self.harness.event(event);
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                return text.clone();
            }
        }
        panic!("nothing was copied");
    }
}

/// The name that a screen reader would speak.
fn name_of(node: &Node<'_>) -> Option<String> {
    node.accesskit_node().label()
}

// The pointer.
impl Window {
    /// Moves the pointer and holds a button down. No frame is run yet.
    pub fn press(&mut self, pos: Pos2, button: PointerButton) {
        self.harness.hover_at(pos);
        self.harness.event(Event::PointerButton {
            pos,
            button,
            pressed: true,
            modifiers: Modifiers::NONE,
        });
    }

    /// Moves the pointer and lets a button go. No frame is run yet.
    pub fn release(&mut self, pos: Pos2, button: PointerButton) {
        self.harness.hover_at(pos);
        self.harness.event(Event::PointerButton {
            pos,
            button,
            pressed: false,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.press(pos, button);
        self.release(pos, button);
        self.settle();
    }

    /// Clicks a control, given its name or the start of it.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let pos = self.find(name);
        self.click_at(pos, PointerButton::Primary);
    }

    /// Clicks each of these controls in turn.
    #[track_caller]
    pub fn clicks(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// Presses at the first point, moves through them all, and lets go at the last.
    pub fn drag(&mut self, through: &[Pos2]) {
        self.press(through[0], PointerButton::Primary);
        for &pos in through {
            self.harness.hover_at(pos);
        }
        self.release(through[through.len() - 1], PointerButton::Primary);
        self.settle();
    }

    /// Drags through cells of the board, each given by its row and column.
    pub fn stroke(&mut self, cells: &[(i32, i32)]) {
        let through: Vec<Pos2> = cells
            .iter()
            .map(|&(row, column)| self.cell(row, column))
            .collect();
        self.drag(&through);
    }
}

// The keyboard.
impl Window {
    /// Presses each of these keys in turn, with the same modifiers.
    pub fn keys(&mut self, modifiers: Modifiers, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press_modifiers(modifiers, key);
            self.settle();
        }
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, &[key]);
    }

    /// Presses a key with Ctrl, or with Cmd on a Mac.
    pub fn command(&mut self, key: Key) {
        self.keys(Modifiers::COMMAND, &[key]);
    }

    pub fn save(&mut self) {
        self.command(Key::S);
    }

    pub fn undo(&mut self) {
        self.command(Key::Z);
    }

    pub fn redo(&mut self) {
        self.keys(COMMAND_SHIFT, &[Key::Z]);
    }

    /// Sends any event, and waits for the work that it starts.
    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// Types into whatever has the keyboard.
    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
    }

    /// Types into whatever has the keyboard, then presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.key(Key::Enter);
    }

    /// Runs a command by its name, through the palette.
    pub fn palette(&mut self, command: &str) {
        self.command(Key::K);
        self.enter(command);
    }

    /// Plays moves such as `NNEES` with the arrow keys.
    pub fn walk(&mut self, moves: &str) {
        for letter in moves.chars() {
            let arrow = match letter {
                'N' => Key::ArrowUp,
                'E' => Key::ArrowRight,
                'S' => Key::ArrowDown,
                'W' => Key::ArrowLeft,
                _ => panic!("{letter} is not a move"),
            };
            self.key(arrow);
        }
    }
}

/// The event of a key going down, for a test that must not let it up again in between.
fn key_down(modifiers: Modifiers, key: Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }
}
