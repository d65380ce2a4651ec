//! The cell that remembers what a row held when it was written.
//!
//! It reads `v1 name=1f0c33a2 intro=… rules=…`. Sheets stay out for weeks, so this is stored data:
//! a change to its form, or to what is hashed, takes another version mark.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::column::Text;
use crate::words::fingerprint;

const VERSION: &str = "v1";

/// The key of a garden's [fingerprint](crate::garden::Draft::fingerprint).
const RULES: &str = "rules";

#[derive(Debug, Default)]
pub(super) struct Stamp(BTreeMap<String, String>);

impl Stamp {
    pub fn add(&mut self, text: Text, words: &str) {
        self.0.insert(text.heading().to_owned(), hash(words));
    }

    pub fn add_rules(&mut self, fingerprint: String) {
        self.0.insert(RULES.to_owned(), fingerprint);
    }

    pub fn written(&self) -> String {
        let pairs: Vec<String> = self
            .0
            .iter()
            .map(|(key, it)| format!("{key}={it}"))
            .collect();
        format!("{VERSION} {}", pairs.join(" "))
    }

    /// `None` unless the cell is a whole stamp of these texts.
    pub fn read(cell: &str, texts: &[Text]) -> Option<Self> {
        let mut words = cell.split_whitespace();
        if words.next() != Some(VERSION) {
            return None;
        }
        let mut stamp = Self::default();
        for word in words {
            let (key, value) = word.split_once('=')?;
            stamp.0.insert(key.to_owned(), value.to_owned());
        }
        let has = |text: &Text| stamp.0.get(text.heading()).is_some_and(|it| it.len() == 8);
        texts.iter().all(has).then_some(stamp)
    }

    /// Whether a text had these words when the sheet was written.
    pub fn had(&self, text: Text, words: &str) -> bool {
        self.0.get(text.heading()) == Some(&hash(words))
    }

    /// The rules that the garden had then.
    pub fn rules(&self) -> Option<&str> {
        self.0.get(RULES).map(String::as_str)
    }
}

fn hash(words: &str) -> String {
    format!("{:08x}", fingerprint(comparable(words).as_bytes()) >> 32)
}

/// A cell's text without what a spreadsheet adds: other line endings, and space at its ends.
pub(super) fn tidied(words: &str) -> String {
    let words = words.replace("\r\n", "\n").replace('\r', "\n");
    words.trim_matches([' ', '\t', '\n', '\u{a0}']).to_owned()
}

/// The same for two texts that nobody meant to differ. Some systems part accents from letters, and
/// some make spaces unbreakable.
pub(super) fn comparable(words: &str) -> String {
    tidied(words).replace('\u{a0}', " ").nfc().collect()
}
