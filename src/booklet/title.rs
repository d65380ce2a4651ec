//! A booklet's first page: its title, a raked garden, and its contents.

use super::blocks::{PALETTE, picture, sans, serif};
use super::flow::{CORNER, Flow};
use crate::figure::{Align, Board, Bookmark, LESSONS, Page, Point, point};
use crate::words::{counted, on_one_line};

const CONTENTS_WIDTH: f32 = 300.0;
const GAP: f32 = 44.0;

pub(super) struct Titles {
    pub campaign: String,
    /// The world, the slice or the one garden that the booklet is of.
    pub part: Option<String>,
}

impl Titles {
    pub fn on_one_line(&self) -> String {
        match &self.part {
            Some(part) => on_one_line(&format!("{}: {part}", self.campaign)),
            None => on_one_line(&self.campaign),
        }
    }

    pub fn write_the_first_page(&self, flow: &mut Flow, gardens: usize) {
        let room = flow.room();
        let heading = self.heading(room.x, gardens);
        let contents = contents(&flow.bookmarks);
        let spare = room.y - heading.extent.y - contents.extent.y - 2.0 * GAP;
        let mut blocks = vec![heading];
        // Many worlds leave no room for a picture.
        blocks.extend(emblem().filter(|emblem| emblem.extent.y <= spare));
        blocks.push(contents);

        let mut page = Page::default();
        for block in blocks {
            let gap = if page.extent.y > 0.0 { GAP } else { 0.0 };
            let corner = point((room.x - block.extent.x) / 2.0, page.extent.y + gap);
            page.extent = corner + block.extent;
            page.place(block, corner);
        }
        flow.proofread(&page, "the title page");
        // A page looks balanced with a little less room above than below.
        let above = 0.4 * (room.y - page.extent.y);
        flow.pages[0].place(page, CORNER + point(0.0, above));
    }

    fn heading(&self, width: f32, gardens: usize) -> Page {
        let about = format!(
            "{} of sand, to rake with a pencil",
            counted(gardens, "garden")
        );
        let lines = match &self.part {
            Some(part) => vec![(&self.campaign, serif(24.0)), (part, serif(50.0))],
            None => vec![(&self.campaign, serif(50.0))],
        };
        let mut block = Page::of_width(width);
        for (words, font) in lines.into_iter().chain([(&about, sans(14.0))]) {
            let corner = point(0.0, block.extent.y);
            let words = on_one_line(words);
            block.extent.y += block.aligned_text(corner, width, &words, font, Align::Centre) + 6.0;
        }
        block
    }
}

/// The garden of the first rule, raked. No puzzle's answer is given away by that.
fn emblem() -> Option<Page> {
    let example = LESSONS[0].example()?;
    let board = Board {
        grid: false,
        raking: Some(&example.raking),
        ..Board::printed()
    };
    let scene = board.scene(&example.garden, PALETTE);
    Some(picture(scene, 56.0, point(300.0, 300.0)))
}

fn contents(sections: &[Bookmark]) -> Page {
    let font = serif(17.0);
    let mut block = Page::of_width(CONTENTS_WIDTH);
    for section in sections {
        block.extent.y += font.line_height();
        let Point {
            x: right,
            y: baseline,
        } = block.extent;
        let title = font.fitted(&section.title, CONTENTS_WIDTH - 50.0);
        block.line(point(0.0, baseline), &title, font, Align::Left);
        let number = (section.page + 1).to_string();
        block.line(point(right, baseline), &number, font, Align::Right);
    }
    block
}
