//! The PDF back end of pages. No other file knows of `krilla`, which also subsets the fonts.
//!
//! Nothing in a file depends on the time, so the same pages always give the same bytes.

use std::collections::BTreeMap;

use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{
    Fill, FillRule, LineJoin, LinearGradient, Paint, SpreadMethod, Stop, Stroke, StrokeDash,
};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::FigureError;
use super::fonts::Face;
use super::page::{Mark, Page, Text};
use super::palette::Colour;
use super::scene::{Gradient, Item, Pen, Point};
use super::shaping::Run;

/// A point is 1/72 inch, and a page's pixel 1/96.
const POINTS_PER_PIXEL: f32 = 0.75;

/// An entry in a reader's table of contents.
pub struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
    /// How far down that page it leads, in pixels.
    pub down: f32,
    pub within: Vec<Bookmark>,
}

impl Bookmark {
    fn node(&self) -> OutlineNode {
        let place = geom::Point::from_xy(0.0, self.down * POINTS_PER_PIXEL);
        let mut node = OutlineNode::new(self.title.clone(), XyzDestination::new(self.page, place));
        for child in &self.within {
            node.push_child(child.node());
        }
        node
    }
}

/// A file that is being made.
pub struct Pdf {
    document: Document,
    fonts: BTreeMap<Face, Font>,
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        let mut document = Document::new_with(SerializeSettings {
            enable_tagging: false,
            ..SerializeSettings::default()
        });
        let metadata = Metadata::new().title(title.to_owned());
        document.set_metadata(metadata.creator("Samon".to_owned()));
        let load = |face: Face| Some((face, Font::new(face.bytes().into(), 0)?));
        Self {
            document,
            fonts: Face::ALL.into_iter().filter_map(load).collect(),
        }
    }

    /// Adds a page at `scale` times its own size.
    pub fn add_page(
        &mut self,
        page: &Page,
        scale: f32,
        background: Option<Colour>,
    ) -> Result<(), FigureError> {
        let scale = scale * POINTS_PER_PIXEL;
        let size = page.extent * scale;
        let settings = PageSettings::from_wh(size.x, size.y);
        let settings = settings.ok_or(FigureError::drawing("it has no size"))?;
        let mut sheet = self.document.start_page_with(settings);
        let mut writer = Writer {
            surface: sheet.surface(),
            fonts: &self.fonts,
        };
        writer
            .surface
            .push_transform(&Transform::from_scale(scale, scale));
        if let Some(fill) = background {
            writer.item(&Item::Rectangle {
                min: Point::default(),
                max: page.extent,
                fill,
            });
        }
        for mark in &page.marks {
            match mark {
                Mark::Drawing(items) => items.iter().for_each(|item| writer.item(item)),
                Mark::Backdrop(item) => writer.item(item),
                Mark::Text(text) => writer.text(text),
            }
        }
        writer.surface.pop();
        Ok(())
    }

    pub fn finish(mut self, bookmarks: &[Bookmark]) -> Result<Vec<u8>, FigureError> {
        if !bookmarks.is_empty() {
            let mut outline = Outline::new();
            bookmarks
                .iter()
                .for_each(|it| outline.push_child(it.node()));
            self.document.set_outline(outline);
        }
        let bytes = self.document.finish();
        bytes.map_err(|error| FigureError::drawing(format!("{error:?}")))
    }
}

struct Writer<'a, 'b> {
    surface: Surface<'a>,
    fonts: &'b BTreeMap<Face, Font>,
}

impl Writer<'_, '_> {
    fn item(&mut self, item: &Item) {
        match item {
            Item::Rectangle { fill, .. } | Item::Convex { fill, .. } => {
                self.fill_with(flat(*fill));
                self.path(&[item.points()], true);
            }
            Item::Blob { contours, shade } => {
                self.fill_with(shaded(shade));
                self.path(contours, true);
            }
            Item::Line {
                points,
                closed,
                pen,
            } => {
                self.surface.set_fill(None);
                self.surface.set_stroke(Some(stroke(pen)));
                self.path(std::slice::from_ref(points), *closed);
            }
            // The page has made a mark of it.
            Item::Text { .. } => {}
        }
    }

    fn fill_with(&mut self, fill: Fill) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(fill));
    }

    fn path(&mut self, contours: &[Vec<Point>], closed: bool) {
        // More digits would double the file, and no printer could show them.
        let round = |length: f32| (length * 100.0).round() / 100.0;
        let mut path = PathBuilder::new();
        for (first, rest) in contours.iter().filter_map(|it| it.split_first()) {
            path.move_to(round(first.x), round(first.y));
            for at in rest {
                path.line_to(round(at.x), round(at.y));
            }
            if closed {
                path.close();
            }
        }
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, text: &Text) {
        self.fill_with(flat(text.colour));
        for run in &text.line.runs {
            let (Some(font), Some(first)) = (self.fonts.get(&run.face), run.glyphs.first()) else {
                continue;
            };
            let start = text.at + first.at * text.size;
            let start = geom::Point::from_xy(start.x, start.y);
            let size = text.size * run.size;
            let glyphs = glyphs(run);
            self.surface
                .draw_glyphs(start, &glyphs, font.clone(), &run.text, size, false);
        }
    }
}

/// A run's glyphs, each with the step to the next one's origin.
fn glyphs(run: &Run) -> Vec<KrillaGlyph> {
    let mut glyphs = Vec::new();
    for (index, glyph) in run.glyphs.iter().enumerate() {
        let step = match run.glyphs.get(index + 1) {
            Some(next) => next.at.x - glyph.at.x,
            None => glyph.advance,
        };
        let rise = run.glyphs[0].at.y - glyph.at.y;
        glyphs.push(KrillaGlyph {
            glyph_id: GlyphId::new(glyph.id),
            text_range: glyph.bytes.clone(),
            x_advance: step / run.size,
            x_offset: 0.0,
            y_offset: rise / run.size,
            y_advance: 0.0,
            location: None,
        });
    }
    glyphs
}

fn solid(Colour([red, green, blue, _]): Colour) -> rgb::Color {
    rgb::Color::new(red, green, blue)
}

fn opacity(Colour([_, _, _, alpha]): Colour) -> NormalizedF32 {
    NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE)
}

fn flat(colour: Colour) -> Fill {
    Fill {
        paint: solid(colour).into(),
        opacity: opacity(colour),
        rule: FillRule::EvenOdd,
    }
}

fn shaded(shade: &Gradient) -> Fill {
    if shade.start_colour == shade.end_colour {
        return flat(shade.start_colour);
    }
    let stop = |offset, colour| Stop {
        offset,
        color: solid(colour).into(),
        opacity: opacity(colour),
    };
    let gradient = LinearGradient {
        x1: shade.start.x,
        y1: shade.start.y,
        x2: shade.end.x,
        y2: shade.end.y,
        transform: Transform::identity(),
        spread_method: SpreadMethod::Pad,
        stops: vec![
            stop(NormalizedF32::ZERO, shade.start_colour),
            stop(NormalizedF32::ONE, shade.end_colour),
        ],
        anti_alias: false,
    };
    Fill {
        paint: Paint::from(gradient),
        opacity: NormalizedF32::ONE,
        rule: FillRule::EvenOdd,
    }
}

fn stroke(pen: &Pen) -> Stroke {
    Stroke {
        paint: solid(pen.colour).into(),
        width: pen.width,
        line_join: LineJoin::Round,
        opacity: opacity(pen.colour),
        dash: pen.dash.map(|dash| StrokeDash {
            array: vec![dash],
            offset: 0.0,
        }),
        ..Stroke::default()
    }
}
