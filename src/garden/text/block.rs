//! Gathering the lines of one garden, and making a draft of them.

use std::collections::BTreeSet;

use super::field::read_field;
use super::line::{Content, Key, Line, plain};
use super::title::{Below, doubt};
use super::{TextError, Typed};
use crate::garden::Draft;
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
        // A title that was meant as the gate is a better thing to report than a missing gate.
        let fields_read = self.read_fields(&mut draft);
        self.check_titles(&draft)?;
        fields_read?;
        Ok(Typed {
            name: self.name(),
            line: self.first_row_line,
            draft,
        })
    }

    /// Refuses a title that may really be a row or a rule, which the garden would silently lose.
    fn check_titles(&self, draft: &Draft) -> Result<(), TextError> {
        let below = Below {
            width: Some(draft.size.columns() as usize),
            rake: Some(draft.rake),
        };
        for title in &self.titles {
            if let Some(cause) = doubt(title.text, below).or_else(|| self.underline_of(title)) {
                return Err(TextError {
                    line: title.line,
                    name: None,
                    cause,
                });
            }
        }
        Ok(())
    }

    /// Why the first row is in doubt, if it may be the line that Markdown draws under a title.
    fn underline_of(&self, title: &Title<'_>) -> Option<String> {
        let is_next = title.line + 1 == self.first_row_line;
        let is_a_line = self.rows.first()?.chars().all(|symbol| symbol == '=');
        let cause = "the = signs under this title may be its underline, or a row of blocks; \
                     remove them, or write name: before the title";
        (is_next && is_a_line).then(|| cause.to_owned())
    }

    /// Applies every field to the draft. One of them must be the gate.
    fn read_fields(&self, draft: &mut Draft) -> Result<(), TextError> {
        let mut seen = BTreeSet::new();
        for &Field { line, key, value } in &self.fields {
            let is_repeat = !seen.insert(key);
            if is_repeat && !key.may_repeat() {
                return Err(self.error(line, "this key is given twice for one garden"));
            }
            read_field(draft, key, &plain(value)).map_err(|error| self.error(line, error))?;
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
