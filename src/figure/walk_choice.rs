//! Which walk a figure draws in a garden.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::FigureError;
use crate::analysis::{Habit, Solved};
use crate::cancel::Cancel;
use crate::garden::{Garden, Walk};
use crate::solver::SelectError;
use crate::words::{counted, excerpt, grouped};

/// It is typed and saved as it displays, such as `par:2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum WalkChoice {
    /// The intended raking.
    #[default]
    Answer,
    None,
    /// A par raking, counted from 1.
    Par(u32),
    /// A typical raking with so many turns.
    Turns(u32),
    Habit(Habit),
    /// The garden's kept walk of this name.
    Kept(String),
    /// Moves from the gate, such as `NNEES`.
    Moves(String),
}

impl WalkChoice {
    pub fn is_answer(&self) -> bool {
        *self == Self::Answer
    }

    /// The walk itself. `kept` finds one of the garden's own by its name.
    pub fn walk<'a>(
        &self,
        garden: &Garden,
        answer: Option<&Walk>,
        kept: impl Fn(&str) -> Option<&'a Walk>,
        cancel: &Cancel,
    ) -> Result<Option<Walk>, FigureError> {
        let walk = match self {
            Self::Answer => return Ok(answer.cloned()),
            Self::None => return Ok(None),
            Self::Par(number) => {
                let all = Solved::new(garden, cancel)?.at_par.numbered(cancel)?;
                let found = u128::from(*number)
                    .checked_sub(1)
                    .and_then(|it| all.get(it));
                let count = grouped(all.count());
                found.ok_or(FigureError::NoWalk(format!(
                    "par raking {number}; it has {count}"
                )))?
            }
            Self::Turns(turns) => typical_raking(&Solved::new(garden, cancel)?, *turns, cancel)?,
            Self::Habit(habit) => habit.walk(garden),
            Self::Kept(name) => {
                let lack = || FigureError::NoWalk(format!("kept walk named “{}”", excerpt(name)));
                kept(name).ok_or_else(lack)?.clone()
            }
            Self::Moves(moves) => {
                Walk::from_moves(garden.gate().cell, moves).map_err(FigureError::drawing)?
            }
        };
        Ok(Some(walk))
    }
}

/// The middle one, in sorted order, of the rakings with this many turns.
pub(super) fn typical_raking(
    solved: &Solved,
    turns: u32,
    cancel: &Cancel,
) -> Result<Walk, FigureError> {
    let mut wanted = format!("raking of {}", counted(turns, "turn"));
    if let (Some(par), Some(most)) = (solved.histogram.par(), solved.histogram.most()) {
        wanted += &format!("; the fewest are {par}, and the most {most}");
    }
    let lack = FigureError::NoWalk(wanted);
    if solved.histogram.within(turns..=turns) == 0 {
        return Err(lack);
    }
    let with_turns = match solved.diagram.with_turns(turns..=turns, cancel) {
        Ok(all) => all,
        // Any one will do where there are too many to find the middle one of.
        Err(SelectError::TooLarge) => solved.diagram.one_with_turns(turns, cancel)?,
        Err(SelectError::Cancelled(cancelled)) => return Err(cancelled.into()),
    };
    let all = with_turns.numbered(cancel)?;
    all.get(all.count() / 2).ok_or(lack)
}

impl fmt::Display for WalkChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer => f.write_str("answer"),
            Self::None => f.write_str("none"),
            Self::Par(number) => write!(f, "par:{number}"),
            Self::Turns(turns) => write!(f, "turns:{turns}"),
            Self::Habit(habit) => f.write_str(&habit.to_string().to_lowercase()),
            Self::Kept(name) => write!(f, "kept:{name}"),
            Self::Moves(moves) => write!(f, "moves:{moves}"),
        }
    }
}

impl FromStr for WalkChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const ADVICE: &str = "give answer, none, par:N, turns:N, spiral, rows, columns, kept:NAME \
                              or moves:NNEES";
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        let number = || rest.trim().parse().map_err(|_| ADVICE.to_owned());
        let moves = rest.trim().to_uppercase();
        match kind.trim().to_lowercase().as_str() {
            "answer" => Ok(Self::Answer),
            "none" => Ok(Self::None),
            "par" => number().map(Self::Par),
            "turns" => number().map(Self::Turns),
            "kept" => Ok(Self::Kept(rest.to_owned())),
            "moves" if moves.chars().all(|it| "NESW".contains(it)) => Ok(Self::Moves(moves)),
            other => {
                let mut habits = Habit::VARIANTS.iter().copied().map(Self::Habit);
                habits
                    .find(|it| it.to_string() == other)
                    .ok_or(ADVICE.to_owned())
            }
        }
    }
}

impl TryFrom<String> for WalkChoice {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<WalkChoice> for String {
    fn from(choice: WalkChoice) -> Self {
        choice.to_string()
    }
}
