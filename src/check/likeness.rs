//! Gardens that a player would take for each other.

use std::collections::{BTreeMap, HashMap};

use super::findings::Findings;
use super::problem::Code;
use crate::generate::PairKind;
use crate::project::{Entry, GardenId, Project};

/// Reports each likeness once: on the later garden or, if that is a day, on the designer's own.
pub(super) fn among(shipped: &[&Entry], found: &mut Findings<'_>) {
    for group in groups(shipped) {
        for (index, &entry) in group.iter().enumerate() {
            let is_day = |entry: &Entry| entry.id.day().is_some();
            let (earlier, later) = group.split_at(index);
            let mut rivals = earlier
                .iter()
                .filter(|other| is_day(other) == is_day(entry));
            let mut other = rivals.find(|other| !are_meant_alike(other, entry));
            if other.is_none() && !is_day(entry) {
                other = later.iter().find(|other| is_day(other));
            }
            if let Some(other) = other {
                let message = format!("it is alike “{}”", other.name);
                found.among(entry, &[other], Code::Alike, message);
                // Earlier versions warned of the day, so that is where an acceptance may be.
                if is_day(other) && !is_day(entry) {
                    found.share_acceptance_of(other);
                }
            }
        }
    }
}

/// For each garden that is alike another, drafts and days included, the first such other.
pub fn lookalikes(project: &Project) -> BTreeMap<GardenId, GardenId> {
    let mut lookalikes = BTreeMap::new();
    for group in groups(&project.sorted(|_| true)) {
        for &entry in &group {
            let mut others = group.iter().filter(|other| other.id != entry.id);
            if let Some(other) = others.find(|other| !are_meant_alike(other, entry)) {
                lookalikes.insert(entry.id, other.id);
            }
        }
    }
    lookalikes
}

/// The gardens, sorted into groups that are alike. Each group keeps the gardens' order.
fn groups<'a>(entries: &[&'a Entry]) -> Vec<Vec<&'a Entry>> {
    let mut groups: Vec<Vec<&Entry>> = Vec::new();
    let mut indices = HashMap::new();
    for &entry in entries {
        let index = *indices
            .entry(entry.draft.likeness())
            .or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(entry);
    }
    groups
}

/// The halves of a teaching pair are alike on purpose.
pub(super) fn are_meant_alike(a: &Entry, b: &Entry) -> bool {
    if a.first_half == Some(b.id) || b.first_half == Some(a.id) {
        return true;
    }
    // The A of a pebbles pair may well be the B of the grooves pair.
    let kinds = [a.pair, b.pair];
    kinds.contains(&Some(PairKind::Grooves)) && kinds.contains(&Some(PairKind::Pebbles))
}
