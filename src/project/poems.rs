//! Adding and removing poems, and giving them to gardens.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::{Entry, Holder, PRACTICE, Pairing, Project};
use crate::poem::Poem;

/// Why a poem cannot be given to a holder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Withheld {
    /// With the name of the taker or the giver.
    #[error("the pairing of “{0}” is locked")]
    Locked(String),
    /// With the file's path.
    #[error("{0} cannot be read, and that poem may be in use there")]
    Unread(String),
}

// The poems themselves.
impl Project {
    /// Adds a poem, or replaces the one with its id.
    pub fn put_poem(&mut self, poem: Poem) {
        // If nothing would change, the poems stay shared with earlier states.
        if self.poems.get(poem.id()).is_none_or(|old| **old != poem) {
            Arc::make_mut(&mut self.poems).insert(poem.id().to_owned(), Arc::new(poem));
        }
    }

    /// Removes a poem, and ends every pairing with it.
    pub fn remove_poem(&mut self, id: &str) {
        let holders = self.poem_holders().remove(id).unwrap_or_default();
        for holder in holders {
            self.set_pairing(holder, None);
        }
        Arc::make_mut(&mut self.poems).remove(id);
        self.end_waiting(|waiting| waiting == id);
    }

    /// Another poem with the same text, if there is one.
    pub fn twin_of(&self, poem: &Poem) -> Option<&Poem> {
        let text = poem.text_key()?;
        self.poems
            .values()
            .map(Arc::as_ref)
            .find(|other| other.id() != poem.id() && other.text_key().as_ref() == Some(&text))
    }

    /// Adds those of another project's poems that are new in both id and text, and returns how
    /// many.
    pub fn add_poems_of(&mut self, other: &Self) -> usize {
        let known_texts: HashSet<String> = self
            .poems
            .values()
            .filter_map(|poem| poem.text_key())
            .collect();

        let mut added = 0;
        for poem in other.poems.values() {
            let is_known = self.poems.contains_key(poem.id())
                || self.unread_poem(poem.id()).is_some()
                || poem
                    .text_key()
                    .is_some_and(|text| known_texts.contains(&text));
            if !is_known {
                self.put_poem(Poem::clone(poem));
                added += 1;
            }
        }
        added
    }
}

// Who holds which poem.
impl Project {
    /// All who should have a poem: the campaign in play order, then the practice garden.
    pub fn holders(&self) -> Vec<Holder> {
        self.campaign()
            .into_iter()
            .map(|entry| Holder::Garden(entry.id))
            .chain([Holder::Practice])
            .collect()
    }

    /// A holder's name, which is empty for a garden that has been removed.
    pub fn holder_name(&self, holder: Holder) -> &str {
        match holder {
            Holder::Garden(id) => self.get(id).map_or("", |entry| &entry.name),
            Holder::Practice => PRACTICE,
        }
    }

    /// A holder's entry. The practice garden has none.
    pub fn garden_of(&self, holder: Holder) -> Option<&Entry> {
        match holder {
            Holder::Garden(id) => self.get(id),
            Holder::Practice => None,
        }
    }

    pub fn pairing(&self, holder: Holder) -> Option<&Pairing> {
        match holder {
            Holder::Garden(id) => self.get(id)?.poem.as_ref(),
            Holder::Practice => self.library.practice.as_ref(),
        }
    }

    /// A holder's poem. `None` also if its pairing names a poem that the project lacks.
    pub fn poem_of(&self, holder: Holder) -> Option<&Poem> {
        let pairing = self.pairing(holder)?;
        self.poems.get(&pairing.id).map(Arc::as_ref)
    }

    /// Sets a holder's pairing outright, whatever is locked and whoever else has the poem.
    pub fn set_pairing(&mut self, holder: Holder, pairing: Option<Pairing>) {
        match holder {
            Holder::Garden(id) => self.edit(id, |entry| entry.poem = pairing),
            Holder::Practice => Arc::make_mut(&mut self.library).practice = pairing,
        }
    }

    /// Gives a holder's pairing a note that is written for its present poem and rules. An empty text
    /// is no note. Nothing happens if the holder has no poem.
    pub fn write_poem_note(&mut self, holder: Holder, text: &str) {
        let Some(mut pairing) = self.pairing(holder).cloned() else {
            return;
        };
        pairing.note = (!text.is_empty()).then(|| text.to_owned());
        pairing.stale = false;
        self.set_pairing(holder, Some(pairing));
        // The mark goes even if the words are the same as before.
        if let Holder::Garden(id) = holder {
            self.edit(id, |entry| entry.written_for.poem_note = None);
        }
    }

    /// All who hold each poem, drafts included, by the poem's id.
    pub fn poem_holders(&self) -> BTreeMap<&str, Vec<Holder>> {
        let mut holders: BTreeMap<&str, Vec<Holder>> = BTreeMap::new();
        for entry in self.gardens.values() {
            if let Some(pairing) = &entry.poem {
                let holder = Holder::Garden(entry.id);
                holders.entry(&pairing.id).or_default().push(holder);
            }
        }
        if let Some(pairing) = &self.library.practice {
            holders
                .entry(&pairing.id)
                .or_default()
                .push(Holder::Practice);
        }
        holders
    }

    /// Who would have to give a poem up for `taker` to have it, or `None` if nobody else holds it.
    pub fn giver(&self, taker: Holder, poem: &str) -> Result<Option<Holder>, Withheld> {
        let locked = |holder| Withheld::Locked(self.holder_name(holder).to_owned());
        if self.is_locked(taker) {
            return Err(locked(taker));
        }
        let holders = self.poem_holders().remove(poem).unwrap_or_default();
        if holders.is_empty()
            && let Some(file) = self.unread_holder(poem)
        {
            return Err(Withheld::Unread(file.error.file.clone()));
        }
        match holders.into_iter().find(|&holder| holder != taker) {
            Some(giver) if self.is_locked(giver) => Err(locked(giver)),
            giver => Ok(giver),
        }
    }

    /// Whether a holder has a pairing that is never swapped or replaced.
    pub fn is_locked(&self, holder: Holder) -> bool {
        self.pairing(holder).is_some_and(|pairing| pairing.locked)
    }

    /// Gives a holder a poem. Whoever had that poem gets the holder's old one in exchange.
    ///
    /// Nothing happens if the poem is [`Withheld`]. A pairing that was waiting with the poem is
    /// forgotten.
    pub fn assign(&mut self, taker: Holder, poem: &str) {
        let old_poem = self.pairing(taker).map(|pairing| pairing.id.clone());
        if old_poem.as_deref() == Some(poem) {
            return;
        }
        let Ok(giver) = self.giver(taker, poem) else {
            return;
        };

        self.end_waiting(|waiting| waiting == poem);
        self.replace_poem(taker, poem.to_owned());
        if let Some(giver) = giver {
            match old_poem {
                Some(old_poem) => self.replace_poem(giver, old_poem),
                None => self.set_pairing(giver, None),
            }
        }
    }

    /// Pairs a holder with another poem. Its note stays, and is marked as written for the old poem.
    fn replace_poem(&mut self, holder: Holder, poem: String) {
        let note = self.pairing(holder).and_then(|old| old.note.clone());
        let pairing = Pairing {
            id: poem,
            stale: note.is_some(),
            note,
            locked: false,
        };
        self.set_pairing(holder, Some(pairing));
    }
}

// Pairings that wait in the `Library` for their garden to be made.
impl Project {
    /// The name of the garden that each waiting poem waits for, by the poem's id.
    pub fn waiting(&self) -> BTreeMap<&str, &str> {
        self.library
            .waiting_poems
            .iter()
            .map(|(garden, poem)| (poem.as_str(), garden.as_str()))
            .collect()
    }

    /// Forgets the waiting pairings, with their notes, of the poems whose ids pass a test.
    pub fn end_waiting(&mut self, of_poem: impl Fn(&str) -> bool) {
        let library = Arc::make_mut(&mut self.library);
        let ended = library
            .waiting_poems
            .extract_if(.., |_, poem| of_poem(poem));
        for (garden, _) in ended {
            library.waiting_notes.remove(&garden);
        }
    }

    /// Hands its waiting pairing to each garden without a poem that has entered the campaign, or
    /// been renamed in it, since an earlier state.
    pub fn adopt_waiting_since(&mut self, before: &Self) {
        if self.library.waiting_poems.is_empty() {
            return;
        }
        let is_newcomer = |entry: &Entry| {
            let old = before.get(entry.id);
            old.is_none_or(|old| old.name != entry.name || old.world.is_none())
        };
        let newcomers: Vec<_> = self
            .campaign()
            .into_iter()
            .filter(|entry| entry.poem.is_none() && is_newcomer(entry))
            .map(|entry| (entry.id, entry.name.clone()))
            .collect();
        for (id, name) in newcomers {
            if let Some(pairing) = self.take_waiting(&name) {
                self.set_pairing(Holder::Garden(id), Some(pairing));
            }
        }
    }

    /// Takes the pairing that waits for a garden of this name out of the library.
    fn take_waiting(&mut self, name: &str) -> Option<Pairing> {
        // Look first, so that a library with nothing to take stays shared with earlier states.
        if !self.library.waiting_poems.contains_key(name) {
            return None;
        }
        let library = Arc::make_mut(&mut self.library);
        Some(Pairing {
            id: library.waiting_poems.remove(name)?,
            note: library.waiting_notes.remove(name),
            ..Pairing::default()
        })
    }
}
