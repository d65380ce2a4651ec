//! What can be wrong between gardens.

use std::collections::{BTreeSet, HashMap};

use super::{Code, Findings};
use crate::cancel::{Cancel, Cancelled};
use crate::generate::{DAYS, PairKind, Proof};
use crate::project::{Entry, Holder, Place, Project};
use crate::template::{Role, World};

pub(super) fn names_and_likeness(shipped: &[&Entry], found: &mut Findings<'_>) {
    let (mut names, mut layouts) = (BTreeSet::new(), HashMap::<_, Vec<&Entry>>::new());
    for &entry in shipped {
        if entry.name.trim().is_empty() {
            found.about(entry, Code::Name, "it has no name");
        } else if !names.insert(&entry.name) {
            found.about(
                entry,
                Code::Name,
                "the name is repeated: an earlier garden has it too",
            );
        }
        let alike = layouts.entry(entry.draft.likeness()).or_default();
        let own_half = |other: &&&Entry| {
            entry.first_half == Some(other.id) || other.first_half == Some(entry.id)
        };
        // The A of a pebbles pair may well be the B of the grooves pair.
        let shared_half = |other: &&&Entry| {
            [other.pair, entry.pair] == [Some(PairKind::Grooves), Some(PairKind::Pebbles)]
        };
        if let Some(other) = alike
            .iter()
            .find(|other| !own_half(other) && !shared_half(other))
        {
            found.about(entry, Code::Alike, format!("it is alike “{}”", other.name));
        }
        alike.push(entry);
    }
}

pub(super) fn progression(project: &Project, found: &mut Findings<'_>) {
    let campaign = project.campaign();
    let mut introduced = BTreeSet::new();
    for entry in &campaign {
        if entry.role == Role::Intro && !entry.extra {
            introduced.extend(
                entry
                    .draft
                    .mechanics()
                    .filter(|&rule| Some(World::bringing(rule)) <= entry.world),
            );
        }
        let early: Vec<String> = entry
            .draft
            .mechanics()
            .filter(|rule| !introduced.contains(rule))
            .map(|rule| rule.to_string())
            .collect();
        if !early.is_empty() {
            found.about(
                entry,
                Code::EarlyRule,
                format!(
                    "it uses {}, which no earlier intro teaches",
                    early.join(" and ")
                ),
            );
        }
    }
    if campaign.is_empty() {
        found.overall(None, Code::Empty, "the campaign has no gardens");
    }
    for world in World::all().filter(|_| !campaign.is_empty()) {
        let gaps = project.gaps(world);
        if !gaps.is_empty() {
            let message = match project.in_world(world).is_empty() {
                true => format!("world {world} has no gardens"),
                false => format!(
                    "world {world} has gaps in its template: {}",
                    Role::listed(&gaps)
                ),
            };
            found.overall(Some(world), Code::Gap, message);
        }
    }
    match project.at(Place::Daily).len() {
        DAYS => {}
        days => found.overall(
            None,
            Code::Daily,
            format!("the daily year has {days} of its {DAYS} gardens"),
        ),
    }
}

pub(super) fn pairs(
    project: &Project,
    found: &mut Findings<'_>,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    let pairs = project.all_halves();
    for entry in project.campaign() {
        match (entry.pair, pairs.get(&entry.id).copied()) {
            (None, _) if entry.role == Role::Pair => {
                found.about(entry, Code::Pair, "it has the pair role, but is in no pair")
            }
            (None, _) => {}
            (Some(kind), None) if kind != PairKind::Ring || entry.role == Role::Pair => found
                .about(
                    entry,
                    Code::Pair,
                    format!("its {kind} pair lacks the other half"),
                ),
            (Some(_), Some((first, second))) if first.world != second.world => found.about(
                entry,
                Code::Pair,
                "the other half of its pair is not in this world",
            ),
            (Some(_), Some((first, _))) if first.id == entry.id => {}
            (Some(kind), halves) => {
                let (first, Ok(second)) = (
                    halves.and_then(|halves| halves.0.draft.validate().ok()),
                    entry.draft.validate(),
                ) else {
                    continue;
                };
                if let Some(check) = Proof::new(kind, first.as_ref(), &second, cancel)?
                    .checks
                    .into_iter()
                    .find(|check| !check.holds)
                {
                    found.about(
                        entry,
                        Code::Pair,
                        format!(
                            "its {kind} pair does not hold. It fails this check: {}",
                            check.text
                        ),
                    );
                }
            }
        }
    }
    Ok(())
}

pub(super) fn poems(project: &Project, found: &mut Findings<'_>) {
    let (holders, mut given) = (project.holders(), HashMap::new());
    for &holder in holders.iter().filter(|_| holders.len() > 1) {
        let (code, message) = match project.pairing(holder) {
            None => (Code::NoPoem, "has no poem".to_owned()),
            Some(pairing) if !project.poems.contains_key(&pairing.id) => (
                Code::NoPoem,
                format!(
                    "has the poem \"{}\", which is missing from poems/",
                    pairing.id
                ),
            ),
            Some(pairing) => match *given.entry(&pairing.id).or_insert(holder) {
                first if first == holder => continue,
                first => (
                    Code::RepeatedPoem,
                    format!("repeats the poem of “{}”", project.holder_name(first)),
                ),
            },
        };
        match holder {
            Holder::Garden(id) => project
                .get(id)
                .into_iter()
                .for_each(|entry| found.about(entry, code, format!("it {message}"))),
            Holder::Practice => found.overall(None, code, format!("the practice garden {message}")),
        }
    }
    let mut texts = HashMap::new();
    for poem in project.poems.values() {
        if let Some(twin) = poem
            .text_key()
            .and_then(|text| texts.insert(text, poem.id()))
        {
            found.overall(
                None,
                Code::SameText,
                format!(
                    "the poems \"{twin}\" and \"{}\" have the same text",
                    poem.id()
                ),
            );
        }
    }
}
