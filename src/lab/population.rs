//! Where a study's layouts come from.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::sweep::Setting;
use crate::garden::{Draft, Rake, Size, read_text};
use crate::generate::Recipe;
use crate::template::{Template, World};
use crate::words::{counted, excerpt, on_one_line};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Population {
    /// What its rows are called. Without one, they describe the source.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(rename = "from")]
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Source {
    /// Random layouts, with no filter. The same one may be drawn many times.
    Sampled(Sampling),
    /// The different gardens that the generator finds.
    Recipe { recipe: Recipe, gardens: usize },
    /// A copy of a file's gardens, so that the study can be repeated without the file.
    File {
        name: String,
        gardens: Arc<Vec<Listed>>,
    },
    /// Some of the open project's gardens, as they are when the study is run.
    Project(Part),
    /// One of the sets of layouts that the published studies drew, by its name.
    Published(String),
}

impl Source {
    /// How many gardens a recipe is asked for at first.
    pub const USUAL_GARDENS: usize = 100;

    /// Random layouts from a sampler, with whatever sizes and counts this has.
    pub fn with_sampler(&self, sampler: Sampler) -> Self {
        let sampling = match self {
            Self::Sampled(sampling) => sampling.clone(),
            _ => Sampling::default(),
        };
        Self::Sampled(Sampling {
            sampler,
            ..sampling
        })
    }

    /// The rule that leaves its gardens as they are.
    pub fn usual_rule(&self) -> Rule {
        let is_all_ordinary = match self {
            Self::Sampled(_) | Self::Published(_) => true,
            Self::Recipe { .. } | Self::Project(_) => false,
            Self::File { gardens, .. } => {
                gardens.iter().all(|it| it.draft.rake() == Rake::ORDINARY)
            }
        };
        if is_all_ordinary {
            Rule::Ordinary
        } else {
            Rule::Own
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Campaign,
    World(World),
    Slice(String),
    Daily,
}

/// A garden of a file. It is saved in the text form, which takes one line of the project's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Listed {
    pub name: Option<String>,
    pub draft: Draft,
}

impl TryFrom<String> for Listed {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // The name is kept apart from the reader, which would tidy it.
        let (name, layout) = match text
            .strip_prefix("name: ")
            .and_then(|it| it.split_once('\n'))
        {
            Some((name, layout)) => (Some(name.to_owned()), layout),
            None => (None, text.as_str()),
        };
        match &read_text(layout).map_err(|error| error.to_string())?[..] {
            [typed] => Ok(Self {
                name,
                draft: typed.draft.clone(),
            }),
            _ => Err("expected one garden in the text form".to_owned()),
        }
    }
}

impl From<Listed> for String {
    fn from(listed: Listed) -> Self {
        listed.draft.to_text(listed.name.as_deref())
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Sampler {
    Loose,
    Spaced,
    GardenLike,
    PublishedGardenLike,
}

impl Sampler {
    pub fn name(self) -> &'static str {
        match self {
            Self::Loose => "loose stones",
            Self::Spaced => "spaced stones",
            Self::GardenLike => "garden-like",
            Self::PublishedGardenLike => "garden-like, as published",
        }
    }

    /// What it draws, as a tooltip.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Loose => "Single stones anywhere, which may touch",
            Self::Spaced => "Single stones, of which none touches another, even at a corner",
            Self::GardenLike => "The generator's layouts: 1, 3 or 5 pieces, apart and unsymmetric",
            Self::PublishedGardenLike => {
                "The same, but a piece that would crowd the garden is drawn again, \
                 where the generator starts afresh"
            }
        }
    }

    /// Whether it is told how many stones to lay.
    pub fn counts_stones(self) -> bool {
        matches!(self, Self::Loose | Self::Spaced)
    }
}

/// A number of stones, or a range in which each number is as likely as any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Stones {
    pub fewest: usize,
    pub most: usize,
}

impl FromStr for Stones {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (fewest, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (fewest.trim().parse(), most.trim().parse()) {
            (Ok(fewest), Ok(most)) if fewest <= most => Ok(Self { fewest, most }),
            _ => Err(format!(
                "\"{}\" is not a number of stones, such as 2, or a range, such as 1-3",
                excerpt(text)
            )),
        }
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.fewest == self.most {
            return write!(f, "{}", self.most);
        }
        write!(f, "{}-{}", self.fewest, self.most)
    }
}

impl TryFrom<String> for Stones {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Stones> for String {
    fn from(stones: Stones) -> Self {
        stones.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sampling {
    pub sampler: Sampler,
    pub layouts: usize,
    /// Each is as likely as any other.
    pub sizes: Vec<Size>,
    /// Only for a sampler that [counts stones](Sampler::counts_stones).
    pub stones: Stones,
    /// These four are only for [`Sampler::GardenLike`].
    pub ripples: u8,
    pub band: bool,
    pub ring: bool,
    pub ichimatsu: bool,
    pub side_gate: bool,
}

impl Default for Sampling {
    fn default() -> Self {
        Self {
            sampler: Sampler::Loose,
            layouts: 1000,
            sizes: vec![Size::known(7, 7)],
            stones: Stones { fewest: 2, most: 2 },
            ripples: 0,
            band: false,
            ring: false,
            ichimatsu: false,
            side_gate: false,
        }
    }
}

impl Sampling {
    /// Whether its layouts have anything but stones.
    pub(super) fn has_features(&self) -> bool {
        let has_any = self.ripples > 0 || self.band || self.ring || self.ichimatsu;
        has_any && self.sampler == Sampler::GardenLike
    }

    fn in_words(&self, swept: Option<Setting>) -> String {
        let mut parts = Vec::new();
        let mut tell = |setting: Setting, words: String| {
            if swept != Some(setting) {
                parts.push(words);
            }
        };
        tell(Setting::Size, self.sizes_in_words(swept));
        tell(Setting::Sampler, self.stones_in_words(swept));
        if swept == Some(Setting::Sampler) {
            tell(Setting::Stones, format!("{} stones if single", self.stones));
        }
        if self.sampler == Sampler::GardenLike {
            if self.ripples > 0 {
                tell(Setting::Ripples, counted(self.ripples, "ripple"));
            }
            for (setting, is_on) in [
                (Setting::Band, self.band),
                (Setting::Ring, self.ring),
                (Setting::Ichimatsu, self.ichimatsu),
            ] {
                if is_on {
                    tell(setting, setting.name());
                }
            }
        }
        if self.side_gate {
            tell(Setting::SideGate, Setting::SideGate.name());
        }
        parts.join(", ")
    }

    fn sizes_in_words(&self, swept: Option<Setting>) -> String {
        let words = |size: &Size| match swept {
            Some(Setting::Rows) => counted(size.columns(), "column"),
            Some(Setting::Columns) => counted(size.rows(), "row"),
            _ => size.to_string(),
        };
        match &self.sizes[..] {
            [first, _, _, .., last] if is_a_whole_range(&self.sizes, *first, *last) => {
                format!("{} to {}", words(first), words(last))
            }
            many if many.len() > 5 => counted(many.len(), "size"),
            few => few.iter().map(words).collect::<Vec<_>>().join(" or "),
        }
    }

    fn stones_in_words(&self, swept: Option<Setting>) -> String {
        if !self.sampler.counts_stones() || swept == Some(Setting::Stones) {
            return self.sampler.name().to_owned();
        }
        match self.stones.most {
            0 => "no stones".to_owned(),
            1 if self.stones.fewest == 1 => "1 stone".to_owned(),
            _ => format!("{} {}", self.stones, self.sampler.name()).replace('-', "–"),
        }
    }
}

/// Whether they are every number of rows and of columns from one size to another, once each.
fn is_a_whole_range(sizes: &[Size], first: Size, last: Size) -> bool {
    let rows = first.rows()..=last.rows();
    let columns = first.columns()..=last.columns();
    let is_within = |size: &Size| rows.contains(&size.rows()) && columns.contains(&size.columns());
    sizes.is_sorted_by(|one, next| one < next)
        && sizes.iter().all(is_within)
        && sizes.len() == rows.count() * columns.count()
}

impl Population {
    /// The most gardens of files that a project keeps in all its studies.
    pub const MOST_KEPT: usize = 20_000;

    pub fn of(source: Source) -> Self {
        Self {
            name: String::new(),
            source,
        }
    }

    /// Its name, or else a description that says nothing of the setting that is swept.
    pub fn title(&self, swept: Option<Setting>, template: &Template) -> String {
        if !self.name.trim().is_empty() {
            return on_one_line(&self.name);
        }
        match &self.source {
            Source::Sampled(sampling) => sampling.in_words(swept),
            Source::Recipe { recipe, .. } if !recipe.name.is_empty() => on_one_line(&recipe.name),
            Source::Recipe { .. } if swept.is_some_and(Setting::shapes_the_layout) => {
                "a recipe".to_owned()
            }
            Source::Recipe { recipe, .. } => recipe.spec(),
            Source::File { name, .. } => on_one_line(name),
            Source::Project(_) if swept == Some(Setting::World) => Part::Campaign.title(template),
            Source::Project(part) => part.title(template),
            Source::Published(_) if swept == Some(Setting::Stones) => {
                "the published layouts".to_owned()
            }
            Source::Published(set) => format!("the published {} layouts", excerpt(set)),
        }
    }
}

impl Part {
    pub fn title(&self, template: &Template) -> String {
        match self {
            Self::Campaign => "the campaign".to_owned(),
            Self::World(world) if template.has(*world) => {
                format!("world {}", template.title(*world))
            }
            Self::World(_) => "a world that has been removed".to_owned(),
            Self::Slice(name) => format!("the slice “{}”", excerpt(name)),
            Self::Daily => "the daily year".to_owned(),
        }
    }
}
