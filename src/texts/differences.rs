//! Which words of two texts differ.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Comparing takes time by the square of the length. So if more words than this lie between the
/// first difference and the last, they are all taken to differ.
const MOST_COMPARED: usize = 1000;

/// The stretches of each text that the other lacks, in bytes and in order.
#[derive(Clone, Debug, Default)]
pub struct Differences {
    pub now: Vec<Range<usize>>,
    pub new: Vec<Range<usize>>,
}

/// A word, or one character of any other kind.
#[derive(Clone, Copy)]
struct Word<'a> {
    /// In bytes.
    start: usize,
    text: &'a str,
}

impl Differences {
    pub fn between(now: &str, new: &str) -> Self {
        let now = words(now);
        let new = words(new);
        // Spaces are so common that they would be matched in preference to words.
        let found = Self::of_words(&without_spaces(&now), &without_spaces(&new));
        if found.now.is_empty() && found.new.is_empty() {
            return Self::of_words(&now, &new);
        }
        found
    }

    fn of_words(now: &[Word<'_>], new: &[Word<'_>]) -> Self {
        let is_shared = |(a, b): &(&Word<'_>, &Word<'_>)| a.text == b.text;
        let start = now.iter().zip(new).take_while(is_shared).count();
        let now = &now[start..];
        let new = &new[start..];
        let from_the_end = now.iter().rev().zip(new.iter().rev());
        let end = from_the_end.take_while(is_shared).count();
        let now = &now[..now.len() - end];
        let new = &new[..new.len() - end];

        let mut found = Self::default();
        if now.len().max(new.len()) > MOST_COMPARED {
            found.add(now, new);
            return found;
        }
        let now_texts: Vec<&str> = now.iter().map(|word| word.text).collect();
        let new_texts: Vec<&str> = new.iter().map(|word| word.text).collect();
        for step in capture_diff_slices(Algorithm::Myers, &now_texts, &new_texts) {
            if step.tag() != DiffTag::Equal {
                found.add(&now[step.old_range()], &new[step.new_range()]);
            }
        }
        found
    }

    fn add(&mut self, now: &[Word<'_>], new: &[Word<'_>]) {
        self.now.extend(stretch(now));
        self.new.extend(stretch(new));
    }
}

fn stretch(words: &[Word<'_>]) -> Option<Range<usize>> {
    let first = words.first()?;
    let last = words.last()?;
    Some(first.start..last.start + last.text.len())
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let length = if is_part_of_a_word(first) {
            rest.find(|c| !is_part_of_a_word(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        words.push(Word {
            start,
            text: &rest[..length],
        });
        start += length;
    }
    words
}

fn without_spaces<'a>(words: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut words = words.to_vec();
    words.retain(|word| word.text != " ");
    words
}

fn is_part_of_a_word(letter: char) -> bool {
    // Japanese has no spaces to part its words. Its scripts lie from this block of Unicode on.
    let is_japanese = letter >= '\u{2e80}';
    let is_an_accent = matches!(letter, '\u{300}'..='\u{36f}');
    is_an_accent || (letter.is_alphanumeric() && !is_japanese)
}
