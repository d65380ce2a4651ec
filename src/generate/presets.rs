//! The recipes that ship with the workbench: a few for each world.

use super::{Filters, Kind, Recipe};
use crate::garden::Size;

/// World, name, kind, smallest and largest size, and extras as for [`Recipe::with_extras`].
type Preset = (u8, &'static str, Kind, (i32, i32), (i32, i32), &'static str);

const PRESETS: [Preset; 17] = [
    (1, "Dawn", Kind::Free, (5, 5), (7, 8), ""),
    (2, "Morning", Kind::Free, (6, 6), (8, 8), "o"),
    (2, "Morning combination", Kind::Free, (7, 7), (8, 8), "oo"),
    (3, "Noon", Kind::Free, (6, 6), (8, 8), "h"),
    (3, "Noon ichimatsu", Kind::Free, (6, 6), (8, 8), "i"),
    (3, "Noon combination", Kind::Free, (7, 7), (8, 8), "oh"),
    (4, "Afternoon grooves", Kind::Grooves, (5, 6), (7, 8), ""),
    (4, "Afternoon rings", Kind::Grooves, (6, 7), (7, 8), "r"),
    (4, "Afternoon pebbles", Kind::Pebbles, (5, 6), (7, 8), ""),
    (
        4,
        "Afternoon combination",
        Kind::Pebbles,
        (6, 7),
        (7, 8),
        "o",
    ),
    (5, "Evening", Kind::Wide, (5, 6), (8, 8), ""),
    (5, "Evening combination", Kind::Wide, (7, 7), (8, 8), "h"),
    (6, "Dusk", Kind::SideWide, (6, 6), (8, 8), ""),
    (6, "Dusk combination", Kind::SidePebbles, (6, 6), (7, 7), ""),
    (7, "Night", Kind::Wide, (8, 8), (9, 9), ""),
    (7, "Night pebbles", Kind::Pebbles, (8, 8), (9, 9), ""),
    (7, "Night combination", Kind::SideWide, (8, 8), (9, 9), "o"),
];

impl Recipe {
    /// Each with the number of its world.
    pub fn presets() -> impl Iterator<Item = (u8, Self)> {
        PRESETS
            .into_iter()
            .map(|(world, name, kind, small, large, extras)| {
                let recipe = Self::with_extras(
                    kind,
                    Size::known(small.0, small.1),
                    Size::known(large.0, large.1),
                    extras,
                );
                (
                    world,
                    Self {
                        name: name.to_owned(),
                        ..recipe
                    },
                )
            })
    }

    /// `o` for each ripple stone, `h` for a band, `r` for a finished ring, `i` for ichimatsu.
    pub(super) fn with_extras(kind: Kind, smallest: Size, largest: Size, extras: &str) -> Self {
        let ichimatsu = extras.contains('i');
        Self {
            ripples: extras.matches('o').count() as u8,
            band: extras.contains('h'),
            ring: extras.contains('r'),
            ichimatsu,
            filters: Filters::usual(kind, ichimatsu),
            ..Self::new(kind, smallest, largest)
        }
    }
}
