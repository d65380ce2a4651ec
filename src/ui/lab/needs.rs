//! What the Lab view borrows from the window.

use crate::session::Session;
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Lab view can reach.
pub struct LabNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
}
