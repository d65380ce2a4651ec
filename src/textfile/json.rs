//! Reading JSON, with errors that name the line and the key.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{InputError, Snippet, Source};
use crate::words::{excerpt, grouped};

// A few bytes of JSON can stand for hundreds in memory, so the size of a file is not limit enough.
const MOST_OBJECTS: u128 = 400_000;
const MOST_LISTS: u128 = 3_000_000;

/// The most characters of the parser's own message that are passed on. It may quote the input.
const LONGEST_MESSAGE: usize = 400;

impl Source {
    /// Refuses git's conflict markers, and JSON that is too large or nested deeper than `deepest`.
    ///
    /// This only scans the text, so it is safe to call before anything is parsed into memory.
    pub fn screen(&self, deepest: usize) -> Result<(), InputError> {
        for line in self.lines() {
            if line.text.starts_with("<<<<<<< ") || line.text.starts_with(">>>>>>> ") {
                let cause = "there is a git conflict marker here; finish the merge in this file";
                return Err(self.error(line, cause));
            }
        }

        let mut depth: usize = 0;
        let mut objects = 0;
        let mut lists = 0;
        let mut rest = self.whole();
        while let Some(length) = token_length(rest.text) {
            let token = rest.slice(0..length);
            rest = rest.skip(length);
            match token.text {
                "{" => {
                    depth += 1;
                    objects += 1;
                }
                "[" => {
                    depth += 1;
                    lists += 1;
                }
                "}" | "]" => depth = depth.saturating_sub(1),
                _ => self.not_endless(token)?,
            }
            if objects > MOST_OBJECTS || lists > MOST_LISTS {
                let cause = format!(
                    "holds more than the limit of {} objects or {} lists",
                    grouped(MOST_OBJECTS),
                    grouped(MOST_LISTS)
                );
                return Err(self.error(token, cause));
            }
            if depth > deepest {
                let cause = format!("is nested deeper than the limit of {deepest} levels");
                return Err(self.error(token, cause));
            }
        }
        Ok(())
    }

    /// Reads a snippet as one JSON value.
    pub fn parse<'a, T: Deserialize<'a>>(&self, json: Snippet<'a>) -> Result<T, InputError> {
        let mut reader = serde_json::Deserializer::from_str(json.text);
        let value = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| self.json_error(json, Some(error.path()), error.inner()))?;
        reader
            .end()
            .map_err(|error| self.json_error(json, None, &error))?;
        Ok(value)
    }

    /// The JSON values that follow one another in a snippet, as they do in JSON Lines.
    pub fn values<'a>(
        &self,
        json: Snippet<'a>,
    ) -> impl Iterator<Item = Result<Snippet<'a>, InputError>> {
        let mut stream = serde_json::Deserializer::from_str(json.text).into_iter::<&RawValue>();
        std::iter::from_fn(move || match stream.next()? {
            Ok(value) => {
                let end = stream.byte_offset();
                Some(Ok(json.slice(end - value.get().len()..end)))
            }
            Err(error) => Some(Err(self.json_error(json, None, &error))),
        })
    }

    /// Puts the parser's error in our words. `path` is the keys that lead to the value at fault.
    fn json_error(
        &self,
        json: Snippet<'_>,
        path: Option<&serde_path_to_error::Path>,
        error: &serde_json::Error,
    ) -> InputError {
        let message = without_position(error);
        let cause = if error.is_eof() {
            "the JSON stops short; the file may be cut off".to_owned()
        } else if error.is_syntax() && has_curly_quotes(json, error) {
            "this is not valid JSON, because an editor has curled its quotes; type them as \""
                .to_owned()
        } else if error.is_syntax() {
            let column = error.column();
            format!("this is not valid JSON ({message}, at column {column})")
        } else if let Some(path) = path
            && path.iter().len() > 0
        {
            format!("in \"{}\": {message}", excerpt(&path.to_string()))
        } else {
            message
        };

        // The parser counts lines from 1 at the snippet's start, and gives 0 if it knows of none.
        let lines_in = error.line().saturating_sub(1);
        InputError {
            line: Some(self.line_of(json) + lines_in),
            ..InputError::new(&self.name, cause)
        }
    }
}

impl<'a> Snippet<'a> {
    /// The items of a JSON list that is known to be valid. For an object, they are its keys and
    /// values in turn.
    pub fn items(self) -> impl Iterator<Item = Snippet<'a>> {
        let mut rest = self.skip("[".len());
        std::iter::from_fn(move || {
            rest = rest.trim_start(|c| c.is_whitespace() || c == ',' || c == ':');
            let mut reader = serde_json::Deserializer::from_str(rest.text);
            // Only the closing bracket can fail to be a value.
            let length = <&RawValue>::deserialize(&mut reader).ok()?.get().len();
            let item = rest.slice(0..length);
            rest = rest.skip(length);
            Some(item)
        })
    }

    /// The keys, with their quotes, and the values of valid JSON. Only an object has any.
    pub fn members(self) -> impl Iterator<Item = (Snippet<'a>, Snippet<'a>)> {
        let mut items = self.text.starts_with('{').then(|| self.items());
        std::iter::from_fn(move || {
            let items = items.as_mut()?;
            Some((items.next()?, items.next()?))
        })
    }

    /// The text that a JSON string stands for. `None` for any other value.
    pub fn string(self) -> Option<String> {
        serde_json::from_str(self.text).ok()
    }

    /// The value of a key, in valid JSON.
    pub fn member(self, wanted: &str) -> Option<Snippet<'a>> {
        let mut members = self.members();
        let (_, value) = members.find(|(key, _)| key.string().is_some_and(|key| key == wanted))?;
        Some(value)
    }
}

/// Whether the parser stopped at a typographer's quotation mark.
fn has_curly_quotes(json: Snippet<'_>, error: &serde_json::Error) -> bool {
    let line = json.text.lines().nth(error.line().saturating_sub(1));
    let rest = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
    rest.is_some_and(|rest| rest.starts_with(['“', '”', '„']))
}

/// The parser's message without its line and column, which count from the start of a snippet.
pub fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    let words = message.strip_suffix(&position).unwrap_or(&message);
    words.chars().take(LONGEST_MESSAGE).collect()
}

/// The bytes in the first token, which is a whole string or else one character. `None` at the end.
fn token_length(json: &str) -> Option<usize> {
    let first = json.chars().next()?;
    if first != '"' {
        return Some(first.len_utf8());
    }
    let mut is_escaped = false;
    for (index, byte) in json.bytes().enumerate().skip(1) {
        if is_escaped {
            is_escaped = false;
        } else if byte == b'\\' {
            is_escaped = true;
        } else if byte == b'"' {
            return Some(index + 1);
        }
    }
    // The string is never closed.
    Some(json.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_inside_another_knows_its_line() {
        // The same text stands twice, so searching for it would find the wrong one.
        let text = "1\n[\n2,\n{\"a\": [3],\n\"b\":\n[3]}]";
        let source = Source::pasted(text).unwrap();
        let list = source.values(source.whole()).nth(1).unwrap().unwrap();
        let object = list.items().nth(1).unwrap();
        let member = object.member("b").unwrap();

        assert_eq!(list.items().count(), 2);
        assert_eq!(member.text, "[3]");
        let lines = [list, object, member].map(|snippet| source.line_of(snippet));
        assert_eq!(lines, [2, 4, 6]);
        assert!(object.member("c").is_none());
    }

    #[test]
    fn an_error_inside_a_value_counts_lines_from_the_top_of_the_file() {
        let source = Source::pasted("[]\n\n[1,\n\"two\"]").unwrap();
        let list = source.values(source.whole()).nth(1).unwrap().unwrap();
        let error = source.parse::<Vec<u8>>(list).unwrap_err();
        assert_eq!(error.line, Some(4));
        assert_eq!(
            error.cause,
            "in \"[1]\": invalid type: string \"two\", expected u8"
        );
    }
}
