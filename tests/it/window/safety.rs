//! The window never loses work, and remembers where it was.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers, pos2};

use super::{COMMAND_SHIFT, Window, key_down};
use crate::support::{Shell, case_file};

/// What the window shows of the garden that [`with_unsaved_work`] paints.
const UNSAVED_GARDEN: &str = "rakings: 3,934";

/// Opens the project, and paints one stone in a new garden.
fn with_unsaved_work(shell: &Shell) -> Window {
    let mut window = Window::open(shell);
    window.command(Key::N);
    window.stroke(&[(2, 2)]);
    window
}

/// The whole path of something in the shell's folder, as it would be typed.
pub fn full_path(shell: &Shell, name: &str) -> String {
    shell.path(name).display().to_string()
}

#[test]
fn leaving_with_unsaved_work_asks_first() {
    let shell = Shell::with_project();
    let mut window = with_unsaved_work(&shell);

    // Close the window as its title bar would, and think better of it.
    window.close();
    window.until("the question", |window| window.shows("Save your changes?"));
    window.click("Cancel");
    window.expect(UNSAVED_GARDEN);

    // Leave for a new project, save on the way, and come back.
    window.palette("new project");
    window.click("Save");
    window.expect("No gardens yet");
    window.clicks(&["File", "Open recent", &full_path(&shell, "p")]);
    window.expect(UNSAVED_GARDEN);
}

#[test]
fn unsaved_work_is_offered_after_a_crash() {
    let shell = Shell::with_project();
    let mut window = with_unsaved_work(&shell);
    window.until("the recovery file", |_| recovery_file_has(&shell, "..#..."));
    window.settle();
    // A window that is dropped has had no chance to tidy up, as in a crash.
    drop(window);
    // A damaged recovery file must not hide the good one.
    shell.write("state/recovery/junk.json", "{");

    let mut window = Window::open(&shell);
    window.expect("changes to “New garden”");
    window.click("Recover");
    window.expect_all(&[UNSAVED_GARDEN, "· unsaved"]);
}

/// Whether some recovery file has this text. The window may be replacing one at this moment, so a
/// file that has gone by the time that it is read is passed over.
fn recovery_file_has(shell: &Shell, wanted: &str) -> bool {
    for entry in fs::read_dir(shell.path("state/recovery")).unwrap() {
        let path = entry.unwrap().path();
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
            && let Ok(text) = fs::read_to_string(path)
            && text.contains(wanted)
        {
            return true;
        }
    }
    false
}

#[test]
fn a_save_that_fails_says_so_and_save_as_still_works() {
    let shell = Shell::with_project();
    let mut window = with_unsaved_work(&shell);
    // A file where the folder was stops even the superuser.
    fs::remove_dir_all(shell.path("p/gardens")).unwrap();
    shell.write("p/gardens", "");
    window.save();

    // The message outlasts an ordinary notice.
    window.harness.run_steps(200);
    window.expect_all(&["Your work is still open here", "· unsaved"]);

    // Save As rescues the 14 gardens of the sample and the new one.
    window.keys(COMMAND_SHIFT, &[Key::S]);
    window.enter(&full_path(&shell, "rescued"));
    let listed = shell.ok("list rescued").out;
    assert_eq!(listed.matches("hint:").count(), 15);
    assert!(listed.contains("New garden"), "{listed}");
}

#[test]
fn an_import_of_a_missing_file_says_so() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.command(Key::I);
    window.enter("no-such-file.json");
    window.expect("cannot be read");
    window.click("Cancel");
    window.expect("· saved");
}

/// A file that is dropped on the window.
#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn an_import_asks_before_replacing_and_is_one_undo_step() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    let file = Arc::new(Dropped(case_file("proto_gardens.json")));
    window.harness.input_mut().dropped_files.push(file);
    window.settle();
    window.expect("The import would replace 14");

    window.click("Replace");
    window.expect_all(&["Imported: 14 gardens replaced", "· unsaved"]);
    window.undo();
    window.expect("· saved");
}

#[test]
fn leaving_a_project_waits_for_its_export() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    // Both keys arrive in one frame, so that the export cannot be over yet.
    let export = key_down(Modifiers::COMMAND, Key::E);
    let new_project = key_down(COMMAND_SHIFT, Key::N);
    window
        .harness
        .input_mut()
        .events
        .extend([export, new_project]);

    window.until("the new project", |window| window.shows("Untitled"));
    assert!(shell.tree("p/exports").contains_key("proto_gardens.json"));
}

#[test]
fn an_export_that_could_not_be_written_still_says_so_after_an_edit() {
    let shell = Shell::with_project();
    shell.write("taken", "a file, not a folder");
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "choose a folder"]);
    window.enter(&full_path(&shell, "taken"));
    window.clicks(&["With the figures", "Export"]);

    window.command(Key::N);
    window.click("Export tab");
    window.expect("The previous export is as it was");
}

#[test]
fn the_view_the_garden_and_the_export_folder_are_remembered() {
    let shell = Shell::with_project();
    let folder = full_path(&shell, "site");
    let mut window = Window::open(&shell);
    window.clicks(&["List 1 Dawn", "Chequers", "Export tab", "choose a folder"]);
    window.enter(&folder);
    drop(window);

    let window = Window::open(&shell);
    window.expect(&format!("Into {folder}"));
    window.expect("Chequers");
}

#[test]
fn the_windows_size_and_panels_are_kept_outside_the_project() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    let before = shell.tree("p");

    // Widen the left panel by its edge, which moves the middle of the search field, and quit.
    window.drag(&[pos2(243.0, 400.0), pos2(270.0, 400.0), pos2(300.0, 400.0)]);
    let search = window.find("Search gardens");
    eframe::App::on_exit(window.harness.state_mut(), None);
    drop(window);

    let prefs = shell.json("state/window.json");
    assert!(prefs["left_panel"].as_f64().unwrap() > 280.0, "{prefs}");
    assert!(prefs["window"][0].as_f64().unwrap() > 1200.0, "{prefs}");
    assert_eq!(prefs["recent"][0]["root"], full_path(&shell, "p"));
    assert_eq!(Window::open(&shell).find("Search gardens"), search);
    assert!(shell.tree("p") == before);
}
