//! The filters that a layout must pass, and a count of where a run's layouts were lost.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::recipe::{Kind, Recipe};

/// The filters, in the order applied: cheap ones first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[non_exhaustive]
pub enum Filter {
    /// The parts found room, and the layout looks natural.
    #[strum(to_string = "Layout fits")]
    Layout,
    /// The numbers of dark and light cells allow a walk.
    #[strum(to_string = "Parity holds")]
    Parity,
    /// Some raking has no U-turn in open sand.
    #[strum(to_string = "Has a graceful raking")]
    GracefulRaking,
    /// There is a raking. This is asked where grace is not.
    #[strum(to_string = "Has a raking")]
    Raking,
    /// The wide rake leaves exactly one raking.
    #[strum(to_string = "Only one raking")]
    OnlyOne,
    /// Par is low enough for the amount of sand.
    #[strum(to_string = "Calm enough (density)")]
    Density,
    /// Some par raking has no U-turn in open sand.
    #[strum(to_string = "Par is graceful")]
    GracefulPar,
    /// There are enough rakings before any clue is added.
    #[strum(to_string = "Enough rakings")]
    Rakings,
    /// Not too many rakings are at par.
    #[strum(to_string = "Few enough at par")]
    AtPar,
    /// Not too many clues are needed to leave one raking.
    #[strum(to_string = "Few enough clues")]
    Clues,
    /// The garden is neither too easy nor too hard.
    #[strum(to_string = "Tier in range")]
    Tier,
    /// The trap score is high enough.
    #[strum(to_string = "Is a trap")]
    Trap,
    /// The garden is not alike any that is already taken.
    #[strum(to_string = "New: not alike another")]
    New,
}

impl Filter {
    pub(crate) fn applies_to(self, recipe: &Recipe) -> bool {
        let wide = recipe.kind.is_wide();
        // The wide rake cannot U-turn in open sand, so there is no need to ask it for grace.
        let graceful = recipe.filters.graceful && !wide;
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
    /// How many attempts have been made.
    pub attempts: u64,
    /// How many of them each filter stopped.
    pub lost: BTreeMap<Filter, u64>,
}

impl Funnel {
    /// The layouts left after each of the recipe's filters.
    pub fn survivors(&self, recipe: &Recipe) -> Vec<(Filter, u64)> {
        let mut survivors = Vec::new();
        let mut left = self.attempts;
        for &filter in Filter::VARIANTS {
            if filter.applies_to(recipe) {
                left -= self.lost.get(&filter).unwrap_or(&0);
                survivors.push((filter, left));
            }
        }
        survivors
    }
}
