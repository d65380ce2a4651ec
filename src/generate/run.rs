//! A stream of attempts, tried in parallel and accepted in order.

use std::collections::HashSet;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::sieve::{Loss, pass, sift};
use super::{Filter, Funnel, Recipe, layout};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Garden, Likeness};

/// Where a generated garden came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Origin {
    pub recipe: Recipe,
    pub seed: u64,
    pub attempt: u64,
    /// The fingerprint of the garden that it is a variation of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub like: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Candidate {
    pub garden: Draft,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    pub recipe: Recipe,
    pub seed: u64,
    pub count: usize,
    /// Make small changes to this layout instead of sampling new ones.
    pub like: Option<Draft>,
}

/// A recipe that could not be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "gave up after {attempts} attempts in a row found nothing; the filter that stopped the last of them: {filter}"
)]
#[non_exhaustive]
pub struct GaveUp {
    pub attempts: u64,
    /// The furthest that any of the fruitless attempts got.
    pub filter: Filter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

impl Run {
    pub(crate) const MOST: usize = 20_000;

    pub fn new(recipe: Recipe, seed: u64, count: usize) -> Self {
        Self {
            recipe,
            seed,
            count,
            like: None,
        }
    }

    /// Finds gardens that are alike none in `taken`, and adds them to it. `progress` hears of each find, and
    /// of the funnel now and then.
    pub fn go(
        &self,
        taken: &mut HashSet<Likeness>,
        cancel: &Cancel,
        mut progress: impl FnMut(Option<Candidate>, &Funnel),
    ) -> Result<(), RunError> {
        // The results do not depend on this; it only bounds the work wasted past the last find.
        let batch = 32 * rayon::current_num_threads() as u64;
        let (mut funnel, mut found) = (Funnel::default(), 0);
        let mut streak = GaveUp {
            attempts: 0,
            filter: Filter::Layout,
        };
        let like = self.like.as_ref().map(Draft::fingerprint);
        while found < self.count && streak.attempts < self.recipe.filters.patience {
            cancel.check()?;
            let attempts: Vec<u64> = (funnel.attempts..funnel.attempts + batch).collect();
            let results: Vec<_> = attempts
                .par_iter()
                .with_max_len(1)
                .map(|&attempt| self.attempt(attempt, cancel))
                .collect();
            for (attempt, result) in attempts.into_iter().zip(results) {
                funnel.attempts += 1;
                match result.and_then(|garden| {
                    pass(taken.insert(garden.likeness()), Filter::New).map(|()| garden)
                }) {
                    Ok(garden) => {
                        let origin = Origin {
                            recipe: self.recipe.clone(),
                            seed: self.seed,
                            attempt,
                            like: like.clone(),
                        };
                        progress(
                            Some(Candidate {
                                garden: garden.draft().clone(),
                                origin,
                            }),
                            &funnel,
                        );
                        found += 1;
                        streak = GaveUp {
                            attempts: 0,
                            filter: Filter::Layout,
                        };
                    }
                    Err(Loss::At(filter)) => {
                        *funnel.lost.entry(filter).or_default() += 1;
                        streak = GaveUp {
                            attempts: streak.attempts + 1,
                            filter: streak.filter.max(filter),
                        };
                    }
                    Err(Loss::Cancelled) => return Err(Cancelled.into()),
                }
                if found == self.count || streak.attempts == self.recipe.filters.patience {
                    break;
                }
            }
            progress(None, &funnel);
        }
        if found < self.count {
            Err(streak.into())
        } else {
            Ok(())
        }
    }

    /// The bare layout of one attempt, if its parts found room.
    pub fn layout(&self, attempt: u64) -> Option<Garden> {
        let mut dice = Dice::new(self.seed, attempt);
        let draft = match &self.like {
            Some(parent) => layout::vary(parent, &mut dice),
            // Most failures are bad luck, such as a symmetric layout, and not worth a place in the funnel.
            None => (0..8).find_map(|_| layout::sample(&self.recipe, &mut dice)),
        };
        draft?.validate().ok()
    }

    fn attempt(&self, attempt: u64, cancel: &Cancel) -> Result<Garden, Loss> {
        sift(
            &self.recipe,
            self.layout(attempt).ok_or(Loss::At(Filter::Layout))?,
            cancel,
        )
    }
}
