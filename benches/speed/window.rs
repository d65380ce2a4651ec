//! The UI thread's work for a frame, up to and including tessellation, in a large project.

use std::time::Duration;

use eframe::App;
use egui::{
    Context, Event, Key, Modifiers, MouseWheelUnit, RawInput, Rect, TouchPhase, pos2, vec2,
};
use samon::ui::{Launch, Workbench};

use crate::{multiply, report, samon, time};

fn frame(ctx: &Context, workbench: &mut Workbench, events: Vec<Event>) -> Duration {
    let input = RawInput {
        events,
        screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1440.0, 900.0))),
        ..Default::default()
    };
    let mut host = eframe::Frame::_new_kittest();
    time(|| {
        let mut output = ctx.run_ui(input, |ui| {
            workbench.logic(ui.ctx(), &mut host);
            workbench.ui(ui, &mut host);
        });
        ctx.tessellate(std::mem::take(&mut output.shapes), 1.0);
        output.drop_without_applying_deltas();
    })
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    multiply(folder.path(), 10);
    for recipe in ["free --size 5x6-8x8", "grooves --size 5x6-8x8"] {
        samon(
            folder.path(),
            &format!("generate --kind {recipe} --count 5000 --into big"),
        );
    }
    let open = || {
        let ctx = Context::default();
        let mut workbench = Workbench::new(
            &ctx,
            Launch {
                project: Some(folder.path().join("big")),
                ..Launch::default()
            },
        );
        frame(&ctx, &mut workbench, Vec::new());
        (ctx, workbench)
    };
    report("from launch to the first frame", (0..3).map(|_| time(open)));
    let (ctx, mut workbench) = open();
    for (view, key) in [
        ("Garden", Key::Num1),
        ("Candidates", Key::Num2),
        ("Campaign", Key::Num3),
        ("Poems", Key::Num4),
        ("Export", Key::Num5),
    ] {
        let first = frame(
            &ctx,
            &mut workbench,
            vec![Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::COMMAND,
            }],
        );
        report(&format!("the frame that turns to the {view} view"), [first]);
        for _ in 0..3 {
            while (frame(&ctx, &mut workbench, Vec::new()), workbench.is_busy()).1 {
                std::thread::sleep(Duration::from_millis(50));
            }
        }
        let scroll = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -30.0),
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        };
        let scrolling = |step: u16| {
            std::thread::sleep(Duration::from_millis(12));
            frame(
                &ctx,
                &mut workbench,
                vec![
                    Event::PointerMoved(pos2(600.0 + f32::from(step), 500.0)),
                    scroll.clone(),
                ],
            )
        };
        report(
            &format!("a frame of the {view} view, pointing and scrolling"),
            (0..120).map(scrolling),
        );
    }
}
