//! What the Export view borrows from the window.

use crate::project::GardenId;
use crate::session::Session;
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Export view can reach.
pub struct ExportNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// The garden that the Garden, Poems and Export views are on.
    pub selected: &'a mut Option<GardenId>,
}
