//! Which poem goes with which garden.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::entry::is_default;
use super::{Entry, GardenId, Project};
use crate::poem::Poem;

/// A poem, and why it goes with its garden.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    pub id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<String>,
    /// The note was written for another poem.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stale: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
}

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

pub const PRACTICE: &str = "Practice garden";

/// Something that has a poem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Holder {
    Garden(GardenId),
    Practice,
}

impl Project {
    /// The campaign in play order, then the practice garden.
    pub fn holders(&self) -> Vec<Holder> {
        self.campaign()
            .into_iter()
            .map(|entry| Holder::Garden(entry.id))
            .chain([Holder::Practice])
            .collect()
    }

    pub fn holder_name(&self, holder: Holder) -> &str {
        match holder {
            Holder::Garden(id) => self.get(id).map_or("", |entry| &entry.name),
            Holder::Practice => PRACTICE,
        }
    }

    pub fn pairing(&self, holder: Holder) -> Option<&Pairing> {
        match holder {
            Holder::Garden(id) => self.get(id)?.poem.as_ref(),
            Holder::Practice => self.library.practice.as_ref(),
        }
    }

    pub fn garden_of(&self, holder: Holder) -> Option<&Entry> {
        if let Holder::Garden(id) = holder {
            self.get(id)
        } else {
            None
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
        let of_gardens = self
            .gardens
            .values()
            .filter_map(|entry| Some((Holder::Garden(entry.id), entry.poem.as_ref()?)));
        for (holder, pairing) in of_gardens.chain(
            self.library
                .practice
                .iter()
                .map(|pairing| (Holder::Practice, pairing)),
        ) {
            holders.entry(&pairing.id).or_default().push(holder);
        }
        holders
    }

    /// Who would have to give a poem up for this holder to take it. An error names whose pairing is locked.
    pub fn giver(&self, taker: Holder, poem: &str) -> Result<Option<Holder>, Holder> {
        let giver = self
            .poem_holders()
            .get(poem)
            .and_then(|holders| holders.iter().copied().find(|&holder| holder != taker));
        let locked = std::iter::once(taker)
            .chain(giver)
            .find(|&holder| self.pairing(holder).is_some_and(|pairing| pairing.locked));
        locked.map_or(Ok(giver), Err)
    }

    /// Gives a holder a poem. Whoever had it gets the holder's old one, and notes stay behind, marked stale.
    /// Nothing happens if either pairing is locked. A garden that the project lacks simply loses its claim.
    pub fn assign(&mut self, taker: Holder, poem: &str) {
        let old = self.pairing(taker).map(|pairing| pairing.id.clone());
        let (Ok(giver), true) = (self.giver(taker, poem), old.as_deref() != Some(poem)) else {
            return;
        };
        self.end_waiting(|waiting| waiting == poem);
        for (holder, poem) in
            std::iter::once((taker, Some(poem.to_owned()))).chain(giver.map(|giver| (giver, old)))
        {
            let note = self
                .pairing(holder)
                .and_then(|pairing| pairing.note.clone());
            self.set_pairing(
                holder,
                poem.map(|id| Pairing {
                    id,
                    stale: note.is_some(),
                    note,
                    locked: false,
                }),
            );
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
        for holder in holders {
            self.set_pairing(holder, None);
        }
        Arc::make_mut(&mut self.poems).remove(id);
        self.end_waiting(|waiting| waiting == id);
    }

    /// Another poem with the same text.
    pub fn twin_of(&self, poem: &Poem) -> Option<&Poem> {
        let text = poem.text_key()?;
        self.poems
            .values()
            .map(Arc::as_ref)
            .find(|other| other.id() != poem.id() && other.text_key().as_ref() == Some(&text))
    }

    /// Adds those of another project's poems that are new in both id and text, and returns how many.
    pub fn add_poems_of(&mut self, other: &Self) -> usize {
        let texts: HashSet<String> = self
            .poems
            .values()
            .filter_map(|poem| poem.text_key())
            .collect();
        let is_new = |poem: &&Arc<Poem>| {
            !self.poems.contains_key(poem.id())
                && poem.text_key().is_none_or(|text| !texts.contains(&text))
        };
        let new: Vec<&Arc<Poem>> = other.poems.values().filter(is_new).collect();
        for poem in &new {
            self.put_poem(Poem::clone(poem));
        }
        new.len()
    }

    /// Poem id → the name of a garden that an imported file pairs it with, but that the project lacks.
    pub fn waiting(&self) -> BTreeMap<&str, &str> {
        self.library
            .waiting_poems
            .iter()
            .map(|(garden, poem)| (poem.as_str(), garden.as_str()))
            .collect()
    }

    /// Forgets the waiting pairings of some poems, with their notes.
    pub fn end_waiting(&mut self, of_poem: impl Fn(&str) -> bool) {
        let Library {
            waiting_poems,
            waiting_notes,
            ..
        } = Arc::make_mut(&mut self.library);
        for (garden, _) in waiting_poems.extract_if(.., |_, poem| of_poem(poem)) {
            waiting_notes.remove(&garden);
        }
    }

    /// Hands the pairings that were waiting for a name to the campaign garden that now has it.
    pub fn adopt_waiting(&mut self) {
        for (id, name) in self
            .campaign()
            .into_iter()
            .map(|entry| (entry.id, entry.name.clone()))
            .collect::<Vec<_>>()
        {
            if self.pairing(Holder::Garden(id)).is_none()
                && self.library.waiting_poems.contains_key(&name)
            {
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
}
