//! Whatever has been painted, well formed or not, and the questions that can be asked of it.

use std::collections::{BTreeMap, VecDeque};

use super::{Axis, Cell, Clue, End, Gate, Pebble, Rake, Shape, Side, Size, Terrain};

/// A garden in the making. Everything in it lies inside the walls, but a gate may stand on a stone,
/// or a ripple stone may lack its ring of sand. [`Draft::validate`] tells whether it is well
/// formed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Draft {
    pub(super) size: Size,
    /// The terrain of each cell, in reading order.
    pub(super) terrain: Vec<Terrain>,
    pub(super) gate: Gate,
    pub(super) end: Option<End>,
    pub(super) grooves: BTreeMap<Cell, Shape>,
    pub(super) pebbles: BTreeMap<Cell, Pebble>,
    pub(super) rake: Rake,
}

impl Draft {
    /// A draft of plain sand, with the ordinary rake and the gate at the left of the south wall.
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

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The gate by which every walk comes in.
    pub fn gate(&self) -> Gate {
        self.gate
    }

    /// Where a raking must end, or `None` if the set-down is not fixed.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The gate by which a raking must leave, if the set-down is fixed and opens through a wall.
    pub fn side_gate(&self) -> Option<Gate> {
        let end = self.end?;
        Some(Gate {
            cell: end.cell,
            side: end.side?,
        })
    }

    /// The rake that the garden is played with.
    pub fn rake(&self) -> Rake {
        self.rake
    }

    /// The cells that have a groove, each with the shape that the stroke must have there.
    pub fn grooves(&self) -> &BTreeMap<Cell, Shape> {
        &self.grooves
    }

    /// The cells that have a pebble, each with its pebble.
    pub fn pebbles(&self) -> &BTreeMap<Cell, Pebble> {
        &self.pebbles
    }

    /// Every clue: the grooves in reading order, then the pebbles. A cell may come twice, because a
    /// file may put one of each in it.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Clue)> {
        let grooves = self
            .grooves
            .iter()
            .map(|(&cell, &shape)| (cell, Clue::Groove(shape)));
        let pebbles = self
            .pebbles
            .iter()
            .map(|(&cell, &pebble)| (cell, Clue::Pebble(pebble)));
        grooves.chain(pebbles)
    }

    pub(crate) fn has_clue(&self, cell: Cell) -> bool {
        self.grooves.contains_key(&cell) || self.pebbles.contains_key(&cell)
    }

    /// What the cell is made of, or `None` outside the walls.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        if self.size.contains(cell) {
            Some(self.terrain[self.size.index(cell)])
        } else {
            None
        }
    }

    /// Whether the cell can be walked. Bands and blocks count as sand, but finished sand does not.
    pub fn is_sand(&self, cell: Cell) -> bool {
        self.terrain(cell).is_some_and(Terrain::is_walkable)
    }

    /// Whether the cell is sand that is no part of a band or a block. It may have a clue.
    pub(crate) fn is_plain_sand(&self, cell: Cell) -> bool {
        self.terrain(cell) == Some(Terrain::Sand)
    }

    /// Whether the cell is a stone, plain or ripple.
    pub(crate) fn is_stone(&self, cell: Cell) -> bool {
        self.terrain(cell).is_some_and(Terrain::is_stone)
    }

    /// Whether the cell is wall or stone, which a rake can be braced against.
    pub(crate) fn is_pivot(&self, cell: Cell) -> bool {
        self.terrain(cell).is_none_or(Terrain::is_stone)
    }

    /// Whether the rake, if it must be braced to be set down, has a pivot beside this cell.
    pub(crate) fn rake_can_rest_in(&self, cell: Cell) -> bool {
        let faces_pivot = |side| self.is_pivot(cell.step(side));
        !self.rake.braced_start || Side::ALL.into_iter().any(faces_pivot)
    }

    /// The cells that can be walked, in reading order.
    pub fn sand(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_sand(cell))
    }

    /// The number of cells that can be walked, which is the length of any raking.
    pub fn sand_count(&self) -> usize {
        self.terrain
            .iter()
            .filter(|terrain| terrain.is_walkable())
            .count()
    }

    /// The cells in which another layout has other terrain, another clue or no such gate.
    pub(crate) fn cells_unlike(&self, other: &Self) -> Vec<Cell> {
        let is_unlike = |&cell: &Cell| {
            self.terrain(cell) != other.terrain(cell)
                || self.grooves.get(&cell) != other.grooves.get(&cell)
                || self.pebbles.get(&cell) != other.pebbles.get(&cell)
                || (cell == self.gate.cell && self.gate != other.gate)
                || (self.end.is_some_and(|end| end.cell == cell) && self.end != other.end)
        };
        self.size().cells().filter(is_unlike).collect()
    }

    /// The cells of exactly this terrain, in reading order.
    pub fn cells_of(&self, terrain: Terrain) -> impl Iterator<Item = Cell> {
        self.size
            .cells()
            .filter(move |&cell| self.terrain(cell) == Some(terrain))
    }

    /// Whether all 8 neighbours of the cell are finished sand.
    pub(crate) fn is_ringed(&self, cell: Cell) -> bool {
        let is_finished = |near| self.terrain(near) == Some(Terrain::Finished);
        cell.ring().into_iter().all(is_finished)
    }

    /// The stones that have all 8 neighbours finished.
    pub(crate) fn ringed_stones(&self) -> Vec<Cell> {
        self.cells_of(Terrain::Stone)
            .filter(|&stone| self.is_ringed(stone))
            .collect()
    }

    /// The walkable cells beside a cell, clockwise from north.
    pub(crate) fn sand_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Side::ALL
            .into_iter()
            .map(move |side| cell.step(side))
            .filter(|&next| self.is_sand(next))
    }

    /// Whether a band or block makes the stroke join the cell to its neighbour on this side.
    pub(crate) fn run_joins(&self, cell: Cell, side: Side) -> bool {
        let Some(here) = self.terrain(cell) else {
            return false;
        };
        here.axis() == Some(side.axis()) && self.terrain(cell.step(side)) == Some(here)
    }

    /// The last cell of the run that starts in a cell of a band or block. `None` if the run starts
    /// earlier.
    pub(crate) fn run_from(&self, first: Cell, axis: Axis) -> Option<Cell> {
        let side = axis.forward();
        if self.run_joins(first, side.opposite()) {
            return None;
        }
        let mut last = first;
        while self.run_joins(last, side) {
            last = last.step(side);
        }
        Some(last)
    }

    /// The fewest steps from a cell to each cell that it reaches, itself included, stepping only on
    /// sand for which `open` is true.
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

    /// The cell and all those of the same terrain that are connected to it side by side, in reading
    /// order.
    pub(crate) fn patch(&self, start: Cell) -> Vec<Cell> {
        let terrain = self.terrain(start);
        // The patch is its own queue: the cells from `explored` on have neighbours still to try.
        let mut patch = vec![start];
        let mut explored = 0;
        while let Some(&cell) = patch.get(explored) {
            for side in Side::ALL {
                let beside = cell.step(side);
                if self.size.contains(beside)
                    && self.terrain(beside) == terrain
                    && !patch.contains(&beside)
                {
                    patch.push(beside);
                }
            }
            explored += 1;
        }
        patch.sort();
        patch
    }

    /// The terrain as symbols, with a string for each row. [`Draft::from_rows`] reads it back.
    pub fn rows(&self) -> Vec<String> {
        self.terrain
            .chunks(self.size.columns() as usize)
            .map(|row| row.iter().map(|terrain| terrain.symbol()).collect())
            .collect()
    }
}
