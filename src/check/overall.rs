//! The problems that are about no one garden.

use std::fmt;

use super::GAME_REFUSES;
use super::problem::Code;
use crate::generate::DAYS;
use crate::template::{Role, Template, World};
use crate::textfile::{InputError, MOST_MEGABYTES};
use crate::words::{excerpt, listed};

/// A problem of the project as a whole, with its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Overall {
    /// A file that the export needs.
    UnreadableData(InputError),
    /// A file that it can do without.
    Unreadable(InputError),
    Stray(InputError),
    /// The par rakings in one of the game's files take so many bytes.
    TooLarge {
        bytes: usize,
        /// The name of the garden that takes the most.
        largest: String,
    },
    EmptyPart,
    EmptyCampaign,
    EmptyWorld(World),
    /// A world's main path has no garden for these slots.
    Gaps {
        world: World,
        roles: Vec<Role>,
    },
    /// Some gardens are in a world that the game's own build has no number for.
    ManyWorlds,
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
            Self::UnreadableData(_) => Code::UnreadableData,
            Self::Stray(_) => Code::StrayFile,
            Self::TooLarge { .. } => Code::Count,
            Self::EmptyPart => Code::Part,
            Self::Unreadable(_) => Code::UnreadableFile,
            Self::EmptyCampaign => Code::Empty,
            Self::EmptyWorld(_) | Self::Gaps { .. } => Code::Gap,
            Self::ManyWorlds => Code::ManyWorlds,
            Self::ShortYear { .. } => Code::Daily,
            Self::PracticePoem(fault) => fault.code(),
            Self::SameText { .. } => Code::SameText,
        }
    }

    pub fn stray_file(&self) -> Option<String> {
        match self {
            Self::Stray(error) => Some(error.file.clone()),
            _ => None,
        }
    }

    /// The world that it is about, if it is about one.
    pub fn world(&self) -> Option<World> {
        match self {
            Self::EmptyWorld(world) | Self::Gaps { world, .. } => Some(*world),
            _ => None,
        }
    }

    /// The message for the designer. Nothing compares it, so it can be reworded freely.
    pub fn message(&self, template: &Template) -> String {
        match self {
            Self::UnreadableData(error) | Self::Unreadable(error) | Self::Stray(error) => {
                error.to_string()
            }
            Self::TooLarge { bytes, largest } => format!(
                "the par rakings would make a file of {} MB, and the limit for reading one is \
                 {MOST_MEGABYTES} MB; “{}” takes the most",
                bytes.div_ceil(1024 * 1024),
                excerpt(largest)
            ),
            Self::EmptyPart => "the part that was chosen has no gardens".to_owned(),
            Self::EmptyCampaign => "the campaign has no gardens".to_owned(),
            Self::EmptyWorld(world) => format!("world {} has no gardens", template.title(*world)),
            Self::Gaps { world, roles } => format!(
                "world {} has gaps in its template: {}",
                template.title(*world),
                Role::listed(roles)
            ),
            Self::ManyWorlds => format!(
                "there are gardens beyond world {}, so {GAME_REFUSES}; the playable page takes them",
                Template::MOST_IN_THE_GAME
            ),
            Self::ShortYear { days } => format!("the daily year has {days} of its {DAYS} gardens"),
            Self::PracticePoem(fault) => format!("the practice garden {fault}"),
            Self::SameText { first, second } => {
                format!("the poems \"{first}\" and \"{second}\" have the same text")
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
    /// The poem with this id has nothing under these keys.
    Incomplete { id: String, keys: Vec<String> },
}

impl PoemFault {
    pub fn code(&self) -> Code {
        match self {
            Self::None | Self::Missing { .. } => Code::NoPoem,
            Self::Repeated { .. } => Code::RepeatedPoem,
            Self::Incomplete { .. } => Code::PoemField,
        }
    }
}

/// The end of a sentence that begins with who has the fault.
impl fmt::Display for PoemFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => write!(f, "has no poem, so {GAME_REFUSES}"),
            Self::Missing { id } => {
                write!(
                    f,
                    "has the poem \"{id}\", which is missing from poems/, so {GAME_REFUSES}"
                )
            }
            Self::Incomplete { id, keys } => {
                let keys = listed(keys, keys.len());
                write!(
                    f,
                    "has the poem \"{id}\", which lacks its {keys}, so {GAME_REFUSES}"
                )
            }
            Self::Repeated { earlier } => write!(f, "repeats the poem of “{earlier}”"),
        }
    }
}
