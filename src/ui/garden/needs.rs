//! What the Garden view borrows from the window.

use std::sync::Arc;

use crate::project::GardenId;
use crate::session::{Checked, Session};
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Garden view can reach.
pub struct GardenNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// The garden that the Garden, Poems and Export views are on.
    pub selected: &'a mut Option<GardenId>,
    /// The last check, which may be of a state just before this one.
    pub checked: Option<&'a Arc<Checked>>,
    /// Whether the arrow keys are this view's.
    pub has_keys: bool,
}
