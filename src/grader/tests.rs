//! The example in the grader's documentation, and stopping a grading part of the way through.

use super::{Decision, Grade, Grader, Step, Why};
use crate::cancel::{Cancel, stop_at_each_check};
use crate::garden::{Garden, Walk, read_text};

fn garden(lines: &[&str]) -> Garden {
    let typed = read_text(&lines.join("\n")).unwrap().remove(0);
    typed.draft.validate().unwrap()
}

fn example() -> Garden {
    garden(&["....", "....", "....", "gate: 2,2 S", "pebbles: 1,2 pale"])
}

/// Decisions as a cell and a side each, with `+` for raked and `-` for bare.
fn written(decisions: &[Decision]) -> String {
    let write = |decision: &Decision| {
        let sign = if decision.raked { '+' } else { '-' };
        format!("{}{}{sign}", decision.cell, decision.side.letter())
    };
    let words: Vec<String> = decisions.iter().map(write).collect();
    words.join(" ")
}

fn summary(step: &Step) -> String {
    let decided = written(&step.decided);
    match &step.why {
        Why::Rule(reason) => format!("{reason:?}: {decided}"),
        Why::Lookahead(_) => format!("Lookahead: {decided}"),
    }
}

#[test]
fn the_example_is_solved_in_the_documented_steps() {
    let garden = example();
    let (grade, steps) = Grader::new(&garden).explain(&Cancel::default()).unwrap();
    assert_eq!(grade.to_string(), "tier 3 · 1 step");

    let summaries: Vec<String> = steps.iter().map(summary).collect();
    let expected = [
        "Parity: ",
        "Corridor: 0,0E+ 0,0S+",
        "Corridor: 2,0N+ 2,0E+",
        "Passed: 1,0E-",
        "Lookahead: 0,1E+",
        "Passed: 0,1S-",
        "Corridor: 1,1E+ 1,1S+",
        "Passed: 2,1E-",
        "Pebble(Pale): 1,2E+ 1,2N- 1,2S-",
        "Corridor: 2,2E+",
        "Corridor: 0,2E+",
        "Loop: 1,3N-",
        "Corridor: 1,3S+",
    ];
    assert_eq!(summaries, expected);

    let Why::Lookahead(lookahead) = &steps[4].why else {
        panic!("the fifth step is the lookahead");
    };
    assert_eq!(
        written(&lookahead.consequences),
        "0,2E+ 0,2S+ 1,2S+ 1,2E- 1,2W- 1,1N+ 1,1S+"
    );
    assert_eq!(
        steps[4].sentence(),
        "Suppose the line does not join 0,1 and 0,2. \
         Then the line closes a loop at 1,1. So it does."
    );
}

#[test]
fn a_grade_is_given_only_within_its_bound() {
    let garden = example();
    let grader = Grader::new(&garden);
    let within = |bound| grader.grade_within(bound, &Cancel::default()).unwrap();
    let tier_3 = |steps| Grade {
        tier: 3,
        trials: Some(steps),
    };
    assert_eq!(within(tier_3(1)), Some(tier_3(1)));
    assert_eq!(within(tier_3(0)), None);
    assert_eq!(within(Grade::top_of(2)), None);
}

#[test]
fn grading_and_explaining_stop_at_any_pass() {
    let garden = example();
    let grader = Grader::new(&garden);
    // One pass takes the step, and a second finds that there is no other.
    assert_eq!(stop_at_each_check(|cancel| grader.grade(cancel)), 2);
    assert_eq!(stop_at_each_check(|cancel| grader.explain(cancel)), 2);
}

#[test]
fn grading_stops_inside_a_nested_lookahead() {
    let garden = garden(&[
        "#......",
        "#......",
        ".......",
        ".......",
        "......#",
        "gate: 4,2 S",
        "rake: braced U-turns",
    ]);
    let moves = "EEENENWWSWWWSWNNEEENEEENWWWWWSE";
    let raking = Walk::from_moves(garden.gate().cell, moves).unwrap();
    let grader = Grader::knowing(&garden, &raking);
    let grade = grader.grade(&Cancel::default()).unwrap();
    assert_eq!(grade.to_string(), "tier 4 · 5 steps");

    // Allowed no step in tier 4, the grader gives up during its first nested pass, which makes one
    // check of its own. Any further checks are made under an assumption.
    let checks_within = |bound| stop_at_each_check(|cancel| grader.grade_within(bound, cancel));
    let plain = checks_within(Grade::top_of(3));
    let nested = checks_within(Grade {
        tier: 4,
        trials: Some(0),
    });
    assert!(nested > plain + 1, "only {nested} checks, after {plain}");
}
