//! The light at each time of the temple's day, and the colour that it gives a surface.

use super::blend::greater;
use crate::plane::{Point, point};

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f32; 3];

/// A low sun or moon, and a cooler sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The way to the sun, with a length of 1. It is never along a row or a column, or the furrows
    /// that run that way would cast no shadow.
    pub(super) towards: Point,
    /// How far a ray rises in each cell on its way to the sun. At 30° it is 0.58.
    pub(super) rise: f32,
    /// The colour of flat sand in shadow.
    sky: Rgb,
    /// The colour of flat sand in the sun.
    lit: Rgb,
}

const LIGHTS: [Light; 7] = [
    // Dawn
    Light {
        towards: point(0.8, -0.6),
        rise: 0.52,
        sky: [145.0, 149.0, 159.0],
        lit: [233.0, 231.0, 233.0],
    },
    // Morning
    Light {
        towards: point(0.707, -0.707),
        rise: 0.58,
        sky: [148.0, 154.0, 161.0],
        lit: [235.0, 236.0, 234.0],
    },
    // Noon
    Light {
        towards: point(-0.6, -0.8),
        rise: 0.68,
        sky: [152.0, 158.0, 165.0],
        lit: [240.0, 241.0, 239.0],
    },
    // Afternoon
    Light {
        towards: point(-0.707, -0.707),
        rise: 0.58,
        sky: [147.0, 151.0, 157.0],
        lit: [235.0, 235.0, 232.0],
    },
    // Evening
    Light {
        towards: point(-0.8, -0.6),
        rise: 0.5,
        sky: [136.0, 137.0, 150.0],
        lit: [229.0, 221.0, 219.0],
    },
    // Dusk
    Light {
        towards: point(-0.8, -0.6),
        rise: 0.48,
        sky: [115.0, 118.0, 130.0],
        lit: [202.0, 202.0, 208.0],
    },
    // Night
    Light {
        towards: point(0.6, -0.8),
        rise: 0.55,
        sky: [72.0, 77.0, 88.0],
        lit: [176.0, 181.0, 189.0],
    },
];

/// How much of the sun and of the sky reach a place, each from 0 to 1.
#[derive(Clone, Copy)]
pub struct Exposure {
    pub sun: f32,
    pub sky: f32,
}

impl Light {
    /// From dawn (0) to night (6).
    pub fn at(time: usize) -> Self {
        LIGHTS[time.min(LIGHTS.len() - 1)]
    }

    /// The colour of flat sand in the sun.
    pub fn on_flat_sand(&self) -> [u8; 3] {
        self.lit.map(|channel| channel as u8)
    }

    /// The colour of sand with this slope. Other things take a share of it.
    #[inline]
    pub(super) fn on(&self, slope: Point, exposure: Exposure) -> Rgb {
        // By Lambert's law the sunlight is `facing / steepness`, which is 1 on a flat surface.
        let steepness = (1.0 + slope.dot(slope)).sqrt();
        let facing = greater(1.0 - slope.dot(self.towards) * (1.0 / self.rise), 0.0);
        // White sand has little room to brighten, so the curve flattens towards the top.
        let sun = exposure.sun * 2.6 * facing / (1.6 * steepness + facing);
        let channel = |index: usize| {
            let sky = self.sky[index];
            sky * exposure.sky + (self.lit[index] - sky) * sun
        };
        [channel(0), channel(1), channel(2)]
    }
}
