//! Three-way merging of two states of a project, field by field.
//!
//! Both states come from one *base*. A field that only one side changed takes that side's value. A
//! field that both changed, to different values, is a *clash*. A layout is one field: two people's
//! strokes together would make a garden that neither of them had seen.
//!
//! The fields of an [`Item`] are merged as JSON, so a field that is added to it needs no code here.

mod item;
mod spot;

use std::collections::BTreeSet;

pub use item::{Item, differing_keys};
use serde_json::{Map, Value};
pub use spot::{Shown, Spot};

use super::Project;

/// One of the two states that are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Mine,
    /// The files on disk.
    Theirs,
}

/// A change that came from outside: the files as they were last read, and as they now are.
pub struct Incoming {
    base: Project,
    theirs: Project,
    /// What differs between the two.
    items: Vec<Item>,
}

/// A state with an [`Incoming`] change in it.
pub struct Merged {
    pub project: Project,
    pub clashes: Vec<Spot>,
}

impl Incoming {
    pub fn new(base: Project, theirs: Project) -> Self {
        Self {
            items: Item::differing(&base, &theirs),
            base,
            theirs,
        }
    }

    /// What was changed.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Makes the same change to another state. Where they clash, `winner`'s value stands.
    pub fn merged_into(&self, mine: &Project, winner: Whose) -> Merged {
        let mut merged = Merged {
            project: mine.clone(),
            clashes: Vec::new(),
        };
        merged.project.unread = self.theirs.unread.clone();
        for item in &self.items {
            if item.is_same(mine, &self.base) || item.is_same(mine, &self.theirs) {
                item.copy(&self.theirs, &mut merged.project);
            } else {
                self.merge_fields(item, winner, &mut merged);
            }
        }
        merged
    }

    fn merge_fields(&self, item: &Item, winner: Whose, merged: &mut Merged) {
        let base = item.fields(&self.base);
        let mine = item.fields(&merged.project);
        let theirs = item.fields(&self.theirs);
        let mut merger = Merger {
            winner,
            at: Spot::whole(item.clone()),
            clashes: Vec::new(),
        };
        let fields = merger.value(Values {
            base: base.as_ref(),
            mine: mine.as_ref(),
            theirs: theirs.as_ref(),
        });

        if item.set_fields(&mut merged.project, fields).is_ok() {
            merged.clashes.append(&mut merger.clashes);
            return;
        }
        // The two sides' fields make no sense together, so one side must be taken whole.
        if winner == Whose::Theirs {
            item.copy(&self.theirs, &mut merged.project);
        }
        merged.clashes.push(Spot::whole(item.clone()));
    }
}

/// One field in the three states. It is `None` where a state lacks it.
#[derive(Clone, Copy)]
struct Values<'a> {
    base: Option<&'a Value>,
    mine: Option<&'a Value>,
    theirs: Option<&'a Value>,
}

/// How a field that both sides have changed is merged.
enum Grain {
    /// It has one value or the other.
    Whole,
    /// By its own fields, if both sides still have it.
    Record,
    /// By its keys. A map that is missing is merely empty.
    Map,
    /// By the things that it lists.
    List,
}

impl Grain {
    fn of(spot: &Spot) -> Self {
        let path: Vec<&str> = spot.path.iter().map(String::as_str).collect();
        match (&spot.item, path.as_slice()) {
            (_, []) | (Item::Garden(_), ["poem"]) | (Item::Library, ["practice"]) => Self::Record,
            (Item::Garden(_), ["accepted" | "written_for"])
            | (Item::Settings, ["accepted" | "slices" | "worlds"])
            | (Item::Library, [_]) => Self::Map,
            (Item::Settings, ["recipes" | "presets" | "studies" | "left_out"])
            | (Item::Garden(_), ["walks" | "versions"]) => Self::List,
            _ => Self::Whole,
        }
    }
}

/// A walk down the fields of one item.
struct Merger {
    winner: Whose,
    at: Spot,
    clashes: Vec<Spot>,
}

impl Merger {
    fn value(&mut self, values: Values<'_>) -> Option<Value> {
        let Values { base, mine, theirs } = values;
        if mine == base || mine == theirs {
            return theirs.cloned();
        }
        if theirs == base {
            return mine.cloned();
        }
        match Grain::of(&self.at) {
            Grain::Record if mine.is_some() && theirs.is_some() => Some(self.by_key(values)),
            Grain::Map => Some(self.by_key(values)),
            Grain::List => Some(by_member(values)),
            Grain::Record | Grain::Whole => {
                self.clashes.push(self.at.clone());
                match self.winner {
                    Whose::Mine => mine.cloned(),
                    Whose::Theirs => theirs.cloned(),
                }
            }
        }
    }

    fn by_key(&mut self, values: Values<'_>) -> Value {
        let mut keys = BTreeSet::new();
        for side in [values.mine, values.theirs] {
            if let Some(Value::Object(fields)) = side {
                keys.extend(fields.keys());
            }
        }
        let mut merged = Map::new();
        for key in keys {
            self.at.path.push(key.clone());
            let value = self.value(Values {
                base: values.base.and_then(|fields| fields.get(key)),
                mine: values.mine.and_then(|fields| fields.get(key)),
                theirs: values.theirs.and_then(|fields| fields.get(key)),
            });
            self.at.path.pop();
            if let Some(value) = value {
                merged.insert(key.clone(), value);
            }
        }
        merged.into()
    }
}

/// Their list, without what I removed and with what I added.
fn by_member(values: Values<'_>) -> Value {
    let base = members(values.base);
    let mine = members(values.mine);
    let mut merged = members(values.theirs).to_vec();
    merged.retain(|member| mine.contains(member) || !base.contains(member));
    for member in mine {
        if !base.contains(member) && !merged.contains(member) {
            merged.push(member.clone());
        }
    }
    tell_apart(&mut merged);
    merged.into()
}

/// Numbers each member whose name an earlier one has, as when both sides have changed one figure.
fn tell_apart(members: &mut [Value]) {
    let mut taken = BTreeSet::new();
    for member in members {
        let Some(Value::String(name)) = member.get_mut("name") else {
            continue;
        };
        let stem = name.clone();
        let mut number = 1;
        while !taken.insert(name.clone()) {
            number += 1;
            *name = format!("{stem} ({number})");
        }
    }
}

fn members(list: Option<&Value>) -> &[Value] {
    match list {
        Some(Value::Array(members)) => members,
        _ => &[],
    }
}

impl Project {
    /// Shares memory with another state wherever the two are equal. Comparing states is cheap only
    /// while they share, and a project that has just been read shares nothing.
    pub fn share_with(&mut self, other: &Self) {
        let mut shared = other.clone();
        for item in Item::differing(other, self) {
            item.copy(self, &mut shared);
        }
        shared.unread = self.unread.clone();
        *self = shared;
    }
}
