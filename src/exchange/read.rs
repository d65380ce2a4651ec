//! Finds the gardens in any file or paste, telling the forms apart by content.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::garden::{Draft, Garden, GardenJson, read_text};
use crate::project::Entry;
use crate::textfile::{InputError, Snippet, Source};
use crate::words::{excerpt, grouped};

const MOST_GARDENS: usize = 50_000;

/// More lines than a garden in the text form ever needs.
const LINES_FOR_A_GARDEN: usize = 40;

/// The deepest that JSON may be nested. It is lower than what a project file may hold, so that
/// whatever is imported can be saved and opened again.
const DEEPEST: usize = 64;

/// A garden that was found in a file or a paste.
pub struct Found<'a> {
    pub name: Option<String>,
    /// For messages: its name, or its number in the file.
    pub subject: String,
    /// It may be malformed.
    pub draft: Draft,
    /// In JSON, its whole record. In the text form, its first line.
    pub snippet: Snippet<'a>,
    pub is_json: bool,
}

impl<'a> Found<'a> {
    /// A draft, under the given name if it has none of its own.
    pub fn entry(self, unnamed: &str) -> Entry {
        Entry::new(self.name.as_deref().unwrap_or(unnamed), self.draft)
    }

    /// The garden, if it is well formed.
    pub fn garden(&self, source: &Source) -> Result<Garden, InputError> {
        self.draft
            .validate()
            .map_err(|fault| self.error(source, fault))
    }

    /// An error that names this garden and its line.
    pub fn error(&self, source: &Source, cause: impl ToString) -> InputError {
        source.error(self.snippet, cause).about(&self.subject)
    }

    /// Reads more keys from its JSON record.
    pub(super) fn parse<T: Deserialize<'a>>(&self, source: &Source) -> Result<T, InputError> {
        source
            .parse(self.snippet)
            .map_err(|error| error.about(&self.subject))
    }
}

/// What a message calls a garden.
fn subject(name: Option<&str>, number: usize) -> String {
    match name {
        Some(name) => format!("garden \"{}\"", excerpt(name)),
        None => format!("garden {number}"),
    }
}

/// The JSON in a source, without a title line or a Markdown fence round it. `None` if it has none.
fn json_part(source: &Source) -> Option<Snippet<'_>> {
    // JSON starts on the first line that says anything or, after a title, on the second.
    let first_line = source
        .lines()
        .map(Snippet::trim)
        .filter(|line| !line.text.is_empty() && !is_fence(line.text))
        .take(2)
        .find(|line| looks_like_json(line.text))?;
    let json = source.whole().starting_at(first_line).trim();
    if let Some((before, last_line)) = json.text.rsplit_once('\n')
        && is_fence(last_line.trim())
    {
        return Some(json.slice(0..before.len()));
    }
    Some(json)
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

fn looks_like_json(line: &str) -> bool {
    // A title may start with a bracket too, as `[Draft] Mist` does.
    let opens_list = line
        .strip_prefix('[')
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    // A damaged first record must not pass for a title.
    let has_key = line.contains("\":");
    line.starts_with('{') || opens_list || has_key
}

/// The values of a JSON source: one, a list, or one on each line. `None` for the text form.
pub(super) fn records(source: &Source) -> Result<Option<Vec<Snippet<'_>>>, InputError> {
    let Some(json) = json_part(source) else {
        return Ok(None);
    };
    source.screen(DEEPEST)?;
    let mut records = Vec::new();
    for value in source.values(json) {
        let value = value?;
        if value.text.starts_with('[') {
            records.extend(value.items());
        } else {
            records.push(value);
        }
        within_limit(source, records.len())?;
    }
    Ok(Some(records))
}

fn within_limit(source: &Source, gardens: usize) -> Result<(), InputError> {
    if gardens > MOST_GARDENS {
        let limit = grouped(MOST_GARDENS as u128);
        let cause = format!("holds more than the limit of {limit} gardens");
        return Err(InputError::new(&source.name, cause));
    }
    Ok(())
}

/// What any record may have. The types are loose, because other tools' records use these keys for
/// other things.
#[derive(Deserialize)]
pub(super) struct Head {
    /// The layout, if it is not in the record's own keys.
    garden: Option<IgnoredAny>,
    name: Option<Value>,
    id: Option<Value>,
    /// Only the poem file has this.
    pub poems: Option<IgnoredAny>,
    /// Only a poem has this.
    pub japanese: Option<IgnoredAny>,
}

/// Every garden in a source, well formed or not. A source with none is an error.
pub fn read_gardens(source: &Source) -> Result<Vec<Found<'_>>, InputError> {
    gardens_in(source, records(source)?)
}

/// The same, for a source whose [`records`] are known.
pub(super) fn gardens_in<'a>(
    source: &'a Source,
    records: Option<Vec<Snippet<'a>>>,
) -> Result<Vec<Found<'a>>, InputError> {
    let found = match records {
        Some(records) => records
            .into_iter()
            .zip(1..)
            .map(|(record, number)| read_record(source, record, number))
            .collect::<Result<_, _>>()?,
        None => read_typed(source)?,
    };
    if found.is_empty() {
        Err(InputError::new(&source.name, "holds no garden"))
    } else {
        Ok(found)
    }
}

/// Reads gardens in the text form.
fn read_typed(source: &Source) -> Result<Vec<Found<'_>>, InputError> {
    let most_lines = LINES_FOR_A_GARDEN * MOST_GARDENS;
    let lines: Vec<Snippet<'_>> = source.lines().take(most_lines + 1).collect();
    within_limit(source, lines.len().div_ceil(LINES_FOR_A_GARDEN))?;
    for &line in &lines {
        source.not_endless(line)?;
    }

    let typed = read_text(&source.text).map_err(|error| InputError {
        line: Some(error.line),
        subject: error.name.map(|name| subject(Some(&name), 0)),
        ..InputError::new(&source.name, error.cause)
    })?;
    within_limit(source, typed.len())?;
    let found = typed.into_iter().zip(1..).map(|(typed, number)| Found {
        subject: subject(typed.name.as_deref(), number),
        name: typed.name,
        draft: typed.draft,
        snippet: lines[typed.line - 1],
        is_json: false,
    });
    Ok(found.collect())
}

/// Reads the garden of a JSON record, which is the file's `number`th.
fn read_record<'a>(
    source: &Source,
    record: Snippet<'a>,
    number: usize,
) -> Result<Found<'a>, InputError> {
    let by_number = subject(None, number);
    if !record.text.starts_with('{') {
        let cause = format!(
            "expected an object with \"rows\" and \"gate\", not {}",
            excerpt(record.text)
        );
        return Err(source.error(record, cause).about(&by_number));
    }
    let head: Head = source
        .parse(record)
        .map_err(|error| error.about(&by_number))?;

    let mut layout = record;
    let mut name = name_in(head.name);
    if head.garden.is_some()
        && let Some(inner) = record.member("garden")
    {
        layout = inner;
        name = name.or_else(|| name_in(source.parse::<Head>(inner).ok()?.name));
    }
    let name = name.or(name_in(head.id));

    let subject = subject(name.as_deref(), number);
    let draft = read_layout(source, layout).map_err(|error| error.about(&subject))?;
    Ok(Found {
        name,
        subject,
        draft,
        snippet: record,
        is_json: true,
    })
}

fn read_layout(source: &Source, layout: Snippet<'_>) -> Result<Draft, InputError> {
    let json: GardenJson = source.parse(layout)?;
    json.draft().map_err(|error| source.error(layout, error))
}

/// A key's value, if it can serve as a name.
fn name_in(value: Option<Value>) -> Option<String> {
    match value {
        Some(Value::String(text)) if !text.is_empty() => Some(text),
        _ => None,
    }
}
