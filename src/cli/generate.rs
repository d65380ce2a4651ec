//! `samon generate`: gardens from a recipe and a seed.

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde::Serialize;

use super::output::{Failure, Figures, Outcome, note, one_of, progress_bar, say, say_json};
use super::project::{change, open, taken};
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::Size;
use crate::generate::{Candidate, Filters, Kind, Recipe, Run, RunError};
use crate::measure::summary;
use crate::store::{Contents, Store};
use crate::words::{counted, grouped};

/// One value, or two parted by a hyphen.
fn range<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<(T, T), String> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    low.parse()
        .and_then(|low| Ok((low, high.parse()?)))
        .map_err(|error: T::Err| error.to_string())
}

fn sizes(text: &str) -> Result<(Size, Size), String> {
    range::<Size>(text).and_then(|(small, large)| {
        if small.rows() <= large.rows() && small.columns() <= large.columns() {
            Ok((small, large))
        } else {
            Err("give the smaller size first".to_owned())
        }
    })
}

fn tiers(text: &str) -> Result<(u8, u8), String> {
    range(text)
        .ok()
        .filter(|&(low, high)| 1 <= low && low <= high && high <= 5)
        .ok_or("give a tier from 1 to 5, or a range such as 3-4".to_owned())
}

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_parser = one_of::<Kind>(), required_unless_present = "recipe")]
    kind: Option<Kind>,
    /// Such as 7x8, or a range such as 6x6-8x8
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = sizes, required_unless_present = "recipe")]
    size: Option<(Size, Size)>,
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
    #[arg(long, value_parser = tiers, help_heading = "Filters")]
    tier: Option<(u8, u8)>,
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
    /// Print a line of JSON for each garden
    #[arg(long)]
    json: bool,
    /// Save them as candidates of this project, and make none alike any in it
    #[arg(long, value_name = "PROJECT")]
    into: Option<PathBuf>,
}

impl Generate {
    fn recipe(&self, store: Option<&Store>) -> Result<Recipe, Failure> {
        let mut recipe = match (self.kind, self.size) {
            (Some(kind), Some((smallest, largest))) => Recipe::new(kind, smallest, largest),
            _ => {
                let own = store
                    .iter()
                    .flat_map(|store| store.saved().project.settings.recipes.clone());
                let known: Vec<Recipe> = own
                    .chain(Recipe::presets().map(|preset| preset.1))
                    .collect();
                let names = || {
                    known
                        .iter()
                        .map(|recipe| recipe.name.as_str())
                        .collect::<Vec<_>>()
                        .join(", ")
                };
                let named = known.iter().find(|recipe| {
                    self.recipe
                        .as_ref()
                        .is_some_and(|name| name.eq_ignore_ascii_case(&recipe.name))
                });
                named.cloned().ok_or_else(|| {
                    Failure::Fault(format!(
                        "there is no recipe of that name; there are: {}",
                        names()
                    ))
                })?
            }
        };
        if self.ichimatsu {
            (recipe.ichimatsu, recipe.filters) = (true, Filters::usual(recipe.kind, true));
        }
        (recipe.smallest, recipe.largest) = self.size.unwrap_or((recipe.smallest, recipe.largest));
        (recipe.ripples, recipe.band, recipe.ring) = (
            self.ripples.unwrap_or(recipe.ripples),
            recipe.band || self.band,
            recipe.ring || self.ring,
        );
        let usual = recipe.filters;
        let (easiest_tier, hardest_tier) = self
            .tier
            .unwrap_or((usual.easiest_tier, usual.hardest_tier));
        recipe.filters = Filters {
            fewest_rakings: self.fewest_rakings.unwrap_or(usual.fewest_rakings),
            most_at_par: self.most_at_par.unwrap_or(usual.most_at_par),
            graceful: self.graceful.unwrap_or(usual.graceful),
            density_percent: self.density.unwrap_or(usual.density_percent),
            most_clues: self.most_clues.unwrap_or(usual.most_clues),
            easiest_tier,
            hardest_tier,
            trap_percent: self.trap.unwrap_or(usual.trap_percent),
            patience: self.patience.unwrap_or(usual.patience),
        };
        Ok(recipe)
    }

    fn print(&self, candidate: &Candidate) -> Outcome {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            candidate: &'a Candidate,
            #[serde(flatten)]
            figures: Figures,
        }
        let cancel = Cancel::default();
        let report = Solved::new(&candidate.garden.validate()?, &cancel)?.assess(&cancel)?;
        if self.json {
            return say_json(&Line {
                candidate,
                figures: (&report).into(),
            });
        }
        let origin = &candidate.origin;
        say(candidate.garden.to_text(Some(&format!(
            "{} {}-{} ({})",
            origin.recipe.kind,
            origin.seed,
            origin.attempt,
            summary(&report)
        ))))
    }

    pub fn run(self) -> Outcome {
        let store = self.into.as_deref().map(open).transpose()?;
        let run = Run::new(self.recipe(store.as_ref())?, self.seed, self.count as usize);
        let (bar, cancel) = (progress_bar(run.count), Cancel::default());
        let (mut found, mut printed, mut last_funnel) = (Vec::new(), Ok(()), Default::default());
        let outcome = run.go(&mut taken(store.as_ref()), &cancel, |candidate, funnel| {
            if let Some(candidate) = candidate {
                printed = std::mem::replace(&mut printed, Ok(()))
                    .and_then(|()| bar.suspend(|| self.print(&candidate)));
                found.push(candidate);
                bar.inc(1);
            }
            if printed.is_err() && store.is_none() {
                cancel.stop();
            }
            bar.set_message(format!("from {} layouts", grouped(funnel.attempts.into())));
            last_funnel = funnel.clone();
        });
        bar.finish_and_clear();
        if let Err(RunError::Cancelled(_)) = outcome {
            return printed;
        }
        note(format!(
            "{} from {}:",
            counted(found.len(), "garden"),
            counted(last_funnel.attempts, "layout")
        ));
        for (filter, left) in last_funnel.survivors(&run.recipe) {
            note(format!("{:>10}  {filter}", grouped(left.into())));
        }
        if let Some(root) = self.into.as_deref() {
            change(root, |Contents { pool, .. }| {
                let id = pool.mint_run();
                for candidate in found {
                    pool.add(&id, candidate);
                }
                Ok(())
            })?;
        }
        outcome?;
        printed
    }
}
