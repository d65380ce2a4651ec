//! A rectangle of a garden, taken up to be moved, flipped or stamped elsewhere.
//!
//! A piece holds terrain and clues. The gates belong to the walls, and stay where they are.

use super::{Cell, Clue, Draft, Edit, Mirror, Pebble, Shape, Size, Terrain};

/// All that lies in one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Contents {
    terrain: Terrain,
    groove: Option<Shape>,
    pebble: Option<Pebble>,
}

/// A rectangle of cells inside a garden's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top left cell.
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    /// The part of a board that lies between two opposite corners, which may be outside its walls.
    pub fn between(one: Cell, other: Cell, board: Size) -> Self {
        let one = board.clamp(one);
        let other = board.clamp(other);
        let rows = one.row.abs_diff(other.row) as usize + 1;
        let columns = one.column.abs_diff(other.column) as usize + 1;
        Self {
            corner: Cell::new(one.row.min(other.row), one.column.min(other.column)),
            // No part of a board is too large, so the fallback is never taken.
            size: Size::new(rows, columns).unwrap_or(board),
        }
    }

    /// An area of this size, as near to a corner as it can be while all of it is on the board.
    /// `None` if the board is too small.
    pub fn near(corner: Cell, size: Size, board: Size) -> Option<Self> {
        let last_row = board.rows() - size.rows();
        let last_column = board.columns() - size.columns();
        if last_row < 0 || last_column < 0 {
            return None;
        }
        let row = corner.row.clamp(0, last_row);
        let column = corner.column.clamp(0, last_column);
        Some(Self {
            corner: Cell::new(row, column),
            size,
        })
    }

    /// Its bottom right cell.
    pub fn far_corner(self) -> Cell {
        self.corner
            .moved(self.size.rows() - 1, self.size.columns() - 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.size
            .contains(cell.moved(-self.corner.row, -self.corner.column))
    }

    /// The cell of the board that is this cell of the area.
    fn on_board(self, cell: Cell) -> Cell {
        self.corner.moved(cell.row, cell.column)
    }
}

/// What an area held. It is kept as a small draft, whose gate means nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece(Draft);

impl Piece {
    /// A piece of plain sand.
    pub fn blank(size: Size) -> Self {
        Self(Draft::blank(size))
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    #[must_use]
    pub fn flipped(&self, mirror: Mirror) -> Self {
        Self(self.0.turned(mirror.symmetry()))
    }

    /// The piece as a garden in the text form, for the clipboard.
    pub fn to_text(&self) -> String {
        self.0.to_text(None)
    }
}

impl Draft {
    /// What lies in a cell. Outside the walls that is plain sand.
    pub(super) fn contents(&self, cell: Cell) -> Contents {
        Contents {
            terrain: self.terrain(cell).unwrap_or(Terrain::Sand),
            groove: self.grooves.get(&cell).copied(),
            pebble: self.pebbles.get(&cell).copied(),
        }
    }

    /// Replaces all that lies in a cell. A cell outside the walls is left out.
    pub(super) fn fill(&mut self, cell: Cell, contents: Contents) {
        if !self.size.contains(cell) {
            return;
        }
        self.apply(Edit::DropClue(cell));
        self.apply(Edit::Terrain(cell, contents.terrain));
        if let Some(shape) = contents.groove {
            self.add_clue(cell, Clue::Groove(shape));
        }
        if let Some(pebble) = contents.pebble {
            self.add_clue(cell, Clue::Pebble(pebble));
        }
    }

    /// A copy of what an area holds.
    pub(crate) fn piece(&self, area: Area) -> Piece {
        let mut piece = Self::blank(area.size);
        for cell in area.size.cells() {
            piece.fill(cell, self.contents(area.on_board(cell)));
        }
        Piece(piece)
    }

    /// A copy with a piece in place of all that an area of its size held.
    #[must_use]
    pub(crate) fn stamped(&self, piece: &Piece, area: Area) -> Self {
        let mut draft = self.clone();
        for cell in piece.size().cells() {
            draft.fill(area.on_board(cell), piece.0.contents(cell));
        }
        draft
    }

    /// A copy with nothing but sand in an area.
    #[must_use]
    pub(crate) fn cleared(&self, area: Area) -> Self {
        self.stamped(&Piece::blank(area.size), area)
    }

    /// A copy with what one area held in another, which may overlap it.
    #[must_use]
    pub(crate) fn shifted(&self, from: Area, to: Area) -> Self {
        self.cleared(from).stamped(&self.piece(from), to)
    }

    /// A copy with what an area holds mirrored in its place.
    #[must_use]
    pub(crate) fn flipped(&self, area: Area, mirror: Mirror) -> Self {
        self.stamped(&self.piece(area).flipped(mirror), area)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::sample;

    const MARKED: &str = "#h..\n....\n....\ngrooves: 1,0 NE";

    fn top_left(board: &Draft) -> Area {
        Area::between(Cell::new(1, 1), Cell::new(-3, -3), board.size())
    }

    #[test]
    fn a_move_may_overlap_its_origin_and_stops_at_the_wall() {
        let garden = sample(MARKED);
        let from = top_left(&garden);
        let moved = |corner| {
            let to = Area::near(corner, from.size, garden.size()).unwrap();
            garden.shifted(from, to)
        };
        let one_step = sample(".#h.\n....\n....\ngrooves: 1,1 NE");
        assert_eq!(moved(Cell::new(0, 1)), *one_step);
        let far_corner = sample("....\n..#h\n....\ngrooves: 2,2 NE");
        assert_eq!(moved(Cell::new(9, 9)), *far_corner);
    }

    #[test]
    fn a_flip_mirrors_the_grooves_and_leaves_the_gate() {
        let garden = sample(MARKED);
        let flipped = garden.flipped(top_left(&garden), Mirror::LeftRight);
        assert_eq!(flipped, *sample("h#..\n....\n....\ngrooves: 1,1 NW"));
    }

    #[test]
    fn clearing_leaves_sand_and_a_piece_fits_no_smaller_board() {
        let garden = sample(MARKED);
        let area = top_left(&garden);
        assert_eq!(garden.cleared(area), Draft::blank(garden.size()));
        assert_eq!(Area::near(area.corner, area.size, Size::known(1, 5)), None);
    }
}
