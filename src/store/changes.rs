//! The difference between two states of a project, file by file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::format::{Contents, Part, version_for};
use crate::project::{GardenId, Item, differing_keys};
use crate::textfile::{InputError, Source};
use crate::words::{excerpt, fingerprint};

impl Part {
    /// The parts in which two states differ.
    pub fn differing(old: &Contents, new: &Contents) -> BTreeSet<Self> {
        let mut parts = BTreeSet::new();
        if version_for(old) != version_for(new) {
            parts.insert(Self::Settings);
        }
        for item in Item::differing(&old.project, &new.project) {
            parts.insert(match item {
                Item::Garden(id) if id.day().is_some() => Self::Daily,
                Item::Garden(id) => Self::Garden(id),
                Item::Poem(id) => Self::Poem(id),
                Item::Library => Self::Library,
                Item::Settings => Self::Settings,
                Item::Rulings => Self::Rulings,
            });
        }
        for id in differing_keys(&old.pool.0, &new.pool.0) {
            parts.insert(Self::Run(id.clone()));
        }
        for name in old.inbox.differing(&new.inbox) {
            parts.insert(Self::Report(name.clone()));
        }
        parts
    }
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
            // The marker's version follows from the rest, and is no work of the designer's.
            if part == Part::Settings && old.project.settings == new.project.settings {
                continue;
            }
            let text = part.write(new);
            changes.push((part, text));
        }
        Self(changes)
    }

    /// What is changed, in words.
    pub fn names(&self) -> Vec<String> {
        let changes = self.0.iter();
        let mut names: Vec<String> = changes
            .map(|(part, text)| name(part, text.as_deref()))
            .collect();
        // However many reports there are, they are named once.
        names.dedup();
        names
    }

    /// The same parts, as some other contents have them.
    pub(super) fn as_in(&self, contents: &Contents) -> Self {
        let parts = self.0.iter().map(|(part, _)| part);
        Self(
            parts
                .map(|part| (part.clone(), part.write(contents)))
                .collect(),
        )
    }

    /// The first garden that is changed and not deleted.
    pub fn first_garden(&self) -> Option<GardenId> {
        self.0.iter().find_map(|change| match change {
            (Part::Garden(id), Some(_)) => Some(*id),
            _ => None,
        })
    }

    /// A fingerprint of each part's text.
    pub(super) fn fingerprints(&self) -> Vec<u64> {
        let texts = self.0.iter().map(|(_, text)| text.as_deref());
        texts
            .map(|text| fingerprint(text.unwrap_or_default().as_bytes()))
            .collect()
    }

    /// Forgets the text of each part whose fingerprint is not the one given for it.
    pub(super) fn unless_changed(mut self, fingerprints: &[u64]) -> Self {
        let own = self.fingerprints();
        for (index, (_, text)) in self.0.iter_mut().enumerate() {
            if fingerprints.get(index) != Some(&own[index]) {
                *text = None;
            }
        }
        self
    }

    /// Other contents with these changes on top.
    pub fn applied_to(&self, base: &Contents) -> Result<Contents, InputError> {
        let mut contents = base.clone();
        for (part, text) in &self.0 {
            part.copy(&Contents::default(), &mut contents);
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
        Part::Library => "the practice and waiting poems".to_owned(),
        Part::Run(_) => "a run of candidates".to_owned(),
        Part::Rulings => "the verdicts".to_owned(),
        Part::Report(_) => "testers' reports".to_owned(),
    }
}
