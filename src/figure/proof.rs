//! Proofreading a page, for tests: whether anything on it is cut off, or covers anything else.

use skrifa::instance::{LocationRef, Size};
use skrifa::{GlyphId, MetadataProvider};

use super::page::{Mark, Page, Text};
use super::scene::{Item, Point, point};

/// The rectangle round the ink of one mark.
struct Ink {
    what: String,
    min: Point,
    max: Point,
    may_be_crossed: bool,
}

impl Ink {
    fn of(mark: &Mark) -> Option<Self> {
        let (what, points) = match mark {
            Mark::Drawing(items) => (
                "a drawing".to_owned(),
                items.iter().flat_map(Item::points).collect(),
            ),
            Mark::Backdrop(item) => ("a rule".to_owned(), item.points()),
            Mark::Text(text) => (
                text.line.runs.iter().map(|run| &*run.text).collect(),
                corners(text),
            ),
        };
        Some(Self {
            what,
            min: points.iter().copied().reduce(Point::min)?,
            max: points.iter().copied().reduce(Point::max)?,
            may_be_crossed: matches!(mark, Mark::Backdrop(_)),
        })
    }
}

/// Two corners of each glyph's outline.
fn corners(text: &Text) -> Vec<Point> {
    let mut corners = Vec::new();
    for run in &text.line.runs {
        let font = run.face.tables().unwrap();
        let metrics = font.glyph_metrics(Size::new(text.size * run.size), LocationRef::default());
        for glyph in &run.glyphs {
            // A space has none.
            let bounds = metrics.bounds(GlyphId::new(glyph.id)).unwrap_or_default();
            let origin = text.at + glyph.at * text.size;
            if bounds.x_min < bounds.x_max {
                corners.push(origin + point(bounds.x_min, -bounds.y_max));
                corners.push(origin + point(bounds.x_max, -bounds.y_min));
            }
        }
    }
    corners
}

impl Page {
    /// A sentence for each fault.
    pub fn faults(&self) -> Vec<String> {
        let inks: Vec<Ink> = self.marks.iter().filter_map(Ink::of).collect();
        let mut faults = Vec::new();
        for (index, ink) in inks.iter().enumerate() {
            if ink.min.x.min(ink.min.y) < 0.0
                || ink.max.x > self.extent.x
                || ink.max.y > self.extent.y
            {
                faults.push(format!("“{}” is cut off", ink.what));
            }
            for other in &inks[..index] {
                let shared = ink.max.min(other.max) - ink.min.max(other.min);
                if shared.x > 0.0 && shared.y > 0.0 && !ink.may_be_crossed && !other.may_be_crossed
                {
                    faults.push(format!(
                        "“{}” overlaps “{}” at {:?}",
                        ink.what, other.what, ink.min
                    ));
                }
            }
        }
        faults
    }

    /// The size of its smallest type, in pixels.
    pub fn smallest_type(&self) -> f32 {
        let size = |mark: &Mark| match mark {
            Mark::Text(text) => text.size,
            _ => f32::MAX,
        };
        self.marks.iter().map(size).fold(f32::MAX, f32::min)
    }

    /// All its words, with every space an ordinary one.
    pub fn plain_words(&self) -> String {
        self.words.join("\n").replace('\u{a0}', " ")
    }
}
