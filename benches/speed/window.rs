//! The window on a large project: opening it, saving it, and the UI thread's work for a frame, up
//! to and including tessellation.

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

use crate::program::{make_big_project, samon};
use crate::testers::{CHAT, write_reports};
use crate::timing::{repeat, report, time};

/// Each view's name, and the key that turns to it with Ctrl.
const VIEWS: [(&str, Key); 7] = [
    ("Garden", Key::Num1),
    ("Candidates", Key::Num2),
    ("Campaign", Key::Num3),
    ("Poems", Key::Num4),
    ("Play-tests", Key::Num5),
    ("Export", Key::Num6),
    ("Lab", Key::Num7),
];

/// The number of frames that are timed in each view.
const FRAMES: u16 = 120;

/// The time between those frames, in which the workers run as they would between real ones.
const PAUSE: Duration = Duration::from_millis(12);

/// What the window says of a project that is as it is on disk, and of one that is not.
const SAVED: &str = "· saved";
const UNSAVED: &str = "· unsaved";

/// The number of saves that are timed.
const SAVES: usize = 21;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    make_big_project(folder);
    samon(
        folder,
        "generate --kind free --size 5x6-8x8 --count 5000 --into big",
    );
    samon(
        folder,
        "generate --kind grooves --size 5x6-8x8 --count 5000 --into big",
    );
    write_reports(folder, "big");
    samon(folder, &format!("import {CHAT} --into big"));
    let project = folder.join("big");

    repeat("from launch until the project is shown", 3, || {
        Window::open(&project)
    });

    let mut window = Window::open(&project);
    let saves = (0..SAVES).map(|_| window.edit_and_time_the_save());
    report("saving one edit, from Ctrl+S until it is saved", saves);

    for (view, key) in VIEWS {
        let first = window.press(Modifiers::COMMAND, key);
        report(&format!("the frame that turns to the {view} view"), [first]);
        window.settle();
        let times = (0..FRAMES).map(|step| window.point_and_scroll(step));
        report(
            &format!("a frame of the {view} view, pointing and scrolling"),
            times,
        );
    }
    time_table(&mut window);
    time_played_gardens(&mut window);
    time_seek(&mut window);
}

/// Times the Campaign view's table as it is scrolled, sorted and searched, and with all selected.
fn time_table(window: &mut Window) {
    window.press(Modifiers::COMMAND, Key::Num3);
    window.settle();
    let first = window.click("Table");
    report("the frame that turns to the table", [first]);
    window.settle();
    window.wait_for("1,480 gardens");
    let times = (0..FRAMES).map(|step| window.point_and_scroll(step));
    report("a frame of the table, pointing and scrolling", times);

    let headings = ["NAME", "PAR", "STATUS", "RAKED", "INTRO"];
    let times = headings.repeat(4).into_iter().map(|it| window.click(it));
    report("a frame that sorts the table", times);

    window.press(Modifiers::COMMAND, Key::F);
    let letters = "the garden".chars();
    let times = letters.map(|letter| window.frame(vec![Event::Text(letter.to_string())]));
    report("a frame that searches the table", times);
    window.press(Modifiers::COMMAND, Key::A);
    window.press(Modifiers::NONE, Key::Backspace);
    window.press(Modifiers::NONE, Key::Escape);

    window.press(Modifiers::COMMAND, Key::A);
    window.wait_for("Add to a slice");
    let times = (0..FRAMES).map(|step| window.point_and_scroll(step));
    report("a frame of the table, with every row selected", times);
}

/// Seeks a trap in a new garden, and times the frames that show its finds.
fn time_seek(window: &mut Window) {
    window.press(Modifiers::COMMAND, Key::N);
    window.settle();
    window.press(Modifiers::NONE, Key::S);
    window.settle();
    window.wait_for("finds in");
    let times = (0..FRAMES).map(|step| window.point_and_scroll(step));
    report("a frame of Seek, pointing and scrolling", times);
}

/// Goes down the Play-tests view's list, and shows each of the four overlays in each garden.
fn time_played_gardens(window: &mut Window) {
    window.press(Modifiers::COMMAND, Key::Num5);
    window.settle();
    let mut times = Vec::new();
    for _ in 0..20 {
        for key in [Key::PageDown, Key::Num2, Key::Num3, Key::Num4, Key::Num1] {
            thread::sleep(PAUSE);
            times.push(window.press(Modifiers::NONE, key));
        }
    }
    window.wait_for("Where par was lost");
    report(
        "a frame that turns to a played garden, or its overlay",
        times,
    );
}

/// The workbench at 1440×900, with nothing to draw its frames on.
struct Window {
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
    fn open(project: &Path) -> Self {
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
    fn wait_for(&mut self, words: &str) {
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

    /// Mirrors the open garden, and then times its save.
    fn edit_and_time_the_save(&mut self) -> Duration {
        self.press(Modifiers::NONE, Key::M);
        self.wait_for(UNSAVED);
        self.settle();
        time(|| {
            self.press(Modifiers::COMMAND, Key::S);
            self.wait_for(SAVED);
        })
    }

    /// Makes a frame with these events, and returns how long that took.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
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
    fn settle(&mut self) {
        for _ in 0..3 {
            self.frame(Vec::new());
            while self.workbench.is_busy() {
                thread::sleep(Duration::from_millis(50));
                self.frame(Vec::new());
            }
        }
    }

    /// Times the frame in which a key is pressed and let go.
    fn press(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.frame(vec![event(true), event(false)])
    }

    /// Clicks on these words, and times the slower of that frame and the next, which shows the result.
    fn click(&mut self, words: &str) -> Duration {
        let text = self.texts.iter().find(|text| text.words == words);
        let pos = text.unwrap_or_else(|| panic!("no {words}")).centre;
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
    fn point_and_scroll(&mut self, step: u16) -> Duration {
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
