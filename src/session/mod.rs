//! An open project: its files, its history of edits, and the guards that keep its work from being
//! lost.
//!
//! Nothing here draws, and nothing is put into words: outcomes are types, and the window decides
//! what to say or ask.
//!
//! | File | Job |
//! | --- | --- |
//! | `mod.rs` | editing and undo |
//! | `saving.rs` | saving, in steps that let another thread do the writing |
//! | `reload.rs` | taking in files that changed on disk, and work that a crash left behind |
//! | `watch.rs` | noticing that files have changed on disk |
//! | `keeper.rs` | copying unsaved work to the recovery file |
//! | `checked.rs` | the project's problems, as the window shows them |

mod checked;
mod keeper;
mod reload;
mod saving;
#[cfg(test)]
mod tests;
mod watch;

use std::path::Path;
use std::sync::Arc;

pub use checked::{Checked, check_then_assess};
pub use keeper::{Due, Keeper};
pub use reload::{Caveat, Clash, Recovered};
pub use saving::{SaveError, Saved};
pub use watch::Watch;

use crate::generate::Candidate;
use crate::project::{
    Difference, Entry, Filed, GardenId, History, Inbox, Pool, Project, Received, Spot,
};
use crate::store::{Contents, Store};

/// A project that is open for editing.
pub struct Session {
    /// The files as they were last read or written.
    store: Store,
    /// The project as it now is, with the states before and after it.
    history: History,
    /// The candidates. They lie outside the history, so that undo never loses one.
    pool: Pool,
    /// The testers' reports, which lie outside it for the same reason.
    inbox: Inbox,
    /// The fields that were changed both here and on disk. Each has our value, and nothing can be
    /// saved until the designer has chosen.
    clashes: Vec<Spot>,
    /// How many times [`Session::edit`] has been called.
    edits_made: u64,
}

/// A step that was undone or redone.
#[derive(Debug)]
pub struct Stepped {
    pub name: String,
    /// `None` if all that the step changed has since been changed from outside, which stands.
    pub difference: Option<Difference>,
}

impl Session {
    /// Opens the project that a store holds, with nothing to undo.
    pub fn new(store: Store) -> Self {
        let Contents {
            project,
            pool,
            inbox,
        } = store.saved().clone();
        Self {
            store,
            history: History::new(project),
            pool,
            inbox,
            clashes: Vec::new(),
            edits_made: 0,
        }
    }

    /// The project as it now is. It is shared, so a caller can go on reading it while editing.
    pub fn project(&self) -> Arc<Project> {
        self.history.now().clone()
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    /// The files as they were last read or written.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The project's folder. `None` if it has never been saved.
    pub fn root(&self) -> Option<&Path> {
        self.store.root()
    }

    /// The project's own title, or else its folder's name.
    pub fn title(&self) -> String {
        self.history.now().title(self.root())
    }

    /// Changes the project, as one undo step called `name`. If nothing changes, there is no step.
    pub fn edit<T>(&mut self, name: &str, change: impl FnOnce(&mut Project) -> T) -> T {
        self.edits_made += 1;
        self.forget_ended_clashes();
        self.history.edit(name, change)
    }

    /// The same as [`Session::edit`], for one garden.
    pub fn edit_garden(&mut self, name: &str, id: GardenId, change: impl FnOnce(&mut Entry)) {
        self.edit(name, |project| project.edit(id, change));
    }

    /// A count that grows with each [`Session::edit`], by which a caller can tell that one was
    /// made.
    pub fn edits_made(&self) -> u64 {
        self.edits_made
    }

    /// An edit that shares one undo step with the others of its gesture, as each key typed into a
    /// text field does. `gesture` is any number that tells this gesture from others.
    pub fn edit_during(&mut self, gesture: u64, name: &str, change: impl FnOnce(&mut Project)) {
        self.forget_ended_clashes();
        self.history.edit_during(gesture, name, change);
    }

    /// Closes a gesture's undo step, so that its next edit begins another.
    pub fn end_gesture(&mut self, gesture: u64) {
        self.history.end_gesture(gesture);
    }

    /// Adds a candidate to the run that found it.
    pub fn add_candidate(&mut self, run: &str, candidate: Candidate) {
        self.pool.add(run, candidate);
    }

    pub fn add_report(&mut self, received: &Arc<Received>) -> Filed {
        self.inbox.add(received)
    }

    pub fn can_undo(&self) -> bool {
        self.history.next_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.next_redo().is_some()
    }

    /// Takes back the last step. `None` if there is none.
    pub fn undo(&mut self) -> Option<Stepped> {
        let name = self.history.next_undo()?.to_owned();
        Some(self.step(name, History::undo))
    }

    /// Makes the last undone step again. `None` if there is none.
    pub fn redo(&mut self) -> Option<Stepped> {
        let name = self.history.next_redo()?.to_owned();
        Some(self.step(name, History::redo))
    }

    fn step(&mut self, name: String, take: fn(&mut History)) -> Stepped {
        let before = self.project();
        take(&mut self.history);
        Stepped {
            name,
            difference: Difference::between(&before, self.history.now()),
        }
    }

    /// Whether the project, its candidates or its reports differ from the files.
    pub fn is_unsaved(&self) -> bool {
        self.has_unsaved_edits()
            || self.has_unsaved_reports()
            || self.pool != self.store.saved().pool
    }

    pub fn has_unsaved_reports(&self) -> bool {
        self.inbox != self.store.saved().inbox
    }

    /// Whether the project itself differs from the files.
    pub fn has_unsaved_edits(&self) -> bool {
        **self.history.now() != self.store.saved().project
    }

    /// Everything that a save would write.
    fn contents(&self) -> Contents {
        Contents {
            project: Project::clone(self.history.now()),
            pool: self.pool.clone(),
            inbox: self.inbox.clone(),
        }
    }
}
