//! What every kind of figure is drawn within: its room, its type, its title and its caption.

use std::cell::RefCell;

use super::choices::{Choices, Offered, Part};
use super::fonts::{Face, Font};
use super::page::{LONGEST_TEXT, Page};
use super::palette::Palette;
use super::panel::letter;
use super::scene::{Point, point};
use super::style::{Shape, Style};
use crate::words::shortened;

/// The blank edge of a figure, in pixels.
const MARGIN: f32 = 20.0;
/// The width of a figure in a column of text, between its margins.
pub(super) const COLUMN: f32 = 560.0;
const SLIDE: Point = point(1280.0, 720.0);
const SLIDE_MARGIN: f32 = 36.0;

/// The designer's style and choices, while one figure is drawn.
pub struct Frame<'a> {
    pub(super) palette: &'static Palette,
    shape: Shape,
    /// In pixels, if it was chosen.
    width: Option<u32>,
    choices: &'a Choices,
    /// What the figure has asked about so far. So no table need say which kind has which part.
    offered: RefCell<Offered>,
}

impl<'a> Frame<'a> {
    pub fn new(style: &Style, choices: &'a Choices) -> Self {
        Self {
            palette: style.palette(),
            shape: style.shape,
            width: style.width,
            choices,
            offered: RefCell::default(),
        }
    }

    pub(super) fn is_a_slide(&self) -> bool {
        self.shape == Shape::Slide
    }

    /// The most that a figure should take between its margins. At a phone's width, a column is reduced
    /// to about three fifths, and the smallest type must still be read.
    pub(super) fn room(&self) -> Point {
        match self.shape {
            Shape::Column => point(COLUMN, 640.0),
            Shape::Slide => point(800.0, 300.0),
        }
    }

    /// How many columns of text the chosen width would hold, on a screen of twice the usual density.
    pub(super) fn columns_wide(&self) -> usize {
        let each = 2.0 * (COLUMN + 2.0 * MARGIN);
        let columns = self.width.map_or(0.0, |width| width as f32 / each);
        (columns as usize).max(1)
    }

    /// The words under the next panel, which are these unless others are chosen.
    pub(super) fn next_label(&self, unasked: String) -> String {
        let labels = &mut self.offered.borrow_mut().labels;
        let chosen = self.choices.labels.get(&letter(labels.len()));
        labels.push(unasked.clone());
        chosen.cloned().unwrap_or(unasked)
    }

    /// Whether to draw a part that is there unless it is turned off.
    pub(super) fn shows(&self, part: Part) -> bool {
        self.shows_or(part, true)
    }

    pub(super) fn shows_or(&self, part: Part, unasked: bool) -> bool {
        let mut offered = self.offered.borrow_mut();
        let unasked = *offered.parts.entry(part).or_insert(unasked);
        self.choices.parts.get(&part).copied().unwrap_or(unasked)
    }

    /// How many boards to set side by side.
    pub(super) fn columns(&self, unasked: usize) -> usize {
        self.offered.borrow_mut().columns = u8::try_from(unasked).ok();
        let chosen = self
            .choices
            .columns
            .map(|it| it.clamp(1, Choices::MOST_COLUMNS));
        chosen.map_or(unasked, usize::from)
    }

    /// For what a board shows.
    pub(super) fn label_font(&self) -> Font {
        Face::Medium.at(15.0, self.palette.ink)
    }

    /// For figures and scales.
    pub(super) fn note_font(&self) -> Font {
        Face::Sans.at(14.0, self.palette.secondary)
    }

    /// The whole figure, with this title and caption unless others are chosen.
    pub(super) fn finish(&self, title: &str, body: Page, caption: &str) -> Page {
        let own_title = self.choices.title.as_deref().unwrap_or(title);
        let own_caption = self.choices.caption.as_deref().unwrap_or(caption);
        let mut content = Page::of_width(body.extent.x);
        if self.shows(Part::Title) {
            content.add_text(own_title, Face::Serif.at(26.0, self.palette.ink), 0.0);
        }
        content.add_row([body], 0.0, 10.0);
        if self.shows(Part::Caption) {
            content.add_text(own_caption, Face::Serif.at(18.0, self.palette.ink), 12.0);
        }

        let mut page = match self.shape {
            Shape::Column => with_margins(content),
            Shape::Slide => on_a_slide(content),
        };
        page.title = match own_title {
            "" => page.words.first().cloned().unwrap_or_default(),
            _ => shortened(own_title, LONGEST_TEXT),
        };
        page.offered = Offered {
            title: title.to_owned(),
            caption: caption.to_owned(),
            ..self.offered.take()
        };
        page
    }
}

fn with_margins(content: Page) -> Page {
    let corner = point(MARGIN, MARGIN);
    let mut page = Page::of_size(content.extent + corner * 2.0);
    page.place(content, corner);
    page
}

fn on_a_slide(content: Page) -> Page {
    let room = SLIDE - point(SLIDE_MARGIN, SLIDE_MARGIN) * 2.0;
    let scale = (room.x / content.extent.x).min(room.y / content.extent.y);
    let corner = (SLIDE - content.extent * scale) * 0.5;
    let mut page = Page::of_size(SLIDE);
    page.place_scaled(content, corner, scale);
    page
}
