//! Where along a main path its empty slots are shown.
//!
//! The template says that a path lacks, say, one of its three applications, but not which. The
//! gardens' orders do: a garden that leaves makes a hole in the numbers.

use super::{Entry, GardenId, Place, Project};
use crate::template::{Outline, Role, Slot};

/// Orders go up by one, so a step of this size has skipped a slot.
const HOLE: f64 = 2.0;

impl Outline {
    /// A main path with its empty slots, as [`Outline::fit`] gives it, but with each gap where its
    /// garden was.
    pub fn line_up(&self, path: &[&Entry]) -> Vec<Slot> {
        let roles: Vec<Role> = path.iter().map(|entry| entry.role).collect();
        let mut line = self.fit(&roles);
        // `fit` puts a gap after the gardens of its role, so a gap only ever has to move earlier.
        for index in 0..line.len() {
            if let Slot::Empty(role) = line[index]
                && let Some(hole) = hole_before(&line[..index], role, path)
            {
                line[hole..=index].rotate_right(1);
            }
        }
        line
    }
}

/// The index of a garden, among those of this role that end a line, with a hole just before it.
fn hole_before(line: &[Slot], role: Role, path: &[&Entry]) -> Option<usize> {
    for (index, &slot) in line.iter().enumerate().rev() {
        let garden = match slot {
            Slot::Garden(garden) if path[garden].role == role => garden,
            Slot::Empty(other) if other == role => continue,
            _ => return None,
        };
        let previous_order = path[..garden].last().map_or(0.0, |entry| entry.order);
        let earlier = line[..index].iter().rev();
        let gaps_shown = earlier.take_while(|slot| matches!(slot, Slot::Empty(_)));
        if path[garden].order - previous_order - gaps_shown.count() as f64 >= HOLE {
            return Some(index);
        }
    }
    None
}

impl Project {
    /// Call before a garden leaves its list, so that any gap opens where the garden was. Other
    /// gardens are renumbered only if their orders would show it elsewhere.
    pub(super) fn mark_slot_of(&mut self, id: GardenId) {
        let Some(world) = self.get(id).and_then(|entry| entry.place().path_of()) else {
            return;
        };
        let mut path = self.at(Place::path(world));
        let ids: Vec<GardenId> = path.iter().map(|entry| entry.id).collect();
        let outline = self.template().outline(world);
        let before = outline.line_up(&path);
        path.retain(|entry| entry.id != id);
        let after = outline.line_up(&path);

        let is_its = |slot: &Slot| matches!(*slot, Slot::Garden(index) if ids[index] == id);
        let opens_no_gap = after.len() < before.len();
        let mut slots = before.iter().zip(&after);
        if opens_no_gap || slots.any(|(was, now)| is_its(was) && matches!(now, Slot::Empty(_))) {
            return;
        }
        for (slot, rank) in before.into_iter().zip(1_u32..) {
            if let Slot::Garden(index) = slot {
                self.edit(ids[index], |entry| entry.order = f64::from(rank));
            }
        }
    }
}
