//! The next deduction from a player's own walk in a strict garden, with its reason.
//!
//! It is about the next cell in which the rules leave a choice. A wrong step that anyone can see to be
//! wrong is told first, and otherwise the grader is asked.

use super::choice::Spoken;
use super::ground::no_end;
use super::naming::{cell_name, edge};
use super::obstacle::{cut_off, dead_ends};
use super::solved::Solved;
use super::trouble::Trouble;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Garden, Pebble, Side, Walk};
use crate::grader::{Decision, Grader, Reason, Step, Why};
use crate::referee;
use crate::words::{counted, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// What is deduced. It is true of the raking.
    pub decision: Decision,
    pub spoken: Spoken,
}

/// A place in the raking at which other steps are legal too.
struct Choice {
    /// The raking up to there.
    walk: Walk,
    /// The player has some steps to go before it.
    is_ahead: bool,
    right: Side,
    wrong: Vec<Side>,
}

impl Choice {
    /// The first that comes once so many cells have been walked.
    fn first_after(cells: usize, garden: &Garden, raking: &Walk) -> Option<Self> {
        for (index, right) in raking.steps().enumerate().skip(cells - 1) {
            let walk = raking.prefix(index + 1);
            let mut wrong = referee::legal_moves(garden, &walk);
            wrong.retain(|&side| side != right);
            if !wrong.is_empty() {
                return Some(Self {
                    is_ahead: walk.len() > cells,
                    walk,
                    right,
                    wrong,
                });
            }
        }
        None
    }

    fn not_this_way(&self, side: Side, reason: &str, cells: Vec<Cell>) -> Deduction {
        let warning = if self.is_ahead {
            "From there, do not step"
        } else {
            "Do not step"
        };
        Deduction {
            decision: Decision {
                cell: self.walk.head(),
                side,
                raked: false,
            },
            spoken: Spoken {
                text: format!("{warning} {}: {reason}.", side.way()),
                cells,
            },
        }
    }

    /// A wrong step that at once cuts sand off, or leaves a dead end too many.
    fn plainly_wrong(&self, garden: &Garden, side: Side) -> Option<Deduction> {
        let mut walk = self.walk.clone();
        walk.push(side);
        let lost = cut_off(garden, &walk);
        if !lost.is_empty() {
            let reason = format!("{} would be cut off", counted(lost.len(), "cell"));
            return Some(self.not_this_way(side, &reason, lost));
        }
        let ends = dead_ends(garden, &walk);
        let reason = match ends[..] {
            [] => return None,
            [end] => {
                let objection = no_end(garden, end)?.in_words(garden);
                let place = cell_name(garden, end);
                format!("{place} would be left with one way in, but {objection}")
            }
            _ => format!(
                "that leaves {} dead ends, and a walk can end in only one",
                ends.len()
            ),
        };
        Some(self.not_this_way(side, &reason, ends))
    }

    fn in_words(&self, step: &Step, garden: &Garden) -> Option<Deduction> {
        let head = self.walk.head();
        let ruled_out = |&side: &Side| step.decided.iter().any(|it| it.is_of(head, side));
        let wrong = self.wrong.iter().copied().find(ruled_out);
        let (reason, cells) = match &step.why {
            Why::Rule(reason) => (rule_in_words(*reason, step.at, garden), step.cells()),
            Why::Lookahead(lookahead) => {
                let trouble = Trouble {
                    contradiction: lookahead.contradiction,
                    at: step.at,
                };
                let how = if lookahead.nested {
                    "whatever is tried next,"
                } else {
                    "once the lines that follow from it are drawn,"
                };
                (
                    format!("{how} {}", trouble.in_words(garden)),
                    trouble.cells(),
                )
            }
        };
        if let Some(side) = wrong {
            return Some(self.not_this_way(side, &reason, cells));
        }

        let decision = *step.decided.first()?;
        let mut spoken = Spoken {
            text: sentence(&reason),
            cells,
        };
        if matches!(step.why, Why::Lookahead(_)) {
            let (verb, supposing) = if decision.raked {
                ("crosses", "did not")
            } else {
                ("does not cross", "did")
            };
            let side = edge(decision.side);
            let place = cell_name(garden, decision.cell);
            spoken.text = format!(
                "The stroke {verb} the {side} side of {place}. Suppose that it {supposing}: {reason}."
            );
            spoken.cells = vec![decision.cell, decision.cell.step(decision.side)];
        }
        Some(Deduction { decision, spoken })
    }
}

/// A clause that says how one of the grader's rules applies.
fn rule_in_words(reason: Reason, at: Cell, garden: &Garden) -> String {
    const ONCE: &str = "once the forced lines are drawn";

    let place = cell_name(garden, at);
    match reason {
        Reason::Parity | Reason::OnlySetDown => format!("the walk can end only in {place}"),
        Reason::Run => "each lane of a band or a block is raked from end to end".to_owned(),
        Reason::Groove => "the stroke must run through this groove just as it is drawn".to_owned(),
        Reason::Pebble(Pebble::Pale) => {
            "the stroke runs straight through this pale pebble, and only one way is left for that"
                .to_owned()
        }
        Reason::Pebble(Pebble::Dark) => {
            "the stroke turns at this dark pebble, so it crosses just one of any two facing sides"
                .to_owned()
        }
        Reason::Passed => format!("{ONCE}, the stroke already enters and leaves {place}"),
        Reason::SetDownReached => {
            format!("{ONCE}, the walk ends in {place}, and comes there another way")
        }
        Reason::DeadEnd => format!("{ONCE}, {place} has only one way in"),
        Reason::Corridor => {
            format!(
                "{ONCE}, {place} has only two ways left, and needs both, as the walk cannot end there"
            )
        }
        Reason::Loop => format!("{ONCE}, that would close a loop"),
        Reason::UTurn => {
            format!("{ONCE}, that would make a U-turn with no wall or stone to pivot on")
        }
        Reason::RingInside => {
            "the ring round this ripple stone is one arc, with a single gap".to_owned()
        }
        Reason::RingCrossing => {
            "the ring round this ripple stone is entered once, and left at most once".to_owned()
        }
        Reason::EarlyJoin => {
            format!("{ONCE}, that would lead to the walk's end with sand still unraked")
        }
    }
}

impl Solved {
    /// `None` unless the garden is strict, its raking begins with the walk, and a choice is to come.
    pub(crate) fn next_deduction(
        &self,
        walk: &Walk,
        cancel: &Cancel,
    ) -> Result<Option<Deduction>, Cancelled> {
        let garden = &self.garden;
        let Some(raking) = self.only_raking().filter(|it| it.starts_with(walk)) else {
            return Ok(None);
        };
        let Some(choice) = Choice::first_after(walk.len(), garden, raking) else {
            return Ok(None);
        };
        let mut wrong = choice.wrong.iter();
        let mut found = wrong.find_map(|&side| choice.plainly_wrong(garden, side));
        if found.is_none() {
            let grader = Grader::knowing(garden, raking);
            let step =
                grader.step_at_a_choice(&choice.walk, choice.right, &choice.wrong, cancel)?;
            found = step.and_then(|step| choice.in_words(&step, garden));
        }
        if let Some(Deduction { spoken, .. }) = &mut found
            && choice.is_ahead
        {
            let head = choice.walk.head();
            let place = cell_name(garden, head);
            spoken.text = format!("Your next choice comes in {place}. {}", spoken.text);
            if !spoken.cells.contains(&head) {
                spoken.cells.push(head);
            }
        }
        Ok(found)
    }
}
