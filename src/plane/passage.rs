//! The rake's path: straight through a cell, or a quarter circle round its corner.

use std::f32::consts::FRAC_PI_2;

use super::Point;
use crate::garden::{Cell, Draft, Shape, Side, Walk};

/// How far the three tines are from the centre line. They fall evenly across neighbouring lanes.
pub const TINES: [f32; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];

/// How far across its last cell the rake goes before it is set down.
const SET_DOWN_REACH: f32 = 0.84;
/// A quarter circle is drawn as this many straight pieces.
const PIECES_IN_A_TURN: usize = 14;

/// The stroke within one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passage {
    pub cell: Cell,
    /// The side by which the walk comes in.
    pub from: Side,
    /// The side by which it goes out, or towards which it is set down.
    pub to: Side,
    /// The share of the way across that is raked: less than all where the rake is set down.
    pub reach: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub at: Point,
    /// The way that it points, with a length of 1.
    pub heading: Point,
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
        let way_out = draft
            .side_gate()
            .filter(|gate| gate.cell == walk.head())
            .map(|gate| gate.side);
        let exits = walk.steps().map(Some).chain([way_out]);
        let mut passages = Vec::new();
        let mut from = draft.gate().side;
        for (&cell, exit) in walk.iter().zip(exits) {
            // With no way out, the stroke runs straight on and stops short.
            let to = exit.unwrap_or(from.opposite());
            let reach = if exit.is_some() { 1.0 } else { SET_DOWN_REACH };
            passages.push(Self {
                cell,
                from,
                to,
                reach,
            });
            from = to.opposite();
        }
        passages
    }

    pub fn is_straight(self) -> bool {
        self.from.axis() == self.to.axis()
    }

    /// The point a share of the way across, `offset` to the right of the centre line.
    pub fn at(self, share: f32, offset: f32) -> Point {
        let back = Point::towards(self.from);
        let out = Point::towards(self.to);
        let right = (back * -1.0).turned();
        if self.is_straight() {
            return Point::centre(self.cell) + back * (0.5 - share) + right * offset;
        }
        // A turn is a quarter circle round the corner between the entry and the exit.
        let corner = Point::centre(self.cell) + (back + out) * 0.5;
        let radius = 0.5 - offset * right.dot(out);
        let (sin, cos) = (share * FRAC_PI_2).sin_cos();
        corner - (out * cos + back * sin) * radius
    }

    /// How far a point is from the centre line, on either side.
    pub fn distance_to(self, point: Point) -> f32 {
        let back = Point::towards(self.from);
        let inside = point - Point::centre(self.cell);
        if self.is_straight() {
            return inside.dot(back.turned()).abs();
        }
        let from_corner = inside - (back + Point::towards(self.to)) * 0.5;
        (from_corner.length() - 0.5).abs()
    }

    /// How far across a point lies, from 0 at the entry to 1 at the exit.
    pub fn share_at(self, point: Point) -> f32 {
        let back = Point::towards(self.from);
        let out = Point::towards(self.to);
        let inside = point - Point::centre(self.cell);
        if self.is_straight() {
            return 0.5 - inside.dot(back);
        }
        let from_corner = inside - (back + out) * 0.5;
        let angle = (-from_corner.dot(back)).atan2(-from_corner.dot(out));
        angle / FRAC_PI_2
    }
}

/// Where the rake and the monk are, as he walks backwards and pulls it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct RakePose {
    /// The two ends of the bar that holds the tines.
    pub bar: [Point; 2],
    pub handle: [Point; 2],
    pub monk: Point,
}

impl RakePose {
    /// The pose when the rake is this many cells from the gate. There must be a passage.
    pub fn along(passages: &[Passage], cells: f32) -> Self {
        let at = |cells: f32, offset| {
            let index = (cells.max(0.0) as usize).min(passages.len() - 1);
            passages[index].at((cells - index as f32).max(0.0), offset)
        };
        Self {
            bar: [at(cells, -0.44), at(cells, 0.44)],
            handle: [at(cells, 0.0), at(cells - 0.7, 0.0)],
            monk: at(cells - 0.9, 0.0),
        }
    }
}

/// One tine's line along consecutive passages.
pub fn tine(passages: &[Passage], offset: f32) -> Vec<Point> {
    let mut points = Vec::new();
    if let Some(first) = passages.first() {
        points.push(first.at(0.0, offset));
    }
    for passage in passages {
        let pieces = if passage.is_straight() {
            1
        } else {
            PIECES_IN_A_TURN
        };
        for piece in 1..=pieces {
            let share = passage.reach * piece as f32 / pieces as f32;
            points.push(passage.at(share, offset));
        }
    }
    points
}

/// Where the left foot and then the right fall in a cell.
pub fn footprints(passage: Passage) -> [Footprint; 2] {
    let foot = |share: f32, offset: f32| {
        let onward = passage.at(share + 0.01, 0.0) - passage.at(share, 0.0);
        Footprint {
            at: passage.at(share, offset),
            heading: onward.unit(),
        }
    };
    [foot(0.27, -0.11), foot(0.73, 0.11)]
}
