//! The steps of a solve, in words.

use super::steps::{Contradiction, Decision, Lookahead, Reason, Step, Why};
use crate::garden::{Cell, Pebble};

impl Step {
    /// The reasoning of this step, in English, for the designer to read.
    pub fn sentence(&self) -> String {
        match &self.why {
            Why::Rule(reason) => rule_sentence(*reason, self.at),
            Why::Lookahead(lookahead) => lookahead_sentence(lookahead, self.at),
        }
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

fn lookahead_sentence(lookahead: &Lookahead, at: Cell) -> String {
    let Decision { cell, side, raked } = lookahead.assumed;
    let neighbour = cell.step(side);
    let supposition = if raked { "joins" } else { "does not join" };
    let conclusion = if raked { "does not" } else { "does" };
    let aside = if lookahead.nested {
        ", looking further ahead,"
    } else {
        ""
    };
    let trouble = contradiction_clause(lookahead.contradiction, at);
    format!(
        "Suppose the line {supposition} {cell} and {neighbour}. \
         Then{aside} {trouble}. So it {conclusion}."
    )
}

fn contradiction_clause(contradiction: Contradiction, at: Cell) -> String {
    match contradiction {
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
    }
}
