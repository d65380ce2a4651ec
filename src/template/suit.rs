//! What a slot of the template asks for, and which gardens suit it.

use super::role::Role;
use super::world::World;
use super::worlds::Template;
use crate::analysis::Assessment;
use crate::garden::{Draft, Mechanic};
use crate::measure::{Measure, Wish};

/// In a world of review, a garden's sand is at least this share of the smallest size, in hundredths.
/// That is 50 cells of an 8×8.
const LEAST_SAND_PERCENT: usize = 78;

/// The most cells of sand in an intro, except in a world of review, where every garden is larger.
const INTRO_MOST_SAND: u32 = 36;

/// The hardest tier of a strict intro.
const INTRO_HARDEST_TIER: u8 = 3;

/// The highest density of a calm garden.
const CALM_HIGHEST_DENSITY: f64 = 0.35;

impl Template {
    /// Whether a garden could take a role in a world: its rules and its size belong there, it is
    /// free or strict as the world asks, and it measures up to the role.
    pub fn suits(&self, world: World, role: Role, draft: &Draft, assessment: &Assessment) -> bool {
        // Blocks leave so few rakings that a garden with them may be either free or strict.
        let rakings = assessment.histogram.rakings();
        let is_strict = rakings == 1;
        let is_right_kind =
            is_strict == self.outline(world).is_strict || draft.uses(Mechanic::Ichimatsu);

        rakings > 0
            && is_right_kind
            && self.may_hold(world, draft)
            && self.measures_up(world, role, draft, assessment)
    }

    /// Whether a garden's rules and size belong in a world. This needs no solving.
    pub fn may_hold(&self, world: World, draft: &Draft) -> bool {
        let known = self.known_in(world);
        let is_known = draft.mechanics().all(|rule| known.contains(&rule));
        let belongs = match self.least_sand(world) {
            Some(least) => draft.sand_count() >= least,
            None => self.home_of(draft) == world,
        };
        is_known && belongs && self.outline(world).has_room_for(draft.size())
    }

    /// A later world that brings no rule is one of *review*: it takes a garden of any earlier rule
    /// that has this much sand. `None` for any other world.
    fn least_sand(&self, world: World) -> Option<usize> {
        let outline = self.outline(world);
        if world == self.first() || !outline.brings.is_empty() {
            return None;
        }
        Some((outline.smallest.area() * LEAST_SAND_PERCENT).div_ceil(100))
    }

    fn measures_up(
        &self,
        world: World,
        role: Role,
        draft: &Draft,
        assessment: &Assessment,
    ) -> bool {
        let is_strict = assessment.grade.is_some();
        match role {
            Role::Combination => self.combines(draft),
            // A pair's A is made together with its B, and a daily garden is in no world.
            Role::Pair | Role::Daily => false,
            _ => Wish::all_hold(&self.role_wishes(world, role, is_strict), draft, assessment),
        }
    }

    /// What a role asks of the measures of a free or a strict garden.
    fn role_wishes(&self, world: World, role: Role, is_strict: bool) -> Vec<Wish> {
        let mut wishes = Vec::new();
        match role {
            Role::Trap => wishes.push(Measure::Trap.above(0)),
            Role::Calm => wishes.push(Measure::Density.at_most(CALM_HIGHEST_DENSITY)),
            Role::Intro => {
                if self.least_sand(world).is_none() {
                    // A world of large gardens has no smaller ones to offer.
                    let smallest = self.outline(world).smallest.area() as u32;
                    wishes.push(Measure::Sand.at_most(INTRO_MOST_SAND.max(smallest)));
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
    pub fn wishes_for(&self, world: World, role: Role) -> Vec<Wish> {
        let filters = self.recipe_for(world, role, None).filters;
        let is_strict = self.outline(world).is_strict;
        let mut usual = if is_strict {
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
        if let Some(least) = self.least_sand(world) {
            usual.push(Measure::Sand.at_least(least as f64));
        }

        let own = self.role_wishes(world, role, is_strict);
        usual.retain(|wish| own.iter().all(|stricter| stricter.measure != wish.measure));
        [own, usual].concat()
    }
}
