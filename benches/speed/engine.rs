//! The solver, the grader, the aids and the generator.

use std::collections::HashSet;
use std::time::Duration;

use samon::analysis::{Brush, Solved, what_if};
use samon::cancel::Cancel;
use samon::garden::{Draft, Garden, Pebble, Size, read_text};
use samon::generate::{DAYS, Kind, Recipe, Run, daily_gardens};
use samon::solver::Diagram;
use serde_json::Value;

use crate::{repeat, report, samon, time};

fn empty(side: usize) -> Garden {
    Draft::blank(Size::new(side, side).unwrap())
        .validate()
        .unwrap()
}

fn garden(record: &Value) -> Garden {
    serde_json::from_value::<Draft>(record["garden"].clone())
        .unwrap()
        .validate()
        .unwrap()
}

pub fn run() {
    let (cancel, folder) = (Cancel::default(), tempfile::tempdir().unwrap());
    let count = |garden: &Garden, cancel: &Cancel| Diagram::new(garden, cancel)?.histogram(cancel);
    repeat("empty 7×7, count and histogram", 101, || {
        count(&empty(7), &cancel)
    });
    for (side, runs) in [(1, 51), (7, 51), (9, 51), (12, 5)] {
        std::fs::write(folder.path().join("empty.txt"), empty(side).to_text(None)).unwrap();
        repeat(
            &format!("empty {side}×{side} in a fresh process"),
            runs,
            || samon(folder.path(), "analyze empty.txt --counts-only --json"),
        );
    }
    let stopped_after = |wait| {
        let cancel = Cancel::default();
        let flag = cancel.clone();
        let solving = std::thread::spawn(move || Solved::new(&empty(12), &flag).is_ok());
        std::thread::sleep(Duration::from_millis(wait));
        time(|| (cancel.stop(), solving.join()))
    };
    report(
        "empty 12×12, from cancel to stop",
        (1..=12).map(|step| stopped_after(70 * step)),
    );

    let cases = include_str!("../../tests/cases/gardens.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let hardest = cases
        .filter(|case| case["grade"]["tier"] == 4)
        .map(|case| garden(&case));
    report(
        "grade and hint of the tier-4 cases",
        hardest.map(|garden| time(|| Solved::new(&garden, &cancel)?.report(&cancel))),
    );

    let campaign: Vec<Value> =
        serde_json::from_str(include_str!("../../exports/campaign.json")).unwrap();
    report(
        "each built-in garden, as after a stroke",
        campaign
            .iter()
            .map(garden)
            .map(|garden| time(|| Solved::new(&garden, &cancel))),
    );
    let nine = read_text(".........\n.........\n..##.....\n.........\n.........\n......#..\n......#..\n.........\n.........\ngate: 8,0 S").unwrap().remove(0).draft;
    assert!(
        !Diagram::new(&nine.validate().unwrap(), &cancel)
            .unwrap()
            .is_empty()
    );
    repeat("what-if on a 9×9 with stones: pebbles", 11, || {
        what_if(&nine, Brush::Pebble(Pebble::Pale), &cancel)
    });
    repeat("what-if on a 9×9 with stones: stones", 11, || {
        what_if(&nine, Brush::Stone, &cancel)
    });

    for (kind, side, count) in [
        (Kind::Free, 7, 100),
        (Kind::Grooves, 7, 100),
        (Kind::Pebbles, 7, 100),
        (Kind::Pebbles, 9, 10),
    ] {
        let size = Size::new(side, side).unwrap();
        let run = |seed| {
            time(|| {
                Run::new(Recipe::new(kind, size, size), seed, count)
                    .go(&mut HashSet::new(), &cancel, |_, _| {})
                    .unwrap()
            })
        };
        report(
            &format!("{count} {kind} candidates, {size}"),
            (1..=5).map(run),
        );
    }
    let days: Vec<usize> = (0..DAYS).collect();
    report(
        "the daily year",
        (1..=5).map(|seed| {
            time(|| daily_gardens(&days, seed, &mut HashSet::new(), &cancel, |_| {}).unwrap())
        }),
    );
}
