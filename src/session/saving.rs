//! Saving a session, in three steps so that another thread can do the writing while the designer
//! goes on editing.

use std::path::PathBuf;

use super::Session;
use crate::cancel::Cancel;
use crate::project::Incoming;
use crate::store::{Contents, Store, StoreError};
use crate::writing::Disk;

/// Why a save did not happen.
pub enum SaveError {
    /// The project has never been saved, so a folder must be chosen.
    NoFolder,
    /// It would overwrite someone else's edits, so the designer must settle the clashes first.
    Clashes,
    /// A file that would be replaced has changed on disk. This is the folder as it now is, to be
    /// taken in before trying again.
    ChangedOutside(Box<Store>),
    Failed(StoreError),
}

/// A save that is ready to be written. Until it has ended, the session must take in no other files.
pub struct Save {
    store: Store,
    contents: Contents,
    /// For "Save as".
    new_root: Option<PathBuf>,
}

/// A save that has been written.
pub struct Saved {
    store: Store,
    contents: Contents,
}

impl Session {
    /// Begins a save of the project as it is now.
    pub fn begin_save(&mut self) -> Result<Save, SaveError> {
        if self.root().is_none() {
            return Err(SaveError::NoFolder);
        }
        self.forget_ended_clashes();
        if !self.clashes.is_empty() {
            return Err(SaveError::Clashes);
        }
        Ok(Save {
            store: self.store.clone(),
            contents: self.contents(),
            new_root: None,
        })
    }

    /// Begins a save into a folder that holds no project, which will become this project's folder.
    pub fn begin_save_as(&self, root: PathBuf) -> Save {
        Save {
            store: self.store.clone(),
            contents: self.contents(),
            new_root: Some(root),
        }
    }

    /// Ends a save. Edits that were made while it ran stay unsaved.
    pub fn end_save(&mut self, saved: Saved) {
        let Saved { store, contents } = saved;
        // A copy can differ from its original in which files are unreadable.
        if store.saved().project != contents.project {
            let theirs = store.saved().project.clone();
            self.history
                .take_in(Incoming::new(contents.project, theirs));
        }
        self.store = store;
        self.clashes.clear();
    }
}

impl Save {
    pub fn run(self, disk: &mut impl Disk, cancel: &Cancel) -> Result<Saved, SaveError> {
        let Self {
            mut store,
            contents,
            new_root,
        } = self;
        if let Some(root) = new_root {
            store = store
                .save_as(&root, &contents, disk, cancel)
                .map_err(SaveError::Failed)?;
        } else if let Err(error) = store.save(&contents, disk, cancel) {
            return Err(explained(error, &store));
        }
        Ok(Saved { store, contents })
    }
}

fn explained(error: StoreError, store: &Store) -> SaveError {
    if matches!(error, StoreError::ChangedOutside(_))
        && let Some(on_disk) = store.changed_on_disk()
    {
        return SaveError::ChangedOutside(Box::new(on_disk));
    }
    SaveError::Failed(error)
}
