//! The commands that make a project or change it as a whole.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, say};
use super::project::{change, world};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::exchange::import;
use crate::project::{Entry, Place, Project};
use crate::store::{RealDisk, Store};
use crate::template::{Placing, World};
use crate::textfile::Source;
use crate::words::counted;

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
        let mut store = if self.empty {
            Store::default()
        } else {
            Store::built_in()
        };
        let contents = store.saved().clone();
        store.save_as(&self.folder, &contents, &mut RealDisk)?;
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
    /// campaign.json, proto_gardens.json, daily_gardens.json, samon-poems.json, or any gardens (as drafts)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PROJECT")]
    into: PathBuf,
}

impl Import {
    pub fn run(self) -> Outcome {
        let sources = self
            .files
            .iter()
            .map(|file| Source::read(file))
            .collect::<Result<Vec<_>, _>>()?;
        let imported = change(&self.into, |contents| {
            let (project, imported) = import(&contents.project, &sources)?;
            contents.project = project;
            Ok(imported)
        })?;
        for name in imported.replaced() {
            note(format!("replaced {name}"));
        }
        say(imported.summary())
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
        let lines = change(&self.project, |contents| {
            self.arrange(&mut contents.project)
        })?;
        lines.into_iter().try_for_each(say)
    }

    /// Returns a line for each garden. They are printed only once the project is saved.
    fn arrange(&self, project: &mut Project) -> Result<Vec<String>, Failure> {
        let worlds = match self.world {
            Some(only) => vec![only],
            None => World::all().collect(),
        };
        let mut lines = Vec::new();
        for world in worlds {
            let proposal = project.propose(world, &Reports::default(), &Cancel::default())?;
            for (id, placing) in &proposal {
                if let Some(entry) = project.get(*id) {
                    lines.push(describe(world, entry, placing));
                }
            }
            if self.apply {
                project.arrange(&proposal);
            }
        }
        Ok(lines)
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
        let given = change(&self.project, |contents| Ok(contents.project.fill_poems()))?;
        say(format!("gave {}", counted(given, "poem")))
    }
}
