//! What to generate, and the filters that a garden must pass.

use serde::{Deserialize, Serialize};

use crate::analysis::ClueKind;
use crate::garden::Size;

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
    Free,
    Grooves,
    Pebbles,
    Wide,
    SideWide,
    SidePebbles,
}

impl Kind {
    pub(crate) fn clues(self) -> Option<ClueKind> {
        match self {
            Self::Grooves => Some(ClueKind::Grooves),
            Self::Pebbles | Self::SidePebbles => Some(ClueKind::Pebbles),
            _ => None,
        }
    }

    pub fn is_wide(self) -> bool {
        matches!(self, Self::Wide | Self::SideWide)
    }

    pub fn has_side_gate(self) -> bool {
        matches!(self, Self::SideWide | Self::SidePebbles)
    }
}

/// All whole numbers, so that a seed gives the same gardens everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Filters {
    /// Before any clue is added. The wide kinds want exactly one instead.
    pub fewest_rakings: u64,
    /// For free gardens.
    pub most_at_par: u64,
    /// Some par raking must be graceful.
    pub graceful: bool,
    /// The most turns at par for each hundred cells of sand.
    pub density_percent: u32,
    pub most_clues: usize,
    pub easiest_tier: u8,
    pub hardest_tier: u8,
    /// The lowest trap score, in hundredths.
    #[serde(default)]
    pub trap_percent: u32,
    /// A run gives up after this many attempts in a row that find nothing.
    pub patience: u64,
}

impl Filters {
    /// Blocks force tight turns and leave few rakings, so an ichimatsu layout is let off those filters.
    pub fn usual(kind: Kind, ichimatsu: bool) -> Self {
        Self {
            fewest_rakings: if kind == Kind::Free && !ichimatsu {
                20
            } else {
                2
            },
            most_at_par: 40,
            graceful: !ichimatsu,
            density_percent: if ichimatsu || kind == Kind::SidePebbles {
                100
            } else {
                45
            },
            most_clues: if kind == Kind::Grooves { 9 } else { 13 },
            easiest_tier: 1,
            hardest_tier: 4,
            trap_percent: 0,
            patience: 20_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    pub name: String,
    pub kind: Kind,
    /// Rows and columns are each drawn between these two.
    pub smallest: Size,
    pub largest: Size,
    pub ripples: u8,
    pub band: bool,
    pub ring: bool,
    pub ichimatsu: bool,
    pub filters: Filters,
}

impl Recipe {
    /// Stones only, with the usual filters.
    pub fn new(kind: Kind, smallest: Size, largest: Size) -> Self {
        let filters = Filters::usual(kind, false);
        Self {
            name: String::new(),
            kind,
            smallest,
            largest,
            ripples: 0,
            band: false,
            ring: false,
            ichimatsu: false,
            filters,
        }
    }

    /// Such as `pebbles 7x7 ripple band`.
    pub fn spec(&self) -> String {
        let sizes = [self.smallest, self.largest].map(String::from);
        let mut words = vec![
            self.kind.to_string(),
            if sizes[0] == sizes[1] {
                sizes[0].clone()
            } else {
                sizes.join("-")
            },
        ];
        words.extend((0..self.ripples).map(|_| "ripple".to_owned()));
        let extras = [
            (self.band, "band"),
            (self.ring, "ring"),
            (self.ichimatsu, "ichimatsu"),
        ];
        words.extend(
            extras
                .into_iter()
                .filter(|extra| extra.0)
                .map(|extra| extra.1.to_owned()),
        );
        words.join(" ")
    }
}
