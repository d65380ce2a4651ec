//! Tables for a spreadsheet.

/// A CSV file of these headings and rows.
pub fn csv_file<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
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

/// A spreadsheet runs a cell that starts like a formula; an apostrophe makes it text.
pub fn inert(text: &str) -> String {
    if text
        .trim_start_matches(' ')
        .starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
    {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}
