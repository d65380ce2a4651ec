//! Numbers and names as people read and search for them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

/// The most characters of someone's input that a message quotes.
const EXCERPT_LENGTH: usize = 60;

/// The most characters of a text that its slug keeps.
const SLUG_LENGTH: usize = 40;

/// Unicode's block of combining diacritical marks. It has the Latin accents, but not the voicing
/// marks of kana.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// Writes a number with commas between its thousands, as `1,510,446`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes a number in about five characters at most, as `824`, `22k`, `1.5M` or `1.0e20`.
pub fn abbreviated(number: u128) -> String {
    if number < 10_000 {
        return number.to_string();
    }
    for (unit, suffix) in [(1e3, "k"), (1e6, "M"), (1e9, "B"), (1e12, "T")] {
        let value = number as f64 / unit;
        // These limits are where rounding would add a digit, and give `10.0M` or `1000k`.
        if value < 9.95 {
            return format!("{value:.1}{suffix}");
        }
        if value < 999.5 {
            return format!("{value:.0}{suffix}");
        }
    }
    format!("{:.1e}", number as f64)
}

/// Writes a number with a noun whose plural takes an s, as `1 raking` or `1,023 rakings`.
pub fn counted(number: impl TryInto<u128>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(number))
}

/// Names the first `most` things and counts the rest, as `Moss, Pine and 3 more`.
pub fn listed(names: &[String], most: usize) -> String {
    if names.len() > most {
        let more = grouped((names.len() - most) as u128);
        return format!("{} and {more} more", names[..most].join(", "));
    }
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else {
        return String::new();
    };
    first.to_uppercase().chain(letters).collect()
}

/// A clause as a sentence, with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    capitalised(&format!("{clause}."))
}

/// The start of a text, for quoting input of any length in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, EXCERPT_LENGTH)
}

/// The first `length` characters of a text, on one line, with an ellipsis if there were more.
pub fn shortened(text: &str, length: usize) -> String {
    let mut start: String = text
        .chars()
        .take(length)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let has_more = text.chars().nth(length).is_some();
    if has_more {
        start.push('…');
    }
    start
}

/// The text with each run of line breaks and spaces as one space.
pub fn on_one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

/// The text in lower case and without Latin accents, for comparing. Kana keep their voicing marks,
/// which change the word.
pub fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for word in text.split_inclusive(' ') {
        // A search folds every garden's text at each key, and most words have no mark to look for.
        if word.is_ascii() {
            folded.extend(word.chars().map(|c| c.to_ascii_lowercase()));
            continue;
        }
        // Decomposing makes each mark a character of its own. Composing puts back those that are kept.
        let unaccented = word.nfkd().filter(|c| !ACCENTS.contains(c));
        folded.extend(unaccented.flat_map(char::to_lowercase).nfc());
    }
    folded
}

/// Only the letters and digits of a text, [`folded`], so that `Side_Gate` is `sidegate`.
pub fn bare(text: &str) -> String {
    folded(text).replace(|c: char| !c.is_alphanumeric(), "")
}

/// Whether a word is one of our keys, or could be a slip of the fingers for it. Both are [`bare`].
///
/// A short key has many neighbours that are words in their own right, as `gate` has `date` and
/// `game`. So the shorter it is, the less counts as a slip.
pub fn is_near(word: &str, key: &str) -> bool {
    if word.len().abs_diff(key.len()) > 2 {
        return false;
    }
    let distance = strsim::osa_distance(word, key);
    let is_two_letters_swapped = distance == 1 && strsim::levenshtein(word, key) == 2;
    if distance == 0 || is_two_letters_swapped {
        return true;
    }
    let starts_alike = word.chars().next() == key.chars().next();
    match key.len() {
        0..=3 => word.strip_suffix('s') == Some(key),
        4 => starts_alike && distance == 1 && word.len() != key.len(),
        5 | 6 => starts_alike && distance == 1,
        7 | 8 => distance == 1,
        _ => distance <= 2,
    }
}

/// Whether every word of the query occurs in the text, ignoring case and accents.
pub fn matches(query: &str, text: &str) -> bool {
    // An empty query matches everything, so the text need not be folded.
    if query.trim().is_empty() {
        return true;
    }
    let text = folded(text);
    let query = folded(query);
    query.split_whitespace().all(|word| text.contains(word))
}

/// Makes a name that is safe for a file: the text's ASCII words in lower case, joined by hyphens.
/// Gives the fallback if the text has no such words.
pub fn slug(text: &str, fallback: &str) -> String {
    slug_of(text, |c| c.is_ascii_alphanumeric()).unwrap_or(fallback.to_owned())
}

/// The same as [`slug`], but a text with no ASCII words keeps the words of its own script. It is for
/// files that people look for by name.
pub fn readable_slug(text: &str, fallback: &str) -> String {
    let in_own_script = slug_of(text, char::is_alphanumeric);
    slug(text, in_own_script.as_deref().unwrap_or(fallback))
}

fn slug_of(text: &str, is_kept: fn(char) -> bool) -> Option<String> {
    // An apostrophe does not part a word.
    let text = folded(text).replace(['\'', '’'], "");
    let words: Vec<&str> = text
        .split(|c| !is_kept(c))
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        return None;
    }
    let slug: String = words.join("-").chars().take(SLUG_LENGTH).collect();
    // The cut may have fallen just after a hyphen.
    Some(slug.trim_end_matches('-').to_owned())
}

/// Hashes bytes with 64-bit FNV-1a. The result ends up in file names and saved fingerprints, so it
/// must never change, which the standard library's hashers may.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;

    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash ^= u64::from(byte);
        hash = hash.wrapping_mul(PRIME);
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!(grouped(1_510_446), "1,510,446");
        assert_eq!(abbreviated(9_999), "9999");
        assert_eq!(abbreviated(22_144), "22k");
        assert_eq!(abbreviated(999_600), "1.0M");
        assert_eq!(abbreviated(54_986_690_944), "55B");
        assert_eq!(abbreviated(103_271_401_574_007_978_038), "1.0e20");
    }

    #[test]
    fn search_ignores_case_and_accents_but_not_voicing() {
        assert!(matches("basho POND", "Matsuo Bashō: the old pond"));
        assert!(!matches("か", "が"));
    }

    #[test]
    fn plain_and_accented_words_fold_alike_side_by_side() {
        assert_eq!(folded("Old  BASHŌ, Pond"), "old  basho, pond");
        assert_eq!(folded("Basho\u{304} ＰＯＮＤ か\u{3099}"), "basho pond が");
    }

    #[test]
    fn slugs_are_safe_file_names() {
        assert_eq!(slug("../Tradesman's Wāy", "x"), "tradesmans-way");
        assert_eq!(slug("古池", "garden"), "garden");
    }
}
