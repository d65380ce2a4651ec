//! Sand as a heightfield under a low sun, computed on the processor.
//!
//! Each pixel gets two heights: one with the monk's footprints, and one with the rake's furrows. A
//! pixel is bright where its slope faces the light. Heights are in cells, and flat sand is at 0.

use std::f32::consts::TAU;

use image::RgbaImage;
use rayon::prelude::*;

use super::scene::{Point, point};
use super::stroke::{Footprint, Passage, footprints};
use super::terrain::ringed_stones;
use crate::garden::{Cell, Draft, Terrain, Walk};

/// The sun or moon at some time of the temple's day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it comes from; the longer, the lower it stands and the deeper the shadows.
    from: Point,
    /// The red, green and blue of flat sand.
    sand: [f32; 3],
}

/// The light of each world, from dawn to night.
const LIGHTS: [Light; 7] = [
    Light::new(point(1.25, -0.55), [226.0, 220.0, 224.0]),
    Light::new(point(0.7, -0.75), [234.0, 235.0, 233.0]),
    Light::new(point(-0.25, -0.5), [241.0, 242.0, 240.0]),
    Light::new(point(-0.7, -0.7), [234.0, 234.0, 231.0]),
    Light::new(point(-1.15, -0.6), [224.0, 217.0, 216.0]),
    Light::new(point(-1.3, -0.6), [186.0, 188.0, 202.0]),
    Light::new(point(0.8, -1.2), [132.0, 143.0, 160.0]),
];

impl Light {
    const fn new(from: Point, sand: [f32; 3]) -> Self {
        Self { from, sand }
    }

    /// From dawn (0) to night (6).
    pub fn at(time: usize) -> Self {
        LIGHTS[time.min(LIGHTS.len() - 1)]
    }
}

/// A garden's sand before and after raking, and the moment at which each pixel changes over.
pub struct LitSand {
    width: u32,
    height: u32,
    pixels: Vec<LitPixel>,
}

struct LitPixel {
    walked: [u8; 3],
    raked: [u8; 3],
    /// See [`Heights::along`].
    along: f32,
}

/// The sand's height at one point.
#[derive(Clone, Copy)]
struct Heights {
    /// After the monk has walked in.
    walked: f32,
    /// After he has raked his way out.
    raked: f32,
    /// How many cells along the walk the point lies. It is negative off the walk.
    along: f32,
}

impl LitSand {
    pub fn new(draft: &Draft, walk: Option<&Walk>, pixels_per_cell: u32, light: Light) -> Self {
        let width = draft.size().columns() as u32 * pixels_per_cell;
        let height = draft.size().rows() as u32 * pixels_per_cell;
        let scale = pixels_per_cell as f32;

        let surface = Surface::new(draft, walk);
        let heights = (0..width * height)
            .into_par_iter()
            .map(|pixel| {
                let centre = point((pixel % width) as f32 + 0.5, (pixel / width) as f32 + 0.5);
                surface.heights(centre * (1.0 / scale))
            })
            .collect();
        let field = Heightfield {
            width,
            height,
            scale,
            heights,
        };
        let pixels = (0..width * height)
            .into_par_iter()
            .map(|pixel| field.lit(pixel % width, pixel / width, light))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// The sand once the rake has come back to `unraked` cells from the gate.
    pub fn picture(&self, unraked: f32) -> RgbaImage {
        let mut picture = RgbaImage::new(self.width, self.height);
        for (pixel, lit) in picture.pixels_mut().zip(&self.pixels) {
            let [red, green, blue] = if lit.along >= unraked {
                lit.raked
            } else {
                lit.walked
            };
            *pixel = image::Rgba([red, green, blue, 255]);
        }
        picture
    }
}

/// The shape of a garden's sand.
struct Surface<'a> {
    draft: &'a Draft,
    ringed_stones: Vec<Cell>,
    /// For each cell, what the walk does there.
    visits: Vec<Option<Visit>>,
}

#[derive(Clone, Copy)]
struct Visit {
    /// How many cells the walk has crossed before this one.
    order: f32,
    passage: Passage,
    feet: [Footprint; 2],
}

impl<'a> Surface<'a> {
    fn new(draft: &'a Draft, walk: Option<&Walk>) -> Self {
        let size = draft.size();
        let passages = walk
            .map(|walk| Passage::along(draft, walk))
            .unwrap_or_default();
        let mut visits = vec![None; size.area()];
        for (order, passage) in passages.into_iter().enumerate() {
            if size.contains(passage.cell) {
                visits[size.index(passage.cell)] = Some(Visit {
                    order: order as f32,
                    passage,
                    feet: footprints(passage),
                });
            }
        }
        Self {
            draft,
            ringed_stones: ringed_stones(draft),
            visits,
        }
    }

    fn heights(&self, at: Point) -> Heights {
        let size = self.draft.size();
        let cell = size.clamp(at.cell());
        let rough = 0.003 * mottle(at * 7.0) + 0.0016 * mottle(at * 26.0);
        let untouched = rough + self.given_furrows(cell, at);
        let Some(visit) = self.visits[size.index(cell)] else {
            return Heights {
                walked: untouched,
                raked: untouched,
                along: -1.0,
            };
        };
        let dents: f32 = visit.feet.iter().map(|foot| dent(foot, at)).sum();
        let spot = visit.passage.locate(at);
        // Where the rake is set down, the furrows fade out before the far edge.
        let depth = if visit.passage.reach < 1.0 {
            ((0.97 - spot.share) * 8.0).clamp(0.0, 1.0)
        } else {
            1.0
        };
        Heights {
            walked: untouched + dents,
            raked: rough + furrows(spot.offset) * depth,
            along: visit.order + spot.share.clamp(0.0, 1.0),
        }
    }

    /// The furrows that are there from the start: those of a groove, or of finished sand.
    fn given_furrows(&self, cell: Cell, at: Point) -> f32 {
        if let Some(&shape) = self.draft.grooves().get(&cell)
            && let Some(groove) = Passage::of_groove(cell, shape)
        {
            return furrows(groove.locate(at).offset);
        }
        if self.draft.terrain(cell) != Some(Terrain::Finished) {
            return 0.0;
        }
        match self
            .ringed_stones
            .iter()
            .find(|stone| stone.ring().contains(&cell))
        {
            Some(&stone) => furrows((at - Point::centre(stone)).length() - 1.0),
            None => furrows((at - Point::centre(cell)).length()),
        }
    }
}

/// The height at this distance from the middle of a lane, with a furrow under each tine. The ridges
/// between them, and the edges of the lane, stay level with unraked sand.
fn furrows(offset: f32) -> f32 {
    if offset.abs() < 0.5 {
        -0.021 * (1.0 + (3.0 * TAU * offset).cos())
    } else {
        0.0
    }
}

/// A footprint is a smooth oval hollow.
fn dent(foot: &Footprint, at: Point) -> f32 {
    let from_centre = at - foot.at;
    // This has a length of 1 on the oval's rim.
    let within = point(
        from_centre.dot(foot.heading) / 0.17,
        from_centre.dot(foot.heading.turned()) / 0.09,
    );
    -0.035 * (1.0 - within.dot(within)).max(0.0).powi(2)
}

/// The heights at the centre of each pixel, row by row.
struct Heightfield {
    width: u32,
    height: u32,
    /// Pixels to a cell.
    scale: f32,
    heights: Vec<Heights>,
}

impl Heightfield {
    /// Past the right or the bottom edge it gives the nearest pixel.
    fn at(&self, x: u32, y: u32) -> Heights {
        let x = x.min(self.width - 1);
        let y = y.min(self.height - 1);
        self.heights[(y * self.width + x) as usize]
    }

    fn lit(&self, x: u32, y: u32, light: Light) -> LitPixel {
        LitPixel {
            walked: self.colour(x, y, light, |heights| heights.walked),
            raked: self.colour(x, y, light, |heights| heights.raked),
            along: self.at(x, y).along,
        }
    }

    fn colour(&self, x: u32, y: u32, light: Light, which: impl Fn(Heights) -> f32) -> [u8; 3] {
        let height = |x: u32, y: u32| which(self.at(x, y));
        let rise = point(
            height(x + 1, y) - height(x.saturating_sub(1), y),
            height(x, y + 1) - height(x, y.saturating_sub(1)),
        );
        // The rise is over two pixels. A slope faces the light if it falls towards it.
        let facing = (-rise.dot(light.from) * self.scale / 2.0).clamp(-0.7, 0.7);
        // Sand is pale already, so it darkens more than it brightens.
        let sunlight = if facing > 0.0 {
            0.22 * facing
        } else {
            0.5 * facing
        };
        let hollow = 1.6 * height(x, y);
        let gravel = 0.025 * grain(x as i32, y as i32);
        let brightness = 1.0 + sunlight + hollow + gravel;
        light.sand.map(|channel| (channel * brightness) as u8)
    }
}

/// White noise from −1 to 1. It is an integer hash: multiplying by a large odd number stirs the low
/// bits into the high ones, and the shifts fold the high ones back down.
fn grain(x: i32, y: i32) -> f32 {
    let mut mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    // The top 24 bits are as many as an `f32` holds exactly.
    (mixed >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// Smooth noise with features a unit apart. It is value noise: [`grain`] at the four whole points
/// round about, blended.
fn mottle(at: Point) -> f32 {
    let x = at.x.floor();
    let y = at.y.floor();
    let row = |y: i32| blend(grain(x as i32, y), grain(x as i32 + 1, y), at.x - x);
    blend(row(y as i32), row(y as i32 + 1), at.y - y)
}

/// Goes from `a` to `b` as `share` goes from 0 to 1, starting and ending gently (smoothstep).
fn blend(a: f32, b: f32, share: f32) -> f32 {
    a + (b - a) * share * share * (3.0 - 2.0 * share)
}
