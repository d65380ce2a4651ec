//! The sand's heights, and the lit picture of them.

use std::ops::Range;

use serde::Serialize;

use super::blend::{lesser, mix};
use super::field::{Field, Lattice, along};
use super::light::{Exposure, Light};
use super::noise::{drift, gravel};
use super::shade::Shade;
use super::solids::{REACH, Solids};
use crate::plane::{Point, point};

/// A ridge is looked for at these distances towards the sun.
const SHADOW_STEPS: [f32; 2] = [0.05, 0.1];

/// No hand rakes quite true. The furrows stray by up to this much.
const WOBBLE: f32 = 0.011;

/// The share of the sky that a hollow loses, for the square of its depth.
const HOLLOW_GLOOM: f32 = 62.0;

/// Live sand is never made with more pixels than this along a side, however fine the screen.
const MOST_PIXELS: u32 = 1600;
const FEWEST_PIXELS_PER_CELL: u32 = 4;

/// The pixels to a cell with which to make sand for a screen that has `wanted` of them.
/// `longest_side` is in cells.
pub fn fineness(wanted: u32, longest_side: u32) -> u32 {
    wanted.clamp(FEWEST_PIXELS_PER_CELL, MOST_PIXELS / longest_side)
}

/// A rectangle of pixels. It leaves out `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Patch {
    /// The pixels whose middles lie between two corners.
    pub(super) fn between(lattice: Lattice, min: Point, max: Point) -> Self {
        // A cast to an unsigned number stops at 0.
        let pixel = |cells: f32, most: usize| ((cells * lattice.scale + 0.5) as usize).min(most);
        Self {
            left: pixel(min.x, lattice.width),
            top: pixel(min.y, lattice.height),
            right: pixel(max.x, lattice.width),
            bottom: pixel(max.y, lattice.height),
        }
    }

    /// The smallest patch that holds both.
    fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn rows(self) -> Range<usize> {
        self.top..self.bottom
    }

    fn columns(self) -> Range<usize> {
        self.left..self.right
    }
}

/// What stays the same at a pixel, whatever is done to the sand. Shares are out of 255.
#[derive(Clone, Copy, Default)]
struct Ground {
    sun: u8,
    sky: u8,
    /// The shares of [`WOBBLE`] across and down, out of 127.
    wobble: [i8; 2],
    /// The lit colour of the solid that stands here.
    solid: [u8; 3],
    /// How much of the pixel that solid covers.
    cover: u8,
}

/// A bed of sand, and its picture.
#[derive(Clone)]
pub struct Bed {
    light: Light,
    ground: Vec<Ground>,
    pub(super) heights: Field,
    /// Red, green, blue and opacity, row by row.
    pixels: Vec<[u8; 4]>,
    /// The pixels that [`Bed::relight`] has still to make again.
    stale: Option<Patch>,
}

impl Bed {
    /// Flat sand, which is not yet lit.
    pub(super) fn new(lattice: Lattice, solids: &Solids, light: Light) -> Self {
        let mut bed = Self {
            light,
            ground: Vec::new(),
            heights: Field::flat(lattice),
            pixels: vec![[0; 4]; lattice.len()],
            stale: None,
        };
        bed.place(solids);
        bed
    }

    pub fn width(&self) -> usize {
        self.heights.lattice.width
    }

    pub fn height(&self) -> usize {
        self.heights.lattice.height
    }

    /// Red, green, blue and opacity, row by row.
    pub fn pixels(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn whole(&self) -> Patch {
        Patch {
            left: 0,
            top: 0,
            right: self.width(),
            bottom: self.height(),
        }
    }

    /// Stands these solids in the sand, in place of any that were there.
    pub(super) fn place(&mut self, solids: &Solids) {
        let lattice = self.heights.lattice;
        self.ground = vec![Ground::default(); lattice.len()];
        let solid_heights = self.paint_solids(solids);
        let shade = Shade::new(solids, &solid_heights, &self.light);

        let coarse = Lattice::over(lattice.extent(), 8);
        let across = Field::from_fn(coarse, |at| drift(at * 1.7).x);
        let down = Field::from_fn(coarse, |at| drift(at * 1.7).y);
        for (y, row) in self.ground.chunks_mut(lattice.width).enumerate() {
            let fields = [&shade.sun, &shade.sky, &across, &down];
            let [sun, sky, across, down] = fields.map(|field| field.stretched_row(lattice, y));
            for (x, ground) in row.iter_mut().enumerate() {
                ground.sun = (255.0 * sun[x]) as u8;
                ground.sky = (255.0 * sky[x]) as u8;
                ground.wobble = [across[x], down[x]].map(|share| (127.0 * share) as i8);
            }
        }
        self.stale = Some(self.whole());
    }

    /// Lights the stones and pebbles, which never change, and returns their heights.
    fn paint_solids(&mut self, solids: &Solids) -> Field {
        let lattice = self.heights.lattice;
        let reach = point(REACH, REACH);
        let mut heights = Field::flat(lattice);
        let mut surfaces = Vec::new();
        let mut is_seen = vec![false; lattice.len()];
        for (middle, near) in solids.neighbourhoods() {
            let patch = Patch::between(lattice, middle - reach, middle + reach);
            for y in patch.rows() {
                for x in patch.columns() {
                    let index = y * lattice.width + x;
                    if is_seen[index] {
                        continue;
                    }
                    if let Some(surface) = near.surface(lattice.place(x, y), 0.5 / lattice.scale) {
                        is_seen[index] = true;
                        heights.values[index] = surface.height;
                        surfaces.push((index, surface));
                    }
                }
            }
        }

        for (index, surface) in surfaces {
            let slope = heights.slope(index % lattice.width, index / lattice.width);
            // A steep face sees less of the sky, and more of the bright sand.
            let exposure = Exposure {
                sun: 1.25,
                sky: 0.62 + 0.3 / (1.0 + slope.dot(slope)),
            };
            let lit = self.light.on(slope, exposure);
            let ground = &mut self.ground[index];
            ground.solid = [0, 1, 2].map(|channel| (lit[channel] * surface.colour[channel]) as u8);
            ground.cover = (255.0 * (0.5 + surface.inside * lattice.scale)) as u8;
        }
        heights
    }

    /// Gives new heights to the sand between two corners. `height` is given each place, a hair out
    /// of true, and the height that is there now.
    pub(super) fn shape(&mut self, min: Point, max: Point, height: impl Fn(Point, f32) -> f32) {
        let lattice = self.heights.lattice;
        let patch = Patch::between(lattice, min, max);
        for y in patch.rows() {
            let ground = &self.ground[y * lattice.width..][..lattice.width];
            let heights = &mut self.heights.values[y * lattice.width..][..lattice.width];
            for x in patch.columns() {
                let [across, down] = ground[x].wobble.map(f32::from);
                let at = lattice.place(x, y) + point(across, down) * (WOBBLE / 127.0);
                heights[x] = height(at, heights[x]);
            }
        }

        // The slopes next door change too, and so do the shadows a little further off.
        let spread = SHADOW_STEPS[1] + 2.0 / lattice.scale;
        let spread = point(spread, spread);
        let lit = Patch::between(lattice, min - spread, max + spread);
        self.stale = Some(self.stale.map_or(lit, |stale| stale.with(lit)));
    }

    /// Brings the picture up to date with the heights, and says which part of it that changed.
    pub(super) fn relight(&mut self) -> Option<Patch> {
        let patch = self.stale.take()?;
        for y in patch.rows() {
            self.light_row(y, patch.columns());
        }
        Some(patch)
    }

    #[inline(never)]
    fn light_row(&mut self, y: usize, columns: Range<usize>) {
        let Lattice { width, scale, .. } = self.heights.lattice;
        let above = self.heights.row(y as isize - 1);
        let here = self.heights.row(y as isize);
        let below = self.heights.row(y as isize + 1);
        let sunward = SHADOW_STEPS.map(|distance| {
            let step = self.light.towards * (distance * scale);
            Sunward {
                row: self.heights.row(y as isize + step.y.round() as isize),
                right: step.x.round() as isize,
                ray: distance * self.light.rise,
            }
        });
        let light = self.light;
        let grains = gravel(y, scale);
        let grounds = &self.ground[y * width..][..width];
        let pixels = &mut self.pixels[y * width..][..width];

        for x in columns {
            let ground = grounds[x];
            let grain = grains[x % grains.len()];
            let height = here[x];
            let rise = point(
                along(here, x as isize + 1) - along(here, x as isize - 1),
                below[x] - above[x],
            );
            let hidden = sunward[0].hides(x, height) + sunward[1].hides(x, height);
            let exposure = Exposure {
                sun: f32::from(ground.sun) * (1.0 - 0.4 * hidden) * (1.0 / 255.0),
                // The bottom of a hollow sees less of the sky.
                sky: f32::from(ground.sky) * (1.0 / 255.0)
                    - HOLLOW_GLOOM * lesser(height, 0.0) * height,
            };
            let sand = light.on(rise * (scale / 2.0) + grain.slope, exposure);

            let mut colour = sand.map(|channel| channel * grain.paleness);
            if ground.cover > 0 {
                let cover = f32::from(ground.cover) / 255.0;
                colour = [0, 1, 2].map(|it| mix(colour[it], f32::from(ground.solid[it]), cover));
            }
            let [red, green, blue] = colour.map(|channel| channel as u8);
            pixels[x] = [red, green, blue, 255];
        }
    }
}

/// The sand a fixed step towards the sun from each pixel of a row.
struct Sunward<'a> {
    row: &'a [f32],
    /// How many pixels the step goes to the right.
    right: isize,
    /// How far a ray has risen by then.
    ray: f32,
}

impl Sunward<'_> {
    /// How much of the sun it hides from sand of this height, from 0 to 1.
    #[inline]
    fn hides(&self, x: usize, height: f32) -> f32 {
        let above_the_ray = along(self.row, x as isize + self.right) - height - self.ray;
        (0.5 + 50.0 * above_the_ray).clamp(0.0, 1.0)
    }
}
