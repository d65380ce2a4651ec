//! What becomes of 7×7 layouts, to set beside the yields published with the game.
//!
//! Every share is of the generator's attempts with the seed 1. An attempt draws one layout, or
//! none if its parts find no room, and the same layout may be drawn many times.

use std::collections::HashSet;

use rayon::prelude::*;
use samon::analysis::tally;
use samon::cancel::Cancel;
use samon::garden::Size;
use samon::generate::{Filter, Funnel, Kind, Recipe, Run};

/// The number of attempts behind each row about bare layouts.
const ATTEMPTS: u64 = 20_000;

/// Each row about usable layouts goes on until it has found this many different gardens.
const GARDENS: usize = 300;

pub fn run() {
    bare_layouts("solvable", Kind::Free, |rakings| rakings > 0);
    bare_layouts("unique under the wide rake", Kind::Wide, |rakings| {
        rakings == 1
    });
    bare_layouts("and with a side gate", Kind::SideWide, |rakings| {
        rakings == 1
    });
    for kind in [Kind::Free, Kind::Grooves, Kind::Pebbles] {
        usable_layouts(kind);
    }
}

/// A run for so many 7×7 gardens, with the usual filters.
fn run_for(count: usize, kind: Kind) -> Run {
    let size = Size::new(7, 7).unwrap();
    Run::new(Recipe::new(kind, size, size), 1, count)
}

/// Prints the share of attempts whose layout has a wanted number of rakings. No filter is applied.
fn bare_layouts(name: &str, kind: Kind, is_wanted: fn(u128) -> bool) {
    let cancel = Cancel::default();
    let run = run_for(0, kind);
    let layouts: Vec<_> = (0..ATTEMPTS)
        .into_par_iter()
        .filter_map(|attempt| run.layout(attempt))
        .collect();
    let passed = layouts
        .par_iter()
        .filter_map(|layout| tally(layout, &cancel).unwrap())
        .filter(|tally| is_wanted(tally.rakings))
        .count() as u64;

    let share = percent(passed, ATTEMPTS);
    let without_layout = ATTEMPTS - layouts.len() as u64;
    println!(
        "  {name:<32} {share:.1}% of {ATTEMPTS} \
         ({passed} passed; {without_layout} attempts had no layout)"
    );
}

/// Prints the share of attempts whose layout passes every filter of a kind of garden, and the
/// median number of clues in the different gardens found.
///
/// A layout that is refused only for being alike an earlier find counts as usable. Otherwise the
/// share would fall the longer the run went on.
fn usable_layouts(kind: Kind) {
    let mut clue_counts = Vec::new();
    let mut funnel = Funnel::default();
    let run = run_for(GARDENS, kind);
    let outcome = run.go(&mut HashSet::new(), &Cancel::default(), |find, so_far| {
        if let Some(candidate) = find {
            clue_counts.push(candidate.garden.clues().count());
        }
        funnel.clone_from(so_far);
    });
    outcome.unwrap();

    let lost_at = |filter: Filter| funnel.lost.get(&filter).copied().unwrap_or(0);
    let attempts = funnel.attempts;
    let without_layout = lost_at(Filter::Layout);
    let different = clue_counts.len() as u64;
    let repeats = lost_at(Filter::New);
    let passed = different + repeats;
    let share = percent(passed, attempts);

    clue_counts.sort();
    let median = clue_counts[clue_counts.len() / 2];
    let name = format!("usable as {kind}");
    println!(
        "  {name:<32} {share:.1}% of {attempts}; median {median} clues \
         ({passed} passed: {different} different and {repeats} repeats; \
         {without_layout} attempts had no layout)"
    );
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole as f64
}
