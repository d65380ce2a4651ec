//! The tool in hand with its options, and the stroke that is being made with it.

use crate::analysis::{Brush, BrushStroke};
use crate::garden::{Axis, Cell, Draft, Mirror, Pebble, Shape};
use crate::ui::commands::Tool;

pub struct Toolbox {
    pub tool: Tool,
    /// For a click with the band or block brush; a drag has its own.
    pub axis: Axis,
    /// Whether the ring brush lays finished sand cell by cell.
    pub single_cells: bool,
    pub groove: Shape,
    /// Each stroke is repeated in it.
    pub mirror: Option<Mirror>,
    /// Where the keyboard paints. It shows once an arrow key is pressed.
    pub cursor: Option<Cell>,
    held: Option<Held>,
}

/// A stroke that has been started, and neither released nor abandoned.
struct Held {
    stroke: BrushStroke,
    tool: Tool,
}

/// Whether a stroke uses the tool in hand, or erases whatever is in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Paint,
    Erase,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            axis: Axis::Across,
            single_cells: false,
            groove: Shape::GROOVES[0],
            mirror: None,
            cursor: None,
            held: None,
        }
    }
}

impl Toolbox {
    /// Steps to the next option of the tool in hand.
    pub fn next_option(&mut self) {
        match self.tool {
            Tool::Band | Tool::Block => self.axis = self.axis.other(),
            Tool::Ring => self.single_cells = !self.single_cells,
            Tool::Groove => self.groove = self.groove.next_groove(),
            _ => {}
        }
    }

    /// `None` for the tool that paints nothing.
    fn brush_of(&self, tool: Tool) -> Option<Brush> {
        Some(match tool {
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
            Tool::Select => return None,
        })
    }

    /// What a click would paint.
    pub fn brush(&self) -> Option<Brush> {
        self.brush_of(self.tool)
    }

    /// The stone being dragged, if one is.
    pub fn carried(&self, draft: &Draft) -> Option<Cell> {
        self.held.as_ref()?.stroke.carried(draft)
    }

    /// Starts a stroke.
    pub fn press(&mut self, cell: Cell, press: Press) {
        let tool = match press {
            Press::Paint => self.tool,
            Press::Erase => Tool::Eraser,
        };
        self.held = self.brush_of(tool).map(|brush| Held {
            stroke: BrushStroke::new(brush, cell),
            tool,
        });
    }

    pub fn reach(&mut self, target: Cell) {
        if let Some(held) = &mut self.held {
            held.stroke.reach(target);
        }
    }

    pub fn abandon(&mut self) {
        self.held = None;
    }

    /// Ends the stroke, and says which tool made it. `None` if there was no stroke.
    pub fn release(&mut self) -> Option<Tool> {
        self.held.take().map(|held| held.tool)
    }

    /// Why the stroke would change nothing if it ended now. `None` if it would change something.
    pub fn futility(&self, draft: &Draft) -> Option<&'static str> {
        self.held.as_ref()?.stroke.futility(draft)
    }

    /// The draft as it would be if the stroke ended now.
    pub fn in_progress(&self, draft: &Draft) -> Draft {
        let Some(held) = &self.held else {
            return draft.clone();
        };
        let painted = held.stroke.painted(draft);
        match self.mirror {
            Some(mirror) => mirror.repeat(draft, &painted),
            None => painted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::Point;
    use crate::ui::parts::cells_along;

    #[test]
    fn a_fast_drag_keeps_to_the_pointers_line() {
        let mut toolbox = Toolbox::default();
        let start = Cell::new(0, 0);
        toolbox.press(start, Press::Paint);
        for cell in cells_along(Point::centre(start), Point::centre(Cell::new(1, 4))) {
            toolbox.reach(cell);
        }
        let sand = Draft::from_rows(&[".....", ".....", "....."]).unwrap();
        assert_eq!(
            toolbox.in_progress(&sand).rows(),
            ["###..", "..###", "....."]
        );
    }
}
