//! Every garden's figures as CSV.

use crate::exchange::Shipped;
use crate::measure::Measure;

/// The columns, from left to right. Spreadsheets and scripts rely on them, so a new one goes last.
const COLUMNS: [Column; 20] = [
    Column::Other("name", |garden| inert(&garden.entry.name)),
    Column::Other("world", world),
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
    // Without a byte-order mark, Excel reads the file in the machine's old code page.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(COLUMNS.map(Column::heading))?;
    for garden in gardens {
        writer.write_record(COLUMNS.map(|column| column.cell(garden)))?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

/// A daily garden is in world 0.
fn world(garden: &Shipped<'_>) -> String {
    garden.entry.world.map_or(0, u8::from).to_string()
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

/// A spreadsheet runs a cell that starts like a formula; an apostrophe makes it text.
fn inert(text: &str) -> String {
    if text
        .trim_start_matches(' ')
        .starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
    {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}
