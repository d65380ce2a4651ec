//! Making a sheet of a project's texts.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::column::{ID, Kind, STAMP, Text};
use super::stamp::Stamp;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::poem::Poem;
use crate::project::{Entry, Holder, Place, Project, Scope};
use crate::spreadsheet::{Column, Format, csv_file, guarded, xlsx_file};
use crate::words::excerpt;

/// The most that a cell of a workbook can hold, in UTF-16 units.
const LONGEST_CELL: usize = 32_767;

/// The rows of a sheet, each with its id, its texts, its context and its stamp.
pub struct Texts {
    kind: Kind,
    rows: Vec<Vec<String>>,
}

impl Texts {
    /// With no `part`, that is every poem, or every garden but the days.
    pub fn of(
        project: &Project,
        kind: Kind,
        part: Option<&Scope>,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let entries = match part {
            Some(part) => project.within(part),
            None => project.sorted(|entry| entry.place() != Place::Daily),
        };
        let rows = match kind {
            Kind::Gardens => entries
                .par_iter()
                .map(|entry| garden_row(project, entry, reports, cancel))
                .collect::<Result<_, _>>()?,
            Kind::Poems => poem_rows(project, &entries, part.is_none()),
        };
        Ok(Self { kind, rows })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn file(&self, format: Format) -> Result<Vec<u8>, String> {
        let columns = self.columns();
        if format == Format::Csv {
            let rows = self
                .rows
                .iter()
                .map(|row| row.iter().map(|cell| guarded(cell)));
            let headings = columns.iter().map(|column| column.heading);
            return csv_file(headings, rows).map_err(|error| error.to_string());
        }
        let is_too_long = |cell: &String| cell.encode_utf16().count() > LONGEST_CELL;
        if let Some(row) = self.rows.iter().find(|row| row.iter().any(is_too_long)) {
            let id = excerpt(&row[0]);
            return Err(format!(
                "a text of \"{id}\" is too long for a cell of xlsx; write CSV"
            ));
        }
        xlsx_file(&self.kind.to_string(), &columns, &self.rows).map_err(|error| error.to_string())
    }

    fn columns(&self) -> Vec<Column> {
        let fixed = |heading| Column {
            heading,
            width: 22.0,
            is_for_typing: false,
        };
        let mut columns = vec![fixed(ID)];
        columns.extend(self.kind.texts().iter().map(|text| Column {
            heading: text.heading(),
            width: text.width(),
            is_for_typing: true,
        }));
        columns.push(fixed(self.kind.context()));
        columns.push(fixed(STAMP));
        columns
    }
}

/// What a garden's cell holds. A hint is the sentence that the player reads, however it is chosen.
pub(super) fn words_of(
    entry: &Entry,
    text: Text,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<String, Cancelled> {
    Ok(match text {
        Text::Name => entry.name.clone(),
        Text::Intro => entry.intro.clone().unwrap_or_default(),
        Text::Hint => entry.find_hint(reports, cancel)?.unwrap_or_default().text,
        Text::Poem(_) => String::new(),
    })
}

fn garden_row(
    project: &Project,
    entry: &Entry,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<String>, Cancelled> {
    let mut row = vec![entry.id.to_string()];
    let mut stamp = Stamp::default();
    stamp.add_rules(entry.draft.fingerprint());
    for &text in Kind::Gardens.texts() {
        let words = words_of(entry, text, reports, cancel)?;
        stamp.add(text, &words);
        row.push(words);
    }
    row.push(project.place_name(entry.place()));
    row.push(stamp.written());
    Ok(row)
}

/// The poems of some gardens in their order. With `is_all`, the practice garden's follows, and then
/// those that nobody has.
fn poem_rows(project: &Project, entries: &[&Entry], is_all: bool) -> Vec<Vec<String>> {
    let mut holders: Vec<Holder> = entries.iter().map(|it| Holder::Garden(it.id)).collect();
    if is_all {
        holders.push(Holder::Practice);
    }
    let mut poems: Vec<(&Poem, &str)> = holders
        .into_iter()
        .filter_map(|holder| Some((project.poem_of(holder)?, project.holder_name(holder))))
        .collect();
    if is_all {
        poems.extend(project.poems.values().map(|poem| (Arc::as_ref(poem), "")));
    }
    let mut seen = HashSet::new();
    poems.retain(|(poem, _)| seen.insert(poem.id()));
    poems
        .into_iter()
        .map(|(poem, garden)| poem_row(poem, garden))
        .collect()
}

fn poem_row(poem: &Poem, garden: &str) -> Vec<String> {
    let mut row = vec![poem.id().to_owned()];
    let mut stamp = Stamp::default();
    for &text in Kind::Poems.texts() {
        if let Text::Poem(field) = text {
            stamp.add(text, poem.get(field));
            row.push(poem.get(field).to_owned());
        }
    }
    row.push(garden.to_owned());
    row.push(stamp.written());
    row
}
