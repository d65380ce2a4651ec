//! What the files that could not be read may hold.
//!
//! A garden whose file is half merged is missing from the project, but it has not been deleted. Its
//! name and its poem are not free, and whatever points at it is not broken. So the project keeps
//! what can be made out of each such file, and its operations ask before they reuse or repair.

use std::collections::BTreeSet;

use super::Project;
use crate::template::World;
use crate::textfile::InputError;
use crate::words::slug;

/// A file among the project's that is no part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// Its path, and why it was not read.
    pub error: InputError,
    pub holds: Holds,
    pub why: Why,
    pub glimpse: Glimpse,
}

/// Why a file is no part of the project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Unreadable,
    /// It repeats a file that has been read.
    Copy,
    /// It is in the wrong place, or under the wrong name. The designer may have put it aside on
    /// purpose.
    Stray,
}

/// The kind of thing that a file would hold, going by where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Settings,
    Garden,
    Days,
    Poem,
    Library,
    Candidates,
    /// A tester's report.
    Report,
}

/// What can be made out of a file's text without reading it as JSON. A half-merged file shows the
/// values of both its sides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glimpse {
    /// Every text that may be a name or an id.
    pub texts: BTreeSet<String>,
    /// The id of every world that a garden may be in.
    pub worlds: BTreeSet<u64>,
    /// Whether settings show worlds of their own, or say that there is no daily year.
    pub shapes_the_campaign: bool,
    /// Whether the text reaches its last bracket. If not, what is not seen may still be there.
    pub is_whole: bool,
}

impl Unread {
    /// Whether it shows this name or id or, for lack of a whole text, is named after it.
    pub fn may_be(&self, name: &str) -> bool {
        if self.glimpse.texts.contains(name) {
            return true;
        }
        if self.glimpse.is_whole {
            return false;
        }
        let file_name = self.error.file.rsplit('/').next().unwrap_or_default();
        let stem = file_name.split('.').next().unwrap_or_default();
        // A file's name is a slug, which usually has a hash after it.
        let before_hash = stem.rsplit_once('-').map_or(stem, |(start, _)| start);
        let slug = slug(name, "garden");
        slug == stem || slug == before_hash
    }

    /// Whether it shows this id, or is cut short before it might.
    pub fn may_mention(&self, id: &str) -> bool {
        !self.glimpse.is_whole || self.glimpse.texts.contains(id)
    }

    /// Whether the garden in it may belong to this world.
    pub fn may_be_in(&self, world: World) -> bool {
        let id = u64::from(world.id());
        !self.glimpse.is_whole || self.glimpse.worlds.contains(&id)
    }
}

impl Project {
    /// The first unread file of a kind, leaving out copies and strays.
    pub fn unread_file(&self, holds: Holds) -> Option<&Unread> {
        let mut files = self.unread.iter();
        files.find(|file| file.holds == holds && file.why == Why::Unreadable)
    }

    /// Fails if the project's own worlds are in a file that cannot be read. Temple day's then stand
    /// in for them, and nothing may go by those.
    pub fn require_worlds(&self) -> Result<(), String> {
        match self.unread_worlds() {
            Some(file) => Err(format!(
                "the worlds are in a file that was not read: {}",
                file.error
            )),
            None => Ok(()),
        }
    }

    fn unread_worlds(&self) -> Option<&Unread> {
        let settings = self.unread_file(Holds::Settings);
        settings.filter(|file| file.glimpse.shapes_the_campaign)
    }

    /// A file that cannot be read, and that may hold one of these worlds or a garden of one.
    pub fn unread_in(&self, worlds: &[World]) -> Option<&Unread> {
        let garden = self.unread.iter().find(|file| {
            let is_lost_garden = file.holds == Holds::Garden && file.why == Why::Unreadable;
            is_lost_garden && worlds.iter().any(|&world| file.may_be_in(world))
        });
        garden.or(self.unread_worlds())
    }

    /// An unread file that may be the garden of this name.
    pub fn unread_garden(&self, name: &str) -> Option<&Unread> {
        let mut files = self.unread.iter();
        files.find(|file| file.holds == Holds::Garden && file.may_be(name))
    }

    /// An unread file that may be the poem with this id.
    pub fn unread_poem(&self, id: &str) -> Option<&Unread> {
        let mut files = self.unread.iter();
        files.find(|file| file.holds == Holds::Poem && file.may_be(id))
    }

    /// An unread file that may hold this id: as its garden's, or as that of a poem in use.
    pub fn unread_holder(&self, id: &str) -> Option<&Unread> {
        self.unread.iter().find(|file| {
            let can_hold = matches!(file.holds, Holds::Garden | Holds::Library);
            can_hold && file.may_mention(id)
        })
    }
}
