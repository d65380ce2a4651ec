//! Whatever has been painted, well formed or not.

use std::collections::{BTreeMap, VecDeque};

use strum::VariantArray;

use super::{Cell, Clue, End, Gate, Mechanic, Pebble, Rake, Shape, Side, Size, Terrain};

/// A garden in the making. Everything in it lies on the board, but a gate may stand on a stone or a ring be
/// broken: [`Draft::validate`] tells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Draft {
    pub(super) size: Size,
    pub(super) terrain: Vec<Terrain>,
    pub(super) gate: Gate,
    pub(super) end: Option<End>,
    pub(super) grooves: BTreeMap<Cell, Shape>,
    pub(super) pebbles: BTreeMap<Cell, Pebble>,
    pub(super) rake: Rake,
}

impl Draft {
    /// Plain sand, with the gate at the left of the veranda.
    pub fn blank(size: Size) -> Self {
        Self {
            size,
            terrain: vec![Terrain::Sand; size.area()],
            gate: Gate {
                cell: Cell::new(size.rows() - 1, 0),
                side: Side::South,
            },
            end: None,
            grooves: BTreeMap::new(),
            pebbles: BTreeMap::new(),
            rake: Rake::ORDINARY,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn gate(&self) -> Gate {
        self.gate
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn side_gate(&self) -> Option<Gate> {
        self.end.and_then(|end| {
            Some(Gate {
                cell: end.cell,
                side: end.side?,
            })
        })
    }

    pub fn rake(&self) -> Rake {
        self.rake
    }

    pub fn grooves(&self) -> &BTreeMap<Cell, Shape> {
        &self.grooves
    }

    pub fn pebbles(&self) -> &BTreeMap<Cell, Pebble> {
        &self.pebbles
    }

    /// Grooves, then pebbles. A file may put one of each in a cell.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Clue)> {
        let grooves = self
            .grooves
            .iter()
            .map(|(&cell, &shape)| (cell, Clue::Groove(shape)));
        grooves.chain(
            self.pebbles
                .iter()
                .map(|(&cell, &pebble)| (cell, Clue::Pebble(pebble))),
        )
    }

    pub(crate) fn has_clue(&self, cell: Cell) -> bool {
        self.grooves.contains_key(&cell) || self.pebbles.contains_key(&cell)
    }

    /// `None` outside the walls.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.size
            .contains(cell)
            .then(|| self.terrain[self.size.index(cell)])
    }

    /// Whether the cell is walkable.
    pub fn is_sand(&self, cell: Cell) -> bool {
        self.terrain(cell).is_some_and(Terrain::is_walkable)
    }

    /// Whether the cell is wall or stone.
    pub(crate) fn is_pivot(&self, cell: Cell) -> bool {
        self.terrain(cell).is_none_or(Terrain::is_stone)
    }

    pub fn sand(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_sand(cell))
    }

    pub fn sand_count(&self) -> usize {
        self.terrain
            .iter()
            .filter(|terrain| terrain.is_walkable())
            .count()
    }

    pub fn cells_of(&self, terrain: Terrain) -> impl Iterator<Item = Cell> {
        self.size
            .cells()
            .filter(move |&cell| self.terrain(cell) == Some(terrain))
    }

    /// The walkable cells beside a cell.
    pub(crate) fn sand_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Side::ALL
            .into_iter()
            .map(move |side| cell.step(side))
            .filter(|&next| self.is_sand(next))
    }

    /// Whether a band or block joins the cell to its neighbour on this side.
    pub(crate) fn run_joins(&self, cell: Cell, side: Side) -> bool {
        let here = self.terrain(cell);
        here.and_then(Terrain::axis) == Some(side.axis()) && here == self.terrain(cell.step(side))
    }

    /// Steps from a cell to all the sand that it reaches through open cells.
    pub(crate) fn distances(
        &self,
        from: Cell,
        open: impl Fn(Cell) -> bool,
    ) -> BTreeMap<Cell, usize> {
        let mut distances = BTreeMap::from([(from, 0)]);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            for next in self.sand_beside(cell) {
                if open(next) && !distances.contains_key(&next) {
                    distances.insert(next, distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The cells of the same terrain that are joined to this one side by side.
    pub(crate) fn patch(&self, start: Cell) -> Vec<Cell> {
        let mut patch = vec![start];
        let mut next = 0;
        while let Some(&cell) = patch.get(next) {
            for beside in Side::ALL.map(|side| cell.step(side)) {
                if self.size.contains(beside)
                    && self.terrain(beside) == self.terrain(start)
                    && !patch.contains(&beside)
                {
                    patch.push(beside);
                }
            }
            next += 1;
        }
        patch.sort();
        patch
    }

    pub fn uses(&self, mechanic: Mechanic) -> bool {
        let any = |wanted: fn(&Terrain) -> bool| self.terrain.iter().any(wanted);
        match mechanic {
            Mechanic::Ripple => any(|terrain| *terrain == Terrain::Ripple),
            Mechanic::Bands => any(|terrain| matches!(terrain, Terrain::Band(_))),
            Mechanic::Ichimatsu => any(|terrain| matches!(terrain, Terrain::Block(_))),
            Mechanic::Grooves => !self.grooves.is_empty(),
            Mechanic::Ring => any(|terrain| *terrain == Terrain::Finished),
            Mechanic::Pebbles => !self.pebbles.is_empty(),
            Mechanic::Wide => self.rake == Rake::WIDE,
            Mechanic::SideGate => self.side_gate().is_some(),
        }
    }

    pub fn mechanics(&self) -> impl Iterator<Item = Mechanic> {
        Mechanic::VARIANTS
            .iter()
            .copied()
            .filter(|&mechanic| self.uses(mechanic))
    }

    /// The terrain, a string for each row.
    pub fn rows(&self) -> Vec<String> {
        self.terrain
            .chunks(self.size.columns() as usize)
            .map(|row| row.iter().map(|t| t.symbol()).collect())
            .collect()
    }

    pub(crate) fn colours(&self) -> Colours {
        let dark = self.sand().filter(|cell| cell.is_dark()).count();
        Colours {
            dark,
            light: self.sand_count() - dark,
            gate_is_dark: self.gate.cell.is_dark(),
        }
    }
}

/// The checkerboard count of some sand, and the colour that a walk over it starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours {
    pub dark: usize,
    pub light: usize,
    pub gate_is_dark: bool,
}

impl Colours {
    /// Whether a walk over all of it ends on a dark cell; `None` if the count allows no such walk.
    pub fn set_down_is_dark(self) -> Option<bool> {
        let (own, other) = if self.gate_is_dark {
            (self.dark, self.light)
        } else {
            (self.light, self.dark)
        };
        if own == other {
            Some(!self.gate_is_dark)
        } else {
            (own == other + 1).then_some(self.gate_is_dark)
        }
    }

    pub fn name(is_dark: bool) -> &'static str {
        if is_dark { "dark" } else { "light" }
    }
}
