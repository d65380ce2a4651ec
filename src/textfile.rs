//! The one way in for every file and paste, and the one way that JSON is written.

use std::fmt;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::words::{excerpt, grouped};

pub const MOST_BYTES: usize = 32 << 20;
const LONGEST_TEXT: usize = 100_000;
/// A few bytes of JSON can stand for hundreds in memory, so the size of a file is not limit enough.
const MOST_OBJECTS: usize = 400_000;
const MOST_LISTS: usize = 3_000_000;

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
        Self { file: file.to_owned(), line: None, subject: None, cause: cause.to_string() }
    }

    #[must_use]
    pub fn about(self, subject: &str) -> Self {
        Self { subject: Some(subject.to_owned()), ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ", line {line}"))?;
        self.subject.as_ref().map_or(Ok(()), |subject| write!(f, ", {subject}"))?;
        write!(f, ": {}", self.cause)
    }
}

/// All the bytes, unless there are too many.
pub fn read_bytes(name: &str, from: std::io::Result<impl Read>) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    from.and_then(|from| from.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::new(name, format!("cannot be read: {error}")))?;
    if bytes.len() > MOST_BYTES {
        Err(InputError::new(name, format!("is larger than the limit of {} MB", MOST_BYTES >> 20)))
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
            return Self::decode("standard input", &read_bytes("standard input", Ok(std::io::stdin()))?);
        }
        Self::read_file(path)
    }

    pub fn read_file(path: &Path) -> Result<Self, InputError> {
        let name = path.display().to_string();
        Self::decode(&name, &read_bytes(&name, std::fs::File::open(path))?)
    }

    /// UTF-8 with or without a byte-order mark, or UTF-16 with one; any line ending.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, InputError> {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            let (units, odd) = bytes.as_chunks();
            let text = String::from_utf16(&units.iter().copied().map(unit).collect::<Vec<_>>())
                .ok()
                .filter(|_| odd.is_empty());
            text.ok_or_else(|| InputError::new(name, "starts as UTF-16 but is not valid UTF-16; it may be cut short"))
        };
        let not_text = |at: usize| InputError {
            line: Some(bytes[..at].iter().filter(|&&byte| byte == b'\n').count() + 1),
            ..InputError::new(name, "is not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8")
        };
        let text = match bytes {
            [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
            [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
            _ => match bytes.iter().position(|&byte| byte == 0) {
                Some(at) => return Err(not_text(at)),
                None => str::from_utf8(bytes).map_err(|error| not_text(error.valid_up_to()))?.to_owned(),
            },
        };
        // Files joined end to end have a mark at the start of each.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n");
        Ok(Self { name: name.to_owned(), text: text.trim_start_matches('\u{feff}').to_owned() })
    }

    /// An error at the start of `part`, which is a slice of this text.
    pub fn error(&self, part: &str, cause: impl ToString) -> InputError {
        let offset = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        InputError {
            line: self.text.get(..offset).map(|before| before.matches('\n').count() + 1),
            ..InputError::new(&self.name, cause)
        }
    }

    /// Refuses conflict markers, and JSON that is nested deeper than this or holds an endless text.
    pub fn screen(&self, deepest: usize) -> Result<(), InputError> {
        if let Some(marker) =
            self.text.lines().find(|line| line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> "))
        {
            return Err(self.error(marker, "there is a git conflict marker here; finish the merge in this file"));
        }
        let (mut depth, mut objects, mut lists) = (0_usize, 0, 0);
        for token in tokens(&self.text) {
            depth = (depth + usize::from(matches!(token, "[" | "{")))
                .saturating_sub(usize::from(matches!(token, "]" | "}")));
            (objects, lists) = (objects + usize::from(token == "{"), lists + usize::from(token == "["));
            if objects > MOST_OBJECTS || lists > MOST_LISTS {
                let [objects, lists] = [MOST_OBJECTS, MOST_LISTS].map(|most| grouped(most as u128));
                return Err(
                    self.error(token, format!("holds more than the limit of {objects} objects or {lists} lists"))
                );
            }
            if depth > deepest {
                return Err(self.error(token, format!("is nested deeper than the limit of {deepest} levels")));
            }
            self.not_endless(token)?;
        }
        Ok(())
    }

    pub fn not_endless(&self, part: &str) -> Result<(), InputError> {
        let error =
            || self.error(part, format!("a text is longer than the limit of {} bytes", grouped(LONGEST_TEXT as u128)));
        if part.len() > LONGEST_TEXT { Err(error()) } else { Ok(()) }
    }

    /// Reads a slice of this text as one JSON value. An error gives the line and the key.
    pub fn parse<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, InputError> {
        let mut reader = serde_json::Deserializer::from_str(part);
        let value = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| self.json_error(part, &error.path().to_string(), error.inner()))?;
        reader.end().map(|()| value).map_err(|error| self.json_error(part, ".", &error))
    }

    pub fn json_error(&self, part: &str, key: &str, error: &serde_json::Error) -> InputError {
        let message = error.to_string();
        let message: String =
            message.rsplit_once(" at line ").map_or(message.as_str(), |split| split.0).chars().take(400).collect();
        let cause = match key {
            _ if error.is_eof() => "the JSON stops short; the file may be cut off".to_owned(),
            _ if error.is_syntax() => format!("this is not valid JSON ({message}, at column {})", error.column()),
            "." => message,
            key => format!("in \"{}\": {message}", excerpt(key)),
        };
        let start = self.error(part, cause);
        InputError { line: start.line.map(|line| line + error.line().saturating_sub(1)), ..start }
    }
}

/// Each JSON string whole, and every other character alone.
fn tokens(json: &str) -> impl Iterator<Item = &str> {
    let mut rest = json;
    std::iter::from_fn(move || {
        let mut length = rest.chars().next()?.len_utf8();
        if rest.starts_with('"') {
            let mut escaped = false;
            let closes = |byte: u8| {
                let literal = escaped;
                escaped = !literal && byte == b'\\';
                !literal && byte == b'"'
            };
            length = rest.bytes().skip(1).position(closes).map_or(rest.len(), |end| end + 2);
        }
        let (token, after) = rest.split_at(length);
        rest = after;
        Some(token)
    })
}

pub fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|error| unreachable!("our types always serialise: {error}"))
}

/// JSON made for diffs: a line for each key and each row of a garden, but cells and walks on one line.
pub fn pretty(value: &impl Serialize) -> String {
    let json = compact(value);
    let (mut text, mut open, mut tokens) = (String::new(), Vec::new(), tokens(&json).peekable());
    let new_line = |depth: usize| format!("\n{}", "  ".repeat(depth));
    while let Some(token) = tokens.next() {
        let broken = open.last() == Some(&true);
        if matches!(token, "]" | "}") && open.pop() == Some(true) {
            text += &new_line(open.len());
        }
        text += token;
        match token {
            "[" | "{" => {
                let breaks =
                    (broken || open.is_empty()) && tokens.peek().is_some_and(|next| next.starts_with(['"', '{']));
                open.push(breaks);
                text.extend(breaks.then(|| new_line(open.len())));
            }
            "," if broken => text += &new_line(open.len()),
            "," | ":" => text.push(' '),
            _ => {}
        }
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pretty_json_is_the_same_json_in_short_lines() {
        let value =
            serde_json::json!({"gate": [3, 0, "S"], "none": {}, "rows": ["\"[,\\", "."], "walk": [[0, 1], [0, 2]]});
        let text = pretty(&value);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap(), value);
        assert!(
            text.contains("  \"gate\": [3, 0, \"S\"],\n  \"none\": {},\n") && text.contains("[[0, 1], [0, 2]]\n}\n"),
            "{text}"
        );
    }
}
