//! Changing several files of a locked folder, all or none.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use super::journal::{Journal, MADE, PENDING, Places, Record};
use super::target::{folder_of, replaceable};
use super::{Disk, Lock, WriteError};
use crate::cancel::Cancel;
use crate::textfile::compact;
use crate::words::fingerprint;

/// One file to write or to remove.
#[derive(Clone, Copy)]
pub struct FileChange<'a> {
    /// Within the locked folder, with `/` on every system.
    pub path: &'a str,
    /// `None` removes the file.
    pub bytes: Option<&'a [u8]>,
}

impl Lock {
    /// Makes all the changes, in order, or none of them.
    pub fn write(
        &self,
        changes: &[FileChange<'_>],
        disk: &mut impl Disk,
        cancel: &Cancel,
    ) -> Result<(), WriteError> {
        let folder = self.folder();
        let transaction = Transaction::plan(folder, changes)?;
        if transaction.journal.files.is_empty() {
            return Ok(());
        }
        if let Err(error) = transaction.make(disk, cancel) {
            Journal::clear_up(folder, disk)
                .map_err(|cause| WriteError::HalfDone(folder.to_owned(), cause))?;
            return Err(error);
        }
        // The change is made. If it cannot be tidied up after now, the next lock does that.
        if disk.sync_folder(folder).is_ok() {
            _ = transaction.journal.tidy(folder, &folder.join(MADE), disk);
        }
        Ok(())
    }
}

/// A change that has been found possible, and not yet begun.
struct Transaction<'a> {
    folder: &'a Path,
    journal: Journal,
    /// What goes with each of the journal's files.
    contents: Vec<Contents<'a>>,
}

struct Contents<'a> {
    old: Option<OldFile>,
    new: Option<&'a [u8]>,
}

struct OldFile {
    bytes: Vec<u8>,
    metadata: fs::Metadata,
}

impl OldFile {
    /// `None` if there is no such file. Fails if there is one that may not be replaced.
    fn read(path: &Path) -> Result<Option<Self>, WriteError> {
        let Some(metadata) = replaceable(path)? else {
            return Ok(None);
        };
        let bytes = fs::read(path).map_err(WriteError::at(path))?;
        Ok(Some(Self { bytes, metadata }))
    }
}

impl<'a> Transaction<'a> {
    fn plan(folder: &'a Path, changes: &[FileChange<'a>]) -> Result<Self, WriteError> {
        let mut journal = Journal::new();
        let mut contents = Vec::new();
        for change in changes {
            let old = OldFile::read(&folder.join(change.path))?;
            if old.is_none() && change.bytes.is_none() {
                continue;
            }
            for (slash, _) in change.path.match_indices('/') {
                let above = &change.path[..slash];
                if !folder.join(above).exists() {
                    journal.new_folders.insert(above.to_owned());
                }
            }
            journal.files.push(Record {
                path: change.path.to_owned(),
                old: old.as_ref().map(|old| fingerprint(&old.bytes)),
                new: change.bytes.map(fingerprint),
            });
            contents.push(Contents {
                old,
                new: change.bytes,
            });
        }
        Ok(Self {
            folder,
            journal,
            contents,
        })
    }

    /// Steps 1 to 4 of the module's account.
    fn make(&self, disk: &mut impl Disk, cancel: &Cancel) -> Result<(), WriteError> {
        let pending = self.folder.join(PENDING);
        self.begin(&pending, disk)
            .map_err(WriteError::at(self.folder))?;

        let places = self.journal.places(self.folder);
        for (contents, places) in self.contents.iter().zip(&places) {
            cancel.check()?;
            stage(contents, places, disk).map_err(WriteError::at(&places.target))?;
        }
        // The copies must outlast a power cut before any file that they stand for is replaced.
        self.sync_folders(&places, disk)?;

        // This is the last moment to cancel.
        cancel.check()?;
        for (contents, places) in self.contents.iter().zip(&places) {
            let moved = match contents.new {
                Some(_) => disk.rename(&places.staged, &places.target),
                None => disk.rename(&places.target, &places.kept),
            };
            moved.map_err(WriteError::at(&places.target))?;
        }
        self.sync_folders(&places, disk)?;

        disk.rename(&pending, &self.folder.join(MADE))
            .map_err(WriteError::at(self.folder))
    }

    fn begin(&self, journal_file: &Path, disk: &mut impl Disk) -> io::Result<()> {
        disk.create(journal_file, compact(&self.journal).as_bytes(), None)?;
        for new_folder in &self.journal.new_folders {
            disk.create_folder(&self.folder.join(new_folder))?;
        }
        disk.sync_folder(self.folder)
    }

    fn sync_folders(&self, places: &[Places], disk: &mut impl Disk) -> Result<(), WriteError> {
        let mut folders = BTreeSet::new();
        for Places { target, .. } in places {
            folders.insert(folder_of(target).to_owned());
        }
        for new_folder in &self.journal.new_folders {
            folders.insert(folder_of(&self.folder.join(new_folder)).to_owned());
        }
        for folder in folders {
            disk.sync_folder(&folder).map_err(WriteError::at(&folder))?;
        }
        Ok(())
    }
}

/// Writes a file's new bytes, and a copy of its old ones, under their hidden names. A file that is
/// to be removed needs neither, as it is only renamed.
fn stage(contents: &Contents<'_>, places: &Places, disk: &mut impl Disk) -> io::Result<()> {
    let Some(bytes) = contents.new else {
        return Ok(());
    };
    let like = contents.old.as_ref().map(|old| &old.metadata);
    disk.create(&places.staged, bytes, like)?;
    if fs::read(&places.staged)? != bytes {
        return Err(io::Error::other("it reads back differently"));
    }
    if let Some(old) = &contents.old {
        disk.create(&places.kept, &old.bytes, like)?;
    }
    Ok(())
}
