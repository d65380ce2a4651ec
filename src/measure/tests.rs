//! The table against gardens whose figures are known.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::Size;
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
