//! The flags that say which layouts `samon lab` studies.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use crate::cli::output::Failure;
use crate::cli::project::{WorldNumber, named_recipe, slice, world};
use crate::cli::span;
use crate::exchange::population_of;
use crate::garden::Size;
use crate::lab::{Part, Population, Sampler, Sampling, Setting, Source, Stones, Sweep};
use crate::project::Project;

const FOR_SAMPLING: [&str; 7] = [
    "size",
    "stones",
    "ripples",
    "band",
    "ring",
    "ichimatsu",
    "side_gate",
];

// `Lab` names this struct's group in its conflicts. clap leaves that group empty if any field is
// flattened, so the flags that `samon generate` also has are declared again here.
#[derive(Args)]
#[command(group(ArgGroup::new("given")
    .args(["from", "recipe", "campaign", "world", "slice", "daily"])
    .conflicts_with_all(FOR_SAMPLING)))]
pub struct PopulationFlags {
    /// Study the gardens of this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    from: Option<PathBuf>,
    /// Rows x columns; several, as 7x7,7x8 or 6x6-8x8, are equally likely [default: 7x7]
    #[arg(long, value_delimiter = ',', value_parser = span::sizes)]
    size: Vec<span::Span<Size>>,
    /// loose:N, spaced:N, garden-like or published-garden-like; N may be a range, as 1-3
    /// [default: loose:2]
    #[arg(long, value_name = "SAMPLER", value_parser = stones)]
    stones: Option<Scatter>,
    /// The ripple stones in each garden-like layout
    #[arg(long, value_name = "N")]
    ripples: Option<u8>,
    /// Give each garden-like layout a band
    #[arg(long)]
    band: bool,
    /// Give each garden-like layout a finished ring
    #[arg(long)]
    ring: bool,
    /// Give each garden-like layout ichimatsu blocks
    #[arg(long)]
    ichimatsu: bool,
    /// Give each layout a side gate
    #[arg(long)]
    side_gate: bool,
    /// How many layouts to draw [default: 1000, or 100 of a recipe]
    #[arg(long, value_name = "N", conflicts_with_all = ["campaign", "world", "slice", "daily"])]
    count: Option<usize>,
    /// Study the gardens that this saved recipe or preset makes
    #[arg(long, value_name = "NAME")]
    recipe: Option<String>,
    /// Study the project's campaign
    #[arg(long)]
    campaign: bool,
    /// Study its world of this number, from 1
    #[arg(long, value_parser = world)]
    world: Option<WorldNumber>,
    /// Study its slice of this name
    #[arg(long, value_name = "NAME")]
    slice: Option<String>,
    /// Study its daily year
    #[arg(long)]
    daily: bool,
}

/// What `--stones` says.
#[derive(Clone, Copy)]
struct Scatter {
    sampler: Sampler,
    stones: Option<Stones>,
}

fn stones(text: &str) -> Result<Scatter, String> {
    let (name, number) = text.split_once(':').unzip();
    let Ok(sampler) = name.unwrap_or(text).trim().parse::<Sampler>() else {
        return Err("give loose:N, spaced:N, garden-like or published-garden-like".to_owned());
    };
    if number.is_some() && !sampler.counts_stones() {
        return Err(format!("{sampler} chooses its own number of stones"));
    }
    Ok(Scatter {
        sampler,
        stones: number.map(str::parse).transpose()?,
    })
}

impl PopulationFlags {
    pub fn needs_a_project(&self) -> bool {
        let is_a_part = self.campaign || self.world.is_some() || self.slice.is_some() || self.daily;
        is_a_part || self.recipe.is_some()
    }

    pub fn chosen(&self, project: &Project, sweep: Option<&Sweep>) -> Result<Population, Failure> {
        let source = if let Some(path) = &self.from {
            population_of(path)?
        } else if let Some(name) = &self.recipe {
            Source::Recipe {
                recipe: named_recipe(name, Some(project))?,
                gardens: self.count.unwrap_or(Source::USUAL_GARDENS),
            }
        } else if let Some(number) = self.world {
            Source::Project(Part::World(number.in_project(project)?))
        } else if let Some(name) = &self.slice {
            Source::Project(Part::Slice(slice(project, name)?))
        } else if self.daily {
            Source::Project(Part::Daily)
        } else if self.campaign {
            Source::Project(Part::Campaign)
        } else {
            Source::Sampled(self.sampling(sweep)?)
        };
        Ok(Population::of(source))
    }

    fn sampling(&self, sweep: Option<&Sweep>) -> Result<Sampling, Failure> {
        let mut sampling = Sampling {
            ripples: self.ripples.unwrap_or(0),
            band: self.band,
            ring: self.ring,
            ichimatsu: self.ichimatsu,
            side_gate: self.side_gate,
            ..Sampling::default()
        };
        sampling.layouts = self.count.unwrap_or(sampling.layouts);
        if !self.size.is_empty() {
            sampling.sizes = self.sizes()?;
        }

        let has_features = self.ripples.is_some() || self.band || self.ring || self.ichimatsu;
        match self.stones {
            None if has_features => sampling.sampler = Sampler::GardenLike,
            None => {}
            Some(Scatter { sampler, .. }) if has_features && sampler != Sampler::GardenLike => {
                let words = "--ripples, --band, --ring and --ichimatsu need --stones garden-like";
                return Err(Failure::Usage(words.to_owned()));
            }
            Some(Scatter { sampler, stones }) => {
                let is_swept = sweep.is_some_and(|sweep| sweep.setting == Setting::Stones);
                if stones.is_none() && sampler.counts_stones() && !is_swept {
                    let words = format!("--stones {sampler} needs a number, as {sampler}:2");
                    return Err(Failure::Usage(words));
                }
                sampling.sampler = sampler;
                sampling.stones = stones.unwrap_or(sampling.stones);
            }
        }
        Ok(sampling)
    }

    /// In a range, the rows and the columns each take every value, as they do in a recipe.
    fn sizes(&self) -> Result<Vec<Size>, Failure> {
        let mut sizes = Vec::new();
        for span in &self.size {
            for rows in span.low.rows()..=span.high.rows() {
                for columns in span.low.columns()..=span.high.columns() {
                    sizes.push(Size::new(rows as usize, columns as usize)?);
                }
            }
        }
        Ok(sizes)
    }
}
