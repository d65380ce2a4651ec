//! A round as the window holds it: with its pointer, its animations, and the workers that answer
//! for the abbot.

use std::sync::Arc;

use super::reveal::Reveal;
use super::sand::LitSand;
use crate::analysis::{Report, Solved};
use crate::garden::{Garden, Walk};
use crate::play::{Action, Counsel, Gesture, Prospects, Question, Request, Round};
use crate::project::Entry;
use crate::ui::kit::jobs::{Latest, Workers};

/// The game's assists, and the designer's own.
#[derive(Default)]
pub struct Assists {
    pub grooves: bool,
    pub checkerboard: bool,
    pub cut_off: bool,
    pub remaining: bool,
}

/// How far the work on the garden has come. Par is shown without waiting for the hint.
enum Solution {
    Solved(Arc<Solved>),
    Reported {
        solved: Arc<Solved>,
        report: Box<Report>,
    },
}

/// One round on the screen.
pub struct Attempt {
    pub round: Round,
    /// The drag in progress.
    pub gesture: Option<Gesture>,
    pub sand: LitSand,
    /// The raking that is being raked, or has been.
    pub reveal: Option<Reveal>,
    /// When the monk set off on his demonstration, on egui's clock.
    pub demonstration_began: Option<f64>,
    /// The raking to demonstrate, once it is known.
    pub intended: Option<Walk>,
    solution: Latest<Garden, Solution>,
    counsel: Latest<Request, Counsel>,
    prospects: Latest<Walk, Prospects>,
}

impl Attempt {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            gesture: None,
            sand: LitSand::default(),
            reveal: None,
            demonstration_began: None,
            intended: None,
            solution: Latest::default(),
            counsel: Latest::default(),
            prospects: Latest::default(),
        }
    }

    fn solved(&self) -> Option<&Arc<Solved>> {
        match self.solution.current()? {
            Solution::Solved(solved) | Solution::Reported { solved, .. } => Some(solved),
        }
    }

    /// `None` until the garden is solved, or if it has no raking.
    pub fn par(&self) -> Option<u32> {
        self.solved()?.histogram.par()
    }

    /// The rakings left after each step, perhaps of the walk as it was a step ago.
    pub fn prospects(&self) -> Option<&Prospects> {
        self.prospects.last()
    }

    /// Solves the garden, and answers the round's question when it can. Call every frame.
    pub fn follow(&mut self, entry: &Entry, assists: &Assists, workers: &Workers) {
        self.solve(workers);
        let Some(solved) = self.solved().cloned() else {
            return;
        };
        if self.round.is_demonstration() && solved.diagram.is_empty() {
            // There is nothing to demonstrate.
            self.round.apply(Action::Restart);
        }

        if let Some(Solution::Reported { report, .. }) = self.solution.current() {
            if self.intended.is_none() {
                self.intended = entry.intended(&solved.garden, &solved.counts()).cloned();
            }
            if self.round.question() == Some(Question::Hint) {
                self.round
                    .give_hint(entry.spoken_hint(&solved.garden, report));
            }
        }
        if self.round.question() == Some(Question::Verdict) {
            self.judge(solved.clone(), workers);
        }
        if assists.remaining {
            self.count_prospects(solved, workers);
        }
    }

    fn solve(&mut self, workers: &Workers) {
        let garden = self.round.garden().clone();
        self.solution.ask_staged(workers, garden, |garden, post| {
            let solved = Arc::new(Solved::new(&garden, &post.cancel)?);
            post.send(Solution::Solved(solved.clone()));
            let report = Box::new(solved.report(&post.cancel)?);
            post.send(Solution::Reported { solved, report });
            Ok(())
        });
    }

    fn judge(&mut self, solved: Arc<Solved>, workers: &Workers) {
        let answer = move |request: Request, cancel: &_| request.answer(&solved, cancel);
        if let Some(counsel) = self.counsel.ask(workers, self.round.request(), answer) {
            self.round.give_counsel(counsel.clone());
        }
    }

    fn count_prospects(&mut self, solved: Arc<Solved>, workers: &Workers) {
        let walk = self.round.walk().clone();
        let mut prospects = self.prospects.last().cloned().unwrap_or_default();
        self.prospects.ask(workers, walk, move |walk, cancel| {
            prospects.follow(&walk, &solved, cancel)?;
            Ok(prospects)
        });
    }

    /// Takes the raking away if it is no longer of the walk that is on the board.
    pub fn drop_stale_reveal(&mut self) {
        if !self.round.is_demonstration() {
            self.reveal
                .take_if(|reveal| Some(reveal.walk()) != self.round.trail());
        }
    }
}
