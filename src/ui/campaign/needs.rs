//! What the Campaign view borrows from the window.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::play::report::TesterId;
use crate::project::{Difference, GardenId, Project};
use crate::session::{Checked, Session};
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Campaign view can reach.
pub struct CampaignNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// The garden that the Garden, Poems and Export views are on.
    pub selected: &'a mut Option<GardenId>,
    /// The last check, which may be of a state just before this one.
    pub checked: Option<&'a Arc<Checked>>,
    /// Whether plain keys are this view's.
    pub has_keys: bool,
    /// The testers whose phones have been heard from lately.
    pub playing: BTreeSet<TesterId>,
}

impl CampaignNeeds<'_> {
    /// Moves gardens as one undo step, and says which moved. Their cards may be out of sight.
    pub(super) fn move_gardens(&mut self, step: &str, change: impl FnOnce(&mut Project)) {
        let before = self.session.project();
        self.session.edit(step, change);
        match Difference::between(&before, &self.session.project()) {
            Some(moved) => self.outbox.say(format!("Moved {}.", moved.names)),
            None => self
                .outbox
                .say("Nothing moved: that is how they stand already."),
        }
    }
}
