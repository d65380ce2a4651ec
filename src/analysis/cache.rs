//! Reports remembered by the garden's rules, so that renaming or moving a garden solves nothing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Report;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Garden};

/// Clones share their contents, across threads.
#[derive(Clone, Default)]
pub struct Reports(Arc<Mutex<Generations>>);

/// When the young map fills, it becomes the old one. What is still asked for moves back; the rest is dropped.
#[derive(Default)]
struct Generations {
    young: HashMap<Draft, Arc<Report>>,
    old: HashMap<Draft, Arc<Report>>,
}

/// More than the gardens, dailies and candidates of a large project together.
const GENERATION: usize = 40_000;

impl Reports {
    fn lock(&self) -> MutexGuard<'_, Generations> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is known already. It may lack the hint.
    pub fn peek(&self, draft: &Draft) -> Option<Arc<Report>> {
        let mut known = self.lock();
        if let Some(report) = known.young.get(draft) {
            return Some(report.clone());
        }
        let (draft, report) = known.old.remove_entry(draft)?;
        known.young.insert(draft, report.clone());
        Some(report)
    }

    /// Remembers a report that has at least its measures.
    pub fn insert(&self, garden: &Garden, report: Report) -> Arc<Report> {
        let mut known = self.lock();
        if known.young.len() >= GENERATION {
            known.old = std::mem::take(&mut known.young);
        }
        let slot = known.young.entry(garden.draft().clone()).or_insert_with(|| Arc::new(report.clone()));
        if slot.hint.is_none() && report.hint.is_some() {
            *slot = Arc::new(report);
        }
        slot.clone()
    }

    /// A report that may lack the hint.
    pub fn measures(&self, garden: &Garden, cancel: &Cancel) -> Result<Arc<Report>, Cancelled> {
        match self.peek(garden) {
            Some(report) => Ok(report),
            None => Ok(self.insert(garden, super::Solved::new(garden, cancel)?.measures(cancel)?)),
        }
    }

    pub fn report(&self, garden: &Garden, cancel: &Cancel) -> Result<Arc<Report>, Cancelled> {
        match self.peek(garden).filter(|report| report.hint.is_some() || report.intended.is_none()) {
            Some(report) => Ok(report),
            None => Ok(self.insert(garden, Report::new(garden, cancel)?)),
        }
    }
}
