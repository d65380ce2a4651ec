//! Telling what each line of a text is: a row of terrain, a `key: value` field or a title.

use unicode_normalization::UnicodeNormalization;

use super::title::{Below, doubt};
use crate::garden::Terrain;
use crate::words::{bare, is_near};

/// Characters with no width, which chats and editors slip in: the soft hyphen, the zero-width space,
/// the two marks of direction, the word joiner and the byte-order mark.
const INVISIBLE: [char; 6] = [
    '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
];

/// The terrain symbols that are not letters, and so are seldom part of a title.
pub(super) const PUNCTUATION: [char; 4] = ['.', '#', '=', '|'];

/// A line that has something to read on it.
pub(super) struct Line<'a> {
    /// Its place in the text, counted from 1. Blank lines and fences are counted too.
    pub number: usize,
    /// Whether a blank line, and not just a fence, parts it from the last line with content.
    pub follows_blank: bool,
    pub content: Content<'a>,
}

/// What a line holds.
pub(super) enum Content<'a> {
    /// The symbols of a row of terrain, without any spaces. Some may be unknown.
    Row(String),
    /// A `key: value` line whose key is known.
    Field { key: Key, value: &'a str },
    /// Anything else. Above a garden it may be a title, and anywhere else it is a mistake.
    Title(&'a str),
}

/// What a `key: value` line sets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Name,
    Gate,
    /// A side gate, or a set-down that is fixed without one.
    End,
    Rake,
    Grooves,
    Pebbles,
}

/// The [`bare`] spellings of each key. The names that the JSON form has for the end and the clues
/// are among them.
const SPELLINGS: [(&str, Key); 12] = [
    ("name", Key::Name),
    ("gate", Key::Gate),
    ("sidegate", Key::End),
    ("end", Key::End),
    ("setdown", Key::End),
    ("rake", Key::Rake),
    ("grooves", Key::Grooves),
    ("groove", Key::Grooves),
    ("clues", Key::Grooves),
    ("pebbles", Key::Pebbles),
    ("pebble", Key::Pebbles),
    ("marks", Key::Pebbles),
];

/// Keys of the JSON form whose values the text form has no use for.
const JSON_ONLY: [(&str, Key); 5] = [
    ("wide", Key::Rake),
    ("widerake", Key::Rake),
    ("nohairpin", Key::Rake),
    ("bracedstart", Key::Rake),
    ("endside", Key::End),
];

impl Key {
    /// Reads a key in any case, with its words joined by spaces, hyphens or underscores.
    fn parse(text: &str) -> Option<Self> {
        let spelling = plain(text).to_lowercase().replace([' ', '_', '-'], "");
        let (_, key) = SPELLINGS.iter().find(|(known, _)| *known == spelling)?;
        Some(*key)
    }

    /// The key that some text may have been meant as.
    pub fn nearest(text: &str) -> Option<Self> {
        let spelling = bare(text);
        let mut known = SPELLINGS.iter().chain(&JSON_ONLY);
        let (_, key) = known.find(|(known, _)| is_near(&spelling, known))?;
        Some(*key)
    }

    /// A line with this key, for a message to show.
    pub fn example(self) -> &'static str {
        match self {
            Self::Name => "name: Mist",
            Self::Gate => "gate: 3,0 S",
            Self::End => "side gate: 0,5 E",
            Self::Rake => "rake: wide",
            Self::Grooves => "grooves: 1,2 EW",
            Self::Pebbles => "pebbles: 1,1 pale",
        }
    }

    /// Whether one garden may have several lines with this key. Lists of clues add up.
    pub fn may_repeat(self) -> bool {
        matches!(self, Self::Grooves | Self::Pebbles)
    }
}

/// The text as it would be typed on a plain keyboard. Full-width characters become ASCII, `…`
/// becomes three dots, and invisible characters go.
pub(super) fn plain(text: &str) -> String {
    let text: String = text.nfkc().filter(|c| !INVISIBLE.contains(c)).collect();
    text.trim().to_owned()
}

/// Classifies the lines of a text, leaving out blank lines and Markdown fences.
pub(super) fn classify_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut follows_blank = false;
    for (index, line) in text.lines().enumerate() {
        match classify_line(line) {
            Some(content) => lines.push(Line {
                number: index + 1,
                follows_blank: std::mem::take(&mut follows_blank),
                content,
            }),
            None => follows_blank |= !line.contains(['`', '~']),
        }
    }
    lines
}

/// `None` if there is nothing on it to read.
pub(super) fn classify_line(line: &str) -> Option<Content<'_>> {
    let is_blank = |c: char| c.is_whitespace() || INVISIBLE.contains(&c);
    // A reply puts `>` before each line that it quotes.
    let line = line.trim_start_matches(|c| is_blank(c) || c == '>');
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    // In a chat, a fence often shares a line with the first or the last of what it holds.
    let mut inside = line.trim_matches(|c| is_blank(c) || c == '`');
    if is_fence {
        inside = inside.trim_matches('~').trim();
    }
    if inside.is_empty() {
        return None;
    }

    let content = classify(inside);
    // What follows a fence is usually the name of a language, such as `text` or `R`.
    let is_a_language = match content {
        Content::Title(title) => doubt(title, Below::default()).is_none(),
        Content::Row(_) => inside.len() == 1 && inside != "." && inside != "#",
        Content::Field { .. } => false,
    };
    match content {
        _ if is_fence && is_a_language => None,
        // A name may have backquotes of its own.
        Content::Title(_) | Content::Field { key: Key::Name, .. } if !is_fence => {
            Some(classify(line.trim_matches(is_blank)))
        }
        content => Some(content),
    }
}

fn classify(line: &str) -> Content<'_> {
    if let Some((key, value)) = line.split_once([':', '：']) {
        let value = value.trim();
        return match Key::parse(key) {
            Some(key) => Content::Field { key, value },
            None => Content::Title(line),
        };
    }

    let symbols: String = plain(line).split_whitespace().collect();
    let all_known = symbols.chars().all(|c| Terrain::from_symbol(c).is_some());
    // A line that is mostly sand and stones is a row with a typo in it, not a title.
    let is_mistyped_row = is_mostly_terrain(line) && !is_markdown_heading(line);
    if all_known || is_mistyped_row {
        Content::Row(symbols)
    } else {
        Content::Title(line)
    }
}

/// Whether at least half of the characters are terrain symbols. Those that are letters do not
/// count, since a title has them too.
fn is_mostly_terrain(line: &str) -> bool {
    let terrain = line.matches(PUNCTUATION).count();
    2 * terrain >= line.chars().filter(|c| !c.is_whitespace()).count()
}

/// Whether the line looks like `## Title`. With any sand in it, it is taken for a spaced-out row
/// that starts with a stone.
fn is_markdown_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ') && !line.contains('.')
}
