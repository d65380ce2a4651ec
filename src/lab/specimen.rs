//! One layout of a population, and what is known of where it came from.

use super::rule::Rule;
use crate::garden::{Draft, Garden, Mechanic};
use crate::generate::{Candidate, Kind, Origin, Recipe};
use crate::template::Role;

/// The rare parts are boxed, because a study may hold half a million of these.
#[derive(Clone, Debug)]
pub struct Specimen {
    pub garden: Garden,
    pub name: Option<String>,
    /// For a garden of the project.
    pub standing: Option<Box<Standing>>,
    /// For a garden that a recipe made.
    pub origin: Option<Box<Origin>>,
}

/// A garden's place in a project.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Its world's number, from 1.
    pub world: Option<usize>,
    /// The fewest gardens that are raked before that world opens.
    pub opens_after: Option<usize>,
    pub role: Role,
    pub is_extra: bool,
    pub is_demonstrated: bool,
    pub is_in_a_pair: bool,
    pub has_chosen_hint: bool,
}

/// The gardens of a part of a project.
#[derive(Default)]
pub struct Members {
    pub specimens: Vec<Specimen>,
    /// The names of those that cannot be studied.
    pub malformed: Vec<String>,
}

impl Specimen {
    pub fn of(garden: Garden, name: Option<String>) -> Self {
        Self {
            garden,
            name,
            standing: None,
            origin: None,
        }
    }

    /// The garden under a rule, as far as a draft can hold that rule. `number` counts from 0.
    pub(super) fn candidate(&self, rule: Rule, study: &str, seed: u64, number: usize) -> Candidate {
        let garden = rule.applied_to(&self.garden);
        let origin = match &self.origin {
            Some(origin) if garden == self.garden => Origin::clone(origin),
            _ => Origin {
                recipe: recipe_like(&garden),
                seed,
                attempt: number as u64,
                like: None,
                study: Some(study.to_owned()),
            },
        };
        Candidate {
            garden: garden.draft().clone(),
            origin,
        }
    }
}

/// A recipe for more gardens of the same sort, which the generator uses to vary a candidate.
fn recipe_like(draft: &Draft) -> Recipe {
    let has_side_gate = draft.uses(Mechanic::SideGate);
    let kind = if draft.uses(Mechanic::Wide) && has_side_gate {
        Kind::SideWide
    } else if draft.uses(Mechanic::Wide) {
        Kind::Wide
    } else if draft.uses(Mechanic::Pebbles) && has_side_gate {
        Kind::SidePebbles
    } else if draft.uses(Mechanic::Pebbles) {
        Kind::Pebbles
    } else if draft.uses(Mechanic::Grooves) {
        Kind::Grooves
    } else {
        Kind::Free
    };
    Recipe::new(kind, draft.size(), draft.size())
}
