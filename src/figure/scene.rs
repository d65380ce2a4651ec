//! A picture as plain paths, fills and text, for any back end to draw.

use std::f32::consts::TAU;

use super::fonts::Face;
use super::palette::Colour;
use crate::garden::Cell;
pub use crate::plane::{Point, point};

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub colour: Colour,
    /// The length of a dash and of a gap.
    pub dash: Option<f32>,
}

impl Pen {
    pub fn solid(width: f32, colour: Colour) -> Self {
        Self {
            width,
            colour,
            dash: None,
        }
    }

    pub fn dashed(width: f32, colour: Colour) -> Self {
        Self {
            width,
            colour,
            dash: Some(0.07),
        }
    }
}

/// A colour that changes evenly from one point to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gradient {
    pub start: Point,
    pub start_colour: Colour,
    pub end: Point,
    pub end_colour: Colour,
}

/// One shape of a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Rectangle {
        min: Point,
        max: Point,
        fill: Colour,
    },
    Convex {
        points: Vec<Point>,
        fill: Colour,
    },
    /// Any outline, perhaps with holes.
    Blob {
        contours: Vec<Vec<Point>>,
        shade: Gradient,
    },
    Line {
        points: Vec<Point>,
        closed: bool,
        pen: Pen,
    },
    /// Centred on its point.
    Text {
        at: Point,
        text: String,
        size: f32,
        face: Face,
        colour: Colour,
    },
}

impl Item {
    /// Multiplies every length by `scale`, and then moves the shape by `shift`.
    pub(super) fn transform(&mut self, scale: f32, shift: Point) {
        let place = |at: &mut Point| *at = *at * scale + shift;
        match self {
            Self::Rectangle { min, max, .. } => [min, max].into_iter().for_each(place),
            Self::Convex { points, .. } => points.iter_mut().for_each(place),
            Self::Blob { contours, shade } => {
                contours.iter_mut().flatten().for_each(place);
                [&mut shade.start, &mut shade.end]
                    .into_iter()
                    .for_each(place);
            }
            Self::Line { points, pen, .. } => {
                points.iter_mut().for_each(place);
                pen.width *= scale;
                pen.dash = pen.dash.map(|dash| dash * scale);
            }
            Self::Text { at, size, .. } => {
                place(at);
                *size *= scale;
            }
        }
    }

    /// A palette leaves out shadows and highlights by making them clear.
    pub(super) fn is_invisible(&self) -> bool {
        let Colour([_, _, _, opacity]) = match self {
            Self::Line { pen, .. } => pen.colour,
            Self::Blob { shade, .. } => shade.start_colour,
            _ => return false,
        };
        opacity == 0
    }

    /// The points that it passes through.
    pub(super) fn points(&self) -> Vec<Point> {
        match self {
            Self::Rectangle { min, max, .. } => corners_of(*min, *max).to_vec(),
            Self::Convex { points, .. } | Self::Line { points, .. } => points.clone(),
            Self::Blob { contours, .. } => contours.concat(),
            Self::Text { at, .. } => vec![*at],
        }
    }
}

/// A picture, between two corners.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub min: Point,
    pub max: Point,
    /// From the bottom up.
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(min: Point, max: Point) -> Self {
        Self {
            min,
            max,
            items: Vec::new(),
        }
    }

    pub fn extent(&self) -> Point {
        self.max - self.min
    }

    /// Draws the corners in to what has been drawn.
    pub fn crop(&mut self) {
        let points: Vec<Point> = self.items.iter().flat_map(Item::points).collect();
        self.min = points
            .iter()
            .copied()
            .reduce(Point::min)
            .unwrap_or(self.min);
        self.max = points
            .iter()
            .copied()
            .reduce(Point::max)
            .unwrap_or(self.max);
    }

    /// Between any two opposite corners.
    pub fn rectangle(&mut self, a: Point, b: Point, fill: Colour) {
        self.items.push(Item::Rectangle {
            min: a.min(b),
            max: a.max(b),
            fill,
        });
    }

    pub fn fill_cell(&mut self, cell: Cell, fill: Colour) {
        self.rectangle(
            Point::centre(cell) - point(0.5, 0.5),
            Point::centre(cell) + point(0.5, 0.5),
            fill,
        );
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.items.push(Item::Line {
            points: points.into(),
            closed: false,
            pen,
        });
    }

    pub fn outline(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.items.push(Item::Line {
            points: points.into(),
            closed: true,
            pen,
        });
    }

    /// The outline of a rectangle.
    pub fn frame(&mut self, min: Point, max: Point, pen: Pen) {
        self.outline(corners_of(min, max), pen);
    }

    pub fn convex(&mut self, points: Vec<Point>, fill: Colour) {
        self.items.push(Item::Convex { points, fill });
    }

    pub fn text(
        &mut self,
        at: Point,
        text: impl Into<String>,
        size: f32,
        face: Face,
        colour: Colour,
    ) {
        self.items.push(Item::Text {
            at,
            text: text.into(),
            size,
            face,
            colour,
        });
    }
}

/// The corners of a rectangle, clockwise from the top left.
pub(super) fn corners_of(min: Point, max: Point) -> [Point; 4] {
    [min, point(max.x, min.y), max, point(min.x, max.y)]
}

/// An ellipse, given by its two half-axes.
pub fn oval(centre: Point, one: Point, other: Point) -> Vec<Point> {
    let corners = if one.length() > 0.3 { 72 } else { 28 };
    (0..corners)
        .map(|corner| (corner as f32 / corners as f32 * TAU).sin_cos())
        .map(|(sin, cos)| centre + one * cos + other * sin)
        .collect()
}

pub fn circle(centre: Point, radius: f32) -> Vec<Point> {
    oval(centre, point(radius, 0.0), point(0.0, radius))
}
