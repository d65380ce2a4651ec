//! The gardens that have come nearest to being finds.

use std::collections::BTreeMap;

use crate::garden::Garden;

/// For each demand, the few gardens that met all the cheaper ones and came nearest to meeting it.
pub(super) struct Shortlist {
    /// By the number of demands met. Each list has the nearest first, and of equals the earliest.
    lists: BTreeMap<usize, Vec<Near>>,
    length: usize,
}

struct Near {
    garden: Garden,
    distance: f64,
}

impl Shortlist {
    /// It keeps so many gardens for each demand.
    pub fn new(length: usize) -> Self {
        Self {
            lists: BTreeMap::new(),
            length,
        }
    }

    /// Whether a garden that came so near would be kept.
    pub fn has_room_for(&self, demands_met: usize, distance: f64) -> bool {
        let last_place = self
            .lists
            .get(&demands_met)
            .and_then(|list| list.get(self.length - 1));
        last_place.is_none_or(|last| distance < last.distance)
    }

    pub fn add(&mut self, garden: Garden, demands_met: usize, distance: f64) {
        let list = self.lists.entry(demands_met).or_default();
        let place = list.partition_point(|near| near.distance <= distance);
        list.insert(place, Near { garden, distance });
        list.truncate(self.length);
    }

    /// Those that met the most demands come first.
    pub fn gardens(&self) -> Vec<Garden> {
        let nearest_first = self.lists.values().rev().flatten();
        nearest_first.map(|near| near.garden.clone()).collect()
    }
}
