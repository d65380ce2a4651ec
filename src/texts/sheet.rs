//! Finding a sheet of texts in a file: its header, wherever that is, and its rows.

use strum::VariantArray;

use super::column::{ID, Kind, STAMP, Text, as_heading};
use crate::spreadsheet::{Cell, Grid, Line, read_csv, read_workbook};
use crate::textfile::{InputError, Source};
use crate::words::excerpt;

/// The header is among so many rows that hold something.
const MOST_ROWS_TO_THE_HEADER: usize = 20;

/// What spreadsheets part cells with. A file's own is the one by which it has our header.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// A sheet of texts that has come back.
pub struct Sheet {
    /// What messages call it.
    pub(super) name: String,
    pub(super) header: Header,
    pub(super) lines: Vec<Line>,
}

/// Which column holds what.
pub(super) struct Header {
    pub kind: Kind,
    pub id: usize,
    pub stamp: Option<usize>,
    pub texts: Vec<(usize, Text)>,
    /// The headings that mean nothing to us.
    pub strangers: Vec<String>,
    /// See [`Line::length`].
    pub length: Option<usize>,
}

impl Sheet {
    /// The sheets of texts in a workbook. It may have others, but it must have one.
    pub fn in_workbook(name: &str, bytes: &[u8]) -> Result<Vec<Self>, InputError> {
        let mut sheets = Vec::new();
        for grid in read_workbook(name, bytes)? {
            sheets.extend(Self::in_grid(name, grid)?);
        }
        if sheets.is_empty() {
            let cause = "has no sheet of texts: no row has the heading id beside one such as \
                         name or translation";
            return Err(InputError::new(name, cause));
        }
        Ok(sheets)
    }

    /// `None` if the text is something else, such as a garden.
    pub fn in_text(source: &Source) -> Result<Option<Self>, InputError> {
        let Source { name, text } = source;
        // JSON may list our headings too, with commas between them.
        if text.trim_start().starts_with("{\"") {
            return Ok(None);
        }
        for separator in SEPARATORS {
            let Ok(top) = read_csv(name, text, separator, MOST_ROWS_TO_THE_HEADER) else {
                continue;
            };
            if Self::in_grid(name, top)?.is_some() {
                return Self::in_grid(name, read_csv(name, text, separator, usize::MAX)?);
            }
        }
        Ok(None)
    }

    fn in_grid(name: &str, mut grid: Grid) -> Result<Option<Self>, InputError> {
        for (index, line) in grid.lines.iter().enumerate().take(MOST_ROWS_TO_THE_HEADER) {
            let header = Header::of(line).map_err(|cause| error_at(name, line, cause))?;
            if let Some(header) = header {
                return Ok(Some(Self {
                    name: name.to_owned(),
                    header,
                    lines: grid.lines.split_off(index + 1),
                }));
            }
        }
        Ok(None)
    }
}

pub(super) fn error_at(name: &str, line: &Line, cause: impl ToString) -> InputError {
    InputError::new(name, cause).about(&format!("row {}", line.number))
}

impl Header {
    /// `None` if the row is not a header.
    fn of(line: &Line) -> Result<Option<Self>, String> {
        let mut headings: Vec<(usize, String)> = Vec::new();
        for (&column, cell) in &line.cells {
            if let Cell::Text(text) = cell {
                headings.push((column, as_heading(text)));
            }
        }
        let column_of = |wanted: &str| {
            let mut found = headings.iter().filter(|(_, heading)| heading == wanted);
            match (found.next(), found.next()) {
                (Some(_), Some(_)) => Err(format!("two columns are headed {wanted}; keep one")),
                (first, _) => Ok(first.map(|&(column, _)| column)),
            }
        };
        let has = |wanted: &str| headings.iter().any(|(_, heading)| heading == wanted);
        let count = |kind: &Kind| kind.texts().iter().filter(|it| has(it.heading())).count();
        let kinds = Kind::VARIANTS.iter().copied();
        let kind = kinds.max_by_key(count).unwrap_or(Kind::Gardens);

        if !has(ID) && count(&kind) + usize::from(has(STAMP)) > 1 {
            return Err(
                "the sheet has no column headed id, so its rows cannot be told apart; \
                        put that column back"
                    .to_owned(),
            );
        }
        if has(ID) && has(STAMP) && count(&kind) == 0 {
            return Err("no column is headed as a text, such as name or translation".to_owned());
        }
        if count(&kind) == 0 {
            return Ok(None);
        }
        let Some(id) = column_of(ID)? else {
            return Ok(None);
        };

        let mut texts = Vec::new();
        for &text in kind.texts() {
            texts.extend(column_of(text.heading())?.map(|column| (column, text)));
        }
        let is_ours = |heading: &str| {
            [ID, STAMP, kind.context()].contains(&heading)
                || kind.texts().iter().any(|text| text.heading() == heading)
        };
        let strangers = headings.iter().filter(|(_, heading)| !is_ours(heading));
        Ok(Some(Self {
            kind,
            id,
            stamp: column_of(STAMP)?,
            texts,
            strangers: strangers.map(|(_, heading)| excerpt(heading)).collect(),
            length: line.length,
        }))
    }
}
