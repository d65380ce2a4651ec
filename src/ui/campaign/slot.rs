//! What could fill an empty slot of the template.

use std::collections::HashSet;
use std::sync::Arc;

use egui::{Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::CampaignView;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Mechanic};
use crate::generate::Candidate;
use crate::measure::Difficulty;
use crate::project::{Entry, GardenId, Place, Pool, Project, Ruling};
use crate::template::{Role, World};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;

const MOST: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct EmptySlot {
    pub world: World,
    pub role: Role,
    /// The next garden on the path, which tells this slot from others of its role.
    pub before: Option<GardenId>,
}

enum Source {
    Garden(GardenId),
    Candidate(Arc<Candidate>, Option<Ruling>),
}

pub struct Fit {
    source: Source,
    draft: Draft,
    name: String,
    difficulty: Difficulty,
}

pub type Fitting = Latest<(Same<Project>, usize, World, Role), Vec<Fit>>;

/// Drafts and this world's extras, then candidates: the kept first, and never the rejected.
fn fits(
    project: &Project,
    pool: &Pool,
    (world, role): (World, Role),
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Fit>, Cancelled> {
    let spare = project.sorted(|entry| {
        [Place::Drafts, Place::World { world, extra: true }].contains(&entry.place())
    });
    // A half of a pair is offered only with the other, and only where its rule is taught.
    let (halves, gardens): (Vec<&Entry>, Vec<&Entry>) =
        spare.into_iter().partition(|entry| entry.pair.is_some());
    let teaches_here = |half: &&Entry| {
        half.role == role
            && half
                .pair
                .is_some_and(|kind| World::bringing(kind.mechanic()) == world)
    };
    let halves: Vec<&Entry> = halves.into_iter().filter(teaches_here).collect();
    let gardens = halves
        .iter()
        .chain(&gardens)
        .map(|entry| (Source::Garden(entry.id), &entry.draft, entry.name.clone()));
    let used: HashSet<&Draft> = project.gardens.values().map(|entry| &entry.draft).collect();
    let mut candidates: Vec<_> = pool
        .iter()
        .filter(|candidate| !used.contains(&candidate.garden))
        .map(|candidate| {
            (
                project.rulings.get(&candidate.garden.fingerprint()),
                candidate,
            )
        })
        .collect();
    candidates.retain(|(ruling, _)| *ruling != Some(&Ruling::Rejected));
    candidates.sort_by_key(|(ruling, _)| (*ruling != Some(&Ruling::Kept), ruling.is_none()));
    let name = |ruling: Option<&Ruling>| {
        ruling.map_or("Candidate".to_owned(), |ruling| {
            format!("Candidate, {ruling}")
        })
    };
    let mut fits = Vec::new();
    for (source, draft, name) in gardens.chain(candidates.into_iter().map(|(ruling, candidate)| {
        (
            Source::Candidate(candidate.clone(), ruling.copied()),
            &candidate.garden,
            name(ruling),
        )
    })) {
        let Some(garden) = draft.validate().ok().filter(|_| fits.len() < 10 * MOST) else {
            continue;
        };
        let report = reports.assess(&garden, cancel)?;
        let is_half =
            matches!(source, Source::Garden(id) if halves.iter().any(|half| half.id == id));
        let difficulty =
            Difficulty::of(&report).filter(|_| is_half || world.suits(role, draft, &report));
        fits.extend(difficulty.map(|difficulty| Fit {
            source,
            draft: draft.clone(),
            name,
            difficulty,
        }));
    }
    // A capstone should be hard, and anything else is better easy.
    let height =
        |fit: &Fit| fit.difficulty.height() * if role == Role::Capstone { -1.0 } else { 1.0 };
    let undecided = |fit: &Fit| matches!(fit.source, Source::Candidate(_, None));
    fits.sort_by(|a, b| {
        undecided(a)
            .cmp(&undecided(b))
            .then(height(a).total_cmp(&height(b)))
    });
    fits.truncate(MOST);
    Ok(fits)
}

impl CampaignView {
    pub(super) fn empty_slot(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        EmptySlot {
            world,
            role,
            before,
        }: EmptySlot,
    ) {
        widgets::heading_with(ui, &format!("{world}: an empty {role} slot"), |ui| {
            _ = self.slot.take_if(|_| widgets::link(ui, "close").clicked())
        });
        widgets::note(ui, role.meaning());
        let taught = Mechanic::VARIANTS
            .iter()
            .filter(|&&rule| World::bringing(rule) == world);
        if let rules @ [_, ..] = &taught.map(Mechanic::to_string).collect::<Vec<_>>()[..] {
            widgets::note(ui, format!("This world brings {}.", rules.join(", then ")));
        }
        if let Some(kind) = needs
            .session
            .project()
            .wanted_pair(world)
            .filter(|_| matches!(role, Role::Pair | Role::Intro))
            && widgets::button(ui, &format!("Find a {kind} pair"), ui.available_width()).clicked()
        {
            self.find_pair(Some(kind));
        }
        if role != Role::Pair
            && widgets::button(ui, "Generate candidates for it", ui.available_width()).clicked()
        {
            needs.outbox.request(Request::Generate(world, role));
        }
        let (pool, reports) = (
            needs.session.pool().clone(),
            needs.background.reports.clone(),
        );
        let question = (
            Same(needs.session.project()),
            needs.session.pool().len(),
            world,
            role,
        );
        let found = self.fitting.ask(
            &needs.background.workers,
            question,
            move |(Same(project), _, world, role), cancel| {
                fits(&project, &pool, (world, role), &reports, cancel)
            },
        );
        widgets::note(
            ui,
            found.map_or("Looking…", |found| {
                if found.is_empty() {
                    "No draft, extra or candidate fits yet."
                } else {
                    "These fit. Click one to put it in the slot."
                }
            }),
        );
        let Some(found) = found else { return };
        for (index, rect) in
            widgets::Grid::new(ui, found.len(), vec2(130.0, 156.0), 6.0).visible(ui)
        {
            let Fit {
                source,
                draft,
                name,
                difficulty,
            } = &found[index];
            let response = widgets::card(
                ui,
                rect,
                ("fit", index),
                false,
                &format!("Use {name}, fit {}", index + 1),
            );
            needs.background.thumbnail(
                ui.painter(),
                Rect::from_center_size(rect.center_top() + vec2(0.0, 60.0), Vec2::splat(104.0)),
                draft,
            );
            widgets::card_captions(
                ui,
                rect,
                name,
                &difficulty.to_string(),
                palette(ui).secondary,
            );
            if response.clicked() {
                needs.session.edit("Fill a slot", |project| {
                    let id = match source {
                        Source::Garden(id) => *id,
                        Source::Candidate(candidate, _) => project.promote(candidate),
                    };
                    project.fill_slot(id, world, role, before);
                });
                self.slot = None;
            }
        }
    }
}
