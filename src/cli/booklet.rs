//! `samon booklet`: gardens as a PDF to print.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, require_extension, say};
use super::progress::{Progress, interrupt};
use super::project::{Selection, open};
use crate::analysis::Reports;
use crate::booklet::{BookletError, Order, Paper};
use crate::project::Scope;
use crate::writing::replace_file;

#[derive(Args)]
pub struct WriteBooklet {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// The file to write, ending in .pdf
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    /// a4 or letter
    #[arg(long, default_value = "a4", value_parser = paper)]
    paper: Paper,
    /// Print each garden's poem beside its answer
    #[arg(long)]
    poems: bool,
    #[command(flatten)]
    selection: Selection,
}

fn paper(text: &str) -> Result<Paper, &'static str> {
    text.to_lowercase().parse().map_err(|_| "give a4 or letter")
}

impl WriteBooklet {
    pub fn run(self) -> Outcome {
        require_extension(&self.out, &["pdf"])?;
        let store = open(&self.project)?;
        let project = &store.saved().project;
        let order = Order {
            part: self.selection.scope(project)?.unwrap_or(Scope::Campaign),
            paper: self.paper,
            has_poems: self.poems,
        };

        let progress = Progress::new("setting the booklet");
        let booklet = order.lay_out(project, store.root(), &Reports::default(), interrupt());
        let booklet = booklet.map_err(failure)?;
        let bytes = booklet.pdf(interrupt()).map_err(failure)?;
        drop(progress);
        replace_file(&self.out, &bytes)?;
        say(format!("{}: {}", self.out.display(), booklet.summary()))
    }
}

fn failure(error: BookletError) -> Failure {
    match error {
        BookletError::Cancelled(cancelled) => Failure::unless_stopped(cancelled),
        other => Failure::Fault(other.to_string()),
    }
}
