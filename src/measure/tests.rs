//! The table against gardens whose figures are known.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::{Clue, Edit, Garden, Pebble, Size, Terrain, sample};
use crate::textfile::compact;

fn assessed(draft: &Draft) -> Assessment {
    let cancel = Cancel::default();
    let solved = Solved::new(&draft.validate().unwrap(), &cancel).unwrap();
    solved.assess(&cancel).unwrap()
}

fn three_by_three() -> Draft {
    Draft::from_rows(&["...", "...", "..."]).unwrap()
}

#[test]
fn no_two_measures_share_a_key_or_a_name() {
    let keys: BTreeSet<_> = Measure::VARIANTS
        .iter()
        .map(|measure| measure.key())
        .collect();
    let names: BTreeSet<_> = Measure::VARIANTS
        .iter()
        .map(|measure| measure.name())
        .collect();
    assert_eq!(keys.len(), Measure::VARIANTS.len());
    assert_eq!(names.len(), Measure::VARIANTS.len());
}

#[test]
fn a_free_garden_has_counts_but_no_tier() {
    let draft = three_by_three();
    let assessment = assessed(&draft);
    let read = |measure: Measure| measure.read(Known::Assessment(&draft, &assessment));

    assert_eq!(read(Measure::Sand), Reading::Is(Value::Whole(9)));
    assert_eq!(read(Measure::Rakings), Reading::Is(Value::Whole(8)));
    assert_eq!(read(Measure::Par), Reading::Is(Value::Whole(4)));
    assert_eq!(read(Measure::Density), Reading::Is(Value::Real(4.0 / 9.0)));
    assert_eq!(read(Measure::Tier), Reading::Absent);
}

#[test]
fn par_raised_is_what_bands_and_ripple_stones_add_to_par() {
    let raised = |rows: &[&str]| {
        let draft = Draft::from_rows(rows).unwrap();
        Measure::ParRaised.of(&draft, &assessed(&draft))
    };
    // Up one side and down the other takes two turns, and a zigzag through the band five.
    assert_eq!(raised(&["..", "hh", ".."]), Some(Value::Whole(3)));
    assert_eq!(raised(&["hh", "..", ".."]), Some(Value::Whole(0)));
    assert_eq!(raised(&["..", "..", ".."]), None);
}

#[test]
fn a_strict_garden_has_a_tier_and_says_so_in_its_summary() {
    let corridor = Draft::from_rows(&[".", ".", "."]).unwrap();
    let assessment = assessed(&corridor);
    assert_eq!(
        Measure::Tier.of(&corridor, &assessment),
        Some(Value::Whole(1))
    );
    assert_eq!(summary(&assessment), "1 raking · par 0 · tier 1");
}

#[test]
fn a_measure_is_unknown_until_its_stage_and_then_never_changes() {
    let draft = three_by_three();
    let assessment = assessed(&draft);
    let stages = [
        Known::Layout(&draft),
        Known::Histogram(&draft, &assessment.histogram),
        Known::Counts(&draft, &assessment.counts),
        Known::Assessment(&draft, &assessment),
    ];
    let first_known_at = |measure: Measure| {
        let readings = stages.map(|known| measure.read(known));
        let first = readings
            .iter()
            .position(|&reading| reading != Reading::Unknown)
            .unwrap();
        assert!(
            readings[first..]
                .iter()
                .all(|&later| later == readings[first]),
            "{measure}"
        );
        first
    };

    for &measure in Measure::VARIANTS {
        first_known_at(measure);
    }
    assert_eq!(first_known_at(Measure::Clues), 0);
    assert_eq!(first_known_at(Measure::Par), 1);
    assert_eq!(first_known_at(Measure::GracefulAtPar), 2);
    assert_eq!(first_known_at(Measure::Tier), 3);
}

/// Every way to lay a stone and a dark pebble on two small boards, and the smallest garden.
fn many_small_gardens() -> Vec<Garden> {
    let mut gardens = vec![sample(".")];
    for start in [
        "....\n....\n....\n....",
        ".....\n.....\n.....\n.....\nrake: wide",
    ] {
        let start = sample(start);
        for one in start.size().cells() {
            for other in start.size().cells() {
                let stone = Edit::Terrain(one, Terrain::Stone);
                let pebble = Edit::Clue(other, Clue::Pebble(Pebble::Dark));
                gardens.extend(start.with_all([stone, pebble]).validate());
            }
        }
    }
    gardens
}

#[test]
fn a_probe_gives_what_a_whole_assessment_does_whatever_it_is_asked_first() {
    let cancel = Cancel::default();
    for garden in many_small_gardens() {
        let assessment = assessed(&garden);
        let mut asked_before = Probe::new(&garden, &cancel);
        for &measure in Measure::VARIANTS.iter().rev() {
            let expected = Ok(measure.of(&garden, &assessment));
            assert_eq!(Probe::new(&garden, &cancel).value(measure), expected);
            assert_eq!(asked_before.value(measure), expected);
        }
    }
}

#[test]
fn no_two_wishes_that_a_garden_meets_are_said_to_contradict_each_other() {
    for garden in many_small_gardens() {
        let assessment = assessed(&garden);
        let exactly =
            |&measure: &Measure| Some(measure.exactly(measure.of(&garden, &assessment)?.to_f64()));
        let wishes: Vec<Wish> = Measure::VARIANTS.iter().filter_map(exactly).collect();
        assert_eq!(contradiction(&wishes), None, "{}", garden.to_text(None));
    }
}

#[test]
fn the_spiral_is_measured_against_par_and_has_no_value_if_it_is_stuck() {
    let spiral_over = |text| {
        let garden = sample(text);
        Measure::SpiralOver.of(&garden, &assessed(&garden))
    };
    assert_eq!(spiral_over("...\n...\n..."), Some(Value::Whole(0)));
    assert_eq!(spiral_over("...\n...\n...\nside gate: 0,2 N"), None);
}

#[test]
fn readings_serialise_under_their_keys_in_the_order_asked_for() {
    let draft = Draft::blank(Size::known(3, 3));
    let assessment = assessed(&draft);
    let readings = Readings {
        measures: &[Measure::Rakings, Measure::Par, Measure::Tier],
        known: Known::Assessment(&draft, &assessment),
    };
    assert_eq!(compact(&readings), r#"{"rakings":8,"par":4,"tier":null}"#);
}

#[test]
fn a_count_is_written_exactly_however_large_and_whatever_the_precision() {
    let large = Value::Whole(u128::from(u64::MAX) + 2);
    assert_eq!(compact(&large), "18446744073709551617");
    assert_eq!(format!("{large:.3}"), "18446744073709551617");
    assert_eq!(format!("{:.3}", Value::Real(4.0 / 9.0)), "0.444");
}
