//! What a sheet can be of, and the texts that it then has columns for.

use crate::poem::Field;
use crate::words::{bare, folded, on_one_line};

/// The heading of the column that says which garden or poem a row is of.
pub(super) const ID: &str = "id";
pub(super) const STAMP: &str = "stamp";

/// What a sheet has a row for each of.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Poems,
    Gardens,
}

/// A text that a sheet can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Text {
    Name,
    Intro,
    Hint,
    Poem(Field),
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Poems => "poem",
            Self::Gardens => "garden",
        }
    }

    /// From left to right.
    pub(super) fn texts(self) -> &'static [Text] {
        match self {
            Self::Gardens => &[Text::Name, Text::Intro, Text::Hint],
            Self::Poems => &[
                Text::Poem(Field::Japanese),
                Text::Poem(Field::Translation),
                Text::Poem(Field::Poet),
                Text::Poem(Field::AuthorJapanese),
                Text::Poem(Field::AuthorDates),
                Text::Poem(Field::Form),
                Text::Poem(Field::TranslationCredit),
                Text::Poem(Field::DisplaySource),
                Text::Poem(Field::SourceUrl),
                Text::Poem(Field::Notes),
            ],
        }
    }

    /// The heading of the column that tells a reader where the row is in the game. It is not read.
    pub(super) fn context(self) -> &'static str {
        match self {
            Self::Poems => "garden",
            Self::Gardens => "place",
        }
    }
}

impl Text {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Intro => "intro",
            Self::Hint => "hint",
            Self::Poem(field) => field.key(),
        }
    }

    /// A cell's words as the project keeps them.
    pub fn as_kept(self, words: &str) -> String {
        match self {
            Self::Name => on_one_line(words),
            Self::Poem(Field::Form) => bare(words),
            _ => words.to_owned(),
        }
    }

    /// In characters.
    pub fn width(self) -> f64 {
        match self {
            Self::Intro | Self::Hint | Self::Poem(Field::Notes) => 60.0,
            Self::Poem(Field::Translation | Field::Japanese) => 44.0,
            Self::Poem(Field::Form) => 8.0,
            Self::Name | Self::Poem(_) => 24.0,
        }
    }
}

/// A heading as we write it, so that `Source URL` is `source_url`.
pub(super) fn as_heading(cell: &str) -> String {
    folded(cell.trim()).replace([' ', '-'], "_")
}
