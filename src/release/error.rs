//! Why an export did not happen.

use std::path::PathBuf;

use crate::cancel::Cancelled;
use crate::check::Problem;
use crate::textfile::InputError;

/// Each message also says what state the export's folder was left in.
#[derive(Debug, thiserror::Error)]
pub enum ReleaseError {
    #[error("the export was cancelled, and nothing was changed")]
    Cancelled(#[from] Cancelled),
    #[error("nothing was exported, because this would break the game:{}", listed(.0))]
    Errors(Vec<Problem>),
    #[error("nothing was exported: {0}")]
    Refused(#[from] InputError),
    #[error("cannot write {0}: {1}. The previous export is as it was")]
    Write(PathBuf, std::io::Error),
    #[error("the export failed and could not be taken back ({1}); the previous files are in {0}")]
    HalfDone(PathBuf, std::io::Error),
}

fn listed(problems: &[Problem]) -> String {
    problems
        .iter()
        .map(|problem| format!("\n  {problem}"))
        .collect()
}
