//! Figures remembered by the garden's rules, so that renaming or moving a garden solves nothing.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::counts::Assessment;
use super::report::Report;
use super::solved::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Garden};
use crate::solver::Census;

/// More than the gardens, dailies and candidates of a large project together.
const MOST_GARDENS: NonZeroUsize = NonZeroUsize::new(80_000).unwrap();

/// How far the work on one garden has come.
enum Known {
    Assessed(Arc<Assessment>),
    Reported {
        assessment: Arc<Assessment>,
        report: Arc<Report>,
    },
}

/// The assessments and reports of the gardens used most lately. Clones share their contents,
/// across threads.
#[derive(Clone)]
pub struct Reports {
    known: Arc<Mutex<LruCache<Draft, Known>>>,
    /// For gardens that are only ever counted, such as one with a rule taken away.
    counted: Arc<Mutex<LruCache<Draft, Census>>>,
}

impl Default for Reports {
    fn default() -> Self {
        Self {
            known: Arc::new(Mutex::new(LruCache::sparse(MOST_GARDENS))),
            counted: Arc::new(Mutex::new(LruCache::sparse(MOST_GARDENS))),
        }
    }
}

impl Reports {
    fn lock(&self) -> MutexGuard<'_, LruCache<Draft, Known>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A garden's rakings and par, counted if they are not remembered.
    pub fn census(&self, garden: &Garden, cancel: &Cancel) -> Result<Census, Cancelled> {
        let counted = || self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&census) = counted().get(garden.draft()) {
            return Ok(census);
        }
        let census = Census::of(garden, cancel)?;
        counted().put(garden.draft().clone(), census);
        Ok(census)
    }

    /// A garden's assessment, if it has been worked out already. This never solves anything.
    pub fn peek(&self, draft: &Draft) -> Option<Arc<Assessment>> {
        match self.lock().get(draft)? {
            Known::Assessed(assessment) | Known::Reported { assessment, .. } => {
                Some(assessment.clone())
            }
        }
    }

    /// A garden's whole report, if it has been worked out already.
    pub(super) fn peek_report(&self, draft: &Draft) -> Option<Arc<Report>> {
        match self.lock().get(draft)? {
            Known::Assessed(_) => None,
            Known::Reported { report, .. } => Some(report.clone()),
        }
    }

    pub(super) fn keep_assessment(
        &self,
        garden: &Garden,
        assessment: Assessment,
    ) -> Arc<Assessment> {
        let assessment = Arc::new(assessment);
        // Another thread may have put the whole report there meanwhile, and that must stay.
        self.lock().get_or_insert(garden.draft().clone(), || {
            Known::Assessed(assessment.clone())
        });
        assessment
    }

    pub(super) fn keep_report(&self, garden: &Garden, report: Report) -> Arc<Report> {
        let report = Arc::new(report);
        let known = Known::Reported {
            assessment: Arc::new(report.assessment()),
            report: report.clone(),
        };
        self.lock().put(garden.draft().clone(), known);
        report
    }

    /// A garden's assessment, worked out if it is not remembered.
    pub fn assess(&self, garden: &Garden, cancel: &Cancel) -> Result<Arc<Assessment>, Cancelled> {
        if let Some(assessment) = self.peek(garden) {
            return Ok(assessment);
        }
        let assessment = Solved::new(garden, cancel)?.assess(cancel)?;
        Ok(self.keep_assessment(garden, assessment))
    }

    /// The same as [`Reports::assess`] for a draft. `None` if it is malformed.
    pub fn assess_draft(
        &self,
        draft: &Draft,
        cancel: &Cancel,
    ) -> Result<Option<Arc<Assessment>>, Cancelled> {
        match draft.validate() {
            Ok(garden) => self.assess(&garden, cancel).map(Some),
            Err(_) => Ok(None),
        }
    }

    /// A garden's whole report, worked out if it is not remembered.
    pub fn report(&self, garden: &Garden, cancel: &Cancel) -> Result<Arc<Report>, Cancelled> {
        if let Some(report) = self.peek_report(garden) {
            return Ok(report);
        }
        let report = Report::new(garden, cancel)?;
        Ok(self.keep_report(garden, report))
    }
}
