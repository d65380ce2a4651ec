//! The rules under which layouts are counted.
//!
//! Braced turns and sliding are no part of a `Draft`. So no garden can carry one into a project, and
//! no export can meet one.

use serde::{Deserialize, Serialize};

use super::run::Halt;
use super::sliding;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Rake, Side, UTurns, Walk};
use crate::solver::{Condition, Diagram, Histogram, Shapes};

/// Each but [`Rule::Own`] takes the place of a garden's rake. Its clues and terrain still hold.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    Ordinary,
    Wide,
    NoUTurns,
    BracedTurns,
    Sliding,
    Own,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ordinary => "ordinary rake",
            Self::Wide => "wide rake",
            Self::NoUTurns => "no U-turns",
            Self::BracedTurns => "braced turns only",
            Self::Sliding => "sliding",
            Self::Own => "own rake",
        }
    }

    /// What it demands, as a tooltip.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Ordinary => "The stroke may turn and end anywhere",
            Self::Wide => "A U-turn and the set-down each need a wall or a stone",
            Self::NoUTurns => "The stroke never turns to the same hand in two cells running",
            Self::BracedTurns => {
                "No turn in a cell with sand on all four sides. The game has no such rule"
            }
            Self::Sliding => {
                "The stroke turns only where it cannot go straight on. The game has no such rule"
            }
            Self::Own => "The rake that a garden has in its file, its recipe or the campaign",
        }
    }

    /// Whether it is known only to the lab. The grader and the abbot cannot reason about such a rule.
    pub fn is_experimental(self) -> bool {
        matches!(self, Self::BracedTurns | Self::Sliding)
    }

    /// A layout with this rule's rake, which for an experimental rule is the ordinary one.
    pub fn applied_to(self, layout: &Garden) -> Garden {
        layout.with_rake(match self {
            Self::Ordinary | Self::BracedTurns | Self::Sliding => Rake::ORDINARY,
            Self::Wide => Rake::WIDE,
            Self::NoUTurns => Rake {
                u_turns: UTurns::Never,
                braced_start: false,
            },
            Self::Own => layout.rake(),
        })
    }

    /// A layout's rakings under this rule, by their turns.
    pub(super) fn histogram(self, layout: &Garden, cancel: &Cancel) -> Result<Histogram, Halt> {
        let garden = self.applied_to(layout);
        if self == Self::Sliding {
            return Ok(sliding::search(&garden, cancel)?.histogram);
        }
        Ok(self.diagram(&garden, cancel)?.histogram(cancel)?)
    }

    /// One of a layout's par rakings under this rule, if it has any.
    pub fn par_raking(self, layout: &Garden, cancel: &Cancel) -> Result<Option<Walk>, Halt> {
        let garden = self.applied_to(layout);
        if self == Self::Sliding {
            return Ok(sliding::search(&garden, cancel)?.calmest);
        }
        Ok(self.diagram(&garden, cancel)?.near_par(0, cancel)?.first())
    }

    fn diagram(self, garden: &Garden, cancel: &Cancel) -> Result<Diagram, Cancelled> {
        let all = Diagram::new(garden, cancel)?;
        if self == Self::BracedTurns {
            return Ok(all.keeping(&no_turn_in_open_sand(garden)));
        }
        Ok(all)
    }
}

/// Finished sand braces a turn here, although it is no pivot for the wide rake.
fn no_turn_in_open_sand(garden: &Garden) -> Condition {
    let unbent = Shapes::such_that(|shape| !shape.is_turn());
    let mut condition = Condition::any(garden.size());
    for cell in garden.sand() {
        if garden.sand_beside(cell).count() == Side::ALL.len() {
            condition.require(cell, unbent);
        }
    }
    condition
}
