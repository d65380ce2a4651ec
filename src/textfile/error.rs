//! The error that every reader of a file or a paste gives.

use std::fmt;

/// Input at fault, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    /// The file's path, or words such as `the clipboard`.
    pub file: String,
    /// Counted from 1. `None` if the fault is in no one line.
    pub line: Option<usize>,
    /// What in the file is at fault, such as `garden "Mist"`.
    pub subject: Option<String>,
    pub cause: String,
}

impl InputError {
    /// An error about a file as a whole.
    pub fn new(file: &str, cause: impl ToString) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            subject: None,
            cause: cause.to_string(),
        }
    }

    /// The same error, with what it is about.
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
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(subject) = &self.subject {
            write!(f, ", {subject}")?;
        }
        write!(f, ": {}", self.cause)
    }
}
