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
            world: self.project.world_number(entry),
            message: message.into(),
            others: Vec::new(),
            subject: None,
            note: None,
            facts: entry.draft.fingerprint(),
            file: None,
        };
        mark_if_accepted_on(&mut problem, entry);
        self.problems.push(problem);
    }

    /// Adds a problem of one garden that points at others too.
    pub fn among(&mut self, entry: &Entry, others: &[&Entry], code: Code, message: String) {
        self.about(entry, code, message);
        if let Some(problem) = self.problems.last_mut() {
            problem.others = others.iter().map(|other| other.id).collect();
        }
    }

    /// Counts the last problem as accepted if its like has been accepted on another garden.
    pub fn share_acceptance_of(&mut self, other: &Entry) {
        if let Some(problem) = self.problems.last_mut() {
            mark_if_accepted_on(problem, other);
        }
    }

    /// Adds a problem that is about no one garden.
    pub fn overall(&mut self, overall: &Overall) {
        let template = self.project.template();
        let mut problem = Problem {
            severity: overall.code().severity(),
            code: overall.code(),
            garden: None,
            id: None,
            world: overall.world().map(|world| template.number(world)),
            message: overall.message(template),
            others: Vec::new(),
            subject: overall.world(),
            note: None,
            facts: stored::facts(overall),
            file: overall.stray_file(),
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

fn mark_if_accepted_on(problem: &mut Problem, entry: &Entry) {
    if let Some(acceptance) = entry.accepted.get(&problem.key())
        && acceptance.rules == entry.draft.fingerprint()
    {
        mark_accepted(problem, acceptance);
    }
}

fn mark_accepted(problem: &mut Problem, acceptance: &Acceptance) {
    // A file that is edited by hand can claim to accept an error too.
    if problem.severity != Severity::Error {
        problem.severity = Severity::Accepted;
        problem.note = Some(acceptance.note.clone());
    }
}
