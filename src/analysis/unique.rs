//! Clues that leave exactly one raking.

use std::cmp::Reverse;

use super::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Clue, Garden, Pebble, Shape, Walk};
use crate::grader::{Grade, Grader};
use crate::solver::{Condition, Diagram, Shapes};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ClueKind {
    Grooves,
    Pebbles,
}

impl ClueKind {
    /// Every clue of this kind that is true of a raking and not yet in the garden.
    pub(crate) fn true_of(self, garden: &Garden, raking: &Walk) -> Vec<(Cell, Clue)> {
        let clue = |(cell, shape): (Cell, Shape)| {
            let pebble = Pebble::of(shape)?;
            match self {
                Self::Grooves => {
                    (!garden.grooves().contains_key(&cell)).then_some((cell, Clue::Groove(shape)))
                }
                Self::Pebbles => (!garden.has_clue(cell)).then_some((cell, Clue::Pebble(pebble))),
            }
        };
        raking.shapes(garden.gate()).filter_map(clue).collect()
    }
}

/// One way to make a garden strict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClueSet {
    pub added: Vec<(Cell, Clue)>,
    /// The garden with its own clues and the added ones.
    pub garden: Garden,
    pub grade: Grade,
}

fn is_strict(garden: &Garden, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(Diagram::new(garden, cancel)?.tally().rakings == 1)
}

/// Adds the clue that leaves the fewest rakings until only the target is left, then removes any that is spare.
/// `variant` takes that many-th best first clue, which leads to other sets. `None` if the kind cannot do it.
pub(crate) fn pick_clues(
    garden: &Garden,
    all: &Diagram,
    target: &Walk,
    kind: ClueKind,
    variant: usize,
    cancel: &Cancel,
) -> Result<Option<Vec<(Cell, Clue)>>, Cancelled> {
    let possible = kind.true_of(garden, target);
    let (mut added, mut left) = (Vec::new(), None);
    loop {
        let rakings: &Diagram = left.as_ref().unwrap_or(all);
        let usage = rakings.usage(cancel)?;
        if usage.total().rakings == 1 {
            break;
        }
        // A groove goes on a designer's pebble only when nothing else will do.
        let rate = |&(cell, clue): &(Cell, Clue)| {
            (
                garden.has_clue(cell),
                usage.of(cell, Shapes::allowed_by(clue)).rakings,
                cell,
                clue,
            )
        };
        let mut useful: Vec<_> = possible
            .iter()
            .map(rate)
            .filter(|rated| (1..usage.total().rakings).contains(&rated.1))
            .collect();
        useful.sort();
        let choice = if added.is_empty() {
            variant % useful.len().max(1)
        } else {
            0
        };
        let Some(&(_, _, cell, clue)) = useful.get(choice) else {
            return Ok(None);
        };
        let mut condition = Condition::any(garden.size());
        condition.require(cell, Shapes::allowed_by(clue));
        left = Some(rakings.keeping(&condition));
        added.push((cell, clue));
    }
    drop_spare(&mut added, |clues| {
        is_strict(&garden.with_clues(clues.iter().copied()), cancel)
    })?;
    Ok(Some(added))
}

/// Removes each clue in turn if the others are enough without it.
fn drop_spare<T: Clone>(
    clues: &mut Vec<T>,
    enough: impl Fn(&[T]) -> Result<bool, Cancelled>,
) -> Result<(), Cancelled> {
    let mut index = 0;
    while index < clues.len() {
        let fewer = [&clues[..index], &clues[index + 1..]].concat();
        if enough(&fewer)? {
            *clues = fewer;
        } else {
            index += 1;
        }
    }
    Ok(())
}

impl Solved {
    /// Clues that leave only the target, which must be a raking, and solve in `hardest_tier` or an easier one if
    /// more clues can bring that about. None can be spared without losing one of the two.
    pub(crate) fn clue_set(
        &self,
        target: &Walk,
        kind: ClueKind,
        hardest_tier: u8,
        variant: usize,
        cancel: &Cancel,
    ) -> Result<Option<ClueSet>, Cancelled> {
        let Some(mut added) =
            pick_clues(&self.garden, &self.diagram, target, kind, variant, cancel)?
        else {
            return Ok(None);
        };
        let with = |clues: &[(Cell, Clue)]| self.garden.with_clues(clues.iter().copied());
        // The grader solves only a garden with one raking, so being easy enough includes being strict.
        let easy_enough = |clues: &[(Cell, Clue)]| {
            Ok(Grader::knowing(&with(clues), target)
                .grade_within(Grade::top_of(hardest_tier), cancel)?
                .is_some())
        };
        if !easy_enough(&added)? && easy_enough(&kind.true_of(&self.garden, target))? {
            while !easy_enough(&added)? {
                let garden = with(&added);
                let decided = |clue: &(Cell, Clue)| {
                    Reverse(Grader::new(&garden.with_clues([*clue])).decided_by_rules())
                };
                let mut more = kind.true_of(&garden, target);
                more.sort_by_cached_key(decided);
                let eases = |clue: &&(Cell, Clue)| {
                    easy_enough(&[&added[..], &[**clue]].concat()).unwrap_or(false)
                };
                added.extend(more.iter().find(eases).or(more.first()).copied());
            }
            drop_spare(&mut added, easy_enough)?;
        }
        added.sort();
        let garden = with(&added);
        Ok(Some(ClueSet {
            grade: Grader::knowing(&garden, target).grade(cancel)?,
            added,
            garden,
        }))
    }

    /// A few different sets of clues that leave only the target, those with the fewest clues first. Each solves in
    /// `hardest_tier` if any number of clues can bring that about. Empty if the kind cannot do it.
    pub fn clue_sets(
        &self,
        target: &Walk,
        kind: ClueKind,
        hardest_tier: u8,
        cancel: &Cancel,
    ) -> Result<Vec<ClueSet>, Cancelled> {
        let mut sets = Vec::new();
        for variant in 0..10 {
            let Some(set) = self.clue_set(target, kind, hardest_tier, variant, cancel)? else {
                break;
            };
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets.sort_by_key(|set| (set.added.len(), Reverse(set.grade)));
        sets.truncate(4);
        Ok(sets)
    }

    /// Clues that leave one par raking: the intended one if they can, else any.
    pub fn make_unique(
        &self,
        kind: ClueKind,
        cancel: &Cancel,
    ) -> Result<Option<ClueSet>, Cancelled> {
        let others = self.at_par.clone().numbered(cancel)?;
        for target in self.intended.iter().cloned().chain(others.iter()) {
            if is_strict(
                &self.garden.with_clues(kind.true_of(&self.garden, &target)),
                cancel,
            )? {
                return self.clue_set(&target, kind, Grade::UNSOLVED.tier, 0, cancel);
            }
        }
        Ok(None)
    }

    /// The garden less every clue that it can lose without gaining a raking.
    pub fn without_spare_clues(&self, cancel: &Cancel) -> Result<Garden, Cancelled> {
        let mut clues: Vec<(Cell, Clue)> = self.garden.clues().collect();
        let bare = clues
            .iter()
            .fold(self.garden.clone(), |garden, &(cell, clue)| {
                garden.without_clue(cell, clue)
            });
        let rakings = |clues: &[(Cell, Clue)]| {
            Ok(
                Diagram::new(&bare.with_clues(clues.iter().copied()), cancel)?
                    .tally()
                    .rakings,
            )
        };
        drop_spare(&mut clues, |fewer| {
            Ok(rakings(fewer)? == self.histogram.rakings())
        })?;
        Ok(bare.with_clues(clues))
    }
}
