//! Sand as a heightfield under a low sun, computed on the processor.

use std::f32::consts::TAU;

use image::RgbaImage;
use rayon::prelude::*;

use super::board::ringed_stones;
use super::scene::{Point, point};
use super::stroke::{Passage, footprints};
use crate::garden::{Draft, Terrain, Walk};

/// The sun or moon at some time of the temple's day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it comes from; the longer, the lower it stands and the deeper the shadows.
    from: Point,
    sand: [f32; 3],
}

impl Light {
    /// From dawn (0) to night (6).
    pub fn at(time: usize) -> Self {
        let (x, y, sand) = [
            (1.25, -0.55, [226.0, 220.0, 224.0]),
            (0.7, -0.75, [234.0, 235.0, 233.0]),
            (-0.25, -0.5, [241.0, 242.0, 240.0]),
            (-0.7, -0.7, [234.0, 234.0, 231.0]),
            (-1.15, -0.6, [224.0, 217.0, 216.0]),
            (-1.3, -0.6, [186.0, 188.0, 202.0]),
            (0.8, -1.2, [132.0, 143.0, 160.0]),
        ][time.min(6)];
        Self {
            from: point(x, y),
            sand,
        }
    }
}

/// A garden's sand before and after raking, and the moment at which each pixel changes over.
pub struct LitSand {
    width: u32,
    height: u32,
    /// Walked, raked, and how many cells along the walk the pixel lies.
    pixels: Vec<([u8; 3], [u8; 3], f32)>,
}

fn grain(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// Smooth noise with features a unit apart.
fn mottle(at: Point) -> f32 {
    let (x, y) = (at.x.floor(), at.y.floor());
    let mix = |a: f32, b: f32, t: f32| a + (b - a) * t * t * (3.0 - 2.0 * t);
    let row = |y: i32| mix(grain(x as i32, y), grain(x as i32 + 1, y), at.x - x);
    mix(row(y as i32), row(y as i32 + 1), at.y - y)
}

/// A furrow under each tine. The ridges between, and the edges of the lane, stay level with unraked sand.
fn furrows(offset: f32) -> f32 {
    if offset.abs() < 0.5 {
        -0.021 * (1.0 + (3.0 * TAU * offset).cos())
    } else {
        0.0
    }
}

impl LitSand {
    pub fn new(draft: &Draft, walk: Option<&Walk>, pixels_per_cell: u32, light: Light) -> Self {
        let (size, scale) = (draft.size(), pixels_per_cell as f32);
        let (width, height) = (
            size.columns() as u32 * pixels_per_cell,
            size.rows() as u32 * pixels_per_cell,
        );
        let mut walked = vec![None; size.area()];
        for (index, passage) in walk
            .map(|walk| Passage::along(draft, walk))
            .unwrap_or_default()
            .into_iter()
            .enumerate()
        {
            if size.contains(passage.cell) {
                walked[size.index(passage.cell)] =
                    Some((index as f32, passage, footprints(passage)));
            }
        }
        let rings = ringed_stones(draft);
        let heights = |pixel: u32| {
            let at =
                point((pixel % width) as f32 + 0.5, (pixel / width) as f32 + 0.5) * (1.0 / scale);
            let (cell, rough) = (
                size.clamp(at.cell()),
                0.003 * mottle(at * 7.0) + 0.0016 * mottle(at * 26.0),
            );
            let given = match draft
                .grooves()
                .get(&cell)
                .and_then(|&shape| Passage::of_groove(cell, shape))
            {
                Some(groove) => furrows(groove.locate(at).1),
                None if draft.terrain(cell) == Some(Terrain::Finished) => {
                    match rings.iter().find(|stone| stone.ring().contains(&cell)) {
                        Some(&stone) => furrows((at - Point::centre(stone)).length() - 1.0),
                        None => furrows((at - Point::centre(cell)).length()),
                    }
                }
                None => 0.0,
            };
            let Some((index, passage, feet)) = walked[size.index(cell)] else {
                return (rough + given, rough + given, -1.0);
            };
            let dent = |(foot, heading): &(Point, Point)| {
                let within = point(
                    (at - *foot).dot(*heading) / 0.17,
                    (at - *foot).dot(heading.turned()) / 0.09,
                );
                -0.035 * (1.0 - within.dot(within)).max(0.0).powi(2)
            };
            let (share, offset) = passage.locate(at);
            let depth = if passage.reach < 1.0 {
                ((0.97 - share) * 8.0).clamp(0.0, 1.0)
            } else {
                1.0
            };
            (
                rough + given + feet.iter().map(dent).sum::<f32>(),
                rough + furrows(offset) * depth,
                index + share.clamp(0.0, 1.0),
            )
        };
        let field: Vec<(f32, f32, f32)> =
            (0..width * height).into_par_iter().map(heights).collect();
        let lit = |pixel: u32| {
            let (x, y) = (pixel % width, pixel / width);
            let near =
                |x: u32, y: u32| field[(y.min(height - 1) * width + x.min(width - 1)) as usize];
            let shade = |of: fn((f32, f32, f32)) -> f32| {
                let slope = point(
                    of(near(x + 1, y)) - of(near(x.saturating_sub(1), y)),
                    of(near(x, y + 1)) - of(near(x, y.saturating_sub(1))),
                );
                let facing = (-slope.dot(light.from) * scale / 2.0).clamp(-0.7, 0.7);
                let bright =
                    1.0 + if facing > 0.0 {
                        0.22 * facing
                    } else {
                        0.5 * facing
                    } + 1.6 * of(near(x, y))
                        + 0.025 * grain(x as i32, y as i32);
                light.sand.map(|channel| (channel * bright) as u8)
            };
            (
                shade(|heights| heights.0),
                shade(|heights| heights.1),
                near(x, y).2,
            )
        };
        Self {
            width,
            height,
            pixels: (0..width * height).into_par_iter().map(lit).collect(),
        }
    }

    /// The sand once the rake has come back to `unraked` cells from the gate.
    pub fn picture(&self, unraked: f32) -> RgbaImage {
        let mut picture = RgbaImage::new(self.width, self.height);
        for (pixel, &(walked, raked, along)) in picture.pixels_mut().zip(&self.pixels) {
            let [red, green, blue] = if along >= unraked { raked } else { walked };
            pixel.0 = [red, green, blue, 255];
        }
        picture
    }
}
