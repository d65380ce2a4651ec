//! A drag with a brush, and what it paints.

use std::collections::BTreeSet;

use super::brush::Brush;
use crate::garden::{Axis, Cell, Clue, Draft, Edit, Gate, Shape, Side, Terrain};

/// A brush that has been put down in one cell, and perhaps dragged through others.
pub(crate) struct BrushStroke {
    brush: Brush,
    /// Each is beside the one before, and there is at least one. Some may be outside the walls.
    cells: Vec<Cell>,
}

impl BrushStroke {
    pub fn new(brush: Brush, start: Cell) -> Self {
        Self {
            brush,
            cells: vec![start],
        }
    }

    fn first(&self) -> Cell {
        self.cells[0]
    }

    fn last(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    fn is_click(&self) -> bool {
        self.cells.len() == 1
    }

    /// Drags on to a cell, one step at a time.
    pub fn reach(&mut self, target: Cell) {
        let lays_grooves = matches!(self.brush, Brush::NextGroove(_));
        while self.last() != target {
            let next = Side::ALL
                .map(|side| self.last().step(side))
                .into_iter()
                .min_by_key(|cell| cell.distance(target))
                .unwrap_or(target);
            // Going back along a groove takes it up again.
            if lays_grooves && matches!(self.cells[..], [.., before, _] if before == next) {
                self.cells.pop();
            } else {
                self.cells.push(next);
            }
        }
    }

    /// The stone that it moves, if it began on one with a brush for stones.
    pub fn carried(&self, draft: &Draft) -> Option<Cell> {
        let lays_stones = matches!(self.brush, Brush::Stone | Brush::Ripple);
        let began_on_stone = draft.is_stone(self.first());
        (lays_stones && began_on_stone).then_some(self.first())
    }

    /// The draft as it would be if the stroke ended now.
    pub fn painted(&self, draft: &Draft) -> Draft {
        draft.with_all(self.edits(draft))
    }

    /// Why it would leave the draft as it is. `None` if it would not.
    pub fn futility(&self, draft: &Draft) -> Option<&'static str> {
        if self.painted(draft) != *draft {
            return None;
        }
        let is_outside = !draft.size().contains(self.last());
        Some(match self.brush {
            _ if self.carried(draft).is_some() && self.first() == self.last() => {
                "There is a stone here already. Drag it to move it, or right-click to erase it."
            }
            _ if self.carried(draft).is_some() => "A stone can be moved only onto sand.",
            Brush::Gate | Brush::SideGate => {
                "Nothing changed. A gate needs a cell of sand beside a wall, of its own."
            }
            // The margin round the board is often clicked just to leave a text field.
            _ if is_outside && self.is_click() => return None,
            Brush::Eraser => "There is nothing to erase there.",
            _ if !draft.is_sand(self.last()) => "Nothing changed. This brush paints only sand.",
            _ => "Nothing changed. That is there already.",
        })
    }

    fn edits(&self, draft: &Draft) -> Vec<Edit> {
        if matches!(self.brush, Brush::Gate | Brush::SideGate) {
            return self.gate_edits(draft);
        }
        if self.is_click() {
            return self.brush.edits(draft, self.first());
        }
        if let Some(stone) = self.carried(draft) {
            return Brush::MoveStone(stone).edits(draft, self.last());
        }
        match self.brush {
            // These need room round them, so a drag only chooses where the one goes.
            Brush::Ripple | Brush::Ring => self.brush.edits(draft, self.last()),
            Brush::Band(axis) => self.rectangle(draft, Terrain::Band(self.axis_or(axis))),
            Brush::Block(axis) => self.rectangle(draft, Terrain::Block(self.axis_or(axis))),
            Brush::NextGroove(_) => (0..self.cells.len())
                .filter_map(|index| self.groove_at(index))
                .collect(),
            _ => {
                // Each cell is painted once, so that the eraser does not take a clue on the way out
                // and what lay under it on the way back.
                let cells: BTreeSet<Cell> = self.cells.iter().copied().collect();
                cells
                    .into_iter()
                    .flat_map(|cell| self.brush.edits(draft, cell))
                    .collect()
            }
        }
    }

    /// The way that the drag has mostly gone, or `tie` if it has gone as far each way.
    fn axis_or(&self, tie: Axis) -> Axis {
        let down = self.last().row.abs_diff(self.first().row);
        let across = self.last().column.abs_diff(self.first().column);
        if across > down {
            Axis::Across
        } else if down > across {
            Axis::Down
        } else {
            tie
        }
    }

    /// Paints the sand of the rectangle that has the stroke's ends as opposite corners.
    fn rectangle(&self, draft: &Draft, terrain: Terrain) -> Vec<Edit> {
        let first = self.first();
        let last = self.last();
        // A cell is inside if going by way of it is no detour.
        let between =
            |cell: &Cell| first.distance(*cell) + cell.distance(last) == first.distance(last);
        draft
            .sand()
            .filter(between)
            .map(|cell| Edit::Terrain(cell, terrain))
            .collect()
    }

    /// The groove that follows the drag through one of its cells. At each end it runs straight on.
    fn groove_at(&self, index: usize) -> Option<Edit> {
        let cell = self.cells[index];
        let back = self.cells[..index]
            .last()
            .and_then(|&before| cell.side_towards(before));
        let ahead = self
            .cells
            .get(index + 1)
            .and_then(|&after| cell.side_towards(after));
        let entry = back.or(ahead.map(Side::opposite))?;
        let exit = ahead.unwrap_or(entry.opposite());
        Some(Edit::Clue(cell, Clue::Groove(Shape::of(entry, exit))))
    }

    fn gate_edits(&self, draft: &Draft) -> Vec<Edit> {
        let cell = draft.size().clamp(self.last());
        if draft.is_sand(cell)
            && let Some(side) = self.wall_asked_for(draft, cell)
        {
            let gate = Gate { cell, side };
            if self.brush == Brush::Gate {
                return vec![Edit::Gate(gate)];
            }
            return vec![Edit::End(Some(gate.into()))];
        }
        self.brush.edits(draft, cell)
    }

    /// Pointing at a wall picks that wall. A click on a gate in a corner swings it to the corner's
    /// other wall.
    fn wall_asked_for(&self, draft: &Draft, cell: Cell) -> Option<Side> {
        if let Some(side) = cell.side_towards(self.last()) {
            return Some(side);
        }
        let gate = if self.brush == Brush::Gate {
            draft.gate()
        } else {
            draft.side_gate()?
        };
        if !self.is_click() || gate.cell != self.last() {
            return None;
        }
        draft.size().walls(cell).find(|&side| side != gate.side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drag(brush: Brush, rows: &[&str], through: &[(i32, i32)]) -> Draft {
        let cell = |(row, column)| Cell::new(row, column);
        let mut stroke = BrushStroke::new(brush, cell(through[0]));
        for &next in through {
            stroke.reach(cell(next));
        }
        stroke.painted(&Draft::from_rows(rows).unwrap())
    }

    const SAND: [&str; 3] = ["....", "....", "...."];

    #[test]
    fn a_fast_drag_skips_no_cell() {
        assert_eq!(
            drag(Brush::Stone, &SAND, &[(0, 0), (0, 3)]).rows()[0],
            "####"
        );
    }

    #[test]
    fn a_band_takes_its_direction_from_the_drag() {
        assert_eq!(
            drag(Brush::Band(Axis::Across), &SAND, &[(0, 0), (1, 2)]).rows(),
            ["hhh.", "hhh.", "...."]
        );
        assert_eq!(
            drag(Brush::Block(Axis::Across), &SAND, &[(2, 3), (0, 3)]).rows(),
            ["...|"; 3]
        );
    }

    #[test]
    fn a_click_lays_a_whole_block_even_by_the_wall() {
        assert_eq!(
            drag(Brush::Block(Axis::Across), &SAND, &[(0, 3)]).rows(),
            [".==="; 3]
        );
    }

    #[test]
    fn a_groove_follows_the_drag_and_is_taken_up_by_going_back() {
        let painted = drag(
            Brush::NextGroove(Shape::GROOVES[0]),
            &SAND,
            &[(0, 0), (0, 1), (2, 1), (1, 1)],
        );
        assert!(
            painted
                .to_text(None)
                .ends_with("grooves: 0,0 EW; 0,1 SW; 1,1 NS\n")
        );
    }

    #[test]
    fn dragging_a_stone_moves_it() {
        assert_eq!(
            drag(Brush::Stone, &["#...", "...."], &[(0, 0), (1, 3)]).rows(),
            ["....", "...#"]
        );
    }

    #[test]
    fn the_wall_pointed_at_takes_the_gate() {
        assert_eq!(
            drag(Brush::SideGate, &SAND, &[(0, 4)]).side_gate(),
            Some(Gate {
                cell: Cell::new(0, 3),
                side: Side::East
            })
        );
        assert_eq!(drag(Brush::Gate, &SAND, &[(2, 0)]).gate().side, Side::West);
    }
}
