//! The daily year: even days free, odd days strict.

use std::collections::{BTreeMap, HashSet};

use super::dice::Dice;
use super::{Candidate, Kind, Recipe, Run, RunError};
use crate::cancel::Cancel;
use crate::garden::{Likeness, Size};

pub const DAYS: usize = 366;

/// Kind, smallest and largest side, and extras as for [`Recipe::with_extras`].
/// The two lists differ in length, so that no two weeks are the same.
type Plan = (Kind, i32, i32, &'static str);

const FREE: [Plan; 8] = [
    (Kind::Free, 5, 6, ""),
    (Kind::Free, 6, 7, "o"),
    (Kind::Free, 6, 7, "h"),
    (Kind::Free, 7, 8, ""),
    (Kind::Free, 6, 7, "oh"),
    (Kind::Free, 6, 7, ""),
    (Kind::Free, 7, 8, "o"),
    (Kind::Free, 6, 8, "i"),
];

const STRICT: [Plan; 11] = [
    (Kind::Grooves, 5, 7, ""),
    (Kind::Wide, 6, 7, ""),
    (Kind::Pebbles, 5, 6, ""),
    (Kind::SideWide, 6, 7, ""),
    (Kind::Grooves, 7, 8, "r"),
    (Kind::SidePebbles, 5, 6, ""),
    (Kind::Wide, 7, 8, "h"),
    (Kind::Pebbles, 6, 7, "o"),
    (Kind::Grooves, 6, 8, "h"),
    (Kind::SideWide, 7, 8, ""),
    (Kind::Pebbles, 6, 7, ""),
];

/// The recipe of a day, counted from 0 for 1 January.
pub fn daily_recipe(day: usize) -> Recipe {
    let (kind, smallest, largest, extras) = if day.is_multiple_of(2) {
        FREE[day / 2 % FREE.len()]
    } else {
        STRICT[day / 2 % STRICT.len()]
    };
    let mut recipe = Recipe::with_extras(
        kind,
        Size::known(smallest, smallest),
        Size::known(largest, largest),
        extras,
    );
    recipe.filters.most_at_par = 24;
    recipe.filters.graceful = true;
    recipe
}

/// Gardens for these days, none alike another or any in `taken`. `progress` hears how many are found so far.
pub fn daily_gardens(
    days: &[usize],
    seed: u64,
    taken: &mut HashSet<Likeness>,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<BTreeMap<usize, Candidate>, RunError> {
    let (mut year, mut waiting) = (BTreeMap::new(), days.to_vec());
    while let Some(&first) = waiting.first() {
        let recipe = daily_recipe(first);
        let mut alike = waiting
            .extract_if(.., |day| daily_recipe(*day) == recipe)
            .collect::<Vec<_>>()
            .into_iter();
        let run = Run::new(
            recipe,
            Dice::new(seed, first as u64).below(u32::MAX as usize) as u64,
            alike.len(),
        );
        run.go(taken, cancel, |found, _| {
            year.extend(found.and_then(|candidate| Some((alike.next()?, candidate))));
            progress(year.len());
        })?;
    }
    Ok(year)
}
