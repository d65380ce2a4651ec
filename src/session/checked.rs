//! The open project's problems, counted for the lists and the status line.

use std::collections::BTreeMap;

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::check::{Problem, Severity, advice, check, lookalikes};
use crate::project::{GardenId, Project, Scope};

/// The outcome of checking a project.
#[derive(Clone, Default)]
pub struct Checked {
    /// Every problem, the gravest first.
    pub problems: Vec<Problem>,
    /// The curator's advice. It takes longer than the problems, so for a moment it is that of the
    /// check before, or `None` if there was none.
    pub advice: Option<Vec<Problem>>,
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
            advice: None,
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

/// Checks a project and tells the outcome, and tells it again with the advice. Then it assesses the
/// drafts, which a check leaves out, so that `reports` has a raking for their thumbnails too.
pub fn check_then_assess(
    project: &Project,
    earlier: Option<&Checked>,
    reports: &Reports,
    cancel: &Cancel,
    mut tell: impl FnMut(Checked),
) -> Result<(), Cancelled> {
    let mut checked = Checked::new(project, check(project, reports, cancel)?);
    checked.advice = earlier.and_then(|earlier| earlier.advice.clone());
    tell(checked.clone());
    checked.advice = Some(advice(project, &Scope::Campaign, reports, cancel)?);
    tell(checked);
    for entry in project.gardens.values() {
        if entry.world.is_none() && entry.is_measured_unasked() {
            reports.assess_draft(&entry.draft, cancel)?;
        }
    }
    Ok(())
}
