//! Which of a project's gardens a tester's record is of.

use std::collections::{BTreeMap, HashMap};

use super::{GardenId, Project};
use crate::garden::Draft;
use crate::play::Key;
use crate::play::report::Record;

/// A project's gardens, under everything that a page may have known them by.
pub struct Roster<'a> {
    by_id: BTreeMap<Key, GardenId>,
    by_name: BTreeMap<Key, GardenId>,
    by_layout: HashMap<&'a Draft, GardenId>,
}

impl<'a> Roster<'a> {
    pub fn of(project: &'a Project) -> Self {
        let mut roster = Self {
            by_id: BTreeMap::new(),
            by_name: BTreeMap::new(),
            by_layout: HashMap::new(),
        };
        // Of two gardens with one name or layout, the first in play order is put in last, and stays.
        for entry in project.sorted(|_| true).into_iter().rev() {
            roster.by_id.insert(entry.id.key(), entry.id);
            roster.by_name.insert(Key::of_text(&entry.name), entry.id);
            roster.by_layout.insert(&entry.draft, entry.id);
        }
        roster
    }

    /// A page that was made from a plain file has no ids, and knows its gardens by their names. If
    /// the name is not the project's either, a garden with the very same rules is as good.
    pub fn garden_of(&self, record: &Record) -> Option<GardenId> {
        let found = self.by_id.get(&record.id);
        let found = found.or_else(|| self.by_name.get(&record.id));
        let found = found.or_else(|| self.by_layout.get(record.garden.draft()));
        found.copied()
    }
}
