//! One world: its id, and what the designer has said that it should be.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::role::Role::{self, Application, Capstone, Intro};
use super::rules::{MEANS_OF_STRICTNESS, stored_rules};
use crate::garden::{Mechanic, Size};
use crate::sand::Light;

/// What identifies a world. It is not the world's number, which is its place in the
/// [`Template`](super::Template): reordering the worlds changes no garden's file.
///
/// Temple day's worlds have the ids 1 to 7, which is how format 1 wrote them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u32")]
pub struct World(pub(super) u32);

impl World {
    /// The ids of the worlds that designers add. Nobody will take one for a world's number.
    const MINTED: std::ops::Range<u32> = 100_000..1_000_000;

    /// A fresh id. It is random, so that a new world never inherits the gardens, or the players'
    /// progress, of one that was removed.
    pub(super) fn mint() -> Self {
        Self(rand::random_range(Self::MINTED))
    }

    pub fn id(self) -> u32 {
        self.0
    }
}

impl TryFrom<i64> for World {
    type Error = String;

    fn try_from(id: i64) -> Result<Self, String> {
        match u32::try_from(id) {
            Ok(id) if (1..=7).contains(&id) || Self::MINTED.contains(&id) => Ok(Self(id)),
            _ => Err(format!(
                "there is no world {id}; a world's id is 1 to 7, or else has six digits"
            )),
        }
    }
}

impl From<World> for u32 {
    fn from(world: World) -> u32 {
        world.0
    }
}

/// The light that a world's sand lies in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TimeOfDay {
    Dawn,
    Morning,
    Noon,
    Afternoon,
    Evening,
    Dusk,
    Night,
}

impl TimeOfDay {
    /// Its place in the day, which is how [`Light::at`] and a page know it.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn light(self) -> Light {
        Light::at(self.index())
    }
}

/// What a player must rake in the world before, to open a world. Extras count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    /// Nothing.
    AtOnce,
    /// Two-thirds of the number on its main path, rounded up.
    TwoThirds,
    /// As many as are on its main path.
    WholePath,
    /// So many gardens.
    After(usize),
}

impl Opening {
    /// How many gardens that is, after a world that has these. It is never more than there are.
    pub fn needed(self, on_path: usize, extras: usize) -> usize {
        match self {
            Self::AtOnce => 0,
            Self::TwoThirds => (2 * on_path).div_ceil(3),
            Self::WholePath => on_path,
            Self::After(gardens) => gardens.min(on_path + extras),
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtOnce => f.write_str("from the start"),
            Self::TwoThirds => f.write_str("after two-thirds of a path"),
            Self::WholePath => f.write_str("after a whole path"),
            Self::After(gardens) => write!(f, "after {gardens} raked"),
        }
    }
}

/// What the template asks of one world. It is saved in this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outline {
    pub id: World,
    pub name: String,
    pub light: TimeOfDay,
    /// The rules that it introduces, in the order in which it teaches them.
    #[serde(with = "stored_rules")]
    pub brings: Vec<Mechanic>,
    /// Whether its gardens should have exactly one raking.
    #[serde(rename = "strict")]
    pub is_strict: bool,
    /// The smallest gardens to generate for it. Its intros may be smaller.
    pub smallest: Size,
    pub largest: Size,
    /// The role of each garden on the main path, in play order.
    pub slots: Vec<Role>,
    /// The number of gardens that should follow the main path.
    pub extras: usize,
    pub opens: Opening,
}

impl Outline {
    /// The most slots on one main path.
    pub const MOST_SLOTS: usize = 60;

    /// The sides that its sizes can be given, which are those that the generator makes gardens of.
    pub const SIDES: std::ops::RangeInclusive<i32> = 3..=12;

    /// A short free world that brings no rule, for the designer to make their own.
    pub fn blank(name: &str) -> Self {
        Self {
            id: World::mint(),
            name: name.to_owned(),
            light: TimeOfDay::Morning,
            brings: Vec::new(),
            is_strict: false,
            smallest: Size::known(5, 5),
            largest: Size::known(7, 7),
            slots: vec![Intro, Application, Capstone],
            extras: 0,
            opens: Opening::TwoThirds,
        }
    }

    /// Whether a garden of this size is small enough for it. A long and narrow one may be.
    pub fn has_room_for(&self, size: Size) -> bool {
        size.area() <= self.largest.area()
    }

    /// Adds a slot at the end of the main path, but before a capstone that ends it.
    pub fn add_slot(&mut self, role: Role) {
        let mut index = self.slots.len();
        if self.slots.last() == Some(&Capstone) {
            index -= 1;
        }
        self.slots.insert(index, role);
    }

    /// The rules that it brings though it is free, and with which the generator makes only strict
    /// gardens.
    pub fn rules_wanting_strictness(&self) -> Vec<Mechanic> {
        if self.is_strict {
            return Vec::new();
        }
        let mut rules = self.brings.clone();
        rules.retain(|rule| MEANS_OF_STRICTNESS.contains(rule) || *rule == Mechanic::SideGate);
        rules
    }

    /// Sets the smallest size, and the largest too if that would be smaller.
    pub fn set_smallest(&mut self, size: Size) {
        self.smallest = size;
        if !is_within(size, self.largest) {
            self.largest = size;
        }
    }

    /// Sets the largest size, and the smallest too if that would be larger.
    pub fn set_largest(&mut self, size: Size) {
        self.largest = size;
        if !is_within(self.smallest, size) {
            self.smallest = size;
        }
    }

    /// Why a file that has this outline makes no sense, if it does not.
    pub(super) fn fault(&self) -> Option<String> {
        if self.slots.len() > Self::MOST_SLOTS {
            return Some(format!("has more than {} slots", Self::MOST_SLOTS));
        }
        if self.slots.contains(&Role::Daily) {
            return Some("has a slot for the role \"daily\"".to_owned());
        }
        if !is_within(self.smallest, self.largest) {
            return Some("has a smallest size that is over its largest".to_owned());
        }
        None
    }
}

fn is_within(inner: Size, outer: Size) -> bool {
    inner.rows() <= outer.rows() && inner.columns() <= outer.columns()
}
