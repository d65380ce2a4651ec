//! What an undo or a redo changed, so that the window can name it and go to it.

use super::{Item, Project, Spot};
use crate::words::listed;

/// The most items that are named.
const MOST_NAMED: usize = 3;

/// The side of a project that a change is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// A garden's words, or anything else that only its own view shows.
    Garden,
    /// What a garden's card shows too: its layout, its name, its problems, or that it exists.
    Card,
    /// Where gardens stand in the campaign, and in what roles.
    Arrangement,
    /// A poem, or who has which.
    Poems,
    /// The verdicts, or the saved recipes.
    Candidates,
    /// The figures that an export draws.
    Presets,
    /// Which testers count.
    Testers,
    /// The lab's studies.
    Studies,
}

/// How one state of a project differs from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The item to look at. If it can be, it is one that the new state has.
    pub item: Item,
    pub aspect: Aspect,
    /// Such as `“Mist” and “Mist before”`.
    pub names: String,
    /// Every item that differs.
    pub items: Vec<Item>,
}

impl Difference {
    /// `None` if the states are the same.
    pub fn between(old: &Project, new: &Project) -> Option<Self> {
        let items = Item::differing(old, new);
        let is_gone = |item: &Item| matches!(item, Item::Garden(id) if new.get(*id).is_none());
        let item = items.iter().min_by_key(|item| is_gone(item))?.clone();
        let names: Vec<String> = items.iter().map(|item| item.name([new, old])).collect();
        Some(Self {
            aspect: aspect(&item, old, new),
            item,
            names: listed(&names, MOST_NAMED),
            items,
        })
    }
}

fn aspect(item: &Item, old: &Project, new: &Project) -> Aspect {
    let spots = Spot::differing(item, old, new);
    let is_only_to = |keys: &[&str]| {
        let is_among = |spot: &Spot| spot.key().is_some_and(|key| keys.contains(&key));
        spots.iter().all(is_among)
    };
    match item {
        Item::Garden(_) if is_only_to(&["poem"]) => Aspect::Poems,
        Item::Garden(_) if is_only_to(&["place", "role", "role_pinned"]) => Aspect::Arrangement,
        Item::Garden(_) if spots.iter().any(is_on_the_card) => Aspect::Card,
        Item::Garden(_) => Aspect::Garden,
        Item::Poem(_) | Item::Library => Aspect::Poems,
        Item::Rulings => Aspect::Candidates,
        Item::Settings if is_only_to(&["recipes"]) => Aspect::Candidates,
        Item::Settings if is_only_to(&["presets"]) => Aspect::Presets,
        Item::Settings if is_only_to(&["left_out"]) => Aspect::Testers,
        Item::Settings if is_only_to(&["studies"]) => Aspect::Studies,
        Item::Settings => Aspect::Arrangement,
    }
}

fn is_on_the_card(spot: &Spot) -> bool {
    const KEYS: [&str; 7] = [
        "garden", "name", "place", "role", "status", "demo", "accepted",
    ];
    spot.key().is_none_or(|key| KEYS.contains(&key))
}
