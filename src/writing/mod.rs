//! The one way in which files are written: under a lock, all or nothing, keeping links and
//! permissions. Projects, exports and single figures all go through it.
//!
//! A change of several files is made with a rollback journal, as SQLite makes one:
//!
//! 1. A journal in the folder lists the files that are about to change.
//! 2. Each file's new bytes, and a copy of its old ones, are written beside it under hidden names.
//! 3. The new files are renamed into place, so each name always holds a whole file.
//! 4. The journal is renamed. At that moment the change counts as made.
//! 5. The copies and the journal are removed.
//!
//! If the work stops before step 4, the copies are put back: at once after an error, and after a
//! kill by whoever next takes the folder's [`Lock`].

mod disk;
mod journal;
mod lock;
mod single;
mod target;
#[cfg(test)]
mod tests;
mod transaction;

use std::io;
use std::path::{Path, PathBuf};

#[cfg(test)]
pub use disk::FailingDisk;
pub use disk::{Disk, RealDisk};
pub use lock::Lock;
pub use single::{replace_file, sweep};
pub use transaction::FileChange;

use crate::cancel::Cancelled;

/// Why files were not written. Unless the message says otherwise, they are all as they were.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("another Samon has been busy with {0} for a minute; try again when it has finished")]
    Busy(PathBuf),
    #[error("{0} is read-only")]
    ReadOnly(PathBuf),
    #[error("cannot write {0}: {1}")]
    Failed(PathBuf, io::Error),
    #[error(
        "a change to {0} was cut short, and cannot be taken back ({1}); \
         Samon will try again when it next uses that folder"
    )]
    HalfDone(PathBuf, io::Error),
}

impl WriteError {
    /// For `map_err`: names the file that an operation failed on.
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Failed(path.to_owned(), error)
    }
}
