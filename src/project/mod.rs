//! The document that a designer works on, its edits and their history. Nothing here reads or writes a file.

mod entry;
mod gardens;
mod history;
mod id;
mod pairings;
mod pairs;
mod place;
mod pool;
mod suggest;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

pub use entry::{Acceptance, Entry, Status, day_name};
pub use history::History;
pub use id::GardenId;
pub use pairings::{Holder, Library, PRACTICE, Pairing};
pub use place::Place;
pub use pool::{Pool, Ruling};
use serde::{Deserialize, Serialize};
pub use suggest::Suggestion;

use crate::figure::{Style, View};
use crate::garden::Likeness;
use crate::generate::Recipe;
use crate::poem::Poem;
use crate::template::World;
use crate::words::slug;

/// Everything that undo covers. Cloning it is cheap, because its parts are shared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Project {
    pub settings: Arc<Settings>,
    /// The campaign, the drafts and the days of the year.
    pub gardens: BTreeMap<GardenId, Arc<Entry>>,
    pub poems: Arc<BTreeMap<String, Arc<Poem>>>,
    pub library: Arc<Library>,
    /// By the candidate's fingerprint.
    pub rulings: Arc<BTreeMap<String, Ruling>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub title: String,
    pub recipes: Vec<Recipe>,
    pub presets: Vec<Preset>,
    /// Warnings about no one garden, by their code and world.
    pub accepted: BTreeMap<String, Acceptance>,
}

/// A figure that every export draws again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub name: String,
    pub view: View,
    pub of: Scope,
    #[serde(default)]
    pub style: Style,
}

impl Preset {
    /// For its file. Ending in the view also keeps a name such as `con` from being a device on Windows.
    pub fn stem(&self) -> String {
        let (name, view) = (slug(&self.name, "figure"), self.view.to_string());
        if name == view {
            name
        } else {
            format!("{name}-{view}")
        }
    }
}

/// A part of the campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Campaign,
    World(World),
    Gardens(BTreeSet<GardenId>),
}

impl Project {
    pub fn get(&self, id: GardenId) -> Option<&Entry> {
        self.gardens.get(&id).map(Arc::as_ref)
    }

    /// The gardens that pass a test, in play order, then drafts, then days.
    pub fn sorted(&self, wanted: impl Fn(&Entry) -> bool) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self
            .gardens
            .values()
            .map(Arc::as_ref)
            .filter(|entry| wanted(entry))
            .collect();
        entries.sort_by(|a, b| a.place().cmp(&b.place()).then(a.order.total_cmp(&b.order)));
        entries
    }

    pub fn at(&self, place: Place) -> Vec<&Entry> {
        self.sorted(|entry| entry.place() == place)
    }

    pub fn in_world(&self, world: World) -> Vec<&Entry> {
        self.sorted(|entry| entry.world == Some(world))
    }

    pub fn campaign(&self) -> Vec<&Entry> {
        self.sorted(|entry| entry.world.is_some())
    }

    pub fn within(&self, scope: &Scope) -> Vec<&Entry> {
        match scope {
            Scope::Campaign => self.campaign(),
            Scope::World(world) => self.in_world(*world),
            Scope::Gardens(ids) => self.sorted(|entry| ids.contains(&entry.id)),
        }
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        Arc::make_mut(&mut self.settings)
    }

    /// Every layout that a new garden must not be alike.
    pub fn taken(&self, pool: &Pool) -> HashSet<Likeness> {
        self.gardens
            .values()
            .map(|entry| &entry.draft)
            .chain(pool.iter().map(|candidate| &candidate.garden))
            .map(|draft| draft.likeness())
            .collect()
    }

    /// A small campaign of some gardens and their poems, for a play-test. Drafts join the world of their newest rule.
    pub fn excerpt(&self, scope: &Scope) -> Self {
        let mut excerpt = Self {
            library: Arc::new(Library {
                kept: self.library.kept.clone(),
                ..Library::default()
            }),
            ..Self::default()
        };
        excerpt
            .settings_mut()
            .title
            .clone_from(&self.settings.title);
        for entry in self
            .within(scope)
            .into_iter()
            .filter(|entry| entry.place() != Place::Daily)
        {
            let world = entry.world.unwrap_or_else(|| World::of(&entry.draft));
            excerpt.put(Entry {
                world: Some(world),
                ..entry.clone()
            });
            if let Some(poem) = self.poem_of(Holder::Garden(entry.id)) {
                excerpt.put_poem(poem.clone());
            }
        }
        excerpt.set_pairing(Holder::Practice, self.library.practice.clone());
        if let Some(poem) = self.poem_of(Holder::Practice) {
            excerpt.put_poem(poem.clone());
        }
        excerpt
    }
}

#[cfg(test)]
mod tests;
