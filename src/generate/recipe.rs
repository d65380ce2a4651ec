//! What to generate, and the filters that a garden must pass.

use serde::{Deserialize, Serialize};

use crate::analysis::ClueKind;
use crate::garden::Size;
use crate::grader::Grade;

/// The sort of garden to make. Every kind but [`Kind::Free`] is strict: it has exactly one raking.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// It has many rakings, and the player looks for one at par.
    Free,
    /// Grooves single out one par raking of the layout.
    Grooves,
    /// Pebbles single out one par raking of the layout.
    Pebbles,
    /// It has no clues, because the wide rake leaves only one raking.
    Wide,
    /// As [`Kind::Wide`], with a side gate.
    SideWide,
    /// As [`Kind::Pebbles`], with a side gate.
    SidePebbles,
}

impl Kind {
    /// The clues that make such a garden strict. `None` for a kind that has no clues.
    pub(crate) fn clues(self) -> Option<ClueKind> {
        match self {
            Self::Grooves => Some(ClueKind::Grooves),
            Self::Pebbles | Self::SidePebbles => Some(ClueKind::Pebbles),
            Self::Free | Self::Wide | Self::SideWide => None,
        }
    }

    /// Whether its gardens are raked with the wide rake.
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Wide | Self::SideWide)
    }

    /// Whether its gardens have a side gate, at which the walk must end.
    pub fn has_side_gate(self) -> bool {
        matches!(self, Self::SideWide | Self::SidePebbles)
    }
}

/// The limits that a generated garden must keep. Start from [`Filters::usual`].
///
/// They are all whole numbers, so that a seed gives the same gardens everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Filters {
    /// The fewest rakings that the layout may have before any clue is added. The wide kinds ignore
    /// this, and want exactly one.
    pub fewest_rakings: u64,
    /// The most rakings at par that a free garden may have.
    pub most_at_par: u64,
    /// Whether some par raking must be graceful, which is to have no U-turn in open sand.
    pub graceful: bool,
    /// The most turns at par for each hundred cells of sand.
    pub density_percent: u32,
    /// The most grooves or pebbles that may be used to leave one raking.
    pub most_clues: usize,
    /// The lowest [tier](Grade::tier) that a strict garden may have.
    pub easiest_tier: u8,
    /// The highest tier that a strict garden may have.
    pub hardest_tier: u8,
    /// The lowest [trap score](crate::analysis::Report::trap), in hundredths. At 0 it is not
    /// measured.
    #[serde(default)]
    pub trap_percent: u32,
    /// A run gives up after this many attempts in a row that find nothing.
    pub patience: u64,
}

impl Filters {
    /// The default filters for a kind of garden, with or without ichimatsu blocks.
    ///
    /// Blocks force tight turns and leave few rakings, so a layout with them needs only two
    /// rakings, and is let off grace and density.
    pub fn usual(kind: Kind, ichimatsu: bool) -> Self {
        let wants_many_rakings = kind == Kind::Free && !ichimatsu;
        let allows_any_density = ichimatsu || kind == Kind::SidePebbles;
        Self {
            fewest_rakings: if wants_many_rakings { 20 } else { 2 },
            most_at_par: 40,
            graceful: !ichimatsu,
            density_percent: if allows_any_density { 100 } else { 45 },
            most_clues: if kind == Kind::Grooves { 9 } else { 13 },
            easiest_tier: 1,
            hardest_tier: Grade::HARDEST_TIER,
            trap_percent: 0,
            patience: 20_000,
        }
    }
}

/// A description of the gardens to make: their kind, their size, what lies in them besides stones,
/// and the filters that they must pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    /// What the designer calls it. It may be empty, and has no effect on the gardens.
    pub name: String,
    /// Whether the gardens are free, and if not, what makes them strict.
    pub kind: Kind,
    /// The fewest rows and columns. Each is drawn on its own, between this size and `largest`.
    pub smallest: Size,
    /// The most rows and columns.
    pub largest: Size,
    /// The number of ripple stones in each garden.
    pub ripples: u8,
    /// Whether each garden has a wave band.
    pub band: bool,
    /// Whether each garden has a stone in a ring of finished sand.
    pub ring: bool,
    /// Whether each garden has ichimatsu: a checkerboard of 3×3 blocks.
    pub ichimatsu: bool,
    /// The limits that each garden must keep.
    pub filters: Filters,
}

/// Something that a layout may hold besides stones, as the built-in tables of recipes list it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    /// One ripple stone. It is listed once for each.
    Ripple,
    Band,
    Ring,
    Ichimatsu,
}

impl Recipe {
    /// A recipe with no name for layouts of stones only, with the usual filters.
    pub fn new(kind: Kind, smallest: Size, largest: Size) -> Self {
        Self::with_extras(kind, smallest, largest, &[])
    }

    /// A recipe with no name, and with the usual filters for its kind and its extras.
    pub(crate) fn with_extras(kind: Kind, smallest: Size, largest: Size, extras: &[Extra]) -> Self {
        let ripples = extras.iter().filter(|&&extra| extra == Extra::Ripple);
        let ichimatsu = extras.contains(&Extra::Ichimatsu);
        Self {
            name: String::new(),
            kind,
            smallest,
            largest,
            ripples: ripples.count() as u8,
            band: extras.contains(&Extra::Band),
            ring: extras.contains(&Extra::Ring),
            ichimatsu,
            filters: Filters::usual(kind, ichimatsu),
        }
    }

    /// The default filters for its kind and its extras.
    pub(crate) fn usual_filters(&self) -> Filters {
        Filters::usual(self.kind, self.ichimatsu)
    }

    /// Brings the filters into line after a change of kind or extras. `old` is what
    /// [`Recipe::usual_filters`] gave before the change.
    ///
    /// The filters that suit one kind of garden would let few of another through. So each that was at
    /// its usual value takes the new kind's, and each that the designer has set stays.
    pub(crate) fn follow_the_usual(&mut self, old: Filters) {
        let new = self.usual_filters();
        let filters = &mut self.filters;
        if filters.fewest_rakings == old.fewest_rakings {
            filters.fewest_rakings = new.fewest_rakings;
        }
        if filters.graceful == old.graceful {
            filters.graceful = new.graceful;
        }
        if filters.density_percent == old.density_percent {
            filters.density_percent = new.density_percent;
        }
        if filters.most_clues == old.most_clues {
            filters.most_clues = new.most_clues;
        }
    }

    /// The kind, the sizes and the extras in a few words, such as `pebbles 7x7 ripple band` or
    /// `free 5x5-7x8`.
    pub fn spec(&self) -> String {
        let mut spec = format!("{} {}", self.kind, String::from(self.smallest));
        if self.largest != self.smallest {
            spec.push('-');
            spec.push_str(&String::from(self.largest));
        }
        for _ in 0..self.ripples {
            spec.push_str(" ripple");
        }
        if self.band {
            spec.push_str(" band");
        }
        if self.ring {
            spec.push_str(" ring");
        }
        if self.ichimatsu {
            spec.push_str(" ichimatsu");
        }
        spec
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_blocks_changes_only_the_filters_that_were_not_set() {
        let size = Size::known(6, 6);
        let mut recipe = Recipe::new(Kind::Free, size, size);
        recipe.filters.density_percent = 60;
        recipe.filters.most_at_par = 7;

        let usual_before = recipe.usual_filters();
        recipe.ichimatsu = true;
        recipe.follow_the_usual(usual_before);

        let expected = Filters {
            density_percent: 60,
            most_at_par: 7,
            ..Filters::usual(Kind::Free, true)
        };
        assert_eq!(recipe.filters, expected);
    }
}
