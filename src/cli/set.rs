//! `samon set`: the fields of the Garden and Poems views, for scripts.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, one_of, say};
use super::project::{Selection, WorldNumber, change, world};
use crate::project::{Entry, GardenId, Holder, Place, Project, Scope, Status};
use crate::template::{Role, World};
use crate::words::counted;

pub fn role(text: &str) -> Result<Role, String> {
    if let Ok(role) = text.parse()
        && Role::IN_CAMPAIGN.contains(&role)
    {
        return Ok(role);
    }
    let roles = Role::IN_CAMPAIGN.map(|role| role.to_string());
    Err(format!("the roles are {}", roles.join(", ")))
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
    to_world: Option<WorldNumber>,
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
    /// Its intro and poem note still hold, though its rules or its poem have changed
    #[arg(long)]
    reviewed: bool,
}

impl Set {
    pub fn run(self) -> Outcome {
        let set = change(&self.project, |contents| {
            let ids = self.chosen(&contents.project)?;
            let to_world = self
                .to_world
                .map(|it| it.in_project(&contents.project))
                .transpose()?;
            for &id in &ids {
                self.apply(&mut contents.project, id, to_world)
                    .map_err(Failure::Fault)?;
            }
            Ok(ids.len())
        })?;
        say(format!("set {}", counted(set, "garden")))
    }

    /// The gardens to set, if the options can apply to them all.
    fn chosen(&self, project: &Project) -> Result<Vec<GardenId>, Failure> {
        let scope = self.selection.scope(project)?.ok_or(Failure::Usage(
            "choose gardens with --garden, --world or --slice".to_owned(),
        ))?;
        let mut ids: Vec<GardenId> = project
            .within(&scope)
            .iter()
            .map(|entry| entry.id)
            .collect();
        if matches!(scope, Scope::Slice(_)) && ids.iter().any(|id| id.day().is_some()) {
            note("the slice's daily gardens have none of these fields, and are left as they are");
            ids.retain(|id| id.day().is_none());
        }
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
        Ok(ids)
    }

    fn apply(
        &self,
        project: &mut Project,
        id: GardenId,
        to_world: Option<World>,
    ) -> Result<(), String> {
        let before = project.clone();
        if let Some(name) = &self.name {
            check_new_name(project, id, name)?;
            project.rename(id, name);
        }
        project.edit(id, |entry| {
            entry.role = self.role.unwrap_or(entry.role);
            entry.role_pinned = self.pinned.unwrap_or(entry.role_pinned);
            entry.demo = self.demo.unwrap_or(entry.demo);
            entry.status = self.status.unwrap_or(entry.status);
            if let Some(intro) = &self.intro {
                entry.write_intro(intro);
            }
        });
        if to_world.is_some() {
            project.move_to(id, to_world);
        }
        if let Some(extra) = self.extra {
            set_extra(project, id, extra)?;
        }
        if let Some(poem) = &self.poem {
            set_poem(project, Holder::Garden(id), poem)?;
        }
        // A poem that waited for the new name must be there for a note to be about.
        project.adopt_waiting_since(&before);
        if let Some(note) = &self.poem_note {
            set_poem_note(project, Holder::Garden(id), note)?;
        }
        if self.reviewed {
            project.edit(id, Entry::mark_reviewed);
        }
        Ok(())
    }
}

fn check_new_name(project: &Project, id: GardenId, name: &str) -> Result<(), String> {
    let holders = project.sorted(|entry| entry.name == name);
    // A repeat is allowed, because a script that swaps two names passes through one.
    if holders.iter().any(|entry| entry.id != id) {
        note(format!("another garden is named \"{name}\" too"));
    }
    match project.unread_garden(name) {
        Some(file) if holders.is_empty() => Err(format!(
            "that name may be taken, in a file that was not read: {}",
            file.error
        )),
        _ => Ok(()),
    }
}

fn set_extra(project: &mut Project, id: GardenId, extra: bool) -> Result<(), String> {
    match project.get(id).map(|entry| entry.place()) {
        Some(Place::World { world, extra: was }) if extra != was => {
            project.send_to(id, Place::World { world, extra });
            Ok(())
        }
        Some(Place::Drafts) => {
            Err("a draft cannot be an extra; give it a world with --to-world".to_owned())
        }
        _ => Ok(()),
    }
}

fn set_poem(project: &mut Project, holder: Holder, poem: &str) -> Result<(), String> {
    if !project.poems.contains_key(poem) {
        return Err(format!("there is no poem \"{poem}\""));
    }
    match project.giver(holder, poem) {
        Ok(None) => {
            project.assign(holder, poem);
            Ok(())
        }
        Ok(Some(giver)) => {
            let name = project.holder_name(giver);
            Err(format!(
                "\"{name}\" has that poem; swap them in the Poems view"
            ))
        }
        Err(withheld) => Err(withheld.to_string()),
    }
}

fn set_poem_note(project: &mut Project, holder: Holder, note: &str) -> Result<(), String> {
    if project.pairing(holder).is_none() {
        return Err("there is no poem for the note to be about".to_owned());
    }
    project.write_poem_note(holder, note);
    Ok(())
}
