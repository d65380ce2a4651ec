//! `samon pair` and `samon daily`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of, progress_bar, say, say_json};
use super::project::{change, open, taken};
use crate::cancel::Cancel;
use crate::generate::{DAYS, FoundPair, PairKind, daily_gardens, find_pairs};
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
            change(root, |contents| {
                contents.project.add_pair(best);
                Ok(())
            })?;
        }
        for (index, pair) in pairs.iter().enumerate() {
            if self.json {
                say_json(pair)?;
            } else {
                say_pair(pair, index + 1)?;
            }
        }
        Ok(())
    }
}

fn say_pair(pair: &FoundPair, number: usize) -> Outcome {
    let name = format!("{} pair {number}", pair.pair);
    if let Some(first) = &pair.first {
        say(first.to_text(Some(&format!("{name} A"))))?;
    }
    say(pair.second.to_text(Some(&format!("{name} B"))))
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
        let made = change(&self.project, |contents| self.make_days(contents))?;
        let days = counted(made, "daily garden");
        if made == 0 {
            note(format!("made {days}; --replace makes the year anew"));
        } else {
            note(format!("made {days}"));
        }
        Ok(())
    }

    /// Returns how many days were made.
    fn make_days(&self, contents: &mut Contents) -> Result<usize, Failure> {
        let Contents { project, pool } = contents;
        if self.replace {
            project.gardens.retain(|id, _| id.day().is_none());
        }
        let mut days: Vec<usize> = (0..DAYS).collect();
        for entry in project.at(Place::Daily) {
            days.retain(|&day| entry.id.day() != Some(day));
        }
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
    }
}
