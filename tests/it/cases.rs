//! Agreement with the game's published tools and with the OEIS.

use samon::analysis::{Effect, Report};
use samon::cancel::Cancel;
use samon::garden::{Draft, Size, Walk};
use samon::grader::{Grade, Grader, Why};
use samon::solver::Diagram;
use serde_json::json;

use crate::support::{cases, solved};

#[test]
fn all_published_cases_agree() {
    let cancel = Cancel::default();
    let cases = cases();
    assert_eq!(cases.len(), 422);
    for (garden, case) in cases {
        let (id, solved) = (&case["id"], solved(&garden));
        let Report {
            histogram,
            graceful_at_par,
            grade,
            hint,
            trap,
            ..
        } = solved.report(&cancel).unwrap();
        let ours = json!({
            "rakings": histogram.rakings(), "par": histogram.par(), "at_par": histogram.at_par(), "histogram": histogram,
            "graceful_at_par": graceful_at_par, "grade": grade, "trap": trap,
            "par_moves": solved.at_par.list(100).map(|walks| walks.iter().map(Walk::moves).collect::<Vec<_>>()),
        });
        for (key, value) in ours.as_object().unwrap() {
            assert_eq!(value, &case[key], "{key} of {id}");
        }

        let theirs = &case["hint"];
        assert_eq!(hint.is_none(), theirs.is_null(), "hint of {id}");
        let Some(hint) = hint else { continue };
        let ranked = solved.ranked_hints(&cancel).unwrap();
        assert!(
            ranked.first().is_none_or(|best| *best == hint),
            "the quick search misses the best hint of {id}"
        );
        // Where facts tie either is right, so theirs is looked up among ours.
        let mut all = ranked.iter().chain([&hint]);
        let same = all.find(|ours| {
            json!(ours.fact.kind) == theirs["kind"] && json!(ours.fact.cells) == theirs["cells"]
        });
        let same = same.unwrap_or_else(|| panic!("the published fact of {id} is not among ours"));
        match (same.effect, hint.effect) {
            (Effect::Eases(after), Effect::Eases(best)) => {
                assert_eq!(
                    json!([after.tier, after.trials]),
                    json!([theirs["tier_after"], theirs["trials_after"]]),
                    "{id}"
                );
                assert!(best <= after, "{id}");
            }
            (Effect::Catches { near_misses, .. }, best) => {
                assert_eq!(
                    json!([near_misses, same.effect.miss()]),
                    json!([theirs["near_misses"], theirs["miss"]]),
                    "{id}"
                );
                assert_eq!(
                    (best, hint.fact.kind.rank()),
                    (same.effect, same.fact.kind.rank()),
                    "{id}"
                );
            }
            _ => panic!("{id} is both free and strict"),
        }
    }
}

#[test]
fn the_steps_shown_are_those_that_the_grade_counts() {
    for (garden, case) in cases()
        .into_iter()
        .filter(|(_, case)| !case["grade"].is_null())
    {
        let (grade, steps) = Grader::new(&garden).explain(&Cancel::default()).unwrap();
        assert_eq!(
            grade,
            serde_json::from_value::<Grade>(case["grade"].clone()).unwrap(),
            "{}",
            case["id"]
        );
        let counted = steps.iter().filter(
            |step| matches!(&step.why, Why::Lookahead(look) if look.nested == (grade.tier == 4)),
        );
        assert_eq!(Some(counted.count() as u32), grade.trials, "{}", case["id"]);
        let raked = steps
            .iter()
            .flat_map(|step| &step.decided)
            .filter(|decision| decision.raked);
        assert_eq!(raked.count() + 1, garden.sand_count(), "{}", case["id"]);
    }
}

#[test]
fn empty_squares_count_as_in_oeis_a145157() {
    for (side, rakings) in [(9, 54_986_690_944), (12, 103_271_401_574_007_978_038)] {
        let garden = Draft::blank(Size::new(side, side).unwrap())
            .validate()
            .unwrap();
        let diagram = Diagram::new(&garden, &Cancel::default()).unwrap();
        assert_eq!(diagram.tally().rakings, rakings);
        let histogram = diagram.histogram(&Cancel::default()).unwrap();
        assert_eq!(histogram.rakings(), rakings);
        // The bars passed through 32 and 64 bits on the way, and must not have moved.
        let most = histogram.most().unwrap();
        let agitated = diagram
            .with_turns(most..=most + 1, &Cancel::default())
            .unwrap()
            .tally();
        assert_eq!(
            (agitated.par, agitated.rakings),
            (Some(most), histogram.within(most..=most))
        );
    }
}

#[test]
fn a_raised_flag_stops_the_solver() {
    let cancel = Cancel::default();
    cancel.stop();
    assert!(
        Diagram::new(
            &Draft::blank(Size::new(12, 12).unwrap()).validate().unwrap(),
            &cancel
        )
        .is_err()
    );
}
