//! What a designer keeps with a garden while working on it: drawn walks, and other versions of its
//! layout. None of it reaches the game.

use serde::{Deserialize, Serialize};

use super::{Entry, GardenId, Project};
use crate::figure::WalkChoice;
use crate::garden::{Draft, Walk};

/// A walk that the designer drew, such as a decoy. The garden may since have changed under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptWalk {
    pub name: String,
    pub walk: Walk,
}

/// A layout that a garden had, or might have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptVersion {
    pub name: String,
    #[serde(rename = "garden", deserialize_with = "Draft::deserialize_strictly")]
    pub draft: Draft,
}

/// The stem with a number above any that these names have, as `Decoy 2`.
fn numbered<'a>(stem: &str, taken: impl ExactSizeIterator<Item = &'a String>) -> String {
    // Those that have been renamed count too, so that the numbers follow the order of keeping.
    let count = taken.len();
    let number_of = |name: &String| name.strip_prefix(stem)?.trim().parse::<u16>().ok();
    let highest = taken.filter_map(number_of).max().map_or(0, usize::from);
    format!("{stem} {}", count.max(highest) + 1)
}

impl Entry {
    /// Keeps a walk under a new name.
    pub fn keep_walk(&mut self, walk: Walk) {
        let name = numbered("Decoy", self.walks.iter().map(|kept| &kept.name));
        self.walks.push(KeptWalk { name, walk });
    }

    /// Takes in the walks and versions of an entry that this one replaces, ahead of its own. One that
    /// both have keeps its old name. A new one whose name is taken is given another.
    pub fn keep_work_of(&mut self, old: &Self) {
        let new_walks = std::mem::replace(&mut self.walks, old.walks.clone());
        for new in new_walks {
            if old.walks.iter().any(|kept| kept.walk == new.walk) {
                continue;
            }
            if self.walks.iter().any(|kept| kept.name == new.name) {
                self.keep_walk(new.walk);
            } else {
                self.walks.push(new);
            }
        }

        let new_versions = std::mem::replace(&mut self.versions, old.versions.clone());
        for new in new_versions {
            if old.version_of(&new.draft).is_some() {
                continue;
            }
            if self.versions.iter().any(|kept| kept.name == new.name) {
                self.keep_version(new.draft);
            } else {
                self.versions.push(new);
            }
        }
    }

    /// The version that has this layout, if one has.
    pub fn version_of(&self, draft: &Draft) -> Option<&KeptVersion> {
        self.versions.iter().find(|version| version.draft == *draft)
    }

    /// Keeps a layout as a version, unless it is one already. Returns the version's name.
    pub fn keep_version(&mut self, draft: Draft) -> String {
        if let Some(version) = self.version_of(&draft) {
            return version.name.clone();
        }
        let name = numbered("Version", self.versions.iter().map(|kept| &kept.name));
        self.versions.push(KeptVersion {
            name: name.clone(),
            draft,
        });
        name
    }
}

impl Project {
    /// Renames a kept walk, unless another has that name. The figures that draw it follow.
    pub fn rename_walk(&mut self, id: GardenId, index: usize, name: &str) {
        let name = name.trim();
        let walks = self.get(id).map_or(&[][..], |entry| &entry.walks);
        if index >= walks.len() || walks.iter().any(|kept| kept.name == name) {
            return;
        }
        let old = WalkChoice::Kept(walks[index].name.clone());
        self.edit(id, |entry| entry.walks[index].name = name.to_owned());
        self.change_boards_of(id, |board| {
            if board.walk == old {
                board.walk = WalkChoice::Kept(name.to_owned());
            }
        });
    }

    /// Gives a garden the layout of one of its versions. The layout that it had is kept as a
    /// version, so that going back and forth loses neither. So is that of the other half of its
    /// pair, if that follows.
    pub fn restore_version(&mut self, id: GardenId, index: usize) {
        let Some(version) = self.get(id).and_then(|entry| entry.versions.get(index)) else {
            return;
        };
        let draft = version.draft.clone();
        let before = self.clone();
        self.paint(id, draft);
        let halves = before.halves(id).map(|(first, second)| [first, second]);
        for old in halves.into_iter().flatten().chain(before.get(id)) {
            self.edit(old.id, |entry| {
                if entry.draft != old.draft {
                    entry.keep_version(old.draft.clone());
                }
            });
        }
    }

    /// Gives a garden a layout that was made for one raking, which is pinned if it needs to be.
    /// `automatic` is the raking that the layout would show by itself.
    pub fn paint_for(
        &mut self,
        id: GardenId,
        draft: Draft,
        answer: &Walk,
        automatic: Option<&Walk>,
    ) {
        self.paint(id, draft);
        self.edit(id, |entry| {
            entry.pinned.take_if(|pinned| pinned != answer);
            if automatic != Some(answer) {
                entry.pinned = Some(answer.clone());
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Cell, Size};

    /// A garden with a `Decoy 1` and a `Version 1`, which differ for each number.
    fn with_work(number: i32) -> Entry {
        let mut entry = Entry::new("Moss", Draft::blank(Size::known(4, 4)));
        entry.keep_walk(Walk::at(Cell::new(0, number)));
        entry.keep_version(Draft::blank(Size::known(3, number)));
        entry
    }

    #[test]
    fn work_that_is_taken_in_leaves_no_two_of_one_name() {
        let old = with_work(2);
        let mut entry = with_work(3);
        entry.keep_work_of(&old);

        assert_eq!(entry.walks[0], old.walks[0]);
        assert_eq!(entry.walks[1].name, "Decoy 2");
        assert_eq!(entry.versions[0], old.versions[0]);
        assert_eq!(entry.versions[1].name, "Version 2");
    }
}
