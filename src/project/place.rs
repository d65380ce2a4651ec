//! The lists that a garden can be in, and moving gardens among them.

use std::fmt;
use std::sync::Arc;

use super::{Entry, GardenId, Project};
use crate::analysis::{Report, Reports};
use crate::cancel::{Cancel, Cancelled};
use crate::template::{self, Measured, Placing, Role, World};

/// A list that a garden can be in. They sort in play order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    World { world: World, extra: bool },
    Drafts,
    Daily,
}

impl Place {
    pub fn path(world: World) -> Self {
        Self::World {
            world,
            extra: false,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World { world, extra } => {
                write!(f, "{world}{}", if *extra { ", extras" } else { "" })
            }
            Self::Drafts => f.write_str("Drafts"),
            Self::Daily => f.write_str("Daily year"),
        }
    }
}

impl Project {
    /// Moves a garden to a list, before another garden or else to the end. Days stay where they are.
    pub fn place(&mut self, id: GardenId, place: Place, before: Option<GardenId>) {
        let list: Vec<(GardenId, f64)> = self
            .at(place)
            .into_iter()
            .map(|entry| (entry.id, entry.order))
            .collect();
        let others: Vec<(GardenId, f64)> =
            list.iter().copied().filter(|other| other.0 != id).collect();
        let index = others
            .iter()
            .position(|other| Some(other.0) == before)
            .unwrap_or(others.len());
        let already_there = list.get(index).is_some_and(|here| here.0 == id);
        if id.day().is_some() || place == Place::Daily || before == Some(id) || already_there {
            return;
        }
        let (low, high) = (
            index.checked_sub(1).map(|index| others[index].1),
            others.get(index).map(|other| other.1),
        );
        let mut order = match (low, high) {
            (Some(low), Some(high)) => low.midpoint(high),
            (Some(low), None) => low.floor() + 1.0,
            (None, Some(high)) => high.ceil() - 1.0,
            (None, None) => 1.0,
        };
        if low.is_some_and(|low| order - low < 1e-6) || high.is_some_and(|high| high - order < 1e-6)
        {
            for (rank, other) in others.iter().enumerate() {
                self.edit(other.0, |entry| {
                    entry.order = (rank + 1 + usize::from(rank >= index)) as f64
                });
            }
            order = (index + 1) as f64;
        }
        self.edit(id, |entry| entry.set_place(place, order));
    }

    /// The garden after this one in its list.
    pub fn after(&self, id: GardenId) -> Option<GardenId> {
        self.at(self.get(id)?.place())
            .into_iter()
            .map(|entry| entry.id)
            .skip_while(|&other| other != id)
            .nth(1)
    }

    /// Gives a garden a role on a main path, in the first empty slot for that role or else at the end.
    pub fn cast(&mut self, id: GardenId, world: World, role: Role) {
        let path: Vec<&Entry> = self
            .at(Place::path(world))
            .into_iter()
            .filter(|entry| entry.id != id)
            .collect();
        let slots = world.fit(&path.iter().map(|entry| entry.role).collect::<Vec<_>>());
        let mut later = slots
            .into_iter()
            .skip_while(|&slot| slot != template::Slot::Empty(role));
        let before = later.find_map(|slot| {
            if let template::Slot::Garden(index) = slot {
                Some(path[index].id)
            } else {
                None
            }
        });
        self.edit(id, |entry| entry.role = role);
        self.place(id, Place::path(world), before);
    }

    /// Puts a garden in the slot before another, in that slot's role. A half of a pair brings the other half.
    pub fn fill_slot(&mut self, id: GardenId, world: World, role: Role, before: Option<GardenId>) {
        let halves = self
            .halves(id)
            .map(|(first, second)| vec![(first.id, Role::Pair), (second.id, Role::Intro)]);
        let cast = halves.unwrap_or(vec![(id, role)]);
        let path = self
            .at(Place::path(world))
            .into_iter()
            .map(|entry| entry.id);
        let before = path
            .skip_while(|&other| Some(other) != before)
            .find(|&other| cast.iter().all(|half| half.0 != other));
        for (id, role) in cast {
            self.edit(id, |entry| entry.role = role);
            self.place(id, Place::path(world), before);
        }
    }

    /// Moves a garden to a world in its present role, or to the drafts. The two halves of a pair go together.
    pub fn move_to(&mut self, id: GardenId, world: Option<World>) {
        let moving: Vec<Entry> = self.halves(id).map_or(
            self.get(id).into_iter().cloned().collect(),
            |(first, second)| vec![first.clone(), second.clone()],
        );
        for (index, entry) in moving.iter().enumerate() {
            match world {
                Some(world) if index == 1 => self.place(
                    entry.id,
                    Place::World {
                        world,
                        extra: moving[0].extra,
                    },
                    self.after(moving[0].id),
                ),
                Some(world) if !entry.extra => self.cast(entry.id, world, entry.role),
                Some(world) => self.place(entry.id, Place::World { world, extra: true }, None),
                None => self.place(entry.id, Place::Drafts, None),
            }
        }
    }

    /// The roles that a world's main path lacks.
    pub fn gaps(&self, world: World) -> Vec<Role> {
        world.gaps(
            &self
                .at(Place::path(world))
                .iter()
                .map(|entry| entry.role)
                .collect::<Vec<_>>(),
        )
    }

    /// Roles and order for a world by measurement, in the proposed play order.
    pub fn propose(
        &self,
        world: World,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<(GardenId, Placing)>, Cancelled> {
        let entries = self.in_world(world);
        let measure = |entry: &&Entry| reports.measures_of_draft(&entry.draft, cancel);
        let reports: Vec<Option<Arc<Report>>> =
            entries.iter().map(measure).collect::<Result<_, _>>()?;
        let measured = entries
            .iter()
            .zip(&reports)
            .map(|(entry, report)| Measured {
                draft: &entry.draft,
                report: report.as_deref(),
                role: entry.role,
                extra: entry.extra,
                pinned: entry.role_pinned,
            });
        Ok(template::arrange(world, &measured.collect::<Vec<_>>())
            .into_iter()
            .map(|placing| (entries[placing.garden].id, placing))
            .collect())
    }

    pub fn arrange(&mut self, proposal: &[(GardenId, Placing)]) {
        let mut ranks = [0.0; 2];
        for (id, placing) in proposal {
            let rank = &mut ranks[usize::from(placing.extra)];
            *rank += 1.0;
            self.edit(*id, |entry| {
                (entry.role, entry.extra, entry.order) = (placing.role, placing.extra, *rank)
            });
        }
    }
}
