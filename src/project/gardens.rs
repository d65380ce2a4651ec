//! Adding, changing and removing gardens.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Entry, GardenId, Place, Project};
use crate::generate::Candidate;
use crate::template::Role;

impl Project {
    /// Changes one garden, if it exists. An unchanged garden stays shared with earlier states.
    pub fn edit(&mut self, id: GardenId, change: impl FnOnce(&mut Entry)) {
        if let Some(shared) = self.gardens.get_mut(&id) {
            let mut entry = Entry::clone(shared);
            change(&mut entry);
            if entry != **shared {
                *shared = Arc::new(entry);
            }
        }
    }

    /// Adds a garden as it is, or replaces the one with its id.
    pub fn put(&mut self, entry: Entry) -> GardenId {
        let id = entry.id;
        self.gardens.insert(id, Arc::new(entry));
        id
    }

    /// Adds gardens at the end of a list. A name that is taken gets a number.
    pub fn add_all(&mut self, entries: Vec<Entry>, place: Place) -> Vec<GardenId> {
        let mut taken: HashSet<String> = self
            .gardens
            .values()
            .map(|entry| entry.name.clone())
            .collect();
        let mut numbers: HashMap<String, usize> = HashMap::new();
        let last = self
            .at(place)
            .last()
            .map_or(0.0, |entry| entry.order.floor());
        let add = |(mut entry, rank): (Entry, u32)| {
            let (stem, number) = (
                entry.name.clone(),
                numbers.entry(entry.name.clone()).or_insert(1),
            );
            while !taken.insert(entry.name.clone()) {
                *number += 1;
                entry.name = format!("{stem} {number}");
            }
            entry.set_place(place, last + f64::from(rank));
            self.put(entry)
        };
        entries.into_iter().zip(1..).map(add).collect()
    }

    pub fn add(&mut self, entry: Entry, place: Place) -> GardenId {
        self.add_all(vec![entry], place)[0]
    }

    /// A copy right after the original, without its poem or its pair. A day's copy is a draft.
    pub fn duplicate(&mut self, id: GardenId) -> Option<GardenId> {
        let original = self.get(id)?.clone();
        let (place, role, next) = match original.place() {
            Place::Daily => (Place::Drafts, Role::default(), None),
            place => (place, original.role, self.after(id)),
        };
        let name = format!("{} copy", original.name);
        let copy = self.add(
            Entry {
                id: GardenId::mint(),
                name,
                role,
                poem: None,
                pair: None,
                first_half: None,
                spec: None,
                ..original
            },
            place,
        );
        self.place(copy, place, next);
        Some(copy)
    }

    pub fn remove(&mut self, id: GardenId) {
        if let Some((_, second)) = self.halves(id).filter(|halves| halves.0.id == id) {
            self.edit(second.id, |entry| entry.first_half = None);
        }
        self.gardens.remove(&id);
    }

    pub fn set_day(&mut self, day: usize, candidate: &Candidate) {
        self.put(Entry::daily(
            day,
            candidate.garden.clone(),
            candidate.origin.recipe.spec(),
        ));
    }
}
