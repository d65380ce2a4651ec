//! The brush in hand, and the stroke in progress: it starts, grows, and is committed or abandoned.

use crate::analysis::Brush;
use crate::figure::Point;
use crate::garden::{Axis, Cell, Clue, Draft, Edit, Gate, Pebble, Shape, Side, Terrain};
use crate::ui::commands::Tool;

pub struct Hand {
    pub tool: Tool,
    /// For a click with the band or block brush; a drag has its own.
    pub axis: Axis,
    /// Whether the ring brush lays finished sand cell by cell.
    pub single_cells: bool,
    pub groove: Shape,
    /// Where the keyboard paints. It shows once an arrow key is pressed.
    pub cursor: Option<Cell>,
    stroke: Option<Stroke>,
}

struct Stroke {
    tool: Tool,
    /// Each beside the one before. Some may be outside the walls.
    cells: Vec<Cell>,
    by_keys: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            axis: Axis::Across,
            single_cells: false,
            groove: Shape::GROOVES[0],
            cursor: None,
            stroke: None,
        }
    }
}

impl Hand {
    pub fn next_option(&mut self) {
        match self.tool {
            Tool::Band | Tool::Block => self.axis = self.axis.other(),
            Tool::Ring => self.single_cells ^= true,
            Tool::Groove => {
                self.groove = Shape::GROOVES
                    .into_iter()
                    .cycle()
                    .skip_while(|&shape| shape != self.groove)
                    .nth(1)
                    .unwrap_or(self.groove)
            }
            _ => {}
        }
    }

    fn brush_of(&self, tool: Tool) -> Brush {
        match tool {
            Tool::Stone => Brush::Stone,
            Tool::Ripple => Brush::Ripple,
            Tool::Band => Brush::Band(self.axis),
            Tool::Block => Brush::Block(self.axis),
            Tool::Ring if self.single_cells => Brush::Finished,
            Tool::Ring => Brush::Ring,
            Tool::Groove => Brush::NextGroove(self.groove),
            Tool::Pale => Brush::Pebble(Pebble::Pale),
            Tool::Dark => Brush::Pebble(Pebble::Dark),
            Tool::Gate => Brush::Gate,
            Tool::SideGate => Brush::SideGate,
            Tool::Eraser => Brush::Eraser,
        }
    }

    /// What a click would do.
    pub fn brush(&self) -> Brush {
        self.brush_of(self.tool)
    }

    /// The stone being dragged, if one is.
    pub fn carried(&self, draft: &Draft) -> Option<Cell> {
        let stroke = self
            .stroke
            .as_ref()
            .filter(|stroke| matches!(stroke.tool, Tool::Stone | Tool::Ripple))?;
        Some(stroke.cells[0]).filter(|&cell| draft.terrain(cell).is_some_and(Terrain::is_stone))
    }

    pub fn press(&mut self, cell: Cell, erase: bool, by_keys: bool) {
        self.stroke = Some(Stroke {
            tool: if erase { Tool::Eraser } else { self.tool },
            cells: vec![cell],
            by_keys,
        });
    }

    pub fn is_down(&self, by_keys: bool) -> bool {
        self.stroke
            .as_ref()
            .is_some_and(|stroke| stroke.by_keys == by_keys)
    }

    /// Follows the pointer along a straight line, so that a fast drag skips no cell.
    pub fn drag(&mut self, from: Point, to: Point) {
        let steps = ((to - from).length() * 8.0).clamp(1.0, 2000.0).ceil();
        (1..=steps as u32)
            .for_each(|step| self.reach((from + (to - from) * (step as f32 / steps)).cell()));
    }

    pub fn reach(&mut self, target: Cell) {
        let Some(Stroke { tool, cells, .. }) = &mut self.stroke else {
            return;
        };
        while let Some(last) = cells.last().copied().filter(|&last| last != target) {
            let next = Side::ALL
                .map(|side| last.step(side))
                .into_iter()
                .min_by_key(|cell| cell.distance(target))
                .unwrap_or(target);
            // Going back along a groove takes it up again.
            if *tool == Tool::Groove && cells.len() > 1 && cells[cells.len() - 2] == next {
                cells.pop();
            } else {
                cells.push(next);
            }
        }
    }

    pub fn abandon(&mut self) {
        self.stroke = None;
    }

    /// Ends the stroke, and gives its name for undo and the draft that it leaves.
    pub fn release(&mut self, draft: &Draft) -> Option<(String, Draft)> {
        let painted = self.in_progress(draft);
        self.stroke
            .take()
            .map(|stroke| (format!("{} brush", stroke.tool), painted))
    }

    /// The draft as it would be if the stroke ended now.
    pub fn in_progress(&self, draft: &Draft) -> Draft {
        let Some(Stroke { tool, cells, .. }) = &self.stroke else {
            return draft.clone();
        };
        let (brush, first, last) = (self.brush_of(*tool), cells[0], cells[cells.len() - 1]);
        let edits = match tool {
            Tool::Gate | Tool::SideGate => gate_edits(draft, brush, last, cells.len() == 1),
            _ if cells.len() == 1 => brush.edits(draft, first),
            _ if self.carried(draft).is_some() => Brush::MoveStone(first).edits(draft, last),
            _ if matches!(brush, Brush::Ripple | Brush::Ring) => brush.edits(draft, last),
            Tool::Band | Tool::Block => {
                let (down, across) = (
                    (last.row - first.row).abs(),
                    (last.column - first.column).abs(),
                );

                let axis = if down == across {
                    self.axis
                } else if across > down {
                    Axis::Across
                } else {
                    Axis::Down
                };
                let terrain = if *tool == Tool::Band {
                    Terrain::Band(axis)
                } else {
                    Terrain::Block(axis)
                };
                let between = |cell: &Cell| {
                    first.distance(*cell) + cell.distance(last) == first.distance(last)
                };
                draft
                    .sand()
                    .filter(between)
                    .map(|cell| Edit::Terrain(cell, terrain))
                    .collect()
            }
            Tool::Groove => {
                let groove = |(index, &cell): (usize, &Cell)| {
                    let toward = |other: Option<&Cell>| cell.side_towards(*other?);
                    let (back, ahead) = (
                        toward(cells.get(index.wrapping_sub(1))),
                        toward(cells.get(index + 1)),
                    );
                    Some(Edit::Clue(
                        cell,
                        Clue::Groove(Shape::of(
                            back.or(ahead.map(Side::opposite))?,
                            ahead.or(back.map(Side::opposite))?,
                        )),
                    ))
                };
                cells.iter().enumerate().filter_map(groove).collect()
            }
            // Once for each cell, so that crossing one twice does not erase what lay under its clue.
            _ => cells
                .iter()
                .collect::<std::collections::BTreeSet<_>>()
                .into_iter()
                .flat_map(|&cell| brush.edits(draft, cell))
                .collect(),
        };
        draft.with_all(edits)
    }
}

/// Pointing at the wall picks that wall. A click on a gate in a corner swings it to the corner's other wall.
fn gate_edits(draft: &Draft, brush: Brush, pointed: Cell, is_click: bool) -> Vec<Edit> {
    let (cell, now) = (
        draft.size().clamp(pointed),
        if brush == Brush::Gate {
            Some(draft.gate())
        } else {
            draft.side_gate()
        },
    );
    let swung = now
        .filter(|gate| is_click && gate.cell == pointed)
        .and_then(|gate| draft.size().walls(cell).find(|&side| side != gate.side));
    match cell
        .side_towards(pointed)
        .or(swung)
        .filter(|_| draft.is_sand(cell))
    {
        Some(side) if brush == Brush::Gate => vec![Edit::Gate(Gate { cell, side })],
        Some(side) => vec![Edit::End(Some(Gate { cell, side }.into()))],
        None => brush.edits(draft, cell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drag(tool: Tool, rows: &[&str], through: &[(i32, i32)]) -> Draft {
        let mut hand = Hand {
            tool,
            ..Hand::default()
        };
        let cells: Vec<Cell> = through
            .iter()
            .map(|&(row, column)| Cell::new(row, column))
            .collect();
        hand.press(cells[0], false, false);
        cells
            .windows(2)
            .for_each(|pair| hand.drag(Point::centre(pair[0]), Point::centre(pair[1])));
        hand.release(&Draft::from_rows(rows).unwrap()).unwrap().1
    }

    const SAND: [&str; 3] = ["....", "....", "...."];

    #[test]
    fn a_fast_drag_skips_no_cell() {
        assert_eq!(
            drag(Tool::Stone, &SAND, &[(0, 0), (0, 3)]).rows()[0],
            "####"
        );
    }

    #[test]
    fn a_band_takes_its_direction_from_the_drag() {
        assert_eq!(
            drag(Tool::Band, &SAND, &[(0, 0), (1, 2)]).rows(),
            ["hhh.", "hhh.", "...."]
        );
        assert_eq!(
            drag(Tool::Block, &SAND, &[(2, 3), (0, 3)]).rows(),
            ["...|"; 3]
        );
    }

    #[test]
    fn a_click_lays_a_whole_block_even_by_the_wall() {
        assert_eq!(drag(Tool::Block, &SAND, &[(0, 3)]).rows(), [".==="; 3]);
    }

    #[test]
    fn a_groove_follows_the_drag_and_is_taken_up_by_going_back() {
        let painted = drag(Tool::Groove, &SAND, &[(0, 0), (0, 1), (2, 1), (1, 1)]);
        assert!(
            painted
                .to_text(None)
                .ends_with("grooves: 0,0 EW; 0,1 SW; 1,1 NS\n")
        );
    }

    #[test]
    fn dragging_a_stone_moves_it() {
        assert_eq!(
            drag(Tool::Stone, &["#...", "...."], &[(0, 0), (1, 3)]).rows(),
            ["....", "...#"]
        );
    }

    #[test]
    fn the_wall_pointed_at_takes_the_gate() {
        assert_eq!(
            drag(Tool::SideGate, &SAND, &[(0, 4)]).side_gate(),
            Some(Gate {
                cell: Cell::new(0, 3),
                side: Side::East
            })
        );
        assert_eq!(drag(Tool::Gate, &SAND, &[(2, 0)]).gate().side, Side::West);
    }
}
