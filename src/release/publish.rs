//! Puts a set of files in place of the last export: all of them, or none.
//!
//! The work is done in a hidden folder inside the export's. New files are staged in its `new/`, and
//! the files that they replace are copied to its `old/`. Only then is anything in the export
//! touched, and if that fails half way, the copies are put back.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::error::ReleaseError;
use crate::cancel::Cancel;
use crate::store::Disk;

/// The bytes of each file, by its path within the export's folder.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// Stages and verifies the files, and only then replaces the old ones and removes `stale`. Returns
/// the files that differ from what was there.
pub(super) fn publish<'a>(
    folder: &Path,
    files: &'a Files,
    stale: &BTreeSet<String>,
    disk: &mut impl Disk,
    cancel: &Cancel,
    verify: impl Fn(&str, &[u8]) -> Result<(), ReleaseError>,
) -> Result<Vec<&'a str>, ReleaseError> {
    let mut swap = Swap {
        folder,
        work: folder.join(format!(".exporting-{:08x}", rand::random::<u32>())),
        disk,
        done: Vec::new(),
    };
    let outcome = swap.stage(files, cancel, verify).and_then(|changed| {
        swap.commit(&changed, stale, cancel)?;
        Ok(changed)
    });
    if outcome.is_err() {
        // If this fails too, the hidden folder is left, because it holds the previous files.
        swap.take_back()?;
    }
    // What could not be tidied away does no harm.
    _ = fs::remove_dir_all(&swap.work);
    outcome
}

/// An export's files on their way in.
struct Swap<'a, D> {
    folder: &'a Path,
    /// The hidden folder.
    work: PathBuf,
    disk: &'a mut D,
    /// The paths that have been replaced or removed so far.
    done: Vec<String>,
}

impl<D: Disk> Swap<'_, D> {
    /// Writes to `new/` each file that differs from the folder's, and returns their paths.
    fn stage<'f>(
        &mut self,
        files: &'f Files,
        cancel: &Cancel,
        verify: impl Fn(&str, &[u8]) -> Result<(), ReleaseError>,
    ) -> Result<Vec<&'f str>, ReleaseError> {
        let mut changed = Vec::new();
        for (path, bytes) in files {
            cancel.check()?;
            let is_same = fs::read(self.folder.join(path)).is_ok_and(|old| old == *bytes);
            if !is_same {
                self.write_staged(path, bytes)
                    .map_err(|error| self.failed(path, error))?;
                changed.push(path.as_str());
            }
            verify(path, bytes)?;
        }
        Ok(changed)
    }

    fn write_staged(&mut self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let staged = self.staged(path);
        self.disk.write(&staged, bytes)?;
        if fs::read(&staged)? != bytes {
            return Err(io::Error::other("it reads back differently"));
        }
        Ok(())
    }

    /// Moves the staged files into place, and removes the stale ones.
    fn commit(
        &mut self,
        changed: &[&str],
        stale: &BTreeSet<String>,
        cancel: &Cancel,
    ) -> Result<(), ReleaseError> {
        for path in changed
            .iter()
            .copied()
            .chain(stale.iter().map(String::as_str))
        {
            self.keep_a_copy(path)
                .map_err(|error| self.failed(path, error))?;
        }
        // This is the last moment to cancel.
        cancel.check()?;
        for &path in changed {
            let moved = self
                .disk
                .rename(&self.staged(path), &self.folder.join(path));
            moved.map_err(|error| self.failed(path, error))?;
            self.done.push(path.to_owned());
        }
        for path in stale {
            let removed = self.disk.remove(&self.folder.join(path));
            removed.map_err(|error| self.failed(path, error))?;
            self.done.push(path.clone());
        }
        Ok(())
    }

    /// An old file is copied and not moved, so that its name holds a whole file at every moment.
    fn keep_a_copy(&mut self, path: &str) -> io::Result<()> {
        let old = self.folder.join(path);
        if old.exists() {
            self.disk.write(&self.kept(path), &fs::read(old)?)?;
        }
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), ReleaseError> {
        for path in &self.done {
            let kept = self.kept(path);
            let undone = if kept.exists() {
                self.disk.rename(&kept, &self.folder.join(path))
            } else {
                self.disk.remove(&self.folder.join(path))
            };
            undone.map_err(|error| ReleaseError::HalfDone(self.work.join("old"), error))?;
        }
        Ok(())
    }

    fn staged(&self, path: &str) -> PathBuf {
        self.work.join("new").join(path)
    }

    fn kept(&self, path: &str) -> PathBuf {
        self.work.join("old").join(path)
    }

    fn failed(&self, path: &str, error: io::Error) -> ReleaseError {
        ReleaseError::Write(self.folder.join(path), error)
    }
}
