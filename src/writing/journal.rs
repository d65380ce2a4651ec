//! The record of a change that is under way, and clearing up after one.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Disk;
use super::target::{behind_links, folder_of};
use crate::words::fingerprint;

/// The journal's name until its change counts as made.
pub(super) const PENDING: &str = ".saving-journal";
/// Its name from then until the copies of the old files are gone.
pub(super) const MADE: &str = ".saving-journal-done";

const VERSION: u64 = 1;

/// All that is needed to take a change back.
#[derive(Serialize, Deserialize)]
pub(super) struct Journal {
    version: u64,
    /// A random number, which is part of the name of each hidden file.
    id: u32,
    /// The folders that the change makes, each before those inside it.
    pub new_folders: BTreeSet<String>,
    pub files: Vec<Record>,
}

/// One file that changes.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    /// Within the locked folder.
    pub path: String,
    /// The fingerprint of its bytes before. `None` if it is new.
    pub old: Option<u64>,
    /// The fingerprint of its bytes after. `None` if it is removed.
    pub new: Option<u64>,
}

/// Where one file, and the hidden files beside it, are.
pub(super) struct Places {
    pub target: PathBuf,
    /// Holds the new bytes until they are renamed into place.
    pub staged: PathBuf,
    /// Holds the old bytes until the change is made.
    pub kept: PathBuf,
}

impl Journal {
    pub fn new() -> Self {
        Self {
            version: VERSION,
            id: rand::random(),
            new_folders: BTreeSet::new(),
            files: Vec::new(),
        }
    }

    /// The places of each file, in the order of `files`.
    pub fn places(&self, folder: &Path) -> Vec<Places> {
        let mut places = Vec::new();
        for (index, record) in self.files.iter().enumerate() {
            let mut target = folder.join(&record.path);
            // Removing a link removes only the link.
            if record.new.is_some() {
                target = behind_links(&target);
            }
            // They lie beside the target, because only a rename within one file system is atomic.
            let hidden = target.with_file_name(format!(".saving-{:08x}-{index}", self.id));
            places.push(Places {
                staged: hidden.with_extension("new"),
                kept: hidden.with_extension("old"),
                target,
            });
        }
        places
    }

    /// Takes back a change that was not made, and removes what any change left behind. Returns
    /// whether there was one to take back. It can be cut short and run again.
    pub fn clear_up(folder: &Path, disk: &mut impl Disk) -> io::Result<bool> {
        let made = folder.join(MADE);
        if made.exists() {
            // The files are as they should be, so failing to tidy must not keep anyone from them.
            _ = Self::read(&made).and_then(|journal| journal.tidy(folder, &made, disk));
        }

        let pending = folder.join(PENDING);
        if !pending.exists() {
            return Ok(false);
        }
        let journal = Self::read(&pending)?;
        journal.take_back(folder, disk)?;
        journal.tidy(folder, &pending, disk)?;
        for new_folder in journal.new_folders.iter().rev() {
            // This fails if someone has put a file in it since, and then it should stay.
            _ = fs::remove_dir(folder.join(new_folder));
        }
        Ok(true)
    }

    fn read(file: &Path) -> io::Result<Self> {
        let Ok(mut journal) = serde_json::from_slice::<Self>(&fs::read(file)?) else {
            // A journal is written first. If it is not whole, nothing else was touched.
            return Ok(Self::new());
        };
        if journal.version > VERSION {
            return Err(io::Error::other("a newer Samon began it"));
        }
        // A journal can arrive with someone else's project, and must not reach outside it.
        let mut paths = journal.files.iter().map(|record| &record.path);
        if !paths.all(|path| stays_inside(path)) {
            journal.files.clear();
        }
        journal.new_folders.retain(|path| stays_inside(path));
        Ok(journal)
    }

    fn take_back(&self, folder: &Path, disk: &mut impl Disk) -> io::Result<()> {
        let mut touched = BTreeSet::new();
        for (record, places) in self.files.iter().zip(self.places(folder)) {
            // Either the change never reached this file, or someone has edited it since. Their edit
            // is not ours to take back.
            if fingerprint_of(&places.target) != record.new {
                continue;
            }
            if record.old.is_none() {
                disk.remove(&places.target)?;
            } else if fingerprint_of(&places.kept) == record.old {
                disk.rename(&places.kept, &places.target)?;
            } else {
                continue;
            }
            touched.insert(folder_of(&places.target).to_owned());
        }
        touched.iter().try_for_each(|path| disk.sync_folder(path))
    }

    /// Removes the hidden files, and last the journal itself, which is `file`.
    pub fn tidy(&self, folder: &Path, file: &Path, disk: &mut impl Disk) -> io::Result<()> {
        for places in self.places(folder) {
            for hidden in [places.staged, places.kept] {
                if hidden.symlink_metadata().is_ok() {
                    disk.remove(&hidden)?;
                }
            }
        }
        disk.remove(file)
    }
}

fn stays_inside(path: &str) -> bool {
    let mut components = Path::new(path).components();
    components.all(|component| matches!(component, Component::Normal(_)))
}

/// `None` if there is no such file.
fn fingerprint_of(path: &Path) -> Option<u64> {
    // Reading a pipe would wait for ever.
    if !path.is_file() {
        return None;
    }
    Some(fingerprint(&fs::read(path).ok()?))
}
