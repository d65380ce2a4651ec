//! `samon check` and `samon export`.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, progress_bar, say, say_json};
use super::project::Selection;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{self, Severity, check};
use crate::release;
use crate::store::{RealDisk, Store};

#[derive(Args)]
pub struct Check {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
    /// Fail on a warning too, unless it was accepted
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub fn run(self) -> Outcome {
        let store = Store::open(&self.project)?;
        let problems = check(
            &store.saved().project,
            store.unreadable(),
            &Reports::default(),
            &Cancel::default(),
        )?;
        let printed = problems.iter().try_for_each(|problem| {
            if self.json {
                say_json(problem)
            } else {
                say(format!("{}: {problem}", problem.severity))
            }
        });
        let tolerated = if self.strict {
            Severity::Accepted
        } else {
            Severity::Warning
        };
        if problems.iter().any(|problem| problem.severity < tolerated) {
            return Err(Failure::Fault(check::tally(&problems)));
        }
        note(check::tally(&problems));
        printed
    }
}

#[derive(Args)]
pub struct Export {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Where to write [default: exports/ in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write only the data, and leave earlier figures as they are
    #[arg(long)]
    no_figures: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Export {
    pub fn run(self) -> Outcome {
        let store = Store::open(&self.project)?;
        let whole = &store.saved().project;
        let excerpt = self
            .selection
            .scope(whole)?
            .map(|scope| whole.excerpt(&scope));
        let usual = if excerpt.is_some() {
            "exports/play-test"
        } else {
            "exports"
        };
        let folder = self
            .out
            .unwrap_or_else(|| store.root().unwrap_or(&self.project).join(usual));
        let export = release::Export {
            project: excerpt.as_ref().unwrap_or(whole),
            unreadable: store.unreadable(),
            folder: &folder,
            figures: !self.no_figures,
        };
        let bar = progress_bar(1);
        let exported = export.run(&mut RealDisk, &Cancel::default(), |done, of| {
            bar.set_length(of as u64);
            bar.set_position(done as u64);
        });
        bar.finish_and_clear();
        let exported = exported?;
        for skipped in &exported.skipped {
            note(format!("not drawn: {skipped}"));
        }
        exported
            .changes
            .iter()
            .flatten()
            .for_each(|(name, change)| note(format!("{name}: {change}")));
        if exported
            .warnings
            .iter()
            .any(|problem| problem.severity == Severity::Warning)
        {
            note(format!(
                "{}; `samon check` lists them",
                check::tally(&exported.warnings)
            ));
        }
        say(format!("{}: {exported}", folder.display()))
    }
}
