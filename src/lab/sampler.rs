//! Drawing the layouts of a [`Sampling`].
//!
//! A saved study must give the same layouts in every release, so the order of the draws must not
//! change.

use std::collections::BTreeMap;

use super::population::{Sampler, Sampling};
use super::spaced::{Arrangements, most_spaced};
use crate::dice::Dice;
use crate::garden::{Cell, Draft, Edit, Garden, Size, Terrain};
use crate::generate::{self, Kind, Recipe};
use crate::words::counted;

/// A size is refused if so many draws in a row fail.
const TRIAL_DRAWS: usize = 2000;
/// A size that has passed its trial will hardly ever need as many as this.
const MOST_DRAWS: usize = 100 * TRIAL_DRAWS;
const MOST_SIZES: usize = 100;

/// A sampling that is ready to draw from.
pub struct Drawer<'a> {
    sampling: &'a Sampling,
    /// Only for spaced stones.
    arrangements: BTreeMap<Size, Arrangements>,
}

impl Sampling {
    /// Says why it cannot be drawn from, as far as that shows without drawing.
    pub(super) fn check(&self) -> Result<(), String> {
        if self.sizes.is_empty() || self.sizes.len() > MOST_SIZES {
            return Err(format!("a population has from 1 to {MOST_SIZES} sizes"));
        }
        for &size in &self.sizes {
            // The gate needs a cell of sand.
            let most_loose = size.area() - 1;
            let room = match self.sampler {
                Sampler::Loose => most_loose,
                Sampler::Spaced => most_spaced(size).min(most_loose),
                Sampler::GardenLike | Sampler::PublishedGardenLike => continue,
            };
            if self.stones.most > room {
                let asked = counted(self.stones.most, &format!("{} stone", self.sampler));
                return Err(format!(
                    "there is no room for {asked} in {size}; the most that fit is {room}"
                ));
            }
        }
        Ok(())
    }
}

impl<'a> Drawer<'a> {
    /// The sampling must have passed its [check](Sampling::check).
    pub fn new(sampling: &'a Sampling) -> Self {
        let mut arrangements = BTreeMap::new();
        if sampling.sampler == Sampler::Spaced {
            for &size in &sampling.sizes {
                arrangements.insert(size, Arrangements::new(size, sampling.stones.most));
            }
        }
        Self {
            sampling,
            arrangements,
        }
    }

    /// Draws a layout of each size, with the most stones, and says why if it cannot.
    pub fn try_out(&self) -> Result<(), String> {
        let mut dice = Dice::new(0, 0);
        for &size in &self.sampling.sizes {
            let stones = self.sampling.stones.most;
            if (0..TRIAL_DRAWS).all(|_| self.try_once(size, stones, &mut dice).is_none()) {
                return Err(format!(
                    "{size} has no room for all of this with its gates; \
                     {TRIAL_DRAWS} draws in a row failed"
                ));
            }
        }
        Ok(())
    }

    /// The layout with this number. A draw that fails is made again, with the same size and number
    /// of stones, so that those stay equally likely.
    pub fn layout(&self, seed: u64, number: usize) -> Option<Garden> {
        let mut dice = Dice::new(seed, number as u64);
        let size = dice.pick(&self.sampling.sizes)?;
        let mut stones = 0;
        if self.sampling.sampler.counts_stones() {
            let range = self.sampling.stones;
            stones = range.fewest + dice.below(range.most - range.fewest + 1);
        }
        (0..MOST_DRAWS).find_map(|_| self.try_once(size, stones, &mut dice))
    }

    fn try_once(&self, size: Size, stones: usize, dice: &mut Dice) -> Option<Garden> {
        let mut draft = match self.sampling.sampler {
            Sampler::Loose => with_stones(size, &loose(size, stones, dice), dice),
            Sampler::Spaced => {
                let cells = self.arrangements.get(&size)?.draw(stones, dice);
                with_stones(size, &cells, dice)
            }
            Sampler::GardenLike => generate::sample_layout(&self.recipe(size), dice),
            Sampler::PublishedGardenLike => generate::sample_as_published(size, dice),
        }?;
        // It comes last, so that one seed gives the same stones with it as without.
        if self.sampling.side_gate {
            generate::move_side_gate(&mut draft, dice)?;
        }
        draft.validate().ok()
    }

    fn recipe(&self, size: Size) -> Recipe {
        Recipe {
            ripples: self.sampling.ripples,
            band: self.sampling.band,
            ring: self.sampling.ring,
            ichimatsu: self.sampling.ichimatsu,
            ..Recipe::new(Kind::Free, size, size)
        }
    }
}

fn loose(size: Size, stones: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut free: Vec<Cell> = size.cells().collect();
    let take_one = |_| free.swap_remove(dice.below(free.len()));
    (0..stones).map(take_one).collect()
}

/// `None` if the stones leave no room for a gate in the south wall.
fn with_stones(size: Size, stones: &[Cell], dice: &mut Dice) -> Option<Draft> {
    let mut draft = Draft::blank(size);
    for &cell in stones {
        draft.apply(Edit::Terrain(cell, Terrain::Stone));
    }
    generate::move_gate(&mut draft, dice)?;
    Some(draft)
}
