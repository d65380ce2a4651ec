//! The workbench with no screen, driven by events.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use eframe::App;
use egui::epaint::ClippedShape;
use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    RawInput, Rect, Shape, TouchPhase, pos2, vec2,
};
use samon::ui::{Launch, Workbench};

use crate::timing::time;

/// The time between frames, in which the workers run as they would between real ones.
pub const PAUSE: Duration = Duration::from_millis(12);

/// What the window says of a project that is as it is on disk, and of one that is not.
const SAVED: &str = "· saved";
const UNSAVED: &str = "· unsaved";

/// The workbench at 1440×900, with nothing to draw its frames on.
pub struct Window {
    ctx: Context,
    workbench: Workbench,
    /// The words that the last frame showed.
    texts: Vec<Text>,
}

#[derive(Debug)]
struct Text {
    words: String,
    centre: Pos2,
}

impl Window {
    /// Makes frames until one shows the project.
    pub fn open(project: &Path) -> Self {
        let ctx = Context::default();
        let launch = Launch {
            project: Some(project.to_owned()),
            ..Launch::default()
        };
        let workbench = Workbench::new(&ctx, launch);
        let mut window = Self {
            ctx,
            workbench,
            texts: Vec::new(),
        };
        window.wait_for(SAVED);
        window
    }

    /// Makes frames until one shows these words.
    pub fn wait_for(&mut self, words: &str) {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            self.frame(Vec::new());
            if self.texts.iter().any(|text| text.words.contains(words)) {
                return;
            }
            assert!(Instant::now() < deadline, "no {words} in {:?}", self.texts);
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// The rest of the text on screen that starts with these words.
    pub fn text_after(&self, start: &str) -> String {
        let mut texts = self.texts.iter();
        let rest = texts.find_map(|text| text.words.strip_prefix(start));
        rest.unwrap_or_else(|| panic!("no {start}")).to_owned()
    }

    /// Mirrors the open garden, and then times its save.
    pub fn edit_and_time_the_save(&mut self) -> Duration {
        self.press(Modifiers::NONE, Key::M);
        self.wait_for(UNSAVED);
        self.settle();
        time(|| {
            self.press(Modifiers::COMMAND, Key::S);
            self.wait_for(SAVED);
        })
    }

    /// Makes a frame with these events, and returns how long that took.
    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(1440.0, 900.0));
        let input = RawInput {
            events,
            screen_rect: Some(screen),
            ..Default::default()
        };
        let mut host = eframe::Frame::_new_kittest();
        time(|| {
            let mut output = self.ctx.run_ui(input, |ui| {
                self.workbench.logic(ui.ctx(), &mut host);
                self.workbench.ui(ui, &mut host);
            });
            self.texts = texts_in(&output.shapes);
            self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0);
            output.drop_without_applying_deltas();
        })
    }

    /// Waits for the background work to end. It does so three times, since a frame that shows one
    /// result may ask for the next.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.frame(Vec::new());
            while self.workbench.is_busy() {
                thread::sleep(Duration::from_millis(50));
                self.frame(Vec::new());
            }
        }
    }

    /// Times the frame in which a key is pressed and let go.
    pub fn press(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.frame(vec![event(true), event(false)])
    }

    /// Times the frame of each letter.
    pub fn type_text(&mut self, text: &str) -> Vec<Duration> {
        let events = text.chars().map(|letter| Event::Text(letter.to_string()));
        events.map(|event| self.frame(vec![event])).collect()
    }

    /// Clicks on these words, and times the slower of that frame and the next, which shows the result.
    pub fn click(&mut self, words: &str) -> Duration {
        let Some(text) = self.texts.iter().find(|text| text.words == words) else {
            panic!("no {words} in {:?}", self.texts);
        };
        let pos = text.centre;
        let event = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(pos)]);
        let click = self.frame(vec![event(true), event(false)]);
        click.max(self.frame(Vec::new()))
    }

    /// Times a frame in which the wheel scrolls down, and the pointer has come `step` points to
    /// the right.
    pub fn point_and_scroll(&mut self, step: u16) -> Duration {
        thread::sleep(PAUSE);
        let point = Event::PointerMoved(pos2(600.0 + f32::from(step), 500.0));
        let scroll = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -30.0),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![point, scroll])
    }
}

fn texts_in(shapes: &[ClippedShape]) -> Vec<Text> {
    let mut texts = Vec::new();
    for clipped in shapes {
        if let Shape::Text(text) = &clipped.shape {
            texts.push(Text {
                words: text.galley.text().to_owned(),
                centre: text.visual_bounding_rect().center(),
            });
        }
    }
    texts
}
