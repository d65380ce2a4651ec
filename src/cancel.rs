//! A stop flag that long computations poll.
//!
//! Slow work takes a [`Cancel`] and calls [`Cancel::check`] between its stages. Whoever wants the
//! work stopped, usually another thread, keeps a clone and calls [`Cancel::stop`] on it.

use std::sync::Arc;
#[cfg(test)]
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that tells work to stop. Clones share one flag.
///
/// The default flag is down, and stays down unless someone calls [`Cancel::stop`].
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    stopped: Arc<AtomicBool>,
    #[cfg(test)]
    checks: Arc<Checks>,
}

/// The work was told to stop before it finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    /// Raises the flag for good. This does not wait for the work, which ends at its next check.
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Fails if the flag has been raised, so that `cancel.check()?` abandons the work.
    pub fn check(&self) -> Result<(), Cancelled> {
        #[cfg(test)]
        self.count_check();

        if self.stopped.load(Ordering::Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// The flag itself, for a signal handler to raise.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn flag(&self) -> Arc<AtomicBool> {
        self.stopped.clone()
    }

    /// Runs work that nobody can stop, and so always has a result.
    pub(crate) fn never<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
        match work(&Cancel::default()) {
            Ok(result) => result,
            Err(Cancelled) => unreachable!("nobody else holds this flag"),
        }
    }
}

/// A count of the checks made on a flag. It lets a test stop work at an exact point, with no second
/// thread and no timing.
#[cfg(test)]
#[derive(Debug, Default)]
struct Checks {
    made: AtomicUsize,
    /// The check, counted from 1, that is the first to fail.
    trips_at: Option<usize>,
}

#[cfg(test)]
impl Cancel {
    /// A flag that raises itself at this check, counted from 1. The checks before it pass.
    fn tripping_at(check: usize) -> Self {
        Self {
            stopped: Arc::default(),
            checks: Arc::new(Checks {
                made: AtomicUsize::new(0),
                trips_at: Some(check),
            }),
        }
    }

    fn checks_made(&self) -> usize {
        self.checks.made.load(Ordering::Relaxed)
    }

    fn count_check(&self) {
        let earlier = self.checks.made.fetch_add(1, Ordering::Relaxed);
        if self.checks.trips_at == Some(earlier + 1) {
            self.stop();
        }
    }
}

/// Runs some work to its end, and then once more for each check that it made, stopping it at that
/// check. Every stopped run must end in [`Cancelled`] without going on to another check.
///
/// Returns the number of checks in the whole run. The caller should assert on it, because work that
/// never checks would pass here.
#[cfg(test)]
#[must_use]
pub(crate) fn stop_at_each_check<T>(work: impl Fn(&Cancel) -> Result<T, Cancelled>) -> usize {
    let unstopped = Cancel::default();
    assert!(work(&unstopped).is_ok(), "the work failed by itself");
    let checks = unstopped.checks_made();

    for check in 1..=checks {
        let cancel = Cancel::tripping_at(check);
        let outcome = work(&cancel);
        assert!(outcome.is_err(), "check {check} of {checks} was ignored");
        assert_eq!(cancel.checks_made(), check, "the work went on once stopped");
    }
    checks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stopping_a_clone_stops_the_original() {
        let cancel = Cancel::default();
        let clone = cancel.clone();
        assert_eq!(cancel.check(), Ok(()));
        clone.stop();
        assert_eq!(cancel.check(), Err(Cancelled));
    }

    #[test]
    #[should_panic(expected = "check 2 of 2 was ignored")]
    fn work_that_ignores_a_check_is_caught() {
        let _checks = stop_at_each_check(|cancel| {
            cancel.check()?;
            Ok(cancel.check().is_ok())
        });
    }
}
