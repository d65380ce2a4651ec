//! What a project would become if some of its worlds were arranged by measurement.

use std::sync::Arc;

use super::{GardenId, Project};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::template::{Placing, Role, World};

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
