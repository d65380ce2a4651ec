//! What a garden is for on a main path.

use serde::{Deserialize, Serialize};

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
    pub const IN_CAMPAIGN: [Self; 7] = [
        Self::Pair,
        Self::Intro,
        Self::Application,
        Self::Trap,
        Self::Combination,
        Self::Calm,
        Self::Capstone,
    ];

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
        let words = |role: Self| match roles.iter().filter(|&&other| other == role).count() {
            0 => None,
            1 => Some(role.to_string()),
            several => Some(format!("{role} × {several}")),
        };
        Self::IN_CAMPAIGN
            .into_iter()
            .filter_map(words)
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn letter(self) -> char {
        ['P', 'I', 'A', 'T', 'C', 'L', 'K', 'D'][self as usize]
    }
}
