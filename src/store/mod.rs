//! A project on disk: loading, saving, recovering, and noticing changes from outside.
//!
//! | File | Job |
//! | --- | --- |
//! | `mod.rs` | opening a project's folder |
//! | `save.rs` | writing what has changed |
//! | `format.rs` | which file holds which part of a project |
//! | `changes.rs` | the difference between two states, part by part |
//! | `recovery.rs` | unsaved work, kept against a crash |
//! | `folder.rs` | listing and reading a project's files |
//! | `disk.rs` | the few ways in which a file is ever changed |

mod changes;
mod disk;
mod folder;
mod format;
mod recovery;
mod save;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use changes::Changes;
#[cfg(test)]
pub use disk::FailingDisk;
pub use disk::{Disk, RealDisk};
use folder::read_file;
pub use folder::{Stamp, stamp};
pub use format::{Contents, MARKER, holds_project_files, is_needed_for_export};
use format::{FORMAT, Part};
pub use recovery::{Recovery, Unsaved};

use crate::project::GardenId;
use crate::textfile::{InputError, Source};

/// The path and bytes of each file of the built-in campaign, which `build.rs` lists.
static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// Why a project could not be opened or saved.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0} is not a project: it has no {MARKER}. `samon new` makes one")]
    NotAProject(PathBuf),
    #[error(
        "{0} is in format {1}, from a newer Samon; this one reads format {FORMAT}, and has changed nothing"
    )]
    Newer(PathBuf, u64),
    #[error("{0} already holds a project, or part of one; choose another folder")]
    Occupied(PathBuf),
    #[error("{0} was changed outside the workbench, so nothing was saved over it")]
    ChangedOutside(String),
    #[error("{0} could not be read, so it is not overwritten; mend or remove it, and try again")]
    Unreadable(String),
    #[error("nothing was saved, because this could not be opened again: {0}")]
    OverLimit(InputError),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, std::io::Error),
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
    /// What the readable files hold.
    saved: Contents,
    unreadable: Vec<InputError>,
}

/// A file of a project, as reading it turned out.
struct Loaded {
    path: String,
    bytes: Result<Vec<u8>, InputError>,
}

impl Store {
    /// The built-in campaign, in no folder.
    pub fn built_in() -> Self {
        let files = BUILT_IN.iter().map(|&(path, bytes)| Loaded {
            path: path.to_owned(),
            bytes: Ok(bytes.to_vec()),
        });
        Self::from_files(None, files.collect())
    }

    pub fn is_project(root: &Path) -> bool {
        root.join(MARKER).exists()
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
        if let Ok(bytes) = read_file(&root, MARKER)
            && let Ok(marker) = Source::decode(MARKER, &bytes)
            && let Some(version) = format::claimed_version(&marker.text)
            && version > FORMAT
        {
            return Err(StoreError::Newer(root, version));
        }
        Ok(root)
    }

    /// Opens whatever can be read. The rest is listed in [`Store::unreadable`], and is never
    /// written to.
    pub fn open(root: &Path) -> Result<Self, StoreError> {
        let root = Self::locate(root)?;
        let mut files = Vec::new();
        for file in stamp(&root) {
            files.push(Loaded {
                bytes: read_file(&root, &file.path),
                path: file.path,
            });
        }
        Ok(Self::from_files(Some(root), files))
    }

    fn from_files(root: Option<PathBuf>, mut files: Vec<Loaded>) -> Self {
        let mut store = Self {
            root,
            ..Self::default()
        };
        // Of two files with one id, the first read wins, and a copy usually has the longer name.
        files.sort_by_key(|file| file.path.len());
        for file in files {
            if let Err(error) = store.take_in(file) {
                store.unreadable.push(error);
            }
        }
        store
    }

    fn take_in(&mut self, file: Loaded) -> Result<(), InputError> {
        let bytes = file.bytes?;
        // The bytes are kept even if they make no sense, so that a copy of the project has them.
        self.files.insert(file.path.clone(), Arc::from(&bytes[..]));
        let source = Source::decode(&file.path, &bytes)?;
        let part = Part::read(&source, &mut self.saved)?;
        self.paths.insert(part, file.path);
        Ok(())
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// What the files held when they were last read or written.
    pub fn saved(&self) -> &Contents {
        &self.saved
    }

    /// Why each file that could not be read was refused.
    pub fn unreadable(&self) -> &[InputError] {
        &self.unreadable
    }

    fn is_unreadable(&self, path: &str) -> bool {
        self.unreadable.iter().any(|error| error.file == path)
    }

    /// Whether a garden is missing only because its file has turned unreadable.
    pub fn has_lost(&self, id: GardenId) -> bool {
        self.paths
            .get(&Part::Garden(id))
            .is_some_and(|path| self.is_unreadable(path))
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        self.files == other.files && self.unreadable == other.unreadable
    }

    /// Takes over from an earlier reading of the same folder. It remembers what each file held
    /// before it became unreadable, so that no second file is made for that part.
    pub fn succeed(&mut self, earlier: &Self) {
        for (part, path) in &earlier.paths {
            if self.is_unreadable(path) {
                self.paths
                    .entry(part.clone())
                    .or_insert_with(|| path.clone());
            }
        }
    }
}
