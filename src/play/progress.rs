//! What a player has earned and where they left off, in the form that the page saves.
//!
//! A garden is known by its id, so renaming or moving it loses nothing. Each seal and each walk also
//! holds the layout that it belongs to, so neither can land on a different puzzle.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::round::{Ending, Round};
use crate::garden::{Draft, Garden, Walk};
use crate::words::fingerprint;

/// The version of the saved form. A later one must go on reading this one.
const VERSION: u32 = 1;

/// 32 bits that stand for a garden's id, its layout or a campaign, in saved progress and in links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub u32);

impl Key {
    pub fn of_text(text: &str) -> Self {
        let hash = fingerprint(text.as_bytes());
        Self((hash ^ (hash >> 32)) as u32)
    }

    /// It covers the terrain, the gates, the clues and the rake.
    pub fn of_layout(draft: &Draft) -> Self {
        Self::of_text(&draft.fingerprint())
    }
}

/// A player's best raking of a garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub layout: Key,
    pub ending: Ending,
}

/// A round as it was left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOff {
    pub layout: Key,
    /// The walk from the gate's cell, such as `NNE`. It is empty if only the help mark is kept.
    pub moves: String,
    pub helped: bool,
}

impl LeftOff {
    /// `None` if there is nothing to keep. A walk of the gate's cell alone is nothing.
    pub fn of(round: &Round, layout: Key) -> Option<Self> {
        let left_off = Self {
            layout,
            moves: round.walk().moves(),
            helped: round.is_helped(),
        };
        (left_off.helped || !left_off.moves.is_empty()).then_some(left_off)
    }

    /// The round again. The garden must have this layout.
    pub fn resume(&self, garden: &Garden) -> Round {
        let walk = Walk::from_moves(garden.gate().cell, &self.moves).ok();
        let walk = walk.filter(|walk| walk.len() > 1);
        Round::resumed(garden.clone(), walk, self.helped)
    }
}

/// The first raking of a day's garden, which is the only one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayRecord {
    pub layout: Key,
    pub turns: u32,
    pub ending: Ending,
}

/// The aids that a player has switched on. None of them affects the seal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    pub grooves: bool,
    pub checkerboard: bool,
    pub cut_off: bool,
}

/// All that is saved of one campaign. Gardens that a page does not hold are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the garden's id.
    pub best: BTreeMap<Key, Best>,
    /// By the garden's id. A garden from a link has its layout for an id.
    pub walks: BTreeMap<Key, LeftOff>,
    /// The ids of the gardens whose demonstrations have been shown.
    pub watched: BTreeSet<Key>,
    /// The ids of the worlds that the player has opened by raking.
    pub opened: BTreeSet<Key>,
    pub days: BTreeMap<Day, DayRecord>,
    /// The walk in each day's garden. Only the latest days' are kept.
    pub day_walks: BTreeMap<Day, LeftOff>,
    /// The id of the campaign's garden that was last open.
    pub open: Option<Key>,
    /// The day, if its garden has been opened since that.
    pub open_day: Option<Day>,
    /// The link, if its garden has been opened since that.
    pub open_link: Option<String>,
    /// Whether the player has ever walked, and so need not be shown how to drag.
    pub started: bool,
    pub open_all: bool,
    pub assists: Assists,
}

/// Why saved progress could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

impl Progress {
    pub fn to_json(&self) -> String {
        serde_json::json!({ "version": VERSION, "progress": self }).to_string()
    }

    pub fn from_json(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Saved<'a> {
            version: u32,
            #[serde(borrow)]
            progress: Option<&'a serde_json::value::RawValue>,
        }

        let saved: Saved<'_> = serde_json::from_str(text).or(Err(Unreadable::Damaged))?;
        if saved.version > VERSION {
            return Err(Unreadable::Newer);
        }
        let progress = saved.progress.ok_or(Unreadable::Damaged)?;
        serde_json::from_str(progress.get()).or(Err(Unreadable::Damaged))
    }

    /// Keeps a raking of a garden as it is now, unless a better one of the same layout is kept.
    pub fn record(&mut self, id: Key, raking: Best) {
        let best = self.best.entry(id).or_insert(raking);
        if best.layout != raking.layout || raking.ending < best.ending {
            *best = raking;
        }
    }

    /// The number of days in a row that have been raked. It is not broken until today is over.
    pub fn streak(&self, today: Day) -> usize {
        let first = usize::from(!self.days.contains_key(&today));
        let days = (first..=self.days.len()).map(|back| today.before(back));
        days.take_while(|day| self.days.contains_key(day)).count()
    }
}
