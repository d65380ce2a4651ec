//! `samon arrange`: roles and order by measurement.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, say};
use super::progress::Progress;
use super::project::{WorldNumber, keep, open, slice, world};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::project::{Entry, GardenId, Place, Project};
use crate::template::{Placing, World};

const CHANGED_MEANWHILE: &str = "the gardens changed while they were measured; arrange them again";

#[derive(Args)]
pub struct Arrange {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Only the world of this number, from 1
    #[arg(long, value_parser = world)]
    world: Option<WorldNumber>,
    /// Order the slice of this name from easy to hard, and change no role
    #[arg(long, value_name = "NAME", conflicts_with = "world")]
    slice: Option<String>,
    /// Save the proposal; without this it is only printed
    #[arg(long)]
    apply: bool,
}

impl Arrange {
    pub fn run(self) -> Outcome {
        let store = open(&self.project)?;
        let project = &store.saved().project;
        match &self.slice {
            Some(name) => self.of_slice(project, &slice(project, name)?),
            None => self.of_worlds(project),
        }
    }

    fn of_slice(&self, project: &Project, name: &str) -> Outcome {
        let progress = Progress::new("measuring the slice");
        let measured =
            project.slice_by_difficulty(name, &Reports::default(), &Cancel::default())?;
        drop(progress);
        if self.apply {
            let ids: Vec<GardenId> = measured.iter().map(|it| it.id).collect();
            let is_applied = keep(&self.project, |contents| {
                let is_as_measured = contents.project.in_slice(name) == project.in_slice(name);
                if is_as_measured {
                    contents.project.put_in_slice(name, &ids, None);
                }
                is_as_measured
            })?;
            if !is_applied {
                return Err(Failure::Fault(CHANGED_MEANWHILE.to_owned()));
            }
        }
        for ranked in measured {
            let garden = project.get(ranked.id).map_or("", |entry| &entry.name);
            let reason = ranked
                .difficulty
                .map_or("no raking".to_owned(), |it| it.to_string());
            say(format!("{name} · {garden}: {reason}"))?;
        }
        Ok(())
    }

    fn of_worlds(&self, project: &Project) -> Outcome {
        project.require_worlds().map_err(Failure::Fault)?;
        let worlds = match self.world {
            Some(only) => vec![only.in_project(project)?],
            None => project.template().worlds().collect(),
        };
        if self.apply
            && let Some(file) = project.unread_in(&worlds)
        {
            return Err(Failure::Fault(format!(
                "nothing was arranged, because a garden's role would be given to another: {}",
                file.error
            )));
        }

        let progress = Progress::new("measuring the worlds");
        let mut proposals = Vec::new();
        let mut lines = Vec::new();
        for (done, &world) in worlds.iter().enumerate() {
            progress.set(done, worlds.len());
            let proposal = project.propose(world, &Reports::default(), &Cancel::default())?;
            for (id, placing) in &proposal {
                if let Some(entry) = project.get(*id) {
                    lines.push(describe(project, world, entry, placing));
                }
            }
            proposals.push(proposal);
        }
        drop(progress);

        if self.apply {
            // Measuring is slow, so the project was not locked, and may have changed meanwhile.
            let is_applied = keep(&self.project, |contents| {
                let is_as_measured =
                    |&world: &World| contents.project.is_arranged_alike(project, world);
                if !worlds.iter().all(is_as_measured) {
                    return false;
                }
                for proposal in &proposals {
                    contents.project.arrange(proposal);
                }
                true
            })?;
            if !is_applied {
                return Err(Failure::Fault(CHANGED_MEANWHILE.to_owned()));
            }
        }
        // The lines are printed only once the project is saved.
        lines.into_iter().try_for_each(say)
    }
}

/// What is proposed for a garden, what it was if that differs, and why.
fn describe(project: &Project, world: World, entry: &Entry, placing: &Placing) -> String {
    let Placing {
        role,
        extra,
        reason,
        ..
    } = placing;
    let place = project.place_name(Place::World {
        world,
        extra: *extra,
    });
    let was = if entry.extra == *extra && entry.role == *role {
        String::new()
    } else if entry.extra {
        " (was an extra)".to_owned()
    } else {
        format!(" (was {})", entry.role)
    };
    format!("{place} · {role} · {}{was}: {reason}", entry.name)
}
