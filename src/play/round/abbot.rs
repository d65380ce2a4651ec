//! Asking the abbot, and what his help costs.
//!
//! The garden's hint is free, and so is the reason that a walk has stopped, since anyone can see
//! that. A verdict is an oracle, with which a player could search a garden step by step. So it
//! leaves a mark, and a raking at par then earns the grey seal. So does a deduction, which he gives
//! only of a walk that is right so far.

use super::Round;
use crate::analysis::{Solved, Spoken, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Side, Walk};
use crate::play::Remark;

/// What the abbot has been asked, and the caller must work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Answer it with [`Round::give_hint`].
    Hint,
    /// Answer it with [`Round::give_counsel`].
    Verdict,
}

/// A walk that the abbot has been asked about.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    walk: Walk,
    /// Whether he has given a deduction from it already.
    wants_the_move: bool,
}

/// What he says of it.
#[derive(Clone, Debug)]
pub enum Counsel {
    Deduction(Spoken),
    Verdict(Verdict),
}

impl Request {
    /// In a strict garden, a walk that is right so far gets a deduction before it gets the move.
    pub fn answer(&self, solved: &Solved, cancel: &Cancel) -> Result<Counsel, Cancelled> {
        if !self.wants_the_move
            && let Some(deduction) = solved.next_deduction(&self.walk, cancel)?
        {
            return Ok(Counsel::Deduction(deduction.spoken));
        }
        Ok(Counsel::Verdict(solved.judge(&self.walk)))
    }
}

/// The mark that a verdict leaves, from the lightest to the heaviest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Help {
    None,
    /// The garden has been raked since. The mark stays with that walk, but a fresh one is clean.
    Spent,
    /// It lasts until the garden is next raked, so starting over does not wash it out.
    Marked,
}

impl Help {
    pub fn after_starting_over(self) -> Self {
        match self {
            Self::None | Self::Spent => Self::None,
            Self::Marked => Self::Marked,
        }
    }
}

impl Round {
    /// The question that waits for an answer. Changing the walk withdraws it.
    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// Answers [`Question::Hint`]. `None` is the hint of a garden with no raking.
    pub fn give_hint(&mut self, hint: Option<Spoken>) {
        if self.question != Some(Question::Hint) {
            return;
        }
        self.question = None;
        self.hint = Some(hint.clone().unwrap_or_default());
        self.remark = Some(hint.map_or(Remark::NoHint, Remark::Hint));
    }

    /// Answers [`Question::Verdict`], with the verdict on [`Round::walk`].
    pub fn give_verdict(&mut self, verdict: Verdict) {
        self.give_help(Remark::Verdict {
            verdict,
            is_first: !self.is_helped(),
            is_outside: self.is_outside,
        });
    }

    /// What the abbot must think about, to answer [`Question::Verdict`] with [`Round::give_counsel`].
    pub fn request(&self) -> Request {
        Request {
            walk: self.walk.clone(),
            wants_the_move: self.has_had_a_deduction,
        }
    }

    /// Answers [`Question::Verdict`]. A deduction marks the round as a verdict does, so a replay need
    /// not know which was given.
    pub fn give_counsel(&mut self, counsel: Counsel) {
        match counsel {
            Counsel::Verdict(verdict) => self.give_verdict(verdict),
            Counsel::Deduction(spoken) => {
                self.has_had_a_deduction |= self.question == Some(Question::Verdict);
                self.give_help(Remark::Deduction {
                    spoken,
                    is_first: !self.is_helped(),
                });
            }
        }
    }

    fn give_help(&mut self, remark: Remark) {
        if self.question != Some(Question::Verdict) {
            return;
        }
        self.question = None;
        self.remark = Some(remark);
        self.help = Help::Marked;
    }

    /// Whether a raking at par would earn only the grey seal.
    pub fn is_helped(&self) -> bool {
        self.help != Help::None
    }

    pub fn has_heard_the_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Whether asking him now would be the help that turns the seal grey.
    pub fn would_asking_cost(&self) -> bool {
        let gets_a_verdict = self.hint.is_some() && self.why_stopped().is_none();
        gets_a_verdict && !self.is_helped() && !self.is_raked()
    }

    /// Leaves the mark of help that was given elsewhere, as in another tab.
    pub fn mark_helped(&mut self) {
        self.help = Help::Marked;
    }

    /// Says that the monk has begun to rake the walk. Only that spends the help mark, since a walk
    /// that is merely complete can still be taken back unseen.
    pub fn begin_raking(&mut self) {
        if self.is_raked() {
            self.help = self.help.min(Help::Spent);
        }
    }

    /// The cells that the abbot points at. Those of the hint stay marked while the player walks,
    /// except while he points at something else, when they would only confuse.
    pub fn pointed(&self) -> &[Cell] {
        match &self.remark {
            Some(remark) if !remark.is_objection() && !remark.cells().is_empty() => remark.cells(),
            _ => self.hint.as_ref().map_or(&[], |hint| &hint.cells),
        }
    }

    /// The way on from the walk's last cell, if the abbot has just sketched one.
    pub fn sketched(&self) -> Option<Side> {
        match self.verdict()? {
            Verdict::Par { next } => *next,
            _ => None,
        }
    }

    /// The number of cells to keep, if the abbot has just advised going back.
    pub fn advised_rewind(&self) -> Option<usize> {
        match self.verdict()?.step_back() {
            0 => None,
            steps => Some(self.walk.len() - steps),
        }
    }

    /// The last of those cells, which is the footprint to go back to.
    pub fn advised_footprint(&self) -> Option<Cell> {
        let cells = self.advised_rewind()?;
        Some(self.walk.prefix(cells).head())
    }

    fn verdict(&self) -> Option<&Verdict> {
        match &self.remark {
            Some(Remark::Verdict { verdict, .. }) => Some(verdict),
            _ => None,
        }
    }

    pub(super) fn ask(&mut self) {
        // Once the garden is raked there is nothing to ask, and so no way to spoil the seal.
        if self.is_raked() {
            return;
        }
        self.is_demonstration = false;
        if let Some(foul) = self.why_stopped() {
            self.remark = Some(Remark::Stopped(foul));
        } else if self.hint.is_none() {
            self.put(Question::Hint);
        } else {
            self.put(Question::Verdict);
        }
    }

    pub(super) fn ask_way_back(&mut self) {
        if self.why_stopped().is_some() {
            self.put(Question::Verdict);
        }
    }

    fn put(&mut self, question: Question) {
        self.question = Some(question);
        self.remark = Some(Remark::Thinking);
    }

    pub(super) fn take_advice(&mut self) {
        let Some(cells) = self.advised_rewind() else {
            return;
        };
        let remark = Remark::SteppedBack {
            steps: self.walk.len() - cells,
            is_for_par: matches!(self.verdict(), Some(Verdict::Finishable { .. })),
        };
        self.rewind(cells);
        self.remark = Some(remark);
    }
}
