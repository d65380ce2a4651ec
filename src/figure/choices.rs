//! What the designer has chosen that a figure should say.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::panel::letter;

/// Something in a figure that can be turned on or off. The names are those of `samon figure --hide`,
/// and are saved.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Title,
    Caption,
    Letters,
    Labels,
    Names,
    Roles,
    Size,
    Rakings,
    Par,
    Turns,
    Tier,
    Median,
    Grid,
    Tines,
    Axes,
    Worlds,
    Key,
    Japanese,
    Poet,
    Source,
    Credit,
}

impl Part {
    /// What it is, as a tooltip with no full stop.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Title => "The heading at the top",
            Self::Caption => "The sentence at the foot",
            Self::Letters => "(a), (b) and so on, before the labels of the panels",
            Self::Labels => "The words under each board that say what it shows",
            Self::Names => "Each garden's name",
            Self::Roles => "Each garden's role, such as trap or capstone",
            Self::Size => "Each garden's rows and columns",
            Self::Rakings => "How many rakings there are",
            Self::Par => "The fewest turns of any raking",
            Self::Turns => "The turns of the walk that is drawn, or why it fails",
            Self::Tier => "A strict garden's tier and steps",
            Self::Median => "The median number of turns",
            Self::Grid => "The lines between the cells",
            Self::Tines => "A raking as the rake's three furrows, instead of one line",
            Self::Axes => "The scales of a chart",
            Self::Worlds => "The name of each world",
            Self::Key => "What the colours and letters of a chart mean",
            Self::Japanese => "The poem in Japanese",
            Self::Poet => "The poet's name and dates",
            Self::Source => "The collection that the poem is from",
            Self::Credit => "Who made the translation",
        }
    }
}

/// The choices that are about a whole figure. The default leaves them all to its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption: Option<String>,
    /// Whether each of these is shown.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub parts: BTreeMap<Part, bool>,
    /// The words under some panels, by their letters.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<char, String>,
    /// How many boards stand side by side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<u8>,
}

impl Choices {
    pub const MOST_COLUMNS: u8 = 16;

    pub fn without_words(&self) -> Self {
        Self {
            parts: self.parts.clone(),
            columns: self.columns,
            ..Self::default()
        }
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Has the labels follow their panels. `order` gives the old index of each panel that is left.
    pub fn reorder_labels(&mut self, order: &[usize]) {
        let mut old = std::mem::take(&mut self.labels);
        for (new_index, &old_index) in order.iter().enumerate() {
            if let Some(label) = old.remove(&letter(old_index)) {
                self.labels.insert(letter(new_index), label);
            }
        }
    }
}

/// What there was to choose about a figure, and what it has if nothing is chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offered {
    pub title: String,
    pub caption: String,
    /// That of each panel, in order.
    pub labels: Vec<String>,
    /// The parts that it has a place for, and whether each is shown unasked.
    pub parts: BTreeMap<Part, bool>,
    /// `None` unless it has several boards.
    pub columns: Option<u8>,
}
