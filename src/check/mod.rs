//! A project's errors, which would break the game, and its warnings, which are faults of design.
//!
//! The checks are in `garden`, `campaign` and `poems`. Each adds what it finds to the `Findings`,
//! which know what the designer has accepted.

mod campaign;
mod findings;
mod garden;
mod overall;
mod poems;
mod problem;
mod stored;

use std::collections::HashMap;

use rayon::prelude::*;

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::project::{Entry, GardenId, Project};
use crate::textfile::InputError;
use findings::Findings;
use overall::Overall;
pub use problem::{Code, Problem, Severity, tally};

/// Every problem, the gravest first and each garden's together. Drafts are not exported, and so
/// not checked.
pub fn check(
    project: &Project,
    unreadable: &[InputError],
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Problem>, Cancelled> {
    let mut found = Findings::new(project);
    for error in unreadable {
        found.overall(&Overall::Unreadable(error.clone()));
    }

    let shipped = project.sorted(Entry::is_exported);
    let own_faults: Vec<garden::Faults> = shipped
        .par_iter()
        .map(|entry| garden::faults(entry, reports, cancel))
        .collect::<Result<_, _>>()?;
    for (entry, garden::Faults(faults)) in shipped.iter().zip(own_faults) {
        for (code, message) in faults {
            found.about(entry, code, message);
        }
    }

    campaign::names(&shipped, &mut found);
    campaign::likeness(&shipped, &mut found);
    campaign::pairs(project, &mut found, cancel)?;
    campaign::early_rules(project, &mut found);
    campaign::gaps(project, &mut found);
    campaign::daily_year(project, &mut found);
    poems::pairings(project, &mut found);
    poems::twins(project, &mut found);

    let mut problems = found.into_problems();
    sort(&mut problems, &shipped);
    Ok(problems)
}

/// Sorts by severity and then by play order, with the problems of no one garden last.
fn sort(problems: &mut [Problem], shipped: &[&Entry]) {
    let mut play_order: HashMap<GardenId, usize> = HashMap::new();
    for (place, entry) in shipped.iter().enumerate() {
        play_order.insert(entry.id, place);
    }
    problems.sort_by_key(|problem| {
        let place = problem.id.and_then(|id| play_order.get(&id).copied());
        (
            problem.severity.place_in_list(),
            place.unwrap_or(usize::MAX),
        )
    });
}

#[cfg(test)]
mod tests;
