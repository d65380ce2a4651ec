//! What can be wrong between gardens.

use std::collections::{BTreeSet, HashMap};

use super::findings::Findings;
use super::overall::Overall;
use super::problem::Code;
use crate::cancel::{Cancel, Cancelled};
use crate::generate::{DAYS, PairKind, Proof};
use crate::project::{Entry, Place, Project};
use crate::template::{Role, World};

/// Finds gardens with no name, or with an earlier garden's.
pub(super) fn names(shipped: &[&Entry], found: &mut Findings<'_>) {
    let mut taken = BTreeSet::new();
    for &entry in shipped {
        if entry.name.trim().is_empty() {
            found.about(entry, Code::Name, "it has no name");
        } else if !taken.insert(&entry.name) {
            let message = "the name is repeated: an earlier garden has it too";
            found.about(entry, Code::Name, message);
        }
    }
}

/// Finds gardens that a player would take for an earlier one.
pub(super) fn likeness(shipped: &[&Entry], found: &mut Findings<'_>) {
    let mut by_likeness: HashMap<_, Vec<&Entry>> = HashMap::new();
    for &entry in shipped {
        let alike = by_likeness.entry(entry.draft.likeness()).or_default();
        if let Some(earlier) = alike.iter().find(|earlier| !may_be_alike(earlier, entry)) {
            let message = format!("it is alike “{}”", earlier.name);
            found.about(entry, Code::Alike, message);
        }
        alike.push(entry);
    }
}

/// The halves of a teaching pair are alike on purpose.
fn may_be_alike(earlier: &Entry, later: &Entry) -> bool {
    if later.first_half == Some(earlier.id) || earlier.first_half == Some(later.id) {
        return true;
    }
    // The A of a pebbles pair may well be the B of the grooves pair.
    earlier.pair == Some(PairKind::Grooves) && later.pair == Some(PairKind::Pebbles)
}

/// Finds gardens that use a rule before any intro has taught it.
pub(super) fn early_rules(project: &Project, found: &mut Findings<'_>) {
    let mut taught = BTreeSet::new();
    for entry in project.campaign() {
        let teaches = entry.role == Role::Intro && !entry.extra;
        let mut early = Vec::new();
        for rule in entry.draft.mechanics() {
            // An intro cannot teach a rule that belongs to a later world.
            if teaches && Some(World::bringing(rule)) <= entry.world {
                taught.insert(rule);
            }
            if !taught.contains(&rule) {
                early.push(rule.to_string());
            }
        }
        if !early.is_empty() {
            let rules = early.join(" and ");
            let message = format!("it uses {rules}, which no earlier intro teaches");
            found.about(entry, Code::EarlyRule, message);
        }
    }
}

/// Finds what the campaign lacks of its template.
pub(super) fn gaps(project: &Project, found: &mut Findings<'_>) {
    if project.campaign().is_empty() {
        found.overall(&Overall::EmptyCampaign);
        return;
    }
    for world in World::all() {
        let roles = project.gaps(world);
        if roles.is_empty() {
            continue;
        }
        if project.in_world(world).is_empty() {
            found.overall(&Overall::EmptyWorld(world));
        } else {
            found.overall(&Overall::Gaps { world, roles });
        }
    }
}

/// Finds days of the year that have no garden.
pub(super) fn daily_year(project: &Project, found: &mut Findings<'_>) {
    let days = project.at(Place::Daily).len();
    if days != DAYS {
        found.overall(&Overall::ShortYear { days });
    }
}

/// Finds teaching pairs that are incomplete, or that do not teach what they should.
pub(super) fn pairs(
    project: &Project,
    found: &mut Findings<'_>,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    let all_halves = project.all_halves();
    for entry in project.campaign() {
        let halves = all_halves.get(&entry.id).copied();
        if let Some(message) = pair_fault(entry, halves, cancel)? {
            found.about(entry, Code::Pair, message);
        }
    }
    Ok(())
}

/// What is wrong with a garden's part in a pair. `halves` are that pair's A and B, if it has both.
fn pair_fault(
    entry: &Entry,
    halves: Option<(&Entry, &Entry)>,
    cancel: &Cancel,
) -> Result<Option<String>, Cancelled> {
    let Some(kind) = entry.pair else {
        if entry.role == Role::Pair {
            return Ok(Some("it has the pair role, but is in no pair".to_owned()));
        }
        return Ok(None);
    };
    let Some((first, second)) = halves else {
        // Only the B of a ring pair can stand alone.
        if kind == PairKind::Ring && entry.role != Role::Pair {
            return failed_proof(kind, None, entry, cancel);
        }
        return Ok(Some(format!("its {kind} pair lacks the other half")));
    };
    if first.world != second.world {
        let message = "the other half of its pair is not in this world";
        return Ok(Some(message.to_owned()));
    }
    // A pair is proved once, at its B.
    if first.id == entry.id {
        return Ok(None);
    }
    failed_proof(kind, Some(first), entry, cancel)
}

/// The first check of a pair's proof that fails, in words.
fn failed_proof(
    kind: PairKind,
    first: Option<&Entry>,
    second: &Entry,
    cancel: &Cancel,
) -> Result<Option<String>, Cancelled> {
    // A malformed garden already has an error of its own.
    let Ok(second) = second.draft.validate() else {
        return Ok(None);
    };
    let first = first.and_then(|first| first.draft.validate().ok());
    let proof = Proof::new(kind, first.as_ref(), &second, cancel)?;
    let Some(failed) = proof.checks.iter().find(|check| !check.holds) else {
        return Ok(None);
    };
    Ok(Some(format!(
        "its {kind} pair does not hold. It fails this check: {}",
        failed.text
    )))
}
