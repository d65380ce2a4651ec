//! The recipes that ship with the workbench: a few for each world of Temple day.

use super::recipe::Extra::{self, Band, Ichimatsu, Ring, Ripple};
use super::recipe::{Kind, Recipe};
use crate::garden::Size;
use crate::grader::Grade;

/// Which of a world's gardens a preset is meant to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Gardens that practise the world's own rule.
    Practice,
    /// Gardens that combine it with an earlier rule, or that have two ripple stones.
    Combination,
    /// The first few gardens of a rule, which need no lookahead.
    Beginning,
}

/// One row of the table of presets.
struct StockRecipe {
    /// The number of the world that it is for, from 1.
    world: u8,
    name: &'static str,
    purpose: Purpose,
    kind: Kind,
    smallest: Size,
    largest: Size,
    extras: &'static [Extra],
}

impl StockRecipe {
    fn recipe(&self) -> Recipe {
        let mut recipe = Recipe {
            name: self.name.to_owned(),
            ..Recipe::with_extras(self.kind, self.smallest, self.largest, self.extras)
        };
        if self.purpose == Purpose::Beginning {
            // Easy gardens are cramped, so the usual limit on density hides nearly all of them.
            recipe.filters.density_percent = 70;
            recipe.filters.hardest_tier = Grade::HARDEST_EASY_TIER;
            recipe.filters.patience = 200_000;
        }
        recipe
    }
}

impl Recipe {
    /// The recipes that ship with the workbench, each with the number of the world that it is for.
    pub fn presets() -> impl Iterator<Item = (u8, Self)> {
        STOCK.iter().map(|stock| (stock.world, stock.recipe()))
    }

    /// The presets of one of Temple day's worlds, each with what it is for.
    pub(crate) fn presets_of(world: u32) -> impl Iterator<Item = (Purpose, Self)> {
        let own = STOCK
            .iter()
            .filter(move |stock| u32::from(stock.world) == world);
        own.map(|stock| (stock.purpose, stock.recipe()))
    }
}

/// The presets, in the order in which they are offered.
const STOCK: &[StockRecipe] = &[
    StockRecipe {
        world: 1,
        name: "Dawn",
        purpose: Purpose::Practice,
        kind: Kind::Free,
        smallest: Size::known(5, 5),
        largest: Size::known(7, 8),
        extras: &[],
    },
    StockRecipe {
        world: 2,
        name: "Morning",
        purpose: Purpose::Practice,
        kind: Kind::Free,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        extras: &[Ripple],
    },
    StockRecipe {
        world: 2,
        name: "Morning combination",
        purpose: Purpose::Combination,
        kind: Kind::Free,
        smallest: Size::known(7, 7),
        largest: Size::known(8, 8),
        extras: &[Ripple, Ripple],
    },
    StockRecipe {
        world: 3,
        name: "Noon",
        purpose: Purpose::Practice,
        kind: Kind::Free,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        extras: &[Band],
    },
    StockRecipe {
        world: 3,
        name: "Noon ichimatsu",
        purpose: Purpose::Practice,
        kind: Kind::Free,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        extras: &[Ichimatsu],
    },
    StockRecipe {
        world: 3,
        name: "Noon combination",
        purpose: Purpose::Combination,
        kind: Kind::Free,
        smallest: Size::known(7, 7),
        largest: Size::known(8, 8),
        extras: &[Ripple, Band],
    },
    StockRecipe {
        world: 4,
        name: "Afternoon grooves",
        purpose: Purpose::Practice,
        kind: Kind::Grooves,
        smallest: Size::known(5, 6),
        largest: Size::known(7, 8),
        extras: &[],
    },
    StockRecipe {
        world: 4,
        name: "Afternoon rings",
        purpose: Purpose::Practice,
        kind: Kind::Grooves,
        smallest: Size::known(6, 7),
        largest: Size::known(7, 8),
        extras: &[Ring],
    },
    StockRecipe {
        world: 4,
        name: "Afternoon pebbles",
        purpose: Purpose::Practice,
        kind: Kind::Pebbles,
        smallest: Size::known(5, 6),
        largest: Size::known(7, 8),
        extras: &[],
    },
    StockRecipe {
        world: 4,
        name: "Afternoon combination",
        purpose: Purpose::Combination,
        kind: Kind::Pebbles,
        smallest: Size::known(6, 7),
        largest: Size::known(7, 8),
        extras: &[Ripple],
    },
    StockRecipe {
        world: 5,
        name: "Evening",
        purpose: Purpose::Practice,
        kind: Kind::Wide,
        smallest: Size::known(5, 6),
        largest: Size::known(8, 8),
        extras: &[],
    },
    StockRecipe {
        world: 5,
        name: "Evening combination",
        purpose: Purpose::Combination,
        kind: Kind::Wide,
        smallest: Size::known(7, 7),
        largest: Size::known(8, 8),
        extras: &[Band],
    },
    StockRecipe {
        world: 5,
        name: "Evening beginning",
        purpose: Purpose::Beginning,
        kind: Kind::Wide,
        smallest: Size::known(4, 5),
        largest: Size::known(6, 6),
        extras: &[],
    },
    StockRecipe {
        world: 6,
        name: "Dusk",
        purpose: Purpose::Practice,
        kind: Kind::SideWide,
        smallest: Size::known(6, 6),
        largest: Size::known(8, 8),
        extras: &[],
    },
    StockRecipe {
        world: 6,
        name: "Dusk combination",
        purpose: Purpose::Combination,
        kind: Kind::SidePebbles,
        smallest: Size::known(6, 6),
        largest: Size::known(7, 7),
        extras: &[],
    },
    StockRecipe {
        world: 7,
        name: "Night",
        purpose: Purpose::Practice,
        kind: Kind::Wide,
        smallest: Size::known(8, 8),
        largest: Size::known(9, 9),
        extras: &[],
    },
    StockRecipe {
        world: 7,
        name: "Night pebbles",
        purpose: Purpose::Practice,
        kind: Kind::Pebbles,
        smallest: Size::known(8, 8),
        largest: Size::known(9, 9),
        extras: &[],
    },
    StockRecipe {
        world: 7,
        name: "Night combination",
        purpose: Purpose::Combination,
        kind: Kind::SideWide,
        smallest: Size::known(8, 8),
        largest: Size::known(9, 9),
        extras: &[Ripple],
    },
];
