//! The pool of generated candidates, and the designer's verdicts on them.
//!
//! The pool only grows, so it lies outside the history. Verdicts can be undone, so they are part of
//! the project.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entry, GardenId, Place, Project, differing_keys};
use crate::garden::Draft;
use crate::generate::{Candidate, Origin, Run};
use crate::template::{Role, World};
use crate::words::capitalised;

/// The candidates of each run of the generator, in the order found, by the run's id. The ids sort
/// in the order in which the runs began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pool(pub BTreeMap<String, Arc<Vec<Arc<Candidate>>>>);

impl Pool {
    /// An id for a new run, such as `0003-9f41c2`. Its number sorts it after all the others, and
    /// its random part keeps apart the runs that are made on different branches of a repository.
    pub fn mint_run(&self) -> String {
        let last_number = self.0.keys().filter_map(|id| run_number(id)).max();
        let number = last_number.unwrap_or(0).saturating_add(1);
        let six_random_digits = rand::random::<u32>() >> 8;
        format!("{number:04}-{six_random_digits:06x}")
    }

    /// Adds a candidate at the end of a run, which need not exist yet.
    pub fn add(&mut self, run: &str, candidate: Candidate) {
        let candidates = self.0.entry(run.to_owned()).or_default();
        Arc::make_mut(candidates).push(Arc::new(candidate));
    }

    /// Makes a run as it is in another pool, which may be to remove it.
    pub fn copy_run(&mut self, run: &str, from: &Self) {
        match from.0.get(run) {
            Some(candidates) => self.0.insert(run.to_owned(), candidates.clone()),
            None => self.0.remove(run),
        };
    }

    /// Takes in the runs that have changed on disk, from `base` to `theirs`. One that has grown
    /// here stays as it is here.
    pub fn take_in(&mut self, base: &Self, theirs: &Self) {
        for run in differing_keys(&base.0, &theirs.0) {
            if self.0.get(run) == base.0.get(run) {
                self.copy_run(run, theirs);
            }
        }
    }

    /// Every candidate, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Candidate>> {
        self.0.values().flat_map(|run| run.iter())
    }

    /// The number of candidates in all the runs.
    pub fn len(&self) -> usize {
        self.0.values().map(|run| run.len()).sum()
    }
}

/// The number that a run's id starts with. A file that was named by hand may have none.
fn run_number(id: &str) -> Option<u32> {
    id.split('-').next()?.parse().ok()
}

/// A designer's verdict on a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ruling {
    Kept,
    Maybe,
    Rejected,
}

impl Project {
    /// Gives a verdict on the candidate with this fingerprint. `None` takes the verdict back.
    pub fn set_ruling(&mut self, fingerprint: &str, ruling: Option<Ruling>) {
        let rulings = Arc::make_mut(&mut self.rulings);
        match ruling {
            Some(ruling) => rulings.insert(fingerprint.to_owned(), ruling),
            None => rulings.remove(fingerprint),
        };
    }

    /// Those that are alike no garden, no candidate and no earlier one, up to the most in one run.
    pub fn fresh_candidates(
        &self,
        pool: &Pool,
        candidates: impl Iterator<Item = Candidate>,
    ) -> Vec<Candidate> {
        let mut taken = self.taken(pool);
        let fresh = candidates.filter(|it| taken.insert(it.garden.likeness()));
        fresh.take(Run::MOST).collect()
    }

    /// A garden of the project that has exactly this layout.
    pub fn with_layout(&self, draft: &Draft) -> Option<&Entry> {
        self.gardens
            .values()
            .map(Arc::as_ref)
            .find(|entry| entry.draft == *draft)
    }

    /// Whether a candidate is in the campaign already.
    pub fn has_placed(&self, candidate: &Candidate) -> bool {
        self.with_layout(&candidate.garden)
            .is_some_and(Entry::is_exported)
    }

    /// [Promotes](Project::promote) candidates into a world, in a role or else as extras.
    pub fn promote_to(&mut self, candidates: &[Arc<Candidate>], world: World, role: Option<Role>) {
        let ids: Vec<GardenId> = candidates.iter().map(|it| self.promote(it)).collect();
        for id in ids {
            match role {
                Some(role) => self.cast(id, world, role),
                None => self.place(id, Place::extras(world), None),
            }
        }
    }

    /// Marks a candidate as kept, and makes it a draft that remembers where it came from. If the
    /// project has its layout already, that garden is returned and none is added.
    pub fn promote(&mut self, candidate: &Candidate) -> GardenId {
        self.set_ruling(&candidate.garden.fingerprint(), Some(Ruling::Kept));
        self.adopt(candidate)
    }

    /// The same without a verdict, for a candidate that is in no pool.
    pub fn adopt(&mut self, candidate: &Candidate) -> GardenId {
        if let Some(existing) = self.with_layout(&candidate.garden) {
            return existing.id;
        }

        let origin = &candidate.origin;
        let name = working_name(origin);
        let entry = Entry {
            origin: Some(origin.clone()),
            ..Entry::new(name, candidate.garden.clone())
        };
        self.add(entry, Place::Drafts)
    }
}

/// What a generated garden is called until the designer names it.
pub(super) fn working_name(origin: &Origin) -> String {
    match origin.study {
        Some(_) => format!("Lab no. {}", origin.attempt + 1),
        None => capitalised(&format!("{} no. {}", origin.recipe.kind, origin.attempt)),
    }
}
