//! Finds the gardens in any file or paste, telling the forms apart by content.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::garden::{Draft, Garden, GardenJson, read_text};
use crate::project::Entry;
use crate::textfile::{InputError, Source};
use crate::words::{excerpt, grouped};

const MOST_GARDENS: usize = 50_000;
/// Lower than what a project file may hold, so that whatever is imported can be saved and opened again.
const DEEPEST: usize = 64;

pub struct Found<'a> {
    pub name: Option<String>,
    /// For messages: its name, or its number in the file.
    pub subject: String,
    pub draft: Draft,
    /// Where it stands in the source. In JSON, this is its whole record.
    pub part: &'a str,
    pub is_json: bool,
}

impl Found<'_> {
    /// A draft, under the given name if it has none of its own.
    pub fn entry(self, unnamed: &str) -> Entry {
        Entry::new(self.name.as_deref().unwrap_or(unnamed), self.draft)
    }

    pub fn garden(&self, source: &Source) -> Result<Garden, InputError> {
        self.draft
            .validate()
            .map_err(|fault| source.error(self.part, fault).about(&self.subject))
    }
}

fn subject(name: Option<&str>, number: usize) -> String {
    name.map_or(format!("garden {number}"), |name| {
        format!("garden \"{}\"", excerpt(name))
    })
}

/// The JSON in a text, without a title line or a Markdown fence round it; `None` if it holds none.
fn json_part(text: &str) -> Option<&str> {
    let is_fence = |line: &str| line.starts_with("```") || line.starts_with("~~~");
    let starts_json = |line: &&str| {
        line.starts_with('{')
            || line
                .strip_prefix('[')
                .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    // A damaged first record must not pass for a title.
    let is_json = |line: &&str| starts_json(line) || line.contains("\":");
    let first = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_fence(line))
        .take(2)
        .find(is_json)?;
    let rest = text[first.as_ptr() as usize - text.as_ptr() as usize..].trim_end();
    Some(
        rest.rsplit_once('\n')
            .filter(|(_, last)| is_fence(last.trim()))
            .map_or(rest, |(json, _)| json),
    )
}

/// The values of a JSON source: one, a list, or one on each line. `None` for the text form.
pub(super) fn records(source: &Source) -> Result<Option<Vec<&str>>, InputError> {
    let Some(json) = json_part(&source.text) else {
        return Ok(None);
    };
    source.screen(DEEPEST)?;
    let mut records = Vec::new();
    for value in serde_json::Deserializer::from_str(json).into_iter::<&RawValue>() {
        let value = value
            .map_err(|error| source.json_error(json, ".", &error))?
            .get();
        if value.starts_with('[') {
            records.extend(
                source
                    .parse::<Vec<&RawValue>>(value)?
                    .into_iter()
                    .map(RawValue::get),
            );
        } else {
            records.push(value);
        }
        within_limit(source, records.len())?;
    }
    Ok(Some(records))
}

fn within_limit(source: &Source, gardens: usize) -> Result<(), InputError> {
    let too_many = || {
        InputError::new(
            &source.name,
            format!(
                "holds more than the limit of {} gardens",
                grouped(MOST_GARDENS as u128)
            ),
        )
    };
    if gardens > MOST_GARDENS {
        Err(too_many())
    } else {
        Ok(())
    }
}

/// What any record may have. The names are loose, because a scorer's records use them for other things.
#[derive(Deserialize)]
pub(super) struct Head<'a> {
    #[serde(borrow)]
    garden: Option<&'a RawValue>,
    name: Option<Value>,
    id: Option<Value>,
    #[serde(borrow)]
    pub poems: Option<&'a RawValue>,
    pub japanese: Option<IgnoredAny>,
}

/// Every garden in a source, well formed or not. A source with none is an error.
pub fn read_gardens(source: &Source) -> Result<Vec<Found<'_>>, InputError> {
    gardens_in(source, records(source)?)
}

/// The same, for a source whose [`records`] are known.
pub(super) fn gardens_in<'a>(
    source: &'a Source,
    records: Option<Vec<&'a str>>,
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

fn read_typed(source: &Source) -> Result<Vec<Found<'_>>, InputError> {
    let lines: Vec<&str> = source.text.lines().take(40 * MOST_GARDENS + 1).collect();
    within_limit(source, lines.len().div_ceil(40))?;
    lines.iter().try_for_each(|line| source.not_endless(line))?;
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
        part: lines[typed.line - 1],
        is_json: false,
    });
    Ok(found.collect())
}

fn read_record<'a>(
    source: &Source,
    record: &'a str,
    number: usize,
) -> Result<Found<'a>, InputError> {
    if !record.starts_with('{') {
        let cause = format!(
            "expected an object with \"rows\" and \"gate\", not {}",
            excerpt(record)
        );
        return Err(source.error(record, cause).about(&subject(None, number)));
    }
    let head: Head<'_> = source
        .parse(record)
        .map_err(|error| error.about(&subject(None, number)))?;
    let text = |value: Option<&Value>| {
        value
            .and_then(Value::as_str)
            .filter(|text| !text.is_empty())
            .map(str::to_owned)
    };
    let part = head.garden.map_or(record, RawValue::get);
    let inner_name = || {
        head.garden
            .and_then(|_| text(source.parse::<Head<'_>>(part).ok()?.name.as_ref()))
    };
    let name = text(head.name.as_ref())
        .or_else(inner_name)
        .or(text(head.id.as_ref()));
    let subject = subject(name.as_deref(), number);
    let draft = source
        .parse::<GardenJson>(part)
        .and_then(|json| json.draft().map_err(|error| source.error(part, error)));
    Ok(Found {
        draft: draft.map_err(|error| error.about(&subject))?,
        name,
        subject,
        part: record,
        is_json: true,
    })
}
