//! The SVG back end of a scene.

use super::fonts::Font;
use super::palette::Colour;
use super::scene::{Gradient, Item, Pen, Point, Scene, point};

/// A thinner line, in pixels, would fade away.
const THINNEST_LINE: f32 = 0.65;

/// Text stays text: markup is escaped, and what XML cannot hold is dropped.
pub(super) fn escaped(text: &str) -> String {
    let is_illegal = |c: char| (c.is_control() && c != '\n') || c == '\u{fffe}' || c == '\u{ffff}';
    htmlize::escape_attribute(text.replace(is_illegal, "")).into_owned()
}

/// A colour as two attributes with these names.
fn paint(colour: &str, opacity: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    format!(
        r##"{colour}="#{red:02x}{green:02x}{blue:02x}" {opacity}="{:.3}""##,
        f32::from(alpha) / 255.0
    )
}

fn fill(colour: Colour) -> String {
    paint("fill", "fill-opacity", colour)
}

/// Which part of a line of text is at its point.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Anchor {
    Start,
    Middle,
}

/// A line of text on a baseline.
pub(super) fn text(svg: &mut String, at: Point, words: &str, font: Font, anchor: Anchor) {
    let Point { x, y } = at;
    let place = format!(
        r#"x="{x:.2}" y="{y:.2}" font-size="{:.2}" text-anchor="{anchor}""#,
        font.size
    );
    let face = font.face.svg_attributes();
    let fill = fill(font.colour);
    *svg += &format!("<text {place} {face} {fill}>{}</text>", escaped(words));
}

/// Draws a scene with its top left corner at `corner`, at `scale` pixels to its unit.
pub(super) fn scene(svg: &mut String, scene: &Scene, corner: Point, scale: f32) {
    let mut writer = SceneWriter {
        svg,
        origin: scene.min,
        corner,
        scale,
    };
    for item in &scene.items {
        writer.item(item);
    }
}

struct SceneWriter<'a> {
    svg: &'a mut String,
    /// The point of the scene that goes at `corner`.
    origin: Point,
    corner: Point,
    scale: f32,
}

impl SceneWriter<'_> {
    fn item(&mut self, item: &Item) {
        match item {
            Item::Rectangle { min, max, fill } => self.rectangle(*min, *max, *fill),
            Item::Convex { points, fill } => self.convex(points, *fill),
            Item::Blob { contours, shade } => self.blob(contours, shade),
            Item::Line {
                points,
                closed,
                pen,
            } => self.line(points, *closed, pen),
            Item::Text {
                at,
                text: words,
                size,
                face,
                colour,
            } => {
                // The baseline is half a digit's height below the centre.
                let baseline = self.place(*at + point(0.0, 0.36 * size));
                let font = face.at(size * self.scale, *colour);
                text(self.svg, baseline, words, font, Anchor::Middle);
            }
        }
    }

    fn place(&self, at: Point) -> Point {
        self.corner + (at - self.origin) * self.scale
    }

    /// The `d` attribute of a path through some points.
    fn path(&self, points: &[Point], closed: bool) -> String {
        let mut steps = Vec::new();
        for &at in points {
            let Point { x, y } = self.place(at);
            steps.push(format!("{x:.2} {y:.2}"));
        }
        let close = if closed { "Z" } else { "" };
        format!("M{}{close}", steps.join("L"))
    }

    fn rectangle(&mut self, min: Point, max: Point, colour: Colour) {
        // Smoothing the edges of cells that touch would leave seams, but a thin wall needs it to
        // show at all.
        let thickness = (max.x - min.x).min(max.y - min.y) * self.scale;
        let edges = if thickness > 3.0 {
            "crispEdges"
        } else {
            "auto"
        };
        let path = self.path(&[min, point(max.x, min.y), max, point(min.x, max.y)], true);
        let fill = fill(colour);
        *self.svg += &format!(r#"<path d="{path}" {fill} shape-rendering="{edges}"/>"#);
    }

    fn convex(&mut self, points: &[Point], colour: Colour) {
        let path = self.path(points, true);
        *self.svg += &format!(r#"<path d="{path}" {}/>"#, fill(colour));
    }

    fn blob(&mut self, contours: &[Vec<Point>], shade: &Gradient) {
        // The length so far is a number that no other gradient has.
        let id = format!("g{}", self.svg.len());
        self.gradient(&id, shade);
        let path: String = contours
            .iter()
            .map(|contour| self.path(contour, true))
            .collect();
        *self.svg += &format!(r#"<path d="{path}" fill-rule="evenodd" fill="url(#{id})"/>"#);
    }

    fn gradient(&mut self, id: &str, shade: &Gradient) {
        let Point { x: x1, y: y1 } = self.place(shade.start);
        let Point { x: x2, y: y2 } = self.place(shade.end);
        let ends = format!(r#"x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}""#);
        *self.svg +=
            &format!(r#"<linearGradient id="{id}" gradientUnits="userSpaceOnUse" {ends}>"#);
        for (offset, colour) in [(0, shade.start_colour), (1, shade.end_colour)] {
            let colour = paint("stop-color", "stop-opacity", colour);
            *self.svg += &format!(r#"<stop offset="{offset}" {colour}/>"#);
        }
        *self.svg += "</linearGradient>";
    }

    fn line(&mut self, points: &[Point], closed: bool, pen: &Pen) {
        let path = self.path(points, closed);
        let width = (pen.width * self.scale).max(THINNEST_LINE);
        let mut stroke = paint("stroke", "stroke-opacity", pen.colour);
        stroke += &format!(r#" stroke-width="{width:.2}" stroke-linejoin="round""#);
        if let Some(dash) = pen.dash {
            stroke += &format!(r#" stroke-dasharray="{:.2}""#, dash * self.scale);
        }
        *self.svg += &format!(r#"<path d="{path}" fill="none" {stroke}/>"#);
    }
}
