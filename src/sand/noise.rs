//! Noise that is the same every time, so that a garden always has the same stones.

use std::sync::LazyLock;

use super::blend::{eased, mix};
use crate::plane::{Point, point};

/// The gravel repeats after this many pixels, which is too far apart for the eye to notice.
const TILE: usize = 256;

/// White noise from −1 to 1. It is an integer hash: multiplying by a large odd number stirs the low
/// bits into the high ones, and the shifts fold the high ones back down.
pub fn white(x: i32, y: i32) -> f32 {
    let mut mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    // The top 24 bits are as many as an `f32` holds exactly.
    (mixed >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// Smooth noise with features a unit apart. It is value noise: [`white`] at the four whole points
/// round about, blended.
pub fn mottle(at: Point) -> f32 {
    let left = at.x.floor();
    let top = at.y.floor();
    let across = eased(at.x - left);
    let row = |y: i32| mix(white(left as i32, y), white(left as i32 + 1, y), across);
    mix(row(top as i32), row(top as i32 + 1), eased(at.y - top))
}

/// A smooth random step, of up to 1 along each axis.
pub fn drift(at: Point) -> Point {
    point(mottle(at), mottle(at + point(71.3, 19.7)))
}

/// What the gravel adds to one pixel.
#[derive(Clone, Copy)]
pub struct Grain {
    pub slope: Point,
    /// It multiplies the sand's colour.
    pub paleness: f32,
}

/// One row of the gravel, which is to be repeated across the picture. Its grains are a pixel or two
/// wide at any scale, so they are never blurred.
pub fn gravel(y: usize, pixels_per_cell: f32) -> &'static [Grain; TILE] {
    static LOOSE: LazyLock<Vec<Grain>> = LazyLock::new(|| tile(0.25));
    static CLUMPED: LazyLock<Vec<Grain>> = LazyLock::new(|| tile(1.3));

    // A phone's pixels are too small to see, so there the grains must lie in clumps to show at all.
    let tile = if pixels_per_cell < 100.0 {
        &LOOSE
    } else {
        &CLUMPED
    };
    &tile.as_chunks().0[y % TILE]
}

fn tile(clumping: f32) -> Vec<Grain> {
    let pixels = 0..(TILE * TILE) as i32;
    let heights: Vec<f32> = pixels
        .clone()
        .map(|pixel| gravel_height(pixel % TILE as i32, pixel / TILE as i32, clumping))
        .collect();
    pixels
        .map(|pixel| grain(pixel % TILE as i32, pixel / TILE as i32, &heights))
        .collect()
}

fn grain(x: i32, y: i32, heights: &[f32]) -> Grain {
    let wrapped = |pixel: i32| pixel.rem_euclid(TILE as i32) as usize;
    let height = |x: i32, y: i32| heights[wrapped(y) * TILE + wrapped(x)];
    let rise = point(
        height(x + 1, y) - height(x - 1, y),
        height(x, y + 1) - height(x, y - 1),
    );
    let is_a_fleck = white(x + 1000, y) > 0.994;
    let paleness = if is_a_fleck {
        0.76
    } else {
        1.0 + 0.018 * height(x, y)
    };
    Grain {
        slope: rise * 0.1,
        paleness,
    }
}

/// Grains of one pixel and of two, on clumps of four. It wraps round with the tile, so the tile's
/// edges do not show.
fn gravel_height(x: i32, y: i32, clumping: f32) -> f32 {
    const CLUMP: i32 = 4;
    let clump = |right: i32, down: i32| {
        let wrapped = |pixel: i32, step: i32| (pixel / CLUMP + step) % (TILE as i32 / CLUMP);
        white(wrapped(x, right) + 2000, wrapped(y, down))
    };
    let share = |pixel: i32| (pixel % CLUMP) as f32 / CLUMP as f32;
    let above = mix(clump(0, 0), clump(1, 0), share(x));
    let below = mix(clump(0, 1), clump(1, 1), share(x));
    0.4 * white(x, y) + 0.6 * white(x / 2 + 500, y / 2) + clumping * mix(above, below, share(y))
}
