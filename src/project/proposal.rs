//! Arranging worlds by measurement, and what a project would become by it.

use std::sync::Arc;

use super::{Entry, GardenId, Project};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::template::{self, Measured, Placing, Role, World};

/// An arrangement that the designer can look at before applying it.
pub struct Proposal {
    /// The project with the arrangement applied.
    pub project: Arc<Project>,
    pub worlds: Vec<WorldProposal>,
    /// How many places of the campaign would hold another garden, or another role.
    pub changed: usize,
}

/// What is proposed for one world.
pub struct WorldProposal {
    pub world: World,
    /// Its gardens in their new order.
    pub placings: Vec<(GardenId, Placing)>,
    /// The roles that its main path would still lack.
    pub gaps: Vec<Role>,
}

impl Proposal {
    pub fn new(
        now: &Project,
        worlds: &[World],
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut project = now.clone();
        let mut proposals = Vec::new();
        for &world in worlds {
            let placings = now.propose(world, reports, cancel)?;
            project.arrange(&placings);
            proposals.push(WorldProposal {
                world,
                placings,
                gaps: project.gaps(world),
            });
        }
        let changed = now
            .campaign()
            .into_iter()
            .zip(project.campaign())
            .filter(|(old, new)| old.id != new.id || old.role != new.role || old.extra != new.extra)
            .count();
        Ok(Self {
            project: Arc::new(project),
            worlds: proposals,
            changed,
        })
    }
}

impl Project {
    /// Proposes roles and an order for a world's gardens by measuring them. The result is in the
    /// proposed play order, and [`Project::arrange`] carries it out.
    pub fn propose(
        &self,
        world: World,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<(GardenId, Placing)>, Cancelled> {
        let entries = self.in_world(world);
        let mut assessments = Vec::new();
        for entry in &entries {
            assessments.push(reports.assess_draft(&entry.draft, cancel)?);
        }
        let measured: Vec<Measured<'_>> = entries
            .iter()
            .zip(&assessments)
            .map(|(entry, assessment)| Measured {
                draft: &entry.draft,
                assessment: assessment.as_deref(),
                role: entry.role,
                extra: entry.extra,
                pinned: entry.role_pinned,
            })
            .collect();

        let placings = template::arrange(self.template(), world, &measured);
        let with_id = |placing: Placing| (entries[placing.garden].id, placing);
        Ok(placings.into_iter().map(with_id).collect())
    }

    /// Whether a proposal for a world in another state holds for this one too.
    pub fn is_arranged_alike(&self, other: &Self, world: World) -> bool {
        let is_alike = |(a, b): (&&Entry, &&Entry)| {
            a.id == b.id
                && a.draft == b.draft
                && a.role == b.role
                && a.extra == b.extra
                && a.role_pinned == b.role_pinned
        };
        let ours = self.in_world(world);
        let theirs = other.in_world(world);
        self.template() == other.template()
            && ours.len() == theirs.len()
            && ours.iter().zip(&theirs).all(is_alike)
    }

    /// Carries out what [`Project::propose`] proposed for one world.
    pub fn arrange(&mut self, proposal: &[(GardenId, Placing)]) {
        // The main path and the extras are separate lists, and each is numbered from 1.
        let mut last_on_path = 0.0;
        let mut last_extra = 0.0;
        for (id, placing) in proposal {
            let order = if placing.extra {
                &mut last_extra
            } else {
                &mut last_on_path
            };
            *order += 1.0;
            self.edit(*id, |entry| {
                entry.role = placing.role;
                entry.extra = placing.extra;
                entry.order = *order;
            });
        }
    }
}
