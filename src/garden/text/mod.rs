//! The text form, for the clipboard and for typing by hand: the rows as they look, and
//! `key: value` lines.
//!
//! Writing (`write`) has one fixed layout. Reading is forgiving, and goes in steps: `line` tells
//! what each line is, `read` divides the lines among gardens, `block` makes a draft of one garden's
//! lines, `field` reads the value of each key, and `title` makes sure that what is left over is
//! neither a row nor a rule.

mod block;
mod field;
mod line;
mod read;
mod title;
mod write;

pub use read::read_text;
pub(crate) use read::title_doubt;

use super::Draft;

/// A draft that [`read_text`] found, with its name and its place in the text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Typed {
    /// The name, from a `name:` line or else from a title above the garden.
    pub name: Option<String>,
    /// The number of the line that holds the first row, counted from 1.
    pub line: usize,
    /// What was typed. It has not been validated.
    pub draft: Draft,
}

/// Why [`read_text`] could not read a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct TextError {
    /// The number of the line at fault, counted from 1. For an error in the rows, or a missing
    /// gate, it is the line of the garden's first row.
    pub line: usize,
    /// The name of the garden that was being read, if it is known.
    pub name: Option<String>,
    /// What is wrong, in words.
    pub cause: String,
}
