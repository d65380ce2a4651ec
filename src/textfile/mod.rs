//! The one way in for every file and paste, and the one way that JSON is written.

mod json;

use std::fmt;
use std::io::Read;
use std::path::Path;

use encoding_rs::{DecoderResult, Encoding, UTF_8};
pub use json::{compact, pretty};

use crate::words::grouped;

const MOST_BYTES: usize = 32 << 20;
const LONGEST_TEXT: usize = 100_000;

/// Input at fault, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    pub file: String,
    pub line: Option<usize>,
    /// Such as `garden "Mist"`.
    pub subject: Option<String>,
    pub cause: String,
}

impl InputError {
    pub fn new(file: &str, cause: impl ToString) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            subject: None,
            cause: cause.to_string(),
        }
    }

    #[must_use]
    pub fn about(self, subject: &str) -> Self {
        Self {
            subject: Some(subject.to_owned()),
            ..self
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        self.line
            .map_or(Ok(()), |line| write!(f, ", line {line}"))?;
        self.subject
            .as_ref()
            .map_or(Ok(()), |subject| write!(f, ", {subject}"))?;
        write!(f, ": {}", self.cause)
    }
}

/// All the bytes, unless there are too many.
pub fn read_bytes(name: &str, from: std::io::Result<impl Read>) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    from.and_then(|from| from.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::new(name, format!("cannot be read: {error}")))?;
    if bytes.len() > MOST_BYTES {
        Err(InputError::new(
            name,
            format!("is larger than the limit of {} MB", MOST_BYTES >> 20),
        ))
    } else {
        Ok(bytes)
    }
}

/// Decoded text that knows where it came from.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self, InputError> {
        if path == Path::new("-") {
            return Self::read_from("standard input", Ok(std::io::stdin()));
        }
        Self::read_file(path)
    }

    /// Text from the clipboard, under the same limits as a file.
    pub fn pasted(text: &str) -> Result<Self, InputError> {
        Self::read_from("the clipboard", Ok(text.as_bytes()))
    }

    pub fn read_from(name: &str, from: std::io::Result<impl Read>) -> Result<Self, InputError> {
        Self::decode(name, &read_bytes(name, from)?)
    }

    pub fn read_file(path: &Path) -> Result<Self, InputError> {
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(InputError::new(&name, "is a folder; name a file in it"));
        }
        Self::read_from(&name, std::fs::File::open(path))
    }

    /// UTF-8 with or without a byte-order mark, or UTF-16 with one; any line ending.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, InputError> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (outcome, _) =
            decoder.decode_to_string_without_replacement(&bytes[mark..], &mut text, true);
        // UTF-16 without a mark reads as UTF-8 full of zeros.
        if let Some(at) = text
            .find('\0')
            .or((outcome != DecoderResult::InputEmpty).then_some(text.len()))
        {
            let cause = match encoding == UTF_8 {
                true => "is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8",
                false => "starts as UTF-16 but is not valid UTF-16 text; it may be cut short",
            };
            return Err(InputError {
                line: Some(text[..at].matches('\n').count() + 1),
                ..InputError::new(name, cause)
            });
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

    /// An error at the start of `part`, which is a slice of this text.
    pub fn error(&self, part: &str, cause: impl ToString) -> InputError {
        let offset = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        InputError {
            line: self
                .text
                .get(..offset)
                .map(|before| before.matches('\n').count() + 1),
            ..InputError::new(&self.name, cause)
        }
    }

    pub fn not_endless(&self, part: &str) -> Result<(), InputError> {
        let error = || {
            self.error(
                part,
                format!(
                    "a text is longer than the limit of {} bytes",
                    grouped(LONGEST_TEXT as u128)
                ),
            )
        };
        if part.len() > LONGEST_TEXT {
            Err(error())
        } else {
            Ok(())
        }
    }
}
