//! The speed of the solver, the grader, the aids and the generator.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;
use std::{fs, thread};

use samon::analysis::{Brush, Solved, what_if};
use samon::cancel::Cancel;
use samon::garden::{Draft, Garden, Pebble, Size, read_text};
use samon::generate::{DAYS, Kind, Recipe, Run, daily_gardens};
use samon::solver::Diagram;
use serde_json::Value;

use crate::program::samon;
use crate::timing::{repeat, report, time};

/// The generator's time depends on its luck, so it is timed once with each of these seeds.
const SEEDS: RangeInclusive<u64> = 1..=5;

const NINE_BY_NINE_WITH_STONES: &str = "\
.........
.........
..##.....
.........
.........
......#..
......#..
.........
.........
gate: 8,0 S";

pub fn run() {
    counting();
    stopping();
    hardest_cases();
    built_in_gardens();
    what_ifs();
    candidates(100, Kind::Free, square(7));
    candidates(100, Kind::Grooves, square(7));
    candidates(100, Kind::Pebbles, square(7));
    candidates(10, Kind::Pebbles, square(9));
    daily_year();
}

fn square(side: usize) -> Size {
    Size::new(side, side).unwrap()
}

/// A square garden of nothing but sand.
fn empty(side: usize) -> Garden {
    Draft::blank(square(side)).validate().unwrap()
}

/// The garden of a published case, or of a record of the campaign.
fn garden_of(record: &Value) -> Garden {
    let draft: Draft = serde_json::from_value(record["garden"].clone()).unwrap();
    draft.validate().unwrap()
}

fn counting() {
    let cancel = Cancel::default();
    repeat("empty 7×7, count and histogram", 101, || {
        Diagram::new(&empty(7), &cancel)?.histogram(&cancel)
    });

    // The 1×1 shows how much of the others' time is the program's start.
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for (side, runs) in [(1, 51), (7, 51), (9, 51), (12, 5)] {
        fs::write(folder.join("empty.txt"), empty(side).to_text(None)).unwrap();
        let name = format!("empty {side}×{side} in a fresh process");
        repeat(&name, runs, || {
            samon(folder, "analyze empty.txt --counts-only --json")
        });
    }
}

fn stopping() {
    // The twelve moments are spread over the analysis, so as to catch it in different phases.
    let moments = (1..=12).map(|step| Duration::from_millis(70 * step));
    report(
        "empty 12×12, from cancel to stop",
        moments.map(time_to_stop),
    );
}

/// Lets the analysis of an empty 12×12 run for a while, and then times how long it takes to stop.
fn time_to_stop(head_start: Duration) -> Duration {
    let cancel = Cancel::default();
    let flag = cancel.clone();
    let solving = thread::spawn(move || Solved::new(&empty(12), &flag).is_ok());
    thread::sleep(head_start);
    time(|| {
        cancel.stop();
        solving.join()
    })
}

fn hardest_cases() {
    let cancel = Cancel::default();
    let mut times = Vec::new();
    for line in include_str!("../../tests/cases/gardens.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        if case["grade"]["tier"] == 4 {
            let garden = garden_of(&case);
            times.push(time(|| Solved::new(&garden, &cancel)?.report(&cancel)));
        }
    }
    report("grade and hint of the tier-4 cases", times);
}

fn built_in_gardens() {
    let cancel = Cancel::default();
    let campaign: Vec<Value> =
        serde_json::from_str(include_str!("../../exports/campaign.json")).unwrap();
    let mut times = Vec::new();
    for record in &campaign {
        let garden = garden_of(record);
        times.push(time(|| Solved::new(&garden, &cancel)));
    }
    report("each built-in garden, as after a stroke", times);
}

fn what_ifs() {
    let cancel = Cancel::default();
    let draft = read_text(NINE_BY_NINE_WITH_STONES).unwrap().remove(0).draft;
    // A garden with no raking would be answered too quickly to be a fair measure.
    let diagram = Diagram::new(&draft.validate().unwrap(), &cancel).unwrap();
    assert!(!diagram.is_empty());
    drop(diagram);

    repeat("what-if on a 9×9 with stones: pebbles", 11, || {
        what_if(&draft, Brush::Pebble(Pebble::Pale), &cancel)
    });
    repeat("what-if on a 9×9 with stones: stones", 11, || {
        what_if(&draft, Brush::Stone, &cancel)
    });
}

fn candidates(count: usize, kind: Kind, size: Size) {
    let cancel = Cancel::default();
    let generate = |seed| {
        let run = Run::new(Recipe::new(kind, size, size), seed, count);
        run.go(&mut HashSet::new(), &cancel, |_, _| {}).unwrap();
    };
    let times = SEEDS.map(|seed| time(|| generate(seed)));
    report(&format!("{count} {kind} candidates, {size}"), times);
}

fn daily_year() {
    let cancel = Cancel::default();
    let days: Vec<usize> = (0..DAYS).collect();
    let generate = |seed| daily_gardens(&days, seed, &mut HashSet::new(), &cancel, |_| {}).unwrap();
    let times = SEEDS.map(|seed| time(|| generate(seed)));
    report("the daily year", times);
}
