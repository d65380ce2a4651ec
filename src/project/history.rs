//! Undo and redo, as lists of whole states of the project. The states share all that did not change
//! between them, so each costs little.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::Project;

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
}

impl UndoStep {
    /// Makes this step's state the present one, and returns the step that leads back.
    fn take(self, now: &mut Arc<Project>) -> Self {
        Self {
            name: self.name,
            state: mem::replace(now, self.state),
        }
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
            self.now = step.state;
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
        self.past.push_back(UndoStep {
            name: name.to_owned(),
            state: before,
        });
        if self.past.len() > DEPTH {
            self.past.pop_front();
        }
        self.future.clear();
    }

    /// Closes a gesture's step, so that its next edit starts another.
    pub fn end_gesture(&mut self, gesture: u64) {
        if self.gesture == Some(gesture) {
            self.gesture = None;
        }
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
