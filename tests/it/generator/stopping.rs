//! Stopping the generator. The flag is raised from the work's own reports of progress, so that
//! nothing here depends on timing.

use std::collections::HashSet;

use rayon::ThreadPoolBuilder;
use samon::cancel::{Cancel, Cancelled};
use samon::generate::{PairKind, RunError, daily_gardens, find_pairs};

use super::{free_run, generate};

/// The number of finds after which the flag is raised.
const STOP_AFTER: usize = 5;

#[test]
fn a_run_stopped_half_way_has_found_the_first_gardens_of_the_full_run() {
    let run = free_run(100);
    let full = generate(&run);

    // A run still reports the finds of the batch of attempts that it has in hand, and a batch
    // grows with the number of threads. On two threads, it is too small to complete this run.
    let two_threads = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let cancel = Cancel::default();
    let mut found = Vec::new();
    let outcome = two_threads.install(|| {
        run.go(&mut HashSet::new(), &cancel, |find, _| {
            if let Some(candidate) = find {
                found.push(candidate);
            }
            if found.len() >= STOP_AFTER {
                cancel.stop();
            }
        })
    });

    assert_eq!(outcome, Err(RunError::Cancelled(Cancelled)));
    assert!(
        found.len() >= STOP_AFTER,
        "it stopped before it was told to"
    );
    assert!(found.len() < full.len(), "it did not stop early");
    assert_eq!(found, full[..found.len()]);
}

#[test]
fn daily_gardens_stopped_half_way_have_taken_only_layouts_of_the_full_month() {
    let january: Vec<usize> = (0..31).collect();
    let seed = 1;
    let mut all_taken = HashSet::new();
    let full = daily_gardens(&january, seed, &mut all_taken, &Cancel::default(), |_| {}).unwrap();
    assert_eq!(full.len(), january.len());

    let cancel = Cancel::default();
    let mut taken = HashSet::new();
    let mut found = 0;
    let outcome = daily_gardens(&january, seed, &mut taken, &cancel, |so_far| {
        found = so_far;
        if found >= STOP_AFTER {
            cancel.stop();
        }
    });

    assert_eq!(outcome, Err(RunError::Cancelled(Cancelled)));
    assert!(found >= STOP_AFTER, "it stopped before it was told to");
    assert!(found < full.len(), "it did not stop early");
    // No gardens are returned, but the layouts that were taken show which had been found.
    assert_eq!(taken.len(), found);
    assert!(taken.is_subset(&all_taken));
}

/// This search reports no progress, so its flag can only be raised beforehand.
#[test]
fn a_stopped_search_for_pairs_says_so_instead_of_finding_none() {
    let cancel = Cancel::default();
    cancel.stop();
    let outcome = find_pairs(PairKind::Wide, 1, 3, &HashSet::new(), &cancel);
    assert_eq!(outcome, Err(Cancelled));
}
