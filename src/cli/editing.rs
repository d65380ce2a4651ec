//! The commands that make a project or change it as a whole.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, say};
use super::progress::{Progress, interrupt};
use super::project::{change, keep, open, world};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::exchange::{Post, import};
use crate::project::{Entry, Place};
use crate::store::Store;
use crate::template::{Placing, World};
use crate::textfile::Source;
use crate::words::counted;
use crate::writing::RealDisk;

#[derive(Args)]
pub struct New {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// With no gardens and no poems
    #[arg(long)]
    empty: bool,
}

impl New {
    pub fn run(self) -> Outcome {
        let store = if self.empty {
            Store::default()
        } else {
            Store::built_in()
        };
        let store = store.with_new_id();
        let contents = store.saved().clone();
        store
            .save_as(&self.folder, &contents, &mut RealDisk, interrupt())
            .map_err(Failure::unless_stopped)?;
        note(format!(
            "made a project with {} in {}",
            counted(contents.project.campaign().len(), "garden"),
            self.folder.display()
        ));
        Ok(())
    }
}

#[derive(Args)]
pub struct Import {
    /// campaign.json, proto_gardens.json, daily_gardens.json, samon-poems.json, any gardens (as drafts), or messages with testers' reports
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PROJECT")]
    into: PathBuf,
}

impl Import {
    pub fn run(self) -> Outcome {
        let mut sources = self
            .files
            .iter()
            .map(|file| Source::read(file))
            .collect::<Result<Vec<_>, _>>()?;
        let post = Post::take_from(&mut sources)?;
        let has_reports = !post.is_empty();
        let (imported, sorted) = change(&self.into, |contents| {
            let (project, imported) = import(&contents.project, &sources)?;
            let sorted = post.deliver(&project, |received| contents.inbox.add(received));
            contents.project = project;
            Ok((imported, sorted))
        })?;

        for name in imported.replaced() {
            note(format!("replaced {name}"));
        }
        if let Some(review) = imported.review() {
            note(review);
        }
        for fault in &sorted.faults {
            note(fault);
        }
        if !sources.is_empty() {
            say(imported.summary())?;
        }
        if has_reports {
            say(sorted.summary())?;
        }
        if !sorted.faults.is_empty() {
            let reports = counted(sorted.faults.len(), "report");
            return Err(Failure::Fault(format!("{reports} could not be kept")));
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Arrange {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Only this world, 1 to 7
    #[arg(long, value_parser = world)]
    world: Option<World>,
    /// Save the proposal; without this it is only printed
    #[arg(long)]
    apply: bool,
}

impl Arrange {
    pub fn run(self) -> Outcome {
        let store = open(&self.project)?;
        let project = &store.saved().project;
        let worlds = match self.world {
            Some(only) => vec![only],
            None => World::all().collect(),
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
                    lines.push(describe(world, entry, placing));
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
                let message = "the gardens changed while they were measured; arrange them again";
                return Err(Failure::Fault(message.to_owned()));
            }
        }
        // The lines are printed only once the project is saved.
        lines.into_iter().try_for_each(say)
    }
}

/// What is proposed for a garden, what it was if that differs, and why.
fn describe(world: World, entry: &Entry, placing: &Placing) -> String {
    let Placing {
        role,
        extra,
        reason,
        ..
    } = placing;
    let place = Place::World {
        world,
        extra: *extra,
    };
    let was = if entry.extra == *extra && entry.role == *role {
        String::new()
    } else if entry.extra {
        " (was an extra)".to_owned()
    } else {
        format!(" (was {})", entry.role)
    };
    format!("{place} · {role} · {}{was}: {reason}", entry.name)
}

#[derive(Args)]
pub struct FillPoems {
    #[arg(default_value = ".")]
    project: PathBuf,
}

impl FillPoems {
    pub fn run(self) -> Outcome {
        let given = change(&self.project, |contents| {
            let project = &mut contents.project;
            let given = project.fill_poems();
            if let Some(reason) = project.why_poems_are_lacking() {
                note(reason);
            }
            Ok(given)
        })?;
        say(format!("gave {}", counted(given, "poem")))
    }
}
