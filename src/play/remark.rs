//! What the game says to the player.

use crate::analysis::{Spoken, Verdict};
use crate::garden::Cell;
use crate::referee::Foul;
use crate::words::capitalised;

/// The last thing said in a round. It is forgotten when the walk changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// A step was refused, or all the sand is walked but the walk may not end here.
    Foul(Foul),
    /// The player pressed the sand too far from the walk.
    OutOfReach,
    /// The abbot has been asked, and has not yet answered.
    Thinking,
    /// The garden's first hint.
    Hint(Spoken),
    /// A hint was asked of a garden that has no raking.
    NoHint,
    /// The abbot's verdict on the walk so far.
    Verdict(Verdict),
}

impl Remark {
    pub fn sentence(&self) -> String {
        match self {
            Self::Foul(foul) => capitalised(&format!("{foul}.")),
            Self::OutOfReach => "Drag from the monk, or from a footprint.".to_owned(),
            Self::Thinking => "The abbot is thinking…".to_owned(),
            Self::Hint(hint) => hint.text.clone(),
            Self::NoHint => "This garden has no raking.".to_owned(),
            Self::Verdict(verdict) => verdict.sentence(),
        }
    }

    /// The cells that it points at.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Foul(foul) => &foul.cells,
            Self::Hint(hint) => &hint.cells,
            Self::Verdict(Verdict::Stuck {
                reason: Some(reason),
                ..
            }) => &reason.cells,
            Self::OutOfReach | Self::Thinking | Self::NoHint | Self::Verdict(_) => &[],
        }
    }
}
