//! `samon slices`: listing, setting and removing a project's slices.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, say};
use super::project::{change, named, open, slice};
use crate::project::{GardenId, Project};
use crate::words::{counted, on_one_line};

#[derive(Args)]
pub struct Slices {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Make or replace the slice of this name, of the gardens given
    #[arg(long, value_name = "NAME", requires = "garden")]
    set: Option<String>,
    /// A garden or a day, such as daily-007; repeat it, in the slice's order
    #[arg(long, value_name = "NAME", requires = "set")]
    garden: Vec<String>,
    /// Remove the slice of this name; its gardens stay in the project
    #[arg(long, value_name = "NAME", conflicts_with = "set")]
    remove: Option<String>,
}

impl Slices {
    pub fn run(self) -> Outcome {
        if let Some(name) = &self.set {
            return say(change(&self.project, |it| self.set(&mut it.project, name))?);
        }
        if let Some(name) = &self.remove {
            let name = change(&self.project, |contents| {
                let name = slice(&contents.project, name)?;
                contents.project.remove_slice(&name);
                Ok(name)
            })?;
            return say(format!("removed the slice {name}"));
        }
        let store = open(&self.project)?;
        let project = &store.saved().project;
        if project.settings.slices.is_empty() {
            note("the project has no slices");
        }
        let mut names = project.settings.slices.keys();
        names.try_for_each(|name| say(line(project, name)))
    }

    fn set(&self, project: &mut Project, typed: &str) -> Result<String, Failure> {
        let name = on_one_line(project.slice_named(typed).unwrap_or(typed));
        if name.is_empty() {
            return Err(Failure::Usage("a slice needs a name".to_owned()));
        }
        let ids = self.garden.iter().map(|name| named(project, name));
        let ids: Vec<GardenId> = ids.collect::<Result<_, _>>()?;
        project.settings_mut().slices.remove(&name);
        project.put_in_slice(&name, &ids, None);
        Ok(line(project, &name))
    }
}

fn line(project: &Project, name: &str) -> String {
    let gardens = project.in_slice(name);
    let names: Vec<&str> = gardens.iter().map(|entry| entry.name.as_str()).collect();
    format!(
        "{name} · {}: {}",
        counted(names.len(), "garden"),
        names.join(", ")
    )
}
