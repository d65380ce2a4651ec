//! Touching stone cells as one lumpy stone, the same every time.

use std::f32::consts::TAU;

use super::palette::Palette;
use super::scene::{Gradient, Item, Pen, Point, Scene, point};
use crate::garden::{Cell, Side};
use crate::words::fingerprint;

/// A number from −1 to 1 that looks random, and is fixed by its arguments.
fn wobble(cell: Cell, salt: u8) -> f32 {
    let hash = fingerprint(&[salt, cell.row as u8, cell.column as u8, salt]);
    // Multiplying by a large odd number stirs every bit into the top 24, which are then taken.
    let mixed = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> 40) as f32 / (1 << 23) as f32 - 1.0
}

/// One side of a stone's cell that has no stone beyond it.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    cell: Cell,
    side: Side,
}

impl Edge {
    /// The next edge, going round with the stone on the right hand, and the corner between the two.
    fn next(self, cells: &[Cell]) -> (Self, Point) {
        let Self { cell, side } = self;
        let along = side.clockwise();
        let ahead = cell.step(along);
        let corner = |outward: f32, onward: f32| {
            let reach = Point::towards(side) * outward + Point::towards(along) * onward;
            let unevenness = point(wobble(cell, side as u8), wobble(cell, 4 + side as u8));
            Point::centre(cell) + reach + unevenness * 0.075
        };
        if !cells.contains(&ahead) {
            // The outline turns right, round this cell.
            (Self { cell, side: along }, corner(0.41, 0.41))
        } else if !cells.contains(&ahead.step(side)) {
            // It runs straight on.
            (Self { cell: ahead, side }, corner(0.45, 0.5))
        } else {
            // It turns left, into a hollow.
            let next = Self {
                cell: ahead.step(side),
                side: along.opposite(),
            };
            (next, corner(0.38, 0.62))
        }
    }
}

/// The rounded outline of some cells, and that of each hole among them.
fn contours(cells: &[Cell]) -> Vec<Vec<Point>> {
    let mut edges = Vec::new();
    for &cell in cells {
        for side in Side::ALL {
            if !cells.contains(&cell.step(side)) {
                edges.push(Edge { cell, side });
            }
        }
    }
    let mut contours = Vec::new();
    while let Some(&start) = edges.first() {
        // Edges are used up on the way, so the walk stops when it is back at the start.
        let mut corners = Vec::new();
        let mut edge = start;
        while let Some(index) = edges.iter().position(|&other| other == edge) {
            let (next, corner) = edges.remove(index).next(cells);
            corners.push(corner);
            edge = next;
        }
        contours.push(rounded(corners));
    }
    contours
}

/// Chaikin's corner cutting: each edge is cut back to its middle half, four times over.
fn rounded(mut corners: Vec<Point>) -> Vec<Point> {
    for _ in 0..4 {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        corners = edges
            .flat_map(|(&from, &to)| [from * 0.75 + to * 0.25, from * 0.25 + to * 0.75])
            .collect();
    }
    corners
}

/// Draws a stone over its shadow, lit from the top left.
pub(super) fn draw(scene: &mut Scene, cells: &[Cell], palette: &Palette) {
    let contours = contours(cells);
    let mut min = point(f32::MAX, f32::MAX);
    let mut max = point(f32::MIN, f32::MIN);
    for &corner in contours.iter().flatten() {
        min = min.min(corner);
        max = max.max(corner);
    }
    let shade = |start_colour, end_colour| Gradient {
        start: min,
        start_colour,
        end: max,
        end_colour,
    };

    let mut shadow = contours.clone();
    for corner in shadow.iter_mut().flatten() {
        *corner = *corner + point(0.04, 0.055);
    }
    scene.items.push(Item::Blob {
        contours: shadow,
        shade: shade(palette.shadow, palette.shadow),
    });
    scene.items.push(Item::Blob {
        contours: contours.clone(),
        shade: shade(palette.stone_lit, palette.stone_shaded),
    });
    for contour in contours {
        scene.outline(contour, Pen::solid(0.025, palette.stone_edge));
    }
}

/// A small uneven oval with these two half-axes, such as the stone below the gate. The cell
/// decides only its unevenness.
pub(super) fn lump(cell: Cell, centre: Point, one: Point, other: Point) -> Vec<Point> {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * TAU / 6.0).sin_cos();
        centre + (one * cos + other * sin) * (1.15 + 0.12 * wobble(cell, 10 + index))
    };
    rounded((0..6).map(corner).collect())
}
