//! A project on disk: loading, saving, recovering, and noticing changes from outside.
//!
//! | File | Job |
//! | --- | --- |
//! | `mod.rs` | opening a project's folder |
//! | `folder.rs` | listing and reading a project's files |
//! | `load.rs` | making a store of them, whatever state they are in |
//! | `copies.rs` | telling a copy of a file from its original |
//! | `glimpse.rs` | making out what an unreadable file may hold |
//! | `format.rs` | which file holds which part of a project |
//! | `changes.rs` | the difference between two states, part by part |
//! | `save.rs` | writing what has changed |
//! | `splice.rs` | leaving the rest of a changed file as it was |
//! | `guard.rs` | keeping exports out of a project's own folders |
//! | `recovery.rs` | unsaved work, kept against a crash |

mod changes;
mod copies;
mod folder;
mod format;
mod glimpse;
mod guard;
mod load;
mod recovery;
mod save;
mod splice;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use changes::Changes;
use folder::read_file;
pub use folder::{Stamp, stamp, stamp_of_design};
pub use format::{Contents, MARKER};
use format::{FOLDERS, FORMAT, Part};
pub use guard::{is_inside_a_project, real_path};
use load::Loaded;
pub use recovery::{Recovery, Unsaved};
use save::Deleted;

use crate::project::Unread;
use crate::textfile::{InputError, Source};
use crate::writing::{Lock, WriteError, sweep};

/// The path and bytes of each file of the built-in campaign, which `build.rs` lists.
static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// Why a project could not be opened or saved.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0} is not a project: it has no {MARKER}. `samon new` makes one")]
    NotAProject(PathBuf),
    #[error(
        "{0} is in format {1}, from a newer Samon; this one reads up to format {FORMAT}, and has changed nothing"
    )]
    Newer(PathBuf, u64),
    #[error("{0} already holds a project, or part of one; choose another folder")]
    Occupied(PathBuf),
    #[error("{0} was changed outside the workbench, so nothing was saved over it")]
    ChangedOutside(String),
    #[error("{0} could not be read, so nothing was saved; mend or remove it, and try again")]
    Unreadable(String),
    #[error("nothing was saved, because this could not be opened again: {0}")]
    OverLimit(InputError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("the project has no folder yet")]
    NoFolder,
}

/// A project's files as last read or written.
#[derive(Clone, Default)]
pub struct Store {
    /// `None` until the project is first saved.
    root: Option<PathBuf>,
    /// Each file's bytes, by its path from the root, with `/` on every system.
    files: BTreeMap<String, Arc<[u8]>>,
    /// Each part's file. A part keeps it when deleted, so that an undo goes back to the same file.
    paths: BTreeMap<Part, String>,
    /// The files that this store's saves have deleted, by their paths.
    deleted: BTreeMap<String, Deleted>,
    /// What the readable files hold.
    saved: Contents,
    /// Whether opening it took back a change that had been cut short.
    took_back: bool,
}

impl Store {
    /// The built-in campaign, in no folder.
    pub fn built_in() -> Self {
        let files = BUILT_IN
            .iter()
            .map(|&(path, bytes)| Loaded::member(path, bytes));
        Self::from_files(None, files.collect())
    }

    /// The same contents as a new project, which has an id of its own.
    #[must_use]
    pub fn with_new_id(mut self) -> Self {
        self.saved.project.settings_mut().id = format!("{:016x}", rand::random::<u64>());
        let marker = Part::Settings.write(&self.saved).unwrap_or_default();
        self.files
            .insert(MARKER.to_owned(), marker.into_bytes().into());
        self.paths.insert(Part::Settings, MARKER.to_owned());
        self
    }

    /// Whether a folder has a project's marker, or iCloud's placeholder for one.
    pub fn is_project(root: &Path) -> bool {
        root.join(MARKER).exists() || root.join("gardens/.project.json.icloud").exists()
    }

    /// The folder of a project that this version can open.
    ///
    /// `path` may also be the project's `gardens` folder or its marker file, since a file dialog or
    /// a drop may give either.
    pub fn locate(path: &Path) -> Result<PathBuf, StoreError> {
        let is_meant = |folder: &Path| {
            path == folder || path == folder.join("gardens") || path == folder.join(MARKER)
        };
        let root = path
            .ancestors()
            .take(3)
            .find(|folder| Self::is_project(folder) && is_meant(folder))
            .ok_or_else(|| StoreError::NotAProject(path.to_owned()))?;
        // The root may be the empty path, which cannot be made absolute without the dot.
        let root = std::path::absolute(root.join(".")).unwrap_or_else(|_| root.to_owned());

        // A marker that cannot be read stops nothing here. It is reported as any other file is.
        // The version is read so loosely that a newer or half-merged file still gives it.
        if let Ok(bytes) = read_file(&root, MARKER)
            && let Ok(marker) = Source::decode(MARKER, &bytes)
            && let Some(version) = glimpse::numbers_of(&marker.text, "format").max()
            && version > FORMAT
        {
            return Err(StoreError::Newer(root, version));
        }
        Ok(root)
    }

    /// Opens whatever can be read. The rest is listed in [`Store::unread`], and is never written
    /// to.
    pub fn open(root: &Path) -> Result<Self, StoreError> {
        let lock = Self::lock(root)?;
        let root = lock.folder().to_owned();
        let took_back = lock.took_back();
        let files = Loaded::all_in(&root);
        // Making sense of the files takes longer than reading them, and need keep nobody waiting.
        drop(lock);
        Ok(Self {
            took_back,
            ..Self::from_files(Some(root), files)
        })
    }

    /// Opens a project and keeps it locked, so that no other program can change it before
    /// [`Store::save_under`].
    pub fn open_locked(root: &Path) -> Result<(Self, Lock), StoreError> {
        let lock = Self::lock(root)?;
        Ok((Self::read_under(&lock), lock))
    }

    fn lock(root: &Path) -> Result<Lock, StoreError> {
        let lock = Lock::take(&Self::locate(root)?)?;
        // The lock may have taken back the making of the project itself.
        Self::locate(lock.folder())?;
        for folder in FOLDERS {
            sweep(&lock.folder().join(folder));
        }
        for folder in ["exports", "exports/play-test"] {
            // If this fails, the next export to that folder says so.
            _ = Lock::mend(&lock.folder().join(folder));
        }
        Ok(lock)
    }

    fn read_under(lock: &Lock) -> Self {
        let root = lock.folder();
        Self {
            took_back: lock.took_back(),
            ..Self::from_files(Some(root.to_owned()), Loaded::all_in(root))
        }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// What the files held when they were last read or written.
    pub fn saved(&self) -> &Contents {
        &self.saved
    }

    /// The files that were not read, each with the cause.
    pub fn unread(&self) -> &[Unread] {
        &self.saved.project.unread
    }

    fn is_unread(&self, path: &str) -> bool {
        self.unread().iter().any(|file| {
            let unread = &file.error.file;
            // The path of a folder that cannot be listed ends in a slash.
            unread == path || (unread.ends_with('/') && path.starts_with(unread))
        })
    }

    /// Whether opening it took back a save that had been cut short.
    pub fn took_back(&self) -> bool {
        self.took_back
    }

    /// The project as it now is on disk, if that can be opened and is not as this store has it.
    pub fn changed_on_disk(&self) -> Option<Self> {
        let on_disk = Self::open(self.root()?).ok()?;
        (!on_disk.has_same_files(self)).then_some(on_disk)
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        self.files == other.files && self.unread() == other.unread()
    }

    /// Takes over from an earlier reading of the project. A file that has turned unreadable has not
    /// been deleted, so its part stays as it was last read until the file is mended.
    pub fn succeed(&mut self, earlier: &Self) {
        for (part, path) in &earlier.paths {
            if self.is_unread(path) && !self.paths.contains_key(part) {
                part.copy(&earlier.saved, &mut self.saved);
                self.paths.insert(part.clone(), path.clone());
            }
        }
        self.saved.share_with(&earlier.saved);
    }

    /// The same, after a crash: `earlier` has only the parts that were being edited, and no paths.
    pub fn recall(&mut self, earlier: &Contents) {
        for part in Part::differing(&Contents::default(), earlier) {
            if self.paths.contains_key(&part) {
                continue;
            }
            let project = &self.saved.project;
            let file = match &part {
                Part::Garden(id) => project.unread_garden(&id.to_string()),
                Part::Poem(id) => project.unread_poem(id),
                _ => None,
            };
            let path = file.map_or_else(|| part.path(earlier), |file| file.error.file.clone());
            if self.is_unread(&path) {
                part.copy(earlier, &mut self.saved);
                self.paths.insert(part, path);
            }
        }
    }
}
