//! Edits of a project, made directly. This file has what the tests share.

mod fitting;
mod gardens;
mod history;
mod pairs;
mod poems;
mod replacing;
mod slices;
mod slots;
mod worlds;

use crate::garden::{Draft, Size};
use crate::project::{Entry, GardenId, Place, Project};
use crate::template::World;

/// A project with blank gardens of these names on the first world's path, and their ids.
fn with_gardens<const N: usize>(names: [&str; N]) -> (Project, [GardenId; N]) {
    let mut project = Project::default();
    let ids = names.map(|name| {
        let entry = Entry::new(name, Draft::blank(Size::known(4, 5)));
        project.add(entry, Place::path(World::FIRST))
    });
    (project, ids)
}

fn built_in() -> Project {
    crate::store::Store::built_in().saved().project.clone()
}

fn world(number: i64) -> World {
    World::try_from(number).unwrap()
}

fn names<'a>(entries: &[&'a Entry]) -> Vec<&'a str> {
    entries.iter().map(|entry| entry.name.as_str()).collect()
}
