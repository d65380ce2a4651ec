//! Reports remembered by the garden's rules, so that renaming or moving a garden solves nothing.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::{Report, Solved};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Garden};

/// Clones share their contents, across threads.
#[derive(Clone)]
pub struct Reports(Arc<Mutex<LruCache<Draft, Arc<Report>>>>);

/// More than the gardens, dailies and candidates of a large project together.
const MOST: NonZeroUsize = NonZeroUsize::new(80_000).unwrap();

impl Default for Reports {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(LruCache::sparse(MOST))))
    }
}

impl Reports {
    fn lock(&self) -> MutexGuard<'_, LruCache<Draft, Arc<Report>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is known already. It may lack the hint.
    pub fn peek(&self, draft: &Draft) -> Option<Arc<Report>> {
        self.lock().get(draft).cloned()
    }

    /// Remembers a report that has at least its measures.
    pub fn insert(&self, garden: &Garden, report: Report) -> Arc<Report> {
        let (mut known, report) = (self.lock(), Arc::new(report));
        let slot = known.get_or_insert_mut(garden.draft().clone(), || report.clone());
        if slot.hint.is_none() {
            *slot = report;
        }
        slot.clone()
    }

    /// A report that may lack the hint.
    pub fn measures(&self, garden: &Garden, cancel: &Cancel) -> Result<Arc<Report>, Cancelled> {
        match self.peek(garden) {
            Some(report) => Ok(report),
            None => Ok(self.insert(garden, Solved::new(garden, cancel)?.measures(cancel)?)),
        }
    }

    /// The same for a draft; `None` if it is malformed.
    pub fn measures_of_draft(
        &self,
        draft: &Draft,
        cancel: &Cancel,
    ) -> Result<Option<Arc<Report>>, Cancelled> {
        draft
            .validate()
            .ok()
            .map(|garden| self.measures(&garden, cancel))
            .transpose()
    }

    pub fn report(&self, garden: &Garden, cancel: &Cancel) -> Result<Arc<Report>, Cancelled> {
        match self
            .peek(garden)
            .filter(|report| report.hint.is_some() || report.intended.is_none())
        {
            Some(report) => Ok(report),
            None => Ok(self.insert(garden, Report::new(garden, cancel)?)),
        }
    }
}
