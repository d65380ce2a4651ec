//! The commands that make a project, and give it its poems.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, say};
use super::progress::interrupt;
use super::project::change;
use crate::store::Store;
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
