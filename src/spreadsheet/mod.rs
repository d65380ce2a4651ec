//! Tables for a spreadsheet, as CSV or xlsx, and the cells of one that comes back.

mod read;

use std::path::Path;

pub use read::{Cell, Grid, Line, is_workbook, read_csv, read_workbook};
use rust_xlsxwriter::{FormatAlign, Workbook, XlsxError};

/// The kinds of file that a table is written as. Each displays as its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Xlsx,
    Csv,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of_file(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }
}

/// A CSV file of these headings and rows.
pub fn csv_file<'a>(
    headings: impl IntoIterator<Item = &'a str>,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> csv::Result<Vec<u8>> {
    // Without a byte-order mark, Excel reads the file in the machine's old code page.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(headings)?;
    for row in rows {
        writer.write_record(row)?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

/// A column of a workbook.
pub struct Column {
    pub heading: &'static str,
    /// In characters.
    pub width: f64,
    /// Whether people are meant to type in it. The others are grey.
    pub is_for_typing: bool,
}

/// An xlsx file of one sheet. Every cell is text, and so is whatever is typed there later.
pub fn xlsx_file(
    name: &str,
    columns: &[Column],
    rows: &[Vec<String>],
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With today's date in it, the same texts would give other bytes each time.
    let no_date = rust_xlsxwriter::ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&rust_xlsxwriter::DocProperties::new().set_creation_datetime(&no_date));
    let sheet = workbook.add_worksheet().set_name(name)?;
    sheet.set_freeze_panes(1, 1)?;

    let text = rust_xlsxwriter::Format::new()
        .set_num_format("@")
        .set_align(FormatAlign::Top);
    for (column, x) in columns.iter().zip(0_u16..) {
        let style = if column.is_for_typing {
            text.clone().set_text_wrap()
        } else {
            text.clone().set_font_color(0x808080)
        };
        sheet.set_column_width(x, column.width)?;
        sheet.set_column_format(x, &style)?;
        sheet.write_string_with_format(0, x, column.heading, &style.clone().set_bold())?;
        for (row, y) in rows.iter().zip(1_u32..) {
            sheet.write_string_with_format(y, x, &row[usize::from(x)], &style)?;
        }
    }
    workbook.save_to_buffer()
}

/// A spreadsheet runs a cell that starts like a formula; an apostrophe makes it text.
pub fn inert(text: &str) -> String {
    if starts_like_a_formula(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

fn starts_like_a_formula(text: &str) -> bool {
    let start = text.trim_start_matches(' ');
    start.starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
}

/// Whether a spreadsheet would run a text, or turn it into a number, once any apostrophes are gone.
fn needs_a_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_a_number = bare.starts_with(|c: char| c.is_ascii_digit()) && bare.parse::<f64>().is_ok();
    starts_like_a_formula(bare) || is_a_number
}

/// As [`inert`], for a CSV file that is to come back: [`unguarded`] gives exactly this text again.
pub fn guarded(text: &str) -> String {
    if needs_a_guard(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// A cell without the apostrophe that [`guarded`], or a careful typist, put before it.
pub fn unguarded(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(text) if needs_a_guard(text) => text,
        _ => cell,
    }
}
