//! What the Export view borrows from the window.

use crate::project::{GardenId, Scope};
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

impl ExportNeeds<'_> {
    /// The open garden and a selection, as choices for a menu of scopes. If they are the same, it
    /// comes once.
    pub(super) fn open_garden_and(&self, selection: Option<&Scope>) -> Vec<Scope> {
        let open = self.selected.map(Scope::only);
        let mut scopes: Vec<Scope> = open.into_iter().chain(selection.cloned()).collect();
        scopes.dedup();
        scopes
    }
}
