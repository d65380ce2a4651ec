//! The window on a large project: opening it, saving it, and the UI thread's work for a frame, up
//! to and including tessellation.

mod driver;

use std::thread;
use std::time::Duration;

use driver::{PAUSE, Window};
use egui::{Key, Modifiers};

use crate::program::{make_big_project, samon};
use crate::testers::{CHAT, write_reports};
use crate::timing::{repeat, report};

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

/// The number of saves that are timed.
const SAVES: usize = 21;

/// What is typed in each search field.
const QUERY: &str = "the garden";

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
        time_screen(&mut window, &format!("the {view} view"), first);
    }
    time_lab(&mut window);
    time_other_screens(&mut window);
    time_searches(&mut window);
    time_table(&mut window);
    time_played_gardens(&mut window);
    time_seek(&mut window);
}

/// Reports the frame that turned to a screen, and then times its frames.
fn time_screen(window: &mut Window, name: &str, first: Duration) {
    report(&format!("the frame that turns to {name}"), [first]);
    window.settle();
    let times = (0..FRAMES).map(|step| window.point_and_scroll(step));
    report(&format!("a frame of {name}, pointing and scrolling"), times);
}

/// Runs a new study, and shows the gardens behind one of its figures.
fn time_lab(window: &mut Window) {
    window.click("New study");
    window.settle();
    let first = window.click("40.6%");
    window.wait_for("back to the study");
    time_screen(window, "the lab's gardens", first);
}

/// The Campaign view's other tabs, the Export view's largest previews, and playing.
fn time_other_screens(window: &mut Window) {
    let screens = [
        (Key::Num3, "Teaching pairs"),
        (Key::Num3, "Daily year"),
        (Key::Num3, "Slices"),
        (Key::Num6, "Difficulty curve"),
        (Key::Num6, "Contact sheet"),
        (Key::Num6, "Booklet"),
        (Key::Num1, "Play (P)"),
    ];
    for (view, name) in screens {
        window.press(Modifiers::COMMAND, view);
        window.settle();
        let first = window.click(name);
        time_screen(window, name, first);
    }
    window.press(Modifiers::NONE, Key::P);
}

/// Searches in the Garden view's list, the poems, the command palette and a figure's menu.
fn time_searches(window: &mut Window) {
    for (key, name) in [(Key::Num1, "the gardens"), (Key::Num4, "the poems")] {
        window.press(Modifiers::COMMAND, key);
        window.settle();
        window.press(Modifiers::COMMAND, Key::F);
        time_search(window, name);
    }

    window.press(Modifiers::COMMAND, Key::K);
    time_search(window, "the palette");

    window.press(Modifiers::COMMAND, Key::Num6);
    window.settle();
    window.click("Puzzle");
    window.settle();
    // The closed menu shows the garden's name, which is also the figure's default title.
    let garden = window.text_after("Title: ");
    window.click(&garden);
    time_search(window, "a figure's menu of gardens");
}

/// Types in the search field that has the keyboard, and then empties and leaves it.
fn time_search(window: &mut Window, name: &str) {
    window.settle();
    let times = window.type_text(QUERY);
    window.wait_for(QUERY);
    report(&format!("a frame that searches {name}"), times);
    window.press(Modifiers::COMMAND, Key::A);
    window.press(Modifiers::NONE, Key::Backspace);
    window.press(Modifiers::NONE, Key::Escape);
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
    time_search(window, "the table");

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
