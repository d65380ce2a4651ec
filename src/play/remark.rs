//! What the game says to the player.

use crate::analysis::{Spoken, Verdict};
use crate::garden::{Cell, Garden, Rake};
use crate::referee::{Foul, Rule};
use crate::words::{counted, sentence};

const GREY_SEAL: &str = " With this help, the seal will be grey.";

/// The last thing said in a round. It is forgotten when the walk changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// A step was refused.
    Foul(Foul),
    /// The walk can neither go on nor end here, because of this rule.
    Stopped(Foul),
    /// The player tried to begin somewhere other than the gate.
    NotYetIn,
    /// The player pressed the sand too far from the walk.
    OutOfReach,
    /// The abbot has been asked, and has not yet answered.
    Thinking,
    /// The garden's first hint.
    Hint(Spoken),
    /// A hint was asked of a garden that has no raking.
    NoHint,
    /// The next thing to be deduced from the walk so far.
    Deduction {
        spoken: Spoken,
        /// Whether it is what turned the seal grey.
        is_first: bool,
    },
    /// The abbot's verdict on the walk so far.
    Verdict {
        verdict: Verdict,
        /// Whether it is the one that turned the seal grey.
        is_first: bool,
        /// Whether the monk has yet to come in.
        is_outside: bool,
    },
    /// The player has gone back as the abbot advised.
    SteppedBack { steps: usize, is_for_par: bool },
}

impl Remark {
    pub(super) fn sentence(&self, garden: &Garden) -> String {
        match self {
            Self::Foul(foul) => rule(foul, garden),
            Self::Stopped(foul) => stopped(foul, garden),
            Self::NotYetIn => format!(
                "Begin at the gate: drag the monk in, or step {} with the arrow keys.",
                garden.gate().inward().way()
            ),
            Self::OutOfReach => "Drag from the monk, or from a footprint.".to_owned(),
            Self::Thinking => "The abbot is thinking…".to_owned(),
            Self::Hint(hint) => hint.text.clone(),
            Self::NoHint => "This garden has no raking.".to_owned(),
            Self::Verdict {
                verdict,
                is_first,
                is_outside,
            } => {
                let mut sentence = match verdict {
                    Verdict::Par { next: Some(side) } if *is_outside => {
                        format!("Par is possible. Come in, and then step {}.", side.way())
                    }
                    _ => verdict.sentence(),
                };
                if *is_first {
                    sentence += GREY_SEAL;
                }
                sentence
            }
            Self::Deduction { spoken, is_first } => {
                let cost = if *is_first { GREY_SEAL } else { "" };
                format!("{} Ask again for the step.{cost}", spoken.text)
            }
            Self::SteppedBack { steps, is_for_par } => {
                let outlook = if *is_for_par {
                    "Par is possible"
                } else {
                    "The garden can be finished"
                };
                let steps = counted(*steps, "footprint");
                format!("Stepped back {steps}. {outlook} from here.")
            }
        }
    }

    /// Whether it tells of a broken rule.
    pub fn is_objection(&self) -> bool {
        match self {
            Self::Foul(_) => true,
            Self::Stopped(foul) => foul.rule != Rule::Unraked,
            _ => false,
        }
    }

    /// The cells that it points at.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Foul(foul) | Self::Stopped(foul) if self.is_objection() => &foul.cells,
            Self::Hint(spoken) | Self::Deduction { spoken, .. } => &spoken.cells,
            Self::Verdict {
                verdict:
                    Verdict::Stuck {
                        reason: Some(reason),
                        ..
                    },
                ..
            } => &reason.cells,
            _ => &[],
        }
    }
}

/// A rule, by the names that a player knows.
fn rule(foul: &Foul, garden: &Garden) -> String {
    let is_wide = garden.rake() == Rake::WIDE;
    let words = match foul.rule {
        Rule::UTurn if is_wide => "The wide rake turns back only against a wall or a stone.",
        Rule::SetDownInTheOpen if is_wide => "The wide rake is set down beside a wall or a stone.",
        Rule::FixedEnd if garden.side_gate().is_some() => "The walk must end at the side gate.",
        _ => return sentence(foul),
    };
    words.to_owned()
}

fn stopped(foul: &Foul, garden: &Garden) -> String {
    let opening = match foul.rule {
        Rule::Unraked => {
            let cells = counted(foul.cells.len(), "cell");
            return format!("The monk is shut in, with {cells} still to walk.");
        }
        Rule::SetDownOnClue | Rule::SetDownInTheOpen | Rule::FixedEnd => {
            "The walk cannot end here."
        }
        _ => "No step is left.",
    };
    format!("{opening} {}", rule(foul, garden))
}
