//! The problems that are about no one garden.

use std::fmt;

use super::problem::Code;
use crate::generate::DAYS;
use crate::store::is_needed_for_export;
use crate::template::{Role, World};
use crate::textfile::InputError;

/// A problem of the project as a whole, with its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Overall {
    Unreadable(InputError),
    EmptyCampaign,
    EmptyWorld(World),
    /// A world's main path has no garden for these slots.
    Gaps {
        world: World,
        roles: Vec<Role>,
    },
    /// Only this many days of the year have a garden.
    ShortYear {
        days: usize,
    },
    PracticePoem(PoemFault),
    /// The poems with these ids have one text.
    SameText {
        first: String,
        second: String,
    },
}

impl Overall {
    pub fn code(&self) -> Code {
        match self {
            Self::Unreadable(error) if is_needed_for_export(&error.file) => Code::UnreadableData,
            Self::Unreadable(_) => Code::UnreadableFile,
            Self::EmptyCampaign => Code::Empty,
            Self::EmptyWorld(_) | Self::Gaps { .. } => Code::Gap,
            Self::ShortYear { .. } => Code::Daily,
            Self::PracticePoem(fault) => fault.code(),
            Self::SameText { .. } => Code::SameText,
        }
    }

    /// The world that it is about, if it is about one.
    pub fn world(&self) -> Option<World> {
        match self {
            Self::EmptyWorld(world) | Self::Gaps { world, .. } => Some(*world),
            _ => None,
        }
    }
}

/// The message for the designer. Nothing compares it, so it can be reworded freely.
impl fmt::Display for Overall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => write!(f, "{error}"),
            Self::EmptyCampaign => write!(f, "the campaign has no gardens"),
            Self::EmptyWorld(world) => write!(f, "world {world} has no gardens"),
            Self::Gaps { world, roles } => {
                let roles = Role::listed(roles);
                write!(f, "world {world} has gaps in its template: {roles}")
            }
            Self::ShortYear { days } => {
                write!(f, "the daily year has {days} of its {DAYS} gardens")
            }
            Self::PracticePoem(fault) => write!(f, "the practice garden {fault}"),
            Self::SameText { first, second } => {
                write!(
                    f,
                    "the poems \"{first}\" and \"{second}\" have the same text"
                )
            }
        }
    }
}

/// What is wrong with the poem of a garden, or of the practice garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PoemFault {
    /// It has been given none.
    None,
    /// The library has no poem with the id that it names.
    Missing { id: String },
    /// The garden with this name has the same poem.
    Repeated { earlier: String },
}

impl PoemFault {
    pub fn code(&self) -> Code {
        match self {
            Self::None | Self::Missing { .. } => Code::NoPoem,
            Self::Repeated { .. } => Code::RepeatedPoem,
        }
    }
}

/// The end of a sentence that begins with who has the fault.
impl fmt::Display for PoemFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => write!(f, "has no poem"),
            Self::Missing { id } => {
                write!(f, "has the poem \"{id}\", which is missing from poems/")
            }
            Self::Repeated { earlier } => write!(f, "repeats the poem of “{earlier}”"),
        }
    }
}
