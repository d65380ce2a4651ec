//! Why an export did not happen.

use crate::cancel::Cancelled;
use crate::check::Problem;
use crate::textfile::InputError;
use crate::writing::WriteError;

/// Each message also says what state the export's folder was left in.
#[derive(Debug, thiserror::Error)]
pub enum ReleaseError {
    #[error("the export was cancelled, and nothing was changed")]
    Cancelled(#[from] Cancelled),
    #[error("nothing was exported, because of these errors:{}", listed(.0))]
    Errors(Vec<Problem>),
    #[error("nothing was exported: {0}")]
    Refused(#[from] InputError),
    #[error("{0}. The previous export is as it was")]
    Write(WriteError),
    #[error(transparent)]
    HalfDone(WriteError),
}

impl From<WriteError> for ReleaseError {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Cancelled(cancelled) => Self::Cancelled(cancelled),
            WriteError::HalfDone(..) => Self::HalfDone(error),
            _ => Self::Write(error),
        }
    }
}

fn listed(problems: &[Problem]) -> String {
    problems
        .iter()
        .map(|problem| format!("\n  {problem}"))
        .collect()
}
