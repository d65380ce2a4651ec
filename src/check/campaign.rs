//! What can be wrong between gardens.

use std::collections::BTreeSet;

use super::findings::Findings;
use super::overall::Overall;
use super::problem::Code;
use crate::cancel::{Cancel, Cancelled};
use crate::generate::{DAYS, PairKind, Proof};
use crate::project::{Entry, Holds, Place, Project, Scope};
use crate::template::{Role, Template, World};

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

/// Finds gardens that use a rule before any intro has taught it. The intros of the `whole`
/// campaign count, though only `project` is exported.
pub(super) fn early_rules(project: &Project, whole: &Project, found: &mut Findings<'_>) {
    let template = whole.template();
    let mut taught = BTreeSet::new();
    for entry in whole.campaign() {
        let teaches = entry.role == Role::Intro && !entry.extra;
        let known = entry.world.map(|world| template.known_in(world));
        let mut early = Vec::new();
        let mut unbrought = Vec::new();
        for rule in entry.draft.mechanics() {
            // An intro cannot teach a rule that belongs to a later world.
            if teaches && known.as_ref().is_some_and(|known| known.contains(&rule)) {
                taught.insert(rule);
            }
            if template.bringing(rule).is_none() {
                unbrought.push(rule.to_string());
            } else if !taught.contains(&rule) {
                early.push(rule.to_string());
            }
        }
        if project.get(entry.id).is_none() {
            continue;
        }
        for (rules, lack) in [
            (early, "no earlier intro teaches"),
            (unbrought, "no world brings"),
        ] {
            if !rules.is_empty() {
                let message = format!("it uses {}, which {lack}", rules.join(" and "));
                found.about(entry, Code::EarlyRule, message);
            }
        }
    }
}

/// Finds gardens whose world has been removed, or is one too many for the game's own build.
pub(super) fn worlds(shipped: &[&Entry], template: &Template, found: &mut Findings<'_>) {
    let mut last_number = 0;
    for &entry in shipped {
        match entry.world {
            Some(world) if template.has(world) => {
                last_number = last_number.max(template.number(world));
            }
            Some(_) => {
                let message = "its world has been removed; move it to another, or to the drafts";
                found.about(entry, Code::RemovedWorld, message);
            }
            None => {}
        }
    }
    if last_number > Template::MOST_IN_THE_GAME {
        found.overall(&Overall::ManyWorlds);
    }
}

/// Finds what a part lacks of its template, and what is in it that cannot be exported.
pub(super) fn extent(whole: &Project, part: &Scope, found: &mut Findings<'_>) {
    let entries = whole.within(part);
    match part {
        Scope::Campaign => {
            if entries.is_empty() {
                found.overall(&Overall::EmptyCampaign);
            } else {
                for world in whole.template().worlds() {
                    gaps(whole, world, found);
                }
            }
            if whole.settings.has_daily_year {
                daily_year(whole, found);
            }
        }
        _ if entries.is_empty() => found.overall(&Overall::EmptyPart),
        Scope::World(world) => gaps(whole, *world, found),
        Scope::Slice(_) => {}
        Scope::Gardens(_) => {
            for day in entries.iter().filter(|entry| entry.place() == Place::Daily) {
                let message = "the game finds a day by its place in the year, so a day is exported \
                               only with the whole campaign or in a slice; duplicate it to try it by itself";
                found.about(day, Code::Part, message);
            }
        }
    }
}

fn gaps(project: &Project, world: World, found: &mut Findings<'_>) {
    let roles = project.gaps(world);
    if project.in_world(world).is_empty() {
        found.overall(&Overall::EmptyWorld(world));
    } else if !roles.is_empty() {
        found.overall(&Overall::Gaps { world, roles });
    }
}

/// Finds days of the year that have no garden.
fn daily_year(project: &Project, found: &mut Findings<'_>) {
    let days = project.at(Place::Daily).len();
    if days != DAYS && project.unread_file(Holds::Days).is_none() {
        found.overall(&Overall::ShortYear { days });
    }
}

/// Finds teaching pairs that are incomplete, or that do not teach what they should.
pub(super) fn pairs(
    project: &Project,
    whole: &Project,
    found: &mut Findings<'_>,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    let all_halves = whole.all_halves();
    for entry in project.campaign() {
        let halves = all_halves.get(&entry.id).copied();
        let mut both = halves
            .into_iter()
            .flat_map(|(first, second)| [first, second]);
        if let Some(left_out) = both.find(|half| project.get(half.id).is_none()) {
            let name = &left_out.name;
            let message = format!("the other half of its pair, “{name}”, is not in this export");
            found.about(entry, Code::Pair, message);
        } else if let Some(message) = pair_fault(entry, halves, cancel)? {
            found.about(entry, Code::Pair, message);
        } else if let Some((first, second)) = halves
            && second.id == entry.id
            && !(first.extra && second.extra)
            && whole.after(first.id) != Some(second.id)
        {
            let name = &first.name;
            let message = format!("the first half of its pair, “{name}”, is not just before it");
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
