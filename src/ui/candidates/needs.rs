//! What the Candidates view borrows from the window.

use crate::session::Session;
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Candidates view can reach.
pub struct CandidatesNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// Whether the arrow keys are this view's.
    pub has_keys: bool,
}
