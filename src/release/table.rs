//! Every garden's figures as CSV.

use crate::exchange::Shipped;
use crate::measure::Measure;
use crate::spreadsheet::{csv_file, inert};

/// The columns, from left to right. Spreadsheets and scripts rely on them, so a new one goes last.
const COLUMNS: [Column; 20] = [
    Column::Other("name", |garden| inert(&garden.entry.name)),
    Column::Other("world", |garden| garden.world.to_string()),
    Column::Other("role", |garden| garden.entry.role.to_string()),
    Column::Other("extra", |garden| garden.entry.extra.to_string()),
    Column::Measure(Measure::Rows),
    Column::Measure(Measure::Columns),
    Column::Measure(Measure::Sand),
    Column::Other("rules", rules),
    Column::Measure(Measure::Clues),
    Column::Measure(Measure::Rakings),
    Column::Measure(Measure::Par),
    Column::Measure(Measure::AtPar),
    Column::Measure(Measure::GracefulAtPar),
    Column::Measure(Measure::Median),
    Column::Measure(Measure::Density),
    Column::Measure(Measure::Rarity),
    Column::Measure(Measure::Tier),
    Column::Measure(Measure::Trials),
    Column::Other("trap", |garden| garden.trap().to_string()),
    Column::Other("poem", poem),
];

#[derive(Clone, Copy)]
enum Column {
    Measure(Measure),
    /// A heading, and how to fill a cell.
    Other(&'static str, fn(&Shipped<'_>) -> String),
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Self::Measure(measure) => measure.key(),
            Self::Other(heading, _) => heading,
        }
    }

    fn cell(self, garden: &Shipped<'_>) -> String {
        match self {
            Self::Measure(measure) => match measure.of(&garden.entry.draft, &garden.assessment) {
                Some(value) => format!("{value:.3}"),
                None => String::new(),
            },
            Self::Other(_, fill) => fill(garden),
        }
    }
}

pub(super) fn csv(gardens: &[Shipped<'_>]) -> csv::Result<Vec<u8>> {
    let row = |garden| COLUMNS.map(|column| column.cell(garden));
    csv_file(COLUMNS.map(Column::heading), gardens.iter().map(row))
}

fn rules(garden: &Shipped<'_>) -> String {
    let rules = garden.entry.draft.mechanics();
    let names: Vec<String> = rules.map(|rule| rule.to_string()).collect();
    names.join(", ")
}

fn poem(garden: &Shipped<'_>) -> String {
    match &garden.entry.poem {
        Some(pairing) => inert(&pairing.id),
        None => String::new(),
    }
}
