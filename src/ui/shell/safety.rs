//! The two things that guard a designer's work in the background: the recovery file, and a watch on the folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use crate::cancel::Cancel;
use crate::project::{Pool, Project};
use crate::store::{Recovery, Stamp, Store, StoreError, Unsaved, stamp};
use crate::ui::desk::Desk;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::memo::Same;

/// The least time between two writes of the recovery file, and between two looks at the folder.
const PACE: Duration = Duration::from_secs(1);

pub struct Safety {
    /// Emptied on exit, so that a write still under way cannot bring discarded work back.
    recovery: Arc<Mutex<Option<Recovery>>>,
    /// The unsaved state that the file holds, if any.
    kept: Option<(Same<Project>, Pool)>,
    writing: Option<Job<String>>,
    last_write: f64,
    failure: Option<String>,
    watch: Option<Watch>,
}

struct Watch {
    root: PathBuf,
    stop: Cancel,
    news: mpsc::Receiver<(Stamp, Result<Store, StoreError>)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl Watch {
    /// Polling works on every file system, and wakes the window only when something has changed.
    fn start(root: &Path, ctx: &egui::Context) -> Self {
        let (sender, news) = mpsc::channel();
        let watch = Self {
            root: root.to_owned(),
            stop: Cancel::default(),
            news,
        };
        let (root, stop, ctx) = (root.to_owned(), watch.stop.clone(), ctx.clone());
        std::thread::spawn(move || {
            let mut seen = None;
            loop {
                std::thread::sleep(PACE);
                if stop.check().is_err() {
                    return;
                }
                let now = stamp(&root);
                if seen.replace(now.clone()).as_ref() != Some(&now)
                    && sender.send((now, Store::open(&root))).is_ok()
                {
                    ctx.request_repaint();
                }
            }
        });
        watch
    }
}

fn cannot_keep(error: &std::io::Error) -> String {
    format!("Unsaved work cannot be kept for recovery after a crash ({error}). Save often.")
}

impl Safety {
    /// Also gives the work that earlier windows left behind.
    pub fn start(state: Option<&Path>) -> (Self, Vec<(Recovery, Unsaved)>) {
        let folder = state.map(|state| state.join("recovery"));
        let abandoned = folder
            .as_deref()
            .map(Recovery::abandoned)
            .unwrap_or_default();
        let (recovery, failure) = match folder.as_deref().map(Recovery::start).transpose() {
            Ok(recovery) => (recovery, None),
            Err(error) => (None, Some(cannot_keep(&error))),
        };
        (
            Self {
                recovery: Arc::new(Mutex::new(recovery)),
                kept: None,
                writing: None,
                last_write: f64::MIN,
                failure,
                watch: None,
            },
            abandoned,
        )
    }

    pub fn keep_unsaved(&mut self, desk: &mut Desk) {
        desk.alert = poll(&mut self.writing)
            .pop()
            .or(self.failure.take())
            .or(desk.alert.take());
        let wanted = desk
            .is_unsaved()
            .then(|| (Same(desk.project()), desk.pool.clone()));
        if wanted == self.kept || self.writing.is_some() {
            return;
        }
        let now = desk.ctx.input(|input| input.time);
        if now - self.last_write < PACE.as_secs_f64() {
            return desk.ctx.request_repaint_after(PACE / 2);
        }
        let (recovery, work) = (
            self.recovery.clone(),
            wanted
                .is_some()
                .then(|| (desk.store.clone(), desk.contents())),
        );
        (self.kept, self.last_write) = (wanted, now);
        self.writing = Some(desk.workers.spawn(move |post| {
            let unsaved = work.map(|(store, contents)| Unsaved::new(&store, &contents));
            let written = recovery
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .as_ref()
                .map(|file| unsaved.map_or_else(|| file.clear(), |unsaved| file.keep(&unsaved)));
            if let Some(error) = written.and_then(Result::err) {
                post.send(cannot_keep(&error));
            }
            Ok(())
        }));
    }

    /// Takes over an earlier window's file, so that the work in it is never unguarded.
    pub fn adopt(&mut self, file: Recovery) {
        self.discard();
        (self.recovery, self.kept) = (Arc::new(Mutex::new(Some(file))), None);
    }

    pub fn discard(&mut self) {
        if let Some(file) = self
            .recovery
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
        {
            _ = file.clear();
        }
    }

    /// The project as it now is on disk, if that is not as the workbench left it.
    pub fn changed_outside(&mut self, desk: &mut Desk) -> Option<Store> {
        if self.watch.as_ref().map(|watch| watch.root.as_path()) != desk.store.root() {
            self.watch = desk.store.root().map(|root| Watch::start(root, &desk.ctx));
        }
        let watch = self.watch.as_ref()?;
        match watch.news.try_iter().last()? {
            (_, Ok(store)) if store.has_same_files(&desk.store) => {
                // Freeing a large project would take most of a frame.
                rayon::spawn(move || drop(store));
                None
            }
            // It was read in the middle of a change, perhaps our own save. The watch will report again.
            (seen, _) if seen != stamp(&watch.root) => None,
            (_, Ok(store)) => Some(store),
            (_, Err(error)) => {
                desk.alert = Some(format!(
                    "{error}. Your work is still open here; use Save as to keep it."
                ));
                None
            }
        }
    }
}
