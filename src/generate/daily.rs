//! The daily year: a garden for each day, free on even days and strict on odd ones.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use super::recipe::Extra::{self, Band, Ichimatsu, Ring, Ripple};
use super::recipe::{Kind, Recipe};
use super::run::{Candidate, Run, RunError};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::garden::{Likeness, Size};

/// The number of days in the daily year, after which the game begins it again.
pub const DAYS: usize = 366;

/// The most rakings at par that a free daily garden may have.
pub const MOST_AT_PAR_ON_A_DAY: u32 = 24;

/// The most rows, and the most columns, that a daily garden may have. No plan goes beyond it.
pub const LONGEST_DAILY_SIDE: i32 = 8;

/// What a day's garden is like.
struct Plan {
    kind: Kind,
    /// The numbers of rows and of columns are both drawn from this range.
    sides: RangeInclusive<i32>,
    extras: &'static [Extra],
}

const fn plan(kind: Kind, sides: RangeInclusive<i32>, extras: &'static [Extra]) -> Plan {
    Plan {
        kind,
        sides,
        extras,
    }
}

/// The plans that the even days take in turn.
const FREE: &[Plan] = &[
    plan(Kind::Free, 5..=6, &[]),
    plan(Kind::Free, 6..=7, &[Ripple]),
    plan(Kind::Free, 6..=7, &[Band]),
    plan(Kind::Free, 7..=8, &[]),
    plan(Kind::Free, 6..=7, &[Ripple, Band]),
    plan(Kind::Free, 6..=7, &[]),
    plan(Kind::Free, 7..=8, &[Ripple]),
    plan(Kind::Free, 6..=8, &[Ichimatsu]),
];

/// The plans that the odd days take in turn. The two lists differ in length, so that no two weeks
/// are the same.
const STRICT: &[Plan] = &[
    plan(Kind::Grooves, 5..=7, &[]),
    plan(Kind::Wide, 6..=7, &[]),
    plan(Kind::Pebbles, 5..=6, &[]),
    plan(Kind::SideWide, 6..=7, &[]),
    plan(Kind::Grooves, 7..=8, &[Ring]),
    plan(Kind::SidePebbles, 5..=6, &[]),
    plan(Kind::Wide, 7..=8, &[Band]),
    plan(Kind::Pebbles, 6..=7, &[Ripple]),
    plan(Kind::Grooves, 6..=8, &[Band]),
    plan(Kind::SideWide, 7..=8, &[]),
    plan(Kind::Pebbles, 6..=7, &[]),
];

/// Whether the garden of a day, counted from 0, is strict. The days are free and strict in turn.
pub fn is_strict_day(day: usize) -> bool {
    day % 2 == 1
}

/// The recipe of a day, counted from 0.
pub fn daily_recipe(day: usize) -> Recipe {
    let plans = if is_strict_day(day) { STRICT } else { FREE };
    let plan = &plans[day / 2 % plans.len()];

    let square = |side| Size::known(side, side);
    let smallest = square(*plan.sides.start());
    let largest = square(*plan.sides.end());
    let mut recipe = Recipe::with_extras(plan.kind, smallest, largest, plan.extras);
    recipe.filters.most_at_par = u64::from(MOST_AT_PAR_ON_A_DAY);
    // The usual filters let a garden with blocks off grace, but a daily one must have it.
    recipe.filters.graceful = true;
    recipe
}

/// Makes a garden for each of these days, which are counted from 0.
///
/// No garden is alike another or any in `taken`, and each is added to `taken`. `progress` is called
/// now and then with the number found so far.
pub fn daily_gardens(
    days: &[usize],
    seed: u64,
    taken: &mut HashSet<Likeness>,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<BTreeMap<usize, Candidate>, RunError> {
    let mut year = BTreeMap::new();
    each_daily_garden(days, seed, taken, &|_| true, cancel, |found| {
        year.extend(found);
        progress(year.len());
    })?;
    Ok(year)
}

/// The same, for a caller that keeps what was found before a stop. `tell` hears of each day with
/// its garden, and now and then of nothing. A day whose garden is not `wanted` gets another later, so
/// that the other days keep theirs.
pub(crate) fn each_daily_garden(
    days: &[usize],
    seed: u64,
    taken: &mut HashSet<Likeness>,
    wanted: &dyn Fn(&Candidate) -> bool,
    cancel: &Cancel,
    mut tell: impl FnMut(Option<(usize, Candidate)>),
) -> Result<(), RunError> {
    let mut waiting = days.to_vec();
    let mut put_off = Vec::new();
    while let Some(&first_day) = waiting.first() {
        // One run serves all the days that share a recipe. It has a seed of its own, drawn from the
        // year's seed and its first day.
        let recipe = daily_recipe(first_day);
        let served: Vec<usize> = waiting
            .extract_if(.., |day| daily_recipe(*day) == recipe)
            .collect();
        let run_seed = Dice::new(seed, first_day as u64).below(u32::MAX as usize) as u64;
        let run = Run::new(recipe, run_seed, served.len());

        let mut unfilled = served.into_iter();
        run.go(taken, cancel, |found, _| {
            match found.and_then(|candidate| Some((unfilled.next()?, candidate))) {
                Some((day, candidate)) if !wanted(&candidate) => put_off.push(day),
                news => tell(news),
            }
        })?;
        if waiting.is_empty() {
            waiting.append(&mut put_off);
        }
    }
    Ok(())
}
