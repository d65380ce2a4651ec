//! The UI thread's work for a frame, up to and including tessellation, in a large project.

use std::path::Path;
use std::thread;
use std::time::Duration;

use eframe::App;
use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, RawInput, Rect, TouchPhase,
    pos2, vec2,
};
use samon::ui::{Launch, Workbench};

use crate::program::{make_big_project, samon};
use crate::timing::{repeat, report, time};

/// Each view's name, and the key that turns to it with Ctrl.
const VIEWS: [(&str, Key); 5] = [
    ("Garden", Key::Num1),
    ("Candidates", Key::Num2),
    ("Campaign", Key::Num3),
    ("Poems", Key::Num4),
    ("Export", Key::Num5),
];

/// The number of frames that are timed in each view.
const FRAMES: u16 = 120;

/// The time between those frames, in which the workers run as they would between real ones.
const PAUSE: Duration = Duration::from_millis(12);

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
    let project = folder.join("big");

    repeat("from launch to the first frame", 3, || {
        Window::open(&project)
    });

    let mut window = Window::open(&project);
    for (view, key) in VIEWS {
        let first = window.press_with_ctrl(key);
        report(&format!("the frame that turns to the {view} view"), [first]);
        window.settle();
        let times = (0..FRAMES).map(|step| window.point_and_scroll(step));
        report(
            &format!("a frame of the {view} view, pointing and scrolling"),
            times,
        );
    }
}

/// The workbench at 1440×900, with nothing to draw its frames on.
struct Window {
    ctx: Context,
    workbench: Workbench,
}

impl Window {
    /// Loads a project and makes the first frame.
    fn open(project: &Path) -> Self {
        let ctx = Context::default();
        let launch = Launch {
            project: Some(project.to_owned()),
            ..Launch::default()
        };
        let workbench = Workbench::new(&ctx, launch);
        let mut window = Self { ctx, workbench };
        window.frame(Vec::new());
        window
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

    /// Times the frame in which a key is pressed with Ctrl.
    fn press_with_ctrl(&mut self, key: Key) -> Duration {
        let press = Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        self.frame(vec![press])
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
