//! Laying unsaved work over other files: those that changed on disk, or those found after a crash.

use super::Session;
use crate::store::{Changes, Contents, Store, StoreError, Unsaved};
use crate::textfile::InputError;

/// What a reload does with edits that have not been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsavedEdits {
    /// Each part that was edited here stays as it is here.
    Keep,
    /// The project becomes what is on disk. Undo brings the edits back.
    Drop,
}

/// A way in which recovered work is not simply as it was left.
#[derive(Debug)]
pub enum Caveat {
    /// So many of the recovered files have also changed on disk since.
    ChangedOnDisk(usize),
    /// The project's folder cannot be opened, so only the parts that were edited are recovered.
    FolderLost(StoreError),
    /// The work itself cannot be read, so the project is as it is on disk.
    Unreadable(InputError),
}

/// A session that holds recovered work, still unsaved.
pub struct Recovered {
    pub session: Session,
    pub caveat: Option<Caveat>,
}

impl Session {
    /// The names of the parts that have been changed both here and in `on_disk`.
    pub fn clashes_with(&self, on_disk: &Store) -> Vec<String> {
        let last_read = self.store.saved();
        let mine = Changes::between(last_read, &self.contents());
        let theirs = Changes::between(last_read, on_disk.saved());
        mine.shared_with(&theirs).names()
    }

    /// Takes the files as they now are, as one undo step.
    pub fn reload(&mut self, mut on_disk: Store, edits: UnsavedEdits) -> Result<(), InputError> {
        on_disk.succeed(&self.store);
        let last_read = self.store.saved();
        let mut mine = self.contents();
        if edits == UnsavedEdits::Drop {
            // Only the project is dropped. Undo could not bring back new candidates, so they stay.
            mine.project = last_read.project.clone();
        }
        let contents = Changes::between(last_read, &mine).applied_to(on_disk.saved())?;
        self.store = on_disk;
        self.replace_contents(contents, "Reload from disk");
        Ok(())
    }

    /// Opens the project that some unsaved work belongs to, and lays the work over it as one undo
    /// step.
    pub fn recover(unsaved: &Unsaved) -> Recovered {
        let mut store = Store::default();
        let mut caveat = None;
        if let Some(root) = &unsaved.root {
            match Store::open(root) {
                Ok(on_disk) => {
                    let clashes = unsaved.clashes(&on_disk);
                    if clashes > 0 {
                        caveat = Some(Caveat::ChangedOnDisk(clashes));
                    }
                    store = on_disk;
                }
                // The gardens that were being edited are still worth having.
                Err(error) => caveat = Some(Caveat::FolderLost(error)),
            }
        }

        let mut session = Self::new(store);
        match unsaved.changes.applied_to(session.store.saved()) {
            Ok(contents) => session.replace_contents(contents, "Recover unsaved work"),
            Err(error) => caveat = Some(Caveat::Unreadable(error)),
        }
        Recovered { session, caveat }
    }

    fn replace_contents(&mut self, contents: Contents, step: &str) {
        self.pool = contents.pool;
        self.edit(step, |project| *project = contents.project);
    }
}
