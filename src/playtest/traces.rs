//! Where on the board some attempts went, and went wrong.

use std::collections::BTreeMap;

use super::attempt::Attempt;
use crate::garden::{Cell, Side};

/// One step of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Cell,
    pub towards: Side,
}

impl Move {
    pub fn to(self) -> Cell {
        self.from.step(self.towards)
    }
}

/// Each count is of testers, and a tester is counted once.
#[derive(Default)]
pub struct Traces {
    pub par_lost: BTreeMap<Move, usize>,
    pub doomed: BTreeMap<Move, usize>,
    pub dead_ends: BTreeMap<Cell, usize>,
    /// The boundaries that their best walks cross, each as the move to the right or down.
    pub crossings: BTreeMap<Move, usize>,
    /// The mean of the seconds for which a tester stood in each cell.
    pub hesitation: BTreeMap<Cell, f64>,
}

impl Traces {
    pub fn new(attempts: &[Attempt]) -> Self {
        let mut traces = Self::default();
        for attempt in attempts {
            count(
                &mut traces.par_lost,
                attempt.par_lost.as_ref().map(|it| it.step),
            );
            count(
                &mut traces.doomed,
                attempt.doomed.as_ref().map(|it| it.step),
            );
            count(&mut traces.dead_ends, attempt.dead_end);
            for pair in attempt.best_walk.iter().flat_map(|walk| walk.windows(2)) {
                let from = pair[0].min(pair[1]);
                let side = from.side_towards(pair[0].max(pair[1]));
                count(
                    &mut traces.crossings,
                    side.map(|towards| Move { from, towards }),
                );
            }
            for (&cell, seconds) in &attempt.hesitation {
                *traces.hesitation.entry(cell).or_default() += seconds / attempts.len() as f64;
            }
        }
        traces
    }

    /// The move at which most testers lost par, with their number. Of equals it is the first.
    pub fn commonest_loss(&self) -> Option<(Move, usize)> {
        let losses = self.par_lost.iter().rev();
        let (&step, &testers) = losses.max_by_key(|&(_, testers)| testers)?;
        Some((step, testers))
    }
}

fn count<K: Ord>(counts: &mut BTreeMap<K, usize>, key: Option<K>) {
    if let Some(key) = key {
        *counts.entry(key).or_default() += 1;
    }
}
