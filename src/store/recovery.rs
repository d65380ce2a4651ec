//! Unsaved work, kept outside the project so that a crash loses nothing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::FORMAT;
use super::{Changes, Contents, Disk, RealDisk, Store};
use crate::textfile::compact;

/// What a recovery file holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unsaved {
    format: u64,
    /// `None` if the project was never saved; then the changes are the whole of it.
    pub root: Option<PathBuf>,
    pub changes: Changes,
    /// A fingerprint of each changed part as it was on disk, in the order of `changes`.
    bases: Vec<u64>,
}

impl Unsaved {
    /// The difference between a project's files and its present state.
    pub fn new(store: &Store, now: &Contents) -> Self {
        // JSON cannot hold a path that is not Unicode, so such a project is kept whole.
        let root = store
            .root()
            .filter(|root| root.to_str().is_some())
            .map(Path::to_owned);
        let changes = if root.is_some() {
            Changes::between(store.saved(), now)
        } else {
            Changes::between(&Contents::default(), now)
        };
        Self {
            format: FORMAT,
            root,
            bases: changes.bases(store.saved()),
            changes,
        }
    }

    /// How many of the files that it changes have been changed on disk since.
    pub fn clashes(&self, store: &Store) -> usize {
        let on_disk = self.changes.bases(store.saved());
        let pairs = on_disk.iter().zip(&self.bases);
        pairs.filter(|(now, then)| now != then).count()
    }

    /// Reads a recovery file. `None` if it is not one that this version can restore.
    fn read(file: &Path) -> Option<Self> {
        let reader = io::BufReader::new(File::open(file).ok()?);
        let unsaved: Self = serde_json::from_reader(reader).ok()?;
        if unsaved.format > FORMAT || unsaved.changes.applied_to(&Contents::default()).is_err() {
            return None;
        }
        Some(unsaved)
    }
}

/// One window's file in the recovery folder. Its lock tells other windows that the work is not
/// abandoned, and the system lets go of the lock if the window crashes.
pub struct Recovery {
    file: PathBuf,
    lock: File,
}

impl Recovery {
    /// Claims a new file in the recovery folder.
    pub fn start(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Self::claim(folder.join(format!("{:016x}.json", rand::random::<u64>())))
    }

    fn claim(file: PathBuf) -> io::Result<Self> {
        let lock = File::create(file.with_extension("lock"))?;
        lock.try_lock().map_err(io::Error::from)?;
        Ok(Self { file, lock })
    }

    /// Work that no running window owns. Anything else in the folder is passed over.
    pub fn abandoned(folder: &Path) -> Vec<(Self, Unsaved)> {
        let mut abandoned = Vec::new();
        let Ok(entries) = fs::read_dir(folder) else {
            return abandoned;
        };
        for entry in entries.flatten() {
            let file = entry.path();
            if file.is_file()
                && file.extension() == Some("json".as_ref())
                && let Some(unsaved) = Unsaved::read(&file)
                && let Ok(recovery) = Self::claim(file)
            {
                abandoned.push((recovery, unsaved));
            }
        }
        abandoned
    }

    /// Replaces what the file holds.
    pub fn keep(&self, unsaved: &Unsaved) -> io::Result<()> {
        RealDisk.replace(&self.file, compact(unsaved).as_bytes())
    }

    /// Deletes the file, once there is nothing unsaved.
    pub fn clear(&self) -> io::Result<()> {
        RealDisk.remove(&self.file)
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        _ = self.lock.unlock();
        _ = fs::remove_file(self.file.with_extension("lock"));
    }
}
