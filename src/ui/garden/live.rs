//! The analysis of the open garden, which follows every stroke on a worker.

use std::sync::Arc;

use crate::analysis::{Analysis, Solved, analyse_in_stages};
use crate::garden::{Draft, Walk};
use crate::measure::Known;
use crate::project::Entry;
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

    /// The raking to show as the answer, once the garden as it now is has been solved.
    pub fn answer<'a>(&'a self, entry: &'a Entry) -> Option<&'a Walk> {
        entry.intended(&self.solved()?.garden, self.current()?.counts()?)
    }

    /// As much as is known of the garden as it now is.
    pub fn known<'a>(&'a self, draft: &'a Draft) -> Known<'a> {
        Known::so_far(draft, self.current())
    }

    pub fn is_working(&self) -> bool {
        self.0.is_working()
    }

    /// Whether the count or the grade is still to come.
    pub fn is_measuring(&self) -> bool {
        self.is_working() && self.current().and_then(Analysis::assessment).is_none()
    }
}
