//! Results to standard output, messages to standard error, and neither ever a panic.

use std::fmt::Display;
use std::io::{self, Write};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::textfile::compact;

/// Why a command stopped early.
pub enum Failure {
    /// The input or the project is at fault.
    Fault(String),
    /// The command was given wrongly.
    Usage(String),
    /// The reader has all that it wanted, as with `| head`.
    PipeClosed,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.to_string())
    }
}

pub type Outcome = Result<(), Failure>;

/// Names from a file must not be able to drive the terminal.
fn tamed(text: impl Display) -> String {
    let is_control = |c: char| c < ' ' && c != '\n';
    text.to_string().replace(is_control, " ")
}

/// Prints a result.
pub fn say(text: impl Display) -> Outcome {
    match writeln!(io::stdout(), "{}", tamed(text)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Failure::PipeClosed),
        written => Ok(written?),
    }
}

/// Prints a result as one line of JSON.
pub fn say_json(value: &impl serde::Serialize) -> Outcome {
    say(compact(value))
}

/// Prints a message.
pub fn note(text: impl Display) {
    // If standard error is closed there is nowhere left to say so.
    _ = writeln!(io::stderr(), "{}", tamed(text));
}

/// It shows only on a terminal.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:32} {pos}/{len} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Parses one of an enum's names, and lists them all in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantArray + Display + FromStr<Err = strum::ParseError> + Clone + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string))
        .try_map(|name| name.parse::<T>())
}
