//! All the ways to rearrange one thing, such as the stones, counted and numbered by their edits.
//!
//! The places where the thing could come or go are its *sites*. A site is one cell or, under a
//! symmetry, a cell with its image. It offers a few *choices*, each of which lifts the thing from
//! some cells and lays it in others. One choice at every site is an arrangement.
//!
//! A lift and a lay together are one move, so an arrangement takes as many edits as the larger of
//! its lifts and its lays. A table counts the arrangements of the sites from each one on, by their
//! lifts and lays. With it, the arrangement of any number is found without listing the others. This
//! is known as unranking.

use super::change::Thing;
use crate::garden::{Cell, Edit};

/// A part of an edit.
#[derive(Clone, Copy, Debug)]
pub(super) enum Act {
    Lift(Thing, Cell),
    Lay(Thing, Cell),
    /// It counts as a lay.
    MoveGate(Edit),
}

/// What to do at one site. With no acts, the site stays as it is.
pub(super) struct Choice {
    acts: Vec<Act>,
    lifts: usize,
    lays: usize,
}

impl Choice {
    pub fn new(acts: Vec<Act>) -> Self {
        let lifts = acts
            .iter()
            .filter(|act| matches!(act, Act::Lift(..)))
            .count();
        Self {
            lays: acts.len() - lifts,
            lifts,
            acts,
        }
    }

    pub fn stay() -> Self {
        Self::new(Vec::new())
    }
}

/// The choices at one place.
pub(super) type Site = Vec<Choice>;

/// So many lifts and so many lays.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Budget {
    lifts: usize,
    lays: usize,
}

impl Budget {
    const SPENT: Self = Self { lifts: 0, lays: 0 };

    /// Every budget that comes to exactly so many edits.
    fn of_edits(edits: usize) -> impl Iterator<Item = Self> {
        let laying_most = (0..=edits).map(move |lifts| Self { lifts, lays: edits });
        let lifting_most = (0..edits).map(move |lays| Self { lifts: edits, lays });
        laying_most.chain(lifting_most)
    }

    /// What is left after a choice. `None` if the choice takes more than this.
    fn after(self, choice: &Choice) -> Option<Self> {
        Some(Self {
            lifts: self.lifts.checked_sub(choice.lifts)?,
            lays: self.lays.checked_sub(choice.lays)?,
        })
    }
}

/// The arrangements of one thing, or the places of one gate.
pub(super) struct Family {
    sites: Vec<Site>,
    /// `ways[site][lifts][lays]` counts the arrangements of `sites[site..]` that make exactly those
    /// lifts and lays. A count that would overflow stays at the largest number.
    ways: Vec<Vec<Vec<u128>>>,
}

impl Family {
    pub fn new(sites: Vec<Site>, most_edits: usize) -> Self {
        let none = vec![vec![0; most_edits + 1]; most_edits + 1];
        let mut family = Self {
            ways: vec![none; sites.len() + 1],
            sites,
        };
        family.ways[family.sites.len()][0][0] = 1;
        for site in (0..family.sites.len()).rev() {
            for budget in (0..=most_edits).flat_map(Budget::of_edits) {
                let choices = family.sites[site].iter();
                let ways = choices
                    .filter_map(|choice| budget.after(choice))
                    .map(|left| family.ways(site + 1, left))
                    .fold(0, u128::saturating_add);
                family.ways[site][budget.lifts][budget.lays] = ways;
            }
        }
        family
    }

    fn ways(&self, site: usize, budget: Budget) -> u128 {
        self.ways[site][budget.lifts][budget.lays]
    }

    /// The arrangements that take exactly so many edits.
    pub fn count(&self, edits: usize) -> u128 {
        let ways = Budget::of_edits(edits).map(|budget| self.ways(0, budget));
        ways.fold(0, u128::saturating_add)
    }

    /// Adds the acts of one arrangement. Its number must be below their [`Family::count`].
    pub fn add_acts(&self, edits: usize, mut number: u128, acts: &mut Vec<Act>) {
        for budget in Budget::of_edits(edits) {
            let ways = self.ways(0, budget);
            if number < ways {
                return self.spend(budget, number, acts);
            }
            number -= ways;
        }
    }

    fn spend(&self, mut budget: Budget, mut number: u128, acts: &mut Vec<Act>) {
        for (site, choices) in self.sites.iter().enumerate() {
            if budget == Budget::SPENT {
                return;
            }
            // The arrangements with the first choice are numbered first, then those with the
            // second, and so on. Passing over a choice passes over all its numbers.
            for choice in choices {
                let Some(left) = budget.after(choice) else {
                    continue;
                };
                let ways = self.ways(site + 1, left);
                if number < ways {
                    acts.extend(&choice.acts);
                    budget = left;
                    break;
                }
                number -= ways;
            }
        }
    }
}
