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
    pub const IN_CAMPAIGN: [Self; 7] =
        [Self::Pair, Self::Intro, Self::Application, Self::Trap, Self::Combination, Self::Calm, Self::Capstone];

    pub fn letter(self) -> char {
        ['P', 'I', 'A', 'T', 'C', 'L', 'K', 'D'][self as usize]
    }
}
