//! Drawings and text that have been laid out, in pixels of 1/96 inch.
//!
//! A page is a whole figure, a sheet of the booklet, or a block that is then [placed](Page::place) on
//! one of those. `output` writes it as a file.

use super::choices::Offered;
use super::fonts::{Font, Undrawn};
use super::palette::Colour;
use super::scene::{Item, Pen, Point, Scene, point};
use super::shaping::{Course, Line};
use crate::garden::{Draft, Walk};
use crate::sand::Light;

/// From one baseline to the next, in ems.
const LINE_HEIGHT: f32 = 1.35;
/// A thinner line, in pixels, would fade away.
const THINNEST_LINE: f32 = 0.65;
/// A text is cut at so many characters. No name, hint or poem that is meant to be read comes near this.
pub const LONGEST_TEXT: usize = 1000;

/// Lit sand that lies under a board on a page.
pub(super) struct SandLayer {
    pub draft: Draft,
    pub raking: Walk,
    pub light: Light,
    /// Its top left corner.
    pub corner: Point,
    /// The width of a cell.
    pub cell: f32,
}

/// One thing on a page.
pub(super) enum Mark {
    /// A board or a bar, which nothing else may cover. It has no [`Item::Text`].
    Drawing(Vec<Item>),
    /// A rule or a frame, which other things may cross.
    Backdrop(Item),
    Text(Text),
}

/// One line of text.
pub(super) struct Text {
    pub line: Line,
    /// The start of its baseline or, if it runs down, the middle of its top.
    pub at: Point,
    pub size: f32,
    pub colour: Colour,
}

/// Which part of a line lies at its point.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of the line that is left of the point.
    fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

impl Font {
    /// The width of a text on one line.
    pub fn width(self, text: &str) -> f32 {
        Line::new(text, self.face, Course::Across).length * self.size
    }

    pub fn line_height(self) -> f32 {
        LINE_HEIGHT * self.size
    }

    /// As much of a text's start as fits a width, with an ellipsis if that is not all of it.
    pub fn fitted(self, text: &str, width: f32) -> String {
        let text = cut_short(text);
        if self.width(&text) <= width {
            return text;
        }
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let start = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = ends.partition_point(|&end| self.width(&start(end)) <= width);
        ends[..fitting]
            .last()
            .map_or(String::new(), |&end| start(end))
    }
}

#[derive(Default)]
pub struct Page {
    pub(super) title: String,
    /// Every word on the page, for those who cannot see it.
    pub(super) words: Vec<String>,
    /// Pixels across and down at a scale of 100%.
    pub extent: Point,
    /// From the bottom up.
    pub(super) marks: Vec<Mark>,
    pub(super) sand: Option<SandLayer>,
    /// Points that move with it when it is placed, so that the window can find them.
    pub(super) spots: Vec<Point>,
    /// Whether any text was longer than [`LONGEST_TEXT`].
    has_cut_a_text: bool,
    /// What the designer could have chosen about it.
    pub offered: Offered,
}

impl Page {
    pub fn of_size(extent: Point) -> Self {
        Self {
            extent,
            ..Self::default()
        }
    }

    /// An empty block, which grows downwards as rows and texts are added.
    pub fn of_width(width: f32) -> Self {
        Self::of_size(point(width, 0.0))
    }

    /// One scene and nothing else, `side` pixels square.
    pub fn thumbnail(scene: &Scene, side: f32) -> Self {
        let scale = side / scene.extent().x.max(scene.extent().y);
        let mut page = Self::of_size(point(side, side));
        let corner = (page.extent - scene.extent() * scale) * 0.5;
        page.scene(scene.clone(), corner, scale);
        page
    }

    /// Draws a scene with its top left corner at `corner`, at `scale` pixels to its unit.
    pub fn scene(&mut self, scene: Scene, corner: Point, scale: f32) {
        let mut shapes = Vec::new();
        let mut texts = Vec::new();
        for mut item in scene.items {
            item.transform(scale, corner - scene.min * scale);
            if item.is_invisible() {
                continue;
            }
            if let Item::Line { pen, .. } = &mut item {
                pen.width = pen.width.max(THINNEST_LINE);
            }
            match item {
                Item::Text {
                    at,
                    text,
                    size,
                    face,
                    colour,
                } => {
                    texts.push((at, text, face.at(size, colour)));
                }
                shape => shapes.push(shape),
            }
        }
        self.marks.push(Mark::Drawing(shapes));
        for (centre, text, font) in texts {
            // The baseline is half a digit's height below the centre.
            self.line(
                centre + point(0.0, 0.36 * font.size),
                &text,
                font,
                Align::Centre,
            );
        }
    }

    pub fn rule(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.marks.push(Mark::Backdrop(Item::Line {
            points: points.into(),
            closed: false,
            pen,
        }));
    }

    /// A filled rectangle.
    pub fn block(&mut self, min: Point, max: Point, fill: Colour) {
        let rectangle = Item::Rectangle { min, max, fill };
        self.marks.push(Mark::Drawing(vec![rectangle]));
    }

    /// Writes a text on one baseline.
    pub fn line(&mut self, at: Point, text: &str, font: Font, align: Align) {
        let line = Line::new(&self.note(text), font.face, Course::Across);
        self.set(line, at, font, align);
    }

    /// Wraps text into a column under `top_left`, and returns the height that it took.
    pub fn text(&mut self, top_left: Point, width: f32, text: &str, font: Font) -> f32 {
        self.aligned_text(top_left, width, text, font, Align::Left)
    }

    pub fn aligned_text(
        &mut self,
        top_left: Point,
        width: f32,
        text: &str,
        font: Font,
        align: Align,
    ) -> f32 {
        let mut height = 0.0;
        for paragraph in self.note(text).lines() {
            for line in Line::wrapped(paragraph, font.face, Course::Across, width / font.size) {
                let baseline = top_left + point(width * align.share(), height + font.size);
                self.set(line, baseline, font, align);
                height += font.line_height();
            }
        }
        height
    }

    /// A block of verse, in which the rest of a line that is too long is indented.
    pub fn of_verse(text: &str, font: Font, width: f32) -> Self {
        let mut block = Self::of_width(width);
        for verse in block.note(text).lines() {
            let mut indent = 0.0;
            for line in Line::wrapped(verse, font.face, Course::Across, width / font.size - 1.0) {
                let baseline = point(indent, block.extent.y + font.size);
                block.set(line, baseline, font, Align::Left);
                block.extent.y += font.line_height();
                indent = font.size;
            }
        }
        block
    }

    /// A block of text that runs down, in columns of at most some height from right to left.
    pub(super) fn of_columns(text: &str, font: Font, tallest: f32) -> Self {
        const PITCH: f32 = 1.7;

        let mut page = Self::default();
        let mut columns = Vec::new();
        for paragraph in page.note(text).lines() {
            let longest = tallest / font.size;
            columns.extend(Line::wrapped(paragraph, font.face, Course::Down, longest));
        }
        for (line, index) in columns.into_iter().rev().zip(0_u16..) {
            let middle = (0.5 + PITCH * f32::from(index)) * font.size;
            let end = point(middle + 0.5 * font.size, line.length * font.size);
            page.extent = page.extent.max(end);
            page.set(line, point(middle, 0.0), font, Align::Left);
        }
        page
    }

    /// Adds a text to the page's words, and returns as much of it as is drawn.
    fn note(&mut self, text: &str) -> String {
        self.has_cut_a_text |= text.chars().nth(LONGEST_TEXT).is_some();
        let text = cut_short(text.trim());
        if !text.is_empty() {
            self.words.push(text.clone());
        }
        text
    }

    fn set(&mut self, line: Line, at: Point, font: Font, align: Align) {
        self.marks.push(Mark::Text(Text {
            at: at - point(line.length * font.size * align.share(), 0.0),
            line,
            size: font.size,
            colour: font.colour,
        }));
    }

    /// Puts a block on the page, with its top left corner at `corner`.
    pub fn place(&mut self, block: Self, corner: Point) {
        self.place_scaled(block, corner, 1.0);
    }

    pub(super) fn place_scaled(&mut self, block: Self, corner: Point, scale: f32) {
        self.words.extend(block.words);
        self.has_cut_a_text |= block.has_cut_a_text;
        let spots = block.spots.iter().map(|&spot| spot * scale + corner);
        self.spots.extend(spots);
        for mut mark in block.marks {
            match &mut mark {
                Mark::Drawing(items) => items.iter_mut().for_each(|it| it.transform(scale, corner)),
                Mark::Backdrop(item) => item.transform(scale, corner),
                Mark::Text(text) => {
                    text.at = text.at * scale + corner;
                    text.size *= scale;
                }
            }
            self.marks.push(mark);
        }
        if let Some(mut sand) = block.sand {
            sand.corner = sand.corner * scale + corner;
            sand.cell *= scale;
            self.sand = Some(sand);
        }
    }

    /// Puts blocks side by side at the foot of the page, which grows to hold them. They start
    /// `pitch` apart, and `gap` below anything that is there.
    pub fn add_row(&mut self, blocks: impl IntoIterator<Item = Self>, pitch: f32, gap: f32) {
        let top = if self.marks.is_empty() {
            0.0
        } else {
            self.extent.y + gap
        };
        for (block, column) in blocks.into_iter().zip(0_u16..) {
            let corner = point(f32::from(column) * pitch, top);
            self.extent = self.extent.max(corner + block.extent);
            self.place(block, corner);
        }
    }

    /// Wraps text at the foot of the page, `gap` below anything that is there. An empty text takes
    /// no room.
    pub fn add_text(&mut self, text: &str, font: Font, gap: f32) {
        let mut block = Self::of_width(self.extent.x);
        block.extent.y = block.text(Point::default(), self.extent.x, text, font);
        if block.extent.y > 0.0 {
            self.add_row([block], 0.0, gap);
        }
    }

    pub fn undrawn(&self) -> Undrawn {
        Undrawn {
            has_cut_a_text: self.has_cut_a_text,
            ..Undrawn::in_text(&self.words.concat())
        }
    }
}

/// The width that each of some columns has of a whole, with a gutter between them.
pub fn share_of(whole: f32, columns: usize, gutter: f32) -> f32 {
    (whole + gutter) / columns as f32 - gutter
}

fn cut_short(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
