//! The records of which poem goes with which garden.
//!
//! A *pairing* joins a poem to a garden. It has nothing to do with a teaching *pair* of gardens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::defaults::is_default;
use super::id::GardenId;

/// The name under which the game's poem file lists its garden for free raking. That garden has a
/// poem, but no layout in the project.
pub const PRACTICE: &str = "Practice garden";

/// Something that can have a poem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Holder {
    Garden(GardenId),
    /// The game's [practice garden](PRACTICE).
    Practice,
}

/// A holder's poem, and why it goes with that holder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    /// The poem's id.
    pub id: String,
    /// Why the poem suits the garden.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<String>,
    /// Whether the note was written for another poem.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stale: bool,
    /// Whether the designer has forbidden swapping this poem for another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
}

/// What the game's poem file holds besides its poems and the pairings of the project's gardens.
///
/// An imported file may give a poem to a garden that the project does not have. Such a pairing
/// *waits* here, under the garden's name, until the campaign has a garden of that name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    /// The file's other keys, such as `about`, kept as they were found.
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Map<String, Value>,
    /// The practice garden's poem.
    #[serde(skip_serializing_if = "is_default")]
    pub practice: Option<Pairing>,
    /// The poem ids of the waiting pairings, by garden name.
    #[serde(skip_serializing_if = "is_default")]
    pub waiting_poems: BTreeMap<String, String>,
    /// The notes of the waiting pairings, by garden name.
    #[serde(skip_serializing_if = "is_default")]
    pub waiting_notes: BTreeMap<String, String>,
}
