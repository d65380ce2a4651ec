//! Many gardens on one page.

use super::board::Board;
use super::fonts::Face;
use super::page::{MARGIN, Page};
use super::palette::Palette;
use super::scene::{Point, point};
use super::subject::Subject;
use crate::measure::short_summary;

/// The side of the square that each board fits in, in pixels.
const SIDE: f32 = 168.0;
const GAP: f32 = 22.0;
const PITCH: f32 = SIDE + GAP;
/// A board of fewer cells across than this is not enlarged to fill its square.
const FEWEST_CELLS: f32 = 7.3;

/// One garden of a sheet.
pub struct SheetCard<'a> {
    pub subject: Subject<'a>,
    /// A line of its own, such as its role.
    pub note: String,
}

/// Gardens in a grid, raked or else with their hints.
pub fn sheet(title: &str, cards: &[SheetCard<'_>], hints: bool, palette: &Palette) -> Page {
    let columns = if cards.len() > 40 {
        12
    } else {
        cards.len().clamp(2, 6)
    };
    let width = columns as f32 * PITCH - GAP;
    let mut page = Page::titled(title);
    let mut top = page.write_heading(width, palette);
    for row in cards.chunks(columns) {
        let mut bottom = top;
        for (column, card) in row.iter().enumerate() {
            let foot = point(MARGIN + column as f32 * PITCH, top + 12.0 + SIDE);
            card.draw_board(&mut page, foot, hints, palette);
            let end = card.write_caption(&mut page, foot, hints, palette);
            bottom = bottom.max(end + 8.0);
        }
        top = bottom;
    }
    page.extent = point(width + 2.0 * MARGIN, top + MARGIN - 8.0);
    page
}

impl SheetCard<'_> {
    /// Draws the board standing on `foot`, which is its bottom left corner.
    fn draw_board(&self, page: &mut Page, foot: Point, hints: bool, palette: &Palette) {
        let garden = &self.subject;
        let board = Board {
            raking: if hints { None } else { garden.raking },
            grid: hints,
            tone: garden.tone,
            ..Board::default()
        };
        let mut scene = board.scene(garden.draft, palette);
        if hints && let Some(hint) = &garden.hint {
            scene.mark(&hint.cells, palette.accent);
        }
        let extent = scene.extent();
        let scale = SIDE / extent.x.max(extent.y).max(FEWEST_CELLS);
        page.scene(&scene, foot - point(0.0, extent.y * scale), scale);
    }

    /// Writes the name and the small print below `at`, and returns how far down they end.
    fn write_caption(&self, page: &mut Page, mut at: Point, hints: bool, palette: &Palette) -> f32 {
        let garden = &self.subject;
        let serif = Face::Serif.at(17.0, palette.ink);
        at.y += 4.0 + page.text(at + point(0.0, 4.0), SIDE, garden.name, serif);

        let last_line = match &garden.hint {
            Some(hint) if hints => hint.text.clone(),
            _ => short_summary(garden.assessment),
        };
        let small_print = format!("{}{}\n{last_line}", self.note, garden.rake());
        at.y + page.text(
            at,
            SIDE,
            &small_print,
            Face::Sans.at(10.0, palette.secondary),
        )
    }
}
