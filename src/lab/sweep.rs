//! Studying a population once for each of several values of one setting.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::population::{Part, Sampler, Sampling, Source};
use super::published::stones_set;
use super::study::Study;
use crate::garden::Size;
use crate::generate::{Filter, Kind, Recipe};
use crate::grader::Grade;
use crate::template::Template;
use crate::words::{bare, excerpt, folded};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    pub setting: Setting,
    /// As they were typed, such as `0, 2, 4-6`.
    pub values: String,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Stones,
    Size,
    Rows,
    Columns,
    Sampler,
    Ripples,
    Band,
    Ring,
    Ichimatsu,
    SideGate,
    Kind,
    Density,
    FewestRakings,
    MostAtPar,
    MostClues,
    Graceful,
    EasiestTier,
    HardestTier,
    Trap,
    World,
    Count,
    Seed,
}

impl Setting {
    pub fn name(self) -> String {
        self.to_string().replace('-', " ")
    }

    /// Some values to begin with.
    pub fn example(self) -> &'static str {
        match self {
            Self::Stones => "0, 2, 4, 6",
            Self::Size => "5x5, 6x6, 7x7",
            Self::Rows | Self::Columns => "5-8",
            Self::Sampler => "loose, spaced, garden-like",
            Self::Ripples => "0-1",
            Self::Band | Self::Ring | Self::Ichimatsu | Self::SideGate | Self::Graceful => {
                "no, yes"
            }
            Self::Kind => "free, grooves, pebbles, wide",
            Self::Density | Self::Trap => "35, 40, 45",
            Self::FewestRakings | Self::MostAtPar => "5, 20, 80",
            Self::MostClues => "5, 7, 9",
            Self::EasiestTier | Self::HardestTier | Self::World | Self::Seed => "1-3",
            Self::Count => "100, 300, 1000",
        }
    }

    /// Whether a recipe's few words would tell of it.
    pub(super) fn shapes_the_layout(self) -> bool {
        matches!(
            self,
            Self::Size
                | Self::Rows
                | Self::Columns
                | Self::Ripples
                | Self::Band
                | Self::Ring
                | Self::Ichimatsu
                | Self::Kind
        )
    }

    /// Whether a source has this setting.
    pub fn is_of(self, source: &Source) -> bool {
        match source {
            Source::Sampled(sampling) => match self {
                Self::Stones => sampling.sampler.counts_stones(),
                Self::Ripples | Self::Band | Self::Ring | Self::Ichimatsu => {
                    sampling.sampler == Sampler::GardenLike
                }
                Self::Size | Self::Rows | Self::Columns | Self::Sampler | Self::SideGate => true,
                _ => matches!(self, Self::Count | Self::Seed),
            },
            Source::Recipe { recipe, .. } => match self {
                Self::Stones | Self::Sampler | Self::SideGate | Self::World => false,
                Self::FewestRakings => Filter::Rakings.applies_to(recipe),
                Self::MostAtPar => Filter::AtPar.applies_to(recipe),
                Self::MostClues => Filter::Clues.applies_to(recipe),
                Self::EasiestTier | Self::HardestTier => Filter::Tier.applies_to(recipe),
                Self::Graceful => !recipe.kind.is_wide(),
                _ => true,
            },
            Source::Project(part) => {
                self == Self::World && matches!(part, Part::Campaign | Part::World(_))
            }
            Source::Published(set) => self == Self::Stones && set.starts_with("stones"),
            Source::File { .. } => false,
        }
    }

    /// The settings that every population of a study has.
    pub fn offered(study: &Study) -> Vec<Self> {
        let mut settings = Self::VARIANTS.to_vec();
        for population in &study.populations {
            settings.retain(|setting| setting.is_of(&population.source));
        }
        settings
    }

    /// Gives this setting a value, in a source that [has it](Setting::is_of) or else in the seed.
    pub(super) fn apply(
        self,
        value: &str,
        source: &mut Source,
        seed: &mut u64,
        template: &Template,
    ) -> Result<(), String> {
        match (self, source) {
            (Self::Seed, _) => *seed = number(value)?,
            (Self::Count, Source::Recipe { gardens, .. }) => *gardens = number(value)?,
            (_, Source::Sampled(sampling)) => self.apply_to_sampling(value, sampling)?,
            (_, Source::Recipe { recipe, .. }) => self.apply_to_recipe(value, recipe)?,
            (_, Source::Project(part)) => *part = Part::World(template.numbered(number(value)?)?),
            (_, Source::Published(set)) => *set = stones_set(number(value)?),
            (_, Source::File { .. }) => {}
        }
        Ok(())
    }

    fn apply_to_sampling(self, value: &str, sampling: &mut Sampling) -> Result<(), String> {
        match self {
            Self::Stones => sampling.stones = value.parse()?,
            Self::Sampler => {
                let had_features = sampling.has_features();
                sampling.sampler = one_of(value)?;
                if had_features && !sampling.has_features() {
                    return Err(
                        "only the garden-like sampler lays ripples, bands and the like".to_owned(),
                    );
                }
            }
            Self::Ripples => sampling.ripples = number(value)?,
            Self::Band => sampling.band = yes_or_no(value)?,
            Self::Ring => sampling.ring = yes_or_no(value)?,
            Self::Ichimatsu => sampling.ichimatsu = yes_or_no(value)?,
            Self::SideGate => sampling.side_gate = yes_or_no(value)?,
            Self::Count => sampling.layouts = number(value)?,
            _ => {
                for size in &mut sampling.sizes {
                    *size = self.resized(*size, value)?;
                }
            }
        }
        Ok(())
    }

    fn apply_to_recipe(self, value: &str, recipe: &mut Recipe) -> Result<(), String> {
        let usual_before = recipe.usual_filters();
        let filters = &mut recipe.filters;
        match self {
            Self::Kind => recipe.kind = one_of::<Kind>(value)?,
            Self::Ripples => recipe.ripples = number(value)?,
            Self::Band => recipe.band = yes_or_no(value)?,
            Self::Ring => recipe.ring = yes_or_no(value)?,
            Self::Ichimatsu => recipe.ichimatsu = yes_or_no(value)?,
            Self::Density => filters.density_percent = number(value)?,
            Self::FewestRakings => filters.fewest_rakings = number(value)?,
            Self::MostAtPar => filters.most_at_par = number(value)?,
            Self::MostClues => filters.most_clues = number(value)?,
            Self::Graceful => filters.graceful = yes_or_no(value)?,
            Self::EasiestTier => filters.easiest_tier = tier(value)?,
            Self::HardestTier => filters.hardest_tier = tier(value)?,
            Self::Trap => filters.trap_percent = number(value)?,
            _ => {
                recipe.smallest = self.resized(recipe.smallest, value)?;
                recipe.largest = self.resized(recipe.largest, value)?;
            }
        }
        recipe.follow_the_usual(usual_before);
        Ok(())
    }

    fn resized(self, size: Size, value: &str) -> Result<Size, String> {
        let resized = match self {
            Self::Rows => Size::new(number(value)?, size.columns() as usize),
            Self::Columns => Size::new(size.rows() as usize, number(value)?),
            _ => value.parse(),
        };
        resized.map_err(|error| error.to_string())
    }
}

fn number<N: FromStr>(text: &str) -> Result<N, String> {
    let fault = |_| format!("\"{}\" is not a whole number within reason", excerpt(text));
    text.parse().map_err(fault)
}

fn tier(text: &str) -> Result<u8, String> {
    match number(text)? {
        tier if (1..=Grade::UNSOLVED.tier).contains(&tier) => Ok(tier),
        other => Err(format!("there is no tier {other}")),
    }
}

fn yes_or_no(text: &str) -> Result<bool, String> {
    match text {
        "yes" | "on" | "true" | "1" => Ok(true),
        "no" | "off" | "false" | "0" => Ok(false),
        _ => Err(format!("\"{}\" is neither yes nor no", excerpt(text))),
    }
}

fn one_of<T: VariantArray + ToString + Copy>(text: &str) -> Result<T, String> {
    let mut variants = T::VARIANTS.iter().copied();
    let found = variants.find(|it| bare(&it.to_string()) == bare(text));
    found.ok_or_else(|| {
        let names: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        format!("\"{}\" is none of {}", excerpt(text), names.join(", "))
    })
}

impl Sweep {
    pub fn of(setting: Setting) -> Self {
        Self {
            setting,
            values: setting.example().to_owned(),
        }
    }

    /// Each value by itself, with every range of numbers spelled out.
    pub(super) fn each_value(&self) -> Result<Vec<String>, String> {
        let mut values = Vec::new();
        let typed = folded(&self.values).replace('–', "-").replace("..", "-");
        if has_thousands(&typed) {
            let advice =
                "write a number without commas, as 1000, and put a space between two numbers";
            return Err(advice.to_owned());
        }
        for value in typed.split([',', ';', '、']).map(str::trim) {
            if let Some((first, last)) = value.split_once('-')
                && let Ok(first) = first.trim().parse::<u64>()
                && let Ok(last) = last.trim().parse::<u64>()
            {
                if first > last {
                    return Err(format!("in {value}, give the smaller number first"));
                }
                // One more than the limit is enough to have the study refused.
                let numbers = (first..=last).take(Study::MOST_POPULATIONS + 1);
                values.extend(numbers.map(|number| number.to_string()));
            } else if let Ok(size) = value.parse::<Size>() {
                values.push(size.to_string());
            } else if !value.is_empty() {
                values.push(value.to_owned());
            }
        }
        if values.is_empty() {
            return Err(format!(
                "give some values, such as {}",
                self.setting.example()
            ));
        }
        Ok(values)
    }
}

/// Whether some value looks like `2,500`, which may be one number or two. In `100,200,300` it is
/// plain that they are three.
fn has_thousands(values: &str) -> bool {
    let is_digits = |text: &str, lengths: RangeInclusive<usize>| {
        lengths.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    values.split_whitespace().any(|word| {
        let parts: Vec<&str> = word.trim_matches(',').split(',').collect();
        let is_a_group = |part: &&str| is_digits(part, 3..=3);
        let has_a_leading_zero = parts.iter().any(|it| is_a_group(it) && it.starts_with('0'));
        has_a_leading_zero
            || matches!(parts[..], [head, group] if is_digits(head, 1..=1) && is_a_group(&group))
    })
}

/// Reads `stones=0-6`.
impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((setting, values)) = text.split_once('=') else {
            return Err("give a setting and its values, as stones=0-6 or size=5x5,6x6".to_owned());
        };
        Ok(Self {
            setting: one_of(setting)?,
            values: values.to_owned(),
        })
    }
}
