//! Puts a set of files in place of the last export: all of them, or none.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::error::ReleaseError;
use crate::cancel::Cancel;
use crate::writing::{Disk, FileChange, Lock, WriteError, sweep};

/// The bytes of each file, by its path within the export's folder.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// An export's folder, locked.
pub(super) struct Outlet {
    lock: Lock,
    /// Whether it was made for this export.
    is_new: bool,
}

impl Outlet {
    pub fn open(folder: &Path, disk: &mut impl Disk) -> Result<Self, ReleaseError> {
        let is_new = !folder.exists();
        disk.create_folder(folder)
            .map_err(|error| WriteError::Failed(folder.to_owned(), error))?;
        let lock = Lock::take(folder)?;
        Ok(Self { lock, is_new })
    }

    /// Writes the files and removes `stale`. Returns those that differ from what was there.
    pub fn publish<'a>(
        self,
        files: &'a Files,
        stale: &BTreeSet<String>,
        disk: &mut impl Disk,
        cancel: &Cancel,
    ) -> Result<Vec<&'a str>, ReleaseError> {
        let folder = self.lock.folder();
        let mut changed = Vec::new();
        let mut changes = Vec::new();
        for (path, bytes) in files {
            let old = folder.join(path);
            if !old.is_file() || fs::read(old).ok().as_ref() != Some(bytes) {
                changed.push(path.as_str());
                changes.push(FileChange {
                    path,
                    bytes: Some(bytes),
                });
            }
        }
        for path in stale {
            changes.push(FileChange { path, bytes: None });
        }

        if let Err(error) = self.lock.write(&changes, disk, cancel) {
            if self.is_new {
                _ = fs::remove_dir(folder);
            }
            return Err(error.into());
        }
        sweep(folder);
        Ok(changed)
    }
}
