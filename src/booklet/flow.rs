//! Running blocks down the pages of a booklet, and noting any that cannot be printed.

use super::Paper;
use super::blocks::{PALETTE, sans, serif};
use crate::figure::{Align, Bookmark, LONGEST_TEXT, Page, Pen, Point, point, share_of};
use crate::words::{excerpt, grouped, shortened};

/// The top left corner of the printed area. No office printer needs as much round it.
pub(super) const CORNER: Point = point(72.0, 60.0);
/// The room under the printed area, which holds the page's number.
const FOOT: f32 = 76.0;
/// Between one row of blocks and the next.
const GAP: f32 = 26.0;
/// Between the blocks of a row.
const GUTTER: f32 = 24.0;

pub(super) struct Flow {
    paper: Point,
    /// The first is left blank for the title, which needs the others' numbers.
    pub pages: Vec<Page>,
    /// How far down the last page's printed area the next row may begin.
    down: f32,
    pub bookmarks: Vec<Bookmark>,
    pub faults: Vec<String>,
}

impl Flow {
    pub fn new(paper: Paper) -> Self {
        Self {
            paper: paper.size(),
            pages: vec![Page::of_size(paper.size())],
            down: 0.0,
            bookmarks: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// The size of the printed area.
    pub fn room(&self) -> Point {
        self.paper - point(2.0 * CORNER.x, CORNER.y + FOOT)
    }

    /// The width of each of so many blocks in a row.
    pub fn share(&self, columns: usize) -> f32 {
        share_of(self.room().x, columns, GUTTER)
    }

    fn turn_the_page(&mut self) {
        self.pages.push(Page::of_size(self.paper));
        self.down = 0.0;
    }

    /// Begins a section on a new page, with a heading and a bookmark.
    pub fn begin(&mut self, heading: &str) {
        self.turn_the_page();
        let width = self.room().x;
        let mut block = Page::of_width(width);
        block.add_text(heading, serif(30.0), 0.0);
        let y = block.extent.y + 2.0;
        block.rule(
            [point(0.0, y), point(width, y)],
            Pen::solid(1.0, PALETTE.ink),
        );
        self.proofread(&block, &format!("the heading “{}”", excerpt(heading)));
        let bookmark = self.add_row(vec![block], 1).bookmark(heading);
        self.bookmarks.push(bookmark);
    }

    /// Notes what is wrong with a block, which is about some `subject`.
    pub fn proofread(&mut self, block: &Page, subject: &str) {
        let missing = block.undrawn();
        let mut faults = Vec::new();
        if !missing.letters.is_empty() {
            faults.push(format!(
                "{subject} has {}, which the fonts lack",
                missing.named()
            ));
        }
        if missing.has_cut_a_text {
            let limit = grouped(LONGEST_TEXT as u128);
            faults.push(format!(
                "{subject} has a text of more than {limit} characters"
            ));
        } else if block.extent.y > self.room().y + 0.5 {
            faults.push(format!("{subject} has more words than a page holds"));
        }
        // A name is in three blocks.
        faults.retain(|fault| !self.faults.contains(fault));
        self.faults.extend(faults);
    }

    /// Puts blocks side by side, each in one of so many columns, on a new page if they need one.
    pub fn add_row(&mut self, blocks: Vec<Page>, columns: usize) -> Spot {
        let mut row = Page::default();
        row.add_row(blocks, self.share(columns) + GUTTER, 0.0);
        if self.down > 0.0 && self.down + row.extent.y > self.room().y {
            self.turn_the_page();
        }
        let corner = CORNER + point(0.0, self.down);
        self.down += row.extent.y + GAP;
        let page = self.pages.len() - 1;
        self.pages[page].place(row, corner);
        Spot {
            page,
            down: corner.y,
        }
    }

    /// Writes the title, the section and the number at the foot of each page but the first.
    pub fn number_the_pages(&mut self, title: &str) {
        let font = sans(11.0);
        let width = (self.room().x - 80.0) / 2.0;
        let title = font.fitted(title, width);
        let baseline = self.paper.y - 46.0;
        for (index, page) in self.pages.iter_mut().enumerate().skip(1) {
            page.line(point(CORNER.x, baseline), &title, font, Align::Left);
            let right = point(self.paper.x - CORNER.x, baseline);
            if let Some(section) = self.bookmarks.iter().rfind(|it| it.page <= index) {
                let name = font.fitted(&section.title, width);
                page.line(right - point(36.0, 0.0), &name, font, Align::Right);
            }
            page.line(right, &(index + 1).to_string(), font, Align::Right);
        }
    }
}

/// Where a row was put.
pub(super) struct Spot {
    page: usize,
    down: f32,
}

impl Spot {
    pub fn bookmark(&self, title: &str) -> Bookmark {
        Bookmark {
            title: shortened(&title.replace('\u{a0}', " "), 200),
            page: self.page,
            down: self.down - 12.0,
            within: Vec::new(),
        }
    }
}
