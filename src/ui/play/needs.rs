//! What the Play view borrows from the window.

use crate::session::Session;
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Play view can reach.
pub struct PlayNeeds<'a> {
    /// Playing changes nothing, but the designer can pin the raking that was just played.
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// Whether the arrow keys are the monk's.
    pub has_keys: bool,
    /// Whether to skip the demonstration's walk and the rake's glide.
    pub reduced_motion: bool,
}
