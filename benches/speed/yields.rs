//! What becomes of 7×7 layouts, to set beside the published yields.

use std::collections::HashSet;

use rayon::prelude::*;
use samon::analysis::tally;
use samon::cancel::Cancel;
use samon::garden::Size;
use samon::generate::{Filter, Kind, Recipe, Run};

const LAYOUTS: u64 = 20_000;

pub fn run() {
    let (cancel, size) = (Cancel::default(), Size::new(7, 7).unwrap());
    let run = |kind, count| Run::new(Recipe::new(kind, size, size), 1, count);
    let share = |name: &str, kind, wanted: fn(u128) -> bool| {
        let run = run(kind, 0);
        let layouts = (0..LAYOUTS)
            .into_par_iter()
            .filter_map(|attempt| run.layout(attempt));
        let passed = layouts
            .filter(|layout| {
                tally(layout, &cancel)
                    .unwrap()
                    .is_some_and(|tally| wanted(tally.rakings))
            })
            .count();
        println!(
            "  {name:<32} {:.1}% of {LAYOUTS}",
            100.0 * passed as f64 / LAYOUTS as f64
        );
    };
    share("solvable", Kind::Free, |rakings| rakings > 0);
    share("unique under the wide rake", Kind::Wide, |rakings| {
        rakings == 1
    });
    share("and with a side gate", Kind::SideWide, |rakings| {
        rakings == 1
    });
    for kind in [Kind::Free, Kind::Grooves, Kind::Pebbles] {
        let (mut clues, mut usable, mut attempts) = (Vec::new(), 0, 0);
        let outcome = run(kind, 300).go(&mut HashSet::new(), &cancel, |found, funnel| {
            clues.extend(found.map(|found| found.garden.clues().count()));
            (usable, attempts) = (
                clues.len() as u64 + funnel.lost.get(&Filter::New).unwrap_or(&0),
                funnel.attempts,
            );
        });
        outcome.unwrap();
        clues.sort();
        println!(
            "  {:<32} {:.1}% of {attempts}; median {} clues",
            format!("usable as {kind}"),
            100.0 * usable as f64 / attempts as f64,
            clues[clues.len() / 2]
        );
    }
}
