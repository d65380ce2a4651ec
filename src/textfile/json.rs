//! Reading JSON with errors that name the line, and writing it for diffs.

use serde::{Deserialize, Serialize};

use super::{InputError, Source};
use crate::words::{excerpt, grouped};

/// A few bytes of JSON can stand for hundreds in memory, so the size of a file is not limit enough.
const MOST_OBJECTS: usize = 400_000;
const MOST_LISTS: usize = 3_000_000;

impl Source {
    /// Refuses conflict markers, and JSON that is nested deeper than this or holds an endless text.
    pub fn screen(&self, deepest: usize) -> Result<(), InputError> {
        if let Some(marker) = self
            .text
            .lines()
            .find(|line| line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> "))
        {
            return Err(self.error(
                marker,
                "there is a git conflict marker here; finish the merge in this file",
            ));
        }
        let (mut depth, mut objects, mut lists) = (0_usize, 0, 0);
        for token in tokens(&self.text) {
            depth = (depth + usize::from(matches!(token, "[" | "{")))
                .saturating_sub(usize::from(matches!(token, "]" | "}")));
            (objects, lists) = (
                objects + usize::from(token == "{"),
                lists + usize::from(token == "["),
            );
            if objects > MOST_OBJECTS || lists > MOST_LISTS {
                let [objects, lists] = [MOST_OBJECTS, MOST_LISTS].map(|most| grouped(most as u128));
                return Err(self.error(
                    token,
                    format!("holds more than the limit of {objects} objects or {lists} lists"),
                ));
            }
            if depth > deepest {
                return Err(self.error(
                    token,
                    format!("is nested deeper than the limit of {deepest} levels"),
                ));
            }
            self.not_endless(token)?;
        }
        Ok(())
    }

    /// Reads a slice of this text as one JSON value. An error gives the line and the key.
    pub fn parse<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, InputError> {
        let mut reader = serde_json::Deserializer::from_str(part);
        let value = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| self.json_error(part, &error.path().to_string(), error.inner()))?;
        reader
            .end()
            .map(|()| value)
            .map_err(|error| self.json_error(part, ".", &error))
    }

    pub fn json_error(&self, part: &str, key: &str, error: &serde_json::Error) -> InputError {
        let message = error.to_string();
        let message: String = message
            .rsplit_once(" at line ")
            .map_or(message.as_str(), |split| split.0)
            .chars()
            .take(400)
            .collect();
        let cause = match key {
            _ if error.is_eof() => "the JSON stops short; the file may be cut off".to_owned(),
            _ if error.is_syntax() => format!(
                "this is not valid JSON ({message}, at column {})",
                error.column()
            ),
            "." => message,
            key => format!("in \"{}\": {message}", excerpt(key)),
        };
        let start = self.error(part, cause);
        InputError {
            line: start.line.map(|line| line + error.line().saturating_sub(1)),
            ..start
        }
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
            length = rest
                .bytes()
                .skip(1)
                .position(closes)
                .map_or(rest.len(), |end| end + 2);
        }
        let (token, after) = rest.split_at(length);
        rest = after;
        Some(token)
    })
}

pub fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .unwrap_or_else(|error| unreachable!("our types always serialise: {error}"))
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
                let breaks = (broken || open.is_empty())
                    && tokens
                        .peek()
                        .is_some_and(|next| next.starts_with(['"', '{']));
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
        let value = serde_json::json!({"gate": [3, 0, "S"], "none": {}, "rows": ["\"[,\\", "."], "walk": [[0, 1], [0, 2]]});
        let text = pretty(&value);
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(&text).unwrap(),
            value
        );
        assert!(
            text.contains("  \"gate\": [3, 0, \"S\"],\n  \"none\": {},\n")
                && text.contains("[[0, 1], [0, 2]]\n}\n"),
            "{text}"
        );
    }
}
