//! Long work shows that it is going on, ends, can be stopped, and keeps what it found.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use super::assert_mentions;
use crate::support::{Shell, case_file};

fn start(shell: &Shell, arguments: &str) -> Child {
    let mut command = shell.command(arguments);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[cfg(unix)]
fn press_ctrl_c(program: &Child) {
    let signal = format!("kill -INT {}", program.id());
    let sent = Command::new("sh").args(["-c", &signal]).status();
    assert!(sent.unwrap().success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_a_run_saves_every_garden_that_was_printed() {
    let shell = Shell::with_empty_project();
    let run = "generate --kind pebbles --size 7x7 --count 20000 --json --into p";
    let mut program = start(&shell, run);
    let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
    assert_eq!(lines.by_ref().take(3).count(), 3);
    press_ctrl_c(&program);
    let printed = 3 + lines.count();
    assert_eq!(program.wait().unwrap().code(), Some(130));

    let runs = shell.tree("p/gardens/candidates");
    assert_eq!(runs.len(), 1);
    assert_eq!(runs.values().next().unwrap().lines().count(), printed);
}

#[cfg(unix)]
#[test]
fn a_slow_what_if_shows_progress_and_prints_what_it_has_when_stopped() {
    let shell = Shell::new();
    shell.write("empty.txt", "............\n".repeat(12) + "gate: 11,0 S");
    let mut program = start(&shell, "what-if empty.txt --brush stone");
    let mut messages = BufReader::new(program.stderr.take().unwrap());
    let mut line = String::new();
    while !line.contains(" cells") {
        line.clear();
        assert!(messages.read_line(&mut line).unwrap() > 0);
    }
    assert_mentions(&line, &["still working: ", " of 143 cells"]);

    press_ctrl_c(&program);
    messages.read_to_string(&mut line).unwrap();
    let ended = program.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_mentions(&line, &["stopped after"]);
    assert_eq!(ended.stdout.lines().count(), 13);
}

#[test]
fn a_hopeless_run_gives_up_in_the_time_allowed() {
    let shell = Shell::new();
    let message = shell.fails("generate --kind pebbles --size 12x12 --first-within 1");
    assert_mentions(&message, &["gave up after 1 s", "--first-within"]);
}

#[test]
fn a_search_says_when_it_finds_too_few_pairs_or_no_mend() {
    let shell = Shell::new();
    let ran = shell.ok("pair --kind ripple --count 1000 --json");
    let found = format!("found only {} pairs of the 1000", ran.lines().len());
    assert_mentions(&ran.messages, &[&found]);

    std::fs::copy(case_file("faults/slow-mends.txt"), shell.path("slow.txt")).unwrap();
    assert_mentions(&shell.ok("analyze slow.txt").out, &["no single edit"]);
}

#[test]
fn what_killed_runs_of_an_earlier_version_left_is_cleared_away() {
    let shell = Shell::with_project();
    shell.ok("export p --no-figures");
    let clean = shell.tree("p");
    std::fs::create_dir_all(shell.path("p/exports/.exporting-0badf00d/new")).unwrap();
    shell.write("p/exports/.exporting-0badf00d/new/campaign.json", "[");
    shell.write("p/gardens/.saving-0123456789abcdef.tmp", "{");
    shell.ok("export p --no-figures");
    assert!(shell.tree("p") == clean);
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn a_missing_library_is_named_before_any_display_is_tried() {
    let libraries = [
        ("libXcursor.so", 1, "libxcursor1"),
        ("libxkbcommon-x11.so", 0, "libxkbcommon-x11-0"),
    ];
    for (file, version, package) in libraries {
        let shell = Shell::new();
        // The loader stops at a file of the right name that is no library.
        shell.write(file, "");
        shell.write(&format!("{file}.{version}"), "");
        let mut command = shell.command("");
        command.env("LD_LIBRARY_PATH", shell.path(""));
        command.env("DISPLAY", shell.path("no-display"));
        command.env_remove("WAYLAND_DISPLAY");
        let ran = crate::support::finish(&mut command);
        assert_eq!(ran.status, 1);
        assert_mentions(&ran.messages, &["a library is missing", package]);
    }
}
