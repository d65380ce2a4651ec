//! Randomness that is the same on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Only ChaCha's raw output is promised to stay the same, so ranges are drawn here and not by `rand`.
pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    /// Each attempt has a stream of its own, so attempts can run in any order.
    pub fn new(seed: u64, attempt: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(attempt);
        Self(rng)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, one: i32, other: i32) -> i32 {
        one.min(other) + self.below(one.abs_diff(other) as usize + 1) as i32
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }
}
