//! Agreement with the game's published tools and with the OEIS.

use samon::analysis::{Effect, Hint, Report, Solved};
use samon::cancel::Cancel;
use samon::garden::Walk;
use samon::grader::{Grade, Grader, Why};
use samon::solver::Diagram;
use serde_json::{Value, json};

use crate::support::{Case, blank, cases, solved};

/// The published tools list the par rakings only where there are at most this many.
const MOST_PAR_RAKINGS_LISTED: u128 = 100;

#[test]
fn all_published_cases_agree() {
    let cases = cases();
    assert_eq!(cases.len(), 422);
    for Case { garden, published } in cases {
        let solution = solved(&garden);
        let report = solution.report(&Cancel::default()).unwrap();
        assert_figures_agree(&solution, &report, &published);

        let id = &published["id"];
        assert_eq!(
            report.hint.is_none(),
            published["hint"].is_null(),
            "hint of {id}"
        );
        if let Some(hint) = &report.hint {
            assert_hint_agrees(&solution, hint, &published);
        }
    }
}

fn assert_figures_agree(solution: &Solved, report: &Report, published: &Value) {
    let par_rakings = solution.at_par.list(MOST_PAR_RAKINGS_LISTED);
    let par_moves: Option<Vec<String>> =
        par_rakings.map(|walks| walks.iter().map(Walk::moves).collect());
    let ours = json!({
        "rakings": report.histogram.rakings(),
        "par": report.histogram.par(),
        "at_par": report.histogram.at_par(),
        "histogram": report.histogram,
        "graceful_at_par": report.graceful_at_par,
        "grade": report.grade,
        "trap": report.trap,
        "par_moves": par_moves,
    });
    for (key, value) in ours.as_object().unwrap() {
        assert_eq!(value, &published[key], "{key} of {}", published["id"]);
    }
}

/// Asserts that the published hint has the effect that is claimed for it, and that `chosen`, our
/// own hint, is at least as good.
fn assert_hint_agrees(solution: &Solved, chosen: &Hint, published: &Value) {
    let id = &published["id"];
    let theirs = &published["hint"];

    let ranked = solution.ranked_hints(&Cancel::default()).unwrap();
    if let Some(best) = ranked.first() {
        assert!(
            best == chosen,
            "the quick search misses the best hint of {id}"
        );
    }

    // Where facts tie either is right, so theirs is looked up among ours.
    let is_theirs = |hint: &&Hint| {
        json!(hint.fact.kind) == theirs["kind"] && json!(hint.fact.cells) == theirs["cells"]
    };
    let Some(same) = ranked.iter().chain([chosen]).find(is_theirs) else {
        panic!("the published fact of {id} is not among ours");
    };

    match (same.effect, chosen.effect) {
        (Effect::Eases(after_theirs), Effect::Eases(after_ours)) => {
            assert_eq!(json!(after_theirs.tier), theirs["tier_after"], "{id}");
            assert_eq!(json!(after_theirs.trials), theirs["trials_after"], "{id}");
            assert!(after_ours <= after_theirs, "{id}");
        }
        (Effect::Catches { near_misses, .. }, _) => {
            assert_eq!(json!(near_misses), theirs["near_misses"], "{id}");
            assert_eq!(json!(same.effect.miss()), theirs["miss"], "{id}");
            assert_eq!(chosen.effect, same.effect, "{id}");
            assert_eq!(chosen.fact.kind.rank(), same.fact.kind.rank(), "{id}");
        }
        _ => panic!("{id} is both free and strict"),
    }
}

#[test]
fn the_steps_shown_are_those_that_the_grade_counts() {
    let mut graded = cases();
    graded.retain(|case| !case.published["grade"].is_null());
    assert_eq!(graded.len(), 152);

    for Case { garden, published } in graded {
        let id = &published["id"];
        let (grade, steps) = Grader::new(&garden).explain(&Cancel::default()).unwrap();
        let published_grade: Grade = serde_json::from_value(published["grade"].clone()).unwrap();
        assert_eq!(grade, published_grade, "{id}");

        // Tier 4 counts only its nested lookaheads as trials. The easier tiers count plain ones.
        let counts_nested = grade.tier == 4;
        let trials = steps
            .iter()
            .filter(
                |step| matches!(&step.why, Why::Lookahead(look) if look.nested == counts_nested),
            )
            .count();
        assert_eq!(Some(trials as u32), grade.trials, "{id}");

        // The steps decide the whole raking, which has one move fewer than it has cells.
        let decisions = steps.iter().flat_map(|step| &step.decided);
        let moves = decisions.filter(|decision| decision.raked).count();
        assert_eq!(moves + 1, garden.sand_count(), "{id}");
    }
}

#[test]
fn empty_squares_count_as_in_oeis_a145157() {
    let cancel = Cancel::default();
    for (side, rakings) in [(9, 54_986_690_944), (12, 103_271_401_574_007_978_038)] {
        let diagram = Diagram::new(&blank(side, side), &cancel).unwrap();
        assert_eq!(diagram.tally().rakings, rakings);
        let histogram = diagram.histogram(&cancel).unwrap();
        assert_eq!(histogram.rakings(), rakings);

        // Counts this large make the histogram widen its integers from 32 bits on the way, which
        // must not move a bar. So its last bar is counted again by another method.
        let most = histogram.most().unwrap();
        let last_bar = diagram
            .with_turns(most..=most + 1, &cancel)
            .unwrap()
            .tally();
        assert_eq!(last_bar.par, Some(most));
        assert_eq!(last_bar.rakings, histogram.within(most..=most));
    }
}

#[test]
fn a_raised_flag_stops_the_solver() {
    let cancel = Cancel::default();
    cancel.stop();
    assert!(Diagram::new(&blank(12, 12), &cancel).is_err());
}
