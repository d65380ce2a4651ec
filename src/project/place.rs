//! The lists that a garden can be in.

use super::{Entry, Project};
use crate::template::World;

/// A list that a garden can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A world's main path or, with `extra`, the gardens beside that path.
    World { world: World, extra: bool },
    /// The gardens that are not part of the game.
    Drafts,
    /// The gardens of the days of the year.
    Daily,
}

impl Place {
    /// A world's main path.
    pub fn path(world: World) -> Self {
        Self::World {
            world,
            extra: false,
        }
    }

    /// A world's extras.
    pub fn extras(world: World) -> Self {
        Self::World { world, extra: true }
    }

    /// The world whose main path it is. `None` for any other list.
    pub fn path_of(self) -> Option<World> {
        match self {
            Self::World { world, extra } if !extra => Some(world),
            _ => None,
        }
    }
}

/// What places are sorted by: the worlds in play order, each with its main path before its extras,
/// then the drafts, then the days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    World {
        index: usize,
        /// Worlds that have been removed share an index, and this keeps their gardens apart.
        id: u32,
        extra: bool,
    },
    Drafts,
    Daily,
}

impl Project {
    pub fn rank(&self, place: Place) -> Rank {
        match place {
            Place::World { world, extra } => Rank::World {
                index: self.template().index(world),
                id: world.id(),
                extra,
            },
            Place::Drafts => Rank::Drafts,
            Place::Daily => Rank::Daily,
        }
    }

    /// Such as `2 Morning`, `2 Morning, extras` or `Drafts`.
    pub fn place_name(&self, place: Place) -> String {
        match place {
            Place::World { world, extra: true } => {
                format!("{}, extras", self.template().title(world))
            }
            Place::World { world, .. } => self.template().title(world),
            Place::Drafts => "Drafts".to_owned(),
            Place::Daily => "Daily year".to_owned(),
        }
    }

    /// Where a draft would go best: in the world of its newest rule, on the main path if that has a
    /// free slot for its role, and otherwise among the extras. `None` for any other garden.
    pub fn place_for(&self, entry: &Entry) -> Option<Place> {
        if entry.place() != Place::Drafts {
            return None;
        }
        let world = self.template().home_of(&entry.draft);
        let slots = self.template().outline(world).slots.iter();
        let wanted = slots.filter(|&&role| role == entry.role).count();
        let path = self.at(Place::path(world));
        let taken = path.iter().filter(|other| other.role == entry.role).count();
        // A pair teaches a rule, which no extra can.
        if taken < wanted || entry.pair.is_some() {
            Some(Place::path(world))
        } else {
            Some(Place::extras(world))
        }
    }

    /// The lists that a garden can be moved to, in order.
    pub fn places(&self) -> Vec<Place> {
        let worlds = self.template().worlds();
        let of_worlds = worlds.flat_map(|world| [Place::path(world), Place::extras(world)]);
        of_worlds.chain([Place::Drafts]).collect()
    }
}
