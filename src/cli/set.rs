//! `samon set`: the fields of the Garden and Poems views, for scripts.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, one_of, say};
use super::project::{Selection, change, world};
use crate::project::{GardenId, Holder, Pairing, Place, Project, Status};
use crate::store::Contents;
use crate::template::{Role, World};
use crate::words::counted;

fn role(text: &str) -> Result<Role, String> {
    let roles = || {
        format!(
            "the roles are {}",
            Role::IN_CAMPAIGN.map(|role| role.to_string()).join(", ")
        )
    };
    text.parse()
        .ok()
        .filter(|role| Role::IN_CAMPAIGN.contains(role))
        .ok_or_else(roles)
}

#[derive(Args)]
pub struct Set {
    #[arg(default_value = ".")]
    project: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// A new name, for one garden
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,
    #[arg(long, value_parser = role)]
    role: Option<Role>,
    /// Move to this world, into an empty slot of its role if there is one
    #[arg(long, value_name = "WORLD", value_parser = world)]
    to_world: Option<World>,
    #[arg(long, value_name = "BOOL")]
    extra: Option<bool>,
    /// Whether arranging keeps its role
    #[arg(long, value_name = "BOOL")]
    pinned: Option<bool>,
    #[arg(long, value_name = "BOOL")]
    demo: Option<bool>,
    #[arg(long, value_parser = one_of::<Status>())]
    status: Option<Status>,
    /// The line shown on entering; empty for none
    #[arg(long, value_name = "TEXT")]
    intro: Option<String>,
    /// An unused poem, for one garden
    #[arg(long, value_name = "ID")]
    poem: Option<String>,
    /// Why its poem goes with it
    #[arg(long, value_name = "TEXT")]
    poem_note: Option<String>,
}

impl Set {
    pub fn run(self) -> Outcome {
        let set = change(&self.project, |Contents { project, .. }| {
            let scope = self.selection.scope(project)?.ok_or(Failure::Usage(
                "choose gardens with --garden or --world".to_owned(),
            ))?;
            let ids: Vec<GardenId> = project
                .within(&scope)
                .iter()
                .map(|entry| entry.id)
                .collect();
            if ids.len() > 1 && (self.name.is_some() || self.poem.is_some()) {
                return Err(Failure::Usage(
                    "--name and --poem are for one garden at a time".to_owned(),
                ));
            }
            if ids.iter().any(|id| id.day().is_some()) {
                return Err(Failure::Fault(
                    "a daily garden has none of these fields".to_owned(),
                ));
            }
            ids.iter()
                .try_for_each(|&id| self.apply(project, id).map_err(Failure::Fault))?;
            Ok(ids.len())
        })?;
        say(format!("set {}", counted(set, "garden")))
    }

    fn apply(&self, project: &mut Project, id: GardenId) -> Result<(), String> {
        if let Some(name) = &self.name {
            project.rename(id, name);
        }
        project.edit(id, |entry| {
            entry.role = self.role.unwrap_or(entry.role);
            entry.role_pinned = self.pinned.unwrap_or(entry.role_pinned);
            entry.demo = self.demo.unwrap_or(entry.demo);
            entry.status = self.status.unwrap_or(entry.status);
            entry.intro = self
                .intro
                .clone()
                .or(entry.intro.take())
                .filter(|intro| !intro.is_empty());
        });
        if self.to_world.is_some() {
            project.move_to(id, self.to_world);
        }
        match (self.extra, project.get(id).map(|entry| entry.place())) {
            (Some(extra), Some(Place::World { world, extra: was })) if extra != was => {
                project.place(id, Place::World { world, extra }, None)
            }
            (Some(_), Some(Place::Drafts)) => {
                return Err(
                    "a draft cannot be an extra; give it a world with --to-world".to_owned(),
                );
            }
            _ => {}
        }
        let holder = Holder::Garden(id);
        if let Some(poem) = &self.poem {
            match project.giver(holder, poem) {
                _ if !project.poems.contains_key(poem) => {
                    return Err(format!("there is no poem \"{poem}\""));
                }
                Ok(None) => project.assign(holder, poem),
                Ok(Some(giver)) => {
                    return Err(format!(
                        "\"{}\" has that poem; swap them in the Poems view",
                        project.holder_name(giver)
                    ));
                }
                Err(locked) => {
                    return Err(format!(
                        "the pairing of \"{}\" is locked",
                        project.holder_name(locked)
                    ));
                }
            }
        }
        if let Some(note) = &self.poem_note {
            let pairing = project
                .pairing(holder)
                .cloned()
                .ok_or("there is no poem for the note to be about")?;
            project.set_pairing(
                holder,
                Some(Pairing {
                    note: Some(note.clone()),
                    stale: false,
                    ..pairing
                }),
            );
        }
        Ok(())
    }
}
