//! Changes to a draft, as values.

use std::fmt;

use super::{Cell, Clue, Draft, End, Gate, Rake, Terrain};

/// One change to a draft. An edit never fails: what would fall outside the walls is left out.
///
/// It displays as an instruction, such as a button would carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// Paints a cell. Terrain that cannot be walked also removes the cell's clues.
    Terrain(Cell, Terrain),
    /// Lays a finished ring: a stone in this cell, and finished sand in the 8 cells round it.
    Ring(Cell),
    /// Replaces the cell's clues with this one. Only sand takes a clue.
    Clue(Cell, Clue),
    /// Removes the cell's groove and its pebble.
    DropClue(Cell),
    /// Moves one cell of stone, plain or ripple.
    MoveStone {
        /// The cell that the stone leaves as plain sand. Nothing happens if no stone is there.
        from: Cell,
        /// The cell that the stone goes to. Nothing happens unless it is sand.
        to: Cell,
    },
    /// Moves the gate.
    Gate(Gate),
    /// Fixes the set-down, with or without a side gate. `None` frees it.
    End(Option<End>),
    /// Changes the rake.
    Rake(Rake),
    /// Removes the topmost thing in the cell: its clues, or else any terrain but plain sand, or
    /// else the set-down that is fixed there.
    Erase(Cell),
}

impl Draft {
    /// Makes an edit in place.
    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Terrain(cell, terrain) => self.paint(cell, terrain),
            Edit::Ring(centre) => self.lay_ring(centre),
            Edit::Clue(cell, clue) => {
                if self.is_sand(cell) {
                    self.drop_clues(cell);
                    self.add_clue(cell, clue);
                }
            }
            Edit::DropClue(cell) => self.drop_clues(cell),
            Edit::MoveStone { from, to } => self.move_stone(from, to),
            Edit::Gate(gate) => {
                if self.size.contains(gate.cell) {
                    self.gate = gate;
                }
            }
            Edit::End(end) => {
                if end.is_none_or(|end| self.size.contains(end.cell)) {
                    self.end = end;
                }
            }
            Edit::Rake(rake) => self.rake = rake,
            Edit::Erase(cell) => self.erase(cell),
        }
    }

    /// A copy with an edit made.
    #[must_use]
    pub fn with(&self, edit: Edit) -> Self {
        self.with_all([edit])
    }

    /// A copy with these edits made, in order.
    #[must_use]
    pub fn with_all(&self, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut draft = self.clone();
        for edit in edits {
            draft.apply(edit);
        }
        draft
    }

    /// A copy with no grooves and no pebbles.
    #[must_use]
    pub fn without_clues(&self) -> Self {
        self.with_all(self.clues().map(|(cell, _)| Edit::DropClue(cell)))
    }

    /// Puts a clue in a cell. Unlike [`Edit::Clue`], this leaves a clue of the other kind there,
    /// and does not ask for sand. A groove that is neither a straight nor a turn is ignored.
    pub(crate) fn add_clue(&mut self, cell: Cell, clue: Clue) {
        match clue {
            Clue::Groove(shape) => {
                if shape.is_straight() || shape.is_turn() {
                    self.grooves.insert(cell, shape);
                }
            }
            Clue::Pebble(pebble) => {
                self.pebbles.insert(cell, pebble);
            }
        }
    }

    /// Removes the cell's groove if `clue` is any groove, or its pebble if `clue` is any pebble.
    pub(crate) fn remove_clue(&mut self, cell: Cell, clue: Clue) {
        match clue {
            Clue::Groove(_) => {
                self.grooves.remove(&cell);
            }
            Clue::Pebble(_) => {
                self.pebbles.remove(&cell);
            }
        }
    }

    fn drop_clues(&mut self, cell: Cell) {
        self.grooves.remove(&cell);
        self.pebbles.remove(&cell);
    }

    fn paint(&mut self, cell: Cell, terrain: Terrain) {
        if !self.size.contains(cell) {
            return;
        }
        self.terrain[self.size.index(cell)] = terrain;
        if !terrain.is_walkable() {
            self.drop_clues(cell);
        }
    }

    fn lay_ring(&mut self, centre: Cell) {
        if !self.size.contains(centre) {
            return;
        }
        self.paint(centre, Terrain::Stone);
        for cell in centre.ring() {
            self.paint(cell, Terrain::Finished);
        }
    }

    fn move_stone(&mut self, from: Cell, to: Cell) {
        if self.is_sand(to)
            && let Some(terrain) = self.terrain(from)
            && terrain.is_stone()
        {
            self.paint(from, Terrain::Sand);
            self.paint(to, terrain);
        }
    }

    fn erase(&mut self, cell: Cell) {
        if self.has_clue(cell) {
            self.drop_clues(cell);
        } else if !self.is_plain_sand(cell) {
            self.paint(cell, Terrain::Sand);
        } else if self.end.is_some_and(|end| end.cell == cell) {
            self.end = None;
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Terrain(cell, Terrain::Sand) => write!(f, "Clear {cell} to sand"),
            Self::Terrain(cell, terrain) => write!(f, "Add a {} at {cell}", terrain.name()),
            Self::Ring(cell) => write!(f, "Lay a finished ring round {cell}"),
            Self::Clue(cell, clue) => write!(f, "Add a {} at {cell}", clue.name()),
            Self::DropClue(cell) => write!(f, "Drop the clue at {cell}"),
            Self::MoveStone { from, to } => write!(f, "Move the stone at {from} to {to}"),
            Self::Gate(gate) => write!(f, "Move the gate to {} {}", gate.cell, gate.side.name()),
            Self::End(Some(End { cell, side: None })) => write!(f, "Fix the set-down at {cell}"),
            Self::End(Some(end)) => write!(f, "Move the side gate to {}", end.cell),
            Self::End(None) => write!(f, "Free the set-down"),
            Self::Rake(rake) => write!(f, "Use the {} rake", rake.name()),
            Self::Erase(cell) => write!(f, "Erase {cell}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::Side;

    #[test]
    fn only_a_set_down_with_a_side_is_called_a_side_gate() {
        let cell = Cell::new(0, 1);
        let words = |side| Edit::End(Some(End { cell, side })).to_string();
        assert_eq!(words(None), "Fix the set-down at 0,1");
        assert_eq!(words(Some(Side::North)), "Move the side gate to 0,1");
    }
}
