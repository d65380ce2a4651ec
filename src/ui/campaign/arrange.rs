//! "Arrange by measurement": a proposal, shown on the board with its reasons before it is applied.

use std::sync::Arc;

use egui::Ui;

use crate::project::{GardenId, Project};
use crate::template::{Placing, Role, World};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::words::{counted, excerpt};

struct Proposal {
    project: Arc<Project>,
    worlds: Vec<(World, Vec<(GardenId, Placing)>)>,
    changed: usize,
}

#[derive(Default)]
pub struct Arranging {
    /// Empty while nothing is being arranged.
    worlds: Vec<World>,
    proposal: Latest<(Same<Project>, Vec<World>), Proposal>,
}

impl Arranging {
    pub fn start(&mut self, worlds: Vec<World>) {
        *self = Self {
            worlds,
            ..Self::default()
        };
    }

    pub fn is_open(&self) -> bool {
        !self.worlds.is_empty()
    }

    pub fn proposed(&self) -> Option<Arc<Project>> {
        self.proposal
            .current()
            .map(|proposal| proposal.project.clone())
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let (now, reports) = (needs.session.project(), needs.background.reports.clone());
        let proposal = self.proposal.ask(
            &needs.background.workers,
            (Same(now.clone()), self.worlds.clone()),
            move |(Same(now), worlds), cancel| {
                let worlds = worlds
                    .into_iter()
                    .map(|world| Ok((world, now.propose(world, &reports, cancel)?)))
                    .collect::<Result<Vec<_>, _>>()?;
                let mut project = Project::clone(&now);
                for (_, placings) in &worlds {
                    project.arrange(placings);
                }
                let changed = now
                    .campaign()
                    .into_iter()
                    .zip(project.campaign())
                    .filter(|(old, new)| {
                        (old.id, old.role, old.extra) != (new.id, new.role, new.extra)
                    })
                    .count();
                Ok(Proposal {
                    project: Arc::new(project),
                    worlds,
                    changed,
                })
            },
        );
        widgets::serif(ui, "Arrange by measurement", 22.0);
        widgets::note(
            ui,
            proposal.map_or("Measuring…".to_owned(), |proposal| {
                format!(
                    "The board shows the proposal, in which {} would change. Nothing is applied yet.",
                    counted(proposal.changed, "place")
                )
            }),
        );
        let (half, mut close) = (widgets::share(ui, 2), false);
        ui.horizontal(|ui| {
            if let Some(proposal) =
                proposal.filter(|_| widgets::primary(ui, "Apply", half).clicked())
            {
                needs.session.edit("Arrange by measurement", |project| {
                    project.clone_from(&proposal.project)
                });
                close = true;
            }
            close |= widgets::button(ui, "Cancel", half).clicked();
        });
        for (world, placings) in proposal.into_iter().flat_map(|proposal| &proposal.worlds) {
            widgets::section(ui, &world.to_string());
            let gaps = proposal
                .map(|proposal| proposal.project.gaps(*world))
                .unwrap_or_default();
            if !gaps.is_empty() {
                widgets::note(
                    ui,
                    format!(
                        "Still empty: {}. Pairs and intros are yours to choose. Apply, then click an empty slot to see what fits.",
                        Role::listed(&gaps)
                    ),
                );
            }
            // An extra that stays one needs no reason.
            let moves = placings
                .iter()
                .filter_map(|(id, placing)| Some((now.get(*id)?, placing)))
                .filter(|(entry, placing)| !(entry.extra && placing.extra));
            for (entry, placing) in moves.take(60) {
                let role = |role, extra| {
                    if extra {
                        "extra".to_owned()
                    } else {
                        format!("{role}")
                    }
                };
                let (old, new) = (
                    role(entry.role, entry.extra),
                    role(placing.role, placing.extra),
                );
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(format!(
                    "{}: {}",
                    excerpt(&entry.name),
                    if old == new {
                        new
                    } else {
                        format!("{old} → {new}")
                    }
                ));
                widgets::note(ui, &placing.reason);
                ui.add_space(5.0);
            }
        }
        if close {
            *self = Self::default();
        }
    }
}
