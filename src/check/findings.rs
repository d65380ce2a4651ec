//! The list that the checks add their problems to. It marks those that have been accepted.

use super::overall::Overall;
use super::problem::{Code, Problem, Severity};
use super::stored;
use crate::project::{Acceptance, Entry, Project};

pub(super) struct Findings<'a> {
    project: &'a Project,
    problems: Vec<Problem>,
}

impl<'a> Findings<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self {
            project,
            problems: Vec::new(),
        }
    }

    /// Adds a problem of one garden.
    pub fn about(&mut self, entry: &Entry, code: Code, message: impl Into<String>) {
        let mut problem = Problem {
            severity: code.severity(),
            code,
            garden: Some(entry.name.clone()),
            id: Some(entry.id),
            world: entry.world,
            message: message.into(),
            note: None,
            facts: entry.draft.fingerprint(),
        };
        if let Some(acceptance) = entry.accepted.get(&problem.key())
            && acceptance.rules == problem.facts
        {
            mark_accepted(&mut problem, acceptance);
        }
        self.problems.push(problem);
    }

    /// Adds a problem that is about no one garden.
    pub fn overall(&mut self, overall: &Overall) {
        let mut problem = Problem {
            severity: overall.code().severity(),
            code: overall.code(),
            garden: None,
            id: None,
            world: overall.world(),
            message: overall.to_string(),
            note: None,
            facts: stored::facts(overall),
        };
        if let Some(acceptance) = self.project.settings.accepted.get(&problem.key())
            && stored::are_facts_of(&acceptance.rules, overall)
        {
            mark_accepted(&mut problem, acceptance);
        }
        self.problems.push(problem);
    }

    /// The problems, in the order in which they were added.
    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }
}

fn mark_accepted(problem: &mut Problem, acceptance: &Acceptance) {
    // A file that is edited by hand can claim to accept an error too.
    if problem.severity == Severity::Warning {
        problem.severity = Severity::Accepted;
        problem.note = Some(acceptance.note.clone());
    }
}
