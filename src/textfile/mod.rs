//! The one way in for every file and paste, and the one way that JSON is written.

mod error;
mod json;
mod print;
mod snippet;
mod unique;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{DecoderResult, Encoding, UTF_8};
pub use error::InputError;
pub use json::without_position;
pub use print::{compact, pretty};
pub use snippet::Snippet;
pub use unique::UniqueKeys;

use crate::words::grouped;

/// The largest file that is read.
pub const MOST_MEGABYTES: usize = 32;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1024 * 1024;

/// The most bytes in one JSON string, or in one line of the text form.
pub const LONGEST_TEXT: usize = 100_000;

/// All the bytes of something that has just been opened, unless there are too many.
pub fn read_bytes(name: &str, opened: io::Result<impl Read>) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to know that it is broken.
    opened
        .and_then(|reader| reader.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::new(name, format!("cannot be read: {error}")))?;
    if bytes.len() > MOST_BYTES {
        let cause = format!("is larger than the limit of {MOST_MEGABYTES} MB");
        return Err(InputError::new(name, cause));
    }
    Ok(bytes)
}

/// What messages call a file, and its bytes. `-` is standard input.
pub fn read_named(path: &Path) -> Result<(String, Vec<u8>), InputError> {
    if path == Path::new("-") {
        let name = "standard input";
        return Ok((name.to_owned(), read_bytes(name, Ok(io::stdin()))?));
    }
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(InputError::new(&name, "is a folder; name a file in it"));
    }
    let bytes = read_bytes(&name, File::open(path))?;
    Ok((name, bytes))
}

/// Decoded text that knows where it came from.
#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// Every line ends in `\n` alone.
    pub text: String,
}

impl Source {
    /// Reads a file that was named on the command line, where `-` is standard input.
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let (name, bytes) = read_named(path)?;
        Self::decode(&name, &bytes)
    }

    /// Text from the clipboard, under the same limits as a file.
    pub fn pasted(text: &str) -> Result<Self, InputError> {
        Self::read_from("the clipboard", Ok(text.as_bytes()))
    }

    /// Reads and decodes something that has just been opened.
    pub fn read_from(name: &str, opened: io::Result<impl Read>) -> Result<Self, InputError> {
        Self::decode(name, &read_bytes(name, opened)?)
    }

    /// Takes UTF-8 with or without a byte-order mark, or UTF-16 with one, and any line ending.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, InputError> {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0);
        let mut text = String::with_capacity(room);
        let (outcome, _) =
            decoder.decode_to_string_without_replacement(&bytes[mark_length..], &mut text, true);

        // UTF-16 without a mark reads as UTF-8 full of zeros.
        if let Some((before_zero, _)) = text.split_once('\0') {
            return Err(not_text(name, encoding, before_zero));
        }
        if outcome != DecoderResult::InputEmpty {
            return Err(not_text(name, encoding, &text));
        }

        // Files joined end to end have a mark at the start of each.
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace("\n\u{feff}", "\n");
        Ok(Self {
            name: name.to_owned(),
            text: text.trim_start_matches('\u{feff}').to_owned(),
        })
    }

    /// All of the text.
    pub fn whole(&self) -> Snippet<'_> {
        Snippet::of(&self.text)
    }

    /// Each line, without its ending.
    pub fn lines(&self) -> impl Iterator<Item = Snippet<'_>> {
        let mut next_start = 0;
        self.text.split_terminator('\n').map(move |text| {
            let start = next_start;
            next_start += text.len() + "\n".len();
            Snippet { text, start }
        })
    }

    /// The line on which a snippet of this source begins, counted from 1.
    fn line_of(&self, snippet: Snippet<'_>) -> usize {
        line_after(&self.text[..snippet.start])
    }

    /// An error at the start of a snippet of this source.
    pub fn error(&self, snippet: Snippet<'_>, cause: impl ToString) -> InputError {
        InputError {
            line: Some(self.line_of(snippet)),
            ..InputError::new(&self.name, cause)
        }
    }

    /// Refuses a string or a line that is longer than any real one.
    pub fn not_endless(&self, snippet: Snippet<'_>) -> Result<(), InputError> {
        if snippet.text.len() > LONGEST_TEXT {
            let limit = grouped(LONGEST_TEXT as u128);
            let cause = format!("a text is longer than the limit of {limit} bytes");
            return Err(self.error(snippet, cause));
        }
        Ok(())
    }
}

/// The number of the line that the next character after `before` is on.
fn line_after(before: &str) -> usize {
    before.matches('\n').count() + 1
}

/// The error for bytes that stopped being text after `decoded`.
fn not_text(name: &str, encoding: &'static Encoding, decoded: &str) -> InputError {
    let cause = if encoding == UTF_8 {
        "is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8"
    } else {
        "starts as UTF-16 but is not valid UTF-16 text; it may be cut short"
    };
    InputError {
        line: Some(line_after(decoded)),
        ..InputError::new(name, cause)
    }
}
