//! A project's worlds, in play order.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::temple::TEMPLE_DAY;
use super::world::{Outline, World};
use crate::garden::Mechanic;
use crate::words::{counted, excerpt, listed};

/// What stands for a world that the template lacks. A garden can be left in one when a colleague
/// removes its world.
static REMOVED: LazyLock<Outline> = LazyLock::new(|| Outline {
    slots: Vec::new(),
    ..Outline::blank("A removed world")
});

/// The worlds of a campaign. There is always at least one, and no two bring the same rule. It is
/// saved as a list of outlines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Outline>")]
pub struct Template(Vec<Outline>);

impl Default for Template {
    fn default() -> Self {
        Self(TEMPLE_DAY.clone())
    }
}

impl Template {
    pub const MOST_WORLDS: usize = 24;

    /// The most worlds that the game's own build takes.
    pub const MOST_IN_THE_GAME: usize = 7;

    /// A template of one blank world.
    pub fn blank() -> Self {
        Self(vec![Outline::blank("First world")])
    }

    pub fn is_temple_day(&self) -> bool {
        self.0 == *TEMPLE_DAY
    }

    pub fn outlines(&self) -> &[Outline] {
        &self.0
    }

    pub fn worlds(&self) -> impl DoubleEndedIterator<Item = World> {
        self.0.iter().map(|outline| outline.id)
    }

    pub fn first(&self) -> World {
        self.0[0].id
    }

    pub fn last(&self) -> World {
        self.0[self.0.len() - 1].id
    }

    pub fn has(&self, world: World) -> bool {
        self.index(world) < self.0.len()
    }

    /// A world's place in play order, from 0. One that has been removed comes after them all.
    pub fn index(&self, world: World) -> usize {
        let found = self.worlds().position(|other| other == world);
        found.unwrap_or(self.0.len())
    }

    /// A world's number as players and the game's files have it, from 1.
    pub fn number(&self, world: World) -> usize {
        self.index(world) + 1
    }

    /// The world that has this number.
    pub fn numbered(&self, number: i64) -> Result<World, String> {
        let found = self.worlds().zip(1..).find(|&(_, own)| own == number);
        match (found, self.0.len()) {
            (Some((world, _)), _) => Ok(world),
            (None, 1) => Err(format!("there is no world {number}; there is only world 1")),
            (None, last) => Err(format!("there is no world {number}; they are 1 to {last}")),
        }
    }

    pub fn outline(&self, world: World) -> &Outline {
        self.0.get(self.index(world)).unwrap_or(&REMOVED)
    }

    /// What a player reads, such as `Dawn`. A world with no name goes by its number.
    pub fn name(&self, world: World) -> String {
        match self.outline(world).name.trim() {
            "" => format!("World {}", self.number(world)),
            name => name.to_owned(),
        }
    }

    /// What a designer reads, such as `1 Dawn`.
    pub fn title(&self, world: World) -> String {
        let name = excerpt(&self.name(world));
        if !self.has(world) {
            return name;
        }
        format!("{} {name}", self.number(world))
    }

    /// All that is set of a world, on one line.
    pub fn summary(&self, world: World) -> String {
        let outline = self.outline(world);
        let rules: Vec<String> = outline.brings.iter().map(Mechanic::to_string).collect();
        let slots: String = outline.slots.iter().map(|role| role.letter()).collect();
        let parts = [
            self.title(world),
            if outline.is_strict { "strict" } else { "free" }.to_owned(),
            match rules.len() {
                0 => "brings no rule".to_owned(),
                all => format!("brings {}", listed(&rules, all)),
            },
            format!("{} to {}", outline.smallest, outline.largest),
            format!("slots {slots} and {}", counted(outline.extras, "extra")),
            format!("{} light", outline.light),
            format!("opens {}", outline.opens),
        ];
        parts.join(" · ")
    }

    /// Adds a blank world at the end, which is free or strict as the last one is. `None` if there
    /// are as many as there can be.
    pub fn add(&mut self) -> Option<World> {
        if self.0.len() == Self::MOST_WORLDS {
            return None;
        }
        let mut outline = Outline::blank("New world");
        while self.has(outline.id) {
            outline.id = World::mint();
        }
        outline.is_strict = self.outline(self.last()).is_strict;
        Some(self.0.push_mut(outline).id)
    }

    /// Removes a world, unless it is the only one. Returns whether it did.
    pub fn remove(&mut self, world: World) -> bool {
        if self.0.len() == 1 || !self.has(world) {
            return false;
        }
        self.0.remove(self.index(world));
        true
    }

    /// Moves a world to a place in play order, counted from 0.
    pub fn move_to(&mut self, world: World, index: usize) {
        if self.has(world) {
            let outline = self.0.remove(self.index(world));
            self.0.insert(index.min(self.0.len()), outline);
        }
    }

    /// Changes a world. Any rule that it now brings is taken from the world that brought it.
    pub fn edit(&mut self, world: World, change: impl FnOnce(&mut Outline)) {
        let index = self.index(world);
        let Some(outline) = self.0.get_mut(index) else {
            return;
        };
        change(outline);
        outline.slots.truncate(Outline::MOST_SLOTS);
        let mut brought = HashSet::new();
        outline.brings.retain(|&rule| brought.insert(rule));
        for other in self.0.iter_mut().filter(|other| other.id != world) {
            other.brings.retain(|rule| !brought.contains(rule));
        }
    }
}

impl TryFrom<Vec<Outline>> for Template {
    type Error = String;

    fn try_from(outlines: Vec<Outline>) -> Result<Self, String> {
        if !(1..=Self::MOST_WORLDS).contains(&outlines.len()) {
            return Err(format!("there must be 1 to {} worlds", Self::MOST_WORLDS));
        }
        let mut ids = HashSet::new();
        let mut rules: HashSet<Mechanic> = HashSet::new();
        for outline in &outlines {
            let refuse = |cause| Err(format!("the world \"{}\" {cause}", excerpt(&outline.name)));
            if let Some(cause) = outline.fault() {
                return refuse(cause);
            }
            if !ids.insert(outline.id) {
                return refuse("has the id of an earlier world".to_owned());
            }
            if let Some(rule) = outline.brings.iter().find(|&&rule| !rules.insert(rule)) {
                return refuse(format!("brings {rule} a second time"));
            }
        }
        Ok(Self(outlines))
    }
}
