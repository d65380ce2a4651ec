//! What a garden is for on a main path.

use serde::{Deserialize, Serialize};

/// A garden's part in its world's main path. [`Role::meaning`] describes each.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The A of a teaching pair.
    Pair,
    Intro,
    #[default]
    Application,
    Trap,
    Combination,
    Calm,
    Capstone,
    Daily,
}

impl Role {
    /// Every role that a garden of the campaign can have, in the order of a main path.
    pub const IN_CAMPAIGN: [Self; 7] = [
        Self::Pair,
        Self::Intro,
        Self::Application,
        Self::Trap,
        Self::Combination,
        Self::Calm,
        Self::Capstone,
    ];

    /// What the role asks of a garden, as a tooltip.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Pair => "The A of a teaching pair: a small garden before the new rule.",
            Self::Intro => {
                "A small, easy garden that brings a rule. After a pair's A, it is the B."
            }
            Self::Application => "An ordinary garden with the world's rule.",
            Self::Trap => "A garden where the obvious play is wrong, so its trap score is above 0.",
            Self::Combination => {
                "The world's rule together with an earlier one, or two ripple stones."
            }
            Self::Calm => "A garden of long lines, with a low density, to rest before the end.",
            Self::Capstone => "The hardest garden of the world.",
            Self::Daily => "The garden of one day of the year.",
        }
    }

    /// Each role once, with its number if there are several: `pair, application × 3`.
    pub fn listed(roles: &[Self]) -> String {
        let mut listed = Vec::new();
        for role in Self::IN_CAMPAIGN {
            match roles.iter().filter(|&&other| other == role).count() {
                0 => {}
                1 => listed.push(role.to_string()),
                several => listed.push(format!("{role} × {several}")),
            }
        }
        listed.join(", ")
    }

    /// The roles in their own order, with a number for each run: `intro, application × 2, intro`.
    pub fn in_order(roles: &[Self]) -> String {
        let runs: Vec<String> = roles.chunk_by(|a, b| a == b).map(Self::listed).collect();
        runs.join(", ")
    }

    /// The role in the campaign that has this [letter](Role::letter).
    pub fn of_letter(letter: char) -> Option<Self> {
        let mut roles = Self::IN_CAMPAIGN.into_iter();
        roles.find(|role| role.letter() == letter)
    }

    /// Its mark in a chart. Three roles begin with a C, so two of them take another letter.
    pub fn letter(self) -> char {
        match self {
            Self::Pair => 'P',
            Self::Intro => 'I',
            Self::Application => 'A',
            Self::Trap => 'T',
            Self::Combination => 'C',
            Self::Calm => 'L',
            Self::Capstone => 'K',
            Self::Daily => 'D',
        }
    }
}
