//! Gathering the lines of one garden, and making a draft of them.

use std::collections::BTreeSet;

use super::field::read_field;
use super::line::{Content, Key, Line};
use super::{TextError, Typed};
use crate::garden::{Draft, Size, Terrain};
use crate::words::excerpt;

/// The lines of one garden, sorted by kind.
#[derive(Default)]
pub(super) struct Block<'a> {
    titles: Vec<Title<'a>>,
    rows: Vec<String>,
    /// The number of the line that holds the first row, once there is one.
    first_row_line: usize,
    fields: Vec<Field<'a>>,
}

/// A line of free text above a garden.
struct Title<'a> {
    line: usize,
    text: &'a str,
}

/// A `key: value` line.
struct Field<'a> {
    line: usize,
    key: Key,
    value: &'a str,
}

impl<'a> Block<'a> {
    /// Adds the garden's next line. Free text is refused once a row or a field has been seen.
    pub fn push(&mut self, next: Line<'a>) -> Result<(), TextError> {
        let line = next.number;
        match next.content {
            Content::Row(symbols) => {
                if self.rows.is_empty() {
                    self.first_row_line = line;
                }
                self.rows.push(symbols);
            }
            Content::Field { key, value } => self.fields.push(Field { line, key, value }),
            Content::Title(text) if self.rows.is_empty() && self.fields.is_empty() => {
                self.titles.push(Title { line, text });
            }
            Content::Title(text) => {
                let cause = format!(
                    "\"{}\" is neither a row of . h v = | # O R \
                     nor one of name, gate, side gate, rake, grooves, pebbles",
                    excerpt(text)
                );
                return Err(self.error(line, cause));
            }
        }
        Ok(())
    }

    /// Makes the draft that the lines describe.
    pub fn read(self) -> Result<Typed, TextError> {
        let mut draft =
            Draft::from_rows(&self.rows).map_err(|error| self.error(self.first_row_line, error))?;
        self.check_last_title(draft.size)?;
        self.read_fields(&mut draft)?;
        Ok(Typed {
            name: self.name(),
            line: self.first_row_line,
            draft,
        })
    }

    /// Refuses a title that may really be the first row, since the garden would silently lose it.
    fn check_last_title(&self, size: Size) -> Result<(), TextError> {
        if let Some(title) = self.titles.last()
            && may_be_mistyped_row(title.text, size)
        {
            let cause = format!(
                "\"{}\" has unknown symbols for a row; for a title, write name: before it",
                title.text
            );
            return Err(self.error(title.line, cause));
        }
        Ok(())
    }

    /// Applies every field to the draft. One of them must be the gate.
    fn read_fields(&self, draft: &mut Draft) -> Result<(), TextError> {
        let mut seen = BTreeSet::new();
        for &Field { line, key, value } in &self.fields {
            let is_repeat = !seen.insert(key);
            if is_repeat && !key.may_repeat() {
                return Err(self.error(line, "this key is given twice for one garden"));
            }
            read_field(draft, key, value).map_err(|error| self.error(line, error))?;
        }

        if !seen.contains(&Key::Gate) {
            // The draft still has its default gate in the south wall, which serves as an example.
            let example = draft.gate.cell;
            let cause = format!("the garden has no gate; add a line such as \"gate: {example} S\"");
            return Err(self.error(self.first_row_line, cause));
        }
        Ok(())
    }

    /// The `name:` field, or without one the first title less any Markdown `#`. An empty name is no
    /// name.
    fn name(&self) -> Option<String> {
        let name = match self.fields.iter().find(|field| field.key == Key::Name) {
            Some(field) => field.value,
            None => self.titles.first()?.text.trim_start_matches('#').trim(),
        };
        if name.is_empty() {
            None
        } else {
            Some(name.to_owned())
        }
    }

    fn error(&self, line: usize, cause: impl ToString) -> TextError {
        TextError {
            line,
            name: self.name(),
            cause: cause.to_string(),
        }
    }
}

/// Whether a title could be a row of a garden of this size: it is all symbols and near misses, or
/// it is as wide as the garden and has some sand in it.
fn may_be_mistyped_row(title: &str, size: Size) -> bool {
    /// The letter symbols in the wrong case, and what an editor makes of three dots.
    const NEAR_MISSES: [char; 5] = ['H', 'V', 'o', 'r', '…'];

    let all_like_symbols = title
        .chars()
        .all(|c| NEAR_MISSES.contains(&c) || Terrain::from_symbol(c).is_some());
    let as_wide_as_garden = title.chars().count() == size.columns() as usize;
    all_like_symbols || (as_wide_as_garden && title.contains(['.', '=', '|']))
}
