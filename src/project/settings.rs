//! What a project says about itself as a whole: its title, its recipes and the figures to export.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::Acceptance;
use super::id::GardenId;
use crate::figure::{Style, View};
use crate::generate::Recipe;
use crate::play::report::TesterId;
use crate::template::World;
use crate::words::readable_slug;

/// The parts of a project that belong to no one garden or poem.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub title: String,
    /// A random word that tells this project from another with its title, such as another copy of
    /// the built-in one. Projects of format 1 have none, and neither has the built-in one.
    #[serde(default)]
    pub id: String,
    /// Where the playable page is hosted, for the links that the workbench makes. It may be empty.
    #[serde(default)]
    pub page_address: String,
    /// The generator's recipes that the designer has saved.
    pub recipes: Vec<Recipe>,
    pub presets: Vec<FigurePreset>,
    /// The accepted warnings about no one garden, by their code and world, as in `gap-1`.
    pub accepted: BTreeMap<String, Acceptance>,
    /// The testers whose reports are kept but not counted, such as the designer.
    #[serde(default)]
    pub left_out: BTreeSet<TesterId>,
}

/// A figure that every export draws again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FigurePreset {
    pub name: String,
    /// What kind of picture it is.
    pub view: View,
    /// The gardens that it shows.
    pub of: Scope,
    #[serde(default)]
    pub style: Style,
}

impl FigurePreset {
    /// The name of its file, without the extension.
    ///
    /// It ends in the view, which also keeps a name such as `con` from being a device on Windows.
    pub fn stem(&self) -> String {
        let name = readable_slug(&self.name, "figure");
        let view = self.view.to_string();
        if name == view {
            name
        } else {
            format!("{name}-{view}")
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
    /// Just these gardens, which may also be drafts or days.
    Gardens(BTreeSet<GardenId>),
}
