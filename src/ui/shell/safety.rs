//! Running the session's two guards, the recovery file and the watch on the folder, from the
//! window's clock and workers.

use std::io;
use std::path::Path;
use std::time::Duration;

use egui::Context;

use crate::session::{Due, Keeper, Session, Watch};
use crate::store::{Recovery, Store};
use crate::ui::kit::jobs::{Job, Workers, poll};
use crate::ui::outbox::Outbox;

/// The guards of whichever project is open.
pub struct Safety {
    keeper: Keeper,
    /// A write of the recovery file, which sends nothing unless it fails.
    writing: Option<Job<io::Error>>,
    /// `None` while the project has no folder.
    watch: Option<Watch>,
}

impl Safety {
    /// Guards that keep nothing for recovery until [`Safety::keep_in`] gives them a folder.
    pub fn new() -> Self {
        Self {
            keeper: Keeper::new(None),
            writing: None,
            watch: None,
        }
    }

    /// Starts this window's own file in the recovery folder.
    pub fn keep_in(&mut self, folder: &Path, outbox: &mut Outbox) {
        match Recovery::start(folder) {
            Ok(file) => self.keeper.adopt(file),
            Err(error) => outbox.alert(cannot_keep(&error)),
        }
    }

    /// Takes over an earlier window's file, whose work has been recovered.
    pub fn adopt(&mut self, file: Recovery) {
        self.keeper.adopt(file);
    }

    /// Removes the recovery file, for good.
    pub fn discard(&mut self) {
        self.keeper.discard();
    }

    /// Writes the recovery file at once, because the window is being ended.
    pub fn flush(&mut self, session: &Session) {
        // There is no window left to report a failure in.
        _ = self.keeper.write(session).run();
        self.keeper.close();
    }

    /// Call when the session's files have been written or read again.
    pub fn files_have_changed(&mut self) {
        self.keeper.files_have_changed();
    }

    /// Keeps the recovery file up to date. Call every frame.
    pub fn keep_unsaved(
        &mut self,
        ctx: &Context,
        session: &Session,
        workers: &Workers,
        outbox: &mut Outbox,
    ) {
        if let Some(error) = poll(&mut self.writing).pop() {
            outbox.alert(cannot_keep(&error));
        }
        if self.writing.is_some() {
            return;
        }
        let now = Duration::from_secs_f64(ctx.input(|input| input.time));
        match self.keeper.due(session, now) {
            Due::Nothing => {}
            Due::After(wait) => ctx.request_repaint_after(wait),
            Due::Now(write) => {
                self.writing = Some(workers.spawn(move |post| {
                    if let Err(error) = write.run() {
                        post.send(error);
                    }
                    Ok(())
                }));
            }
        }
    }

    /// The project as it now is on disk, if that is not as the workbench left it. Call every frame.
    pub fn changed_outside(
        &mut self,
        ctx: &Context,
        session: &Session,
        outbox: &mut Outbox,
    ) -> Option<Store> {
        // Opening or "Save as" may have moved the session to another folder.
        if self.watch.as_ref().map(Watch::root) != session.root() {
            let ctx = ctx.clone();
            self.watch = session
                .root()
                .map(|root| Watch::start(root, move || ctx.request_repaint()));
        }
        match self.watch.as_ref()?.change(session)? {
            Ok(on_disk) => Some(on_disk),
            Err(error) => {
                outbox.alert(format!(
                    "{error}. Your work is still open here; use Save as to keep it."
                ));
                None
            }
        }
    }
}

fn cannot_keep(error: &io::Error) -> String {
    format!("Unsaved work cannot be kept for recovery after a crash ({error}). Save often.")
}
