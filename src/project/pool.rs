//! Generated candidates. The pool only grows, and lies outside the history; verdicts on it are in the project.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entry, GardenId, Place, Project};
use crate::garden::Draft;
use crate::generate::Candidate;
use crate::words::capitalised;

/// Run id → its candidates in the order found. Ids sort by the time at which the run began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pool(pub BTreeMap<String, Arc<Vec<Arc<Candidate>>>>);

impl Pool {
    /// An id that sorts after all the others, and differs between branches.
    pub fn mint_run(&self) -> String {
        let number = |id: &String| id.split('-').next()?.parse::<u32>().ok();
        format!(
            "{:04}-{:06x}",
            self.0
                .keys()
                .filter_map(number)
                .max()
                .unwrap_or(0)
                .saturating_add(1),
            rand::random::<u32>() >> 8
        )
    }

    pub fn add(&mut self, run: &str, candidate: Candidate) {
        Arc::make_mut(self.0.entry(run.to_owned()).or_default()).push(Arc::new(candidate));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Candidate>> {
        self.0.values().flat_map(|run| run.iter())
    }

    pub fn len(&self) -> usize {
        self.0.values().map(|run| run.len()).sum()
    }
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
    pub fn with_layout(&self, draft: &Draft) -> Option<&Entry> {
        self.gardens
            .values()
            .map(Arc::as_ref)
            .find(|entry| entry.draft == *draft)
    }

    /// Keeps a candidate, and makes it a draft that remembers where it came from, unless it is a garden already.
    pub fn promote(&mut self, candidate: &Candidate) -> GardenId {
        Arc::make_mut(&mut self.rulings).insert(candidate.garden.fingerprint(), Ruling::Kept);
        let name = capitalised(&format!(
            "{} no. {}",
            candidate.origin.recipe.kind, candidate.origin.attempt
        ));
        let already = self.with_layout(&candidate.garden).map(|entry| entry.id);
        already.unwrap_or_else(|| {
            self.add(
                Entry {
                    origin: Some(candidate.origin.clone()),
                    ..Entry::new(name, candidate.garden.clone())
                },
                Place::Drafts,
            )
        })
    }
}
