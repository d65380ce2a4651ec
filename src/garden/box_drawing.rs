//! A walk drawn in box-drawing characters, for the clipboard.
//!
//! Each cell is three characters wide, and the heavy walls are crossed where the stroke passes
//! through a gate:
//!
//! ```text
//! ┏━━━━━━━━━┓
//! ┃ ┌──┐ ███┃
//! ┃ │  └──• ┃
//! ┗━┿━━━━━━━┛
//! ```

use std::collections::BTreeMap;

use super::{Cell, Draft, Shape, Side, Terrain, Walk};

/// The middle character of a walked cell, indexed by [`Shape::bits`].
const STROKES: [char; 16] = [
    '·', // no side
    '•', // N
    '•', // E
    '└', // NE
    '•', // S
    '│', // NS
    '┌', // ES
    '├', // NES
    '•', // W
    '┘', // NW
    '─', // EW
    '┴', // NEW
    '┐', // SW
    '┤', // NSW
    '┬', // ESW
    '┼', // NESW
];

impl Draft {
    /// The shape of the stroke in each walked cell. A walk that has arrived at the side gate is
    /// drawn leaving through it.
    pub(crate) fn drawn_shapes(&self, walk: &Walk) -> BTreeMap<Cell, Shape> {
        let mut shapes: BTreeMap<Cell, Shape> = walk.shapes(self.gate).collect();
        if let Some(gate) = self.side_gate()
            && gate.cell == walk.head()
            && let Some(shape) = shapes.get_mut(&gate.cell)
        {
            *shape = shape.with(gate.side);
        }
        shapes
    }

    /// Draws the garden with a walk in it, as lines of text.
    pub(crate) fn box_drawing(&self, walk: &Walk) -> String {
        let drawing = Drawing::new(self, walk);
        let last_row = self.size.rows() - 1;

        let mut text = format!("┏{}┓\n", drawing.wall_across(0, Side::North));
        for row in 0..=last_row {
            text += &drawing.row(row);
        }
        text += &format!("┗{}┛\n", drawing.wall_across(last_row, Side::South));
        text
    }
}

/// A draft with the stroke that is to be drawn in it.
struct Drawing<'a> {
    draft: &'a Draft,
    /// The shape of the stroke in each walked cell.
    shapes: BTreeMap<Cell, Shape>,
}

impl<'a> Drawing<'a> {
    fn new(draft: &'a Draft, walk: &Walk) -> Self {
        let shapes = draft.drawn_shapes(walk);
        Self { draft, shapes }
    }

    /// Whether the stroke crosses this side of the cell.
    fn crosses(&self, cell: Cell, side: Side) -> bool {
        self.shapes.get(&cell).is_some_and(|shape| shape.has(side))
    }

    /// The north or south wall, which runs along this side of the row, without its corners.
    fn wall_across(&self, row: i32, side: Side) -> String {
        let mut wall = String::new();
        for column in 0..self.draft.size.columns() {
            if self.crosses(Cell::new(row, column), side) {
                wall.push_str("━┿━");
            } else {
                wall.push_str("━━━");
            }
        }
        wall
    }

    /// The piece of the west or east wall that is on this side of the cell.
    fn wall_beside(&self, cell: Cell, side: Side) -> char {
        if self.crosses(cell, side) {
            '╂'
        } else {
            '┃'
        }
    }

    /// The line for one row of cells, with its walls and its line ending.
    fn row(&self, row: i32) -> String {
        let last_column = self.draft.size.columns() - 1;
        let mut line = String::new();
        line.push(self.wall_beside(Cell::new(row, 0), Side::West));
        for column in 0..=last_column {
            line.extend(self.cell(Cell::new(row, column)));
        }
        line.push(self.wall_beside(Cell::new(row, last_column), Side::East));
        line.push('\n');
        line
    }

    /// The three characters of a cell: the stroke if it has been walked, or else its terrain.
    fn cell(&self, cell: Cell) -> [char; 3] {
        if let Some(shape) = self.shapes.get(&cell) {
            let left = if shape.has(Side::West) { '─' } else { ' ' };
            let middle = STROKES[usize::from(shape.bits())];
            let right = if shape.has(Side::East) { '─' } else { ' ' };
            return [left, middle, right];
        }
        match self.draft.terrain(cell) {
            Some(Terrain::Stone | Terrain::Ripple) => ['█'; 3],
            Some(Terrain::Finished) => ['░'; 3],
            _ => [' ', '·', ' '],
        }
    }
}
