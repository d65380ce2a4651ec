//! The analysis of the open garden, which follows every stroke on a worker.

use std::sync::Arc;

use crate::analysis::{Analysis, Solved, Stage, analyse_in_stages};
use crate::garden::Draft;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::Latest;

/// The open garden's analysis, as far as it has come.
#[derive(Default)]
pub struct Live(Latest<Draft, Analysis>);

impl Live {
    /// Call every frame. When the draft changes, the work on the old one is stopped.
    pub fn follow(&mut self, needs: &GardenNeeds<'_>, draft: &Draft) {
        let reports = needs.background.reports.clone();
        self.0.ask_staged(
            &needs.background.workers,
            draft.clone(),
            move |draft, post| {
                analyse_in_stages(&draft, &reports, &post.cancel, |analysis| {
                    post.send(analysis);
                })
            },
        );
    }

    /// `None` until the first stage of the garden as it now is has come.
    pub fn current(&self) -> Option<&Analysis> {
        self.0.current()
    }

    /// The newest analysis, which may be of the garden as it was a stroke ago.
    pub fn last(&self) -> Option<&Analysis> {
        self.0.last()
    }

    /// The garden as it now is, solved.
    pub fn solved(&self) -> Option<&Arc<Solved>> {
        self.current()?.solved()
    }

    pub fn is_working(&self) -> bool {
        self.0.is_working()
    }

    /// Whether the count or the grade is still to come.
    pub fn is_measuring(&self) -> bool {
        let is_ungraded = matches!(
            self.current(),
            None | Some(Analysis::Rakeable {
                stage: Stage::Counted(_),
                ..
            })
        );
        self.is_working() && is_ungraded
    }
}
