//! Results to standard output, messages to standard error, and neither ever a panic.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::progress::{interrupt, making_room};
use crate::textfile::compact;

/// Why a command stopped early.
pub enum Failure {
    /// The input or the project is at fault.
    Fault(String),
    /// The command was given wrongly.
    Usage(String),
    /// The reader has all that it wanted, as with `| head`.
    PipeClosed,
    /// Ctrl-C stopped the work. The words say what became of it.
    Stopped(String),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.to_string())
    }
}

impl Failure {
    /// For `map_err`, on work that Ctrl-C can stop, and that then changes nothing.
    pub fn unless_stopped(error: impl std::error::Error) -> Self {
        match interrupt().check() {
            Ok(()) => error.into(),
            Err(_) => Self::Stopped("stopped; nothing was changed".to_owned()),
        }
    }
}

pub type Outcome = Result<(), Failure>;

/// Whether a character could drive the terminal, or turn the rest of a line round.
fn is_wild(c: char) -> bool {
    let is_direction_override = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (c.is_control() && c != '\n') || is_direction_override
}

/// Names from a file must not be able to drive the terminal.
fn tamed(text: impl Display) -> String {
    text.to_string().replace(is_wild, " ")
}

/// Prints a result.
pub fn say(text: impl Display) -> Outcome {
    match making_room(|| writeln!(io::stdout(), "{}", tamed(text))) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Failure::PipeClosed),
        written => Ok(written?),
    }
}

/// Prints a result as one line of JSON.
pub fn say_json(value: &impl serde::Serialize) -> Outcome {
    // Such a character can only be inside a string, where an escape keeps its meaning.
    let mut json = String::new();
    for c in compact(value).chars() {
        if is_wild(c) {
            json += &format!("\\u{:04x}", u32::from(c));
        } else {
            json.push(c);
        }
    }
    say(json)
}

/// Prints a message.
pub fn note(text: impl Display) {
    // If standard error is closed there is nowhere left to say so.
    _ = making_room(|| writeln!(io::stderr(), "{}", tamed(text)));
}

/// Refuses an `--out` that has none of these extensions. The message names the first.
pub fn require_extension(out: &Path, extensions: &[&str]) -> Outcome {
    let own = out.extension().unwrap_or_default();
    if extensions.iter().any(|it| own.eq_ignore_ascii_case(it)) {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "--out {} must end in .{}",
        out.display(),
        extensions[0]
    )))
}

/// Parses one of an enum's names, and lists them all in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantArray + Display + FromStr<Err = strum::ParseError> + Clone + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string))
        .try_map(|name| name.parse::<T>())
}
