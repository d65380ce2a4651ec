//! A piece of a text that remembers where it stands, so that an error can name its line.

use std::ops::Range;

/// A piece of a [`Source`](super::Source).
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    pub text: &'a str,
    /// How many bytes of the source come before it.
    pub(super) start: usize,
}

impl<'a> Snippet<'a> {
    /// All of a text.
    pub fn of(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    /// Its bytes' places in the whole text.
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A piece of this one. The range counts bytes from this one's start.
    pub fn slice(self, range: Range<usize>) -> Self {
        Self {
            start: self.start + range.start,
            text: &self.text[range],
        }
    }

    /// All but the first `bytes`.
    pub fn skip(self, bytes: usize) -> Self {
        self.slice(bytes..self.text.len())
    }

    /// Leaves out the `unwanted` characters at its start.
    pub fn trim_start(self, unwanted: impl Fn(char) -> bool) -> Self {
        let kept = self.text.trim_start_matches(unwanted);
        self.skip(self.text.len() - kept.len())
    }

    /// Leaves out the white space at both ends.
    pub fn trim(self) -> Self {
        let trimmed = self.trim_start(char::is_whitespace);
        trimmed.slice(0..trimmed.text.trim_end().len())
    }

    /// This snippet from where `inner`, a piece of it, begins.
    pub fn starting_at(self, inner: Self) -> Self {
        self.skip(inner.start - self.start)
    }
}
