//! The kinds of figure.

use serde::{Deserialize, Serialize};

use super::Format;

/// A kind of figure. The names are those of `samon figure --view`, and are saved in presets.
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
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum View {
    Puzzle,
    Raking,
    Footprints,
    Hint,
    Parity,
    Flow,
    Sand,
    Answer,
    Pair,
    Spectrum,
    Stages,
    Clues,
    Histogram,
    Poem,
    Curve,
    Sheet,
    Hints,
    Panels,
}

impl View {
    /// Its name in the window.
    pub fn title(self) -> &'static str {
        match self {
            Self::Puzzle => "Puzzle",
            Self::Raking => "Raked",
            Self::Footprints => "Footprints",
            Self::Hint => "With its hint",
            Self::Parity => "Parity",
            Self::Flow => "Flow",
            Self::Sand => "Lit sand",
            Self::Answer => "Puzzle beside answer",
            Self::Pair => "Teaching pair",
            Self::Spectrum => "Calm, median, agitated",
            Self::Stages => "Four stages",
            Self::Clues => "Grooves beside pebbles",
            Self::Histogram => "Turn histogram",
            Self::Poem => "Poem card",
            Self::Curve => "Difficulty curve",
            Self::Sheet => "Contact sheet",
            Self::Hints => "Sheet of hints",
            Self::Panels => "Gardens side by side",
        }
    }

    /// Lit sand is pixels, so a vector file of it would only wrap a PNG.
    pub fn only_format(self) -> Option<Format> {
        (self == Self::Sand).then_some(Format::Png)
    }

    /// Whether it shows every garden that is chosen, and not just the first.
    pub fn shows_many(self) -> bool {
        matches!(self, Self::Curve | Self::Sheet | Self::Hints | Self::Panels)
    }

    /// Whether the designer can label its boards, and mark cells on them.
    pub fn takes_marks(self) -> bool {
        !matches!(
            self,
            Self::Histogram | Self::Poem | Self::Curve | Self::Sheet | Self::Hints
        )
    }

    /// Whether the designer can choose the walk that it draws.
    pub fn takes_a_walk(self) -> bool {
        let has_its_own = matches!(
            self,
            Self::Puzzle | Self::Hint | Self::Parity | Self::Flow | Self::Spectrum
        );
        self.takes_marks() && !has_its_own
    }

    /// Whether it shows the abbot's hint.
    pub fn shows_hints(self) -> bool {
        matches!(self, Self::Hint | Self::Hints)
    }
}
