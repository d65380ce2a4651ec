//! Moving gardens within and among the lists: by hand, or into a template's slots.

use super::{Entry, GardenId, Place, Project};
use crate::template::{Role, Slot, World};

/// A list is renumbered when two orders would come closer than this, long before a float runs out
/// of digits to tell them apart.
const SMALLEST_GAP: f64 = 1e-6;

impl Project {
    /// Moves a garden to a list, before another garden or else to the end. A day never moves, and
    /// nothing else joins the days.
    pub fn place(&mut self, id: GardenId, place: Place, before: Option<GardenId>) {
        if id.day().is_some() || place == Place::Daily || before == Some(id) {
            return;
        }

        if self.get(id).is_some_and(|entry| entry.place() != place) {
            self.mark_slot_of(id);
        }

        // Find where it goes among the other gardens of the list.
        let mut others = self.at(place);
        let old_index = others.iter().position(|entry| entry.id == id);
        others.retain(|entry| entry.id != id);
        let index = others
            .iter()
            .position(|entry| Some(entry.id) == before)
            .unwrap_or(others.len());
        if old_index == Some(index) {
            return;
        }

        // Give it an order between its neighbours', so that no other garden has to change.
        let previous = others[..index].last().map(|entry| entry.order);
        let next = others.get(index).map(|entry| entry.order);
        if let Some(order) = order_between(previous, next) {
            self.edit(id, |entry| entry.set_place(place, order));
            return;
        }

        // There is no room between them, so the whole list is numbered afresh from 1.
        let mut ids: Vec<GardenId> = others.iter().map(|entry| entry.id).collect();
        ids.insert(index, id);
        for (member, rank) in ids.into_iter().zip(1_u32..) {
            self.edit(member, |entry| entry.order = f64::from(rank));
        }
        self.edit(id, |entry| entry.set_place(place, entry.order));
    }

    /// Moves a garden to a list, before another garden or else to the end. A half of a pair brings
    /// the other half, unless it only moves within its list.
    pub fn place_with_other_half(&mut self, id: GardenId, place: Place, before: Option<GardenId>) {
        let ids = match self.halves(id) {
            Some((first, second)) if first.place() != place || second.place() != place => {
                vec![first.id, second.id]
            }
            _ => vec![id],
        };
        let before = self.first_staying(place, before, &ids);
        for id in ids {
            self.place(id, place, before);
        }
    }

    /// `before` may be one of those that move. The next garden that stays then marks the spot.
    fn first_staying(
        &self,
        place: Place,
        before: Option<GardenId>,
        moving: &[GardenId],
    ) -> Option<GardenId> {
        let ids = self.at(place).into_iter().map(|entry| entry.id);
        ids.skip_while(|&other| Some(other) != before)
            .find(|other| !moving.contains(other))
    }

    /// Gives a garden a role on a main path, in the first empty slot for that role. If there is
    /// none, it goes after the gardens of that role.
    pub fn cast(&mut self, id: GardenId, world: World, role: Role) {
        let mut path = self.at(Place::path(world));
        path.retain(|entry| entry.id != id);

        let slots = self.template().outline(world).line_up(&path);
        let index = match slots.iter().position(|&slot| slot == Slot::Empty(role)) {
            Some(empty) => {
                let is_garden = |slot: &&Slot| matches!(slot, Slot::Garden(_));
                slots[..empty].iter().filter(is_garden).count()
            }
            None => after_its_like(&path, role),
        };
        let before = path.get(index).map(|entry| entry.id);
        self.place_in_role(id, world, role, before);
    }

    /// Puts a garden in the slot before another, in that slot's role. A half of a pair brings the
    /// other half, and the two take a pair's roles.
    pub fn fill_slot(&mut self, id: GardenId, world: World, role: Role, before: Option<GardenId>) {
        let roles = match self.halves(id) {
            Some((first, second)) => vec![(first.id, Role::Pair), (second.id, Role::Intro)],
            None => vec![(id, role)],
        };

        let moving: Vec<GardenId> = roles.iter().map(|&(id, _)| id).collect();
        let before = self.first_staying(Place::path(world), before, &moving);
        for (id, role) in roles {
            self.place_in_role(id, world, role, before);
        }
    }

    fn place_in_role(&mut self, id: GardenId, world: World, role: Role, before: Option<GardenId>) {
        // It moves first, so that the slot which it leaves is still known by its old role.
        self.place(id, Place::path(world), before);
        self.edit(id, |entry| entry.role = role);
    }

    /// Moves a garden to a world in its present role, or with `None` to the drafts. The two halves
    /// of a pair go together.
    pub fn move_to(&mut self, id: GardenId, world: Option<World>) {
        let first = self.halves(id).map(|(first, _)| first);
        let Some(entry) = first.or(self.get(id)) else {
            return;
        };
        let extra = entry.extra;
        match world {
            Some(world) => self.send_to(id, Place::World { world, extra }),
            None => self.send_to(id, Place::Drafts),
        }
    }

    /// Moves a garden to where it belongs in a list: on a main path by its role, and elsewhere at
    /// the end. The two halves of a pair go together.
    pub fn send_to(&mut self, id: GardenId, place: Place) {
        let Some(world) = place.path_of() else {
            return self.place_with_other_half(id, place, None);
        };
        if let Some((first, second)) = self.halves(id) {
            let first_id = first.id;
            let second_id = second.id;
            self.cast(first_id, world, first.role);
            self.place(second_id, place, self.after(first_id));
        } else if let Some(entry) = self.get(id) {
            self.cast(id, world, entry.role);
        }
    }

    /// The same for several gardens. Those that are there already, and days, stay as they are.
    pub fn send_all_to(&mut self, ids: &[GardenId], place: Place) {
        for &id in ids {
            let is_elsewhere = self.get(id).is_some_and(|entry| entry.place() != place);
            if is_elsewhere && id.day().is_none() {
                self.send_to(id, place);
            }
        }
    }

    /// Gives a garden a role where it stands. A day keeps its own.
    pub fn set_role(&mut self, id: GardenId, role: Role) {
        if id.day().is_none() {
            self.edit(id, |entry| entry.role = role);
        }
    }
}

/// The index in a path after its last garden of a role. With none, it is before the path's ending.
fn after_its_like(path: &[&Entry], role: Role) -> usize {
    let Some(last) = path.iter().rposition(|entry| entry.role == role) else {
        let is_ending = |entry: &&&Entry| matches!(entry.role, Role::Calm | Role::Capstone);
        return path.len() - path.iter().rev().take_while(is_ending).count();
    };
    // Nothing comes between the halves of a pair.
    let next = path.get(last + 1);
    if next.is_some_and(|next| next.first_half == Some(path[last].id)) {
        last + 2
    } else {
        last + 1
    }
}

/// An order for a garden between neighbours with these orders, of which either may be missing at an
/// end of the list. `None` if there is no room.
fn order_between(previous: Option<f64>, next: Option<f64>) -> Option<f64> {
    let order = match (previous, next) {
        (Some(previous), Some(next)) => previous.midpoint(next),
        (Some(previous), None) => previous.floor() + 1.0,
        (None, Some(next)) => next.ceil() - 1.0,
        (None, None) => 1.0,
    };
    let is_crowded = previous.is_some_and(|previous| order - previous < SMALLEST_GAP)
        || next.is_some_and(|next| next - order < SMALLEST_GAP);
    if is_crowded { None } else { Some(order) }
}
