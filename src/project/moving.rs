//! Moving gardens within and among the lists: by hand, into a template's slots, or by measurement.

use super::{Entry, GardenId, Place, Project};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::template::{self, Measured, Placing, Role, Slot, World};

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

    /// The garden after this one in its list.
    pub fn after(&self, id: GardenId) -> Option<GardenId> {
        let list = self.at(self.get(id)?.place());
        let index = list.iter().position(|entry| entry.id == id)?;
        list.get(index + 1).map(|entry| entry.id)
    }

    /// Gives a garden a role on a main path, in the first empty slot for that role or else at the
    /// end.
    pub fn cast(&mut self, id: GardenId, world: World, role: Role) {
        let mut path = self.at(Place::path(world));
        path.retain(|entry| entry.id != id);

        // It goes before the first garden that follows the empty slot.
        let slots = world.fit(&roles_of(&path));
        let mut from_empty_slot = slots
            .into_iter()
            .skip_while(|&slot| slot != Slot::Empty(role));
        let before = from_empty_slot.find_map(|slot| match slot {
            Slot::Garden(index) => Some(path[index].id),
            Slot::Empty(_) => None,
        });
        self.place_in_role(id, world, role, before);
    }

    /// Puts a garden in the slot before another, in that slot's role. A half of a pair brings the
    /// other half, and the two take a pair's roles.
    pub fn fill_slot(&mut self, id: GardenId, world: World, role: Role, before: Option<GardenId>) {
        let roles = match self.halves(id) {
            Some((first, second)) => vec![(first.id, Role::Pair), (second.id, Role::Intro)],
            None => vec![(id, role)],
        };

        // `before` may be one of those that move. The next garden that stays then marks the slot.
        let is_moving = |other: GardenId| roles.iter().any(|&(moving, _)| moving == other);
        let path = self.at(Place::path(world));
        let before = path
            .iter()
            .map(|entry| entry.id)
            .skip_while(|&other| Some(other) != before)
            .find(|&other| !is_moving(other));

        for (id, role) in roles {
            self.place_in_role(id, world, role, before);
        }
    }

    fn place_in_role(&mut self, id: GardenId, world: World, role: Role, before: Option<GardenId>) {
        self.edit(id, |entry| entry.role = role);
        self.place(id, Place::path(world), before);
    }

    /// Moves a garden to a world in its present role, or with `None` to the drafts. The two halves
    /// of a pair go together.
    pub fn move_to(&mut self, id: GardenId, world: Option<World>) {
        let Some((first, second)) = self.halves(id) else {
            self.move_alone(id, world);
            return;
        };
        let first_id = first.id;
        let second_id = second.id;
        let extra = first.extra;

        self.move_alone(first_id, world);
        match world {
            Some(world) => {
                let after_first = self.after(first_id);
                self.place(second_id, Place::World { world, extra }, after_first);
            }
            None => self.place(second_id, Place::Drafts, None),
        }
    }

    fn move_alone(&mut self, id: GardenId, world: Option<World>) {
        let Some(entry) = self.get(id) else {
            return;
        };
        match world {
            Some(world) if entry.extra => self.place(id, Place::extras(world), None),
            Some(world) => self.cast(id, world, entry.role),
            None => self.place(id, Place::Drafts, None),
        }
    }

    /// The roles that a world's main path lacks.
    pub fn gaps(&self, world: World) -> Vec<Role> {
        let path = self.at(Place::path(world));
        world.gaps(&roles_of(&path))
    }

    /// Proposes roles and an order for a world's gardens by measuring them. The result is in the
    /// proposed play order, and [`Project::arrange`] carries it out.
    pub fn propose(
        &self,
        world: World,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<(GardenId, Placing)>, Cancelled> {
        let entries = self.in_world(world);
        let mut assessments = Vec::new();
        for entry in &entries {
            assessments.push(reports.assess_draft(&entry.draft, cancel)?);
        }
        let measured: Vec<Measured<'_>> = entries
            .iter()
            .zip(&assessments)
            .map(|(entry, assessment)| Measured {
                draft: &entry.draft,
                report: assessment.as_deref(),
                role: entry.role,
                extra: entry.extra,
                pinned: entry.role_pinned,
            })
            .collect();

        let placings = template::arrange(world, &measured);
        let with_id = |placing: Placing| (entries[placing.garden].id, placing);
        Ok(placings.into_iter().map(with_id).collect())
    }

    /// Carries out what [`Project::propose`] proposed for one world.
    pub fn arrange(&mut self, proposal: &[(GardenId, Placing)]) {
        // The main path and the extras are separate lists, and each is numbered from 1.
        let mut last_on_path = 0.0;
        let mut last_extra = 0.0;
        for (id, placing) in proposal {
            let order = if placing.extra {
                &mut last_extra
            } else {
                &mut last_on_path
            };
            *order += 1.0;
            self.edit(*id, |entry| {
                entry.role = placing.role;
                entry.extra = placing.extra;
                entry.order = *order;
            });
        }
    }
}

fn roles_of(path: &[&Entry]) -> Vec<Role> {
    path.iter().map(|entry| entry.role).collect()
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
