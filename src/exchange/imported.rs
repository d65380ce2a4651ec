//! What an import did, for the designer to read.

use std::collections::BTreeMap;

use crate::words::{counted, excerpt, listed};

/// A kind of thing that can be imported. A summary lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub(super) enum Kind {
    #[strum(to_string = "daily garden")]
    DailyGarden,
    #[strum(to_string = "garden")]
    Garden,
    #[strum(to_string = "locked pairing")]
    LockedPairing,
    #[strum(to_string = "pairing")]
    Pairing,
    #[strum(to_string = "poem")]
    Poem,
    #[strum(to_string = "unread garden's pairing")]
    UnreadPairing,
    #[strum(to_string = "waiting pairing")]
    WaitingPairing,
}

/// What became of each kind of thing that was imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    outcomes: BTreeMap<Kind, Outcomes>,
    /// The names of the gardens that have new rules, and words that were written for the old.
    pub(super) to_review: Vec<String>,
    /// How many gardens went from one world to another.
    pub(super) moved: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Outcomes {
    added: usize,
    replaced: Vec<String>,
    unchanged: usize,
}

impl Imported {
    /// Counts one thing, by comparing it with what the project had before.
    pub(super) fn note<T: PartialEq>(&mut self, kind: Kind, name: &str, old: Option<&T>, new: &T) {
        let outcomes = self.outcomes.entry(kind).or_default();
        match old {
            None => outcomes.added += 1,
            Some(old) if old == new => outcomes.unchanged += 1,
            Some(_) => outcomes.replaced.push(format!("{name} ({kind})")),
        }
    }

    /// The name and kind of each thing that was replaced, such as `Mist (garden)`.
    pub fn replaced(&self) -> Vec<String> {
        self.outcomes
            .values()
            .flat_map(|outcomes| outcomes.replaced.clone())
            .collect()
    }

    /// A sentence about the words that now need a review, if any do.
    pub fn review(&self) -> Option<String> {
        if self.to_review.is_empty() {
            return None;
        }
        let names: Vec<String> = self.to_review.iter().map(|name| excerpt(name)).collect();
        let names = listed(&names, 3);
        Some(format!(
            "review the words that were written for the old rules of {names}"
        ))
    }

    /// Such as `2 gardens added, 1 garden replaced; 3 poems unchanged`.
    pub fn summary(&self) -> String {
        if self.outcomes.is_empty() {
            return "nothing to add".to_owned();
        }
        let kinds = self.outcomes.iter();
        let mut clauses: Vec<String> = kinds
            .map(|(&kind, outcomes)| outcomes.summary(kind))
            .collect();
        if self.moved > 0 {
            let gardens = counted(self.moved, "garden");
            clauses.push(format!("{gardens} moved to another world"));
        }
        clauses.join("; ")
    }
}

impl Outcomes {
    fn summary(&self, kind: Kind) -> String {
        let counts = [
            (self.added, "added"),
            (self.replaced.len(), "replaced"),
            (self.unchanged, "unchanged"),
        ];
        clauses(&kind.to_string(), &counts)
    }
}

/// Such as `2 gardens added, 1 garden replaced`. Each count comes with what became of those things,
/// and is left out if it is 0.
pub(super) fn clauses(noun: &str, counts: &[(usize, &str)]) -> String {
    let mut clauses = Vec::new();
    for &(count, how) in counts {
        if count > 0 {
            clauses.push(format!("{} {how}", counted(count, noun)));
        }
    }
    clauses.join(", ")
}
