//! What a curator would point out: nothing is broken, but the campaign could be better.
//!
//! `curve` looks along each main path, `repeats` at what a player meets twice, `lessons` at how rules
//! are brought in, and this file at each garden by itself. `offers` asks all that of a garden before
//! it is taken.

mod curve;
mod lessons;
mod offers;
mod repeats;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;

pub use offers::{Curator, Offer};
use rayon::prelude::*;

use super::findings::Findings;
use super::problem::{Code, Problem};
use crate::analysis::{Assessment, Reports};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Mechanic};
use crate::measure::Difficulty;
use crate::project::{Entry, GardenId, Project, Scope};

/// A garden of the campaign that has a raking, with all that the advice needs to know of it.
struct Measured<'a> {
    entry: &'a Entry,
    assessment: Arc<Assessment>,
    difficulty: Difficulty,
    /// Only a main path's gardens have theirs worked out.
    hint: Option<String>,
    idle_rules: Vec<Mechanic>,
}

/// The advice that bears on some part of the campaign, in play order, with the accepted last.
pub fn advice(
    project: &Project,
    part: &Scope,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Problem>, Cancelled> {
    let campaign = project.campaign();
    let measured: Vec<Option<Measured<'_>>> = campaign
        .par_iter()
        .map(|entry| Measured::of(entry, reports, cancel))
        .collect::<Result<_, _>>()?;
    let measured: Vec<Measured<'_>> = measured.into_iter().flatten().collect();

    let mut found = Findings::new(project);
    for list in measured.chunk_by(|a, b| a.entry.place() == b.entry.place()) {
        if list[0].entry.place().path_of().is_some() {
            curve::spikes(list, &mut found);
            curve::plateaus(list, &mut found);
            repeats::hints(list, &mut found);
        }
    }
    lessons::unexplained(&campaign, &mut found);
    lessons::unused(project, &mut found);
    repeats::answers(&measured, &mut found);
    for garden in &measured {
        idle_rules(garden, &mut found);
        size(garden.entry, project, &mut found);
    }

    let chosen: HashSet<GardenId> = project.within(part).iter().map(|it| it.id).collect();
    let mut advice = found.into_problems();
    advice.retain(|it| it.id.iter().chain(&it.others).any(|id| chosen.contains(id)));
    super::sort(&mut advice, &campaign);
    Ok(advice)
}

impl<'a> Measured<'a> {
    fn of(entry: &'a Entry, reports: &Reports, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let Ok(garden) = entry.draft.validate() else {
            return Ok(None);
        };
        let assessment = reports.assess(&garden, cancel)?;
        let Some(difficulty) = Difficulty::of(&assessment) else {
            return Ok(None);
        };
        let mut hint = None;
        if !entry.extra {
            hint = entry.find_hint(reports, cancel)?.map(|spoken| spoken.text);
        }
        let mut idle_rules = Vec::new();
        for rule in garden.mechanics() {
            if is_idle(rule, &garden, &assessment, reports, cancel)? {
                idle_rules.push(rule);
            }
        }
        Ok(Some(Self {
            entry,
            assessment,
            difficulty,
            hint,
            idle_rules,
        }))
    }
}

/// Whether a player would look for just the same rakings without a rule. Taking a rule away only
/// adds rakings, so the same counts mean the same rakings.
fn is_idle(
    rule: Mechanic,
    garden: &Garden,
    assessment: &Assessment,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let Some(plain) = garden.without(rule).and_then(|draft| draft.validate().ok()) else {
        return Ok(false);
    };
    let with = assessment.histogram.census();
    let without = reports.census(&plain, cancel)?;
    // The bend into a side gate is a turn, so par cannot be compared without the gate.
    if with.tally.rakings == 1 || rule == Mechanic::SideGate {
        return Ok(without.tally.rakings == with.tally.rakings);
    }
    Ok(without.tally.par == with.tally.par && without.at_par == with.at_par)
}

fn idle_rules(garden: &Measured<'_>, found: &mut Findings<'_>) {
    // Any one may be idle only because another does its work, so they are named one or the other.
    let rules: Vec<String> = garden.idle_rules.iter().map(Mechanic::to_string).collect();
    if rules.is_empty() {
        return;
    }
    let outcome = if garden.difficulty.is_strict() {
        "still have only its one raking"
    } else {
        "have the same par rakings"
    };
    let rules = rules.join(", or without ");
    let message = format!("a rule does nothing: without {rules}, it would {outcome}");
    found.about(garden.entry, Code::IdleRule, message);
}

fn size(entry: &Entry, project: &Project, found: &mut Findings<'_>) {
    let template = project.template();
    let Some(world) = entry.world.filter(|&world| template.has(world)) else {
        return;
    };
    let outline = template.outline(world);
    let size = entry.draft.size();
    if !outline.has_room_for(size) {
        let message = format!(
            "at {size} it is larger than its world's {}",
            outline.largest
        );
        found.about(entry, Code::Oversize, message);
    }
}
