//! Unsaved work, kept outside the project so that a crash loses nothing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::FORMAT;
use super::{Changes, Contents, Disk, RealDisk, Store};
use crate::textfile::compact;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unsaved {
    format: u64,
    /// `None` if the project was never saved; then the changes are the whole of it.
    pub root: Option<PathBuf>,
    pub changes: Changes,
    /// What each changed part was on disk.
    bases: Vec<u64>,
}

impl Unsaved {
    pub fn new(store: &Store, now: &Contents) -> Self {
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
        self.changes
            .bases(store.saved())
            .iter()
            .zip(&self.bases)
            .filter(|(now, then)| now != then)
            .count()
    }
}

/// One window's file in the recovery folder. Its lock tells other windows that the work is not abandoned.
pub struct Recovery {
    file: PathBuf,
    lock: File,
}

impl Recovery {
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
        let files = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let read = |file: PathBuf| {
            let unsaved: Unsaved =
                serde_json::from_reader(io::BufReader::new(File::open(&file).ok()?)).ok()?;
            let sound = unsaved.format <= FORMAT
                && unsaved.changes.applied_to(&Contents::default()).is_ok();
            Some((Self::claim(Some(file).filter(|_| sound)?).ok()?, unsaved))
        };
        files
            .filter(|file| file.is_file() && file.extension().is_some_and(|kind| kind == "json"))
            .filter_map(read)
            .collect()
    }

    pub fn keep(&self, unsaved: &Unsaved) -> io::Result<()> {
        RealDisk.replace(&self.file, compact(unsaved).as_bytes())
    }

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
