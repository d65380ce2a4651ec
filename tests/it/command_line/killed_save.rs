//! Killing the program in the middle of a save leaves all of it or none.
//!
//! Each round imports a new intro for many gardens, whose files the program then replaces one by
//! one. The test watches one of those files, and kills the program as soon as it has changed.

use std::process::{Child, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::Shell;

/// The number of gardens in a save. There are enough for it to take a while even on a fast disk.
const GARDENS: usize = 300;

/// The gardens that the sample campaign already has in world 1.
const SAMPLE_GARDENS: usize = 2;

/// Each round watches another garden, so that the kills land at different points of the save.
const FEWEST_ROUNDS: usize = 12;

/// On a busy machine a save can end before the kill arrives. While no kill has cut one short, the
/// rounds go on up to this number.
const MOST_ROUNDS: usize = 100;

const IMPORT: &str = "import many.json --into p";

#[test]
fn a_save_killed_half_way_is_taken_back_by_the_next_open() {
    let shell = Shell::with_project();
    write_gardens(&shell, "first");
    shell.ok(IMPORT);
    let files = files_with_intro(&shell, "first");
    assert_eq!(files.len(), GARDENS);

    let mut saves_cut_short = 0;
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && saves_cut_short > 0 {
            break;
        }
        let before = shell.tree("p");
        let saved = kill_a_save(&shell, &files, round);
        let messages = assert_project_opens_whole(&shell);
        if saved < GARDENS {
            saves_cut_short += 1;
            assert!(messages.contains("taken back"), "{messages}");
        }
        if messages.contains("taken back") {
            assert!(shell.tree("p") == before);
        } else {
            assert_eq!(files_with_intro(&shell, &format!("round {round}")), files);
            assert!(shell.tree("p").keys().eq(before.keys()));
        }
    }
    assert!(
        saves_cut_short > 0,
        "none of {MOST_ROUNDS} kills landed in the middle of a save"
    );

    // Nothing that the kills left behind gets in the way of the next save.
    write_gardens(&shell, "last");
    shell.ok(IMPORT);
    assert_eq!(files_with_intro(&shell, "last"), files);
}

/// Writes `many.json`, in which every garden has this intro.
fn write_gardens(shell: &Shell, intro: &str) {
    let garden = |number| {
        json!({
            "name": format!("g{number}"),
            "world": 1,
            "intro": intro,
            "garden": {"rows": ["..."], "gate": [0, 0, "S"]},
        })
    };
    let gardens: Value = (0..GARDENS).map(garden).collect();
    shell.write("many.json", gardens);
}

/// The paths of the project's garden files that have this intro.
fn files_with_intro(shell: &Shell, intro: &str) -> Vec<String> {
    shell
        .tree("p/gardens")
        .keys()
        .map(|name| format!("p/gardens/{name}"))
        .filter(|path| path.ends_with(".json") && shell.json(path)["intro"] == intro)
        .collect()
}

/// Starts a save and kills it. Asserts that each file is then wholly old or wholly new, and
/// returns how many are new.
fn kill_a_save(shell: &Shell, files: &[String], round: usize) -> usize {
    let before: Vec<Value> = files.iter().map(|file| shell.json(file)).collect();
    let intro = format!("round {round}");
    write_gardens(shell, &intro);

    let mut command = shell.command(IMPORT);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut program = command.spawn().unwrap();
    let watched = &files[round];
    wait_for_change(shell, watched, &intro, &mut program);
    program.kill().unwrap();
    program.wait().unwrap();
    assert_eq!(
        shell.json(watched)["intro"],
        intro,
        "the save never reached {watched}"
    );

    let mut saved = 0;
    for (file, old) in files.iter().zip(before) {
        let found = shell.json(file);
        if found != old {
            let mut new = old;
            new["intro"] = json!(intro);
            assert_eq!(found, new, "{file} is neither old nor new");
            saved += 1;
        }
    }
    saved
}

/// Returns as soon as a file has this intro, or else when the program has ended or seems hung.
fn wait_for_change(shell: &Shell, file: &str, intro: &str, program: &mut Child) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !shell.read(file).contains(intro) {
        let has_ended = program.try_wait().unwrap().is_some();
        if has_ended || Instant::now() > deadline {
            return;
        }
        // A thread that pauses is woken promptly on a busy machine, where one that spins must
        // wait for its turn.
        thread::sleep(Duration::from_micros(100));
    }
}

/// Asserts that the program lists every garden with its hint, and complains of no file. Returns its
/// messages.
fn assert_project_opens_whole(shell: &Shell) -> String {
    let listed = shell.ok("list p --world 1");
    assert_eq!(
        listed.out.matches("hint:").count(),
        GARDENS + SAMPLE_GARDENS
    );
    assert!(!listed.messages.contains("left alone"));
    listed.messages
}
