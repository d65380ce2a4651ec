//! The figures as JSON and CSV. Scripts rely on the keys and the columns, so new ones go last.

use std::collections::BTreeMap;

use serde::Serialize;

use super::agreement::kind_name;
use super::study::GardenStudy;
use super::version::Version;
use crate::spreadsheet::{csv_file, inert};

/// What the testers made of one layout. The default is that of a layout that nobody has played.
#[derive(Default, Serialize)]
pub struct Figures {
    pub testers: usize,
    pub raked: usize,
    pub at_par: usize,
    pub helped: usize,
    pub median_seconds: Option<f64>,
    /// Testers, by the turns of their first rakings.
    pub turns: BTreeMap<u32, usize>,
    /// Testers, by the cell that they left, as `row,column`.
    pub par_lost: BTreeMap<String, usize>,
    /// The same for the first move that no raking continues.
    pub doomed: BTreeMap<String, usize>,
    pub gave_up: usize,
    pub stopped_here: usize,
    pub hinted: usize,
    pub par: Option<u32>,
}

impl Figures {
    pub fn of(version: &Version) -> Self {
        let by_cell = |moves: &BTreeMap<super::Move, usize>| {
            let mut cells = BTreeMap::new();
            for (step, testers) in moves {
                *cells.entry(step.from.to_string()).or_default() += testers;
            }
            cells
        };
        Self {
            testers: version.testers(),
            raked: version.raked(),
            at_par: version.at_par(),
            helped: version.helped(),
            // The mean of two tenths is a whole number of hundredths, but for a float's error.
            median_seconds: version
                .median_seconds
                .map(|it| (100.0 * it).round() / 100.0),
            turns: version.turns.clone(),
            par_lost: by_cell(&version.traces.par_lost),
            doomed: by_cell(&version.traces.doomed),
            gave_up: version.gave_up(),
            stopped_here: version.stopped_here().count(),
            hinted: version.hinted(),
            par: version.histogram.par(),
        }
    }

    /// Those of a garden as it is now.
    pub fn of_garden(garden: &GardenStudy) -> Self {
        garden.now.as_deref().map(Self::of).unwrap_or_default()
    }
}

/// A heading, and how to fill a cell.
type Column = (&'static str, fn(&GardenStudy, &Figures) -> String);

const COLUMNS: [Column; 19] = [
    ("name", |garden, _| inert(&garden.entry.name)),
    ("world", |garden, _| optional(garden.world)),
    ("role", |garden, _| garden.entry.role.to_string()),
    ("kind", |garden, _| kind(garden)),
    ("predicted", |garden, _| {
        optional(garden.difficulty.map(|it| format!("{:.3}", it.height())))
    }),
    ("par", |_, figures| optional(figures.par)),
    ("testers", |_, figures| figures.testers.to_string()),
    ("raked", |_, figures| figures.raked.to_string()),
    ("at_par", |_, figures| figures.at_par.to_string()),
    ("helped", |_, figures| figures.helped.to_string()),
    ("hinted", |_, figures| figures.hinted.to_string()),
    ("gave_up", |_, figures| figures.gave_up.to_string()),
    ("stopped_here", |_, figures| {
        figures.stopped_here.to_string()
    }),
    ("median_seconds", |_, figures| {
        optional(figures.median_seconds)
    }),
    ("turns", |_, figures| tallied(&figures.turns)),
    ("par_lost", |_, figures| tallied(&figures.par_lost)),
    ("doomed", |_, figures| tallied(&figures.doomed)),
    ("findings", |garden, _| findings(garden)),
    ("comments", |garden, _| comments(garden)),
];

/// A row for each garden, as it is now.
pub fn csv<'a>(gardens: impl IntoIterator<Item = &'a GardenStudy>) -> csv::Result<Vec<u8>> {
    let row = |garden| {
        let figures = Figures::of_garden(garden);
        COLUMNS.map(|(_, fill)| fill(garden, &figures))
    };
    csv_file(
        COLUMNS.map(|(heading, _)| heading),
        gardens.into_iter().map(row),
    )
}

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn kind(garden: &GardenStudy) -> String {
    optional(garden.difficulty.map(|it| kind_name(it.is_strict())))
}

/// Such as `13 ×1; 15 ×2`. A spreadsheet would read `13:1` as a time of day.
pub fn tallied(counts: &BTreeMap<impl std::fmt::Display, usize>) -> String {
    let parts = counts
        .iter()
        .map(|(key, testers)| format!("{key} ×{testers}"));
    parts.collect::<Vec<_>>().join("; ")
}

fn findings(garden: &GardenStudy) -> String {
    let sentences = garden.findings.iter().map(|it| it.sentence.as_str());
    sentences.collect::<Vec<_>>().join(" ")
}

fn comments(garden: &GardenStudy) -> String {
    let comments = garden.comments();
    let lines: Vec<String> = comments
        .iter()
        .map(|it| format!("{}: {}", it.source(), it.text))
        .collect();
    inert(&lines.join("\n"))
}
