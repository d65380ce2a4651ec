//! "Arrange by measurement": a proposal, shown on the board with its reasons before it is applied.

use std::sync::Arc;

use egui::Ui;

use super::CampaignNeeds;
use crate::project::{Project, Proposal, WorldProposal};
use crate::template::{Role, World};
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::words::{counted, excerpt};

/// At most this many gardens of a world have their reasons listed.
const MOST_REASONS: usize = 60;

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

    /// The project as it would be, once that is known.
    pub fn proposed(&self) -> Option<Arc<Project>> {
        self.proposal
            .current()
            .map(|proposal| proposal.project.clone())
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let now = needs.session.project();
        let reports = needs.background.reports.clone();
        let proposal = self.proposal.ask(
            &needs.background.workers,
            (Same(now.clone()), self.worlds.clone()),
            move |(Same(now), worlds), cancel| Proposal::new(&now, &worlds, &reports, cancel),
        );
        widgets::serif(ui, "Arrange by measurement", 22.0);
        match proposal {
            Some(proposal) => {
                let places = counted(proposal.changed, "place");
                widgets::note(
                    ui,
                    format!(
                        "The board shows the proposal, in which {places} would change. \
                         Nothing is applied yet."
                    ),
                )
            }
            None => widgets::note(ui, "Measuring…"),
        };

        let unread = now.unread_in(&self.worlds);
        if let Some(file) = unread {
            let file = &file.error.file;
            let words = format!(
                "It cannot be applied until {file} can be read, as the roles depend on it too."
            );
            widgets::alarm(ui, words);
        }

        let half = widgets::share(ui, 2);
        let mut close = false;
        ui.horizontal(|ui| {
            if let Some(proposal) = proposal
                && unread.is_none()
                && widgets::primary(ui, "Apply", half).clicked()
            {
                needs.move_gardens("Arrange by measurement", |project| {
                    project.clone_from(&proposal.project)
                });
                close = true;
            }
            if widgets::button(ui, "Cancel", half).clicked() {
                close = true;
            }
        });
        if let Some(proposal) = proposal {
            for world in &proposal.worlds {
                reasons(ui, &now, world);
            }
        }
        if close {
            *self = Self::default();
        }
    }
}

/// What would become of each garden of one world, and why.
fn reasons(ui: &mut Ui, now: &Project, proposal: &WorldProposal) {
    widgets::section(ui, &now.template().title(proposal.world));
    if !proposal.gaps.is_empty() {
        let gaps = Role::listed(&proposal.gaps);
        widgets::note(
            ui,
            format!(
                "Still empty: {gaps}. Pairs and intros are yours to choose. \
                 Apply, then click an empty slot to see what fits."
            ),
        );
    }
    // An extra that stays one needs no reason.
    let moves = proposal
        .placings
        .iter()
        .filter_map(|(id, placing)| Some((now.get(*id)?, placing)))
        .filter(|(entry, placing)| !(entry.extra && placing.extra));
    for (entry, placing) in moves.take(MOST_REASONS) {
        let old = role_or_extra(entry.role, entry.extra);
        let new = role_or_extra(placing.role, placing.extra);
        let change = if old == new {
            new
        } else {
            format!("{old} → {new}")
        };
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(format!("{}: {change}", excerpt(&entry.name)));
        widgets::note(ui, &placing.reason);
        ui.add_space(5.0);
    }
}

fn role_or_extra(role: Role, extra: bool) -> String {
    if extra {
        "extra".to_owned()
    } else {
        role.to_string()
    }
}
