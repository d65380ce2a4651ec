//! Turns a layout into a garden of the recipe's kind, or says at which filter it was lost.

use super::funnel::Filter;
use super::recipe::Recipe;
use crate::analysis::{Solved, graceful, pick_clues};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::Diagram;

/// Why an attempt gave no garden.
pub(super) enum Loss {
    At(Filter),
    Cancelled,
}

impl From<Cancelled> for Loss {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Loses the attempt at this filter unless the condition holds.
pub(super) fn pass(holds: bool, filter: Filter) -> Result<(), Loss> {
    if holds { Ok(()) } else { Err(Loss::At(filter)) }
}

/// Puts a layout through every filter that can be applied to it alone.
pub(super) fn sift(recipe: &Recipe, bare: Garden, cancel: &Cancel) -> Result<Garden, Loss> {
    pass(bare.parity_holds(), Filter::Parity)?;
    let garden = if recipe.kind.is_wide() {
        sift_wide(recipe, bare, cancel)?
    } else {
        sift_ordinary(recipe, bare, cancel)?
    };
    if Filter::Trap.applies_to(recipe) {
        let score = Solved::new(&garden, cancel)?.trap_share(cancel)?;
        let is_trap = score.is_some_and(|score| score.is_at_least(recipe.filters.trap_percent));
        pass(is_trap, Filter::Trap)?;
    }
    Ok(garden)
}

/// For the kinds that the wide rake alone makes strict.
fn sift_wide(recipe: &Recipe, bare: Garden, cancel: &Cancel) -> Result<Garden, Loss> {
    let all = Diagram::new(&bare, cancel)?;
    let tally = all.tally();
    let par = tally.par.ok_or(Loss::At(Filter::Raking))?;
    pass(tally.rakings == 1, Filter::OnlyOne)?;
    pass_density(recipe, &bare, par)?;
    pass_tier(recipe, &bare, &calmest(&all, cancel)?, cancel)?;
    Ok(bare)
}

/// For the free kind, and the kinds that clues make strict.
fn sift_ordinary(recipe: &Recipe, bare: Garden, cancel: &Cancel) -> Result<Garden, Loss> {
    let filters = &recipe.filters;

    // Graceful rakings are found ten times faster than all, and most layouts have none that is
    // calm enough. So if grace is asked for, they are looked at first.
    let mut graceful_only = None;
    if Filter::GracefulPar.applies_to(recipe) {
        let rakings = graceful(&bare, cancel)?;
        let par = rakings
            .tally()
            .par
            .ok_or(Loss::At(Filter::GracefulRaking))?;
        pass_density(recipe, &bare, par)?;
        graceful_only = Some(rakings);
    }

    let all = Diagram::new(&bare, cancel)?;
    let tally = all.tally();
    let par = tally.par.ok_or(Loss::At(Filter::Raking))?;
    match &graceful_only {
        Some(rakings) => pass(rakings.tally().par == Some(par), Filter::GracefulPar)?,
        None => pass_density(recipe, &bare, par)?,
    }
    pass(
        tally.rakings >= filters.fewest_rakings.into(),
        Filter::Rakings,
    )?;

    let Some(kind) = recipe.kind.clues() else {
        let at_par = all.near_par(0, cancel)?.tally().rakings;
        pass(at_par <= filters.most_at_par.into(), Filter::AtPar)?;
        return Ok(bare);
    };
    let target = calmest(graceful_only.as_ref().unwrap_or(&all), cancel)?;
    let clues = pick_clues(&bare, &all, &target, kind, 0, cancel)?;
    let clues = clues.ok_or(Loss::At(Filter::Clues))?;
    pass(clues.len() <= filters.most_clues, Filter::Clues)?;
    let garden = bare.with_clues(clues);
    pass_tier(recipe, &garden, &target, cancel)?;
    Ok(garden)
}

/// The first of the rakings with the fewest turns.
fn calmest(rakings: &Diagram, cancel: &Cancel) -> Result<Walk, Loss> {
    let first = rakings.near_par(0, cancel)?.first();
    first.ok_or(Loss::At(Filter::Raking))
}

fn pass_density(recipe: &Recipe, garden: &Garden, par: u32) -> Result<(), Loss> {
    let most_percent = u64::from(recipe.filters.density_percent);
    let is_calm = 100 * u64::from(par) <= most_percent * garden.sand_count() as u64;
    pass(is_calm, Filter::Density)
}

fn pass_tier(recipe: &Recipe, garden: &Garden, raking: &Walk, cancel: &Cancel) -> Result<(), Loss> {
    let hardest = Grade::top_of(recipe.filters.hardest_tier);
    let grade = Grader::knowing(garden, raking).grade_within(hardest, cancel)?;
    let is_in_range = grade.is_some_and(|grade| grade.tier >= recipe.filters.easiest_tier);
    pass(is_in_range, Filter::Tier)
}
