//! The open project's problems, counted for the lists and the status line.

use std::collections::BTreeMap;

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::check::{Problem, Severity, check, lookalikes};
use crate::project::{GardenId, Project};

/// A draft with more cells than this can take seconds to solve, so it waits until it is opened.
const LARGEST_ASSESSED_UNASKED: usize = 100;

/// The outcome of checking a project.
#[derive(Default)]
pub struct Checked {
    /// Every problem, the gravest first.
    pub problems: Vec<Problem>,
    /// How many open problems each garden has. A garden with none is left out.
    pub counts: BTreeMap<GardenId, usize>,
    /// For each garden that is alike another, drafts included, that other.
    pub lookalikes: BTreeMap<GardenId, GardenId>,
}

impl Checked {
    fn new(project: &Project, problems: Vec<Problem>) -> Self {
        let mut counts = BTreeMap::new();
        for problem in problems.iter().filter(|problem| is_open(problem)) {
            if let Some(id) = problem.id {
                *counts.entry(id).or_default() += 1;
            }
        }
        Self {
            problems,
            counts,
            lookalikes: lookalikes(project),
        }
    }

    /// How many problems have not been accepted.
    pub fn open(&self) -> usize {
        self.problems
            .iter()
            .filter(|problem| is_open(problem))
            .count()
    }
}

fn is_open(problem: &Problem) -> bool {
    problem.severity != Severity::Accepted
}

/// Checks a project and tells the outcome. Then it assesses the drafts, which a check leaves out,
/// so that `reports` has a raking for their thumbnails too.
pub fn check_then_assess(
    project: &Project,
    reports: &Reports,
    cancel: &Cancel,
    tell: impl FnOnce(Checked),
) -> Result<(), Cancelled> {
    tell(Checked::new(project, check(project, reports, cancel)?));
    for entry in project.gardens.values() {
        if !entry.is_exported() && entry.draft.size().area() <= LARGEST_ASSESSED_UNASKED {
            reports.assess_draft(&entry.draft, cancel)?;
        }
    }
    Ok(())
}
