//! Reading the gardens of a file or a paste, in the text form or in JSON.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::keys;
use super::kind::{Content, Form};
use crate::garden::{Draft, Garden, GardenJson, read_text};
use crate::lab;
use crate::project::Entry;
use crate::textfile::{InputError, Snippet, Source};
use crate::words::{excerpt, grouped, on_one_line};

const MOST_GARDENS: usize = 50_000;

/// The most lines of the text form. It gives each garden more than it ever needs.
const MOST_LINES: usize = 40 * MOST_GARDENS;

/// A garden that was found in a file or a paste.
pub struct Found<'a> {
    pub name: Option<String>,
    /// For messages: its name, or its number in the file.
    pub subject: String,
    /// It may be malformed.
    pub draft: Draft,
    /// In JSON, its whole record. In the text form, its first line.
    pub snippet: Snippet<'a>,
    pub form: Form,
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
pub(super) fn subject(name: Option<&str>, number: usize) -> String {
    match name {
        Some(name) => format!("garden \"{}\"", excerpt(name)),
        None => format!("garden {number}"),
    }
}

pub(super) fn within_limit(source: &Source, gardens: usize) -> Result<(), InputError> {
    if gardens > MOST_GARDENS {
        let limit = grouped(MOST_GARDENS as u128);
        let cause = format!("holds more than the limit of {limit} gardens");
        return Err(InputError::new(&source.name, cause));
    }
    Ok(())
}

/// What any record may be named by. The types are loose, because other tools' records use these
/// keys for other things.
#[derive(Deserialize)]
struct Head {
    name: Option<Value>,
    id: Option<Value>,
}

/// Every garden in a source, well formed or not. A source with none is an error.
pub fn read_gardens(source: &Source) -> Result<Vec<Found<'_>>, InputError> {
    match Content::of(source)? {
        Content::Gardens(none) if none.is_empty() => Err(no_garden(source)),
        Content::Gardens(found) => Ok(found),
        Content::PoemFile(_) | Content::Poems(_) => {
            let cause = "holds poems and no garden; import it to add them to a project";
            Err(InputError::new(&source.name, cause))
        }
    }
}

/// A file's gardens, for the lab to study. Each must be well formed.
pub fn population_of(path: &Path) -> Result<lab::Source, InputError> {
    let source = Source::read(path)?;
    let mut gardens = Vec::new();
    for found in read_gardens(&source)? {
        found.garden(&source)?;
        gardens.push(lab::Listed {
            name: found.name.as_deref().map(on_one_line),
            draft: found.draft,
        });
    }
    // The folder that it was in means nothing to a colleague.
    let name = Path::new(&source.name).file_name().unwrap_or_default();
    Ok(lab::Source::File {
        name: name.to_string_lossy().into_owned(),
        gardens: gardens.into(),
    })
}

pub(super) fn no_garden(source: &Source) -> InputError {
    InputError::new(&source.name, "holds no garden")
}

/// Reads gardens in the text form.
pub(super) fn read_typed(source: &Source) -> Result<Vec<Found<'_>>, InputError> {
    let lines: Vec<Snippet<'_>> = source.lines().take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        let limit = grouped(MOST_LINES as u128);
        let cause = format!("has more than the limit of {limit} lines");
        return Err(InputError::new(&source.name, cause));
    }
    for &line in &lines {
        source.not_endless(line)?;
    }

    let typed = read_text(&source.text).map_err(|error| InputError {
        line: Some(error.line),
        subject: error.name.map(|name| subject(Some(&name), 0)),
        ..InputError::new(&source.name, error.cause)
    })?;
    within_limit(source, typed.len())?;
    if typed.is_empty() {
        let cause = "holds no garden: it is not JSON, and no line is a row of . h v = | # O R";
        return Err(InputError::new(&source.name, cause));
    }
    let found = typed.into_iter().zip(1..).map(|(typed, number)| Found {
        subject: subject(typed.name.as_deref(), number),
        name: typed.name,
        draft: typed.draft,
        snippet: lines[typed.line - 1],
        form: Form::Text,
    });
    Ok(found.collect())
}

/// Reads the garden of a JSON record, which is the file's `number`th.
pub(super) fn read_record<'a>(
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

    let inner = record.member("garden").filter(|inner| inner.text != "null");
    let mut name = name_in(head.name);
    if let Some(inner) = inner {
        name = name.or_else(|| name_in(source.parse::<Head>(inner).ok()?.name));
    }
    let name = name.or(name_in(head.id));

    let subject = subject(name.as_deref(), number);
    let draft = read_layout(source, record, inner).map_err(|error| error.about(&subject))?;
    Ok(Found {
        name,
        subject,
        draft,
        snippet: record,
        form: Form::of(record),
    })
}

/// The layout is in the record's own keys, unless it has an `inner` object for it.
fn read_layout(
    source: &Source,
    record: Snippet<'_>,
    inner: Option<Snippet<'_>>,
) -> Result<Draft, InputError> {
    let layout = inner.unwrap_or(record);
    keys::check_layout(source, layout)?;
    let json: GardenJson = source.parse(layout)?;
    let draft = json.draft().map_err(|error| source.error(layout, error))?;
    if inner.is_some() {
        keys::check_missing(source, record, &["name"], &[])?;
        keys::check_wrapper(source, record, layout, &draft)?;
    }
    Ok(draft)
}

/// A key's value, if it can serve as a name.
fn name_in(value: Option<Value>) -> Option<String> {
    match value {
        Some(Value::String(text)) if !text.is_empty() => Some(text),
        _ => None,
    }
}
