//! The generator: every recipe keeps its own filters, a seed always gives the same gardens, and
//! the work can be stopped.

mod command;
mod pairs;
mod recipes;
mod stopping;

use std::collections::HashSet;

use samon::cancel::Cancel;
use samon::generate::{Candidate, Kind, Recipe, Run};

use crate::support::size;

/// Takes a run to its end, where it must have found as many gardens as it was asked for.
fn generate(run: &Run) -> Vec<Candidate> {
    let mut found = Vec::new();
    let outcome = run.go(&mut HashSet::new(), &Cancel::default(), |find, _| {
        if let Some(candidate) = find {
            found.push(candidate);
        }
    });
    assert_eq!(outcome, Ok(()), "{}", run.recipe.spec());
    assert_eq!(found.len(), run.count, "{}", run.recipe.spec());
    found
}

/// A run for so many free 7×7 gardens, with the seed 1.
fn free_run(count: usize) -> Run {
    let recipe = Recipe::new(Kind::Free, size(7, 7), size(7, 7));
    Run::new(recipe, 1, count)
}
