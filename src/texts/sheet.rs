//! Finding a sheet of texts in a file: its header, wherever that is, and its rows.

use strum::VariantArray;

use super::column::{ID, Kind, STAMP, Text, as_heading};
use super::stamp::Stamp;
use crate::spreadsheet::{Cell, Grid, Line, read_csv, read_workbook};
use crate::textfile::{InputError, Source};
use crate::words::excerpt;

/// The header is among so many rows that hold something.
const MOST_ROWS_TO_THE_HEADER: usize = 20;

/// So many bytes of a cell are read as its heading.
const LONGEST_HEADING: usize = 1000;

/// What spreadsheets part cells with. A file's own is the one by which it has our header.
pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

const NO_ID: &str =
    "the sheet has no column headed id, so its rows cannot be told apart; put that column back";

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

/// What a row near the top of a grid turns out to be.
enum TopRow {
    Header(Header),
    /// It has several of our headings, but not the id's. It may be a title, or a glossary's header.
    HeaderWithoutId,
    Other,
}

/// A search of one file for its sheets of texts.
struct Search<'a> {
    name: &'a str,
    /// What to say if it turns out to have none.
    lack_of_id: Option<InputError>,
}

impl Sheet {
    /// The sheets of texts in a workbook. It may have others, but it must have one.
    pub fn in_workbook(name: &str, bytes: &[u8]) -> Result<Vec<Self>, InputError> {
        let mut search = Search::new(name);
        let mut sheets = Vec::new();
        for grid in read_workbook(name, bytes)? {
            sheets.extend(search.in_grid(grid)?);
        }
        if sheets.is_empty() {
            let cause = "has no sheet of texts: no row has the heading id beside one such as \
                         name or translation";
            return Err(search.lack_of_id.unwrap_or(InputError::new(name, cause)));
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
        let mut search = Search::new(name);
        for separator in SEPARATORS {
            let Ok(top) = read_csv(name, text, separator, MOST_ROWS_TO_THE_HEADER) else {
                continue;
            };
            if search.in_grid(top)?.is_some() {
                return search.in_grid(read_csv(name, text, separator, usize::MAX)?);
            }
        }
        search.lack_of_id.map_or(Ok(None), Err)
    }
}

impl<'a> Search<'a> {
    fn new(name: &'a str) -> Self {
        Self {
            name,
            lack_of_id: None,
        }
    }

    fn in_grid(&mut self, mut grid: Grid) -> Result<Option<Sheet>, InputError> {
        let name = self.name;
        for (index, line) in grid.lines.iter().enumerate().take(MOST_ROWS_TO_THE_HEADER) {
            let stamped = grid.lines.get(index + 1).and_then(kind_by_stamp);
            match TopRow::of(line, stamped).map_err(|cause| error_at(name, line, cause))? {
                TopRow::Header(header) => {
                    return Ok(Some(Sheet {
                        name: name.to_owned(),
                        header,
                        lines: grid.lines.split_off(index + 1),
                    }));
                }
                TopRow::HeaderWithoutId => {
                    self.lack_of_id.get_or_insert(error_at(name, line, NO_ID));
                }
                TopRow::Other => {}
            }
        }
        Ok(None)
    }
}

/// What a row was written for, if it still has its stamp.
fn kind_by_stamp(line: &Line) -> Option<Kind> {
    let has_stamp = |kind: &Kind| {
        line.cells.values().any(|cell| match cell {
            Cell::Text(text) => Stamp::read(text, kind.texts()).is_some(),
            Cell::Spoilt(_) => false,
        })
    };
    Kind::VARIANTS.iter().copied().find(has_stamp)
}

pub(super) fn error_at(name: &str, line: &Line, cause: impl ToString) -> InputError {
    InputError::new(name, cause).about(&format!("row {}", line.number))
}

impl TopRow {
    /// Without a `stamped` kind, a header is of the kind that it has most headings of.
    fn of(line: &Line, stamped: Option<Kind>) -> Result<Self, String> {
        let mut headings: Vec<(usize, String)> = Vec::new();
        for (&column, cell) in &line.cells {
            if let Cell::Text(text) = cell {
                // Any file's first lines come here, and folding a line of megabytes takes seconds.
                let start = &text[..text.floor_char_boundary(LONGEST_HEADING)];
                headings.push((column, as_heading(start)));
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
        let kind = stamped.or(kinds.max_by_key(count)).unwrap_or(Kind::Gardens);

        if !has(ID) && has(STAMP) && count(&kind) > 0 {
            return Err(NO_ID.to_owned());
        }
        if !has(ID) && count(&kind) > 1 {
            return Ok(Self::HeaderWithoutId);
        }
        if has(ID) && has(STAMP) && count(&kind) == 0 {
            return Err("no column is headed as a text, such as name or translation".to_owned());
        }
        if count(&kind) == 0 {
            return Ok(Self::Other);
        }
        let Some(id) = column_of(ID)? else {
            return Ok(Self::Other);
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
        Ok(Self::Header(Header {
            kind,
            id,
            stamp: column_of(STAMP)?,
            texts,
            strangers: strangers.map(|(_, heading)| excerpt(heading)).collect(),
            length: line.length,
        }))
    }
}
