//! Which of a garden's clues and rules cannot be kept together.
//!
//! This is the deletion filter for a minimal unsatisfiable subset. Each demand is dropped in turn.
//! If the garden still has no raking, the demand was not to blame, and it stays dropped. What is
//! left is a conflict with nothing to spare.

use super::what_if::tally;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Clue, Draft, Edit, Rake, Terrain, UTurns};

/// Demands that no walk can keep together, though it could keep all but any one.
#[derive(Default)]
pub(super) struct Conflict {
    /// Each demand in words. There are none if the stones and walls alone allow no walk.
    pub names: Vec<String>,
    /// The cells of them all, sorted.
    pub cells: Vec<Cell>,
}

impl Conflict {
    /// Finds a conflict in a draft that has no raking.
    pub fn find(draft: &Draft, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut conflict = Self::default();
        let mut rest = draft.clone();
        for demand in Demand::all(draft) {
            let without = demand.dropped_from(&rest);
            if can_be_raked(&without, cancel)? {
                conflict.names.push(demand.name());
                conflict.cells.extend(demand.cells());
            } else {
                rest = without;
            }
        }
        conflict.cells.sort();
        conflict.cells.dedup();
        Ok(conflict)
    }
}

pub(super) fn can_be_raked(draft: &Draft, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(tally(draft, cancel)?.is_some_and(|tally| tally.rakings > 0))
}

/// One thing that a garden asks of a raking.
enum Demand {
    Clue(Cell, Clue),
    /// A lane of a band or a block, which has to be raked in one line.
    Run(Vec<Cell>),
    /// The ring round the ripple stone in this cell.
    Ring(Cell),
    End(Cell),
    UTurns,
    BracedStart,
}

impl Demand {
    fn all(draft: &Draft) -> Vec<Self> {
        let mut demands = Vec::new();
        for (cell, clue) in draft.clues() {
            demands.push(Self::Clue(cell, clue));
        }
        for start in draft.sand() {
            if let Some(cells) = run_from(draft, start) {
                demands.push(Self::Run(cells));
            }
        }
        for stone in draft.cells_of(Terrain::Ripple) {
            demands.push(Self::Ring(stone));
        }
        if let Some(end) = draft.end() {
            demands.push(Self::End(end.cell));
        }
        if draft.rake().braced_start {
            demands.push(Self::BracedStart);
        }
        if draft.rake().u_turns != UTurns::Any {
            demands.push(Self::UTurns);
        }
        demands
    }

    fn dropped_from(&self, draft: &Draft) -> Draft {
        match self {
            Self::Clue(cell, clue) => {
                let mut draft = draft.clone();
                draft.remove_clue(*cell, *clue);
                draft
            }
            Self::Run(cells) => {
                draft.with_all(cells.iter().map(|&cell| Edit::Terrain(cell, Terrain::Sand)))
            }
            Self::Ring(stone) => draft.with(Edit::Terrain(*stone, Terrain::Stone)),
            Self::End(_) => draft.with(Edit::End(None)),
            Self::UTurns => draft.with(Edit::Rake(Rake {
                u_turns: UTurns::Any,
                ..draft.rake()
            })),
            Self::BracedStart => draft.with(Edit::Rake(Rake {
                braced_start: false,
                ..draft.rake()
            })),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Clue(cell, clue) => format!("the {} at {cell}", clue.name()),
            Self::Run(cells) => format!("the straight lane from {}", cells[0]),
            Self::Ring(stone) => format!("the ring round {stone}"),
            Self::End(cell) => format!("the set-down fixed at {cell}"),
            Self::UTurns => "the rake's ban on U-turns".to_owned(),
            Self::BracedStart => "the rule that the rake is set down by a wall or stone".to_owned(),
        }
    }

    fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Clue(cell, _) | Self::End(cell) => vec![*cell],
            Self::Run(cells) => cells.clone(),
            Self::Ring(stone) => stone.ring().to_vec(),
            Self::UTurns | Self::BracedStart => Vec::new(),
        }
    }
}

/// The cells of the lane that starts in this cell, if one does.
fn run_from(draft: &Draft, start: Cell) -> Option<Vec<Cell>> {
    let forward = draft.terrain(start)?.axis()?.forward();
    if !draft.run_joins(start, forward) || draft.run_joins(start, forward.opposite()) {
        return None;
    }
    let mut cells = vec![start];
    let mut last = start;
    while draft.run_joins(last, forward) {
        last = last.step(forward);
        cells.push(last);
    }
    Some(cells)
}
