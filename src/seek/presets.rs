//! The wishes that designers most often have.

use super::brief::Brief;
use super::change::Kind;
use crate::garden::{Draft, UTurns, Walk};
use crate::grader::Grade;
use crate::measure::Measure::{AtPar, GracefulAtPar, Rakings, SpiralOver, Tier, Trap, Trials};
use crate::measure::Wish;
use crate::template::{Role, Template, World};

/// It takes more edits than usual to make a free garden strict: by stones, and by clues.
const EDITS_FOR_STONES: usize = 6;
const EDITS_FOR_CLUES: usize = 10;

/// A common aim. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Preset {
    #[strum(to_string = "A trap for the obvious walk")]
    Trap,
    #[strum(to_string = "A single par raking")]
    SinglePar,
    #[strum(to_string = "An easier strict garden")]
    Easier,
    #[strum(to_string = "A harder strict garden")]
    Harder,
    #[strum(to_string = "Fit this slot")]
    FitSlot,
}

/// What a preset's wishes depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation<'a> {
    pub draft: &'a Draft,
    /// The garden's present grade. `None` unless it is strict.
    pub grade: Option<Grade>,
    pub template: &'a Template,
    /// `None` for a draft or a day.
    pub world: Option<World>,
    pub role: Role,
}

impl Preset {
    /// Its wishes, with the changes that are likeliest to meet them. `None` if the preset is about a
    /// slot, and the garden has none.
    pub fn brief(self, situation: Situation<'_>) -> Option<Brief> {
        let wishes = self.wishes(situation)?;
        Some(Brief::to_meet(
            wishes,
            situation.draft,
            situation.grade.is_some(),
        ))
    }

    fn wishes(self, situation: Situation<'_>) -> Option<Vec<Wish>> {
        let Situation {
            grade,
            template,
            world,
            role,
            ..
        } = situation;
        let strict = Rakings.exactly(1);
        Some(match self {
            // In a strict garden the spiral cannot finish over par, and the obvious walk is the one
            // that goes straight in.
            Self::Trap if grade.is_some() => {
                vec![strict, Trap.at_least(1), Tier.at_most(Grade::HARDEST_TIER)]
            }
            Self::Trap => vec![SpiralOver.at_least(1), AtPar.at_most(2)],
            Self::SinglePar => vec![AtPar.exactly(1), GracefulAtPar.at_least(1)],
            Self::Easier => vec![strict, Tier.at_most(easier_tier(grade))],
            Self::Harder => vec![
                strict,
                harder_than(grade),
                Tier.at_most(Grade::HARDEST_TIER),
            ],
            Self::FitSlot => template.wishes_for(world?, role),
        })
    }
}

impl Brief {
    /// Some wishes, with the changes to a garden that are likeliest to meet them.
    pub fn to_meet(wishes: Vec<Wish>, draft: &Draft, is_strict: bool) -> Self {
        let mut brief = Self {
            wishes,
            ..Self::default()
        };
        if !brief.wishes.contains(&Rakings.exactly(1)) {
            return brief;
        }
        // A garden is made strict in the way that it has begun to be.
        let is_wide = draft.rake().u_turns != UTurns::Any;
        let is_by_stones = is_wide && draft.clues().next().is_none();
        brief.changing = if is_by_stones {
            [Kind::Stones, Kind::Gate].into()
        } else if draft.grooves().is_empty() {
            [Kind::Pebbles].into()
        } else {
            [Kind::Grooves].into()
        };
        if !is_strict {
            brief.most_edits = if is_by_stones {
                EDITS_FOR_STONES
            } else {
                EDITS_FOR_CLUES
            };
        }
        brief
    }

    /// For a garden in which this walk is the only par raking, with pebbles to make it so.
    pub fn round(walk: Walk) -> Self {
        Self {
            wishes: vec![AtPar.exactly(1)],
            changing: [Kind::Pebbles].into(),
            most_edits: EDITS_FOR_CLUES,
            answer: Some(walk),
            ..Self::default()
        }
    }
}

fn easier_tier(grade: Option<Grade>) -> u8 {
    match grade {
        Some(grade) => (grade.tier - 1).max(1),
        None => Grade::HARDEST_EASY_TIER,
    }
}

fn harder_than(grade: Option<Grade>) -> Wish {
    match grade {
        None => Tier.above(Grade::HARDEST_EASY_TIER),
        Some(Grade {
            tier: Grade::HARDEST_TIER,
            trials: Some(trials),
        }) => Trials.above(trials),
        Some(grade) => Tier.at_least((grade.tier + 1).min(Grade::HARDEST_TIER)),
    }
}
