//! Playing a record again, deed by deed.

use crate::analysis::{Solved, Spoken};
use crate::play::report::{Deed, Timed};
use crate::play::{Action, Question, Round};

/// A round that is given a tester's deeds. It refuses what the rules refuse, as the page did.
pub struct Replay<'a> {
    solved: &'a Solved,
    pub round: Round,
    tenths: u64,
}

impl<'a> Replay<'a> {
    pub fn new(solved: &'a Solved) -> Self {
        Self {
            round: Round::new(solved.garden.clone()),
            solved,
            tenths: 0,
        }
    }

    /// The time that the tester had spent on the garden, at the last deed.
    pub fn seconds(&self) -> f64 {
        self.seconds_after(0)
    }

    /// The same after a further pause, which is in tenths of a second.
    pub fn seconds_after(&self, pause: u32) -> f64 {
        (self.tenths + u64::from(pause)) as f64 / 10.0
    }

    /// Whether a deed that has just been done made a raking count.
    pub fn is_raked_by(&self, timed: &Timed) -> bool {
        timed.deed == Deed::Finish && self.round.is_raked()
    }

    /// Does the next deed, and returns what the abbot answered if it asked him anything.
    pub fn apply(&mut self, timed: &Timed) -> Option<Question> {
        self.tenths += u64::from(timed.pause);
        match &timed.deed {
            Deed::Act(action) => self.round.apply(*action),
            Deed::Finish => {}
            Deed::TakeUp(steps) => {
                self.round = Round::new(self.solved.garden.clone());
                for &side in steps {
                    self.round.apply(Action::Step(side));
                }
            }
        }

        let question = self.round.question()?;
        match question {
            // What the hint said changes nothing in the round.
            Question::Hint => self.round.give_hint(Some(Spoken::default())),
            Question::Verdict => {
                let verdict = self.solved.judge(self.round.walk());
                self.round.give_verdict(verdict);
            }
        }
        Some(question)
    }
}
