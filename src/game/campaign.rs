//! The gardens and poems of a page. The workbench writes them, and the same build's engine reads
//! them, so this form is free to change.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::analysis::{Solved, Spoken, cell_name};
use crate::garden::{Garden, Walk};
use crate::play::Key;
use crate::solver::Histogram;

#[derive(Clone, Serialize, Deserialize)]
pub struct Campaign {
    pub title: String,
    /// What progress is kept under, so that two campaigns on one host do not mix.
    pub key: Key,
    /// Whether the gardens came from a plain file. Their ids are then made from their names, so a
    /// renamed one is recognised by its layout.
    pub is_loose: bool,
    pub worlds: Vec<World>,
    /// In play order: each world's main path, and then its extras.
    pub gardens: Vec<Arc<Level>>,
    /// By the day of the daily year.
    pub days: BTreeMap<usize, Arc<Level>>,
    pub poems: Vec<Poem>,
    /// An index into `poems`.
    pub practice_poem: Option<usize>,
    /// `None` for an ordinary page, which records nothing.
    pub play_test: Option<Delivery>,
}

/// How a play-test's reports reach the designer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    /// The tester passes a text on.
    ByHand,
    /// The page posts them to the workbench that served it, and asks it for edits.
    Served,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub id: Key,
    pub name: String,
    /// How many gardens of the world before must be raked to open it.
    pub to_open: usize,
}

/// A garden, with all that the workbench has proved of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Level {
    pub id: Key,
    pub layout: Key,
    pub name: String,
    #[serde(deserialize_with = "Garden::deserialize_validated")]
    pub garden: Garden,
    /// An index into the campaign's worlds.
    pub world: usize,
    pub is_extra: bool,
    /// The time of day, for [`crate::sand::Light::at`].
    pub light: usize,
    pub intro: Option<String>,
    /// How strongly the checkerboard shows, from 0 to 1.
    pub tone: f32,
    /// The raking that the monk shows first, if he does.
    pub demonstration: Option<Walk>,
    pub hint: Spoken,
    pub histogram: Histogram,
    /// An index into the campaign's poems.
    pub poem: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poem {
    pub translation: String,
    pub japanese: String,
    pub poet: String,
    pub source: String,
    /// Who made the translation.
    pub credit: String,
}

impl Campaign {
    /// The gardens of one world, each with its index.
    pub fn in_world(&self, world: usize) -> impl Iterator<Item = (usize, &Level)> {
        let all = self.gardens.iter().map(Arc::as_ref).enumerate();
        all.filter(move |(_, level)| level.world == world)
    }

    /// Whether it has a garden with this id and this layout.
    pub fn holds(&self, id: Key, layout: Key) -> bool {
        let index = self.index_of(id);
        index.is_some_and(|index| self.gardens[index].layout == layout)
    }

    /// The poem that a garden earns, if it has one.
    pub fn poem_of(&self, level: &Level) -> Option<&Poem> {
        self.poems.get(level.poem?)
    }

    /// The poem that stands under the practice garden.
    pub fn motto(&self) -> Option<&Poem> {
        self.poems.get(self.practice_poem?)
    }

    /// The index of the garden that has this id.
    pub fn index_of(&self, id: Key) -> Option<usize> {
        self.gardens.iter().position(|level| level.id == id)
    }
}

impl Level {
    /// A garden that came in a link, and was solved here. `None` if it has no raking.
    pub fn linked(name: String, solved: &Solved) -> Option<Self> {
        const MORNING: usize = 1;

        let layout = Key::of_layout(&solved.garden);
        // The search for the best hint can take seconds, so this is one that needs none.
        let end = solved.intended.as_ref()?.head();
        let hint = Spoken {
            text: format!(
                "A raking at par can end in {}.",
                cell_name(&solved.garden, end)
            ),
            cells: vec![end],
        };
        Some(Self {
            id: layout,
            layout,
            name,
            garden: solved.garden.clone(),
            world: 0,
            is_extra: false,
            light: MORNING,
            intro: None,
            tone: 0.0,
            demonstration: None,
            hint,
            histogram: solved.histogram.clone(),
            poem: None,
        })
    }

    /// No garden without a raking gets into a page.
    pub fn par(&self) -> u32 {
        self.histogram.par().unwrap_or(0)
    }
}
