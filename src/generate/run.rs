//! A stream of attempts, tried in parallel and accepted in order.

use std::collections::HashSet;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::funnel::{Filter, Funnel};
use super::layout;
use super::recipe::Recipe;
use super::sieve::{Loss, pass, sift};
use crate::cancel::{Cancel, Cancelled};
use crate::dice::Dice;
use crate::garden::{Draft, Garden, Likeness};

/// Most layouts fail by bad luck, such as being symmetric, which is not worth a place in the
/// funnel. So an attempt draws up to this many.
const LAYOUT_TRIES: usize = 8;

/// Where a generated garden came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Origin {
    /// What was asked for.
    pub recipe: Recipe,
    /// The seed of its run.
    pub seed: u64,
    /// Which attempt of that run made it, counted from 0.
    pub attempt: u64,
    /// The fingerprint of the garden that it is a variation of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub like: Option<String>,
    /// The name of the lab's study that found it. The attempt is then its place among that study's
    /// layouts, and the recipe is only one for gardens of its sort.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<String>,
}

impl Origin {
    /// Such as `Generated as wide 7x7, seed 1, attempt 40`.
    pub(crate) fn in_words(&self) -> String {
        let Self { seed, attempt, .. } = self;
        match &self.study {
            Some(study) => format!("Layout {} of the study “{study}”, seed {seed}", attempt + 1),
            None => {
                let spec = self.recipe.spec();
                format!("Generated as {spec}, seed {seed}, attempt {attempt}")
            }
        }
    }
}

/// A generated garden, for the designer to keep or reject.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Candidate {
    /// The garden.
    pub garden: Draft,
    /// All that is needed to make it again.
    pub origin: Origin,
}

/// An order for some gardens.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// What to make.
    pub recipe: Recipe,
    /// The seed of its random choices.
    pub seed: u64,
    /// How many gardens to find.
    pub count: usize,
    /// Make small changes to this layout instead of sampling new ones.
    pub like: Option<Draft>,
}

/// A recipe that could not be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "gave up after {attempts} attempts in a row found nothing; \
     the filter that stopped the last of them: {filter}"
)]
#[non_exhaustive]
pub struct GaveUp {
    /// How many attempts in a row found nothing.
    pub attempts: u64,
    /// The furthest that any of the fruitless attempts got.
    pub filter: Filter,
}

impl GaveUp {
    /// The state of a run that has just begun, or has just found a garden.
    const NOT_YET: Self = Self {
        attempts: 0,
        filter: Filter::Layout,
    };
}

/// Why a run ended before it had found all its gardens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// It was told to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// It ran out of patience.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

impl Run {
    /// The most gardens that the window and the command line ask of one run.
    pub(crate) const MOST: usize = 20_000;

    /// A run that samples new layouts.
    pub fn new(recipe: Recipe, seed: u64, count: usize) -> Self {
        Self {
            recipe,
            seed,
            count,
            like: None,
        }
    }

    /// A short run of small changes to a candidate, which must pass its own recipe.
    pub(crate) fn varying(candidate: &Candidate, seed: u64) -> Self {
        let mut recipe = candidate.origin.recipe.clone();
        // A garden has few near neighbours, so it is no use trying for long.
        recipe.filters.patience = 2000;
        Self {
            recipe,
            seed,
            count: 12,
            like: Some(candidate.garden.clone()),
        }
    }

    /// Finds gardens that are alike none in `taken`, and adds them to it. `progress` hears of each
    /// find, and of the funnel now and then.
    pub fn go(
        &self,
        taken: &mut HashSet<Likeness>,
        cancel: &Cancel,
        mut progress: impl FnMut(Option<Candidate>, &Funnel),
    ) -> Result<(), RunError> {
        let mut funnel = Funnel::default();
        let mut found = 0;
        let mut fruitless = GaveUp::NOT_YET;
        let patience = self.recipe.filters.patience;
        while found < self.count && fruitless.attempts < patience {
            cancel.check()?;
            for outcome in self.batch_from(funnel.attempts, cancel) {
                let attempt = funnel.attempts;
                funnel.attempts += 1;
                match outcome.and_then(|garden| claim(garden, taken)) {
                    Ok(garden) => {
                        progress(Some(self.candidate(&garden, attempt)), &funnel);
                        found += 1;
                        fruitless = GaveUp::NOT_YET;
                    }
                    Err(Loss::At(filter)) => {
                        *funnel.lost.entry(filter).or_default() += 1;
                        fruitless.attempts += 1;
                        fruitless.filter = fruitless.filter.max(filter);
                    }
                    Err(Loss::Cancelled) => return Err(Cancelled.into()),
                }
                if found == self.count || fruitless.attempts == patience {
                    break;
                }
            }
            progress(None, &funnel);
        }
        if found < self.count {
            return Err(fruitless.into());
        }
        Ok(())
    }

    /// The bare layout of one attempt, if its parts found room.
    pub fn layout(&self, attempt: u64) -> Option<Garden> {
        let mut dice = Dice::new(self.seed, attempt);
        let draft = match &self.like {
            Some(parent) => layout::vary(parent, &mut dice),
            None => (0..LAYOUT_TRIES).find_map(|_| layout::sample(&self.recipe, &mut dice)),
        };
        draft?.validate().ok()
    }

    /// The outcomes of the next few attempts, in order.
    fn batch_from(&self, first: u64, cancel: &Cancel) -> Vec<Result<Garden, Loss>> {
        // The results do not depend on this; it only bounds the work wasted past the last find.
        let length = 32 * rayon::current_num_threads();
        // Attempts differ greatly in cost, so the threads take them one at a time.
        (0..length)
            .into_par_iter()
            .with_max_len(1)
            .map(|index| self.attempt(first + index as u64, cancel))
            .collect()
    }

    fn attempt(&self, attempt: u64, cancel: &Cancel) -> Result<Garden, Loss> {
        let bare = self.layout(attempt).ok_or(Loss::At(Filter::Layout))?;
        sift(&self.recipe, bare, cancel)
    }

    fn candidate(&self, garden: &Garden, attempt: u64) -> Candidate {
        Candidate {
            garden: garden.draft().clone(),
            origin: Origin {
                recipe: self.recipe.clone(),
                seed: self.seed,
                attempt,
                like: self.like.as_ref().map(Draft::fingerprint),
                study: None,
            },
        }
    }
}

/// The last filter. It depends on earlier finds, so it is applied in order, not in parallel.
fn claim(garden: Garden, taken: &mut HashSet<Likeness>) -> Result<Garden, Loss> {
    pass(taken.insert(garden.likeness()), Filter::New)?;
    Ok(garden)
}
