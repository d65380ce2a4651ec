//! Randomness that is the same on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A source of random choices. Only ChaCha's raw output is promised to stay the same, so ranges are
/// drawn here and not by `rand`.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Each attempt has a stream of its own, so attempts can run in any order.
    pub fn new(seed: u64, attempt: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(attempt);
        Self(rng)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        // Read the 64 random bits as a fraction of 1, scale it by the bound, and drop what is
        // after the point.
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> 64) as usize
    }

    /// The same as [`Dice::below`], for a bound of any size. Some results are very slightly likelier
    /// than others.
    pub fn below_large(&mut self, bound: u128) -> u128 {
        let high = u128::from(self.0.next_u64());
        let low = u128::from(self.0.next_u64());
        ((high << 64) | low) % bound
    }

    /// A number between two others, which may come in either order. Both are included.
    pub fn between(&mut self, one: i32, other: i32) -> i32 {
        let choices = one.abs_diff(other) as usize + 1;
        one.min(other) + self.below(choices) as i32
    }

    /// One of the items. `None` if there are none, though a number is drawn even then.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    /// As [`Dice::pick`], from an iterator.
    pub fn pick_from<T: Clone>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        self.pick(&items.collect::<Vec<_>>())
    }

    /// Puts the items in any order. The library's own shuffle may draw differently in another version.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
