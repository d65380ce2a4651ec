//! A project's errors, which would break the game, and its warnings, which are faults of design.
//!
//! The checks are in `files`, `garden`, `campaign`, `likeness` and `poems`. Each adds what it finds
//! to the `Findings`, which know what the designer has accepted. `advice` is asked for separately,
//! and fails nothing.

mod advice;
mod campaign;
mod digest;
mod files;
mod findings;
mod garden;
mod likeness;
mod overall;
mod poems;
mod problem;
mod stored;

use std::collections::HashMap;

use rayon::prelude::*;

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::project::{Entry, GardenId, Project, Scope};
pub use advice::{Curator, Offer, advice};
pub use digest::Digest;
use files::Shipment;
use findings::Findings;
pub use likeness::lookalikes;
pub use problem::{Code, Problem, Severity, tally};

/// The end of a warning about something that an export allows, but the game does not.
const GAME_REFUSES: &str = "the game's own build will refuse it";

/// Every problem, the gravest first and each garden's together. Drafts are not exported, and so
/// not checked.
pub fn check(
    project: &Project,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Problem>, Cancelled> {
    preflight(project, &Scope::Campaign, true, reports, cancel)
}

/// The problems of an export of one part, with or without its figures. Those of the rest of the
/// project are left out.
pub fn preflight(
    whole: &Project,
    part: &Scope,
    figures: bool,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Problem>, Cancelled> {
    let project = &whole.part(part);
    let mut found = Findings::new(project);
    let shipment = Shipment {
        part,
        project,
        figures,
    };
    files::unread(whole, &shipment, &mut found);

    let shipped = match part {
        // A slice's gardens are held to what their own worlds and days ask, wherever it puts them.
        Scope::Slice(_) => whole.within(part),
        _ => project.shipped(),
    };
    let own_faults: Vec<garden::Faults> = shipped
        .par_iter()
        .map(|entry| garden::faults(entry, whole.template(), reports, cancel))
        .collect::<Result<_, _>>()?;
    for (entry, garden::Faults(faults)) in shipped.iter().zip(own_faults) {
        for (code, message) in faults {
            found.about(entry, code, message);
        }
    }

    files::size(&shipped, reports, &mut found);
    campaign::worlds(&shipped, whole.template(), &mut found);
    campaign::names(&shipped, &mut found);
    likeness::among(&shipped, &mut found);
    campaign::pairs(project, whole, &mut found, cancel)?;
    campaign::early_rules(project, whole, &mut found);
    campaign::extent(whole, part, &mut found);
    poems::pairings(project, &mut found);
    poems::twins(project, &mut found);

    let mut problems = found.into_problems();
    sort(&mut problems, &shipped);
    Ok(problems)
}

/// The files that a part needs, and that cannot be read.
pub fn unreadable_data(whole: &Project, part: &Scope, has_poems: bool) -> Vec<Problem> {
    let project = &whole.part(part);
    let mut found = Findings::new(project);
    let shipment = Shipment {
        part,
        project,
        figures: false,
    };
    files::unprintable(whole, &shipment, has_poems, &mut found);
    found.into_problems()
}

/// Within each severity, puts first the files that are left out of an export, and then whatever
/// else may be. Only the first few warnings are shown unasked.
pub fn put_omissions_first(problems: &mut [Problem]) {
    problems.sort_by_key(|problem| {
        (
            problem.severity,
            !problem.code.is_of_a_file(),
            !problem.code.is_omission(),
        )
    });
}

/// Sorts by severity and then by play order, with the problems of no one garden last.
fn sort(problems: &mut [Problem], shipped: &[&Entry]) {
    let mut play_order: HashMap<GardenId, usize> = HashMap::new();
    for (place, entry) in shipped.iter().enumerate() {
        play_order.insert(entry.id, place);
    }
    problems.sort_by_key(|problem| {
        let place = problem.id.and_then(|id| play_order.get(&id).copied());
        (problem.severity, place.unwrap_or(usize::MAX))
    });
}

#[cfg(test)]
mod tests;
