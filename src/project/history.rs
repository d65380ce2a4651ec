//! Undo and redo, as lists of whole states of the project. The states share all that did not change
//! between them, so each costs little.
//!
//! A change from outside is no step. It is merged into every state, as though it had always been
//! there, so that undo takes back only the designer's own edits.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::{Incoming, Project, Spot, Whose};

/// The most edits that can be undone.
const DEPTH: usize = 1000;

/// A project, with the states that undo and redo lead to.
pub struct History {
    now: Arc<Project>,
    /// The steps to undo, with the next one last.
    past: VecDeque<UndoStep>,
    /// The steps to redo, with the next one last.
    future: Vec<UndoStep>,
    /// The gesture that made the last step, while it may still add to that step.
    gesture: Option<u64>,
}

/// One edit that can be undone or redone.
struct UndoStep {
    /// The edit's name, for the menu.
    name: String,
    /// The state that undoing or redoing it leads to.
    state: Arc<Project>,
    /// The changes from outside that `state` still lacks, oldest first. Most steps are never taken,
    /// so these are merged in only when one is.
    missed: Vec<Arc<Incoming>>,
}

impl UndoStep {
    fn new(name: String, state: Arc<Project>) -> Self {
        Self {
            name,
            state,
            missed: Vec::new(),
        }
    }

    /// The state that it leads to, brought up to date.
    fn destination(&self) -> Arc<Project> {
        let mut state = self.state.clone();
        for incoming in &self.missed {
            // No old value of mine may come back over what someone else has written since.
            state = Arc::new(incoming.merged_into(&state, Whose::Theirs).project);
        }
        state
    }

    /// Makes this step's state the present one, and returns the step that leads back.
    fn take(self, now: &mut Arc<Project>) -> Self {
        let left = mem::replace(now, self.destination());
        Self::new(self.name, left)
    }
}

impl History {
    pub fn new(project: Project) -> Self {
        Self {
            now: Arc::new(project),
            past: VecDeque::new(),
            future: Vec::new(),
            gesture: None,
        }
    }

    /// The present state.
    pub fn now(&self) -> &Arc<Project> {
        &self.now
    }

    /// Changes the project as one undo step, or as none if nothing changed.
    pub fn edit<T>(&mut self, name: &str, change: impl FnOnce(&mut Project) -> T) -> T {
        let mut project = Project::clone(&self.now);
        let result = change(&mut project);
        project.adopt_waiting_since(&self.now);
        if project != *self.now {
            self.record(name, project);
            self.gesture = None;
        }
        result
    }

    /// Changes the project as part of a gesture, such as typing in a text field. Edits in a row
    /// with the same `gesture` make one undo step, or none if they end where they began.
    pub fn edit_during(&mut self, gesture: u64, name: &str, change: impl FnOnce(&mut Project)) {
        let mut project = Project::clone(&self.now);
        change(&mut project);

        // Take back the gesture's step so far, so that the new step replaces it.
        if self.gesture == Some(gesture)
            && let Some(step) = self.past.pop_back()
        {
            self.now = step.destination();
        }

        if project == *self.now {
            self.gesture = None;
        } else {
            self.record(name, project);
            self.gesture = Some(gesture);
        }
    }

    /// Makes a changed project the present state, with a step back to the old one.
    fn record(&mut self, name: &str, project: Project) {
        let before = mem::replace(&mut self.now, Arc::new(project));
        self.past.push_back(UndoStep::new(name.to_owned(), before));
        if self.past.len() > DEPTH {
            self.past.pop_front();
        }
        self.future.clear();
    }

    /// Closes a gesture's step, so that its next edit starts another.
    pub fn end_gesture(&mut self, gesture: u64) {
        if self.gesture != Some(gesture) {
            return;
        }
        self.gesture = None;
        // This waits until now, or a name would take a poem while it was only half typed.
        if let Some(step) = self.past.back() {
            let mut project = Project::clone(&self.now);
            project.adopt_waiting_since(&step.destination());
            if project != *self.now {
                self.now = Arc::new(project);
            }
        }
    }

    /// Merges a change from outside into every state. Where it clashes with the present one, the
    /// present value stands, and the field is returned.
    pub fn take_in(&mut self, incoming: Incoming) -> Vec<Spot> {
        let merged = incoming.merged_into(&self.now, Whose::Mine);
        self.now = Arc::new(merged.project);
        let incoming = Arc::new(incoming);
        for step in self.past.iter_mut().chain(&mut self.future) {
            step.missed.push(incoming.clone());
        }
        merged.clashes
    }

    /// The name of the edit that [`History::undo`] would undo.
    pub fn next_undo(&self) -> Option<&str> {
        self.past.back().map(|step| step.name.as_str())
    }

    /// The name of the edit that [`History::redo`] would redo.
    pub fn next_redo(&self) -> Option<&str> {
        self.future.last().map(|step| step.name.as_str())
    }

    pub fn undo(&mut self) {
        self.gesture = None;
        if let Some(step) = self.past.pop_back() {
            let redo = step.take(&mut self.now);
            self.future.push(redo);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.future.pop() {
            let undo = step.take(&mut self.now);
            self.past.push_back(undo);
        }
    }
}
