//! The things in a project that change independently, and their fields as JSON.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::project::{GardenId, Project};
use crate::words::excerpt;

/// The name under which a garden's `world`, `extra` and `order` are merged. They are one field,
/// because an order means nothing in another list.
pub(super) const PLACE: &str = "place";
const PLACE_KEYS: [&str; 3] = ["world", "extra", "order"];

/// The worlds are merged as a map by their ids, so that two people can each change one. Their order
/// is a field of its own.
pub(super) const WORLDS: &str = "worlds";
pub(super) const WORLD_ORDER: &str = "order_of_the_worlds";

/// One thing in a project. Recovery files store these names, so they never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Item {
    Garden(GardenId),
    Poem(String),
    Library,
    Settings,
    Rulings,
}

impl Item {
    /// The items in which two states differ.
    pub fn differing(old: &Project, new: &Project) -> Vec<Self> {
        let mut items = Vec::new();
        for &id in differing_keys(&old.gardens, &new.gardens) {
            items.push(Self::Garden(id));
        }
        if !Arc::ptr_eq(&old.poems, &new.poems) {
            for id in differing_keys(&old.poems, &new.poems) {
                items.push(Self::Poem(id.clone()));
            }
        }
        for item in [Self::Library, Self::Settings, Self::Rulings] {
            if !item.is_same(old, new) {
                items.push(item);
            }
        }
        items
    }

    /// Whether a state has it at all.
    pub fn is_in(&self, project: &Project) -> bool {
        self.fields(project).is_some()
    }

    pub(super) fn is_same(&self, a: &Project, b: &Project) -> bool {
        match self {
            Self::Garden(id) => a.gardens.get(id) == b.gardens.get(id),
            Self::Poem(id) => a.poems.get(id) == b.poems.get(id),
            Self::Library => a.library == b.library,
            Self::Settings => a.settings == b.settings,
            Self::Rulings => a.rulings == b.rulings,
        }
    }

    /// Makes it in one project as it is in another, which may be to remove it.
    pub fn copy(&self, from: &Project, to: &mut Project) {
        match self {
            Self::Garden(id) => set(&mut to.gardens, id, from.gardens.get(id).cloned()),
            Self::Poem(id) => set(
                Arc::make_mut(&mut to.poems),
                id,
                from.poems.get(id).cloned(),
            ),
            Self::Library => to.library = from.library.clone(),
            Self::Settings => to.settings = from.settings.clone(),
            Self::Rulings => to.rulings = from.rulings.clone(),
        }
    }

    /// What to call it, going by the first of these states that has it.
    pub fn name(&self, states: [&Project; 2]) -> String {
        match self {
            Self::Garden(id) => match states.into_iter().find_map(|state| state.get(*id)) {
                Some(entry) => format!("“{}”", excerpt(&entry.name)),
                None => "a deleted garden".to_owned(),
            },
            Self::Poem(id) => format!("the poem {}", excerpt(id)),
            Self::Library => "the practice and waiting poems".to_owned(),
            Self::Settings => "the project's settings".to_owned(),
            Self::Rulings => "the verdicts".to_owned(),
        }
    }

    /// Its fields. `None` if the project lacks it.
    pub(super) fn fields(&self, project: &Project) -> Option<Value> {
        let fields = match self {
            Self::Garden(id) => serde_json::to_value(project.get(*id)?).map(gather_place),
            Self::Poem(id) => serde_json::to_value(project.poems.get(id)?),
            Self::Library => serde_json::to_value(&project.library),
            Self::Settings => serde_json::to_value(&project.settings).map(key_worlds),
            Self::Rulings => serde_json::to_value(&project.rulings),
        };
        fields.ok()
    }

    /// The reverse of [`Item::fields`]. If the fields make no sense together, nothing changes.
    pub(super) fn set_fields(
        &self,
        project: &mut Project,
        fields: Option<Value>,
    ) -> serde_json::Result<()> {
        match self {
            Self::Garden(id) => set(&mut project.gardens, id, typed(fields.map(spread_place))?),
            Self::Poem(id) => set(Arc::make_mut(&mut project.poems), id, typed(fields)?),
            Self::Library => project.library = typed(fields)?.unwrap_or_default(),
            Self::Settings => {
                project.settings = typed(fields.map(list_worlds))?.unwrap_or_default();
            }
            Self::Rulings => project.rulings = typed(fields)?.unwrap_or_default(),
        }
        Ok(())
    }
}

/// The keys whose values differ, or that only one map has.
pub fn differing_keys<'a, K: Ord, V: PartialEq>(
    old: &'a BTreeMap<K, V>,
    new: &'a BTreeMap<K, V>,
) -> impl Iterator<Item = &'a K> {
    let changed = old.iter().filter(|&(key, was)| new.get(key) != Some(was));
    let added = new.keys().filter(|&key| !old.contains_key(key));
    changed.map(|(key, _)| key).chain(added)
}

fn set<K: Ord + Clone, V>(map: &mut BTreeMap<K, V>, key: &K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key.clone(), value),
        None => map.remove(key),
    };
}

fn typed<T: DeserializeOwned>(fields: Option<Value>) -> serde_json::Result<Option<T>> {
    fields.map(serde_json::from_value).transpose()
}

fn gather_place(mut entry: Value) -> Value {
    if let Some(fields) = entry.as_object_mut() {
        let place: Map<String, Value> = PLACE_KEYS
            .into_iter()
            .filter_map(|key| fields.remove_entry(key))
            .collect();
        fields.insert(PLACE.to_owned(), place.into());
    }
    entry
}

fn spread_place(mut entry: Value) -> Value {
    if let Some(fields) = entry.as_object_mut()
        && let Some(Value::Object(place)) = fields.remove(PLACE)
    {
        fields.extend(place);
    }
    entry
}

fn key_worlds(mut settings: Value) -> Value {
    let mut order = Vec::new();
    let mut by_id = Map::new();
    for outline in settings[WORLDS].as_array().into_iter().flatten() {
        let id = outline["id"].to_string();
        order.push(id.clone());
        by_id.insert(id, outline.clone());
    }
    settings[WORLDS] = by_id.into();
    settings[WORLD_ORDER] = order.into();
    settings
}

/// The order may be the other side's, and so lack a world or name one that is gone.
fn list_worlds(mut settings: Value) -> Value {
    let Value::Object(mut by_id) = settings[WORLDS].take() else {
        return settings;
    };
    let order = settings[WORLD_ORDER].take();
    let ids = order.as_array().into_iter().flatten();
    let mut outlines: Vec<Value> = ids.filter_map(|id| by_id.remove(id.as_str()?)).collect();
    outlines.extend(by_id.into_values());
    settings[WORLDS] = outlines.into();
    settings
}
