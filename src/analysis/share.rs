//! An exact fraction of some rakings.

/// A fraction from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    part: u128,
    /// Never 0.
    whole: u128,
}

impl Share {
    pub const NONE: Self = Self { part: 0, whole: 1 };
    pub const ALL: Self = Self { part: 1, whole: 1 };

    /// A share of nothing counts as none.
    pub fn new(part: u128, whole: u128) -> Self {
        Self {
            part,
            whole: whole.max(1),
        }
    }

    pub fn is_at_least(self, percent: u32) -> bool {
        100 * self.part >= u128::from(percent) * self.whole
    }

    pub fn to_three_places(self) -> f64 {
        // Going through text rounds an exact half to even, as the game's tools do.
        let share = self.part as f64 / self.whole as f64;
        format!("{share:.3}").parse().unwrap_or_default()
    }
}
