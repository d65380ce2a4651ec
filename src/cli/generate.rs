//! `samon generate`: gardens from a recipe and a seed.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use serde::Serialize;

use super::deadline::Deadline;
use super::figures::Figures;
use super::harvest::Harvest;
use super::output::{Failure, Outcome, note, one_of, say, say_json};
use super::progress::{Progress, interrupt};
use super::project::{named_recipe, open, taken};
use super::span::{self, Span};
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::Size;
use crate::generate::{Candidate, Filters, Funnel, Kind, Recipe, Run, RunError};
use crate::measure::summary;
use crate::store::Store;
use crate::words::{counted, grouped};

/// An attempt at a large garden takes a thousand times as long as one at a small garden, so a number
/// of attempts alone can keep a hopeless run going for over an hour.
const FIRST_WITHIN_SECONDS: u64 = 45;

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_parser = one_of::<Kind>(), required_unless_present = "recipe")]
    kind: Option<Kind>,
    /// Such as 7x8, or a range such as 6x6-8x8
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = span::sizes, required_unless_present = "recipe")]
    size: Option<Span<Size>>,
    /// Start from a recipe saved in the project, or a preset such as "Evening"
    #[arg(long, value_name = "NAME", conflicts_with = "kind")]
    recipe: Option<String>,
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(0..=Run::MOST as i64))]
    count: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many ripple stones
    #[arg(long, value_name = "N")]
    ripples: Option<u8>,
    /// With a wave band
    #[arg(long)]
    band: bool,
    /// With a finished ring
    #[arg(long)]
    ring: bool,
    /// With ichimatsu blocks
    #[arg(long)]
    ichimatsu: bool,
    /// The tier, or a range such as 3-4 [default: 1-4]
    #[arg(long, value_parser = span::tiers, help_heading = "Filters")]
    tier: Option<Span<u8>>,
    /// The most turns at par for 100 cells of sand [default: 45]
    #[arg(long, value_name = "PERCENT", help_heading = "Filters")]
    density: Option<u32>,
    /// The fewest rakings before clues [default: 20 if free, else 2]
    #[arg(long, value_name = "N", help_heading = "Filters")]
    fewest_rakings: Option<u64>,
    /// For free gardens [default: 40]
    #[arg(long, value_name = "N", help_heading = "Filters")]
    most_at_par: Option<u64>,
    /// [default: 9 grooves or 13 pebbles]
    #[arg(long, value_name = "N", help_heading = "Filters")]
    most_clues: Option<usize>,
    /// Whether some par raking must be graceful [default: true, but for ichimatsu]
    #[arg(long, value_name = "BOOL", help_heading = "Filters")]
    graceful: Option<bool>,
    /// The lowest trap score, in hundredths [default: 0]
    #[arg(long, value_name = "PERCENT", help_heading = "Filters")]
    trap: Option<u32>,
    /// Give up after this many fruitless attempts in a row [default: 20000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help_heading = "Filters")]
    patience: Option<u64>,
    /// Give up if no garden at all is found in this time; 0 for no limit [default: 45, or none with --patience]
    #[arg(long, value_name = "SECONDS", help_heading = "Filters")]
    first_within: Option<u64>,
    /// Print a line of JSON for each garden
    #[arg(long)]
    json: bool,
    /// Save them as candidates of this project, and make none alike any in it
    #[arg(long, value_name = "PROJECT")]
    into: Option<PathBuf>,
}

/// The line that `--json` prints for each garden.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    candidate: &'a Candidate,
    #[serde(flatten)]
    figures: Figures<'a>,
}

impl Generate {
    pub fn run(self) -> Outcome {
        let store = self.into.as_deref().map(open).transpose()?;
        let run = Run::new(self.recipe(store.as_ref())?, self.seed, self.count as usize);
        let progress = Progress::new("generating");
        progress.set(0, run.count);
        let mut deadline = self.time_limit().map(Deadline::start);
        let mut harvest = Harvest::new(self.into.as_deref());
        let mut printed = Ok(());
        let mut last_funnel = Funnel::default();
        let outcome = run.go(&mut taken(store.as_ref()), interrupt(), |found, funnel| {
            if let Some(candidate) = found {
                deadline.take_if(|deadline| !deadline.has_passed());
                if printed.is_ok() {
                    printed = self.print(&candidate);
                }
                harvest.add(candidate);
                progress.set(harvest.count(), run.count);
            }
            harvest.save_now_and_then();
            // With nobody reading and nowhere to save them, there is no use in more gardens.
            if printed.is_err() && store.is_none() {
                interrupt().stop();
            }
            progress.set_detail(format!("from {}", counted(funnel.attempts, "layout")));
            last_funnel = funnel.clone();
        });
        drop(progress);
        if printed.is_err() && store.is_none() {
            return printed;
        }

        // A run that gave up or was stopped still saves what it found.
        note_funnel(&last_funnel, &run.recipe, harvest.count());
        harvest.save()?;
        match outcome {
            Err(RunError::Cancelled(_)) => Err(stopped(deadline, &harvest)),
            Err(error) => Err(error.into()),
            Ok(()) => printed,
        }
    }

    fn time_limit(&self) -> Option<Duration> {
        let seconds = match self.first_within {
            Some(seconds) => seconds,
            None if self.patience.is_some() => 0,
            None => FIRST_WITHIN_SECONDS,
        };
        (seconds > 0).then(|| Duration::from_secs(seconds))
    }

    /// The recipe that `--kind` or `--recipe` starts from, changed by the other options.
    fn recipe(&self, store: Option<&Store>) -> Result<Recipe, Failure> {
        let mut recipe = if let Some(kind) = self.kind
            && let Some(sizes) = self.size
        {
            Recipe::new(kind, sizes.low, sizes.high)
        } else {
            let project = store.map(|store| &store.saved().project);
            named_recipe(self.recipe.as_deref().unwrap_or_default(), project)?
        };
        if let Some(sizes) = self.size {
            recipe.smallest = sizes.low;
            recipe.largest = sizes.high;
        }
        if let Some(ripples) = self.ripples {
            recipe.ripples = ripples;
        }
        recipe.band |= self.band;
        recipe.ring |= self.ring;
        let usual_before = recipe.usual_filters();
        recipe.ichimatsu |= self.ichimatsu;
        recipe.follow_the_usual(usual_before);
        recipe.filters = self.filters(recipe.filters);
        Ok(recipe)
    }

    fn filters(&self, usual: Filters) -> Filters {
        Filters {
            fewest_rakings: self.fewest_rakings.unwrap_or(usual.fewest_rakings),
            most_at_par: self.most_at_par.unwrap_or(usual.most_at_par),
            graceful: self.graceful.unwrap_or(usual.graceful),
            density_percent: self.density.unwrap_or(usual.density_percent),
            most_clues: self.most_clues.unwrap_or(usual.most_clues),
            easiest_tier: self.tier.map_or(usual.easiest_tier, |tiers| tiers.low),
            hardest_tier: self.tier.map_or(usual.hardest_tier, |tiers| tiers.high),
            trap_percent: self.trap.unwrap_or(usual.trap_percent),
            patience: self.patience.unwrap_or(usual.patience),
        }
    }

    fn print(&self, candidate: &Candidate) -> Outcome {
        let Candidate { garden, origin } = candidate;
        let cancel = Cancel::default();
        let assessment = Solved::new(&garden.validate()?, &cancel)?.assess(&cancel)?;
        if self.json {
            let figures = Figures::new(garden, &assessment);
            return say_json(&Line { candidate, figures });
        }
        let name = format!(
            "{} {}-{} ({})",
            origin.recipe.kind,
            origin.seed,
            origin.attempt,
            summary(&assessment)
        );
        say(garden.to_text(Some(&name)))
    }
}

fn note_funnel(funnel: &Funnel, recipe: &Recipe, found: usize) {
    let layouts = counted(funnel.attempts, "layout");
    note(format!("{} from {layouts}:", counted(found, "garden")));
    for (filter, left) in funnel.survivors(recipe) {
        note(format!("{:>10}  {filter}", grouped(left.into())));
    }
}

/// Why a run was told to stop.
fn stopped(deadline: Option<Deadline>, harvest: &Harvest<'_>) -> Failure {
    match deadline {
        Some(deadline) if deadline.has_passed() => Failure::Fault(format!(
            "gave up after {} s without a garden; try a smaller size or looser filters, \
             or allow more time with --first-within SECONDS",
            deadline.limit.as_secs()
        )),
        _ => Failure::Stopped(format!("stopped with {harvest}")),
    }
}
