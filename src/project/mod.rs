//! The document that a designer works on, its edits and their history. Nothing here reads or writes
//! a file.
//!
//! This file puts the parts together as a [`Project`], and looks gardens up.
//!
//! | Files | Job |
//! | --- | --- |
//! | `entry`, `id`, `place`, `settings`, `defaults` | the plain data |
//! | `gardens`, `pairs`, `kept`, `review` | editing gardens, their decoys and versions, and the marks on stale words |
//! | `moving`, `line_up`, `proposal`, `worlds`, `slices` | where gardens stand |
//! | `berth`, `fitting`, `replace`, `fresh`, `newcomers` | finding a garden for a slot, and slots for candidates |
//! | `recipes`, `pool`, `days`, `calendar` | recipes, candidates, and the daily year |
//! | `pairing`, `poems`, `suggest`, `fill` | poems, and who has which |
//! | `part`, `figure`, `studies` | what exports, figures and the lab are given |
//! | `inbox`, `roster` | testers' reports, and the gardens that they are of |
//! | `history`, `merge`, `difference` | undo, and changes from outside |
//! | `unread`, `spellings` | files that could not be read, and names that were retyped |

mod berth;
pub mod calendar;
mod days;
mod defaults;
mod difference;
mod entry;
mod figure;
mod fill;
mod fitting;
mod fresh;
mod gardens;
mod history;
mod id;
mod inbox;
mod kept;
mod line_up;
mod merge;
mod moving;
mod newcomers;
mod pairing;
mod pairs;
mod part;
mod place;
mod poems;
mod pool;
mod proposal;
mod recipes;
mod replace;
mod review;
mod roster;
mod settings;
mod slices;
mod spellings;
mod studies;
mod suggest;
#[cfg(test)]
mod tests;
mod unread;
mod worlds;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

pub use berth::Berth;
pub use days::{Days, MadeDays};
pub use difference::{Aspect, Difference};
pub use entry::{Acceptance, Entry, Status, day_name};
pub use figure::{BoardChoice, FigurePreset};
pub use fitting::{EmptySlot, Fit, FitSource};
pub use fresh::Fresh;
pub use history::History;
pub use id::GardenId;
pub use inbox::{Filed, Inbox, Received};
pub use merge::{Incoming, Item, Shown, Spot, Whose, differing_keys};
pub use newcomers::Newcomer;
pub use pairing::{Holder, Library, PRACTICE, Pairing};
pub use place::{Place, Rank};
pub use pool::{Pool, Ruling};
pub use proposal::{Proposal, WorldProposal};
pub use roster::Roster;
pub use settings::{Scope, Settings};
pub use spellings::Spellings;
pub use suggest::Suggestion;
pub use unread::{Glimpse, Holds, Unread, Why};

use crate::garden::Likeness;
use crate::poem::Poem;
use crate::template::World;

/// One state of the document, which is everything that undo covers. Cloning it is cheap, because
/// its parts are shared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Project {
    pub settings: Arc<Settings>,
    /// The campaign, the drafts and the days of the year.
    pub gardens: BTreeMap<GardenId, Arc<Entry>>,
    /// The poems, by their ids.
    pub poems: Arc<BTreeMap<String, Arc<Poem>>>,
    pub library: Arc<Library>,
    /// The verdicts on candidates, by the fingerprints of their layouts.
    pub rulings: Arc<BTreeMap<String, Ruling>>,
    /// The files that could not be read. This is never saved, and no edit changes it.
    pub unread: Arc<Vec<Unread>>,
}

impl Project {
    pub fn get(&self, id: GardenId) -> Option<&Entry> {
        self.gardens.get(&id).map(Arc::as_ref)
    }

    /// The gardens that pass a test: the campaign's in play order, then drafts, then days.
    pub fn sorted(&self, wanted: impl Fn(&Entry) -> bool) -> Vec<&Entry> {
        let entries = self.gardens.values().map(Arc::as_ref);
        self.in_order(entries.filter(|entry| wanted(entry)).collect())
    }

    fn in_order<'a>(&self, mut entries: Vec<&'a Entry>) -> Vec<&'a Entry> {
        // The sorts are stable, so gardens with the same order stay in the order of their ids.
        entries.sort_by(|a, b| a.order.total_cmp(&b.order));
        entries.sort_by_cached_key(|entry| self.rank(entry.place()));
        entries
    }

    /// The gardens of one list, in order.
    pub fn at(&self, place: Place) -> Vec<&Entry> {
        self.sorted(|entry| entry.place() == place)
    }

    /// The gardens that are played just before and just after one, in its own list.
    pub fn neighbours(&self, entry: &Entry) -> [Option<&Entry>; 2] {
        let list = self.at(entry.place());
        let Some(index) = list.iter().position(|other| other.id == entry.id) else {
            return [None, None];
        };
        [list[..index].last().copied(), list.get(index + 1).copied()]
    }

    /// The garden after this one in its list.
    pub fn after(&self, id: GardenId) -> Option<GardenId> {
        let [_, next] = self.neighbours(self.get(id)?);
        Some(next?.id)
    }

    /// The whole part of the last order in a list. Gardens that are added count on from it.
    pub fn last_order(&self, place: Place) -> f64 {
        self.at(place).last().map_or(0.0, |last| last.order.floor())
    }

    /// A world's main path, then its extras.
    pub fn in_world(&self, world: World) -> Vec<&Entry> {
        self.sorted(|entry| entry.world == Some(world))
    }

    /// The gardens of all the worlds, in play order.
    pub fn campaign(&self) -> Vec<&Entry> {
        self.sorted(|entry| entry.world.is_some())
    }

    /// The gardens of a scope, in a slice's own order or else in that of [`Project::sorted`].
    pub fn within(&self, scope: &Scope) -> Vec<&Entry> {
        match scope {
            Scope::Campaign => self.campaign(),
            Scope::World(world) => self.in_world(*world),
            Scope::Slice(name) => self.in_slice(name),
            // An export asks this for each garden, so it must not look at all the others.
            Scope::Gardens(ids) => {
                self.in_order(ids.iter().filter_map(|&id| self.get(id)).collect())
            }
        }
    }

    /// Its own title, or else the name of its folder.
    pub fn title(&self, root: Option<&Path>) -> String {
        if !self.settings.title.is_empty() {
            return self.settings.title.clone();
        }
        match root.and_then(Path::file_name) {
            Some(folder) => folder.to_string_lossy().into_owned(),
            None => "Untitled".to_owned(),
        }
    }

    /// The garden to show first: the one on a main path with the most rules, and then the most
    /// sand. The first thing on the screen should be worth looking at, which a first lesson is not.
    pub fn showpiece(&self) -> Option<GardenId> {
        let richest = self.campaign().into_iter().max_by_key(|entry| {
            let rules = entry.draft.mechanics().count();
            (!entry.extra, rules, entry.draft.sand_count())
        });
        match richest {
            Some(entry) => Some(entry.id),
            None => self.gardens.keys().next().copied(),
        }
    }

    /// The settings, to be changed. Earlier states keep theirs.
    pub fn settings_mut(&mut self) -> &mut Settings {
        Arc::make_mut(&mut self.settings)
    }

    /// Every layout that a new garden must not be alike: those of the project and of the pool.
    pub fn taken(&self, pool: &Pool) -> HashSet<Likeness> {
        let gardens = self.gardens.values().map(|entry| &entry.draft);
        let candidates = pool.iter().map(|candidate| &candidate.garden);
        gardens
            .chain(candidates)
            .map(|draft| draft.likeness())
            .collect()
    }
}
