//! Finding the file that a path stands for, and whether it may be replaced.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use super::WriteError;

/// Linux follows no more links than this. A longer chain is a loop.
const MOST_LINKS: usize = 40;

/// The file at the end of any symbolic links. Replacing that one leaves the links as they are.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(next);
    }
    path
}

/// The folder that a file is in, which for a bare name is the present one.
pub(super) fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    }
}

/// What is known of a file that is to be replaced or removed. `None` if there is no such file.
pub(super) fn replaceable(path: &Path) -> Result<Option<Metadata>, WriteError> {
    let metadata = match fs::metadata(path) {
        Ok(metadata) => metadata,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(WriteError::Failed(path.to_owned(), error)),
    };
    if !metadata.is_file() {
        let error = io::Error::other("it is not a plain file");
        return Err(WriteError::Failed(path.to_owned(), error));
    }
    // A rename would go through whatever the file's own permissions say, so they are asked here.
    if metadata.permissions().readonly() {
        return Err(WriteError::ReadOnly(path.to_owned()));
    }
    Ok(Some(metadata))
}
