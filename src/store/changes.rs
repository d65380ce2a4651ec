//! The difference between two states of a project, file by file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::format::{Contents, Part};
use crate::project::GardenId;
use crate::textfile::{InputError, Source};
use crate::words::{excerpt, fingerprint};

impl Part {
    /// The parts in which two states differ.
    pub fn differing(old: &Contents, new: &Contents) -> BTreeSet<Self> {
        let mut parts = BTreeSet::new();
        if old.project.settings != new.project.settings {
            parts.insert(Self::Settings);
        }
        if old.project.library != new.project.library {
            parts.insert(Self::Library);
        }
        if old.project.rulings != new.project.rulings {
            parts.insert(Self::Rulings);
        }
        for &id in differing_keys(&old.project.gardens, &new.project.gardens) {
            parts.insert(match id.day() {
                Some(_) => Self::Daily,
                None => Self::Garden(id),
            });
        }
        for id in differing_keys(&old.project.poems, &new.project.poems) {
            parts.insert(Self::Poem(id.clone()));
        }
        for id in differing_keys(&old.pool.0, &new.pool.0) {
            parts.insert(Self::Run(id.clone()));
        }
        parts
    }
}

/// The keys whose values differ, or that only one map has. A key may come twice.
fn differing_keys<'a, K: Ord, V: PartialEq>(
    old: &'a BTreeMap<K, V>,
    new: &'a BTreeMap<K, V>,
) -> impl Iterator<Item = &'a K> {
    old.keys()
        .chain(new.keys())
        .filter(|key| old.get(key) != new.get(key))
}

/// Unsaved work: the new text of each part that differs, or `None` for one that is gone.
///
/// Recovery files store it in this form, as a list of pairs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes(Vec<(Part, Option<String>)>);

impl Changes {
    /// What must be done to `old` to make it `new`.
    pub fn between(old: &Contents, new: &Contents) -> Self {
        let mut changes = Vec::new();
        for part in Part::differing(old, new) {
            let text = part.write(new);
            changes.push((part, text));
        }
        Self(changes)
    }

    /// What is changed, in words.
    pub fn names(&self) -> Vec<String> {
        let changes = self.0.iter();
        changes
            .map(|(part, text)| name(part, text.as_deref()))
            .collect()
    }

    /// Only the changes to parts that `others` change too.
    pub fn shared_with(&self, others: &Self) -> Self {
        let theirs: BTreeSet<&Part> = others.0.iter().map(|(part, _)| part).collect();
        let shared = self.0.iter().filter(|(part, _)| theirs.contains(part));
        Self(shared.cloned().collect())
    }

    /// The first garden that is changed and not deleted.
    pub fn first_garden(&self) -> Option<GardenId> {
        self.0.iter().find_map(|change| match change {
            (Part::Garden(id), Some(_)) => Some(*id),
            _ => None,
        })
    }

    /// A fingerprint of each of these parts as some contents have it.
    pub(super) fn bases(&self, contents: &Contents) -> Vec<u64> {
        self.0
            .iter()
            .map(|(part, _)| fingerprint(part.write(contents).unwrap_or_default().as_bytes()))
            .collect()
    }

    /// Other contents with these changes on top.
    pub fn applied_to(&self, base: &Contents) -> Result<Contents, InputError> {
        let mut contents = base.clone();
        for (part, text) in &self.0 {
            part.clear(&mut contents);
            if let Some(text) = text {
                let source = Source {
                    name: part.path(base),
                    text: text.clone(),
                };
                Part::read(&source, &mut contents)?;
            }
        }
        Ok(contents)
    }
}

/// What to call a part that now has this text.
fn name(part: &Part, text: Option<&str>) -> String {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    match part {
        Part::Garden(_) => match text.map(serde_json::from_str::<Named>) {
            Some(Ok(garden)) => format!("“{}”", excerpt(&garden.name)),
            _ => "a deleted garden".to_owned(),
        },
        Part::Poem(id) => format!("the poem {}", excerpt(id)),
        Part::Settings => "the project's settings".to_owned(),
        Part::Daily => "the daily year".to_owned(),
        Part::Library => "the practice poem".to_owned(),
        Part::Run(_) => "a run of candidates".to_owned(),
        Part::Rulings => "the verdicts".to_owned(),
    }
}
