//! What can be said of one layout: any measure, and some things that only the lab asks.

use std::str::FromStr;

use strum::VariantArray;

use super::rule::Rule;
use crate::garden::Mechanic;
use crate::measure::{Cost, Measure, Scale};
use crate::template::Role;
use crate::words::{bare, excerpt, is_near};

/// A number for each layout. A *flag* is one that is 1 for yes and 0 for no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Measure(Measure),
    Aspect(Aspect),
    /// The flag of a garden that uses this.
    Has(Mechanic),
    /// The flag of a project's garden that has this role.
    Is(Role),
}

/// What is not in the table of measures, because it takes a second garden or a project to say it, or
/// is only a short way to ask about a measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Aspect {
    Parity,
    Solvable,
    Unique,
    MostTurns,
    OverOrdinaryPar,
    GracefulRakings,
    UngracefulAtPar,
    GroovesNeeded,
    TierWithGrooves,
    StepsWithGrooves,
    PebblesNeeded,
    TierWithPebbles,
    StepsWithPebbles,
    PebblesOverGrooves,
    HintCatches,
    TierWithHint,
    StepsSavedByHint,
    World,
    OpensAfter,
    Extra,
    Demonstrated,
    InAPair,
    ChosenHint,
}

impl Aspect {
    fn meaning(self) -> &'static str {
        match self {
            Self::Parity => "The numbers of dark and light cells allow a walk",
            Self::Solvable => "It has a raking",
            Self::Unique => "It has exactly one raking",
            Self::MostTurns => "The most turns of any raking",
            Self::OverOrdinaryPar => "The turns that the rule adds to the ordinary rake's par",
            Self::GracefulRakings => "The rakings with no U-turn in open sand",
            Self::UngracefulAtPar => "The par rakings with a U-turn in open sand",
            Self::GroovesNeeded => "The grooves that leave only its intended par raking",
            Self::TierWithGrooves => "Its tier with those grooves",
            Self::StepsWithGrooves => "Its steps with those grooves, in tiers 3 and 4",
            Self::PebblesNeeded => "The pebbles that leave only one par raking",
            Self::TierWithPebbles => "Its tier with those pebbles",
            Self::StepsWithPebbles => "Its steps with those pebbles, in tiers 3 and 4",
            Self::PebblesOverGrooves => "How many more pebbles it needs than grooves, or else 0",
            Self::HintCatches => "The share of near-misses that a free garden's hint rules out",
            Self::TierWithHint => "A strict garden's tier once its automatic hint is known",
            Self::StepsSavedByHint => "The steps that the hint saves, if the tier stays 3 or 4",
            Self::World => "The number of its world",
            Self::OpensAfter => "The fewest gardens that a player rakes before its world opens",
            Self::Extra => "It is one of its world's extras",
            Self::Demonstrated => "The monk shows how it is raked",
            Self::InAPair => "It is a teaching pair's half",
            Self::ChosenHint => "The designer has chosen or written its hint",
        }
    }

    fn is_a_flag(self) -> bool {
        matches!(
            self,
            Self::Parity
                | Self::Solvable
                | Self::Unique
                | Self::Extra
                | Self::Demonstrated
                | Self::InAPair
                | Self::ChosenHint
        )
    }

    fn is_of_the_campaign(self) -> bool {
        matches!(
            self,
            Self::World
                | Self::OpensAfter
                | Self::Extra
                | Self::Demonstrated
                | Self::InAPair
                | Self::ChosenHint
        )
    }
}

/// The sorts of quantity, by which menus are divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Topic {
    #[strum(to_string = "Rakings and turns")]
    Counts,
    #[strum(to_string = "Grace, grade and hint")]
    Reasoning,
    #[strum(to_string = "Made strict with clues")]
    Clued,
    #[strum(to_string = "The layout")]
    Layout,
    #[strum(to_string = "Place in the campaign")]
    Campaign,
}

impl Quantity {
    pub fn all() -> impl Iterator<Item = Self> {
        let measures = Measure::VARIANTS.iter().copied().map(Self::Measure);
        let aspects = Aspect::VARIANTS.iter().copied().map(Self::Aspect);
        let mechanics = Mechanic::VARIANTS.iter().copied().map(Self::Has);
        let roles = Role::IN_CAMPAIGN.into_iter().map(Self::Is);
        measures.chain(aspects).chain(mechanics).chain(roles)
    }

    /// What it is typed and saved as, such as `at_par`. It never changes.
    pub fn key(self) -> String {
        match self {
            Self::Measure(measure) => measure.key().to_owned(),
            Self::Aspect(aspect) => aspect.to_string(),
            Self::Has(mechanic) => format!("has_{}", key_of(mechanic)),
            Self::Is(role) => format!("is_{role}"),
        }
    }

    /// Its name in a table, in lower case.
    pub fn name(self) -> String {
        match self {
            Self::Measure(Measure::Median) => "typical turns".to_owned(),
            Self::Measure(measure) => measure.name().to_owned(),
            _ => self.key().replace('_', " "),
        }
    }

    /// What it means, as a tooltip with no full stop.
    pub fn meaning(self) -> String {
        match self {
            Self::Measure(measure) => measure.meaning().to_owned(),
            Self::Aspect(aspect) => aspect.meaning().to_owned(),
            Self::Has(mechanic) => format!("It uses {mechanic}"),
            Self::Is(role) => format!("Its role in the campaign is {role}"),
        }
    }

    pub fn is_a_flag(self) -> bool {
        match self {
            Self::Measure(_) => false,
            Self::Aspect(aspect) => aspect.is_a_flag(),
            Self::Has(_) | Self::Is(_) => true,
        }
    }

    pub fn scale(self) -> Scale {
        match self {
            Self::Measure(measure) => measure.scale(),
            Self::Aspect(Aspect::HintCatches) => Scale::SHARE,
            _ => Scale::COUNT,
        }
    }

    pub fn topic(self) -> Topic {
        match self {
            // A habit keeps the garden's own rules, and knows no others.
            Self::Measure(Measure::HabitsAtPar) => Topic::Reasoning,
            Self::Measure(measure) => match measure.cost() {
                Cost::Layout => Topic::Layout,
                Cost::Census | Cost::Histogram => Topic::Counts,
                _ => Topic::Reasoning,
            },
            Self::Has(_) | Self::Aspect(Aspect::Parity) => Topic::Layout,
            Self::Is(_) => Topic::Campaign,
            Self::Aspect(aspect) if aspect.is_of_the_campaign() => Topic::Campaign,
            Self::Aspect(
                Aspect::Solvable | Aspect::Unique | Aspect::MostTurns | Aspect::OverOrdinaryPar,
            ) => Topic::Counts,
            Self::Aspect(
                Aspect::GracefulRakings
                | Aspect::UngracefulAtPar
                | Aspect::HintCatches
                | Aspect::TierWithHint
                | Aspect::StepsSavedByHint,
            ) => Topic::Reasoning,
            Self::Aspect(_) => Topic::Clued,
        }
    }

    /// Whether it says something of a layout that has no raking.
    pub(super) fn needs_no_raking(self) -> bool {
        self.is_a_flag() || matches!(self.topic(), Topic::Layout | Topic::Campaign)
    }

    /// Under an experimental rule, rakings can be counted, but not reasoned about.
    pub(super) fn is_known_under(self, rule: Rule) -> bool {
        !rule.is_experimental() || !matches!(self.topic(), Topic::Reasoning | Topic::Clued)
    }
}

fn key_of(mechanic: Mechanic) -> &'static str {
    match mechanic {
        Mechanic::Ripple => "ripples",
        Mechanic::Bands => "bands",
        Mechanic::Ichimatsu => "blocks",
        Mechanic::Grooves => "grooves",
        Mechanic::Ring => "ring",
        Mechanic::Pebbles => "pebbles",
        Mechanic::Wide => "wide_rake",
        Mechanic::SideGate => "side_gate",
    }
}

/// Reads a key or a name, in either case, with or without its underscores and spaces.
impl FromStr for Quantity {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(measure) = text.parse() {
            return Ok(Self::Measure(measure));
        }
        let word = bare(text);
        let is_it = |it: &Self| bare(&it.key()) == word || bare(&it.name()) == word;
        Self::all().find(is_it).ok_or_else(|| {
            let mut keys: Vec<String> = Self::all().map(Self::key).collect();
            if keys.iter().any(|key| is_near(&word, &bare(key))) {
                keys.retain(|key| is_near(&word, &bare(key)));
            }
            format!(
                "there is no measure \"{}\"; try {}",
                excerpt(text.trim()),
                keys.join(", ")
            )
        })
    }
}
