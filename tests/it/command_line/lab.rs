//! `samon lab`.

use std::fs;

use serde_json::{Value, json};

use super::assert_mentions;
use crate::support::{Shell, finish};

fn counts(line: &Value) -> Value {
    let keys = [
        "rule",
        "layouts",
        "parity",
        "solvable",
        "unique",
        "median_rakings",
    ];
    keys.map(|key| line[key].clone()).into()
}

/// A shell with one of the published sets of layouts in `set.jsonl`.
fn with_set(set: &str) -> Shell {
    let all = include_str!("../../../assets/lab/populations.jsonl");
    let lines: Vec<&str> = all.lines().filter(|line| line.contains(set)).collect();
    let shell = Shell::with_empty_project();
    shell.write("set.jsonl", lines.join("\n"));
    shell
}

#[test]
fn a_file_gives_a_line_of_the_published_counts_for_each_rule() {
    let run = "lab --from set.jsonl --rule wide --rule ordinary --rule no-u-turns --json";
    let lines = with_set("stones4").ok(run).lines();
    let expected = [
        json!(["wide", 300, 103, 8, 1, 3]),
        json!(["ordinary", 300, 103, 60, 0, 609.5]),
        json!(["no-u-turns", 300, 103, 0, 0, null]),
    ];
    assert_eq!(lines.iter().map(counts).collect::<Vec<_>>(), expected);
}

#[test]
fn one_seed_gives_the_same_on_any_number_of_threads() {
    let shell = Shell::new();
    let on = |threads: &str, seed: u8| {
        let run = "lab --size 6x6 --stones loose:4 --count 400 --rule sliding --rule braced-turns --rule wide";
        let mut command = shell.command(&format!("{run} --json --seed {seed}"));
        finish(command.env("RAYON_NUM_THREADS", threads)).out
    };
    assert_eq!(on("1", 7).lines().count(), 3);
    assert_eq!(on("1", 7), on("4", 7));
    assert_ne!(on("1", 7), on("1", 8));
}

#[test]
fn a_saved_study_runs_again_without_its_file_and_makes_the_project_format_2() {
    let shell = with_set("stones2");
    let typed =
        shell.ok("lab p --from set.jsonl --rule wide --measure median_par --save Two_stones");
    fs::remove_file(shell.path("set.jsonl")).unwrap();
    assert_eq!(shell.ok("lab p --study two_STONES").out, typed.out);
    assert_eq!(shell.json("p/gardens/project.json")["format"], 2);
    assert_mentions(&shell.ok("lab p --list").out, &["Two stones", "7b. Yield"]);
    assert_mentions(&shell.fails("lab p --study Other"), &["\"Two stones\""]);
    let again = shell.ok("lab p --count 5 --save Two_stones");
    assert_mentions(&again.messages, &["replaces the saved study"]);
}

#[test]
fn the_gardens_behind_a_figure_are_printed_for_other_commands_to_read() {
    let shell = with_set("stones2");
    let gardens = shell.ok("lab --from set.jsonl --rule wide --measure unique --gardens");
    shell.write("unique.txt", gardens.out);
    let reports = shell.ok("analyze unique.txt --json").lines();
    assert_eq!(reports.len(), 8);
    assert!(reports.iter().all(|report| report["rakings"] == 1));
}

#[test]
fn a_published_study_is_printed_and_written_beside_its_figures() {
    let shell = Shell::new();
    let table = shell.ok("lab --published 4 --out t.md").out;
    assert_mentions(&table, &["= 5,573", "2 are the same"]);
    assert_mentions(
        &shell.read("t.md"),
        &["| A band across (300 layouts) | 3,799 ("],
    );
    shell.all_ok(&[
        "lab --published 4 --out t.csv",
        "lab --published 4 --plot 2 --out t.svg",
    ]);
    assert_mentions(&shell.read("t.csv"), &[",127,127,\"5,573\",0,same"]);
    assert_mentions(&shell.read("t.svg"), &["<svg", "Solvable"]);
}

#[test]
fn a_study_that_cannot_be_run_prints_no_result_and_saves_nothing() {
    let shell = Shell::with_empty_project();
    let before = shell.tree("p");
    shell.write("bad.txt", "...\n.O.\ngate: 1,0 S");
    for (arguments, status, cause) in [
        ("--size 3x3 --stones loose:9", 1, "the most that fit is 8"),
        ("--count 99999999", 1, "at most 500,000 layouts"),
        ("--from bad.txt", 1, "bad.txt"),
        ("--campaign", 1, "it has no gardens"),
        ("--stones heaped:2", 2, "loose:N"),
        ("--stones loose", 2, "needs a number"),
        ("--stones loose:2 --band", 2, "garden-like"),
        ("--from bad.txt --size 5x5", 2, "cannot be used with"),
        ("--rule icy", 2, "sliding"),
        ("--out t.doc", 2, "must end in"),
        ("--out t.svg --plot 5", 2, "from 1 to 4"),
        ("--published 13", 2, "--list"),
    ] {
        let ran = shell.run(&format!("lab p --save S {arguments}"));
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
        assert_mentions(&ran.messages, &[cause]);
    }
    assert_eq!(shell.tree("p"), before);
}
