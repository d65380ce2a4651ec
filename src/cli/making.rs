//! `samon pair` and `samon daily`.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of, progress_bar, say, say_json};
use super::project::{change, open, taken};
use crate::cancel::Cancel;
use crate::generate::{DAYS, PairKind, daily_gardens, find_pairs};
use crate::project::Place;
use crate::store::Contents;
use crate::words::counted;

#[derive(Args)]
pub struct Pair {
    #[arg(long, value_parser = one_of::<PairKind>())]
    kind: PairKind,
    /// How many to print, smallest and easiest first
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=1000))]
    count: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print a line of JSON for each pair
    #[arg(long)]
    json: bool,
    /// Add the first to the world of this project that brings its rule
    #[arg(long, value_name = "PROJECT")]
    into: Option<PathBuf>,
}

impl Pair {
    pub fn run(self) -> Outcome {
        let store = self.into.as_deref().map(open).transpose()?;
        let pairs = find_pairs(
            self.kind,
            self.seed,
            self.count as usize,
            &taken(store.as_ref()),
            &Cancel::default(),
        )?;
        let best = pairs.first().ok_or(Failure::Fault(format!(
            "no new {} pair was found; try another seed",
            self.kind
        )))?;
        if let Some(root) = self.into.as_deref() {
            change(root, |contents| Ok(_ = contents.project.add_pair(best)))?;
        }
        for (pair, number) in pairs.iter().zip(1..) {
            let halves = pair
                .first
                .iter()
                .map(|first| (first, 'A'))
                .chain([(&pair.second, 'B')]);
            let text: Vec<String> = halves
                .map(|(half, letter)| {
                    half.to_text(Some(&format!("{} pair {number} {letter}", self.kind)))
                })
                .collect();
            if self.json {
                say_json(pair)
            } else {
                say(text.join("\n"))
            }?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Daily {
    #[arg(default_value = ".")]
    project: PathBuf,
    #[arg(long)]
    seed: u64,
    /// Replace the days that the project has; without this, only missing days are made
    #[arg(long)]
    replace: bool,
}

impl Daily {
    pub fn run(self) -> Outcome {
        let made = change(&self.project, |Contents { project, pool }| {
            project
                .gardens
                .retain(|id, _| !self.replace || id.day().is_none());
            let have: HashSet<Option<usize>> = project
                .at(Place::Daily)
                .iter()
                .map(|entry| entry.id.day())
                .collect();
            let days: Vec<usize> = (0..DAYS)
                .filter(|&day| !have.contains(&Some(day)))
                .collect();
            let bar = progress_bar(days.len());
            let year = daily_gardens(
                &days,
                self.seed,
                &mut project.taken(pool),
                &Cancel::default(),
                |found| bar.set_position(found as u64),
            )?;
            for (day, candidate) in &year {
                project.set_day(*day, candidate);
            }
            Ok(year.len())
        })?;
        note(format!(
            "made {}{}",
            counted(made, "daily garden"),
            if made == 0 {
                "; --replace makes the year anew"
            } else {
                ""
            }
        ));
        Ok(())
    }
}
