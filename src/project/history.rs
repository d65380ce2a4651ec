//! Undo and redo: a list of whole states, which share all that did not change.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Project;

const DEPTH: usize = 1000;

pub struct History {
    now: Arc<Project>,
    /// Each with the name of the edit that left it.
    past: VecDeque<(Arc<Project>, String)>,
    future: Vec<(Arc<Project>, String)>,
    /// The gesture that made the last step, while it may still add to it.
    gesture: Option<u64>,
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

    pub fn now(&self) -> &Arc<Project> {
        &self.now
    }

    /// One undo step, or none if nothing changed.
    pub fn edit<T>(&mut self, name: &str, change: impl FnOnce(&mut Project) -> T) -> T {
        let mut project = Project::clone(&self.now);
        let result = change(&mut project);
        if project != *self.now {
            self.past.push_back((
                std::mem::replace(&mut self.now, Arc::new(project)),
                name.to_owned(),
            ));
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
            self.future.clear();
            self.gesture = None;
        }
        result
    }

    /// An edit that is one step with the others of its gesture, as each key in a text field is.
    pub fn edit_during(&mut self, gesture: u64, name: &str, change: impl FnOnce(&mut Project)) {
        let mut project = Project::clone(&self.now);
        change(&mut project);
        if self.gesture == Some(gesture)
            && let Some((before, _)) = self.past.pop_back()
        {
            self.now = before;
        }
        let makes_a_step = project != *self.now;
        self.edit(name, |now| *now = project);
        self.gesture = makes_a_step.then_some(gesture);
    }

    pub fn end_gesture(&mut self, gesture: u64) {
        self.gesture.take_if(|open| *open == gesture);
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.past.back().map(|step| step.1.as_str())
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.future.last().map(|step| step.1.as_str())
    }

    pub fn undo(&mut self) {
        self.gesture = None;
        if let Some((state, name)) = self.past.pop_back() {
            self.future
                .push((std::mem::replace(&mut self.now, state), name));
        }
    }

    pub fn redo(&mut self) {
        if let Some((state, name)) = self.future.pop() {
            self.past
                .push_back((std::mem::replace(&mut self.now, state), name));
        }
    }
}
