//! The analysis of the open garden, which follows every stroke on a worker.

use std::sync::Arc;

use crate::analysis::{Diagnosis, Mend, Report, Solved, diagnose, mends};
use crate::garden::Draft;
use crate::ui::desk::Desk;
use crate::ui::kit::jobs::Latest;

/// It arrives in stages: counts, then grade, then hint; or the cause, then the mends.
#[derive(Clone, Default)]
pub struct Analysis {
    /// `None` for a malformed draft.
    pub solved: Option<(Arc<Solved>, Arc<Report>)>,
    pub diagnosis: Option<Diagnosis>,
    pub mends: Option<Vec<Mend>>,
}

#[derive(Default)]
pub struct Live(Latest<Draft, Analysis>);

impl Live {
    pub fn follow(&mut self, desk: &Desk, draft: &Draft) {
        let reports = desk.reports.clone();
        self.0
            .ask_staged(&desk.workers, draft.clone(), move |draft, post| {
                let (cancel, mut analysis) = (&post.cancel, Analysis::default());
                if let Ok(garden) = draft.validate() {
                    let solved = Arc::new(Solved::new(&garden, cancel)?);
                    let mut tell = |report: Arc<Report>| {
                        analysis.solved = Some((solved.clone(), report.clone()));
                        post.send(analysis.clone());
                        report
                    };
                    let known = tell(
                        reports
                            .peek(&garden)
                            .unwrap_or_else(|| Arc::new(solved.counts())),
                    );
                    if known.hint.is_none() {
                        let measures = tell(reports.insert(&garden, solved.measures(cancel)?));
                        tell(
                            reports.insert(
                                &garden,
                                solved.complete(Report::clone(&measures), cancel)?,
                            ),
                        );
                    }
                    if !solved.diagram.is_empty() {
                        return Ok(());
                    }
                }
                analysis.diagnosis = diagnose(&draft, cancel)?;
                post.send(analysis.clone());
                analysis.mends = analysis
                    .diagnosis
                    .as_ref()
                    .map(|diagnosis| mends(&draft, diagnosis, cancel))
                    .transpose()?;
                post.send(analysis);
                Ok(())
            });
    }

    pub fn current(&self) -> Option<&Analysis> {
        self.0.current()
    }

    /// Perhaps of the garden as it was a stroke ago.
    pub fn last(&self) -> Option<&Analysis> {
        self.0.last()
    }

    pub fn solved(&self) -> Option<&Arc<Solved>> {
        self.current()?.solved.as_ref().map(|solved| &solved.0)
    }

    pub fn report(&self) -> Option<&Arc<Report>> {
        self.current()?.solved.as_ref().map(|solved| &solved.1)
    }

    pub fn is_working(&self) -> bool {
        self.0.is_working()
    }

    /// Whether the count or the grade is still to come.
    pub fn is_measuring(&self) -> bool {
        self.is_working()
            && (self.current().is_none()
                || self
                    .report()
                    .is_some_and(|report| report.intended.is_some() && report.trap.is_none()))
    }
}
