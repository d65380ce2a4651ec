//! Turns a layout into a garden of the recipe's kind, or says at which filter it was lost.

use std::collections::BTreeMap;

use super::{Kind, Recipe};
use crate::analysis::{Solved, graceful, pick_clues};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::Diagram;

/// The filters, in the order applied: cheap ones first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[non_exhaustive]
pub enum Filter {
    #[strum(to_string = "Layout fits")]
    Layout,
    #[strum(to_string = "Parity holds")]
    Parity,
    #[strum(to_string = "Has a graceful raking")]
    GracefulRaking,
    #[strum(to_string = "Has a raking")]
    Raking,
    #[strum(to_string = "Only one raking")]
    OnlyOne,
    #[strum(to_string = "Calm enough (density)")]
    Density,
    #[strum(to_string = "Par is graceful")]
    GracefulPar,
    #[strum(to_string = "Enough rakings")]
    Rakings,
    #[strum(to_string = "Few enough at par")]
    AtPar,
    #[strum(to_string = "Few enough clues")]
    Clues,
    #[strum(to_string = "Tier in range")]
    Tier,
    #[strum(to_string = "Is a trap")]
    Trap,
    #[strum(to_string = "New: not alike another")]
    New,
}

impl Filter {
    pub(crate) fn applies_to(self, recipe: &Recipe) -> bool {
        let (wide, graceful) = (
            recipe.kind.is_wide(),
            recipe.filters.graceful && !recipe.kind.is_wide(),
        );
        match self {
            Self::Layout | Self::Parity | Self::Density | Self::New => true,
            Self::GracefulRaking | Self::GracefulPar => graceful,
            Self::Raking => !graceful,
            Self::OnlyOne => wide,
            Self::Rakings => !wide,
            Self::AtPar => recipe.kind == Kind::Free,
            Self::Clues => recipe.kind.clues().is_some(),
            Self::Tier => recipe.kind != Kind::Free,
            Self::Trap => recipe.filters.trap_percent > 0,
        }
    }
}

/// Where the layouts of a run were lost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Funnel {
    pub attempts: u64,
    pub lost: BTreeMap<Filter, u64>,
}

impl Funnel {
    /// The layouts left after each of the recipe's filters.
    pub fn survivors(&self, recipe: &Recipe) -> Vec<(Filter, u64)> {
        let mut left = self.attempts;
        let filters = <Filter as strum::VariantArray>::VARIANTS
            .iter()
            .filter(|filter| filter.applies_to(recipe));
        let after = |filter: &Filter| {
            left -= self.lost.get(filter).unwrap_or(&0);
            (*filter, left)
        };
        filters.map(after).collect()
    }
}

pub(super) enum Loss {
    At(Filter),
    Cancelled,
}

impl From<Cancelled> for Loss {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

pub(super) fn pass(holds: bool, filter: Filter) -> Result<(), Loss> {
    if holds { Ok(()) } else { Err(Loss::At(filter)) }
}

pub(super) fn sift(recipe: &Recipe, bare: Garden, cancel: &Cancel) -> Result<Garden, Loss> {
    let garden = of_its_kind(recipe, bare, cancel)?;
    if Filter::Trap.applies_to(recipe) {
        let (share, of) = Solved::new(&garden, cancel)?
            .trap_share(cancel)?
            .unwrap_or((0, 1));
        pass(
            100 * share >= u128::from(recipe.filters.trap_percent) * of,
            Filter::Trap,
        )?;
    }
    Ok(garden)
}

fn of_its_kind(recipe: &Recipe, bare: Garden, cancel: &Cancel) -> Result<Garden, Loss> {
    let filters = &recipe.filters;
    let set_down_is_dark = bare
        .colours()
        .set_down_is_dark()
        .ok_or(Loss::At(Filter::Parity))?;
    pass(
        bare.end()
            .is_none_or(|end| end.cell.is_dark() == set_down_is_dark),
        Filter::Parity,
    )?;

    // Graceful rakings are found ten times faster than all, and most layouts have none that is calm enough.
    let asks_grace = Filter::GracefulPar.applies_to(recipe);
    let wanted = if asks_grace {
        graceful(&bare, cancel)?
    } else {
        Diagram::new(&bare, cancel)?
    };
    let tally = wanted.tally();
    let par = tally.par.ok_or(Loss::At(if asks_grace {
        Filter::GracefulRaking
    } else {
        Filter::Raking
    }))?;
    pass(
        !recipe.kind.is_wide() || tally.rakings == 1,
        Filter::OnlyOne,
    )?;
    pass(
        100 * u64::from(par) <= u64::from(filters.density_percent) * bare.sand_count() as u64,
        Filter::Density,
    )?;
    let target = || {
        wanted
            .near_par(0, cancel)?
            .first()
            .ok_or(Loss::At(Filter::Raking))
    };
    if recipe.kind.is_wide() {
        return graded(recipe, bare, &target()?, cancel);
    }

    let all = if asks_grace {
        Diagram::new(&bare, cancel)?
    } else {
        wanted.clone()
    };
    let tally = all.tally();
    pass(tally.par == Some(par), Filter::GracefulPar)?;
    pass(
        tally.rakings >= filters.fewest_rakings.into(),
        Filter::Rakings,
    )?;
    let Some(kind) = recipe.kind.clues() else {
        return pass(
            all.near_par(0, cancel)?.tally().rakings <= filters.most_at_par.into(),
            Filter::AtPar,
        )
        .map(|()| bare);
    };
    let target = target()?;
    let clues = pick_clues(&bare, &all, &target, kind, 0, cancel)?
        .filter(|clues| clues.len() <= filters.most_clues);
    graded(
        recipe,
        bare.with_clues(clues.ok_or(Loss::At(Filter::Clues))?),
        &target,
        cancel,
    )
}

fn graded(recipe: &Recipe, garden: Garden, raking: &Walk, cancel: &Cancel) -> Result<Garden, Loss> {
    let grade = Grader::knowing(&garden, raking)
        .grade_within(Grade::top_of(recipe.filters.hardest_tier), cancel)?;
    pass(
        grade.is_some_and(|grade| grade.tier >= recipe.filters.easiest_tier),
        Filter::Tier,
    )
    .map(|()| garden)
}
