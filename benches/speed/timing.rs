//! Timing work, and printing a row of results.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Times some work, up to and including dropping its result.
pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Prints a row with the median, the best and the worst of some times.
pub fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    let runs = times.len();
    let best = times[0];
    let median = times[runs / 2];
    let worst = times[runs - 1];
    println!(
        "  {name:<56} median {median:>9.2?}  best {best:>9.2?}  worst {worst:>9.2?}  of {runs}"
    );
}

/// Times the same work so many times, and prints its row.
pub fn repeat<T>(name: &str, runs: usize, mut work: impl FnMut() -> T) {
    report(name, (0..runs).map(|_| time(&mut work)));
}
