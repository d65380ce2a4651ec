//! The pace of the monk when he moves by himself: walking in to demonstrate, and raking his way out.

use std::f32::consts::TAU;

/// Cells a second, as the monk walks in for a demonstration.
pub const DEMONSTRATION_PACE: f32 = 6.0;

/// The glide takes this long, and a little longer for each cell.
const BASE_SECONDS: f32 = 1.6;
const SECONDS_PER_CELL: f32 = 0.07;

/// How much slower than its mean pace the rake is at either end.
const EASING: f32 = 0.6;

/// The rake's way back along a walk. It starts slowly where it is set down, and slows again at the
/// gate.
#[derive(Clone, Copy)]
pub struct Glide {
    cells: f32,
}

impl Glide {
    pub fn over(cells: usize) -> Self {
        Self {
            cells: cells as f32,
        }
    }

    pub fn seconds(self) -> f32 {
        BASE_SECONDS + SECONDS_PER_CELL * self.cells
    }

    /// The cells that the rake has still to pass, so many seconds in.
    pub fn unraked(self, seconds: f32) -> f32 {
        let share = seconds / self.seconds();
        if share >= 1.0 {
            return 0.0;
        }
        let left = 1.0 - share + EASING * (TAU * share).sin() / TAU;
        self.cells * left.max(0.0)
    }

    /// Its speed in cells a second, so many seconds in.
    pub fn pace(self, seconds: f32) -> f32 {
        let share = seconds / self.seconds();
        self.cells / self.seconds() * (1.0 - EASING * (TAU * share).cos())
    }
}
