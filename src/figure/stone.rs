//! Touching stone cells as one lumpy stone, the same every time.

use super::scene::{Item, Pen, Point, Scene, point};
use super::{Colour, Palette};
use crate::garden::{Cell, Side};
use crate::words::fingerprint;

/// From −1 to 1, fixed by its arguments.
pub(super) fn wobble(cell: Cell, salt: u8) -> f32 {
    let mixed = fingerprint(&[salt, cell.row as u8, cell.column as u8, salt])
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> 40) as f32 / (1 << 23) as f32 - 1.0
}

/// Walks round the cells with them on the right hand, and rounds what it finds.
fn contours(cells: &[Cell]) -> Vec<Vec<Point>> {
    let faces = cells
        .iter()
        .flat_map(|&cell| Side::ALL.map(|side| (cell, side)));
    let mut faces: Vec<(Cell, Side)> = faces
        .filter(|(cell, side)| !cells.contains(&cell.step(*side)))
        .collect();
    let mut contours = Vec::new();
    while let Some(&start) = faces.first() {
        let (mut corners, mut face) = (Vec::new(), start);
        while let Some(index) = faces.iter().position(|&other| other == face) {
            let (cell, side) = faces.remove(index);
            let along = side.clockwise();
            let (ahead, outward) = (cell.step(along), Point::towards(side));
            let (next, reach) = match (cells.contains(&ahead), cells.contains(&ahead.step(side))) {
                (false, _) => ((cell, along), outward * 0.41 + Point::towards(along) * 0.41),
                (true, false) => ((ahead, side), outward * 0.45 + Point::towards(along) * 0.5),
                (true, true) => (
                    (ahead.step(side), along.opposite()),
                    outward * 0.38 + Point::towards(along) * 0.62,
                ),
            };
            corners.push(
                Point::centre(cell)
                    + reach
                    + point(wobble(cell, side as u8), wobble(cell, 4 + side as u8)) * 0.075,
            );
            face = next;
        }
        contours.push(rounded(corners));
    }
    contours
}

/// Chaikin's corner cutting.
pub(super) fn rounded(mut corners: Vec<Point>) -> Vec<Point> {
    for _ in 0..4 {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        corners = edges
            .flat_map(|(&from, &to)| [from * 0.75 + to * 0.25, from * 0.25 + to * 0.75])
            .collect();
    }
    corners
}

pub(super) fn draw(scene: &mut Scene, cells: &[Cell], palette: &Palette) {
    let contours = contours(cells);
    let points = || contours.iter().flatten();
    let min = points().fold(point(f32::MAX, f32::MAX), |min, p| {
        point(min.x.min(p.x), min.y.min(p.y))
    });
    let max = points().fold(point(f32::MIN, f32::MIN), |max, p| {
        point(max.x.max(p.x), max.y.max(p.y))
    });
    let blob = |offset: Point, lit: Colour, shaded: Colour| Item::Blob {
        contours: contours
            .iter()
            .map(|contour| contour.iter().map(|&p| p + offset).collect())
            .collect(),
        shade: [(min, lit), (max, shaded)],
    };
    scene
        .items
        .push(blob(point(0.04, 0.055), palette.shadow, palette.shadow));
    scene.items.push(blob(
        Point::default(),
        palette.stone_lit,
        palette.stone_shaded,
    ));
    for contour in contours {
        scene.outline(contour, Pen::solid(0.025, palette.stone_edge));
    }
}

/// A small uneven outline: a pebble, or the stone below the gate.
pub(super) fn lump(cell: Cell, centre: Point, one: Point, other: Point) -> Vec<Point> {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::TAU / 6.0).sin_cos();
        centre + (one * cos + other * sin) * (1.15 + 0.12 * wobble(cell, 10 + index))
    };
    rounded((0..6).map(corner).collect())
}
