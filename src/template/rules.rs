//! Which world brings which rule, and so where a garden belongs.

use strum::VariantArray;

use super::role::Role;
use super::world::World;
use super::worlds::Template;
use crate::garden::{Draft, Mechanic, Terrain};
use crate::words::{bare, excerpt};

/// The rules that can leave a garden with one raking, whatever else is in it.
pub(super) const MEANS_OF_STRICTNESS: [Mechanic; 3] =
    [Mechanic::Grooves, Mechanic::Pebbles, Mechanic::Wide];

/// A rule's name in files and on the command line. These never change.
pub fn rule_key(rule: Mechanic) -> &'static str {
    match rule {
        Mechanic::Ripple => "ripple",
        Mechanic::Bands => "bands",
        Mechanic::Ichimatsu => "ichimatsu",
        Mechanic::Grooves => "grooves",
        Mechanic::Ring => "ring",
        Mechanic::Pebbles => "pebbles",
        Mechanic::Wide => "wide",
        Mechanic::SideGate => "side-gate",
    }
}

/// The reverse of [`rule_key`].
pub fn rule_named(key: &str) -> Result<Mechanic, String> {
    let mut rules = Mechanic::VARIANTS.iter().copied();
    if let Some(rule) = rules.find(|&rule| bare(rule_key(rule)) == bare(key)) {
        return Ok(rule);
    }
    let keys: Vec<&str> = Mechanic::VARIANTS.iter().copied().map(rule_key).collect();
    let keys = keys.join(", ");
    Err(format!(
        "there is no rule \"{}\"; they are {keys}",
        excerpt(key)
    ))
}

/// A list of rules as it is saved, for serde's `with`.
pub(super) mod stored_rules {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Mechanic, rule_key, rule_named};

    pub fn serialize<S: Serializer>(rules: &[Mechanic], json: S) -> Result<S::Ok, S::Error> {
        json.collect_seq(rules.iter().copied().map(rule_key))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Mechanic>, D::Error> {
        let keys = Vec::<String>::deserialize(json)?;
        let read = |key: &String| rule_named(key).map_err(D::Error::custom);
        keys.iter().map(read).collect()
    }
}

impl Template {
    /// The world that introduces a rule, if any does.
    pub fn bringing(&self, rule: Mechanic) -> Option<World> {
        let mut outlines = self.outlines().iter();
        Some(outlines.find(|outline| outline.brings.contains(&rule))?.id)
    }

    /// The rules that a player knows by the end of a world, in the order in which they are taught.
    pub fn known_in(&self, world: World) -> Vec<Mechanic> {
        let so_far = self.outlines().iter().take(self.number(world));
        so_far.flat_map(|outline| outline.brings.clone()).collect()
    }

    /// Of the rules that a garden uses, the one that is taught last.
    pub fn newest_rule(&self, draft: &Draft) -> Option<Mechanic> {
        let mut taught = self.known_in(self.last()).into_iter();
        taught.rfind(|&rule| draft.uses(rule))
    }

    /// The world that brings a garden's newest rule, or else the first.
    pub fn home_of(&self, draft: &Draft) -> World {
        let home = self.newest_rule(draft).and_then(|rule| self.bringing(rule));
        home.unwrap_or(self.first())
    }

    /// The rule by which a world's gardens are left with one raking: the last such to be taught.
    pub(super) fn means_of_strictness(&self, world: World) -> Option<Mechanic> {
        let mut known = self.known_in(world).into_iter();
        known.rfind(|rule| MEANS_OF_STRICTNESS.contains(rule))
    }

    /// The same for the gardens that teach one rule, which should need none that is taught later.
    pub(super) fn means_beside(&self, world: World, rule: Option<Mechanic>) -> Option<Mechanic> {
        let known = self.known_in(world).into_iter();
        let earlier = known.take_while(|&other| Some(other) != rule);
        let means = earlier.filter(|other| MEANS_OF_STRICTNESS.contains(other));
        means.last().or(self.means_of_strictness(world))
    }

    /// Whether a garden joins rules from different worlds, or has two ripple stones.
    pub(super) fn combines(&self, draft: &Draft) -> bool {
        // A strict world may have to borrow an earlier rule to be strict at all, as the side gate
        // borrows the wide rake. That rule is its ordinary company, and does not count.
        let home = self.home_of(draft);
        let mut company = None;
        if self.outline(home).is_strict {
            company = self.means_of_strictness(home);
        }
        let is_earlier = |rule| Some(rule) != company && self.bringing(rule) != Some(home);
        draft.mechanics().any(is_earlier) || draft.cells_of(Terrain::Ripple).count() > 1
    }

    /// What the designer should know of how a world is set, in sentences.
    pub fn cautions(&self, world: World) -> Vec<String> {
        let mut cautions = Vec::new();
        for rule in self.outline(world).rules_wanting_strictness() {
            cautions.push(format!(
                "The generator makes only strict gardens with {rule}. \
                 Make this world strict, or paint and seek its gardens"
            ));
        }
        cautions.extend(self.other_cautions(world));
        cautions
    }

    /// Those of the cautions that making the world strict would not answer.
    pub fn other_cautions(&self, world: World) -> Vec<String> {
        let outline = self.outline(world);
        let mut cautions = Vec::new();
        if outline.is_strict && self.means_of_strictness(world).is_none() {
            cautions.push(
                "Few gardens have one raking without grooves, pebbles or the wide rake. \
                 Have this world or an earlier one bring one of them"
                    .to_owned(),
            );
        }
        let known = self.known_in(world);
        let has_company = known.contains(&Mechanic::Wide) || known.contains(&Mechanic::Pebbles);
        if outline.brings.contains(&Mechanic::SideGate) && !has_company {
            cautions.push(
                "The generator makes side gates only with pebbles or the wide rake. \
                 Have this world or an earlier one bring one of them"
                    .to_owned(),
            );
        }
        if !outline.brings.is_empty() && !outline.slots.contains(&Role::Intro) {
            cautions.push("Only an intro can teach a rule, and it has no slot for one".to_owned());
        }
        cautions
    }
}
