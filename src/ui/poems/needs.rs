//! What the Poems view borrows from the window.

use crate::project::GardenId;
use crate::session::Session;
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Poems view can reach.
pub struct PoemsNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// The garden that the Garden, Poems and Export views are on.
    pub selected: &'a mut Option<GardenId>,
    /// Whether the arrow keys are this view's.
    pub has_keys: bool,
}
