//! Telling what each line of a text is: a row of terrain, a `key: value` field or a title.

use crate::garden::Terrain;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line that has something to read on it.
pub(super) struct Line<'a> {
    /// Its place in the text, counted from 1. Blank lines and fences are counted too.
    pub number: usize,
    pub content: Content<'a>,
}

/// What a line holds.
pub(super) enum Content<'a> {
    /// The symbols of a row of terrain, without any spaces. Some may be unknown.
    Row(String),
    /// A `key: value` line whose key is known.
    Field { key: Key, value: &'a str },
    /// Anything else. Above a garden it is a title, and anywhere else it is a mistake.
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

impl Key {
    /// Reads a key in any case, with its words joined by spaces, hyphens or underscores. The names
    /// that the JSON form has for the end and the clues are taken too.
    fn parse(text: &str) -> Option<Self> {
        let words = text.trim().to_lowercase().replace(['_', '-'], " ");
        match words.as_str() {
            "name" => Some(Self::Name),
            "gate" => Some(Self::Gate),
            "side gate" | "end" | "set down" => Some(Self::End),
            "rake" => Some(Self::Rake),
            "grooves" | "groove" | "clues" => Some(Self::Grooves),
            "pebbles" | "pebble" | "marks" => Some(Self::Pebbles),
            _ => None,
        }
    }

    /// Whether one garden may have several lines with this key. Lists of clues add up.
    pub fn may_repeat(self) -> bool {
        matches!(self, Self::Grooves | Self::Pebbles)
    }
}

/// Classifies the lines of a text, leaving out blank lines and Markdown fences.
pub(super) fn classify_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let line = line.trim().trim_start_matches(BYTE_ORDER_MARK);
        let is_fence = line.starts_with("```") || line.starts_with("~~~");
        if line.is_empty() || is_fence {
            continue;
        }
        lines.push(Line {
            number: index + 1,
            content: classify(line),
        });
    }
    lines
}

fn classify(line: &str) -> Content<'_> {
    if let Some((key, value)) = line.split_once(':') {
        let value = value.trim();
        return match Key::parse(key) {
            Some(key) => Content::Field { key, value },
            None => Content::Title(line),
        };
    }

    let symbols: String = line.chars().filter(|c| !c.is_whitespace()).collect();
    let all_known = symbols.chars().all(|c| Terrain::from_symbol(c).is_some());
    // A line that is mostly sand and stones is a row with a typo in it, not a title.
    let is_mistyped_row = is_mostly_terrain(&symbols) && !is_markdown_heading(line);
    if all_known || is_mistyped_row {
        Content::Row(symbols)
    } else {
        Content::Title(line)
    }
}

/// Whether at least half of the characters are terrain symbols. Those that are letters do not
/// count, since a title has them too.
fn is_mostly_terrain(symbols: &str) -> bool {
    let terrain = symbols.matches(['.', '#', '=', '|']).count();
    2 * terrain >= symbols.chars().count()
}

/// Whether the line looks like `## Title`. With any sand in it, it is taken for a spaced-out row
/// that starts with a stone.
fn is_markdown_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ') && !line.contains('.')
}
