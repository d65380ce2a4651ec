//! What is expected of any command-line program: exit statuses, help, and pipes.

use super::assert_mentions;
use crate::support::{Shell, case_file, finish};

const SUCCESS: i32 = 0;
const BAD_INPUT: i32 = 1;
const WRONG_USAGE: i32 = 2;

#[test]
fn the_exit_status_tells_bad_input_from_wrong_usage() {
    let shell = Shell::with_project();
    shell.write("empty.json", "[]");
    for (command, status) in [
        ("analyze missing.json", BAD_INPUT),
        ("analyze empty.json", BAD_INPUT),
        ("new p", BAD_INPUT),
        ("check nowhere", BAD_INPUT),
        ("check p", SUCCESS),
        ("check p --strict", BAD_INPUT),
        ("analyze", WRONG_USAGE),
        ("generate --kind x --size 5x5", WRONG_USAGE),
    ] {
        assert_eq!(shell.run(command).status, status, "{command}");
    }
}

/// On other systems the window would open, and wait for ever to be closed.
#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_program_points_to_its_help() {
    let shell = Shell::new();
    let mut command = shell.command("");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let ran = finish(&mut command);
    assert_eq!(ran.status, 1, "{}", ran.messages);
    assert_mentions(&ran.messages, &["--help"]);
}

#[test]
fn the_help_has_examples() {
    let help = Shell::new().ok("--help").out;
    assert_mentions(&help, &["Examples:\n  samon"]);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);

    let shell = Shell::new();
    let mut command = shell.command("analyze --counts-only");
    command.arg(case_file("gardens.jsonl")).stdout(writer);
    let ran = finish(&mut command);
    assert_eq!(ran.status, SUCCESS);
    assert_eq!(ran.messages, "");
}
