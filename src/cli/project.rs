//! What the commands on a project share: opening it, saving it, and choosing a part of it.

use std::collections::HashSet;
use std::path::Path;

use clap::Args;

use super::output::{Failure, note};
use crate::garden::Likeness;
use crate::project::{Project, Scope};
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

pub fn world(text: &str) -> Result<World, String> {
    text.parse::<i64>()
        .map_err(|error| error.to_string())?
        .try_into()
}

impl Selection {
    pub fn scope(&self, project: &Project) -> Result<Option<Scope>, Failure> {
        let find = |name: &String| {
            let named = project.sorted(|entry| entry.name == *name);
            named
                .first()
                .map(|entry| entry.id)
                .ok_or_else(|| Failure::Fault(format!("there is no garden named \"{name}\"")))
        };
        let gardens = (!self.garden.is_empty())
            .then(|| self.garden.iter().map(find).collect::<Result<_, _>>())
            .transpose()?;
        Ok(self.world.map(Scope::World).or(gardens.map(Scope::Gardens)))
    }
}

/// The layouts that a new garden must not be alike.
pub fn taken(store: Option<&Store>) -> HashSet<Likeness> {
    store
        .map(Store::saved)
        .map(|saved| saved.project.taken(&saved.pool))
        .unwrap_or_default()
}
