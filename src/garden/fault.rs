//! What makes a draft malformed, and the check that turns a draft into a garden.

use super::{Cell, Clue, Draft, End, Garden, Gate, Terrain};

/// One reason why a draft is not a garden.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong, in words.
    pub cause: String,
    /// The cells to point at: that of the faulty thing, then any that are in its way.
    pub cells: Vec<Cell>,
}

impl Fault {
    /// A fault that concerns one cell.
    fn at(cell: Cell, cause: String) -> Self {
        Self {
            cause,
            cells: vec![cell],
        }
    }
}

impl Draft {
    /// Gives the garden, or the first thing that is wrong with the draft. It is well formed if:
    ///
    /// - each gate is on sand, at the wall that it names;
    /// - the gate and any side gate are in different cells;
    /// - a fixed set-down is on sand;
    /// - all 8 neighbours of each ripple stone are sand;
    /// - every clue is on sand.
    pub fn validate(&self) -> Result<Garden, Fault> {
        match self.faults().into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(Garden(self.clone())),
        }
    }

    /// Everything that is wrong with the draft, in the order of the list at [`Draft::validate`].
    pub(crate) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        if let Some(fault) = self.gate_fault("gate", self.gate) {
            faults.push(fault);
        }
        if let Some(gate) = self.side_gate()
            && let Some(fault) = self.gate_fault("side gate", gate)
        {
            faults.push(fault);
        }
        if let Some(end) = self.end
            && let Some(fault) = self.end_fault(end)
        {
            faults.push(fault);
        }

        let ripple_stones = self.cells_of(Terrain::Ripple);
        faults.extend(ripple_stones.filter_map(|stone| self.ripple_fault(stone)));

        let clues = self.clues();
        faults.extend(clues.filter_map(|(cell, clue)| self.clue_fault(cell, clue)));
        faults
    }

    /// Checks either gate. `name` is what the message calls it.
    fn gate_fault(&self, name: &str, gate: Gate) -> Option<Fault> {
        let Gate { cell, side } = gate;
        if !self.is_sand(cell) {
            return Some(self.off_sand(name, cell));
        }
        if self.size.contains(cell.step(side)) {
            let cause = format!("the {name} at {cell} is not at the {} wall", side.name());
            return Some(Fault::at(cell, cause));
        }
        None
    }

    /// Checks a fixed set-down for what [`Draft::gate_fault`] does not cover.
    fn end_fault(&self, end: End) -> Option<Fault> {
        let cell = end.cell;
        let cause = match end.side {
            Some(_) if cell == self.gate.cell => format!("both gates share the cell {cell}"),
            None if !self.is_sand(cell) => format!("the set-down (end) at {cell} is not on sand"),
            _ => return None,
        };
        Some(Fault::at(cell, cause))
    }

    fn ripple_fault(&self, stone: Cell) -> Option<Fault> {
        let ring = stone.ring();
        if ring.iter().all(|&cell| self.is_sand(cell)) {
            return None;
        }
        // A wall breaks the ring too, but has no cell to point at.
        let mut cells = vec![stone];
        for cell in ring {
            if self.size.contains(cell) && !self.is_sand(cell) {
                cells.push(cell);
            }
        }
        let cause =
            format!("the ripple stone at {stone} lacks its ring: all 8 neighbours must be sand");
        Some(Fault { cause, cells })
    }

    fn clue_fault(&self, cell: Cell, clue: Clue) -> Option<Fault> {
        if self.is_sand(cell) {
            None
        } else {
            Some(self.off_sand(clue.name(), cell))
        }
    }

    /// The fault of a gate or clue, called `name`, whose cell is not sand.
    fn off_sand(&self, name: &str, cell: Cell) -> Fault {
        let terrain = self.terrain(cell).map_or("wall", Terrain::name);
        let cause = format!("the {name} at {cell} is not on sand ({terrain} is there)");
        Fault::at(cell, cause)
    }
}
