//! The seven worlds, and the slots along each main path.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Role;
use crate::analysis::Report;
use crate::garden::{Draft, Mechanic, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub struct World(u8);

/// Time of day, slots (as [`Role::letter`]s) and the number of extras.
const WORLDS: [(&str, &str, usize); 7] = [
    ("Dawn", "IIAIIATLK", 10),
    ("Morning", "PIAAATCCLK", 10),
    ("Noon", "PIAAATIACLK", 9),
    ("Afternoon", "PIAAATIAPIAACCLK", 9),
    ("Evening", "PIAATCCLK", 17),
    ("Dusk", "PIAATCCLK", 9),
    ("Night", "IAATCCLK", 12),
];

impl World {
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=7).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn time(self) -> &'static str {
        WORLDS[self.index()].0
    }

    pub fn slots(self) -> Vec<Role> {
        let role = |letter| {
            Role::IN_CAMPAIGN
                .into_iter()
                .find(|role| role.letter() == letter)
        };
        WORLDS[self.index()].1.chars().filter_map(role).collect()
    }

    pub fn extras(self) -> usize {
        WORLDS[self.index()].2
    }

    /// Whether its gardens should have exactly one raking.
    pub fn is_strict(self) -> bool {
        self.0 >= 4
    }

    /// The first world in which all of a garden's rules are known.
    pub fn of(draft: &Draft) -> Self {
        draft
            .mechanics()
            .map(Self::bringing)
            .max()
            .unwrap_or(Self::FIRST)
    }

    /// The world that introduces a rule.
    pub fn bringing(mechanic: Mechanic) -> Self {
        Self(match mechanic {
            Mechanic::Ripple => 2,
            Mechanic::Bands | Mechanic::Ichimatsu => 3,
            Mechanic::Grooves | Mechanic::Ring | Mechanic::Pebbles => 4,
            Mechanic::Wide => 5,
            Mechanic::SideGate => 6,
        })
    }

    /// How many gardens a player must rake in a world with so long a main path to open the next.
    pub fn to_open_next(main_path: usize) -> usize {
        (2 * main_path).div_ceil(3)
    }

    /// Lines a main path up with the template, leaving as few slots empty as can be.
    pub fn fit(self, path: &[Role]) -> Vec<Slot> {
        let slots = self.slots();
        let mut filled = vec![vec![0; path.len() + 1]; slots.len() + 1];
        for (slot, garden) in (0..slots.len())
            .rev()
            .flat_map(|slot| (0..path.len()).rev().map(move |garden| (slot, garden)))
        {
            let matched = if slots[slot] == path[garden] {
                filled[slot + 1][garden + 1] + 1
            } else {
                0
            };
            filled[slot][garden] = matched
                .max(filled[slot + 1][garden])
                .max(filled[slot][garden + 1]);
        }
        let (mut slot, mut garden, mut line) = (0, 0, Vec::new());
        while slot < slots.len() || garden < path.len() {
            let matches = slots
                .get(slot)
                .is_some_and(|role| path.get(garden) == Some(role));
            // A further garden follows one of its own role, and otherwise waits until the empty slots are shown.
            let is_further = || filled[slot][garden + 1] == filled[slot][garden];
            let goes_now = || {
                slot == slots.len()
                    || filled[slot + 1][garden] < filled[slot][garden]
                    || (slot > 0 && slots[slot - 1] == path[garden])
            };
            if matches || (garden < path.len() && is_further() && goes_now()) {
                line.push(Slot::Garden(garden));
                (slot, garden) = (slot + usize::from(matches), garden + 1);
            } else {
                line.push(Slot::Empty(slots[slot]));
                slot += 1;
            }
        }
        line
    }

    /// The roles that a main path lacks.
    pub fn gaps(self, path: &[Role]) -> Vec<Role> {
        self.fit(path)
            .into_iter()
            .filter_map(|slot| {
                if let Slot::Empty(role) = slot {
                    Some(role)
                } else {
                    None
                }
            })
            .collect()
    }

    /// Whether a garden could take a role in this world: its rules belong here, and it measures up.
    pub fn suits(self, role: Role, draft: &Draft, report: &Report) -> bool {
        let belongs = if self.0 == 7 {
            report.sand >= 50
        } else {
            Self::of(draft) == self
        };
        let rakings = report.histogram.rakings();
        let right_kind =
            rakings > 0 && ((rakings == 1) == self.is_strict() || draft.uses(Mechanic::Ichimatsu));
        let measures_up = match role {
            Role::Trap => report.trap.is_some_and(|trap| trap > 0.0),
            Role::Combination => combines(draft),
            Role::Calm => report.density().is_some_and(|density| density <= 0.35),
            Role::Intro => {
                (report.sand <= 36 || self.0 == 7)
                    && report.grade.is_none_or(|grade| grade.tier <= 3)
            }
            Role::Pair | Role::Daily => false,
            Role::Application | Role::Capstone => true,
        };
        belongs && right_kind && measures_up
    }
}

/// Whether a garden joins rules from different worlds, or has two ripple stones. The wide rake is a side gate's
/// ordinary company, and does not count beside it.
pub fn combines(draft: &Draft) -> bool {
    let counts =
        |mechanic: &Mechanic| *mechanic != Mechanic::Wide || !draft.uses(Mechanic::SideGate);
    let worlds: Vec<World> = draft
        .mechanics()
        .filter(counts)
        .map(World::bringing)
        .collect();
    worlds.first() != worlds.last() || draft.cells_of(Terrain::Ripple).count() > 1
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
        write!(f, "{} {}", self.0, self.time())
    }
}

/// A place along a main path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The garden at this index of the path.
    Garden(usize),
    Empty(Role),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_has_72_slots_and_76_extras() {
        assert_eq!(
            World::all().map(|world| world.slots().len()).sum::<usize>(),
            72
        );
        assert_eq!(World::all().map(World::extras).sum::<usize>(), 76);
    }

    #[test]
    fn further_gardens_are_no_gap_but_a_misplaced_one_is() {
        use Role::*;
        let night = World(7);
        assert_eq!(
            night.gaps(&[
                Intro,
                Intro,
                Application,
                Application,
                Application,
                Trap,
                Combination,
                Combination,
                Calm,
                Capstone
            ]),
            []
        );
        assert_eq!(
            night.gaps(&[
                Trap,
                Intro,
                Application,
                Application,
                Combination,
                Calm,
                Capstone
            ]),
            [Trap, Combination]
        );
    }
}
