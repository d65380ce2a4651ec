//! What the window of format 1 kept outside a project. The files are as that program wrote them,
//! except that `PROJECT` stands for the project's folder.

use std::fs;
use std::path::Path;

use super::Window;
use crate::support::Shell;

/// The project of format 1, with one of that window's files at a path in the state folder.
fn shell_with(kept: &str, path: &str) -> Shell {
    let shell = Shell::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    for (file, bytes) in shell.tree(fixture.to_str().unwrap()) {
        let target = shell.path("p").join(file);
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, bytes).unwrap();
    }
    let root = serde_json::to_string(&shell.path("p")).unwrap();
    fs::create_dir_all(shell.path("state/recovery")).unwrap();
    shell.write(path, kept.replace(r#""PROJECT""#, &root));
    shell
}

#[test]
fn the_preferences_of_format_1_are_followed_and_kept() {
    let kept = include_str!("../../format-1-state/window.json");
    let shell = shell_with(kept, "state/window.json");
    let before = shell.json("state/window.json");

    let mut window = Window::open(&shell);
    window.expect("Arrange by measurement");
    eframe::App::on_exit(window.harness.state_mut(), None);
    assert_eq!(shell.json("state/window.json"), before);
}

#[test]
fn the_unsaved_work_of_format_1_is_recovered_with_no_clash() {
    let kept = include_str!("../../format-1-state/recovery.json");
    let shell = shell_with(kept, "state/recovery/5ca56fb30954ca87.json");

    let mut window = Window::open(&shell);
    window.click("Recover");
    window.save();
    window.expect("· saved");

    let rows_of = |name: &str| {
        let listed = shell.ok(&format!("list p --garden {name} --json")).lines();
        listed[0]["garden"]["rows"].clone()
    };
    assert_eq!(rows_of("Half_done")[4], "....#...");
    assert_eq!(rows_of("New_garden")[3], "...#..");
}
