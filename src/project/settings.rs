//! What a project says about itself as a whole: its title, worlds, slices, recipes, figures and
//! studies.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::Acceptance;
use super::figure::FigurePreset;
use super::id::GardenId;
use crate::generate::Recipe;
use crate::lab::Study;
use crate::play::report::TesterId;
use crate::template::{Template, World};

/// The parts of a project that belong to no one garden or poem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub title: String,
    /// A random word that tells this project from another with its title, such as another copy of
    /// the built-in one. Projects of format 1 have none, and neither has the built-in one.
    pub id: String,
    /// Where the playable page is hosted, for the links that the workbench makes. It may be empty.
    pub page_address: String,
    /// The generator's recipes that the designer has saved.
    pub recipes: Vec<Recipe>,
    pub presets: Vec<FigurePreset>,
    /// The accepted warnings about no one garden, by their code and world's id, as in `gap-1`.
    pub accepted: BTreeMap<String, Acceptance>,
    /// The testers whose reports are kept but not counted, such as the designer.
    pub left_out: BTreeSet<TesterId>,
    pub worlds: Template,
    /// Without one, any days that the project has are kept, and are neither checked nor exported.
    pub has_daily_year: bool,
    /// The gardens of each slice in order, by its name.
    pub slices: BTreeMap<String, Vec<GardenId>>,
    /// The lab's.
    pub studies: Vec<Study>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            id: String::new(),
            page_address: String::new(),
            recipes: Vec::new(),
            presets: Vec::new(),
            accepted: BTreeMap::new(),
            left_out: BTreeSet::new(),
            worlds: Template::default(),
            has_daily_year: true,
            slices: BTreeMap::new(),
            studies: Vec::new(),
        }
    }
}

/// A choice of a project's gardens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// The gardens of all the worlds.
    Campaign,
    /// One world's main path and extras.
    World(World),
    /// The slice of this name.
    Slice(String),
    /// Just these gardens, which may also be drafts or days.
    Gardens(BTreeSet<GardenId>),
}

impl Scope {
    /// Just one garden.
    pub fn only(id: GardenId) -> Self {
        Self::Gardens([id].into())
    }
}
