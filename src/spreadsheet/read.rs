//! The cells of a workbook or a CSV file.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{CellErrorType, Data, DataRef, Reader, Xlsx, XlsxError};

use crate::textfile::{InputError, MOST_BYTES, MOST_MEGABYTES};
use crate::words::grouped;

/// The most cells with something in them that are read from one file.
const MOST_CELLS: usize = 1_000_000;

/// A workbook is a zip archive, and so starts with this.
const ZIP: &[u8] = b"PK\x03\x04";
/// This starts an old `.xls` file, and also any workbook that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// One sheet, without its empty rows.
#[derive(Debug, Default)]
pub struct Grid {
    pub lines: Vec<Line>,
}

/// One row of a sheet.
#[derive(Debug, Default)]
pub struct Line {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    /// The cells that hold something, by their columns from 0.
    pub cells: BTreeMap<usize, Cell>,
    /// How many cells a row of CSV has, empty ones included. A workbook's rows have no end.
    pub length: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// The spreadsheet has made something else of what was typed, such as `a date`.
    Spoilt(&'static str),
}

/// Whether a file is some spreadsheet's own, and not text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Every sheet of an xlsx file.
pub fn read_workbook(name: &str, bytes: &[u8]) -> Result<Vec<Grid>, InputError> {
    let refuse = |cause: String| InputError::new(name, cause);
    if bytes.starts_with(COMPOUND_FILE) {
        let cause = "is an old .xls workbook, or has a password; save it as plain xlsx or as CSV";
        return Err(refuse(cause.to_owned()));
    }
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).ok();
    let has = |file| {
        archive
            .as_ref()
            .is_some_and(|it| it.index_for_name(file).is_some())
    };
    if has("content.xml") {
        let cause = "is an OpenDocument file, such as .ods; save it as xlsx or as CSV";
        return Err(refuse(cause.to_owned()));
    }
    let unpacked = archive.and_then(|archive| archive.decompressed_size());
    if unpacked.is_some_and(|size| size > MOST_BYTES as u128) {
        return Err(refuse(format!(
            "unpacks to more than the limit of {MOST_MEGABYTES} MB"
        )));
    }
    match grids(bytes) {
        Ok(Some(grids)) => Ok(grids),
        Ok(None) => Err(too_many_cells(name)),
        Err(error) => Err(refuse(format!(
            "is not an xlsx workbook, or is damaged ({error}); save it again as xlsx or as CSV"
        ))),
    }
}

fn too_many_cells(name: &str) -> InputError {
    let limit = grouped(MOST_CELLS as u128);
    InputError::new(name, format!("has more than the limit of {limit} cells"))
}

/// `None` if there are too many cells. They are read one by one, because a whole range would take
/// room for every empty cell up to the farthest stray one.
fn grids(bytes: &[u8]) -> Result<Option<Vec<Grid>>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut grids = Vec::new();
    let mut count = 0;
    for sheet in workbook.sheet_names() {
        let mut reader = match workbook.worksheet_cells_reader(&sheet) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            other => other?,
        };
        let mut lines: BTreeMap<u32, Line> = BTreeMap::new();
        while let Some(found) = reader.next_cell_with_formula()? {
            let Some(cell) = cell_of(found.value, found.formula) else {
                continue;
            };
            count += 1;
            if count > MOST_CELLS {
                return Ok(None);
            }
            let (row, column) = found.pos;
            let line = lines.entry(row).or_default();
            line.number = row as usize + 1;
            line.cells.insert(column as usize, cell);
        }
        grids.push(Grid {
            lines: lines.into_values().collect(),
        });
    }
    Ok(Some(grids))
}

fn cell_of(value: DataRef<'_>, formula: Option<String>) -> Option<Cell> {
    let text = match (Data::from(value), formula) {
        // A formula that gives a text, such as one that looks it up, stands for that text.
        (Data::String(text), _) if !text.is_empty() => text,
        // Words that were typed after the sign give this error.
        (Data::Error(CellErrorType::Name), Some(formula)) => format!("={formula}"),
        (Data::Error(_), _) => return Some(Cell::Spoilt("an error")),
        // Looking up an empty cell gives 0.
        (Data::Int(_) | Data::Float(_), Some(formula)) if names_a_cell(&formula) => {
            return Some(Cell::Spoilt("a number"));
        }
        // Any other was meant as a text that starts with the sign.
        (Data::Empty | Data::Int(_) | Data::Float(_), Some(formula)) => format!("={formula}"),
        (Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_), _) => {
            return Some(Cell::Spoilt("a date"));
        }
        (other, _) => other.to_string(),
    };
    (!text.is_empty()).then_some(Cell::Text(text))
}

/// Whether a formula has such a thing as `A9` or `$A$9` in it.
fn names_a_cell(formula: &str) -> bool {
    let mut pairs = formula.as_bytes().array_windows();
    pairs.any(|&[a, b]| (a.is_ascii_uppercase() || a == b'$') && b.is_ascii_digit())
}

/// The first `most_rows` rows of a CSV file that hold something.
pub fn read_csv(
    name: &str,
    text: &str,
    separator: u8,
    most_rows: usize,
) -> Result<Grid, InputError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut grid = Grid::default();
    let mut count = 0;
    let mut number = 0;
    for record in reader.records() {
        let record = record.map_err(|error| InputError::new(name, error))?;
        // The reader passes over blank lines, but a spreadsheet shows each as a row.
        if let Some(position) = record.position() {
            number += blank_lines_at(text.as_bytes(), position.byte() as usize);
        }
        number += 1;
        let filled = record
            .iter()
            .enumerate()
            .filter(|(_, text)| !text.trim().is_empty());
        let cells = filled.map(|(column, text)| (column, Cell::Text(text.to_owned())));
        let line = Line {
            number,
            cells: cells.take(MOST_CELLS + 1).collect(),
            length: Some(record.len()),
        };
        count += line.cells.len();
        if count > MOST_CELLS {
            return Err(too_many_cells(name));
        }
        if !line.cells.is_empty() {
            grid.lines.push(line);
        }
        if grid.lines.len() == most_rows {
            break;
        }
    }
    Ok(grid)
}

/// How many blank lines come before the record that the reader began to look for at this byte.
fn blank_lines_at(text: &[u8], start: usize) -> usize {
    // The reader ends a record at the CR of a CRLF, so the start may be in the middle of one.
    let mut follows_cr = text[..start].ends_with(b"\r");
    let mut count = 0;
    for &byte in &text[start..] {
        match byte {
            b'\n' if follows_cr => {}
            b'\n' | b'\r' => count += 1,
            _ => break,
        }
        follows_cr = byte == b'\r';
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_line_is_a_row_and_a_line_break_in_a_cell_is_not() {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = "\na\n\n\n\"b\n\nb\"\nc\n,\nd".replace('\n', line_end);
            let grid = read_csv("sheet.csv", &text, b',', usize::MAX).unwrap();
            let numbers: Vec<usize> = grid.lines.iter().map(|line| line.number).collect();
            assert_eq!(numbers, [2, 5, 6, 8], "{line_end:?}");
        }
    }
}
