//! Numbers and names as people read and search for them.

use unicode_normalization::UnicodeNormalization;

/// `1510446` as `1,510,446`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// At most five characters or so: `824`, `22k`, `1.5M`, `1.0e20`.
pub fn abbreviated(number: u128) -> String {
    if number < 10_000 {
        return number.to_string();
    }
    for (unit, suffix) in [(1e3, "k"), (1e6, "M"), (1e9, "B"), (1e12, "T")] {
        let value = number as f64 / unit;
        if value < 999.5 {
            return if value < 9.95 {
                format!("{value:.1}{suffix}")
            } else {
                format!("{value:.0}{suffix}")
            };
        }
    }
    format!("{:.1e}", number as f64)
}

/// `1 raking`, `1,023 rakings`.
pub fn counted(number: impl TryInto<u128>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!(
        "{} {noun}{}",
        grouped(number),
        if number == 1 { "" } else { "s" }
    )
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// The start of a text, for quoting input of any length in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 60)
}

/// On one line, and with an ellipsis if it has more characters than this.
pub fn shortened(text: &str, length: usize) -> String {
    let start: String = text
        .chars()
        .take(length)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    if text.chars().nth(length).is_some() {
        start + "…"
    } else {
        start
    }
}

/// Lower case without Latin accents. Kana keep their voicing marks, which change the word.
pub fn folded(text: &str) -> String {
    text.nfkd()
        .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
        .flat_map(char::to_lowercase)
        .nfc()
        .collect()
}

/// Whether every word of the query occurs in the text, ignoring case and accents.
pub fn matches(query: &str, text: &str) -> bool {
    query.trim().is_empty() || {
        let text = folded(text);
        folded(query)
            .split_whitespace()
            .all(|word| text.contains(word))
    }
}

/// Lower-case ASCII words joined by hyphens, or the fallback if the text has none.
pub fn slug(text: &str, fallback: &str) -> String {
    let text = folded(text).replace(['\'', '’'], "");
    let words: Vec<&str> = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let slug: String = words.join("-").chars().take(40).collect();
    if slug.is_empty() {
        fallback.to_owned()
    } else {
        slug.trim_end_matches('-').to_owned()
    }
}

/// FNV-1a. It ends up in file names and saved fingerprints, so it must never change, which `std`'s hashers may.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!(grouped(1_510_446), "1,510,446");
        let short = [
            9_999,
            22_144,
            999_600,
            54_986_690_944,
            103_271_401_574_007_978_038,
        ]
        .map(abbreviated);
        assert_eq!(short, ["9999", "22k", "1.0M", "55B", "1.0e20"]);
    }

    #[test]
    fn search_ignores_case_and_accents_but_not_voicing() {
        assert!(matches("basho POND", "Matsuo Bashō: the old pond"));
        assert!(!matches("か", "が"));
    }

    #[test]
    fn slugs_are_safe_file_names() {
        assert_eq!(slug("../Tradesman's Wāy", "x"), "tradesmans-way");
        assert_eq!(slug("古池", "garden"), "garden");
    }
}
