//! One field of one item: where a clash is, or what an undo changed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::item::{Item, PLACE, WORLD_ORDER, WORLDS};
use crate::analysis::HintChoice;
use crate::garden::Draft;
use crate::project::{Entry, Project};
use crate::textfile::compact;

/// A field of an item. Recovery files store it in this form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub item: Item,
    /// The keys that lead to the field. With none, it is the whole item.
    pub(super) path: Vec<String>,
}

/// A field's value, for a person to compare with another.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Words(String),
    Layout(Draft),
}

impl Spot {
    pub(super) fn whole(item: Item) -> Self {
        Self {
            item,
            path: Vec::new(),
        }
    }

    /// The fields of an item in which two states differ, or the whole item if one state lacks it.
    pub fn differing(item: &Item, old: &Project, new: &Project) -> Vec<Self> {
        let (Some(Value::Object(old)), Some(Value::Object(new))) =
            (item.fields(old), item.fields(new))
        else {
            return vec![Self::whole(item.clone())];
        };
        let keys: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
        keys.into_iter()
            .filter(|&key| old.get(key) != new.get(key))
            .map(|key| Self {
                item: item.clone(),
                path: vec![key.clone()],
            })
            .collect()
    }

    /// The key of the item that it is in. `None` for the whole item.
    pub fn key(&self) -> Option<&str> {
        self.path.first().map(String::as_str)
    }

    /// The field's name for a designer, such as `poem note`. It is empty for a whole item.
    pub fn field(&self) -> String {
        match (&self.item, self.key()) {
            (Item::Garden(_), Some("garden")) => "layout".to_owned(),
            (Item::Garden(_), Some("pinned")) => "intended raking".to_owned(),
            (Item::Settings, Some(WORLDS)) => "outline of a world".to_owned(),
            _ => self.path.join(" ").replace('_', " "),
        }
    }

    fn value(&self, project: &Project) -> Option<Value> {
        let mut value = self.item.fields(project)?;
        for key in &self.path {
            value = value.get_mut(key)?.take();
        }
        Some(value)
    }

    pub fn is_same(&self, a: &Project, b: &Project) -> bool {
        self.value(a) == self.value(b)
    }

    /// Makes this field in one project as it is in another, and leaves the other fields.
    pub fn copy(&self, from: &Project, to: &mut Project) {
        let mut fields = self.item.fields(to);
        let is_set = fields
            .as_mut()
            .is_some_and(|fields| set(fields, &self.path, self.value(from)));
        // A field cannot always go alone, as a note cannot without its poem.
        if !is_set || self.item.set_fields(to, fields).is_err() {
            self.item.copy(from, to);
        }
    }

    /// Its value in one state.
    pub fn shown(&self, project: &Project) -> Shown {
        if let Item::Garden(id) = self.item
            && let Some(entry) = project.get(id)
            && let Some(shown) = self.shown_of(entry, project)
        {
            return shown;
        }
        if self.item == Item::Settings
            && let Some(words) = self.setting_in_words(project)
        {
            return Shown::Words(words);
        }
        Shown::Words(match self.value(project) {
            None if self.path.is_empty() => "(deleted)".to_owned(),
            None | Some(Value::Null) => "(nothing)".to_owned(),
            Some(Value::String(text)) => text,
            Some(other) => compact(&other),
        })
    }

    /// For those of the settings whose JSON would say little.
    fn setting_in_words(&self, project: &Project) -> Option<String> {
        let template = project.template();
        let parts: Vec<String> = match self.path.as_slice() {
            [key] if key == WORLD_ORDER => template.worlds().map(|it| template.title(it)).collect(),
            [key, id] if key == WORLDS => {
                let world = template.worlds().find(|it| it.id().to_string() == *id)?;
                vec![template.summary(world)]
            }
            [key, name] if key == "slices" && project.settings.slices.contains_key(name) => project
                .in_slice(name)
                .iter()
                .map(|it| it.name.clone())
                .collect(),
            _ => return None,
        };
        Some(parts.join("; "))
    }

    /// For those of a garden's fields whose JSON would say little.
    fn shown_of(&self, entry: &Entry, project: &Project) -> Option<Shown> {
        let words = match self.key() {
            None | Some("garden") => return Some(Shown::Layout(entry.draft.clone())),
            Some(PLACE) => {
                let list = project.at(entry.place());
                let index = list.iter().position(|other| other.id == entry.id)?;
                format!(
                    "{}, number {}",
                    project.place_name(entry.place()),
                    index + 1
                )
            }
            Some("pinned") => entry.pinned.as_ref()?.moves(),
            Some("hint") => match &entry.hint {
                HintChoice::Automatic => "the automatic hint".to_owned(),
                HintChoice::Parity => "the parity hint".to_owned(),
                HintChoice::Fact { fact, words: None } => format!("the fact “{}”", fact.kind),
                HintChoice::Fact {
                    words: Some(words), ..
                }
                | HintChoice::Own { words, .. } => words.clone(),
            },
            Some(_) => return None,
        };
        Some(Shown::Words(words))
    }
}

/// Sets or removes the field at the end of a path. Returns whether there was a place for it.
fn set(fields: &mut Value, path: &[String], value: Option<Value>) -> bool {
    let (Value::Object(fields), Some((key, rest))) = (fields, path.split_first()) else {
        return false;
    };
    if !rest.is_empty() {
        let inner = fields
            .entry(key)
            .or_insert(Value::Object(Default::default()));
        return set(inner, rest, value);
    }
    match value {
        Some(value) => fields.insert(key.clone(), value),
        None => fields.remove(key),
    };
    true
}
