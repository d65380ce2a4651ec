//! Writing a project. Only the files that have changed are written, each whole or not at all.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::folder::{read_file, stamp};
use super::format::{Contents, DEEPEST, MARKER, Part};
use super::{Disk, Loaded, Store, StoreError};
use crate::textfile::Source;

/// Added to the name of an unreadable file, when a copy of the project needs that name.
const SET_ASIDE: &str = ".unreadable";

/// One thing that a save must do.
struct FileChange {
    path: String,
    /// The file's new text, or `None` to delete it.
    text: Option<String>,
}

impl Store {
    /// [`Store::save`], but if an unreadable file is in the way, not even the others are written.
    pub fn save_all_or_none(
        &mut self,
        now: &Contents,
        disk: &mut impl Disk,
    ) -> Result<(), StoreError> {
        for change in self.plan(now)? {
            if self.is_unreadable(&change.path) {
                return Err(StoreError::Unreadable(change.path));
            }
        }
        self.save(now, disk)
    }

    /// Writes the files that changed, and deletes last.
    ///
    /// After an error it can be tried again, because the store knows what was written by then.
    pub fn save(&mut self, now: &Contents, disk: &mut impl Disk) -> Result<(), StoreError> {
        let root = self.root.clone().ok_or(StoreError::NoFolder)?;
        let mut plan = self.plan(now)?;
        let blocked: Vec<FileChange> = plan
            .extract_if(.., |change| self.is_unreadable(&change.path))
            .collect();

        for change in &plan {
            self.ensure_unchanged(&root, &change.path)?;
        }
        // A folder that was moved or emptied would otherwise get a few files and seem to be saved.
        if self.files.contains_key(MARKER) {
            self.ensure_unchanged(&root, MARKER)?;
        }

        let mut outcome = self.carry_out(plan, &root, disk);
        if outcome.is_ok()
            && let Some(change) = blocked.first()
        {
            outcome = Err(StoreError::Unreadable(change.path.clone()));
        }
        self.saved = match outcome {
            Ok(()) => now.clone(),
            Err(_) => self.contents_of_files(),
        };
        outcome
    }

    /// Fails if a file is no longer as it was last read or written.
    fn ensure_unchanged(&self, root: &Path, path: &str) -> Result<(), StoreError> {
        let on_disk = read_file(root, path).ok();
        let expected = self.files.get(path).map(Arc::as_ref);
        if on_disk.as_deref() != expected {
            return Err(StoreError::ChangedOutside(path.to_owned()));
        }
        Ok(())
    }

    /// Makes each change in turn, up to the first that fails.
    fn carry_out(
        &mut self,
        plan: Vec<FileChange>,
        root: &Path,
        disk: &mut impl Disk,
    ) -> Result<(), StoreError> {
        for change in plan {
            let file = root.join(&change.path);
            let outcome = match &change.text {
                Some(text) => disk.replace(&file, text.as_bytes()),
                None => disk.remove(&file),
            };
            outcome.map_err(|error| StoreError::Write(file, error))?;
            self.remember(change);
        }
        Ok(())
    }

    fn remember(&mut self, change: FileChange) {
        match change.text {
            Some(text) => self.files.insert(change.path, text.into_bytes().into()),
            None => self.files.remove(&change.path),
        };
    }

    /// What the remembered files hold. After half a save, that is neither the old state nor the
    /// new.
    fn contents_of_files(&self) -> Contents {
        let files = self.files.iter().map(|(path, bytes)| Loaded {
            path: path.clone(),
            bytes: Ok(bytes.to_vec()),
        });
        Self::from_files(None, files.collect()).saved
    }

    /// Each file to write, then each to delete. A new part is given its path here.
    fn plan(&mut self, now: &Contents) -> Result<Vec<FileChange>, StoreError> {
        let mut parts = Part::differing(&self.saved, now);
        // A project must have its marker, even if its settings are the defaults.
        if !self.files.contains_key(MARKER) && !self.is_unreadable(MARKER) {
            parts.insert(Part::Settings);
        }

        let mut taken = self.paths_in_use();
        let mut plan = Vec::new();
        for part in parts {
            let path = self
                .paths
                .entry(part.clone())
                .or_insert_with(|| free_path(&part, now, &mut taken));
            let text = part.write(now);
            if let Some(text) = &text {
                // Never write what would be refused on opening.
                Source::read_from(path, Ok(text.as_bytes()))
                    .and_then(|source| source.screen(DEEPEST))
                    .map_err(StoreError::OverLimit)?;
            }
            plan.push(FileChange {
                path: path.clone(),
                text,
            });
        }
        plan.sort_by_key(|change| change.text.is_none());
        Ok(plan)
    }

    /// They are in lower case, because some file systems ignore case.
    fn paths_in_use(&self) -> HashSet<String> {
        let unreadable = self.unreadable.iter().map(|error| &error.file);
        let all = self
            .files
            .keys()
            .chain(self.paths.values())
            .chain(unreadable);
        all.map(|path| path.to_lowercase()).collect()
    }

    /// Saves into a folder that has no project, which becomes this store's. Unchanged files keep
    /// their bytes, and unreadable ones come along.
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
        for change in copy.plan(now)? {
            copy.set_aside_if_unreadable(&change.path);
            copy.remember(change);
        }
        copy.write_every_file(&root, disk)?;
        for folder in ["poems", "exports"] {
            // These only show the designer where things will go, so the project can do without.
            _ = fs::create_dir_all(root.join(folder));
        }

        copy.files.retain(|path, _| !path.ends_with(SET_ASIDE));
        copy.unreadable
            .retain(|error| copy.files.contains_key(&error.file));
        *self = Self {
            root: Some(root),
            saved: now.clone(),
            ..copy
        };
        Ok(())
    }

    /// The designer's work takes the path, and the file that could not be read stays beside it.
    fn set_aside_if_unreadable(&mut self, path: &str) {
        if !self.is_unreadable(path) {
            return;
        }
        self.unreadable.retain(|error| error.file != path);
        if let Some(bytes) = self.files.remove(path) {
            self.files.insert(format!("{path}{SET_ASIDE}"), bytes);
        }
    }

    /// Writes all the remembered files into a folder. If one fails, the others are removed.
    fn write_every_file(&self, root: &Path, disk: &mut impl Disk) -> Result<(), StoreError> {
        // The marker goes last, so that half a copy is never taken for a project.
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort_by_key(|(path, _)| *path == MARKER);

        let mut written = Vec::new();
        for (path, bytes) in files {
            let file = root.join(path);
            if let Err(error) = disk.replace(&file, bytes) {
                for file in written {
                    _ = fs::remove_file(file);
                }
                return Err(StoreError::Write(file, error));
            }
            written.push(file);
        }
        Ok(())
    }
}

/// A path for a part that has none yet, which is then added to those taken.
fn free_path(part: &Part, now: &Contents, taken: &mut HashSet<String>) -> String {
    let mut path = part.path(now);
    // The other parts are known by their paths, and so have no choice.
    if matches!(part, Part::Garden(_) | Part::Poem(_)) {
        while taken.contains(&path) {
            path = path.replace(".json", "x.json");
        }
        taken.insert(path.clone());
    }
    path
}
