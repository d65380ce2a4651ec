//! Boards side by side on a page, each with a label and a caption under it.

use super::fonts::Face;
use super::page::{MARGIN, Page};
use super::palette::Palette;
use super::scene::{Point, Scene, point};
use super::walls::WALL;

/// The width of a cell, in pixels.
pub(super) const CELL: f32 = 48.0;
/// A panel is at least this many cells wide, to leave room for its words.
const NARROWEST: f32 = 5.0;
/// The space between one panel's words and the next one's.
const GUTTER: f32 = 44.0;

pub(super) struct Panel {
    pub scene: Scene,
    pub label: String,
    pub caption: String,
}

/// A page of panels.
pub(super) struct PanelRow {
    pub page: Page,
    /// The top left corner of the first panel's sand.
    pub first_sand: Point,
}

impl PanelRow {
    pub fn new(title: &str, panels: &[Panel], palette: &Palette) -> Self {
        // Each panel gets the room that the largest needs.
        let mut largest = point(NARROWEST, 0.0);
        for panel in panels {
            largest = largest.max(panel.scene.extent());
        }
        let room = largest * CELL;
        let width = room.x * panels.len() as f32;

        let mut page = Page::titled(title);
        let top = page.write_heading(width, palette);
        let mut bottom = top;
        let mut first_sand = Point::default();
        for (
            index,
            Panel {
                scene,
                label,
                caption,
            },
        ) in panels.iter().enumerate()
        {
            // The walls line up with the text; the veranda's margin hangs outside.
            let left = MARGIN + index as f32 * room.x;
            let corner = point(left + (scene.min.x + WALL) * CELL, top);
            page.scene(scene, corner, CELL);
            if index == 0 {
                first_sand = corner - scene.min * CELL;
            }

            let mut at = point(left, top + room.y + 6.0);
            at.y += page.text(
                at,
                room.x - GUTTER,
                label,
                Face::Medium.at(14.0, palette.ink),
            );
            at.y += page.text(
                at,
                room.x - GUTTER,
                caption,
                Face::Sans.at(13.0, palette.secondary),
            );
            bottom = bottom.max(at.y);
        }
        page.extent = point(width + 2.0 * MARGIN - GUTTER, bottom + MARGIN - 6.0);
        Self { page, first_sand }
    }
}
