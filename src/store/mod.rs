//! A project on disk: loading, saving, recovering, and noticing changes from outside.

mod disk;
mod format;
mod recovery;
#[cfg(test)]
pub mod tests;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

#[cfg(test)]
pub use disk::FailingDisk;
pub use disk::{Disk, RealDisk};
pub use format::{Changes, Contents, LIBRARY, MARKER};
use format::{DEEPEST, FOLDERS, FORMAT, Part};
pub use recovery::{Recovery, Unsaved};

use crate::project::GardenId;
use crate::textfile::{InputError, Source, read_bytes};

static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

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
    root: Option<PathBuf>,
    /// By path from the root, with `/` on every system.
    files: BTreeMap<String, Arc<[u8]>>,
    /// It outlives a deletion, so that an undone one goes back to the same file.
    paths: BTreeMap<Part, String>,
    saved: Contents,
    unreadable: Vec<InputError>,
}

/// The name, size and time of every file. It changes when any does, and is cheap to take.
pub type Stamp = Vec<(String, u64, Option<SystemTime>)>;

pub fn stamp(root: &Path) -> Stamp {
    let mut files = Vec::new();
    for folder in FOLDERS {
        for entry in fs::read_dir(root.join(folder))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && (name.ends_with(".json") || name.ends_with(".jsonl")) {
                let facts = fs::metadata(entry.path()).ok();
                files.push((
                    format!("{folder}/{name}"),
                    facts.as_ref().map_or(0, fs::Metadata::len),
                    facts.and_then(|facts| facts.modified().ok()),
                ));
            }
        }
    }
    files.sort();
    files
}

fn read_file(root: &Path, path: &str) -> Result<Vec<u8>, InputError> {
    // Opening a pipe would wait for ever.
    let file = fs::metadata(root.join(path)).and_then(|facts| {
        if facts.is_file() {
            fs::File::open(root.join(path))
        } else {
            Err(std::io::Error::other("not a plain file"))
        }
    });
    read_bytes(path, file)
}

impl Store {
    /// The built-in campaign, in no folder.
    pub fn built_in() -> Self {
        Self::from_files(
            None,
            BUILT_IN
                .iter()
                .map(|&(path, bytes)| (path.to_owned(), Ok(bytes.to_vec()))),
        )
    }

    pub fn is_project(root: &Path) -> bool {
        root.join(MARKER).exists()
    }

    /// The folder of a project that this version can open.
    pub fn locate(root: &Path) -> Result<PathBuf, StoreError> {
        // The marker file and its folder stand for the project too, since a file dialog or a drop may give either.
        let named = root.ancestors().take(3).find(|&folder| {
            Self::is_project(folder)
                && [folder, &folder.join("gardens"), &folder.join(MARKER)].contains(&root)
        });
        let root = named.ok_or_else(|| StoreError::NotAProject(root.to_owned()))?;
        let root = std::path::absolute(root.join(".")).unwrap_or_else(|_| root.to_owned());
        let marker = read_file(&root, MARKER).and_then(|bytes| Source::decode(MARKER, &bytes));
        if let Some(version) = marker
            .ok()
            .and_then(|marker| format::claimed_version(&marker.text))
            .filter(|&version| version > FORMAT)
        {
            return Err(StoreError::Newer(root, version));
        }
        Ok(root)
    }

    /// Opens whatever can be read. The rest is listed in [`Store::unreadable`], and is never written to.
    pub fn open(root: &Path) -> Result<Self, StoreError> {
        let root = Self::locate(root)?;
        let files = stamp(&root)
            .into_iter()
            .map(|(path, ..)| (path.clone(), read_file(&root, &path)));
        Ok(Self::from_files(Some(root.clone()), files))
    }

    fn from_files(
        root: Option<PathBuf>,
        files: impl Iterator<Item = (String, Result<Vec<u8>, InputError>)>,
    ) -> Self {
        let (mut store, mut files) = (
            Self {
                root,
                ..Self::default()
            },
            files.collect::<Vec<_>>(),
        );
        // Of two files with one id, the copy usually has the longer name.
        files.sort_by_key(|file| file.0.len());
        for (path, bytes) in files {
            let part = bytes.and_then(|bytes| {
                let source = Source::decode(&path, &bytes);
                store.files.insert(path.clone(), bytes.into());
                Part::read(&source?, &mut store.saved)
            });
            match part {
                Ok(part) => _ = store.paths.insert(part, path),
                Err(error) => store.unreadable.push(error),
            }
        }
        store
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn saved(&self) -> &Contents {
        &self.saved
    }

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

    /// Remembers what each file held before it became unreadable, so that no second file is made for that.
    pub fn succeed(&mut self, earlier: &Self) {
        for (part, path) in &earlier.paths {
            if self.is_unreadable(path) {
                self.paths
                    .entry(part.clone())
                    .or_insert_with(|| path.clone());
            }
        }
    }

    /// [`Store::save`], but if an unreadable file is in the way, not even the others are written.
    pub fn save_all_or_none(
        &mut self,
        now: &Contents,
        disk: &mut impl Disk,
    ) -> Result<(), StoreError> {
        let blocked = self
            .plan(now)?
            .into_iter()
            .find(|(path, _)| self.is_unreadable(path));
        blocked.map_or_else(
            || self.save(now, disk),
            |(path, _)| Err(StoreError::Unreadable(path)),
        )
    }

    /// Writes the files that changed, each whole or not at all, and deletes last. After an error it can be tried
    /// again: what was written by then is known.
    pub fn save(&mut self, now: &Contents, disk: &mut impl Disk) -> Result<(), StoreError> {
        let root = self.root.clone().ok_or(StoreError::NoFolder)?;
        let mut plan = self.plan(now)?;
        let blocked: Vec<_> = plan
            .extract_if(.., |(path, _)| self.is_unreadable(path))
            .collect();
        // A folder that was moved or emptied would otherwise get a few files and seem to be saved.
        let marker = Some(MARKER).filter(|marker| self.files.contains_key(*marker));
        for path in plan.iter().map(|step| step.0.as_str()).chain(marker) {
            if read_file(&root, path).ok().as_deref() != self.files.get(path).map(Arc::as_ref) {
                return Err(StoreError::ChangedOutside(path.to_owned()));
            }
        }
        let outcome = plan.into_iter().try_for_each(|(path, text)| {
            let file = root.join(&path);
            match text {
                Some(text) => disk
                    .replace(&file, text.as_bytes())
                    .map(|()| _ = self.files.insert(path, text.into_bytes().into())),
                None => disk.remove(&file).map(|()| _ = self.files.remove(&path)),
            }
            .map_err(|error| StoreError::Write(file, error))
        });
        let outcome = outcome.and(
            blocked
                .into_iter()
                .next()
                .map_or(Ok(()), |(path, _)| Err(StoreError::Unreadable(path))),
        );
        self.saved = match outcome {
            Ok(()) => now.clone(),
            Err(_) => {
                Self::from_files(
                    None,
                    self.files
                        .iter()
                        .map(|(path, bytes)| (path.clone(), Ok(bytes.to_vec()))),
                )
                .saved
            }
        };
        outcome
    }

    /// Each file to write, then each to delete.
    fn plan(&mut self, now: &Contents) -> Result<Vec<(String, Option<String>)>, StoreError> {
        let mut parts = Part::differing(&self.saved, now);
        parts.extend(
            (!self.files.contains_key(MARKER) && !self.is_unreadable(MARKER))
                .then_some(Part::Settings),
        );
        let known = self
            .files
            .keys()
            .chain(self.paths.values())
            .chain(self.unreadable.iter().map(|error| &error.file));
        let mut taken: HashSet<String> = known.map(|path| path.to_lowercase()).collect();
        let mut plan = Vec::new();
        for part in parts {
            let path = self.paths.entry(part.clone()).or_insert_with(|| {
                let mut path = part.path(now);
                while matches!(part, Part::Garden(_) | Part::Poem(_)) && !taken.insert(path.clone())
                {
                    path = path.replace(".json", "x.json");
                }
                path
            });
            let text = part.write(now);
            if let Some(text) = &text {
                let source = Source::read_from(path, Ok(text.as_bytes()));
                source
                    .and_then(|source| source.screen(DEEPEST))
                    .map_err(StoreError::OverLimit)?;
            }
            plan.push((path.clone(), text));
        }
        plan.sort_by_key(|step| step.1.is_none());
        Ok(plan)
    }

    /// Saves into a folder that has no project, which becomes this store's. Unchanged files keep their bytes, and
    /// unreadable ones come along.
    pub fn save_as(
        &mut self,
        root: &Path,
        now: &Contents,
        disk: &mut impl Disk,
    ) -> Result<(), StoreError> {
        let root =
            std::path::absolute(root).map_err(|error| StoreError::Write(root.to_owned(), error))?;
        if !stamp(&root).is_empty() {
            return Err(StoreError::Occupied(root));
        }
        let mut copy = self.clone();
        for (path, text) in copy.plan(now)? {
            // The designer's work takes the place; the file that could not be read stays beside it.
            let in_the_way = copy
                .unreadable
                .extract_if(.., |error| error.file == path)
                .next()
                .and_then(|_| copy.files.remove(&path));
            copy.files
                .extend(in_the_way.map(|bytes| (format!("{path}.unreadable"), bytes)));
            match text {
                Some(text) => copy.files.insert(path, text.into_bytes().into()),
                None => copy.files.remove(&path),
            };
        }
        // The marker goes last, so that half a copy is never taken for a project.
        let mut files: Vec<_> = copy.files.iter().collect();
        files.sort_by_key(|file| file.0 == MARKER);
        for (written, (path, bytes)) in files.iter().enumerate() {
            if let Err(error) = disk.replace(&root.join(path), bytes) {
                for (path, _) in &files[..written] {
                    _ = fs::remove_file(root.join(path));
                }
                return Err(StoreError::Write(root.join(path), error));
            }
        }
        for folder in ["poems", "exports"] {
            _ = fs::create_dir_all(root.join(folder));
        }
        copy.files.retain(|path, _| !path.ends_with(".unreadable"));
        copy.unreadable
            .retain(|error| copy.files.contains_key(&error.file));
        *self = Self {
            root: Some(root),
            saved: now.clone(),
            ..copy
        };
        Ok(())
    }
}
