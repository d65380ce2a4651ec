//! The scale of a plot's values, with round numbers to mark on it.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use crate::words::abbreviated;

/// Values that differ by more than this factor get a logarithmic scale.
const WIDEST_LINEAR: f64 = 100.0;
const MOST_TICKS: usize = 6;

pub(super) struct Axis {
    is_of_shares: bool,
    is_logarithmic: bool,
    /// On a logarithmic scale, these are powers of ten.
    low: f64,
    high: f64,
    /// From one tick to the next.
    step: f64,
}

impl Axis {
    /// A scale that begins and ends at a tick. No value may be below 0.
    pub fn holding(values: &[f64], is_of_shares: bool) -> Self {
        let least = values.iter().copied().fold(f64::INFINITY, f64::min);
        let most = values.iter().copied().fold(0.0, f64::max);
        if !is_of_shares && least >= 1.0 && most > WIDEST_LINEAR * least {
            let low = least.log10().floor();
            let powers = most.log10().ceil() - low;
            let step = (powers / MOST_TICKS as f64).ceil();
            return Self {
                is_of_shares,
                is_logarithmic: true,
                low,
                high: low + step * (powers / step).ceil(),
                step,
            };
        }

        let top = if most > 0.0 { most } else { 1.0 };
        let step = match RangedCoordf64::from(0.0..top).key_points(MOST_TICKS)[..] {
            [first, second, ..] => second - first,
            _ => top,
        };
        Self {
            is_of_shares,
            is_logarithmic: false,
            low: 0.0,
            // A value that is at a tick, but for rounding, needs no further one.
            high: step * (top / step - 1e-9).ceil(),
            step,
        }
    }

    /// How far along it a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f32 {
        let value = if self.is_logarithmic {
            value.log10()
        } else {
            value
        };
        ((value - self.low) / (self.high - self.low)) as f32
    }

    /// Each tick's value and words.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let steps = ((self.high - self.low) / self.step).round() as u32;
        let tick = |index: u32| {
            let mut value = self.low + self.step * f64::from(index);
            if self.is_logarithmic {
                value = 10_f64.powf(value);
            }
            (value, self.in_words(value))
        };
        (0..=steps).map(tick).collect()
    }

    fn in_words(&self, value: f64) -> String {
        // Steps such as 0.1 are not exact in binary.
        let tidy = |number: f64| (number * 1e6).round() / 1e6;
        if self.is_of_shares {
            format!("{}%", tidy(100.0 * value))
        } else if value >= 1000.0 {
            abbreviated(value.round() as u128).replace(".0", "")
        } else {
            tidy(value).to_string()
        }
    }
}
