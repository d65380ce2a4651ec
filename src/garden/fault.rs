//! What makes a draft malformed.

use super::{Cell, Draft, Garden, Gate, Terrain};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Fault {
    pub cause: String,
    pub cells: Vec<Cell>,
}

impl Draft {
    /// The garden, or the first thing that is wrong with it.
    pub fn validate(&self) -> Result<Garden, Fault> {
        self.faults()
            .into_iter()
            .next()
            .map_or_else(|| Ok(Garden(self.clone())), Err)
    }

    pub(crate) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut fault = |cause: String, cells: Vec<Cell>| faults.push(Fault { cause, cells });
        let under = |cell| self.terrain(cell).map_or("wall", Terrain::name);
        for (name, gate) in [("gate", Some(self.gate)), ("side gate", self.side_gate())] {
            let Some(Gate { cell, side }) = gate else {
                continue;
            };
            if !self.is_sand(cell) {
                fault(
                    format!(
                        "the {name} at {cell} is not on sand ({} is there)",
                        under(cell)
                    ),
                    vec![cell],
                );
            } else if self.size.contains(cell.step(side)) {
                fault(
                    format!("the {name} at {cell} is not at the {} wall", side.name()),
                    vec![cell],
                );
            }
        }
        match self.end {
            Some(end) if end.side.is_some() && end.cell == self.gate.cell => {
                fault(
                    format!("both gates share the cell {}", end.cell),
                    vec![end.cell],
                );
            }
            Some(end) if end.side.is_none() && !self.is_sand(end.cell) => {
                fault(
                    format!("the set-down (end) at {} is not on sand", end.cell),
                    vec![end.cell],
                );
            }
            _ => {}
        }
        for stone in self.cells_of(Terrain::Ripple) {
            if !stone.ring().into_iter().all(|cell| self.is_sand(cell)) {
                let blocked = stone
                    .ring()
                    .into_iter()
                    .filter(|&cell| self.size.contains(cell) && !self.is_sand(cell));
                let cause = format!(
                    "the ripple stone at {stone} lacks its ring: all 8 neighbours must be sand"
                );
                fault(cause, std::iter::once(stone).chain(blocked).collect());
            }
        }
        for (cell, clue) in self.clues().filter(|&(cell, _)| !self.is_sand(cell)) {
            fault(
                format!(
                    "the {} at {cell} is not on sand ({} is there)",
                    clue.name(),
                    under(cell)
                ),
                vec![cell],
            );
        }
        faults
    }
}
