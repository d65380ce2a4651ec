//! `samon pair` and `samon daily`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of, say, say_json};
use super::progress::{Progress, interrupt};
use super::project::{keep, open, taken};
use crate::generate::{FoundPair, PairKind, RunError, find_pairs_until_stopped};
use crate::project::{Days, Holds, MadeDays};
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
        let wanted = self.count as usize;
        let progress = Progress::new("searching for pairs");
        let pairs = find_pairs_until_stopped(
            self.kind,
            self.seed,
            wanted,
            &taken(store.as_ref()),
            interrupt(),
            |found| progress.set(found.min(wanted), wanted),
        );
        drop(progress);
        let is_stopped = interrupt().check().is_err();
        if pairs.is_empty() && !is_stopped {
            let message = format!("no new {} pair was found; try another seed", self.kind);
            return Err(Failure::Fault(message));
        }

        if let Some(root) = &self.into
            && !is_stopped
        {
            keep(root, |contents| contents.project.add_pair(&pairs[0]))?;
        }
        for (index, pair) in pairs.iter().enumerate() {
            if self.json {
                say_json(pair)?;
            } else {
                say_pair(pair, index + 1)?;
            }
        }

        let found = counted(pairs.len(), "pair");
        if is_stopped {
            let message = format!("stopped with {found}; no project was changed");
            return Err(Failure::Stopped(message));
        }
        if pairs.len() < wanted {
            note(format!(
                "found only {found} of the {wanted} asked for; another seed may find others"
            ));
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
        let store = open(&self.project)?;
        let Contents { project, pool, .. } = store.saved();
        if let Some(file) = project.unread_file(Holds::Days) {
            return Err(Failure::Fault(format!("no day was made: {}", file.error)));
        }
        let wanted = if self.replace {
            Days::All
        } else {
            Days::Missing
        };
        let progress = Progress::new("making days");
        let made = wanted.make(project, pool, self.seed, interrupt(), |done, of| {
            progress.set(done, of)
        });
        drop(progress);

        let error = made.error;
        let kept = keep(&self.project, |contents| add_days(made, contents))?;
        match error {
            None => note(kept),
            Some(RunError::GaveUp(error)) => {
                return Err(Failure::Fault(format!("{error}; {kept}")));
            }
            Some(_) => return Err(Failure::Stopped(format!("stopped; {kept}"))),
        }
        Ok(())
    }
}

/// Puts the days that were made in the project, and returns words for what became of them.
fn add_days(mut made: MadeDays, Contents { project, pool, .. }: &mut Contents) -> String {
    let put = made.put_in(project);
    let mut words = format!("made {}", counted(put, "daily garden"));
    if !made.repeats.is_empty() {
        let repeats = counted(made.repeats.len(), "day");
        words += &format!(" ({repeats} had the answer of a garden in the campaign)");
    }
    if put == 0 && made.error.is_none() {
        words += "; --replace makes the year anew";
    }
    let left_over = made.left_over();
    if !left_over.is_empty() {
        words += &format!(", and kept {}", counted(left_over.len(), "candidate"));
    }
    let run = pool.mint_run();
    for candidate in left_over {
        pool.add(&run, candidate);
    }
    words
}
