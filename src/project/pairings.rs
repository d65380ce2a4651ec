//! Which poem goes with which garden.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::entry::is_default;
use super::{Entry, GardenId, Pairing, Project};
use crate::garden::{Mechanic, Terrain};
use crate::poem::{Field, Poem};
use crate::words::folded;

/// What the game's poem file holds besides its poems and our gardens' pairings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    /// `about` and any other key, as found.
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Map<String, Value>,
    #[serde(skip_serializing_if = "is_default")]
    pub practice: Option<Pairing>,
    /// Name → poem id, and name → note, for gardens that the project does not have yet.
    #[serde(skip_serializing_if = "is_default")]
    pub waiting_poems: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub waiting_notes: BTreeMap<String, String>,
}

/// Something that has a poem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Holder {
    Garden(GardenId),
    Practice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub poem: String,
    pub reason: String,
}

impl Project {
    /// The campaign in play order, then the practice garden.
    pub fn holders(&self) -> Vec<Holder> {
        self.campaign().into_iter().map(|entry| Holder::Garden(entry.id)).chain([Holder::Practice]).collect()
    }

    pub fn holder_name(&self, holder: Holder) -> &str {
        match holder {
            Holder::Garden(id) => self.get(id).map_or("", |entry| &entry.name),
            Holder::Practice => "Practice garden",
        }
    }

    pub fn pairing(&self, holder: Holder) -> Option<&Pairing> {
        match holder {
            Holder::Garden(id) => self.get(id)?.poem.as_ref(),
            Holder::Practice => self.library.practice.as_ref(),
        }
    }

    pub fn poem_of(&self, holder: Holder) -> Option<&Poem> {
        self.poems.get(&self.pairing(holder)?.id).map(Arc::as_ref)
    }

    pub fn set_pairing(&mut self, holder: Holder, pairing: Option<Pairing>) {
        match holder {
            Holder::Garden(id) => self.edit(id, |entry| entry.poem = pairing),
            Holder::Practice => Arc::make_mut(&mut self.library).practice = pairing,
        }
    }

    /// Poem id → all who hold it, drafts included.
    pub fn poem_holders(&self) -> BTreeMap<&str, Vec<Holder>> {
        let mut holders: BTreeMap<&str, Vec<Holder>> = BTreeMap::new();
        for holder in self.gardens.keys().map(|&id| Holder::Garden(id)).chain([Holder::Practice]) {
            self.pairing(holder).into_iter().for_each(|pairing| holders.entry(&pairing.id).or_default().push(holder));
        }
        holders
    }

    /// Who would have to give a poem up for this holder to take it. An error names whose pairing is locked.
    pub fn giver(&self, taker: Holder, poem: &str) -> Result<Option<Holder>, Holder> {
        let giver =
            self.poem_holders().get(poem).and_then(|holders| holders.iter().copied().find(|&holder| holder != taker));
        let locked = std::iter::once(taker)
            .chain(giver)
            .find(|&holder| self.pairing(holder).is_some_and(|pairing| pairing.locked));
        locked.map_or(Ok(giver), Err)
    }

    /// Gives a holder a poem. Whoever had it gets the holder's old one, and notes stay behind, marked stale.
    /// Nothing happens if either pairing is locked.
    pub fn assign(&mut self, taker: Holder, poem: &str) {
        let old = self.pairing(taker).map(|pairing| pairing.id.clone());
        let (Ok(giver), true) = (self.giver(taker, poem), old.as_deref() != Some(poem)) else { return };
        for (holder, poem) in std::iter::once((taker, Some(poem.to_owned()))).chain(giver.map(|giver| (giver, old))) {
            let note = self.pairing(holder).and_then(|pairing| pairing.note.clone());
            self.set_pairing(holder, poem.map(|id| Pairing { id, stale: note.is_some(), note, locked: false }));
        }
    }

    pub fn put_poem(&mut self, poem: Poem) {
        if self.poems.get(poem.id()).is_none_or(|old| **old != poem) {
            Arc::make_mut(&mut self.poems).insert(poem.id().to_owned(), Arc::new(poem));
        }
    }

    /// Also ends its pairings.
    pub fn remove_poem(&mut self, id: &str) {
        let holders = self.poem_holders().remove(id).unwrap_or_default();
        holders.into_iter().for_each(|holder| self.set_pairing(holder, None));
        Arc::make_mut(&mut self.poems).remove(id);
        Arc::make_mut(&mut self.library).waiting_poems.retain(|_, poem| poem != id);
    }

    /// Another poem with the same text.
    pub fn twin_of(&self, poem: &Poem) -> Option<&Poem> {
        let text = poem.text_key()?;
        self.poems
            .values()
            .map(Arc::as_ref)
            .find(|other| other.id() != poem.id() && other.text_key().as_ref() == Some(&text))
    }

    /// Hands the pairings that were waiting for a name to the campaign garden that now has it.
    pub fn adopt_waiting(&mut self) {
        for (id, name) in self.campaign().into_iter().map(|entry| (entry.id, entry.name.clone())).collect::<Vec<_>>() {
            if self.pairing(Holder::Garden(id)).is_none() && self.library.waiting_poems.contains_key(&name) {
                let library = Arc::make_mut(&mut self.library);
                let pairing = library.waiting_poems.remove(&name).map(|id| Pairing {
                    id,
                    note: library.waiting_notes.remove(&name),
                    ..Pairing::default()
                });
                self.set_pairing(Holder::Garden(id), pairing);
            }
        }
    }

    fn free_poems(&self) -> Vec<&Poem> {
        let used = self.poem_holders();
        self.poems.values().map(Arc::as_ref).filter(|poem| !used.contains_key(poem.id())).collect()
    }

    /// The poems that have something to do with a holder: the unused ones, then those in use, each best first.
    pub fn suggestions(&self, holder: Holder) -> Vec<Suggestion> {
        let (cues, used) = (self.cues(holder), self.poem_holders());
        let others = self.poems.values().filter(|poem| self.pairing(holder).is_none_or(|own| own.id != poem.id()));
        let mut rated: Vec<_> = others.map(|poem| (cues.rate(poem), poem.id())).filter(|rated| rated.0.0 > 0).collect();
        rated.sort_by_key(|((score, _), poem)| (used.contains_key(poem), -score));
        let suggest = |((_, reason), poem): ((i32, String), &str)| Suggestion {
            poem: poem.to_owned(),
            reason: if used.contains_key(poem) { format!("In use. {reason}") } else { reason },
        };
        rated.into_iter().map(suggest).collect()
    }

    /// Gives an unused poem to each holder that has no pairing, the best matches first. Returns how many.
    pub fn fill_poems(&mut self) -> usize {
        let empty = self.holders().into_iter().filter(|&holder| self.pairing(holder).is_none());
        let (poems, mut matches) = (self.free_poems(), Vec::new());
        for (holder, cues) in empty.map(|holder| (holder, self.cues(holder))) {
            matches.extend(poems.iter().map(|poem| (cues.rate(poem), holder, poem.id().to_owned())));
        }
        matches.sort_by_key(|((score, _), _, _)| -score);
        let mut given = BTreeSet::new();
        for ((_, reason), holder, id) in matches {
            if self.pairing(holder).is_none() && given.insert(id.clone()) {
                self.set_pairing(
                    holder,
                    Some(Pairing { id, note: Some(reason).filter(|reason| !reason.is_empty()), ..Pairing::default() }),
                );
            }
        }
        given.len()
    }

    fn cues(&self, holder: Holder) -> Cues {
        let entry = if let Holder::Garden(id) = holder { self.get(id) } else { None };
        let name = folded(self.holder_name(holder));
        Cues {
            time: entry.and_then(|entry| entry.world).map(|world| world.time().to_lowercase()),
            name: name
                .split(|c: char| !c.is_alphanumeric())
                .map(|word| word.trim_end_matches('s').to_owned())
                .collect(),
            things: entry.map_or(vec![("free raking".to_owned(), &["sand", "sweep", "garden"])], things_in),
        }
    }
}

/// What a poem might have in common with a garden.
struct Cues {
    time: Option<String>,
    name: Vec<String>,
    things: Vec<(String, &'static [&'static str])>,
}

fn things_in(entry: &Entry) -> Vec<(String, &'static [&'static str])> {
    let images = |mechanic| -> &'static [&'static str] {
        match mechanic {
            Mechanic::Ripple => &["ripple", "pond", "frog", "rain"],
            Mechanic::Bands => &["wave", "river", "sea", "stream", "current"],
            Mechanic::Ichimatsu => &["field", "cloth", "brocade"],
            Mechanic::Grooves => &["path", "trace", "footprint", "track"],
            Mechanic::Ring => &["moon", "bell", "well"],
            Mechanic::Pebbles => &["dew", "hail", "shell", "firefly", "pebble"],
            Mechanic::Wide => &["wind", "sky", "plain", "moor"],
            Mechanic::SideGate => &["gate", "door", "bridge", "journey", "hut"],
        }
    };
    let stones = entry
        .draft
        .cells_of(Terrain::Stone)
        .next()
        .map(|_| ("stones".to_owned(), ["stone", "mountain", "island"].as_slice()));
    entry.draft.mechanics().map(|mechanic| (mechanic.to_string(), images(mechanic))).chain(stones).collect()
}

impl Cues {
    fn rate(&self, poem: &Poem) -> (i32, String) {
        let (mut score, mut reasons) = (0, Vec::new());
        for image in poem.imagery().into_iter().map(folded) {
            if self.name.iter().any(|word| word == image.trim_end_matches('s')) {
                score += 4;
                reasons.push(format!("“{image}” is in the garden's name"));
            } else if let Some((thing, _)) = self.things.iter().find(|thing| thing.1.contains(&image.as_str())) {
                score += 2;
                reasons.push(format!("“{image}” goes with {thing}"));
            }
        }
        match (self.time.as_deref(), poem.get(Field::TimeOfDay)) {
            (Some(world), time) if world == time => {
                score += 3;
                reasons.push(format!("a poem of {time}, like its world"));
            }
            (Some(_), time) if !time.is_empty() => score -= 2,
            _ => {}
        }
        (score, crate::words::capitalised(&reasons.join("; ")))
    }
}
