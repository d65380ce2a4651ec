//! Recognising the same walk after it has been rotated, mirrored or reversed.

use super::{Side, Walk};

/// What a walk does between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Bend {
    Left,
    Straight,
    Right,
}

/// A key that is equal for all walks that draw one figure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Figure(Vec<Bend>);

impl Walk {
    /// Bends do not change when a walk is turned. A mirror swaps left and right, and walking it
    /// backwards swaps them and reverses their order.
    pub(crate) fn figure(&self) -> Figure {
        let steps: Vec<Side> = self.steps().collect();
        let bend = |pair: &[Side]| match pair[1] {
            next if next == pair[0] => Bend::Straight,
            next if next == pair[0].clockwise() => Bend::Right,
            _ => Bend::Left,
        };
        let mirror = |bend: &Bend| match bend {
            Bend::Left => Bend::Right,
            Bend::Straight => Bend::Straight,
            Bend::Right => Bend::Left,
        };
        let plain: Vec<Bend> = steps.windows(2).map(bend).collect();
        let mirrored: Vec<Bend> = plain.iter().map(mirror).collect();
        let backwards = |bends: &[Bend]| bends.iter().rev().copied().collect::<Vec<_>>();
        Figure(
            backwards(&plain)
                .min(backwards(&mirrored))
                .min(plain)
                .min(mirrored),
        )
    }
}
