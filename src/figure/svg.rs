//! The SVG back end of a page.
//!
//! Text is drawn as outlines, so that the picture needs no font. The words are in `<title>` and `<desc>`.

use std::collections::BTreeSet;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::{GlyphId, MetadataProvider};

use super::fonts::Face;
use super::page::{Mark, Page, Text};
use super::palette::Colour;
use super::scene::{Gradient, Item, Pen, Point, corners_of, point};
use crate::words::fingerprint;

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

/// A page as a file, which shows at `scale` times the page's size.
pub(super) fn document(page: &Page, scale: f32, background: Option<Colour>) -> String {
    let Point { x, y } = page.rounded_extent();
    let mut writer = Writer::default();
    if let Some(colour) = background {
        // It reaches past the page, so that no edge is left half covered.
        writer.rectangle(point(-1.0, -1.0), point(x + 1.0, y + 1.0), colour);
    }
    for mark in &page.marks {
        match mark {
            Mark::Drawing(items) => items.iter().for_each(|item| writer.item(item)),
            Mark::Backdrop(item) => writer.item(item),
            Mark::Text(text) => writer.text(text),
        }
    }

    let size = format!(
        r#"width="{:.0}" height="{:.0}" viewBox="0 0 {x} {y}""#,
        x * scale,
        y * scale
    );
    let title = escaped(&page.title);
    let words = escaped(&page.words.join("\n"));
    let Writer {
        definitions, body, ..
    } = writer;
    format!(
        "<svg {NAMESPACES} {size} role=\"img\"><title>{title}</title><desc>{words}</desc>\
         <defs>{definitions}</defs>{body}</svg>\n"
    )
}

/// Text stays text: markup is escaped, and what XML cannot hold is dropped.
fn escaped(text: &str) -> String {
    let is_illegal = |c: char| (c.is_control() && c != '\n') || c == '\u{fffe}' || c == '\u{ffff}';
    htmlize::escape_attribute(text.replace(is_illegal, "")).into_owned()
}

/// A colour as attributes with these names.
fn paint(colour: &str, opacity: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let mut attributes = format!(r##"{colour}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha < u8::MAX {
        attributes += &format!(r#" {opacity}="{:.3}""#, f32::from(alpha) / 255.0);
    }
    attributes
}

fn fill(colour: Colour) -> String {
    paint("fill", "fill-opacity", colour)
}

/// The `d` attribute of a path through some points.
fn path(points: &[Point], closed: bool) -> String {
    let step = |Point { x, y }: &Point| format!("{x:.2} {y:.2}");
    let steps: Vec<String> = points.iter().map(step).collect();
    let close = if closed { "Z" } else { "" };
    format!("M{}{close}", steps.join("L"))
}

/// The `d` attribute of a glyph, in its font's units and with y upwards.
fn outline(face: Face, glyph: u32) -> Option<String> {
    let glyph = face.tables()?.outline_glyphs().get(GlyphId::new(glyph))?;
    let mut pen = SvgPen::with_precision(0);
    let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
    glyph.draw(settings, &mut pen).ok()?;
    Some(pen.to_string())
}

/// Each definition's id follows from what it defines, so figures can share one HTML document.
#[derive(Default)]
struct Writer {
    body: String,
    definitions: String,
    defined: BTreeSet<String>,
}

impl Writer {
    fn item(&mut self, item: &Item) {
        match item {
            Item::Rectangle { min, max, fill } => self.rectangle(*min, *max, *fill),
            Item::Convex {
                points,
                fill: colour,
            } => {
                self.body += &format!(r#"<path d="{}" {}/>"#, path(points, true), fill(*colour));
            }
            Item::Blob { contours, shade } => self.blob(contours, shade),
            Item::Line {
                points,
                closed,
                pen,
            } => self.line(points, *closed, pen),
            // The page has made a mark of it.
            Item::Text { .. } => {}
        }
    }

    fn text(&mut self, text: &Text) {
        for run in &text.line.runs {
            let unit = text.size * run.size / run.face.units_per_em();
            let Point { x, y } = text.at;
            let transform = format!("matrix({unit:.6} 0 0 -{unit:.6} {x:.2} {y:.2})");
            self.body += &format!(r#"<g transform="{transform}" {}>"#, fill(text.colour));
            for glyph in &run.glyphs {
                let id = format!("{:?}{}", run.face, glyph.id);
                if self.defined.insert(id.clone()) {
                    let outline = outline(run.face, glyph.id).unwrap_or_default();
                    self.definitions += &format!(r#"<path id="{id}" d="{outline}"/>"#);
                }
                let at = glyph.at * (text.size / unit);
                let place = format!(r#"x="{:.0}" y="{:.0}""#, at.x, 0.0 - at.y);
                self.body += &format!(r##"<use xlink:href="#{id}" {place}/>"##);
            }
            self.body += "</g>";
        }
    }

    fn rectangle(&mut self, min: Point, max: Point, colour: Colour) {
        // Smoothing the edges of cells that touch would leave seams, but a thin wall needs it to
        // show at all.
        let thickness = (max.x - min.x).min(max.y - min.y);
        let edges = if thickness > 6.0 {
            "crispEdges"
        } else {
            "auto"
        };
        let path = path(&corners_of(min, max), true);
        let fill = fill(colour);
        self.body += &format!(r#"<path d="{path}" {fill} shape-rendering="{edges}"/>"#);
    }

    fn blob(&mut self, contours: &[Vec<Point>], shade: &Gradient) {
        let fill = if shade.start_colour == shade.end_colour {
            fill(shade.start_colour)
        } else {
            format!(r#"fill="url(#{})""#, self.gradient(shade))
        };
        let path: String = contours.iter().map(|it| path(it, true)).collect();
        self.body += &format!(r#"<path d="{path}" fill-rule="evenodd" {fill}/>"#);
    }

    /// Defines a gradient, and returns its id.
    fn gradient(&mut self, shade: &Gradient) -> String {
        let Point { x: x1, y: y1 } = shade.start;
        let Point { x: x2, y: y2 } = shade.end;
        let mut rest = format!(r#"x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}">"#);
        for (offset, colour) in [(0, shade.start_colour), (1, shade.end_colour)] {
            let colour = paint("stop-color", "stop-opacity", colour);
            rest += &format!(r#"<stop offset="{offset}" {colour}/>"#);
        }
        let id = format!("g{:x}", fingerprint(rest.as_bytes()));
        if self.defined.insert(id.clone()) {
            self.definitions += &format!(
                r#"<linearGradient id="{id}" gradientUnits="userSpaceOnUse" {rest}</linearGradient>"#
            );
        }
        id
    }

    fn line(&mut self, points: &[Point], closed: bool, pen: &Pen) {
        let path = path(points, closed);
        let mut stroke = paint("stroke", "stroke-opacity", pen.colour);
        stroke += &format!(
            r#" stroke-width="{:.2}" stroke-linejoin="round""#,
            pen.width
        );
        if let Some(dash) = pen.dash {
            stroke += &format!(r#" stroke-dasharray="{dash:.2}""#);
        }
        self.body += &format!(r#"<path d="{path}" fill="none" {stroke}/>"#);
    }
}
