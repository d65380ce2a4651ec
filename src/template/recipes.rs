//! The generator's presets for each world, which follow from the rules that it brings.

use super::role::Role;
use super::temple::TEMPLE_DAY;
use super::world::World;
use super::worlds::Template;
use crate::garden::Mechanic;
use crate::generate::{Extra, Kind, Purpose, Recipe};

/// The lowest trap score, in hundredths, of the gardens that are generated for a trap's slot. Every
/// score above 0 reaches it.
const TRAP_PERCENT: u32 = 50;

/// A recipe for some of a world's gardens.
pub struct Preset {
    pub recipe: Recipe,
    purpose: Purpose,
}

/// What a preset's gardens hold, before it is given a name and the world's sizes.
#[derive(Clone, PartialEq)]
struct Makeup {
    kind: Kind,
    extras: Vec<Extra>,
}

impl Template {
    /// A world's presets, of which there is at least one. Those for practice come first.
    pub fn presets(&self, world: World) -> Vec<Preset> {
        match self.temple_twin(world) {
            Some(twin) => self.tuned_presets(world, twin),
            None => self.derived_presets(world),
        }
    }

    /// The preset that makes gardens for a slot of this role. For a trap, it keeps only traps. In a
    /// world that brings several rules, `rule` says which of them the slot is for.
    pub fn recipe_for(&self, world: World, role: Role, rule: Option<Mechanic>) -> Recipe {
        let purpose = match role {
            Role::Combination => Purpose::Combination,
            _ => Purpose::Practice,
        };
        let mut presets = self.presets(world);
        // The sort is stable, so of those that suit equally the first stays first.
        presets.sort_by_key(|preset| {
            let lacks_the_rule = rule.is_some_and(|rule| !makes(&preset.recipe, rule));
            (preset.purpose != purpose, lacks_the_rule)
        });
        let mut recipe = presets.swap_remove(0).recipe;
        if role == Role::Trap {
            recipe.filters.trap_percent = TRAP_PERCENT;
        }
        recipe
    }

    /// The world of Temple day that has the same rules, old and new, and the same sizes.
    fn temple_twin(&self, world: World) -> Option<World> {
        let temple = Template::default();
        let own = self.outline(world);
        let twin = TEMPLE_DAY.iter().find(|twin| {
            twin.brings == own.brings
                && twin.is_strict == own.is_strict
                && twin.smallest == own.smallest
                && twin.largest == own.largest
                && temple.known_in(twin.id) == self.known_in(world)
        });
        Some(twin?.id)
    }

    /// Temple day's own presets were tuned by hand, so its twins keep them under their own names.
    fn tuned_presets(&self, world: World, twin: World) -> Vec<Preset> {
        let old_name = Template::default().name(twin);
        let mut presets = Vec::new();
        for (purpose, mut recipe) in Recipe::presets_of(twin.id()) {
            recipe.name = recipe.name.replacen(&old_name, &self.name(world), 1);
            presets.push(Preset { recipe, purpose });
        }
        presets
    }

    fn derived_presets(&self, world: World) -> Vec<Preset> {
        let outline = self.outline(world);
        let preset = |suffix: &str, purpose, makeup: Makeup| {
            let mut recipe = Recipe::with_extras(
                makeup.kind,
                outline.smallest,
                outline.largest,
                &makeup.extras,
            );
            recipe.name = format!("{} {suffix}", self.name(world)).trim().to_owned();
            Preset { recipe, purpose }
        };

        let mut presets = Vec::new();
        for &rule in &outline.brings {
            let is_the_only_one = outline.brings.len() == 1;
            let suffix = if is_the_only_one {
                ""
            } else {
                super::rule_key(rule)
            };
            presets.push(preset(
                suffix,
                Purpose::Practice,
                self.makeup(world, Some(rule)),
            ));
        }
        if presets.is_empty() {
            presets.push(preset("", Purpose::Practice, self.makeup(world, None)));
        }
        if let Some(makeup) = self.combination(world) {
            presets.push(preset("combination", Purpose::Combination, makeup));
        }
        presets
    }

    /// A garden of the world that has this rule, and no more others than it needs.
    fn makeup(&self, world: World, rule: Option<Mechanic>) -> Makeup {
        let mut means = None;
        // Blocks leave too few rakings to be narrowed down, and suit a strict world as they are.
        if self.outline(world).is_strict && rule != Some(Mechanic::Ichimatsu) {
            // If no rule has been taught that would do, grooves are the plainest.
            means = self.means_beside(world, rule).or(Some(Mechanic::Grooves));
        }
        let kind = match (rule, means) {
            (Some(Mechanic::SideGate), Some(Mechanic::Pebbles)) => Kind::SidePebbles,
            (Some(Mechanic::SideGate), _) if !self.known_in(world).contains(&Mechanic::Wide) => {
                Kind::SidePebbles
            }
            (Some(Mechanic::SideGate), _) => Kind::SideWide,
            _ => rule
                .and_then(kind_of)
                .or(means.and_then(kind_of))
                .unwrap_or(Kind::Free),
        };
        Makeup {
            kind,
            extras: rule.and_then(extra_of).into_iter().collect(),
        }
    }

    /// The world's first rule with an earlier world's, or else two ripple stones. `None` if the
    /// generator can make neither.
    fn combination(&self, world: World) -> Option<Makeup> {
        let outline = self.outline(world);
        let mut makeup = self.makeup(world, outline.brings.first().copied());
        let mut earlier = self.known_in(world);
        // Blocks leave no room for anything else.
        earlier.retain(|rule| !outline.brings.contains(rule) && *rule != Mechanic::Ichimatsu);
        match earlier.into_iter().find_map(extra_of) {
            Some(extra) => makeup.extras.push(extra),
            None if makeup.extras == [Extra::Ripple] => makeup.extras.push(Extra::Ripple),
            None => return None,
        }
        Some(makeup)
    }
}

/// The kind of garden that a rule makes strict.
fn kind_of(rule: Mechanic) -> Option<Kind> {
    match rule {
        Mechanic::Grooves => Some(Kind::Grooves),
        Mechanic::Pebbles => Some(Kind::Pebbles),
        Mechanic::Wide => Some(Kind::Wide),
        _ => None,
    }
}

/// What a rule lays in a garden of any kind.
fn extra_of(rule: Mechanic) -> Option<Extra> {
    match rule {
        Mechanic::Ripple => Some(Extra::Ripple),
        Mechanic::Bands => Some(Extra::Band),
        Mechanic::Ichimatsu => Some(Extra::Ichimatsu),
        Mechanic::Ring => Some(Extra::Ring),
        _ => None,
    }
}

/// Whether a recipe's gardens use a rule.
fn makes(recipe: &Recipe, rule: Mechanic) -> bool {
    match rule {
        Mechanic::Ripple => recipe.ripples > 0,
        Mechanic::Bands => recipe.band,
        Mechanic::Ichimatsu => recipe.ichimatsu,
        Mechanic::Ring => recipe.ring,
        Mechanic::Grooves => recipe.kind == Kind::Grooves,
        Mechanic::Pebbles => matches!(recipe.kind, Kind::Pebbles | Kind::SidePebbles),
        Mechanic::Wide => recipe.kind.is_wide(),
        Mechanic::SideGate => recipe.kind.has_side_gate(),
    }
}
