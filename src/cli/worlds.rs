//! `samon worlds`: listing and changing a project's worlds.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::output::{Failure, Outcome, note, one_of, say};
use super::project::{WorldNumber, change, open, world};
use crate::garden::{Mechanic, Size};
use crate::project::Project;
use crate::template::{Opening, Outline, Role, Template, TimeOfDay, World, rule_named};
use crate::words::counted;

#[derive(Args)]
#[command(group = ArgGroup::new("which").args(["world", "add"]))]
pub struct Worlds {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// First put one blank world in place of them all; every garden becomes a draft
    #[arg(long)]
    start_over: bool,
    /// The world to change, by its number
    #[arg(long, value_parser = world)]
    world: Option<WorldNumber>,
    /// Add a world at the end, and change that
    #[arg(long)]
    add: bool,
    /// Remove the world; its gardens become drafts
    #[arg(long, requires = "world")]
    remove: bool,
    /// Move the world, so that it has this number
    #[arg(long, value_name = "NUMBER", value_parser = world, requires = "which")]
    move_to: Option<WorldNumber>,
    #[command(flatten)]
    fields: Fields,
    /// Whether the campaign has a daily year
    #[arg(long, value_name = "BOOL")]
    daily_year: Option<bool>,
}

/// What can be set of one world.
#[derive(Args)]
struct Fields {
    #[arg(long, requires = "which")]
    name: Option<String>,
    #[arg(long, value_parser = one_of::<TimeOfDay>(), requires = "which")]
    light: Option<TimeOfDay>,
    /// The rules that it brings, in order, as in pebbles,ripple; empty for none
    #[arg(long, value_name = "RULES", value_parser = rules, requires = "which")]
    brings: Option<Rules>,
    /// Whether its gardens have exactly one raking
    #[arg(long, value_name = "BOOL", requires = "which")]
    strict: Option<bool>,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, requires = "which")]
    smallest: Option<Size>,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, requires = "which")]
    largest: Option<Size>,
    /// A letter for each slot: Pair, Intro, Application, Trap, Combination, caLm, and K for capstone
    #[arg(long, value_name = "LETTERS", value_parser = slots, requires = "which")]
    slots: Option<Slots>,
    /// How many extras it should have
    #[arg(long, value_name = "COUNT", requires = "which")]
    extras: Option<usize>,
    /// What opens it: at-once, two-thirds, whole-path, or a number of gardens raked in the world before
    #[arg(long, value_name = "WHEN", value_parser = opening, requires = "which")]
    opens: Option<Opening>,
}

// These are lists that one argument holds. clap would take a bare `Vec` for a repeated argument.
#[derive(Clone)]
struct Rules(Vec<Mechanic>);
#[derive(Clone)]
struct Slots(Vec<Role>);

fn rules(text: &str) -> Result<Rules, String> {
    let keys = text.split(',').filter(|key| !key.trim().is_empty());
    Ok(Rules(keys.map(rule_named).collect::<Result<_, _>>()?))
}

fn slots(text: &str) -> Result<Slots, String> {
    let role = |letter: char| {
        let role = Role::of_letter(letter.to_ascii_uppercase());
        role.ok_or(format!(
            "{letter} is no role's letter; they are P, I, A, T, C, L and K"
        ))
    };
    let roles: Vec<Role> = text.trim().chars().map(role).collect::<Result<_, _>>()?;
    if roles.len() > Outline::MOST_SLOTS {
        return Err(format!("a world has at most {} slots", Outline::MOST_SLOTS));
    }
    Ok(Slots(roles))
}

fn size(text: &str) -> Result<Size, String> {
    let size = text.parse::<Size>().map_err(|error| error.to_string())?;
    let sides = Outline::SIDES;
    if !sides.contains(&size.rows()) || !sides.contains(&size.columns()) {
        return Err(format!("each side is {} to {}", sides.start(), sides.end()));
    }
    Ok(size)
}

fn opening(text: &str) -> Result<Opening, String> {
    match text {
        "at-once" => Ok(Opening::AtOnce),
        "two-thirds" => Ok(Opening::TwoThirds),
        "whole-path" => Ok(Opening::WholePath),
        _ => text
            .parse()
            .map(Opening::After)
            .map_err(|_| "give at-once, two-thirds, whole-path or a number".to_owned()),
    }
}

impl Worlds {
    pub fn run(self) -> Outcome {
        let is_a_change =
            self.start_over || self.add || self.world.is_some() || self.daily_year.is_some();
        let project = if is_a_change {
            change(&self.project, |contents| {
                self.apply(&mut contents.project)?;
                Ok(contents.project.clone())
            })?
        } else {
            open(&self.project)?.saved().project.clone()
        };

        project.require_worlds().map_err(Failure::Fault)?;
        let template = project.template();
        for world in template.worlds() {
            say(template.summary(world))?;
            for caution in template.cautions(world) {
                note(format!("world {}: {caution}", template.number(world)));
            }
        }
        if !project.settings.has_daily_year {
            say("no daily year")?;
        }
        Ok(())
    }

    fn apply(&self, project: &mut Project) -> Outcome {
        project.require_worlds().map_err(Failure::Fault)?;
        if self.start_over {
            note_drafts(
                project
                    .set_template(Template::blank())
                    .map_err(Failure::Fault)?,
            );
        }
        if let Some(has_daily_year) = self.daily_year {
            project.settings_mut().has_daily_year = has_daily_year;
        }
        let Some(world) = self.chosen(project)? else {
            return Ok(());
        };
        if self.remove {
            note_drafts(project.remove_world(world).map_err(Failure::Fault)?);
            return Ok(());
        }
        if let Some(number) = self.move_to {
            let index = project.template().index(number.in_project(project)?);
            project.template_mut().move_to(world, index);
        }
        project
            .template_mut()
            .edit(world, |outline| self.fields.set(outline));
        Ok(())
    }

    fn chosen(&self, project: &mut Project) -> Result<Option<World>, Failure> {
        if !self.add {
            return self.world.map(|it| it.in_project(project)).transpose();
        }
        let full = || format!("a project has at most {} worlds", Template::MOST_WORLDS);
        let added = project.template_mut().add();
        added.map(Some).ok_or_else(|| Failure::Fault(full()))
    }
}

fn note_drafts(gardens: usize) {
    if gardens > 0 {
        note(format!(
            "moved {} to the drafts",
            counted(gardens, "garden")
        ));
    }
}

impl Fields {
    fn set(&self, outline: &mut Outline) {
        if let Some(name) = &self.name {
            outline.name.clone_from(name);
        }
        if let Some(Rules(rules)) = &self.brings {
            outline.brings.clone_from(rules);
        }
        if let Some(Slots(roles)) = &self.slots {
            outline.slots.clone_from(roles);
        }
        if let Some(size) = self.smallest {
            outline.set_smallest(size);
        }
        if let Some(size) = self.largest {
            outline.set_largest(size);
        }
        outline.light = self.light.unwrap_or(outline.light);
        outline.is_strict = self.strict.unwrap_or(outline.is_strict);
        outline.extras = self.extras.unwrap_or(outline.extras);
        outline.opens = self.opens.unwrap_or(outline.opens);
    }
}
