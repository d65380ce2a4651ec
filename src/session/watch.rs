//! A watch on the project's folder, for changes made by git, an editor or the command line.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use super::Session;
use crate::cancel::Cancel;
use crate::store::{Stamp, Store, StoreError, stamp};

/// The time between two looks at the folder. Polling works on every file system.
const PACE: Duration = Duration::from_secs(1);

/// The folder, as read at one moment.
struct Sighting {
    /// Taken just before the files were read.
    stamp: Stamp,
    store: Result<Store, StoreError>,
}

/// A thread that reads a folder again whenever its files change. It ends when this is dropped.
pub struct Watch {
    root: PathBuf,
    stop: Cancel,
    sightings: mpsc::Receiver<Sighting>,
}

impl Watch {
    /// `wake` is called, on the watch's thread, whenever [`Watch::change`] may have news.
    pub fn start(root: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let (sender, sightings) = mpsc::channel();
        let watch = Self {
            root: root.to_owned(),
            stop: Cancel::default(),
            sightings,
        };
        let root = watch.root.clone();
        let stop = watch.stop.clone();
        std::thread::spawn(move || keep_watch(&root, &stop, &sender, wake));
        watch
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder as it now is, if that is not as the session last read or wrote it.
    pub fn change(&self, session: &Session) -> Option<Result<Store, StoreError>> {
        let sighting = self.sightings.try_iter().last()?;
        if let Ok(store) = &sighting.store
            && store.has_same_files(session.store())
        {
            // Freeing a large project would take most of a frame, so another thread does it.
            rayon::spawn(move || drop(sighting));
            return None;
        }
        if sighting.stamp != stamp(&self.root) {
            // It was read in the middle of a change, perhaps our own save. Another will follow.
            return None;
        }
        Some(sighting.store)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

fn keep_watch(root: &Path, stop: &Cancel, sender: &mpsc::Sender<Sighting>, wake: impl Fn()) {
    // The first look always reads the folder, in case it changed before the watch began.
    let mut last_seen = None;
    loop {
        std::thread::sleep(PACE);
        if stop.check().is_err() {
            return;
        }
        let now = stamp(root);
        if last_seen.as_ref() == Some(&now) {
            continue;
        }
        last_seen = Some(now.clone());
        let sighting = Sighting {
            stamp: now,
            store: Store::open(root),
        };
        if sender.send(sighting).is_ok() {
            wake();
        }
    }
}
