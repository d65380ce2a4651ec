//! What the commands on a project share: opening it, saving it, and choosing a part of it.

use std::collections::HashSet;
use std::path::Path;

use clap::Args;

use super::output::{Failure, note};
use crate::garden::Likeness;
use crate::project::{GardenId, Project, Scope};
use crate::store::{Contents, RealDisk, Store};
use crate::template::World;

/// Opens a project, and says which of its files could not be read.
pub fn open(root: &Path) -> Result<Store, Failure> {
    let store = Store::open(root)?;
    for error in store.unreadable() {
        note(format!("left alone: {error}"));
    }
    Ok(store)
}

/// Opens a project, edits it, and saves it if the edit succeeds.
pub fn change<T>(
    root: &Path,
    edit: impl FnOnce(&mut Contents) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut store = open(root)?;
    let mut contents = store.saved().clone();
    let result = edit(&mut contents)?;
    store.save_all_or_none(&contents, &mut RealDisk)?;
    Ok(result)
}

/// A part of a project.
#[derive(Args)]
pub struct Selection {
    /// Only this world, 1 to 7
    #[arg(long, value_parser = world)]
    world: Option<World>,
    /// Only the garden of this name; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "world")]
    garden: Vec<String>,
}

/// Parses a world's number.
pub fn world(text: &str) -> Result<World, String> {
    text.parse::<i64>()
        .map_err(|error| error.to_string())?
        .try_into()
}

impl Selection {
    /// The part that was chosen. `None` if neither option was given.
    pub fn scope(&self, project: &Project) -> Result<Option<Scope>, Failure> {
        if let Some(world) = self.world {
            return Ok(Some(Scope::World(world)));
        }
        if self.garden.is_empty() {
            return Ok(None);
        }
        let ids = self.garden.iter().map(|name| named(project, name));
        Ok(Some(Scope::Gardens(ids.collect::<Result<_, _>>()?)))
    }
}

/// The first garden of this name.
fn named(project: &Project, name: &str) -> Result<GardenId, Failure> {
    match project.sorted(|entry| entry.name == name).first() {
        Some(entry) => Ok(entry.id),
        None => Err(Failure::Fault(format!(
            "there is no garden named \"{name}\""
        ))),
    }
}

/// The layouts that a new garden must not be alike.
pub fn taken(store: Option<&Store>) -> HashSet<Likeness> {
    store
        .map(Store::saved)
        .map(|saved| saved.project.taken(&saved.pool))
        .unwrap_or_default()
}
