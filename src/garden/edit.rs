//! Changes to a draft, as values.

use std::fmt;

use super::{Cell, Clue, Draft, End, Gate, Rake, Terrain};

/// One change to a draft. An edit never fails: what would fall outside the walls is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// Terrain that cannot be walked takes the cell's clues with it.
    Terrain(Cell, Terrain),
    /// A stone inside its 8 cells of finished sand.
    Ring(Cell),
    /// Replaces the cell's clue. Only sand takes one.
    Clue(Cell, Clue),
    DropClue(Cell),
    /// Moves one cell of stone, plain or ripple.
    MoveStone {
        from: Cell,
        to: Cell,
    },
    Gate(Gate),
    End(Option<End>),
    Rake(Rake),
    /// Removes the topmost thing in the cell: its clue, else its terrain, else the set-down fixed there.
    Erase(Cell),
}

impl Draft {
    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Terrain(cell, terrain) if self.size.contains(cell) => {
                self.terrain[self.size.index(cell)] = terrain;
                if !terrain.is_walkable() {
                    self.apply(Edit::DropClue(cell));
                }
            }
            Edit::Ring(centre) if self.size.contains(centre) => {
                self.apply(Edit::Terrain(centre, Terrain::Stone));
                for cell in centre.ring() {
                    self.apply(Edit::Terrain(cell, Terrain::Finished));
                }
            }
            Edit::Clue(cell, clue) if self.is_sand(cell) => {
                self.apply(Edit::DropClue(cell));
                self.add_clue(cell, clue);
            }
            Edit::DropClue(cell) => {
                self.grooves.remove(&cell);
                self.pebbles.remove(&cell);
            }
            Edit::MoveStone { from, to } if self.is_sand(to) => {
                if let Some(stone) = self.terrain(from).filter(|terrain| terrain.is_stone()) {
                    self.apply(Edit::Terrain(from, Terrain::Sand));
                    self.apply(Edit::Terrain(to, stone));
                }
            }
            Edit::Gate(gate) if self.size.contains(gate.cell) => self.gate = gate,
            Edit::End(end) if end.is_none_or(|end| self.size.contains(end.cell)) => self.end = end,
            Edit::Rake(rake) => self.rake = rake,
            Edit::Erase(cell) if self.has_clue(cell) => self.apply(Edit::DropClue(cell)),
            Edit::Erase(cell) if self.terrain(cell) != Some(Terrain::Sand) => {
                self.apply(Edit::Terrain(cell, Terrain::Sand))
            }
            Edit::Erase(cell) if self.end.is_some_and(|end| end.cell == cell) => self.end = None,
            _ => {}
        }
    }

    #[must_use]
    pub fn with(&self, edit: Edit) -> Self {
        self.with_all([edit])
    }

    #[must_use]
    pub fn with_all(&self, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut draft = self.clone();
        for edit in edits {
            draft.apply(edit);
        }
        draft
    }

    #[must_use]
    pub fn without_clues(&self) -> Self {
        self.with_all(self.clues().map(|(cell, _)| Edit::DropClue(cell)))
    }

    /// Unlike painting, this leaves a clue of the other kind in the cell.
    pub(crate) fn add_clue(&mut self, cell: Cell, clue: Clue) {
        match clue {
            Clue::Groove(shape) if shape.is_straight() || shape.is_turn() => {
                _ = self.grooves.insert(cell, shape)
            }
            Clue::Groove(_) => {}
            Clue::Pebble(pebble) => _ = self.pebbles.insert(cell, pebble),
        }
    }

    pub(crate) fn remove_clue(&mut self, cell: Cell, clue: Clue) {
        match clue {
            Clue::Groove(_) => _ = self.grooves.remove(&cell),
            Clue::Pebble(_) => _ = self.pebbles.remove(&cell),
        }
    }
}

/// An instruction, as on a button.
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
            Self::End(Some(end)) => write!(f, "Move the side gate to {}", end.cell),
            Self::End(None) => write!(f, "Free the set-down"),
            Self::Rake(rake) => write!(f, "Use the {} rake", rake.name()),
            Self::Erase(cell) => write!(f, "Erase {cell}"),
        }
    }
}
