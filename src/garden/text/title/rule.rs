//! The ways in which a rule can come to look like a title.

use super::Below;
use crate::garden::text::line::Key;
use crate::garden::{Pebble, Rake, Shape, Side};
use crate::words::{bare, is_near};

/// The words that only a rule's value is likely to have.
const RULE_WORDS: [&str; 9] = [
    "pale", "dark", "wide", "ordinary", "braced", "turns", "none", "true", "yes",
];

/// The words that make a rule of a line with a cell in it, and the rule that each suggests.
const CELL_WORDS: [(&str, Key); 9] = [
    ("exit", Key::End),
    ("finish", Key::End),
    ("down", Key::End),
    ("side", Key::End),
    ("pale", Key::Pebbles),
    ("dark", Key::Pebbles),
    ("white", Key::Pebbles),
    ("black", Key::Pebbles),
    ("stones", Key::Pebbles),
];

/// The words that may stand round a rake's name when someone asks for it.
const FILLERS: [&str; 9] = [
    "please", "use", "with", "the", "a", "is", "it", "has", "and",
];

/// An example of the rule that a line may have been meant as.
pub(super) fn rule_in(text: &str, below: Below) -> Option<&'static str> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let key = mistyped_key(&text)
        .or_else(|| key_before_a_cell(&words))
        .or_else(|| cell_with_a_mark(&text))
        .or_else(|| cell_in_a_sentence(&text, &words))
        .or_else(|| setting_without_a_colon(&words));
    match key {
        Some(key) => Some(key.example()),
        None if names_a_rake(&text, &words, below) => Some(Key::Rake.example()),
        None => None,
    }
}

/// As in `pebles: 1,1 pale`.
fn mistyped_key(text: &str) -> Option<Key> {
    let (key, value) = text.split_once(':')?;
    let key = Key::nearest(key)?;
    // `Mark: a nice one` is someone speaking.
    let is_a_value = value.contains(|c: char| c.is_ascii_digit())
        || RULE_WORDS.iter().any(|word| value.contains(word));
    let is_one_word = value.split_whitespace().count() <= 1;
    (is_a_value || key == Key::Name || (key == Key::Rake && is_one_word)).then_some(key)
}

fn is_coordinate(word: &str) -> bool {
    word.len() <= 2 && word.parse::<u8>().is_ok()
}

/// As in `set-down 0,3`.
fn key_before_a_cell(words: &[&str]) -> Option<Key> {
    for index in 1..words.len() {
        if let [row, column, ..] = words[index..]
            && is_coordinate(row)
            && is_coordinate(column)
        {
            let two_words = words[index.saturating_sub(2)..index].concat();
            if let Some(key) = Key::nearest(&two_words).or(Key::nearest(words[index - 1])) {
                return Some(key);
            }
        }
    }
    None
}

/// As in `stones: 1,1 dark`, whatever the key is.
fn cell_with_a_mark(text: &str) -> Option<Key> {
    let is_gap = |c: char| !c.is_alphanumeric();
    for (comma, _) in text.match_indices(',') {
        let row = text[..comma].trim_end().rsplit(is_gap).next()?;
        let mut after = text[comma..].split(is_gap).filter(|word| !word.is_empty());
        let column = after.next()?;
        let mark = after.next()?;
        if !is_coordinate(row) || !is_coordinate(column) {
            continue;
        }
        if mark.parse::<Side>().is_ok() {
            return Some(Key::End);
        }
        if Shape::parse_groove(mark).is_ok() {
            return Some(Key::Grooves);
        }
        if Pebble::parse(mark).is_ok() {
            return Some(Key::Pebbles);
        }
    }
    None
}

/// As in `side gate at 0,4` or `pale: 1,1`.
fn cell_in_a_sentence(text: &str, words: &[&str]) -> Option<Key> {
    let unspaced: String = text.split_whitespace().collect();
    let has_a_cell = words.windows(2).any(|pair| {
        pair.iter().all(|word| is_coordinate(word)) && unspaced.contains(&pair.join(","))
    });
    if !has_a_cell {
        return None;
    }
    let suggested = CELL_WORDS.iter().find(|(word, _)| words.contains(word));
    let named = || words.iter().find_map(|word| Key::nearest(word));
    let key = suggested.map(|&(_, key)| key).or_else(named)?;
    (key != Key::Name).then_some(key)
}

/// As in `wide = true` or `nohairpin 1`.
fn setting_without_a_colon(words: &[&str]) -> Option<Key> {
    let (value, key) = words.split_last()?;
    let key = key.concat();
    // `Wide 2` is the second garden of a series.
    let is_set = ["true", "yes", "on"].contains(value) || key == "nohairpin";
    Key::nearest(&key).filter(|&key| key == Key::Rake && is_set)
}

/// As in `rake wide`, `- rake = wide`, `use the wide rake` or `Mist (wide rake)`.
fn names_a_rake(text: &str, words: &[&str], below: Below) -> bool {
    let mut words = words.to_vec();
    words.retain(|word| !FILLERS.contains(word));
    let rake_called = |words: &[&str]| {
        let name = words.concat();
        Rake::all().find(|rake| is_near(&name, &bare(rake.name())))
    };
    // A slip of one letter makes `take`, which before a rake's name is still no title.
    let is_key = |word: &str| strsim::osa_distance(word, "rake") <= 1;
    for (index, word) in words.iter().enumerate() {
        let value = &words[index + 1..];
        if is_key(word) && rake_called(value).is_some() {
            return true;
        }
    }
    if words.windows(2).any(|pair| pair == ["rake", "wide"]) {
        return true;
    }

    // `Wide rake` is a fair title for a garden that has the wide rake.
    let named = match &words[..] {
        _ if text.contains("(wide rake)") => Some(Rake::WIDE),
        [name @ .., "rake"] => rake_called(name),
        [_, .., last] if !is_coordinate(last) => rake_called(&words),
        _ => None,
    };
    named.is_some() && named != below.rake
}
