//! What the commands on a project share: opening it, saving it, and choosing a part of it.

use std::collections::HashSet;
use std::path::Path;

use clap::Args;

use super::output::{Failure, note};
use super::progress::{Progress, interrupt};
use crate::cancel::Cancel;
use crate::garden::Likeness;
use crate::generate::Recipe;
use crate::project::{GardenId, Holds, Project, Scope, Spellings};
use crate::store::{Contents, Store};
use crate::template::World;
use crate::writing::RealDisk;

/// Opens a project, and says which of its files could not be read.
pub fn open(root: &Path) -> Result<Store, Failure> {
    let store = open_to_check(root)?;
    note_unread(&store);
    Ok(store)
}

/// Opens a project for a command that reports its unread files by itself.
pub fn open_to_check(root: &Path) -> Result<Store, Failure> {
    let _progress = Progress::new("opening the project");
    let store = Store::open(root)?;
    note_taking_back(&store);
    Ok(store)
}

fn note_taking_back(store: &Store) {
    if store.took_back() {
        note("a change to this project was cut short, and has been taken back");
    }
}

fn note_unread(store: &Store) {
    for file in store.unread() {
        note(format!("left alone: {}", file.error));
    }
}

/// Opens a project, edits it, and saves it if the edit succeeds. The project is locked all the
/// while, so the edit must be quick.
pub fn change<T>(
    root: &Path,
    edit: impl FnOnce(&mut Contents) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let _progress = Progress::new("changing the project");
    let (mut store, lock) = Store::open_locked(root)?;
    note_taking_back(&store);
    note_unread(&store);
    let (contents, result) = edited(&store, edit)?;
    store
        .save_under(&lock, &contents, &mut RealDisk, interrupt())
        .map_err(Failure::unless_stopped)?;
    Ok(result)
}

/// The same, to keep what slow work has found in a project that was [opened](open) before it. The
/// save goes ahead even after Ctrl-C.
pub fn keep<T>(root: &Path, edit: impl FnOnce(&mut Contents) -> T) -> Result<T, Failure> {
    let (mut store, lock) = Store::open_locked(root)?;
    let (contents, result) = edited(&store, |contents| Ok(edit(contents)))?;
    store.save_under(&lock, &contents, &mut RealDisk, &Cancel::default())?;
    Ok(result)
}

fn edited<T>(
    store: &Store,
    edit: impl FnOnce(&mut Contents) -> Result<T, Failure>,
) -> Result<(Contents, T), Failure> {
    let mut contents = store.saved().clone();
    let result = edit(&mut contents)?;
    contents.project.adopt_waiting_since(&store.saved().project);
    Ok((contents, result))
}

/// A part of a project.
#[derive(Args)]
pub struct Selection {
    /// Only the world of this number, from 1
    #[arg(long, value_parser = world)]
    world: Option<WorldNumber>,
    /// Only the garden of this name; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "world")]
    garden: Vec<String>,
    /// Only the slice of this name, in its order
    #[arg(long, value_name = "NAME", conflicts_with_all = ["world", "garden"])]
    slice: Option<String>,
}

/// A world's place in play order, as it was typed.
#[derive(Clone, Copy)]
pub struct WorldNumber(i64);

/// Parses a world's number.
pub fn world(text: &str) -> Result<WorldNumber, String> {
    match text.parse() {
        Ok(number) => Ok(WorldNumber(number)),
        Err(_) => Err("give the world's number, from 1".to_owned()),
    }
}

impl WorldNumber {
    pub fn in_project(self, project: &Project) -> Result<World, Failure> {
        project.require_worlds().map_err(Failure::Fault)?;
        project.template().numbered(self.0).map_err(Failure::Usage)
    }
}

impl Selection {
    /// The gardens that were named, in the order and as often as they were.
    pub fn named_gardens(&self, project: &Project) -> Result<Vec<GardenId>, Failure> {
        self.garden
            .iter()
            .map(|name| named(project, name))
            .collect()
    }

    /// The part that was chosen. `None` if no option was given.
    pub fn scope(&self, project: &Project) -> Result<Option<Scope>, Failure> {
        if let Some(world) = self.world {
            return Ok(Some(Scope::World(world.in_project(project)?)));
        }
        if let Some(name) = &self.slice {
            return Ok(Some(Scope::Slice(slice(project, name)?)));
        }
        if self.garden.is_empty() {
            return Ok(None);
        }
        let ids = self.named_gardens(project)?;
        Ok(Some(Scope::Gardens(ids.into_iter().collect())))
    }
}

/// A slice's name, as the project spells it.
pub fn slice(project: &Project, name: &str) -> Result<String, Failure> {
    match (
        project.slice_named(name),
        project.unread_file(Holds::Settings),
    ) {
        (Ok(name), _) => Ok(name.to_owned()),
        (Err(_), Some(file)) => Err(Failure::Fault(format!(
            "the slices are in a file that was not read: {}",
            file.error
        ))),
        (Err(cause), None) => Err(Failure::Fault(cause)),
    }
}

/// The first garden of this name.
pub fn named(project: &Project, name: &str) -> Result<GardenId, Failure> {
    let spelling = Spellings::of(project).ours(name);
    match project.sorted(|entry| entry.name == spelling).first() {
        Some(entry) => Ok(entry.id),
        None => Err(Failure::Fault(match project.unread_garden(name) {
            Some(file) => format!(
                "\"{name}\" may be in a file that was not read: {}",
                file.error
            ),
            None => format!("there is no garden named \"{name}\""),
        })),
    }
}

/// The project's recipe of this name, or else a preset of its worlds, or else one of Temple day's.
pub fn named_recipe(name: &str, project: Option<&Project>) -> Result<Recipe, Failure> {
    let mut known = Vec::new();
    if let Some(project) = project {
        known.extend(project.recipes().into_iter().map(|it| it.recipe));
    }
    known.extend(Recipe::presets().map(|(_, recipe)| recipe));
    if let Some(recipe) = known.iter().find(|it| it.name.eq_ignore_ascii_case(name)) {
        return Ok(recipe.clone());
    }
    let mut names: Vec<&str> = Vec::new();
    for recipe in &known {
        if !names.contains(&recipe.name.as_str()) {
            names.push(&recipe.name);
        }
    }
    Err(Failure::Fault(format!(
        "there is no recipe of that name; there are: {}",
        names.join(", ")
    )))
}

/// The layouts that a new garden must not be alike.
pub fn taken(store: Option<&Store>) -> HashSet<Likeness> {
    store
        .map(Store::saved)
        .map(|saved| saved.project.taken(&saved.pool))
        .unwrap_or_default()
}
