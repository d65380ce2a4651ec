//! The abbot's verdict on a player's own walk.

use super::diagnosis::{Diagnosis, why_stuck};
use super::solved::Solved;
use crate::garden::{Side, Walk};
use crate::referee::{self, Foul};
use crate::solver::{Condition, Diagram};
use crate::words::counted;

/// What can still become of a walk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Some par raking continues it.
    Par {
        /// A move that keeps par possible. `None` if the walk is finished.
        next: Option<Side>,
    },
    /// Some raking continues it, but no par raking does.
    Finishable {
        /// Par was last possible this many moves back.
        step_back: usize,
    },
    /// No raking continues it.
    Stuck {
        /// It could last be finished this many moves back; 0 if the garden has no raking.
        step_back: usize,
        /// Why, if that is plain to see.
        reason: Option<Diagnosis>,
    },
    /// One of its moves breaks a rule.
    Illegal(Foul),
}

impl Verdict {
    /// One word for it, which is what JSON holds.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Par { .. } => "par",
            Self::Finishable { .. } => "finishable",
            Self::Stuck { .. } => "stuck",
            Self::Illegal(_) => "illegal",
        }
    }

    /// How many moves the player should take back; 0 if none, or if that would not help.
    pub fn step_back(&self) -> usize {
        match self {
            Self::Finishable { step_back } | Self::Stuck { step_back, .. } => *step_back,
            _ => 0,
        }
    }

    /// What the player reads.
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
                let mut sentences = vec!["This walk cannot be finished.".to_owned()];
                if let Some(reason) = reason {
                    sentences.push(reason.text.clone());
                }
                if *step_back == 0 {
                    sentences.push("This garden has no raking.".to_owned());
                } else {
                    sentences.push(format!("Go back {back}."));
                }
                sentences.join(" ")
            }
            Self::Illegal(foul) => format!("Move {} is illegal: {foul}.", foul.legal_moves + 1),
        }
    }
}

/// The rakings that begin with some walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remaining {
    /// How many there are.
    pub rakings: u128,
    /// How many of them are at par.
    pub at_par: u128,
}

impl Solved {
    /// Counts the rakings that begin with a walk.
    pub fn remaining(&self, walk: &Walk) -> Remaining {
        Remaining {
            rakings: self.continuing(&self.diagram, walk),
            at_par: self.continuing(&self.at_par, walk),
        }
    }

    /// Says what can still become of a walk.
    pub fn judge(&self, walk: &Walk) -> Verdict {
        if let Err(foul) = referee::check_walk(&self.garden, walk) {
            return Verdict::Illegal(foul);
        }
        let remaining = self.remaining(walk);
        if remaining.rakings == 0 {
            return Verdict::Stuck {
                step_back: self.steps_back_to(&self.diagram, walk),
                reason: why_stuck(&self.garden, walk),
            };
        }
        if remaining.at_par == 0 {
            return Verdict::Finishable {
                step_back: self.steps_back_to(&self.at_par, walk),
            };
        }
        let next = Side::ALPHABETICAL
            .into_iter()
            .find(|&side| self.keeps_par(walk, side));
        Verdict::Par { next }
    }

    /// A par raking that begins with a walk: the intended one, if that does.
    pub(crate) fn at_par_from(&self, walk: &Walk) -> Option<Walk> {
        if let Some(intended) = &self.intended
            && intended.starts_with(walk)
        {
            return Some(intended.clone());
        }
        let condition = Condition::continuing(self.garden.size(), self.garden.gate(), walk);
        self.at_par.keeping(&condition).first()
    }

    /// How many of these rakings begin with the walk.
    fn continuing(&self, rakings: &Diagram, walk: &Walk) -> u128 {
        let condition = Condition::continuing(self.garden.size(), self.garden.gate(), walk);
        rakings.tally_keeping(&condition).rakings
    }

    /// How many moves must be taken back before one of these rakings continues the walk; 0 if
    /// there are no rakings.
    fn steps_back_to(&self, rakings: &Diagram, walk: &Walk) -> usize {
        match self.cells_keeping(rakings, walk) {
            0 => 0,
            cells => walk.len() - cells,
        }
    }

    /// How many of a walk's first cells some par raking begins with.
    pub(crate) fn cells_keeping_par(&self, walk: &Walk) -> usize {
        self.cells_keeping(&self.at_par, walk)
    }

    /// How many of a walk's first cells some raking begins with.
    pub(crate) fn cells_keeping_a_raking(&self, walk: &Walk) -> usize {
        self.cells_keeping(&self.diagram, walk)
    }

    fn cells_keeping(&self, rakings: &Diagram, walk: &Walk) -> usize {
        if self.continuing(rakings, walk) > 0 {
            return walk.len();
        }
        // A longer walk has no more ways to go on than a shorter one, so a binary search finds the
        // longest that has any.
        let lengths: Vec<usize> = (1..walk.len()).collect();
        lengths.partition_point(|&length| self.continuing(rakings, &walk.prefix(length)) > 0)
    }

    fn keeps_par(&self, walk: &Walk, side: Side) -> bool {
        if referee::check_move(&self.garden, walk, side).is_err() {
            return false;
        }
        let mut longer = walk.clone();
        longer.push(side);
        self.continuing(&self.at_par, &longer) > 0
    }
}
