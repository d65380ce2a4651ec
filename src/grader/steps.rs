//! The grader's solve as steps that a person can read.

use super::board::{Board, Edge};
use super::rules::Clash;
use crate::garden::{Cell, Pebble, Side};

/// The rule behind a deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    Parity,
    OnlySetDown,
    Run,
    Groove,
    Pebble(Pebble),
    Passed,
    SetDownReached,
    DeadEnd,
    Corridor,
    Loop,
    UTurn,
    RingInside,
    RingCrossing,
    EarlyJoin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    Parity,
    NoSetDown,
    Clue,
    Crowded,
    DeadEnd,
    CutOff,
    Loop,
    UTurn,
    Ring,
}

/// A boundary, raked or left bare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    pub cell: Cell,
    pub side: Side,
    pub raked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lookahead {
    pub assumed: Decision,
    /// What the assumption leads to, up to the contradiction.
    pub consequences: Vec<Decision>,
    pub contradiction: Contradiction,
    /// Whether it took lookaheads of its own to get there.
    pub nested: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    Rule(Reason),
    Lookahead(Lookahead),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    pub why: Why,
    /// Where the rule applies, or where the contradiction shows.
    pub at: Cell,
    pub decided: Vec<Decision>,
}

impl Step {
    /// The cells that the sentence is about.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        match &self.why {
            Why::Rule(Reason::Parity) => Vec::new(),
            Why::Rule(Reason::UTurn)
            | Why::Lookahead(Lookahead {
                contradiction: Contradiction::UTurn,
                ..
            }) => [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| self.at.moved(down, right))
                .to_vec(),
            _ => vec![self.at],
        }
    }

    pub fn sentence(&self) -> String {
        let at = self.at;
        let lookahead = match &self.why {
            Why::Rule(reason) => return rule_sentence(*reason, at),
            Why::Lookahead(lookahead) => lookahead,
        };
        let Decision { cell, side, raked } = lookahead.assumed;
        let trouble = match lookahead.contradiction {
            Contradiction::Parity => "the colours cannot alternate".to_owned(),
            Contradiction::NoSetDown => "no cell is left for the set-down".to_owned(),
            Contradiction::Clue => format!("the clue or rule at {at} is broken"),
            Contradiction::Crowded => format!("too many lines meet at {at}"),
            Contradiction::DeadEnd => {
                format!("{at} becomes a dead end where the rake cannot be set down")
            }
            Contradiction::CutOff => format!("sand is cut off at {at}"),
            Contradiction::Loop => format!("the line closes a loop at {at}"),
            Contradiction::UTurn => format!("the line makes a forbidden U-turn at {at}"),
            Contradiction::Ring => format!("the ring round {at} cannot be raked in one piece"),
        };
        format!(
            "Suppose the line {} {cell} and {}. Then{} {trouble}. So it {}.",
            if raked { "joins" } else { "does not join" },
            cell.step(side),
            if lookahead.nested {
                ", looking further ahead,"
            } else {
                ""
            },
            if raked { "does not" } else { "does" },
        )
    }
}

fn rule_sentence(reason: Reason, at: Cell) -> String {
    match reason {
        Reason::Parity => {
            "The count of dark and light sand fixes the colour of the set-down.".to_owned()
        }
        Reason::OnlySetDown => format!("The rake can be set down only at {at}."),
        Reason::Run => "Bands and blocks are raked along their runs.".to_owned(),
        Reason::Groove => format!("The line follows the groove at {at}."),
        Reason::Pebble(Pebble::Pale) => {
            format!(
                "The line runs straight through the pale pebble at {at}, and one side shows which way."
            )
        }
        Reason::Pebble(Pebble::Dark) => {
            format!(
                "The line turns at the dark pebble at {at}, so it crosses one of each two facing sides."
            )
        }
        Reason::Passed => {
            format!("The line already enters and leaves {at}, so its other sides are bare.")
        }
        Reason::SetDownReached => format!("The line ends at {at}, so its other sides are bare."),
        Reason::DeadEnd => format!("There is one way into {at}, so the rake is set down there."),
        Reason::Corridor => {
            format!("The line must pass through {at}, which has just two sides left.")
        }
        Reason::Loop => format!("Joining the two ends of the line at {at} would close a loop."),
        Reason::UTurn => {
            format!("A third side of the square at {at} would make a U-turn that this rake cannot.")
        }
        Reason::RingInside => format!("The ring round {at} is one arc with exactly one gap."),
        Reason::RingCrossing => {
            format!("The ring round {at} is entered once and left once at most.")
        }
        Reason::EarlyJoin => {
            format!("Going on from {at} to the set-down now would leave sand unraked.")
        }
    }
}

/// A listener to the rules. Grading listens with `()`, which costs nothing.
pub(super) trait Trace {
    const LISTENS: bool = false;
    /// The boundaries set from now on are set by this rule.
    fn rule(&mut self, _reason: Reason, _at: u8) {}
    fn set(&mut self, _edge: Edge, _raked: bool) {}
    /// The boundary set next is set because this assumption failed.
    fn refuted(&mut self, _attempt: Recorder<'_>, _clash: Clash, _nested: bool) {}
}

impl Trace for () {}

pub(super) struct Recorder<'a> {
    board: &'a Board,
    /// The step that the next boundary belongs to, until it has one.
    pending: Option<Step>,
    pub steps: Vec<Step>,
}

impl<'a> Recorder<'a> {
    /// Boundaries set before any rule is named are assumptions; they go under a first step of no meaning.
    pub fn new(board: &'a Board) -> Self {
        let pending = Step {
            why: Why::Rule(Reason::Passed),
            at: board.cell(board.gate),
            decided: Vec::new(),
        };
        Self {
            board,
            pending: Some(pending),
            steps: Vec::new(),
        }
    }
}

impl Trace for Recorder<'_> {
    const LISTENS: bool = true;

    fn rule(&mut self, reason: Reason, at: u8) {
        let step = Step {
            why: Why::Rule(reason),
            at: self.board.cell(at),
            decided: Vec::new(),
        };
        let all_runs_in_one =
            reason == Reason::Run && self.steps.last().is_some_and(|last| last.why == step.why);
        self.pending = None;
        if matches!(reason, Reason::Parity | Reason::OnlySetDown) {
            self.steps.push(step);
        } else if !all_runs_in_one {
            self.pending = Some(step);
        }
    }

    fn set(&mut self, (cell, side): Edge, raked: bool) {
        self.steps.extend(self.pending.take());
        if let Some(step) = self.steps.last_mut() {
            step.decided.push(Decision {
                cell: self.board.cell(cell),
                side,
                raked,
            });
        }
    }

    fn refuted(&mut self, attempt: Recorder<'_>, (contradiction, at): Clash, nested: bool) {
        let mut decided = attempt.steps.into_iter().flat_map(|step| step.decided);
        self.pending = decided.next().map(|assumed| Step {
            why: Why::Lookahead(Lookahead {
                assumed,
                consequences: decided.collect(),
                contradiction,
                nested,
            }),
            at: self.board.cell(at),
            decided: Vec::new(),
        });
    }
}
