//! Why a garden has no raking, in a sentence for the designer.
//!
//! The reason is looked for in three places, the plainest first: the draft may be malformed, it may
//! have an `obstacle` that anyone can see, or its rules may be in `conflict`.

use serde::Serialize;

use super::conflict::{Conflict, can_be_raked};
use super::obstacle::{Obstacle, cut_off, dead_ends};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Colours, Draft, Garden, Walk};
use crate::words::{counted, listed, sentence};

/// The kind of reason that a garden has no raking, or that a walk cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The draft is not a garden: a ring is broken, say, or a gate blocked.
    Malformed,
    /// The numbers of dark and light cells do not allow a walk, whose every step changes colour.
    ColourCount,
    /// Some sand cannot be reached.
    CutOff,
    /// The walk would have to end in more than one cell.
    DeadEnds,
    /// Clues and rules from which none can be dropped without the conflict going away.
    Conflict,
    /// The stones and walls alone allow no walk.
    Layout,
}

/// Why a garden has no raking, or why a walk cannot be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The kind of reason.
    pub cause: Cause,
    /// The reason, in a sentence or two.
    pub text: String,
    /// The cells to look at.
    pub cells: Vec<Cell>,
}

/// The reason that a draft has no raking; `None` if it has one.
pub fn diagnose(draft: &Draft, cancel: &Cancel) -> Result<Option<Diagnosis>, Cancelled> {
    let garden = match draft.validate() {
        Ok(garden) => garden,
        Err(fault) => {
            return Ok(Some(Diagnosis {
                cause: Cause::Malformed,
                text: sentence(&fault.cause),
                cells: fault.cells,
            }));
        }
    };
    if let Some(plain) = plain_obstacle(&garden, &Walk::at(garden.gate().cell)) {
        return Ok(Some(plain));
    }
    if can_be_raked(draft, cancel)? {
        return Ok(None);
    }
    let conflict = Conflict::find(draft, cancel)?;
    Ok(Some(explain_conflict(draft, conflict)))
}

/// A reason that anyone can see why a walk cannot be finished.
fn plain_obstacle(garden: &Garden, walk: &Walk) -> Option<Diagnosis> {
    let obstacle = Obstacle::find(garden, walk)?;
    Some(explain_obstacle(garden, obstacle))
}

/// The same for a player's walk, which may also have left a dead end where no walk can end.
pub(super) fn why_stuck(garden: &Garden, walk: &Walk) -> Option<Diagnosis> {
    if let [end] = dead_ends(garden, walk)[..]
        && cut_off(garden, walk).is_empty()
        && let Some(objection) = objection_to_ending(garden, end)
    {
        return Some(Diagnosis {
            cause: Cause::DeadEnds,
            text: format!("One cell has only one way in, so the walk ends there, but {objection}."),
            cells: vec![end],
        });
    }
    plain_obstacle(garden, walk)
}

/// The first rule that forbids a raking to end in a cell.
fn objection_to_ending(garden: &Garden, end: Cell) -> Option<&'static str> {
    if garden.side_gate().is_some_and(|gate| gate.cell != end) {
        Some("the side gate is elsewhere")
    } else if garden.grooves().contains_key(&end) {
        Some("no walk ends on a groove")
    } else if garden.pebbles().contains_key(&end) {
        Some("no walk ends on a pebble")
    } else if !garden.rake_can_rest_in(end) {
        Some("the wide rake is set down only beside a wall or a stone")
    } else {
        None
    }
}

fn explain_obstacle(garden: &Garden, obstacle: Obstacle) -> Diagnosis {
    let colours = garden.colours();
    let count_fails = format!(
        "The colour count fails: there are {} dark cells and {} light",
        colours.dark, colours.light
    );
    match obstacle {
        Obstacle::CutOff(cells) => Diagnosis {
            cause: Cause::CutOff,
            text: format!(
                "Sand is cut off: the walk cannot reach {}.",
                counted(cells.len(), "cell")
            ),
            cells,
        },
        Obstacle::TooManyOfOneColour(cells) => Diagnosis {
            cause: Cause::ColourCount,
            text: format!(
                "{count_fails}, but each step changes colour, so they may differ by one at most."
            ),
            cells,
        },
        Obstacle::GateOfWrongColour => Diagnosis {
            cause: Cause::ColourCount,
            text: format!(
                "{count_fails}, so the gate must be on a {} cell.",
                Colours::name(!colours.gate_is_dark)
            ),
            cells: vec![garden.gate().cell],
        },
        Obstacle::EndOfWrongColour(end) => Diagnosis {
            cause: Cause::ColourCount,
            text: format!(
                "{count_fails}, so the walk ends on a {} cell, \
                 but it has to end at {end}, which is not.",
                Colours::name(!end.is_dark())
            ),
            cells: vec![end],
        },
        Obstacle::SeveralDeadEnds { dead_ends, ends } => Diagnosis {
            cause: Cause::DeadEnds,
            text: format!("There are {dead_ends} dead ends, and a walk can end in only one."),
            cells: ends,
        },
        Obstacle::DeadEndAndFixedEnd(ends) => Diagnosis {
            cause: Cause::DeadEnds,
            text: "The walk would have to end both in a dead end and in the cell fixed for it."
                .to_owned(),
            cells: ends,
        },
    }
}

fn explain_conflict(draft: &Draft, conflict: Conflict) -> Diagnosis {
    let text = match conflict.names.as_slice() {
        [] => return explain_layout(draft),
        [only] => format!("No walk over this sand can keep {only}."),
        all => format!(
            "These conflict, and dropping any one ends that: {}.",
            listed(all, all.len())
        ),
    };
    Diagnosis {
        cause: Cause::Conflict,
        text,
        cells: conflict.cells,
    }
}

/// For a garden that would have no raking even with no clue or rule.
fn explain_layout(draft: &Draft) -> Diagnosis {
    // Sand with only two ways out forces the walk's hand, so that is where to look. The corners
    // are left out, because they always do.
    let mut cells = Vec::new();
    for cell in draft.sand() {
        let is_narrow = draft.sand_beside(cell).count() <= 2;
        let is_corner = draft.size().walls(cell).count() >= 2;
        if (is_narrow && !is_corner) || cell == draft.gate().cell {
            cells.push(cell);
        }
    }
    Diagnosis {
        cause: Cause::Layout,
        text: "The stones and walls alone allow no walk: \
               from this gate, the narrow places cannot all be passed."
            .to_owned(),
        cells,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::sample;

    #[test]
    fn a_walk_that_leaves_a_groove_as_a_dead_end_is_told_so() {
        let garden = sample("...\n...\n...\ngrooves: 0,0 ES");
        let walk = Walk::from_moves(garden.gate().cell, "NE").unwrap();
        let reason = why_stuck(&garden, &walk).unwrap();
        assert!(reason.text.ends_with("no walk ends on a groove."));
        assert_eq!(reason.cells, [Cell::new(0, 0)]);
    }
}
