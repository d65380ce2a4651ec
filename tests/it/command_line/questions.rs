//! The commands that answer questions about a file of gardens, in JSON, in words and in pictures.

use serde_json::{Value, json};

use super::assert_mentions;
use crate::support::Shell;

/// An empty 3×3 twice over: with its gate in a corner, and with its gate in the middle of a wall,
/// from where it has no raking.
const TWO_GARDENS: &str = "\
...
...
...
gate: 2,0 S

name: Blocked
...
...
...
gate: 2,1 S
";

/// A shell with [`TWO_GARDENS`] in `g.txt`.
fn with_two_gardens() -> Shell {
    let shell = Shell::new();
    shell.write("g.txt", TWO_GARDENS);
    shell
}

/// What a command says in JSON of each of the [`TWO_GARDENS`].
#[track_caller]
fn answers(command: &str) -> Vec<Value> {
    let shell = with_two_gardens();
    shell.ok(&format!("{command} g.txt --json")).lines()
}

#[test]
fn analyze_can_give_the_counts_alone() {
    let counts = json!({
        "rakings": 8,
        "par": 4,
        "at_par": 2,
        "histogram": {"4": 2, "5": 4, "6": 2},
    });
    assert_eq!(answers("analyze --counts-only")[0], counts);
}

#[test]
fn analyze_gives_the_par_rakings_and_a_hint_or_else_a_diagnosis() {
    let [free, blocked] = &answers("analyze")[..] else {
        panic!("there should be an answer for each of the two gardens");
    };
    assert_eq!(free["par_moves"], json!(["NNEESSWN", "NNESSENN"]));
    assert_eq!(free["hint"]["miss"], json!(0.833));
    assert_eq!(free["grade"], Value::Null);

    assert_eq!(blocked["par_moves"], json!([]));
    assert_eq!(blocked["hint"], Value::Null);
    assert_eq!(blocked["diagnosis"]["cause"], "colour-count");
}

#[test]
fn analyze_answers_in_words_too() {
    let words = with_two_gardens().ok("analyze g.txt").out;
    assert_mentions(
        &words,
        &["par        4", "The colour count fails", "Move the gate to"],
    );
}

#[test]
fn what_if_gives_the_figures_for_a_stone_on_a_cell() {
    let by_cell = &answers("what-if --brush stone")[0];
    assert_eq!(by_cell["1,1"], json!({"rakings": 2, "par": 3}));
}

#[test]
fn unique_gives_a_garden_only_where_there_is_a_raking_to_single_out() {
    let [free, blocked] = &answers("unique --with grooves")[..] else {
        panic!("there should be an answer for each of the two gardens");
    };
    assert!(!free["garden"].is_null());
    assert!(blocked["garden"].is_null());
}

#[test]
fn judge_gives_a_verdict_and_how_far_to_step_back() {
    let judge = |walk: &str| answers(&format!("judge --walk {walk}")).remove(0);
    assert_eq!(judge("NN"), json!({"verdict": "par", "step_back": 0}));
    assert_eq!(
        judge("EE"),
        json!({"verdict": "finishable", "step_back": 2})
    );
    assert_eq!(judge("NEE"), json!({"verdict": "stuck", "step_back": 1}));
    assert_eq!(judge("NS"), json!({"verdict": "illegal", "step_back": 0}));
}

#[test]
fn figure_draws_a_picture_of_the_width_asked_for() {
    let shell = with_two_gardens();
    shell.ok("figure g.txt --view raking --out r.png --width 200");
    let picture = image::open(shell.path("r.png")).unwrap();
    assert_eq!(picture.width(), 200);
}
