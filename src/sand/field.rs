//! A number at each point of a square lattice laid over the garden.

use super::blend::{greater, mix};
use crate::plane::{Point, point};

/// The size of a lattice, such as the pixels of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub width: usize,
    pub height: usize,
    /// Points to a cell.
    pub scale: f32,
}

impl Lattice {
    /// A lattice over a garden whose far corner is `extent`.
    pub fn over(extent: Point, points_per_cell: u32) -> Self {
        let scale = points_per_cell.max(1) as f32;
        Self {
            width: (extent.x * scale) as usize,
            height: (extent.y * scale) as usize,
            scale,
        }
    }

    pub fn len(self) -> usize {
        self.width * self.height
    }

    /// The garden's far corner.
    pub fn extent(self) -> Point {
        point(self.width as f32, self.height as f32) * (1.0 / self.scale)
    }

    /// Where one of its points lies in the garden.
    pub fn place(self, x: usize, y: usize) -> Point {
        point(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / self.scale)
    }
}

#[derive(Clone)]
pub struct Field {
    pub lattice: Lattice,
    /// Row by row.
    pub values: Vec<f32>,
}

impl Field {
    pub fn flat(lattice: Lattice) -> Self {
        Self {
            lattice,
            values: vec![0.0; lattice.len()],
        }
    }

    pub fn from_fn(lattice: Lattice, value: impl Fn(Point) -> f32) -> Self {
        let mut values = Vec::with_capacity(lattice.len());
        for y in 0..lattice.height {
            values.extend((0..lattice.width).map(|x| value(lattice.place(x, y))));
        }
        Self { lattice, values }
    }

    /// One row. Past the top or the bottom it is the nearest.
    pub fn row(&self, y: isize) -> &[f32] {
        let Lattice { width, height, .. } = self.lattice;
        let y = y.clamp(0, height as isize - 1) as usize;
        &self.values[y * width..][..width]
    }

    /// The value at the nearest point of the lattice.
    pub fn near(&self, at: Point) -> f32 {
        let at = at * self.lattice.scale;
        along(self.row(at.y as isize), at.x as isize)
    }

    /// How fast it rises rightwards and downwards at a point of the lattice.
    pub fn slope(&self, x: usize, y: usize) -> Point {
        let x = x as isize;
        let y = y as isize;
        let rise = point(
            along(self.row(y), x + 1) - along(self.row(y), x - 1),
            along(self.row(y + 1), x) - along(self.row(y - 1), x),
        );
        rise * (self.lattice.scale / 2.0)
    }

    /// Each value replaced by the mean of those within `radius` points across and down.
    pub fn blurred(&self, radius: isize) -> Self {
        let steps = || (-radius..=radius).map(|step| step as f32 / self.lattice.scale);
        let count = (2 * radius + 1) as f32;
        let smeared = |field: &Self, way: Point| {
            Self::from_fn(self.lattice, |at| {
                steps().map(|step| field.near(at + way * step)).sum::<f32>() / count
            })
        };
        smeared(&smeared(self, point(1.0, 0.0)), point(0.0, 1.0))
    }

    /// Its values along one row of a finer lattice, by linear interpolation.
    #[inline(never)]
    pub fn stretched_row(&self, finer: Lattice, y: usize) -> Vec<f32> {
        let ratio = self.lattice.scale / finer.scale;
        // Each point of a lattice is in the middle of its square, hence the halves.
        let down = greater((y as f32 + 0.5) * ratio - 0.5, 0.0);
        let above = self.row(down as isize);
        let below = self.row(down as isize + 1);
        let coarse = |x: usize| {
            let x = x.min(above.len() - 1);
            mix(above[x], below[x], down.fract())
        };

        let mut row = Vec::with_capacity(finer.width);
        let mut passed = 0;
        let mut left = coarse(0);
        let mut right = coarse(1);
        let mut share = 0.5 * ratio - 0.5;
        for _ in 0..finer.width {
            while share >= 1.0 {
                share -= 1.0;
                passed += 1;
                left = right;
                right = coarse(passed + 1);
            }
            row.push(mix(left, right, greater(share, 0.0)));
            share += ratio;
        }
        row
    }
}

/// A row's value. Past either end it is the nearest.
#[inline]
pub fn along(row: &[f32], x: isize) -> f32 {
    row[(x.max(0) as usize).min(row.len() - 1)]
}
