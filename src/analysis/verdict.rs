//! The abbot's verdict on a player's own walk.

use super::diagnosis::plain_obstacle;
use super::{Diagnosis, Solved};
use crate::garden::{Side, Walk};
use crate::referee::{self, Foul};
use crate::solver::{Condition, Diagram};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Some par raking continues it, by this move unless it is finished.
    Par {
        next: Option<Side>,
    },
    /// Some raking continues it, but par was last possible this many moves back.
    Finishable {
        step_back: usize,
    },
    /// None does. The nearest footprint from which one does is this many moves back; 0 if the garden has no raking.
    Stuck {
        step_back: usize,
        reason: Option<Diagnosis>,
    },
    Illegal(Foul),
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Par { .. } => "par",
            Self::Finishable { .. } => "finishable",
            Self::Stuck { .. } => "stuck",
            Self::Illegal(_) => "illegal",
        }
    }

    pub fn step_back(&self) -> usize {
        match self {
            Self::Finishable { step_back } | Self::Stuck { step_back, .. } => *step_back,
            _ => 0,
        }
    }

    pub fn sentence(&self) -> String {
        let back = counted(self.step_back(), "step");
        match self {
            Self::Par { next: Some(side) } => {
                format!("Par is still possible. Step {} next.", side.way())
            }
            Self::Par { next: None } => "This is a raking at par.".to_owned(),
            Self::Finishable { .. } => {
                format!("This walk can be finished, but not at par. For par, go back {back}.")
            }
            Self::Stuck { step_back, reason } => {
                let reason = reason
                    .as_ref()
                    .map_or(String::new(), |reason| format!(" {}", reason.text));
                let advice = if *step_back == 0 {
                    "This garden has no raking.".to_owned()
                } else {
                    format!("Go back {back}.")
                };
                format!("This walk cannot be finished.{reason} {advice}")
            }
            Self::Illegal(foul) => format!("Move {} is illegal: {foul}.", foul.legal_moves + 1),
        }
    }
}

/// The rakings that begin with some walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remaining {
    pub rakings: u128,
    pub at_par: u128,
}

impl Solved {
    pub fn remaining(&self, walk: &Walk) -> Remaining {
        Remaining {
            rakings: self.continuing(&self.diagram, walk),
            at_par: self.continuing(&self.at_par, walk),
        }
    }

    fn continuing(&self, rakings: &Diagram, walk: &Walk) -> u128 {
        rakings
            .tally_keeping(&Condition::continuing(
                self.garden.size(),
                self.garden.gate(),
                walk,
            ))
            .rakings
    }

    pub fn judge(&self, walk: &Walk) -> Verdict {
        if let Err(foul) = referee::check_walk(&self.garden, walk) {
            return Verdict::Illegal(foul);
        }
        // A longer walk has no more ways to go on than a shorter one, so the nearest footprint is found by halving.
        let step_back = |rakings: &Diagram| {
            let lengths: Vec<usize> = (1..=walk.len()).collect();
            let alive =
                lengths.partition_point(|&cells| self.continuing(rakings, &walk.prefix(cells)) > 0);
            if alive == 0 { 0 } else { walk.len() - alive }
        };
        match self.remaining(walk) {
            Remaining { rakings: 0, .. } => Verdict::Stuck {
                step_back: step_back(&self.diagram),
                reason: plain_obstacle(&self.garden, walk),
            },
            Remaining { at_par: 0, .. } => Verdict::Finishable {
                step_back: step_back(&self.at_par),
            },
            _ => {
                let keeps_par = |side: &Side| {
                    let mut longer = walk.clone();
                    longer.push(*side);
                    referee::check_move(&self.garden, walk, *side).is_ok()
                        && self.continuing(&self.at_par, &longer) > 0
                };
                Verdict::Par {
                    next: Side::ALPHABETICAL.into_iter().find(keeps_par),
                }
            }
        }
    }
}
