//! `samon check` and `samon export`.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, say, say_json};
use super::progress::{Progress, interrupt};
use super::project::{Selection, open_to_check};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{self, Problem, Severity, preflight};
use crate::project::Scope;
use crate::release::{self, Exported};
use crate::words::counted;
use crate::writing::RealDisk;

/// An export prints this many warnings, and counts the rest.
const MOST_WARNINGS: usize = 12;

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
    /// List a curator's advice too, which fails no check
    #[arg(long)]
    advice: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Check {
    pub fn run(self) -> Outcome {
        let store = open_to_check(&self.project)?;
        let project = &store.saved().project;
        let part = self.selection.scope(project)?.unwrap_or(Scope::Campaign);
        let progress = Progress::new("checking");
        let reports = Reports::default();
        let mut problems = preflight(project, &part, true, &reports, &Cancel::default())?;
        if self.advice {
            problems.extend(check::advice(project, &part, &reports, &Cancel::default())?);
        }
        drop(progress);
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
            Severity::Advice | Severity::Accepted => false,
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
    /// Write only the data and the page, and leave earlier figures as they are
    #[arg(long)]
    no_figures: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Export {
    pub fn run(self) -> Outcome {
        let store = open_to_check(&self.project)?;
        let project = &store.saved().project;
        let part = self.selection.scope(project)?.unwrap_or(Scope::Campaign);
        let root = store.root().unwrap_or(&self.project);
        let default_folder = release::default_folder(root);
        let export = release::Export {
            project,
            root: Some(root),
            part: &part,
            folder: self.out.as_ref().unwrap_or(&default_folder),
            figures: !self.no_figures,
        };
        let progress = Progress::new("exporting");
        let exported = export.run(&mut RealDisk, interrupt(), |done, of| {
            progress.set(done, of)
        });
        drop(progress);
        let exported = exported.map_err(Failure::unless_stopped)?;

        if let Some(out) = self.out.filter(|out| *out != exported.folder) {
            note(format!(
                "{} is for the whole campaign, so this part is in a folder of its own",
                out.display()
            ));
        }
        note_details(&exported);
        note_warnings(&exported.warnings, &part);
        say(format!("{}: {exported}", exported.folder.display()))
    }
}

fn note_details(exported: &Exported) {
    for line in release::release_notes(exported.changes.as_deref().unwrap_or_default()) {
        note(line.words);
    }
    for skipped in &exported.skipped {
        note(format!("not drawn: {skipped}"));
    }
    if !exported.undrawn.is_empty() {
        note(format!("warning: {}", exported.undrawn));
    }
}

fn note_warnings(warnings: &[Problem], part: &Scope) {
    for warning in warnings.iter().take(MOST_WARNINGS) {
        note(format!("warning: {warning}"));
    }
    if warnings.len() > MOST_WARNINGS {
        let command = match part {
            Scope::Campaign => "`samon check`",
            _ => "`samon check` with the same --world, --slice or --garden",
        };
        let all = counted(warnings.len(), "warning");
        note(format!("{all} in all; {command} lists them"));
    }
}
