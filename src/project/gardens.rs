//! Adding, changing and removing gardens.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Entry, GardenId, Holds, Place, Project};
use crate::generate::Candidate;
use crate::template::Role;

impl Project {
    /// Changes one garden, if it exists. An unchanged garden stays shared with earlier states.
    pub fn edit(&mut self, id: GardenId, change: impl FnOnce(&mut Entry)) {
        let Some(shared) = self.gardens.get_mut(&id) else {
            return;
        };
        let mut entry = Entry::clone(shared);
        change(&mut entry);
        entry.follow_rules(shared);
        if entry != **shared {
            *shared = Arc::new(entry);
        }
    }

    /// Adds a garden as it is, or replaces the one with its id.
    pub fn put(&mut self, entry: Entry) -> GardenId {
        let id = entry.id;
        self.gardens.insert(id, Arc::new(entry));
        id
    }

    /// Adds gardens at the end of a list. A name that is taken gets a number, as in `Mist 2`.
    pub fn add_all(&mut self, entries: Vec<Entry>, place: Place) -> Vec<GardenId> {
        let mut names = Names::of(self);
        let last_order = self.last_order(place);

        let mut ids = Vec::new();
        for (mut entry, rank) in entries.into_iter().zip(1_u32..) {
            entry.name = names.claim(&entry.name);
            entry.set_place(place, last_order + f64::from(rank));
            ids.push(self.put(entry));
        }
        ids
    }

    /// Adds one garden as [`Project::add_all`] does.
    pub fn add(&mut self, entry: Entry, place: Place) -> GardenId {
        self.add_all(vec![entry], place)[0]
    }

    /// Adds a copy as a draft, without its poem or its pair. In a world it would be shipped, as a
    /// garden that is alike another.
    pub fn duplicate(&mut self, id: GardenId) -> Option<GardenId> {
        let original = self.get(id)?;
        let mut copy = Entry {
            id: GardenId::mint(),
            name: format!("{} copy", original.name),
            poem: None,
            pair: None,
            first_half: None,
            spec: None,
            ..original.clone()
        };
        copy.follow_rules(original);
        if matches!(copy.role, Role::Daily | Role::Pair) {
            copy.role = Role::default();
        }

        // The copy of a draft goes right after it.
        let mut next = None;
        if original.place() == Place::Drafts {
            next = self.after(id);
        }
        let copy_id = self.add(copy, Place::Drafts);
        self.place(copy_id, Place::Drafts, next);
        Some(copy_id)
    }

    /// Removes a garden. If it is the A of a pair, the B is left with no link to it.
    pub fn remove(&mut self, id: GardenId) {
        if let Some((first, second)) = self.halves(id)
            && first.id == id
        {
            self.edit(second.id, |entry| entry.first_half = None);
        }
        self.mark_slot_of(id);
        self.gardens.remove(&id);
    }

    /// Makes a candidate the garden of a day of the year, in place of any that the day had.
    pub fn set_day(&mut self, day: usize, candidate: &Candidate) {
        let spec = candidate.origin.recipe.spec();
        self.put(Entry::daily(day, candidate.garden.clone(), spec));
    }
}

/// Hands out garden names that are not yet taken.
struct Names {
    taken: HashSet<String>,
    /// The last number tried after each wanted name. Without it, adding thousands of gardens of
    /// one name would count up from 2 for each of them.
    last_numbers: HashMap<String, usize>,
}

impl Names {
    fn of(project: &Project) -> Self {
        let entries = project.gardens.values();
        let mut taken: HashSet<String> = entries.map(|entry| entry.name.clone()).collect();
        for file in project.unread.iter() {
            if file.holds == Holds::Garden {
                taken.extend(file.glimpse.texts.iter().cloned());
            }
        }
        Self {
            taken,
            last_numbers: HashMap::new(),
        }
    }

    /// Takes the wanted name if it is free, and otherwise that name with a number after it.
    fn claim(&mut self, wanted: &str) -> String {
        let number = self.last_numbers.entry(wanted.to_owned()).or_insert(1);
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            *number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }
}
