//! The seven worlds: their names, the rules that they bring, and the slots along each main path.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::role::Role::{self, Application, Calm, Capstone, Combination, Intro, Pair, Trap};
use crate::garden::{Draft, Mechanic};

/// One of the campaign's worlds, which are ordered as they are played. It is stored as its number,
/// from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub struct World(u8);

/// What the template asks of one world.
struct Outline {
    /// The time of day that the world is named after.
    time: &'static str,
    /// The role of each garden on the main path, in play order.
    slots: &'static [Role],
    /// The number of gardens that follow the main path.
    extras: usize,
}

/// The outline of each world, in play order.
const OUTLINES: [Outline; 7] = [
    Outline {
        time: "Dawn",
        slots: &[
            Intro,
            Intro,
            Application,
            Intro,
            Intro,
            Application,
            Trap,
            Calm,
            Capstone,
        ],
        extras: 10,
    },
    Outline {
        time: "Morning",
        slots: &[
            Pair,
            Intro,
            Application,
            Application,
            Application,
            Trap,
            Combination,
            Combination,
            Calm,
            Capstone,
        ],
        extras: 10,
    },
    Outline {
        time: "Noon",
        slots: &[
            Pair,
            Intro,
            Application,
            Application,
            Application,
            Trap,
            Intro,
            Application,
            Combination,
            Calm,
            Capstone,
        ],
        extras: 9,
    },
    Outline {
        time: "Afternoon",
        slots: &[
            Pair,
            Intro,
            Application,
            Application,
            Application,
            Trap,
            Intro,
            Application,
            Pair,
            Intro,
            Application,
            Application,
            Combination,
            Combination,
            Calm,
            Capstone,
        ],
        extras: 9,
    },
    Outline {
        time: "Evening",
        slots: &[
            Pair,
            Intro,
            Application,
            Application,
            Trap,
            Combination,
            Combination,
            Calm,
            Capstone,
        ],
        extras: 17,
    },
    Outline {
        time: "Dusk",
        slots: &[
            Pair,
            Intro,
            Application,
            Application,
            Trap,
            Combination,
            Combination,
            Calm,
            Capstone,
        ],
        extras: 9,
    },
    Outline {
        time: "Night",
        slots: &[
            Intro,
            Application,
            Application,
            Trap,
            Combination,
            Combination,
            Calm,
            Capstone,
        ],
        extras: 12,
    },
];

impl World {
    /// Dawn, which teaches the stroke, stones and the colour count.
    pub const FIRST: Self = Self(1);
    const MORNING: Self = Self(2);
    const NOON: Self = Self(3);
    const AFTERNOON: Self = Self(4);
    const EVENING: Self = Self(5);
    const DUSK: Self = Self(6);
    /// The last world, which brings no rule of its own and has the largest gardens.
    pub(super) const NIGHT: Self = Self(7);

    /// Every world, in play order.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::NIGHT.0).map(Self)
    }

    /// Its number as players see it, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its place in a list of all the worlds, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    fn outline(self) -> &'static Outline {
        &OUTLINES[self.index()]
    }

    /// The time of day that it is named after, such as `Dawn`.
    pub fn time(self) -> &'static str {
        self.outline().time
    }

    /// The role of each garden that the template asks for on its main path, in play order.
    pub fn slots(self) -> Vec<Role> {
        self.outline().slots.to_vec()
    }

    /// The number of gardens that the template asks for after its main path.
    pub fn extras(self) -> usize {
        self.outline().extras
    }

    /// Whether its gardens should have exactly one raking.
    pub fn is_strict(self) -> bool {
        self >= Self::AFTERNOON
    }

    /// Whether it brings several rules, each in a section of the main path with its own intro.
    pub(super) fn has_sections(self) -> bool {
        matches!(self, Self::NOON | Self::AFTERNOON)
    }

    /// The first world in which all of a garden's rules are known.
    pub fn of(draft: &Draft) -> Self {
        let worlds = draft.mechanics().map(Self::bringing);
        worlds.max().unwrap_or(Self::FIRST)
    }

    /// The world that introduces a rule.
    pub fn bringing(mechanic: Mechanic) -> Self {
        match mechanic {
            Mechanic::Ripple => Self::MORNING,
            Mechanic::Bands | Mechanic::Ichimatsu => Self::NOON,
            Mechanic::Grooves | Mechanic::Ring | Mechanic::Pebbles => Self::AFTERNOON,
            Mechanic::Wide => Self::EVENING,
            Mechanic::SideGate => Self::DUSK,
        }
    }

    /// How many gardens a player must rake in one world to open the next: two-thirds of the number
    /// on its main path, rounded up.
    pub fn to_open_next(main_path: usize) -> usize {
        (2 * main_path).div_ceil(3)
    }
}

impl TryFrom<i64> for World {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        Self::all()
            .find(|world| i64::from(world.0) == number)
            .ok_or_else(|| format!("there is no world {number}; they are 1 to 7"))
    }
}

impl From<World> for u8 {
    fn from(world: World) -> u8 {
        world.0
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number(), self.time())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_has_72_slots_and_76_extras() {
        let slots: usize = World::all().map(|world| world.slots().len()).sum();
        let extras: usize = World::all().map(World::extras).sum();
        assert_eq!(slots, 72);
        assert_eq!(extras, 76);
    }
}
