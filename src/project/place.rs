//! The lists that a garden can be in.

use std::fmt;

use crate::template::World;

/// A list that a garden can be in.
///
/// Places are ordered: the worlds in play order, each with its main path before its extras, then
/// the drafts, then the days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World { world, extra } if *extra => write!(f, "{world}, extras"),
            Self::World { world, .. } => write!(f, "{world}"),
            Self::Drafts => f.write_str("Drafts"),
            Self::Daily => f.write_str("Daily year"),
        }
    }
}
