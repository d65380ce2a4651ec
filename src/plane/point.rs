//! A point of the plane.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::garden::{Cell, Gate, Side, Size};

/// A place, or a step from one place to another. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// A board's unit is the cell, and its origin the top left corner of the sand.
    pub fn centre(cell: Cell) -> Self {
        point(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
    }

    /// Where the monk waits, just outside a gate.
    pub fn threshold(gate: Gate) -> Self {
        Self::centre(gate.cell) + Self::towards(gate.side) * 0.86
    }

    pub fn far_corner(size: Size) -> Self {
        point(size.columns() as f32, size.rows() as f32)
    }

    /// A step of one cell.
    pub fn towards(side: Side) -> Self {
        let (down, right) = side.offset();
        point(right as f32, down as f32)
    }

    /// The cell that it lies in, which may be off the board.
    pub fn cell(self) -> Cell {
        Cell::new(self.y.floor() as i32, self.x.floor() as i32)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same way, with a length of 1. A step of no length stays so.
    #[must_use]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::MIN_POSITIVE))
    }

    /// The place that is `share` of the way from here to `end`.
    #[must_use]
    pub fn part_way(self, end: Self, share: f32) -> Self {
        self + (end - self) * share
    }

    /// The smaller `x` and the smaller `y`.
    #[must_use]
    pub fn min(self, other: Self) -> Self {
        point(self.x.min(other.x), self.y.min(other.y))
    }

    /// The larger `x` and the larger `y`.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y.max(other.y))
    }

    /// A quarter turn clockwise on the screen.
    #[must_use]
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
