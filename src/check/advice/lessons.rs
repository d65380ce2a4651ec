//! Whether the rules that the worlds bring are met, and are explained when they first are.

use std::collections::BTreeSet;

use crate::check::findings::Findings;
use crate::check::problem::Code;
use crate::garden::Mechanic;
use crate::project::{Entry, Project};
use crate::words::listed;

fn in_words(rules: &[Mechanic]) -> String {
    let names: Vec<String> = rules.iter().map(Mechanic::to_string).collect();
    listed(&names, names.len())
}

/// Finds gardens in which a player meets a rule for the first time, with no words about it.
pub(super) fn unexplained(campaign: &[&Entry], found: &mut Findings<'_>) {
    let mut met = BTreeSet::new();
    for entry in campaign.iter().filter(|entry| !entry.extra) {
        let rules = entry.draft.mechanics();
        let new: Vec<Mechanic> = rules.filter(|&rule| met.insert(rule)).collect();
        let has_words = entry.intro.as_ref().is_some_and(|it| !it.trim().is_empty());
        if !new.is_empty() && !has_words {
            let rules = in_words(&new);
            let message = format!("it is the first with {rules}, and has no intro to explain that");
            found.about(entry, Code::NoIntro, message);
        }
    }
}

/// Finds worlds that bring a rule which none of their gardens uses. Each is told on its first garden.
pub(super) fn unused(project: &Project, found: &mut Findings<'_>) {
    for outline in project.template().outlines() {
        let gardens = project.in_world(outline.id);
        let mut unused = outline.brings.clone();
        unused.retain(|&rule| !gardens.iter().any(|entry| entry.draft.uses(rule)));
        if let Some(first) = gardens.first()
            && !unused.is_empty()
        {
            let rules = in_words(&unused);
            let message = format!("its world brings {rules}, which no garden there uses");
            found.about(first, Code::UnusedRule, message);
        }
    }
}
