//! What the Play-tests view borrows from the window.

use std::collections::BTreeSet;

use crate::play::report::TesterId;
use crate::project::GardenId;
use crate::session::Session;
use crate::ui::background::Background;
use crate::ui::outbox::Outbox;

/// All that the Play-tests view can reach.
pub struct PlayTestsNeeds<'a> {
    pub session: &'a mut Session,
    pub outbox: &'a mut Outbox,
    pub background: &'a Background,
    /// The garden that the Garden, Poems and Export views are on too.
    pub selected: &'a mut Option<GardenId>,
    /// The testers whose phones have been heard from lately.
    pub playing: BTreeSet<TesterId>,
}
