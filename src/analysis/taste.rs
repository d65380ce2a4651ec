//! Sets of clues that are chosen for more than being few.
//!
//! Adding the strongest clue each time gives small sets, but they huddle where the rakings differ
//! most, and are nearly all pale. So more sets are made the other way round: every true clue is
//! laid, and then each that can be spared is taken away, the least wanted first. The best set for
//! each taste is picked from them all.

use std::cmp::Reverse;

use rayon::prelude::*;
use strum::VariantArray;

use super::balance;
use super::solved::Solved;
use super::unique::{ClueKind, ClueSet, Easing, is_strict};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Clue, Garden, Pebble, Walk};
use crate::grader::Grade;
use crate::words::fingerprint;

/// So many sets are thinned out for each taste, each in another order.
const TRIES: u8 = 6;

/// From this tier on, it is quicker to count a garden's rakings than to grade it.
const SLOW_TIER: u8 = 4;

/// What can set one set of clues apart from the others.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Taste {
    /// It has the fewest clues.
    Fewest,
    /// Its clues are the most evenly spread over the sand.
    Spread,
    /// It comes nearest to as many dark pebbles as pale ones.
    Mixed,
    /// It is in the very tier that was asked for, and not an easier one.
    Tier,
    /// It is the best compromise between all of those.
    Balanced,
}

/// A set of clues, with each taste for which it is the best that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub set: ClueSet,
    pub tastes: Vec<Taste>,
}

impl Offer {
    /// What sets it apart, with a phrase for each of its tastes.
    pub fn labels(&self) -> Vec<String> {
        let label = |taste: &Taste| match taste {
            Taste::Fewest => "fewest clues".to_owned(),
            Taste::Spread => "most spread out".to_owned(),
            Taste::Mixed => format!(
                "{} pale and {} dark",
                count_of(Pebble::Pale, &self.set.added),
                count_of(Pebble::Dark, &self.set.added)
            ),
            Taste::Tier => format!("reaches tier {}", self.set.grade.tier),
            Taste::Balanced => "best balanced".to_owned(),
        };
        self.tastes.iter().map(label).collect()
    }
}

impl Solved {
    /// The set of clues that best suits one taste, for a par raking that they can single out.
    pub(crate) fn clues_to_taste(
        &self,
        kind: ClueKind,
        taste: Taste,
        tier: u8,
        cancel: &Cancel,
    ) -> Result<Option<ClueSet>, Cancelled> {
        let Some(target) = self.target_for(kind, cancel)? else {
            return Ok(None);
        };
        let offers = self.clue_offers(&target, kind, tier, cancel)?;
        let suited = offers.into_iter().find(|it| it.tastes.contains(&taste));
        Ok(suited.map(|offer| offer.set))
    }

    /// The best set of clues for each taste that some set suits. All leave only the target, and none
    /// is harder than `tier` if any number of clues can bring that about. Empty if clues of this
    /// kind cannot single the target out.
    pub(crate) fn clue_offers(
        &self,
        target: &Walk,
        kind: ClueKind,
        tier: u8,
        cancel: &Cancel,
    ) -> Result<Vec<Offer>, Cancelled> {
        let mut sets = self.clue_sets(target, kind, tier, cancel)?;
        let Some(easiest) = sets.iter().map(|set| set.grade.tier).min() else {
            return Ok(Vec::new());
        };
        let goal = Easing {
            garden: &self.garden,
            target,
            kind,
            hardest_tier: tier.max(easiest),
            cancel,
        };
        let thinning = Thinning { goal };
        sets.extend(thinning.sets()?);
        if let Some(best) = Taste::Balanced.best_of(&sets, tier).cloned() {
            sets.push(balance::improve(best, &thinning)?);
        }

        let mut offers: Vec<Offer> = Vec::new();
        for &taste in Taste::VARIANTS {
            let Some(best) = taste.best_of(&sets, tier) else {
                continue;
            };
            match offers.iter_mut().find(|offer| offer.set == *best) {
                Some(offer) => offer.tastes.push(taste),
                None => offers.push(Offer {
                    set: best.clone(),
                    tastes: vec![taste],
                }),
            }
        }
        Ok(offers)
    }
}

impl Taste {
    /// `None` if no set suits the taste at all. Of equals, the one with fewer clues is taken.
    fn best_of(self, sets: &[ClueSet], tier: u8) -> Option<&ClueSet> {
        let mut sets: Vec<&ClueSet> = sets.iter().collect();
        sets.sort_by_key(|set| set.added.len());
        let mut sets = sets.into_iter();
        match self {
            Self::Fewest => sets.next(),
            Self::Spread => sets
                .filter(|set| set.added.len() > 1)
                .min_by_key(|set| unevenness(&set.garden)),
            Self::Mixed => sets
                .filter(|set| percent_of_rarer(&set.added) > 0)
                .min_by_key(|set| Reverse(percent_of_rarer(&set.added))),
            Self::Tier => sets.find(|set| set.grade.tier == tier),
            Self::Balanced => sets.min_by_key(|set| balance::faults(set, tier)),
        }
    }
}

/// The sum of the squares of each cell's distance from its nearest clue, times the number of clues.
/// That sum alone would shrink as clues were added, wherever they went.
pub(super) fn unevenness(garden: &Garden) -> usize {
    let clues: Vec<Cell> = garden.clues().map(|(cell, _)| cell).collect();
    let to_nearest = |cell: Cell| clues.iter().map(|clue| clue.distance(cell)).min();
    let squares: i32 = garden
        .sand()
        .filter_map(to_nearest)
        .map(|far| far * far)
        .sum();
    squares as usize * clues.len()
}

pub(super) fn count_of(pebble: Pebble, clues: &[(Cell, Clue)]) -> usize {
    let is_alike = |&&(_, clue): &&(Cell, Clue)| clue == Clue::Pebble(pebble);
    clues.iter().filter(is_alike).count()
}

/// How much of a set is of its rarer kind of pebble, from 0 to 50.
fn percent_of_rarer(clues: &[(Cell, Clue)]) -> usize {
    let rarer = count_of(Pebble::Pale, clues).min(count_of(Pebble::Dark, clues));
    100 * rarer / clues.len().max(1)
}

/// Takes clues away from a garden that has them all.
pub(super) struct Thinning<'a> {
    /// What the clues that are left must do.
    pub goal: Easing<'a>,
}

impl Thinning<'_> {
    fn sets(&self) -> Result<Vec<ClueSet>, Cancelled> {
        let mut tastes = vec![Taste::Spread, Taste::Tier];
        if self.goal.kind == ClueKind::Pebbles {
            tastes.push(Taste::Mixed);
        }
        let tries = |taste| (0..TRIES).map(move |attempt| (taste, attempt));
        let attempts: Vec<(Taste, u8)> = tastes.into_iter().flat_map(tries).collect();
        let mut sets: Vec<ClueSet> = attempts
            .into_par_iter()
            .map(|(taste, attempt)| self.thin(taste, attempt))
            .collect::<Result<_, _>>()?;
        sets.retain(|set| set.grade.tier <= self.goal.hardest_tier);
        Ok(sets)
    }

    fn thin(&self, taste: Taste, attempt: u8) -> Result<ClueSet, Cancelled> {
        let Easing {
            garden,
            target,
            kind,
            ..
        } = self.goal;
        let mut added = kind.true_of(garden, target);
        let mut untried = added.clone();
        // A hash shuffles them, and so breaks ties in another way at each attempt.
        untried
            .sort_by_key(|(cell, _)| fingerprint(format!("{cell} {attempt} {taste}").as_bytes()));
        while let Some(index) =
            (0..untried.len()).max_by_key(|&index| unwantedness(taste, untried[index], &added))
        {
            let tried = untried.remove(index);
            let fewer: Vec<(Cell, Clue)> = added.iter().copied().filter(|&c| c != tried).collect();
            if self.is_enough(&fewer)? {
                added = fewer;
            }
        }
        added.sort();
        let garden = garden.with_clues(added.iter().copied());
        let grade = self.goal.grade(&garden)?;
        Ok(ClueSet {
            grade: grade.unwrap_or(Grade::UNSOLVED),
            added,
            garden,
        })
    }

    pub fn is_enough(&self, clues: &[(Cell, Clue)]) -> Result<bool, Cancelled> {
        if self.goal.hardest_tier < SLOW_TIER {
            return self.goal.is_enough(clues);
        }
        is_strict(
            &self.goal.garden.with_clues(clues.iter().copied()),
            self.goal.cancel,
        )
    }
}

/// How soon a taste would be rid of one of some clues. The highest goes first.
fn unwantedness(taste: Taste, (cell, clue): (Cell, Clue), clues: &[(Cell, Clue)]) -> usize {
    /// Clues that are no farther apart than this crowd each other.
    const CROWDED: i32 = 2;

    let others = clues.iter();
    match taste {
        Taste::Spread => others
            .filter(|(at, _)| at.distance(cell) <= CROWDED)
            .count(),
        Taste::Mixed => others.filter(|&&(_, other)| other == clue).count(),
        Taste::Fewest | Taste::Tier | Taste::Balanced => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::sample;

    fn offers(kind: ClueKind, tier: u8) -> (Solved, Vec<Offer>) {
        let garden = sample("......\n.#....\n......\n......\n......\n......");
        let cancel = Cancel::default();
        let solved = Solved::new(&garden, &cancel).unwrap();
        let target = solved.intended.clone().unwrap();
        let offers = solved.clue_offers(&target, kind, tier, &cancel).unwrap();
        (solved, offers)
    }

    fn best(offers: &[Offer], taste: Taste) -> &ClueSet {
        let mut suiting = offers.iter().filter(|offer| offer.tastes.contains(&taste));
        let offer = suiting.next().unwrap();
        assert!(suiting.next().is_none());
        &offer.set
    }

    #[test]
    fn every_offer_leaves_only_the_target_at_the_grade_that_it_states() {
        for kind in [ClueKind::Grooves, ClueKind::Pebbles] {
            for tier in 2..=4 {
                let (open, offers) = offers(kind, tier);
                assert!(offers.len() > 1);
                for Offer { set, .. } in offers {
                    let cancel = Cancel::default();
                    let solved = Solved::new(&set.garden, &cancel).unwrap();
                    assert_eq!(solved.only_raking(), open.intended.as_ref());
                    assert_eq!(solved.grade(&cancel).unwrap(), Some(set.grade));
                    assert!(set.grade.tier <= tier);
                }
            }
        }
    }

    #[test]
    fn each_taste_gets_a_set_that_beats_the_smallest_at_it() {
        let (_, offers) = offers(ClueKind::Pebbles, 3);
        let fewest = best(&offers, Taste::Fewest);
        assert!(
            offers
                .iter()
                .all(|offer| offer.set.added.len() >= fewest.added.len())
        );
        assert!(unevenness(&best(&offers, Taste::Spread).garden) < unevenness(&fewest.garden));
        let mixed = percent_of_rarer(&best(&offers, Taste::Mixed).added);
        assert!(
            mixed > percent_of_rarer(&fewest.added) && mixed >= 33,
            "{mixed}"
        );
        assert_eq!(best(&offers, Taste::Tier).grade.tier, 3);
    }
}
