//! Writing a project: only the files that have changed, under its lock, and all or none.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::folder::{is_present, read_file, stamp};
use super::format::{Contents, DEEPEST, MARKER, Part};
use super::guard::is_inside_a_project;
use super::splice::rewritten;
use super::{Store, StoreError};
use crate::cancel::Cancel;
use crate::textfile::Source;
use crate::writing::{Disk, FileChange, Lock, WriteError};

/// Added to the name of an unreadable file, when a copy of the project needs that name.
const SET_ASIDE: &str = ".unreadable";

/// The new bytes of each file that changes, by its path. `None` deletes it.
type Plan = BTreeMap<String, Option<Arc<[u8]>>>;

/// A file that a save deleted. If an undo brings its part back, the file comes back as it was.
#[derive(Clone)]
pub(super) struct Deleted {
    bytes: Arc<[u8]>,
    /// How the workbench would have written what it held.
    text: String,
}

impl Store {
    /// Writes the files that changed. After any error, the files and the store are as they were.
    pub fn save(
        &mut self,
        now: &Contents,
        disk: &mut impl Disk,
        cancel: &Cancel,
    ) -> Result<(), StoreError> {
        let lock = Lock::take(self.root().ok_or(StoreError::NoFolder)?)?;
        self.save_under(&lock, now, disk, cancel)
    }

    /// [`Store::save`], for a caller that has the project's lock already.
    pub fn save_under(
        &mut self,
        lock: &Lock,
        now: &Contents,
        disk: &mut impl Disk,
        cancel: &Cancel,
    ) -> Result<(), StoreError> {
        let plan = self.plan(now)?;
        for path in plan.keys() {
            self.ensure_unchanged(lock.folder(), path)?;
            if self.is_unread(path) {
                return Err(StoreError::Unreadable(path.clone()));
            }
        }
        // A folder that was moved or emptied would otherwise get a few files and seem to be saved.
        if self.files.contains_key(MARKER) {
            self.ensure_unchanged(lock.folder(), MARKER)?;
        }

        let changes = plan.iter().map(|(path, bytes)| FileChange {
            path,
            bytes: bytes.as_deref(),
        });
        lock.write(&changes.collect::<Vec<_>>(), disk, cancel)?;
        self.remember(plan, now);
        Ok(())
    }

    /// Fails if a file is no longer as it was last read or written.
    fn ensure_unchanged(&self, root: &Path, path: &str) -> Result<(), StoreError> {
        let is_unchanged = match self.files.get(path) {
            Some(expected) => read_file(root, path).is_ok_and(|bytes| bytes == **expected),
            None => self.is_unread(path) || !is_present(&root.join(path)),
        };
        if !is_unchanged {
            return Err(StoreError::ChangedOutside(path.to_owned()));
        }
        Ok(())
    }

    /// Notes that a plan has been carried out.
    fn remember(&mut self, plan: Plan, now: &Contents) {
        // No undo brings back a report that was replaced, and a tester replaces theirs at every move.
        self.paths
            .retain(|part, path| !matches!(part, Part::Report(_)) || plan.get(path) != Some(&None));
        for (part, path) in &self.paths {
            if plan.get(path) == Some(&None)
                && let Some(bytes) = self.files.get(path).cloned()
                && let Some(text) = part.write(&self.saved)
            {
                self.deleted.insert(path.clone(), Deleted { bytes, text });
            }
        }
        for (path, bytes) in plan {
            match bytes {
                Some(bytes) => self.files.insert(path, bytes),
                None => self.files.remove(&path),
            };
        }
        self.saved = now.clone();
    }

    /// What a save must do. A new part is given its path here.
    fn plan(&mut self, now: &Contents) -> Result<Plan, StoreError> {
        let mut parts = Part::differing(&self.saved, now);
        // A project must have its marker, even if its settings are the defaults.
        if !self.files.contains_key(MARKER) && !self.is_unread(MARKER) {
            parts.insert(Part::Settings);
        }
        // An unreadable marker must not hold up an edit that would only change its number.
        if self.is_unread(MARKER) && self.saved.project.settings == now.project.settings {
            parts.remove(&Part::Settings);
        }

        let mut taken = self.paths_in_use();
        let mut plan = Plan::new();
        for part in parts {
            let path = self
                .paths
                .entry(part.clone())
                .or_insert_with(|| free_path(&part, now, &mut taken))
                .clone();
            let bytes = self.new_bytes(&part, &path, now);
            if let Some(bytes) = &bytes {
                // Never write what would be refused on opening.
                Source::read_from(&path, Ok(&bytes[..]))
                    .and_then(|source| source.screen(DEEPEST))
                    .map_err(StoreError::OverLimit)?;
            }
            plan.insert(path, bytes.map(Arc::from));
        }
        Ok(plan)
    }

    fn new_bytes(&self, part: &Part, path: &str, now: &Contents) -> Option<Vec<u8>> {
        let text = part.write(now)?;
        if !self.is_unread(path)
            && let Some(bytes) = self.files.get(path)
            && let Some(was) = part.write(&self.saved)
        {
            return Some(rewritten(bytes, &was, &text));
        }
        Some(match self.deleted.get(path) {
            Some(deleted) => rewritten(&deleted.bytes, &deleted.text, &text),
            None => text.into_bytes(),
        })
    }

    /// They are in lower case, because some file systems ignore case.
    fn paths_in_use(&self) -> HashSet<String> {
        let unread = self.unread().iter().map(|file| &file.error.file);
        let all = self.files.keys().chain(self.paths.values()).chain(unread);
        all.map(|path| path.to_lowercase()).collect()
    }

    /// Saves into a folder that has no project, and returns the store of that folder. Unchanged
    /// files keep their bytes, and unreadable ones come along.
    pub fn save_as(
        &self,
        root: &Path,
        now: &Contents,
        disk: &mut impl Disk,
        cancel: &Cancel,
    ) -> Result<Self, StoreError> {
        let failed = |error| WriteError::Failed(root.to_owned(), error);
        let root = std::path::absolute(root).map_err(failed)?;
        if is_inside_a_project(&root, None) {
            return Err(StoreError::Occupied(root));
        }
        let files = self.clone().files_of_a_copy(now)?;

        let is_new = !root.exists();
        disk.create_folder(&root).map_err(failed)?;
        let lock = Lock::take(&root)?;
        if stamp(&root).iter().any(|file| !file.standing.is_stray()) {
            return Err(StoreError::Occupied(root));
        }
        if let Err(error) = write_every_file(&lock, &files, disk, cancel) {
            if is_new {
                _ = fs::remove_dir(&root);
            }
            return Err(error.into());
        }
        for folder in ["poems", "exports"] {
            // These only show the designer where things will go, so the project can do without.
            _ = fs::create_dir_all(root.join(folder));
        }
        let mut copy = Self::read_under(&lock);
        copy.saved.share_with(now);
        Ok(copy)
    }

    fn files_of_a_copy(
        mut self,
        now: &Contents,
    ) -> Result<BTreeMap<String, Arc<[u8]>>, StoreError> {
        let mut plan = self.plan(now)?;
        // A part that is known only from before its file turned unreadable must not be left behind.
        for (part, path) in &self.paths {
            if self.is_unread(path) {
                let text = part.write(now);
                plan.insert(path.clone(), text.map(|text| text.into_bytes().into()));
            }
        }
        // The designer's work takes the path, and the file that could not be read stays beside it.
        for path in plan.keys() {
            if self.is_unread(path)
                && let Some(bytes) = self.files.remove(path)
            {
                self.files.insert(format!("{path}{SET_ASIDE}"), bytes);
            }
        }
        self.remember(plan, now);
        Ok(self.files)
    }
}

fn write_every_file(
    lock: &Lock,
    files: &BTreeMap<String, Arc<[u8]>>,
    disk: &mut impl Disk,
    cancel: &Cancel,
) -> Result<(), WriteError> {
    let mut changes = Vec::new();
    for (path, bytes) in files {
        changes.push(FileChange {
            path,
            bytes: Some(bytes),
        });
    }
    // The marker goes last, so that half a copy is never taken for a project.
    changes.sort_by_key(|change| change.path == MARKER);
    lock.write(&changes, disk, cancel)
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
