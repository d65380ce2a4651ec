//! Lining a world's main path up with the template, to show which slots are still empty.
//!
//! The path and the template are two sequences of roles, and the best way to line them up is their
//! longest common subsequence, as in a diff. A garden that is left without a slot is a *further*
//! garden, which is no fault. A slot that is left without a garden is a gap.

use super::role::Role;
use super::world::Outline;

/// A place along a main path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The garden at this index of the path.
    Garden(usize),
    /// A slot of the template that no garden fills.
    Empty(Role),
}

impl Outline {
    /// Lines a main path up with the template, leaving as few slots empty as can be. The result has
    /// every garden in its own order, with the empty slots between them.
    pub fn fit(&self, path: &[Role]) -> Vec<Slot> {
        let line = self.fit_with_indices(path).into_iter();
        line.map(|(slot, _)| slot).collect()
    }

    /// The same, each with the number of the template's slots that come before it.
    fn fit_with_indices(&self, path: &[Role]) -> Vec<(Slot, usize)> {
        let slots = &self.slots;
        let alignment = Alignment::new(slots, path);

        let mut line = Vec::new();
        let mut slot = 0;
        let mut garden = 0;
        while slot < slots.len() || garden < path.len() {
            if alignment.fills(slot, garden) {
                line.push((Slot::Garden(garden), slot));
                slot += 1;
                garden += 1;
            } else if alignment.further_garden_is_next(slot, garden) {
                line.push((Slot::Garden(garden), slot));
                garden += 1;
            } else {
                line.push((Slot::Empty(slots[slot]), slot));
                slot += 1;
            }
        }
        line
    }

    /// Removes the empty slot of this role that is nearest to the garden at index `next` of a path.
    pub fn remove_gap(&mut self, path: &[Role], role: Role, next: usize) {
        let mut gaps = Vec::new();
        let mut gardens_before: usize = 0;
        for (slot, index) in self.fit_with_indices(path) {
            match slot {
                Slot::Garden(_) => gardens_before += 1,
                Slot::Empty(own) if own == role => {
                    gaps.push((gardens_before.abs_diff(next), index))
                }
                Slot::Empty(_) => {}
            }
        }
        if let Some(&(_distance, index)) = gaps.iter().min() {
            self.slots.remove(index);
        }
    }

    /// The roles that a main path lacks, in the template's order.
    pub fn gaps(&self, path: &[Role]) -> Vec<Role> {
        let lacking = |slot| match slot {
            Slot::Empty(role) => Some(role),
            Slot::Garden(_) => None,
        };
        self.fit(path).into_iter().filter_map(lacking).collect()
    }
}

/// A template and a main path, with how well any tail of the one fits any tail of the other.
struct Alignment<'a> {
    slots: &'a [Role],
    path: &'a [Role],
    /// `most_filled[slot][garden]` is the most of `slots[slot..]` that `path[garden..]` can fill
    /// without changing its order.
    most_filled: Vec<Vec<usize>>,
}

impl<'a> Alignment<'a> {
    fn new(slots: &'a [Role], path: &'a [Role]) -> Self {
        let mut most_filled = vec![vec![0; path.len() + 1]; slots.len() + 1];
        for slot in (0..slots.len()).rev() {
            for garden in (0..path.len()).rev() {
                let skipping_slot = most_filled[slot + 1][garden];
                let skipping_garden = most_filled[slot][garden + 1];
                let mut most = skipping_slot.max(skipping_garden);
                if slots[slot] == path[garden] {
                    most = most.max(most_filled[slot + 1][garden + 1] + 1);
                }
                most_filled[slot][garden] = most;
            }
        }
        Self {
            slots,
            path,
            most_filled,
        }
    }

    /// Whether there are such a slot and such a garden, and they have the same role.
    fn fills(&self, slot: usize, garden: usize) -> bool {
        slot < self.slots.len() && garden < self.path.len() && self.slots[slot] == self.path[garden]
    }

    /// For a garden that does not fill the slot: whether it should come next, as a further garden,
    /// rather than the slot being shown empty.
    fn further_garden_is_next(&self, slot: usize, garden: usize) -> bool {
        if garden == self.path.len() {
            return false;
        }
        if slot == self.slots.len() {
            return true;
        }

        let most = self.most_filled[slot][garden];
        let garden_fills_a_later_slot = self.most_filled[slot][garden + 1] < most;
        if garden_fills_a_later_slot {
            return false;
        }

        // A further garden waits until the empty slots are shown, unless it follows its own role.
        let slot_is_filled_later = self.most_filled[slot + 1][garden] < most;
        let follows_own_role = slot > 0 && self.slots[slot - 1] == self.path[garden];
        slot_is_filled_later || follows_own_role
    }
}

#[cfg(test)]
mod tests {
    use super::Role::{Application, Calm, Capstone, Combination, Intro, Trap};
    use crate::template::Template;

    #[test]
    fn further_gardens_are_no_gap_but_a_misplaced_one_is() {
        let temple = Template::default();
        let night = temple.outline(temple.last());
        let with_further_gardens = [
            Intro,
            Intro,
            Application,
            Application,
            Application,
            Trap,
            Combination,
            Combination,
            Calm,
            Capstone,
        ];
        assert_eq!(night.gaps(&with_further_gardens), []);

        let with_the_trap_first = [
            Trap,
            Intro,
            Application,
            Application,
            Combination,
            Calm,
            Capstone,
        ];
        assert_eq!(night.gaps(&with_the_trap_first), [Trap, Combination]);
    }
}
