//! The commands that read a file of gardens and answer a question about each.

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use super::output::{Failure, Outcome, note, one_of, say, say_json};
use super::progress::Progress;
use crate::analysis::{ClueKind, ClueSet, Solved, Taste};
use crate::cancel::{Cancel, Cancelled};
use crate::exchange::read_gardens;
use crate::garden::{Garden, Walk};
use crate::grader::Grade;
use crate::textfile::Source;
use crate::words::counted;

/// The arguments of every command that reads a file of gardens.
#[derive(Args)]
pub struct Input {
    /// Gardens in the text form, JSON or JSON Lines; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each garden
    #[arg(long)]
    pub json: bool,
}

impl Input {
    /// Calls `answer` with each garden and its name. All are validated before any is answered, so
    /// that a bad file prints no results.
    pub fn each(&self, mut answer: impl FnMut(&Garden, Option<&str>) -> Outcome) -> Outcome {
        self.each_with_progress(|garden, name, _| answer(garden, name))
    }

    /// The same, for an answer that has progress of its own to show.
    pub fn each_with_progress(
        &self,
        mut answer: impl FnMut(&Garden, Option<&str>, &Progress) -> Outcome,
    ) -> Outcome {
        let source = Source::read(&self.file)?;
        let found = read_gardens(&source)?;
        let gardens = found
            .iter()
            .map(|found| found.garden(&source))
            .collect::<Result<Vec<_>, _>>()?;
        let progress = Progress::new("working");
        for (index, (garden, found)) in gardens.iter().zip(&found).enumerate() {
            if index > 0 && !self.json {
                say("")?;
            }
            if gardens.len() > 1 {
                progress.set(index, gardens.len());
            }
            answer(garden, found.name.as_deref(), &progress)?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Unique {
    #[command(flatten)]
    input: Input,
    /// The kind of clue to add
    #[arg(long, value_parser = one_of::<ClueKind>())]
    with: ClueKind,
    /// Choose the set with the fewest clues, the most spread out, the most evenly pale and dark,
    /// one in exactly the tier given, or the best balance of them all
    #[arg(long, value_parser = one_of::<Taste>())]
    taste: Option<Taste>,
    /// The hardest tier that the garden may have, if clues can bring that about [default: 4]
    #[arg(long, value_parser = value_parser!(u8).range(1..=Grade::HARDEST_TIER as i64))]
    tier: Option<u8>,
}

impl Unique {
    pub fn run(self) -> Outcome {
        let cancel = Cancel::default();
        self.input.each(|garden, name| {
            let solved = Solved::new(garden, &cancel)?;
            let set = self.clue_set(&solved, &cancel)?;
            if self.input.json {
                return say_clue_set_json(name, set.as_ref());
            }
            let called = name.unwrap_or("the garden");
            if let Some(set) = set {
                let added = counted(set.added.len(), "clue");
                note(format!("{called}: {added} added; {}", set.grade));
                say(set.garden.to_text(name).trim_end())?;
            } else if solved.diagram.is_empty() {
                note(format!("{called} has no raking to single out"));
            } else if let Some(taste) = self.taste {
                note(format!(
                    "no set of {} for {called} suits --taste {taste}",
                    self.with
                ));
            } else {
                note(format!(
                    "{} cannot single out any par raking of {called}",
                    self.with
                ));
            }
            Ok(())
        })
    }

    fn clue_set(&self, solved: &Solved, cancel: &Cancel) -> Result<Option<ClueSet>, Cancelled> {
        if self.taste.is_none() && self.tier.is_none() {
            return solved.make_unique(self.with, cancel);
        }
        let taste = self.taste.unwrap_or(Taste::Fewest);
        let tier = self.tier.unwrap_or(Grade::HARDEST_TIER);
        solved.clues_to_taste(self.with, taste, tier, cancel)
    }
}

fn say_clue_set_json(name: Option<&str>, set: Option<&ClueSet>) -> Outcome {
    say_json(&json!({
        "name": name,
        "garden": set.map(|set| &set.garden),
        "added": set.map(|set| set.added.len()),
        "grade": set.map(|set| set.grade),
    }))
}

#[derive(Args)]
pub struct Judge {
    #[command(flatten)]
    input: Input,
    /// Moves from the gate cell, such as NNEES
    #[arg(long, value_name = "MOVES")]
    walk: String,
}

impl Judge {
    pub fn run(self) -> Outcome {
        self.input.each(|garden, _| {
            let walk = Walk::from_moves(garden.gate().cell, &self.walk)
                .map_err(|error| Failure::Usage(format!("--walk: {error}")))?;
            let verdict = Solved::new(garden, &Cancel::default())?.judge(&walk);
            if self.input.json {
                say_json(&json!({"verdict": verdict.name(), "step_back": verdict.step_back()}))
            } else {
                say(format!("{}: {}", verdict.name(), verdict.sentence()))
            }
        })
    }
}
