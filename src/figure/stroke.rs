//! The rake's path: straight through a cell, or a quarter circle round its corner.

use std::f32::consts::FRAC_PI_2;

use super::scene::Point;
use crate::garden::{Cell, Draft, Shape, Side, Walk};

/// How far the three tines are from the centre line. They fall evenly across neighbouring lanes.
pub const TINES: [f32; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];

/// The stroke within one cell.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub cell: Cell,
    from: Side,
    to: Side,
    /// The share of the way across that is raked: less than all where the rake is set down.
    pub reach: f32,
}

impl Passage {
    pub fn of_groove(cell: Cell, shape: Shape) -> Option<Self> {
        let mut sides = shape.sides();
        Some(Self {
            cell,
            from: sides.next()?,
            to: sides.next()?,
            reach: 1.0,
        })
    }

    /// One for each cell of the walk.
    pub fn along(draft: &Draft, walk: &Walk) -> Vec<Self> {
        let entries = std::iter::once(draft.gate().side).chain(walk.steps().map(Side::opposite));
        let way_out = draft
            .side_gate()
            .filter(|gate| gate.cell == walk.head())
            .map(|gate| gate.side);
        let exits = walk.steps().map(Some).chain([way_out]);
        let passage = |((&cell, from), to): ((&Cell, Side), Option<Side>)| Self {
            cell,
            from,
            to: to.unwrap_or(from.opposite()),
            reach: if to.is_some() { 1.0 } else { 0.84 },
        };
        walk.iter().zip(entries).zip(exits).map(passage).collect()
    }

    fn is_straight(self) -> bool {
        self.from.axis() == self.to.axis()
    }

    /// The point a share of the way across, `offset` to the right of the centre line.
    pub fn at(self, share: f32, offset: f32) -> Point {
        let (back, out) = (Point::towards(self.from), Point::towards(self.to));
        let right = (back * -1.0).turned();
        if self.is_straight() {
            return Point::centre(self.cell) + back * (0.5 - share) + right * offset;
        }
        let (sin, cos) = (share * FRAC_PI_2).sin_cos();
        Point::centre(self.cell) + (back + out) * 0.5
            - (out * cos + back * sin) * (0.5 - offset * right.dot(out))
    }

    /// For a point in the cell: the share of the way across, and the distance from the centre line.
    pub fn locate(self, point: Point) -> (f32, f32) {
        let (back, out, inside) = (
            Point::towards(self.from),
            Point::towards(self.to),
            point - Point::centre(self.cell),
        );
        if self.is_straight() {
            return (0.5 - inside.dot(back), inside.dot(back.turned()));
        }
        let from_corner = inside - (back + out) * 0.5;
        (
            (-from_corner.dot(back)).atan2(-from_corner.dot(out)) / FRAC_PI_2,
            from_corner.length() - 0.5,
        )
    }
}

/// One tine's line along consecutive passages.
pub fn tine(passages: &[Passage], offset: f32) -> Vec<Point> {
    let mut points: Vec<Point> = passages
        .first()
        .map(|first| first.at(0.0, offset))
        .into_iter()
        .collect();
    for passage in passages {
        let pieces = if passage.is_straight() { 1 } else { 14 };
        points.extend(
            (1..=pieces)
                .map(|piece| passage.at(passage.reach * piece as f32 / pieces as f32, offset)),
        );
    }
    points
}

/// Where the two feet fall in a cell, each with the way that it points.
pub fn footprints(passage: Passage) -> [(Point, Point); 2] {
    [(0.27, -0.11), (0.73, 0.11)].map(|(share, offset)| {
        let heading = passage.at(share + 0.01, 0.0) - passage.at(share, 0.0);
        (
            passage.at(share, offset),
            heading * (1.0 / heading.length()),
        )
    })
}
