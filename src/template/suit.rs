//! What a slot of the template asks for: which gardens suit it, and which recipe makes them.

use super::role::Role;
use super::world::World;
use crate::analysis::Assessment;
use crate::garden::{Draft, Mechanic, Terrain};
use crate::generate::{Purpose, Recipe};
use crate::measure::{Measure, Wish};

/// The fewest cells of sand in a garden of the last world.
const NIGHT_LEAST_SAND: usize = 50;

/// The most cells of sand in an intro, except in the last world, where every garden is larger.
const INTRO_MOST_SAND: u32 = 36;

/// The hardest tier of a strict intro.
const INTRO_HARDEST_TIER: u8 = 3;

/// The highest density of a calm garden.
const CALM_HIGHEST_DENSITY: f64 = 0.35;

/// The lowest trap score, in hundredths, of the gardens that are generated for a trap's slot. Every
/// score above 0 reaches it.
const TRAP_PERCENT: u32 = 50;

impl World {
    /// Whether a garden could take a role in this world: its rules belong here, it is free or
    /// strict as the world asks, and it measures up to the role.
    pub fn suits(self, role: Role, draft: &Draft, assessment: &Assessment) -> bool {
        // The last world brings no rule, so it takes any garden that is large enough.
        let belongs = if self == Self::NIGHT {
            assessment.sand >= NIGHT_LEAST_SAND
        } else {
            Self::of(draft) == self
        };

        // Blocks leave so few rakings that a garden with them may be either free or strict.
        let rakings = assessment.histogram.rakings();
        let is_strict = rakings == 1;
        let is_right_kind = is_strict == self.is_strict() || draft.uses(Mechanic::Ichimatsu);

        belongs && rakings > 0 && is_right_kind && self.measures_up(role, draft, assessment)
    }

    fn measures_up(self, role: Role, draft: &Draft, assessment: &Assessment) -> bool {
        let is_strict = assessment.grade.is_some();
        let is_met = |wish: &Wish| wish.is_met_by(wish.measure.of(draft, assessment));
        match role {
            Role::Combination => combines(draft),
            // A pair's A is made together with its B, and a daily garden is in no world.
            Role::Pair | Role::Daily => false,
            _ => self.role_wishes(role, is_strict).iter().all(is_met),
        }
    }

    /// What a role asks of the measures of a free or a strict garden.
    fn role_wishes(self, role: Role, is_strict: bool) -> Vec<Wish> {
        let mut wishes = Vec::new();
        match role {
            Role::Trap => wishes.push(Measure::Trap.above(0)),
            Role::Calm => wishes.push(Measure::Density.at_most(CALM_HIGHEST_DENSITY)),
            Role::Intro => {
                if self != Self::NIGHT {
                    wishes.push(Measure::Sand.at_most(INTRO_MOST_SAND));
                }
                if is_strict {
                    wishes.push(Measure::Tier.at_most(INTRO_HARDEST_TIER));
                }
            }
            _ => {}
        }
        wishes
    }

    /// The measures of a good garden for a slot: those that its role asks for, and the limits that
    /// its recipe puts on any others.
    pub fn wishes_for(self, role: Role) -> Vec<Wish> {
        let filters = self.recipe_for(role).filters;
        let mut usual = if self.is_strict() {
            vec![
                Measure::Rakings.exactly(1),
                Measure::Tier.at_most(filters.hardest_tier),
            ]
        } else {
            vec![
                Measure::Rakings.at_least(filters.fewest_rakings as f64),
                Measure::AtPar.at_most(filters.most_at_par as f64),
            ]
        };
        usual.push(Measure::GracefulAtPar.at_least(1));
        usual.push(Measure::Density.at_most(f64::from(filters.density_percent) / 100.0));
        if self == Self::NIGHT {
            usual.push(Measure::Sand.at_least(NIGHT_LEAST_SAND as f64));
        }

        let own = self.role_wishes(role, self.is_strict());
        usual.retain(|wish| own.iter().all(|stricter| stricter.measure != wish.measure));
        [own, usual].concat()
    }

    /// The preset that makes gardens for a slot of this role. For a trap, it keeps only traps.
    pub fn recipe_for(self, role: Role) -> Recipe {
        let purpose = match role {
            Role::Combination => Purpose::Combination,
            _ => Purpose::Practice,
        };
        let mut recipe = Recipe::preset_for(self.number(), purpose);
        if role == Role::Trap {
            recipe.filters.trap_percent = TRAP_PERCENT;
        }
        recipe
    }
}

/// Whether a garden joins rules from different worlds, or has two ripple stones.
pub(super) fn combines(draft: &Draft) -> bool {
    // The wide rake is a side gate's ordinary company, and does not count beside it.
    let has_side_gate = draft.uses(Mechanic::SideGate);
    let worlds: Vec<World> = draft
        .mechanics()
        .filter(|&mechanic| !(has_side_gate && mechanic == Mechanic::Wide))
        .map(World::bringing)
        .collect();

    // Mechanics come in the order in which they are taught, so the worlds are sorted.
    let spans_worlds = worlds.first() != worlds.last();
    spans_worlds || draft.cells_of(Terrain::Ripple).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the presets that one world's slots should get.
    struct Expected {
        combination: &'static str,
        other_roles: &'static str,
    }

    const EXPECTED: [Expected; 7] = [
        Expected {
            combination: "Dawn",
            other_roles: "Dawn",
        },
        Expected {
            combination: "Morning combination",
            other_roles: "Morning",
        },
        Expected {
            combination: "Noon combination",
            other_roles: "Noon",
        },
        Expected {
            combination: "Afternoon combination",
            other_roles: "Afternoon grooves",
        },
        Expected {
            combination: "Evening combination",
            other_roles: "Evening",
        },
        Expected {
            combination: "Dusk combination",
            other_roles: "Dusk",
        },
        Expected {
            combination: "Night combination",
            other_roles: "Night",
        },
    ];

    fn preset_named(world: World, name: &str) -> Recipe {
        let (_, recipe) = Recipe::presets()
            .find(|(number, recipe)| *number == world.number() && recipe.name == name)
            .unwrap();
        recipe
    }

    #[test]
    fn every_role_in_every_world_gets_its_preset_and_only_a_trap_filters_for_traps() {
        for world in World::all() {
            let expected = &EXPECTED[world.index()];
            for role in Role::IN_CAMPAIGN.into_iter().chain([Role::Daily]) {
                let name = match role {
                    Role::Combination => expected.combination,
                    _ => expected.other_roles,
                };
                let mut recipe = preset_named(world, name);
                recipe.filters.trap_percent = if role == Role::Trap { 50 } else { 0 };
                assert_eq!(world.recipe_for(role), recipe, "{role} in {world}");
            }
        }
    }
}
