//! `samon replace`: other rules for a garden, which keeps its id, name, slot and poem.

use std::path::PathBuf;

use clap::Args;

use super::output::{Outcome, note, say};
use super::progress::Progress;
use super::project::{change, named};
use crate::cancel::Cancel;
use crate::exchange::read_gardens;
use crate::project::FitSource;
use crate::solver::Census;
use crate::textfile::{InputError, Source};
use crate::words::{counted, excerpt};

#[derive(Args)]
pub struct Replace {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// The garden to replace
    #[arg(long, value_name = "NAME")]
    garden: String,
    /// A file of one garden (- is standard input), of which only the rules are taken
    #[arg(long, value_name = "FILE")]
    with: PathBuf,
}

impl Replace {
    pub fn run(self) -> Outcome {
        let source = Source::read(&self.with)?;
        let gardens = read_gardens(&source)?;
        let [found] = &gardens[..] else {
            let cause = format!(
                "holds {}; give a file of one",
                counted(gardens.len(), "garden")
            );
            return Err(InputError::new(&source.name, cause).into());
        };
        let garden = found.garden(&source)?;
        let progress = Progress::new("counting its rakings");
        let rakings = Census::of(&garden, &Cancel::default())?.tally.rakings;
        drop(progress);

        let replaced = change(&self.project, |contents| {
            let id = named(&contents.project, &self.garden)?;
            Ok(contents.project.replace(id, &garden, &FitSource::Elsewhere))
        })?;
        if rakings == 0 {
            note("warning: it has no raking, which stops an export until it is mended");
        }
        match replaced {
            Some(replaced) => say(replaced),
            None => say(format!(
                "“{}” has those rules already.",
                excerpt(&self.garden)
            )),
        }
    }
}
