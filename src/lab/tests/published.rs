//! The built-in studies, and the comparison with their figures.

use std::sync::Arc;

use super::*;
use crate::measure::Value;
use crate::store::Store;

fn built_in() -> Project {
    Store::built_in().saved().project.clone()
}

fn run_published(key: &str, change: impl FnOnce(&mut Study)) -> Results {
    let published = Published::called(key)[0];
    let mut study = published.study.clone();
    change(&mut study);
    let plan = built_in().plan(&study).unwrap().beside(Some(published));
    plan.run(&Cancel::default(), |_| {})
}

fn agreements(results: &Results) -> Vec<Agreement> {
    let comparisons = results
        .places()
        .into_iter()
        .filter_map(|at| results.comparison(at));
    comparisons.map(|it| it.agreement).collect()
}

#[test]
fn the_random_stones_table_has_the_very_counts_that_were_published() {
    let results = run_published("2", |_| {});
    let counts = |rule, column| [0, 1, 2, 3].map(|it| results.figure(at(it, rule, column)).behind);
    assert_eq!(counts(0, 0), [171, 128, 103, 93]);
    assert_eq!(counts(0, 1), [171, 127, 60, 24]);
    assert_eq!(counts(0, 2), [0; 4]);
    assert_eq!(counts(1, 1), [171, 53, 8, 1]);
    assert_eq!(counts(1, 2), [0, 8, 1, 0]);
    assert_eq!(counts(2, 1), [0; 4]);
    let medians = [0, 1, 2, 3].map(|it| results.figure(at(it, 0, 3)).value.map(Value::to_f64));
    assert_eq!(medians, [1_510_446.0, 28_326.0, 609.5, 95.5].map(Some));
    assert_eq!(agreements(&results), [Agreement::Same; 32]);
}

#[test]
fn every_study_of_the_very_same_layouts_agrees() {
    for (key, figures) in [("1", 42), ("4", 2), ("12c", 4)] {
        let results = run_published(key, |_| {});
        assert_eq!(
            agreements(&results),
            vec![Agreement::Same; figures],
            "{key}"
        );
    }
    let bands = run_published("4", |_| {});
    let solvable = [0, 1, 2].map(|it| bands.figure(at(it, 0, 1)).behind);
    assert_eq!(solvable, [127, 150, 147]);
    assert_eq!(bands.figure(at(2, 0, 0)).value, Some(Value::Whole(5444)));
}

#[test]
fn every_published_study_can_be_planned_and_has_a_figure_for_each_claim() {
    let project = built_in();
    let mut numbers = Vec::new();
    for published in Published::all() {
        let plan = project.plan(&published.study).unwrap();
        let rows = plan.orders.len() * published.study.rules.len();
        let mut columns = 0..published.study.measures.len();
        assert!(
            columns
                .clone()
                .all(|it| published.claim(rows, it).is_none())
        );
        assert!(columns.any(|it| published.claim(0, it).is_some()));
        numbers.push(
            published
                .key
                .trim_end_matches(char::is_alphabetic)
                .parse::<u8>()
                .unwrap(),
        );
    }
    numbers.dedup();
    assert_eq!(numbers, Vec::from_iter(1..=12));
}

#[test]
fn a_sample_is_within_chance_of_its_own_population_and_differs_from_another() {
    let with_stones = |stones: &str| {
        run_published("9a", |study| {
            let single = sampling(Sampler::Spaced, "7x7", stones, 600);
            let none = sampling(Sampler::Loose, "1x1", "0", 1);
            study.populations = vec![none, single]
                .into_iter()
                .map(|it| Population::of(Source::Sampled(it)))
                .collect();
            study.measures.truncate(2);
        })
    };
    let of_single_stones =
        |results: &Results| [0, 1].map(|it| results.comparison(at(1, 0, it)).unwrap().agreement);
    assert!(!of_single_stones(&with_stones("1-3")).contains(&Agreement::Differs));
    let crowded = with_stones("7");
    assert_eq!(of_single_stones(&crowded), [Agreement::Differs; 2]);
    let findings = crowded.sheet().findings.join("\n");
    assert!(
        findings.contains("7 against the published 2.0, which is +5."),
        "{findings}"
    );
}

#[test]
fn a_study_of_the_games_campaign_is_run_on_the_open_project() {
    let mut project = built_in();
    let census = Published::called("12a")[0];
    let count = |project: &Project, heading: &str| {
        let plan = project.plan(&census.study).unwrap().beside(Some(census));
        let results = plan.run(&Cancel::default(), |_| {});
        let column = census
            .study
            .measures
            .iter()
            .position(|it| it.heading() == heading);
        let at = at(0, 0, column.unwrap());
        assert_eq!(
            results.comparison(at).unwrap().agreement,
            Agreement::OtherGardens
        );
        results.figure(at).value.unwrap().to_f64() as usize
    };
    let gardens = project.campaign().len();
    assert_eq!(count(&project, "Gardens"), gardens);
    assert_eq!(count(&project, "Raked before grooves open"), 21);

    let first = project.campaign()[0].id;
    let before = Arc::new(project.clone());
    project.gardens.remove(&first);
    assert_eq!(count(&project, "Gardens"), gardens - 1);
    assert!(!before.has_the_same_campaign(&project));
}
