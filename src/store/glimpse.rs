//! Making out what can be made out of a file that is not valid JSON.

use serde::de::DeserializeOwned;

use super::format::{CANDIDATES, DAILY, LIBRARY, MARKER, PLAY_TESTS, POEMS};
use crate::project::{Glimpse, Holds};

/// The kind of thing that a file would hold. Its path decides, unless it is a misplaced garden.
pub(super) fn holds(path: &str, text: &str) -> Holds {
    let has_rows = !after_each(text, "rows").is_empty();
    match path {
        MARKER => Holds::Settings,
        DAILY => Holds::Days,
        // A folder of poems that cannot be listed hides the library too.
        LIBRARY | POEMS => Holds::Library,
        _ if path.starts_with(POEMS) && !has_rows => Holds::Poem,
        _ if path.starts_with(CANDIDATES) => Holds::Candidates,
        _ if path.starts_with(PLAY_TESTS) => Holds::Report,
        _ if path.ends_with(".jsonl") => Holds::Days,
        _ => Holds::Garden,
    }
}

pub(super) fn glimpse(holds: Holds, text: &str) -> Glimpse {
    let mut glimpse = Glimpse {
        is_whole: text.trim_start().starts_with(['{', '<']) && reaches_its_end(text),
        ..Glimpse::default()
    };
    match holds {
        Holds::Garden | Holds::Poem => {
            glimpse.texts.extend(values_of::<String>(text, "name"));
            glimpse.texts.extend(values_of::<String>(text, "id"));
            glimpse.worlds.extend(numbers_of(text, "world"));
        }
        // Its waiting poems are filed under gardens' names, so any text in it may be an id.
        Holds::Library => glimpse.texts.extend(text.split('"').map(str::to_owned)),
        Holds::Settings => {
            let has = |key| !after_each(text, key).is_empty();
            glimpse.shapes_the_campaign = has("worlds") || has("daily_year");
        }
        Holds::Days | Holds::Candidates | Holds::Report => {}
    }
    glimpse
}

/// Whether the outermost object is closed. Its bracket is the only one that starts a line, unless
/// the file has been laid out otherwise, and then the brackets must balance.
fn reaches_its_end(text: &str) -> bool {
    let closing = text.matches('}').count();
    text.contains("\n}") || (closing > 0 && closing >= text.matches('{').count())
}

/// The text after each `"key":`, at any depth.
fn after_each<'a>(text: &'a str, key: &str) -> Vec<&'a str> {
    let quoted = format!("\"{key}\"");
    let pieces = text.split(&quoted).skip(1);
    pieces
        .filter_map(|piece| piece.trim_start().strip_prefix(':'))
        .collect()
}

fn values_of<T: DeserializeOwned>(text: &str, key: &str) -> impl Iterator<Item = T> {
    let read = |rest| T::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok();
    after_each(text, key).into_iter().filter_map(read)
}

/// The whole number after each `"key":`.
pub(super) fn numbers_of(text: &str, key: &str) -> impl Iterator<Item = u64> {
    after_each(text, key).into_iter().filter_map(|rest| {
        let mut pieces = rest.trim_start().split(|c: char| !c.is_ascii_digit());
        pieces.next()?.parse().ok()
    })
}
