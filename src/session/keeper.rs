//! Keeping the recovery file in step with a session's unsaved work.
//!
//! The keeper has no clock and no thread. Its owner tells it the time, and runs each [`Write`]
//! wherever it will not hold up the window.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Session;
use crate::project::{Inbox, Pool, Project, Spot};
use crate::store::{Contents, Recovery, Store, Unsaved};

/// The least time between two writes of the recovery file.
const PACE: Duration = Duration::from_secs(1);

/// The recovery file, shared with any write that is under way. It is emptied when the work is
/// discarded, so that such a write cannot bring the work back.
#[derive(Clone)]
struct SharedFile(Arc<Mutex<Option<Recovery>>>);

impl SharedFile {
    fn new(file: Option<Recovery>) -> Self {
        Self(Arc::new(Mutex::new(file)))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Recovery>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The unsaved state that was last written.
struct Kept {
    project: Arc<Project>,
    pool: Pool,
    inbox: Inbox,
    clashes: Vec<Spot>,
}

/// Decides when the recovery file must be written.
pub struct Keeper {
    file: SharedFile,
    /// `None` while the file holds no work.
    kept: Option<Kept>,
    /// When the last write was handed out, on the owner's clock.
    last_write: Option<Duration>,
}

/// What must be done about the recovery file.
pub enum Due {
    /// It is up to date.
    Nothing,
    /// It is behind, but was written a moment ago. Ask again after this long.
    After(Duration),
    Now(Write),
}

/// One update of the recovery file. Run each before asking for the next.
pub struct Write {
    file: SharedFile,
    /// `None` clears the file.
    work: Option<Box<Work>>,
}

/// What the unsaved changes are worked out from. Doing that is slow, so it is left to the write.
struct Work {
    store: Store,
    contents: Contents,
    clashes: Vec<Spot>,
}

impl Keeper {
    /// With no file, writes do nothing.
    pub fn new(file: Option<Recovery>) -> Self {
        Self {
            file: SharedFile::new(file),
            kept: None,
            last_write: None,
        }
    }

    /// Says whether the file must be written. `now` is the time since any fixed moment.
    pub fn due(&mut self, session: &Session, now: Duration) -> Due {
        if self.is_up_to_date(session) {
            return Due::Nothing;
        }
        if let Some(last_write) = self.last_write
            && now < last_write + PACE
        {
            return Due::After(last_write + PACE - now);
        }

        self.last_write = Some(now);
        Due::Now(self.write(session))
    }

    /// A write of the session as it is, whether or not one is due.
    pub fn write(&mut self, session: &Session) -> Write {
        self.kept = None;
        let mut work = None;
        if session.is_unsaved() {
            self.kept = Some(Kept {
                project: session.project(),
                pool: session.pool.clone(),
                inbox: session.inbox.clone(),
                clashes: session.clashes.clone(),
            });
            work = Some(Box::new(Work {
                store: session.store.clone(),
                contents: session.contents(),
                clashes: session.clashes.clone(),
            }));
        }
        Write {
            file: self.file.clone(),
            work,
        }
    }

    /// What is unsaved is now measured from other files, so it must be written anew.
    pub fn files_have_changed(&mut self) {
        if let Some(kept) = &mut self.kept {
            // States are compared by address, so a new one differs from any session's.
            kept.project = Arc::default();
        }
    }

    fn is_up_to_date(&self, session: &Session) -> bool {
        let Some(kept) = &self.kept else {
            return !session.is_unsaved();
        };
        session.is_unsaved()
            && Arc::ptr_eq(&kept.project, &session.project())
            && kept.pool == session.pool
            && kept.inbox == session.inbox
            && kept.clashes == session.clashes
    }

    /// Takes over an earlier window's file in place of its own, so that the work in that file is
    /// never unguarded.
    pub fn adopt(&mut self, file: Recovery) {
        self.discard();
        self.file = SharedFile::new(Some(file));
        self.kept = None;
    }

    /// Leaves the file as it is. Later writes, and any older one that is under way, do nothing.
    pub fn close(&mut self) {
        self.file.lock().take();
    }

    /// Removes the file. Later writes do nothing.
    pub fn discard(&mut self) {
        if let Some(file) = self.file.lock().take() {
            // A file that cannot be removed is merely offered for recovery next time.
            _ = file.clear();
        }
    }
}

impl Write {
    pub fn run(self) -> io::Result<()> {
        let unsaved = self
            .work
            .map(|work| Unsaved::new(&work.store, &work.contents, work.clashes));
        let file = self.file.lock();
        let Some(file) = file.as_ref() else {
            return Ok(());
        };
        match unsaved {
            Some(unsaved) => file.keep(&unsaved),
            None => file.clear(),
        }
    }
}
