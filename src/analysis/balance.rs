//! A set of clues that is few, spread out and mixed, all at once.
//!
//! A set that is the best by one taste is often poor by the others: the most spread out can have twice
//! the clues that it needs. So one set is improved by hill climbing. Each round lays a few more clues,
//! takes away all that can then be spared, and keeps the result unless it is worse.

use super::taste::{Thinning, count_of, unevenness};
use super::unique::{ClueSet, drop_spare};
use crate::cancel::Cancelled;
use crate::dice::Dice;
use crate::garden::{Cell, Clue, Pebble};

/// The rounds for a garden of up to [`QUICK_CELLS`]. A larger one gets a tenth of them.
const ROUNDS: usize = 160;
const QUICK_CELLS: usize = 81;
const LAID_IN_A_ROUND: usize = 3;

/// How much is wrong with a set, if it is meant for a tier. One clue more than it needs counts 4.
pub(super) fn faults(set: &ClueSet, tier: u8) -> usize {
    let is_off_the_tier = set.grade.tier != tier;
    let steps = set.grade.trials.unwrap_or(0) as usize;
    faults_of_its_look(set) + 24 * usize::from(is_off_the_tier) + steps / 2
}

fn faults_of_its_look(set: &ClueSet) -> usize {
    let clues = &set.added;
    let heaped = clues
        .iter()
        .filter(|(cell, _)| is_beside_a_clue(*cell, clues));
    let pale = count_of(Pebble::Pale, clues);
    let dark = count_of(Pebble::Dark, clues);
    let lacking = (pale + dark).div_ceil(3).saturating_sub(pale.min(dark));
    // This is about 12 for clues that are well spread, and 40 for clues in one corner.
    let uneven = 40 * unevenness(&set.garden) / set.garden.sand_count().pow(2);
    4 * clues.len() + 3 * heaped.count() + 8 * lacking + uneven
}

fn is_beside_a_clue(cell: Cell, clues: &[(Cell, Clue)]) -> bool {
    clues.iter().any(|(other, _)| other.distance(cell) == 1)
}

pub(super) fn improve(mut best: ClueSet, thinning: &Thinning<'_>) -> Result<ClueSet, Cancelled> {
    let goal = &thinning.goal;
    let possible = goal.kind.true_of(goal.garden, goal.target);
    let rounds = if goal.garden.sand_count() <= QUICK_CELLS {
        ROUNDS
    } else {
        ROUNDS / 10
    };
    let mut dice = Dice::new(0, 0);
    for _ in 0..rounds {
        // The old clues come first, in any order, so that they are the first to be taken away.
        let mut added = best.added.clone();
        dice.shuffle(&mut added);
        for _ in 0..LAID_IN_A_ROUND {
            let unused = possible.iter().copied().filter(|it| !added.contains(it));
            added.extend(dice.pick_from(unused));
        }
        drop_spare(&mut added, |fewer| thinning.is_enough(fewer))?;
        added.sort();

        let mut set = ClueSet {
            garden: goal.garden.with_clues(added.iter().copied()),
            added,
            grade: best.grade,
        };
        let to_beat = faults(&best, goal.hardest_tier);
        // Grading is the dearest part, and cannot make up for a look that is worse already.
        if set.added == best.added || faults_of_its_look(&set) > to_beat {
            continue;
        }
        if let Some(grade) = goal.grade(&set.garden)? {
            set.grade = grade;
            if faults(&set, goal.hardest_tier) <= to_beat {
                best = set;
            }
        }
    }
    Ok(best)
}
