//! The window never loses work.

use egui::{Event, Key, Modifiers};

use super::Window;
use crate::support::{Shell, case_file};

fn with_unsaved_work(shell: &Shell) -> Window {
    let mut window = Window::open(shell);
    window.command(Key::N);
    window.stroke(&[(2, 2)]);
    window
}

#[test]
fn leaving_with_unsaved_work_asks_first() {
    let shell = Shell::with_project();
    let mut window = with_unsaved_work(&shell);
    window
        .0
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    window.until("the question", |window| window.shows("Save your changes?"));
    window.click("Cancel");
    window.expect("rakings: 3,934");
    window.palette("new project");
    window.click("Save");
    window.expect("No gardens yet");
    window.clicks(&["File", "Open recent", shell.path("p").to_str().unwrap()]);
    window.expect("rakings: 3,934");
}

#[test]
fn unsaved_work_is_offered_after_a_crash() {
    let shell = Shell::with_project();
    let mut window = with_unsaved_work(&shell);
    window.until("the recovery file", |_| {
        shell.tree("state/recovery").iter().any(|(name, bytes)| {
            name.ends_with(".json") && String::from_utf8_lossy(bytes).contains("..#...")
        })
    });
    window.settle();
    drop(window);
    shell.write("state/recovery/junk.json", "{");
    let mut window = Window::open(&shell);
    window.expect("changes to “New garden”");
    window.click("Recover");
    window.expect_all(&["rakings: 3,934", "· unsaved"]);
}

#[test]
fn outside_changes_reload_when_nothing_is_unsaved_and_otherwise_ask() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("List 1 Dawn");
    shell.ok("set p --garden Chequers --name Draughts");
    window.until("the reload", |window| window.shows("Reloaded"));
    window.command(Key::N);
    shell.ok("set p --garden Draughts --name Chess");
    window.until("the question", |window| {
        window.shows("Changed outside the workbench")
    });
    window.click("Keep my edits");
    window.command(Key::S);
    let listed = shell.ok("list p").out;
    assert!(listed.contains("Chess") && listed.contains("New garden"));
}

#[test]
fn a_save_that_fails_says_so_and_save_as_still_works() {
    let shell = Shell::with_project();
    let mut window = with_unsaved_work(&shell);
    // A file where the folder was stops even the superuser.
    std::fs::remove_dir_all(shell.path("p/gardens")).unwrap();
    shell.write("p/gardens", "");
    window.command(Key::S);
    window.0.run_steps(200);
    window.expect_all(&["Your work is still open here", "· unsaved"]);
    window.keys(Modifiers::COMMAND | Modifiers::SHIFT, &[Key::S]);
    window.enter(shell.path("rescued").to_str().unwrap());
    assert_eq!(shell.ok("list rescued").out.matches("hint:").count(), 15);
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn an_import_asks_before_replacing_and_is_one_undo_step() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.command(Key::I);
    window.enter("no-such-file.json");
    window.expect("cannot be read");
    window.click("Cancel");
    window
        .0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(case_file(
            "proto_gardens.json",
        ))));
    window.settle();
    window.expect("The import would replace 14");
    window.click("Replace");
    window.expect_all(&["Imported: 14 gardens replaced", "· unsaved"]);
    window.command(Key::Z);
    window.expect("· saved");
}

#[test]
fn leaving_a_project_waits_for_its_export() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    // Both in one frame, so that the export cannot be over yet.
    for (key, modifiers) in [
        (Key::E, Modifiers::COMMAND),
        (Key::N, Modifiers::COMMAND | Modifiers::SHIFT),
    ] {
        window.0.input_mut().events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
    }
    window.until("the new project", |window| window.shows("Untitled"));
    assert!(shell.tree("p/exports").contains_key("proto_gardens.json"));
}

#[test]
fn the_view_the_garden_and_the_export_folder_are_remembered() {
    let shell = Shell::with_project();
    let (mut window, folder) = (
        Window::open(&shell),
        shell.path("site").display().to_string(),
    );
    window.clicks(&["List 1 Dawn", "Chequers", "Export tab", "choose a folder"]);
    window.enter(&folder);
    drop(window);
    Window::open(&shell).expect_all(&[&format!("Into {folder}"), "Chequers"]);
}

#[test]
fn an_export_that_could_not_be_written_still_says_so_after_an_edit() {
    let shell = Shell::with_project();
    shell.write("taken", "a file, not a folder");
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "choose a folder"]);
    window.enter(shell.path("taken").to_str().unwrap());
    window.clicks(&["With the figures", "Export"]);
    window.command(Key::N);
    window.click("Export tab");
    window.expect("The previous export is as it was");
}

#[test]
fn the_windows_size_and_panels_are_kept_outside_the_project() {
    let shell = Shell::with_project();
    let (mut window, before) = (Window::open(&shell), shell.tree("p"));
    window.drag(&[
        egui::pos2(243.0, 400.0),
        egui::pos2(270.0, 400.0),
        egui::pos2(300.0, 400.0),
    ]);
    let search = window.find("Search gardens");
    eframe::App::on_exit(window.0.state_mut(), None);
    drop(window);
    let prefs = shell.json("state/window.json");
    assert!(
        prefs["left_panel"].as_f64() > Some(280.0) && prefs["window"][0].as_f64() > Some(1200.0),
        "{prefs}"
    );
    assert_eq!(
        prefs["recent"][0]["root"],
        shell.path("p").to_str().unwrap()
    );
    assert_eq!(Window::open(&shell).find("Search gardens"), search);
    assert!(shell.tree("p") == before);
}
