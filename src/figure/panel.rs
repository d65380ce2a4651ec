//! Boards side by side at one scale, each with a letter, a label and some figures under it.

use super::choices::Part;
use super::frame::Frame;
use super::page::{Page, SandLayer, share_of};
use super::scene::{Point, Scene, point};

/// There is a letter for each.
pub const MOST_PANELS: usize = 26;

/// The width of a cell, in pixels, if there is room.
const LARGEST_CELL: f32 = 56.0;
/// Boards go on to another row, rather than have smaller cells than this.
const SMALLEST_CELL: f32 = 17.0;
/// The least width of a panel, which leaves room for its words.
const NARROWEST: f32 = 150.0;
/// The same for a whole figure, and its title.
const NARROWEST_FIGURE: f32 = 300.0;
const GUTTER: f32 = 26.0;

pub(super) struct Panel {
    pub scene: Scene,
    /// What the board shows.
    pub label: String,
    /// Its figures.
    pub note: String,
    /// Lit sand to lay under the scene. Its place and its scale are filled in here.
    pub sand: Option<SandLayer>,
}

/// The letter of the panel at an index.
pub fn letter(index: usize) -> char {
    ('a'..='z').nth(index).unwrap_or('z')
}

pub(super) fn lay_out(mut panels: Vec<Panel>, frame: &Frame<'_>) -> Page {
    let mut largest = Point::default();
    for panel in &mut panels {
        panel.scene.crop();
        largest = largest.max(panel.scene.extent());
    }
    let room = frame.room();
    let mut columns = 1;
    if panels.len() > 1 {
        columns = frame.columns(usual_columns(panels.len(), largest, frame));
        columns = columns.min(panels.len());
    }
    let share = share_of(room.x, columns, GUTTER).max(NARROWEST);
    let cell = LARGEST_CELL.min(share / largest.x).min(room.y / largest.y);
    let least = share_of(NARROWEST_FIGURE, columns, GUTTER).max(NARROWEST);
    let width = (largest.x * cell).max(least);

    let has_letters = panels.len() > 1 && frame.shows(Part::Letters);
    for (index, panel) in panels.iter_mut().enumerate() {
        panel.label = frame.next_label(std::mem::take(&mut panel.label));
        if !frame.shows(Part::Labels) {
            panel.label.clear();
        }
        if has_letters {
            panel.label = format!("({})\u{a0}{}", letter(index), panel.label);
        }
    }

    let mut page = Page::default();
    while !panels.is_empty() {
        let row: Vec<Panel> = panels.drain(..columns.min(panels.len())).collect();
        let heights = row.iter().map(|panel| panel.scene.extent().y * cell);
        let room = point(width, heights.fold(0.0, f32::max));
        let blocks = row.into_iter().map(|panel| panel.block(room, cell, frame));
        page.add_row(blocks, width + GUTTER, 20.0);
    }
    page
}

/// As many as stay legible, spread evenly over the rows that they then take.
fn usual_columns(panels: usize, largest: Point, frame: &Frame<'_>) -> usize {
    let is_legible = |&columns: &usize| {
        let share = share_of(frame.room().x, columns, GUTTER);
        share >= NARROWEST && share / largest.x >= SMALLEST_CELL
    };
    // Two boards are there to be compared, however large they are.
    let most = (2..=panels).rfind(is_legible).unwrap_or(2);
    panels.div_ceil(panels.div_ceil(most))
}

impl Panel {
    /// The board at the foot of its `room`, so that the words of a row line up under their boards.
    fn block(self, room: Point, cell: f32, frame: &Frame<'_>) -> Page {
        let mut block = Page::of_size(room);
        let corner = point(0.0, room.y - self.scene.extent().y * cell);
        block.sand = self.sand.map(|sand| SandLayer {
            corner: corner - self.scene.min * cell,
            cell,
            ..sand
        });
        block.scene(self.scene, corner, cell);
        block.extent.y += 6.0;
        block.add_text(&self.label, frame.label_font(), 0.0);
        block.add_text(&self.note, frame.note_font(), 0.0);
        block
    }
}
