//! `samon check` and `samon export`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::output::{Failure, Outcome, note, progress_bar, say, say_json};
use super::project::Selection;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{self, Problem, Severity, check};
use crate::project::Scope;
use crate::release::{self, Exported};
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
        // The exit status tells of the project even if the reader has closed the pipe.
        if problems.iter().any(|problem| self.fails_on(problem)) {
            return Err(Failure::Fault(check::tally(&problems)));
        }
        note(check::tally(&problems));
        printed
    }

    fn fails_on(&self, problem: &Problem) -> bool {
        match problem.severity {
            Severity::Error => true,
            Severity::Warning => self.strict,
            Severity::Accepted => false,
        }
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
        let whole = Arc::new(store.saved().project.clone());
        let part = self.selection.scope(&whole)?.unwrap_or(Scope::Campaign);
        let folder = self.out.unwrap_or_else(|| {
            let root = store.root().unwrap_or(&self.project);
            release::folder_for(&part, &release::default_folder(root))
        });
        let export = release::Export {
            project: &release::part_of(whole, &part),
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
        note_details(&exported);
        say(format!("{}: {exported}", folder.display()))
    }
}

fn note_details(exported: &Exported) {
    for skipped in &exported.skipped {
        note(format!("not drawn: {skipped}"));
    }
    for (name, change) in exported.changes.iter().flatten() {
        note(format!("{name}: {change}"));
    }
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
}
