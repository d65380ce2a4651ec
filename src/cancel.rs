//! A stop flag that long computations poll.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Clones share one flag. The default flag is down, and stays down unless someone calls [`Cancel::stop`].
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The work was told to stop before it finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// Runs work that nobody can stop, and so always has a result.
    pub(crate) fn never<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
        work(&Cancel::default())
            .unwrap_or_else(|Cancelled| unreachable!("nobody else holds this flag"))
    }
}
