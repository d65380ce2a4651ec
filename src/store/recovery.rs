//! Unsaved work, kept outside the project so that a crash loses nothing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::FORMAT;
use super::{Changes, Contents, Store};
use crate::project::Spot;
use crate::textfile::compact;
use crate::writing::{Disk, RealDisk, replace_file};

/// What a recovery file holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unsaved {
    format: u64,
    /// `None` if the project was never saved; then the changes are the whole of it.
    pub root: Option<PathBuf>,
    pub changes: Changes,
    /// The changed parts as they were on disk. Format 1 lacks this.
    originals: Option<Changes>,
    /// What format 1 has instead: a fingerprint of each, in the order of `changes`.
    #[serde(default, skip_serializing)]
    bases: Vec<u64>,
    /// The clashes that had not been settled.
    #[serde(default)]
    pub clashes: Vec<Spot>,
}

impl Unsaved {
    /// The difference between a project's files and its present state.
    pub fn new(store: &Store, now: &Contents, clashes: Vec<Spot>) -> Self {
        // JSON cannot hold a path that is not Unicode, so such a project is kept whole.
        let root = store
            .root()
            .filter(|root| root.to_str().is_some())
            .map(Path::to_owned);
        let nothing = Contents::default();
        let base = if root.is_some() {
            store.saved()
        } else {
            &nothing
        };
        let changes = Changes::between(base, now);
        Self {
            format: FORMAT,
            root,
            originals: Some(changes.as_in(base)),
            bases: Vec::new(),
            clashes,
            changes,
        }
    }

    /// The changed parts as they were before the work. Format 1 can tell only whether a part is
    /// still as it is `on_disk`. One that is not counts as new, so all its differences clash.
    pub fn originals(&self, on_disk: &Contents) -> Changes {
        match &self.originals {
            Some(originals) => originals.clone(),
            None => self.changes.as_in(on_disk).unless_changed(&self.bases),
        }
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
            // A window that is killed with nothing unsaved leaves only its lock, which dropping a
            // claim removes.
            if file.extension() == Some("lock".as_ref()) && !file.with_extension("json").exists() {
                _ = Self::claim(file.with_extension("json"));
            }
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
        replace_file(&self.file, compact(unsaved).as_bytes()).map_err(io::Error::other)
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
