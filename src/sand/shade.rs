//! The shadows of the things that stand in the sand, and the gloom at their feet.
//!
//! Both are soft, so they are worked out on a coarse lattice, whatever the picture's size.

use super::blend::greater;
use super::field::{Field, Lattice};
use super::light::Light;
use super::noise::mottle;
use super::solids::{STONE_HEIGHT, Solids};
use crate::plane::Point;

const POINTS_PER_CELL: u32 = 24;

pub struct Shade {
    /// The share of the sun that reaches the sand.
    pub sun: Field,
    /// The share of the sky that it sees.
    pub sky: Field,
}

impl Shade {
    /// `heights` are those of the solids.
    pub fn new(solids: &Solids, heights: &Field, light: &Light) -> Self {
        let lattice = Lattice::over(heights.lattice.extent(), POINTS_PER_CELL);
        let heights = Field::from_fn(lattice, |at| heights.near(at));
        let sun = Field::from_fn(lattice, |at| sunlight(at, solids, &heights, light));
        let surroundings = heights.blurred(2).blurred(2);
        let sky = Field::from_fn(lattice, |at| {
            let gloom = (2.6 * surroundings.near(at)).min(0.36);
            // No gravel is evenly pale.
            0.985 + 0.015 * mottle(at * 1.9) - gloom
        });
        Self {
            sun: sun.blurred(1),
            sky,
        }
    }
}

/// Steps towards the sun, and finds how far the highest thing on the way stands above the ray.
#[inline(never)]
fn sunlight(at: Point, solids: &Solids, heights: &Field, light: &Light) -> f32 {
    let extent = heights.lattice.extent();
    let steps = (1.15 * STONE_HEIGHT / light.rise * heights.lattice.scale) as u32;
    let mut shadow = 0.0_f32;
    for step in 1..=steps {
        let distance = step as f32 / heights.lattice.scale;
        let there = at + light.towards * distance;
        let is_inside = (0.0..extent.x).contains(&there.x) && (0.0..extent.y).contains(&there.y);
        let height = if is_inside {
            heights.near(there)
        } else {
            solids.wall_height(there)
        };
        if height > 0.0 {
            // The sun is no point, so a shadow's edge widens with the distance from what casts it.
            let penumbra = 0.02 + 0.2 * distance;
            shadow = greater(shadow, 0.5 + (height - distance * light.rise) / penumbra);
        }
    }
    1.0 - 0.92 * shadow.min(1.0)
}
