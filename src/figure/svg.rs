//! The SVG back end of a scene.

use std::fmt::Write;

use super::scene::{Item, Point, Scene, point};
use super::{Colour, Face};

/// Text stays text: markup is escaped, and what XML cannot hold is dropped.
pub(super) fn escaped(text: &str) -> String {
    let legal = text
        .chars()
        .filter(|&c| (!c.is_control() || c == '\n') && !matches!(c, '\u{fffe}' | '\u{ffff}'));
    legal
        .collect::<String>()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn paint(colour: &str, opacity: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    format!(
        r##"{colour}="#{red:02x}{green:02x}{blue:02x}" {opacity}="{:.3}""##,
        f32::from(alpha) / 255.0
    )
}

fn fill(colour: Colour) -> String {
    paint("fill", "fill-opacity", colour)
}

/// A line of text on a baseline. `anchor` is `start` or `middle`.
pub(super) fn text(
    svg: &mut String,
    at: Point,
    words: &str,
    (size, face, colour): (f32, Face, Colour),
    anchor: &str,
) {
    let (font, words) = (face.svg_attributes(), escaped(words));
    _ = write!(
        svg,
        r#"<text x="{:.2}" y="{:.2}" font-size="{size:.2}" text-anchor="{anchor}" {font} {}>{words}</text>"#,
        at.x,
        at.y,
        fill(colour)
    );
}

/// Draws a scene with its top left corner at `corner`, at `scale` pixels to its unit.
pub(super) fn scene(svg: &mut String, scene: &Scene, corner: Point, scale: f32) {
    let place = |p: Point| corner + (p - scene.min) * scale;
    let path = |points: &[Point], closed: bool| {
        let steps: Vec<String> = points
            .iter()
            .map(|&p| format!("{:.2} {:.2}", place(p).x, place(p).y))
            .collect();
        format!("M{}{}", steps.join("L"), if closed { "Z" } else { "" })
    };
    for item in &scene.items {
        _ = match item {
            Item::Rectangle {
                min,
                max,
                fill: colour,
            } => {
                // Smoothing the edges of cells that touch would leave seams, but a thin wall needs it to show.
                let edges = if (max.x - min.x).min(max.y - min.y) * scale > 3.0 {
                    "crispEdges"
                } else {
                    "auto"
                };
                let corners = [*min, point(max.x, min.y), *max, point(min.x, max.y)];
                write!(
                    svg,
                    r#"<path d="{}" {} shape-rendering="{edges}"/>"#,
                    path(&corners, true),
                    fill(*colour)
                )
            }
            Item::Convex {
                points,
                fill: colour,
            } => {
                write!(
                    svg,
                    r#"<path d="{}" {}/>"#,
                    path(points, true),
                    fill(*colour)
                )
            }
            Item::Blob {
                contours,
                shade: [(from, first), (to, last)],
            } => {
                let (id, from, to) = (svg.len(), place(*from), place(*to));
                let [first, last] =
                    [*first, *last].map(|colour| paint("stop-color", "stop-opacity", colour));
                let outline: String = contours.iter().map(|contour| path(contour, true)).collect();
                _ = write!(
                    svg,
                    r#"<linearGradient id="g{id}" gradientUnits="userSpaceOnUse" x1="{:.2}" y1="{:.2}" x2="{:.2}" y2="{:.2}">"#,
                    from.x, from.y, to.x, to.y
                );
                _ = write!(
                    svg,
                    r#"<stop offset="0" {first}/><stop offset="1" {last}/></linearGradient>"#
                );
                write!(
                    svg,
                    r#"<path d="{outline}" fill-rule="evenodd" fill="url(#g{id})"/>"#
                )
            }
            Item::Line {
                points,
                closed,
                pen,
            } => {
                let dash = pen.dash.map_or(String::new(), |dash| {
                    format!(r#" stroke-dasharray="{:.2}""#, dash * scale)
                });
                let (line, stroke) = (
                    path(points, *closed),
                    paint("stroke", "stroke-opacity", pen.colour),
                );
                write!(
                    svg,
                    r#"<path d="{line}" fill="none" {stroke} stroke-width="{:.2}" stroke-linejoin="round"{dash}/>"#,
                    (pen.width * scale).max(0.65)
                )
            }
            Item::Text {
                at,
                text: words,
                size,
                face,
                colour,
            } => {
                text(
                    svg,
                    place(*at + point(0.0, 0.36 * size)),
                    words,
                    (size * scale, *face, *colour),
                    "middle",
                );
                Ok(())
            }
        };
    }
}
