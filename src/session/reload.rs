//! Merging unsaved work with other files: those that changed on disk, or those found after a crash.

use super::Session;
use crate::project::{Incoming, Shown, Spot, Whose};
use crate::store::{Contents, Store, StoreError, Unsaved};
use crate::textfile::InputError;

/// A field that was changed both here and on disk, for the designer to choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    pub spot: Spot,
    /// What has the field, such as `“Mist”`.
    pub subject: String,
    pub mine: Shown,
    pub theirs: Shown,
}

/// A way in which recovered work is not simply as it was left.
#[derive(Debug)]
pub enum Caveat {
    /// The project's folder cannot be opened, so only the parts that were edited are recovered.
    FolderLost(StoreError),
    /// The work itself cannot be read, so the project is as it is on disk.
    Unreadable(InputError),
}

/// A session that holds recovered work, still unsaved.
pub struct Recovered {
    pub session: Session,
    pub caveat: Option<Caveat>,
}

impl Session {
    /// Merges in the files as they now are, and returns the names of the things that changed. This
    /// is no undo step.
    pub fn take_in(&mut self, mut on_disk: Store) -> Vec<String> {
        on_disk.succeed(&self.store);
        let base = self.store.saved();
        let theirs = on_disk.saved();

        let incoming = Incoming::new(base.project.clone(), theirs.project.clone());
        let mut names = Vec::new();
        for item in incoming.items() {
            let mut name = item.name([&theirs.project, &base.project]);
            if !item.is_in(&theirs.project) {
                name += " (deleted)";
            }
            names.push(name);
        }
        if base.pool != theirs.pool {
            names.push("the candidates".to_owned());
        }

        if base.inbox != theirs.inbox {
            names.push("the testers' reports".to_owned());
        }

        self.pool.take_in(&base.pool, &theirs.pool);
        self.inbox.take_in(&base.inbox, &theirs.inbox);
        let clashes = self.history.take_in(incoming);
        self.store = on_disk;
        self.add_clashes(clashes);
        names
    }

    fn add_clashes(&mut self, clashes: Vec<Spot>) {
        self.clashes.extend(clashes);
        self.clashes.sort();
        // A clash over a whole item sorts first, and takes in those over its fields.
        self.clashes.dedup_by(|later, first| {
            later == first || (later.item == first.item && first.key().is_none())
        });
        self.forget_ended_clashes();
    }

    /// A clash is over if the two values have come to agree, as they do after an undo.
    fn is_clashing(&self, spot: &Spot) -> bool {
        !spot.is_same(self.history.now(), &self.store.saved().project)
    }

    pub(super) fn forget_ended_clashes(&mut self) {
        let mut clashes = std::mem::take(&mut self.clashes);
        clashes.retain(|spot| self.is_clashing(spot));
        self.clashes = clashes;
    }

    /// The fields that wait for the designer's choice.
    pub fn clashes(&self) -> impl Iterator<Item = &Spot> {
        self.clashes.iter().filter(|spot| self.is_clashing(spot))
    }

    pub fn describe_clash(&self, spot: &Spot) -> Clash {
        let mine = self.history.now();
        let theirs = &self.store.saved().project;
        Clash {
            spot: spot.clone(),
            subject: spot.item.name([mine, theirs]),
            mine: spot.shown(mine),
            theirs: spot.shown(theirs),
        }
    }

    /// Settles some clashes. Taking the values on disk is an edit, so undo brings ours back.
    pub fn settle(&mut self, spots: &[Spot], winner: Whose) {
        self.clashes.retain(|spot| !spots.contains(spot));
        if winner == Whose::Mine {
            return;
        }
        let theirs = self.store.saved().project.clone();
        self.edit("Use the version on disk", |project| {
            for spot in spots {
                spot.copy(&theirs, project);
            }
        });
    }

    /// Opens the project that some unsaved work belongs to, and merges the work into it as one undo
    /// step.
    pub fn recover(unsaved: &Unsaved) -> Recovered {
        let mut store = Store::default();
        let mut caveat = None;
        match unsaved.root.as_deref().map(Store::open) {
            Some(Ok(on_disk)) => store = on_disk,
            // The gardens that were being edited are still worth having.
            Some(Err(error)) => caveat = Some(Caveat::FolderLost(error)),
            None => {}
        }
        match Self::with_work(store.clone(), unsaved) {
            Ok(session) => Recovered { session, caveat },
            Err(error) => Recovered {
                session: Self::new(store),
                caveat: Some(Caveat::Unreadable(error)),
            },
        }
    }

    fn with_work(mut store: Store, unsaved: &Unsaved) -> Result<Self, InputError> {
        let mut base = Contents::default();
        if store.root().is_some() {
            let originals = unsaved.originals(store.saved());
            store.recall(&originals.applied_to(&base)?);
            base = originals.applied_to(store.saved())?;
        }
        let theirs = store.saved();
        let mut mine = unsaved.changes.applied_to(&base)?;
        mine.pool.take_in(&base.pool, &theirs.pool);
        mine.inbox.take_in(&base.inbox, &theirs.inbox);
        let incoming = Incoming::new(base.project, theirs.project.clone());
        let merged = incoming.merged_into(&mine.project, Whose::Mine);

        let mut session = Self::new(store);
        session.pool = mine.pool;
        session.inbox = mine.inbox;
        session.edit("Recover unsaved work", |project| *project = merged.project);
        if session.root().is_some() {
            session.add_clashes(unsaved.clashes.clone());
            session.add_clashes(merged.clashes);
        }
        Ok(session)
    }
}
