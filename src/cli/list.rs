//! `samon list`: a project's gardens with their figures.

use std::path::PathBuf;

use clap::Args;

use super::output::{Outcome, say};
use super::project::{Selection, open};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::figure::summary;
use crate::project::{Holder, Place};

#[derive(Args)]
pub struct List {
    #[arg(default_value = ".")]
    project: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

impl List {
    pub fn run(self) -> Outcome {
        let (store, reports) = (open(&self.project)?, Reports::default());
        let project = &store.saved().project;
        let entries = self
            .selection
            .scope(project)?
            .map_or_else(|| project.sorted(|entry| entry.place() != Place::Daily), |scope| project.within(&scope));
        for entry in entries {
            let figures = match entry.draft.validate() {
                Ok(garden) => {
                    let report = reports.report(&garden, &Cancel::default())?;
                    let hint = entry.spoken_hint(&garden, &report).map_or(String::new(), |hint| hint.text);
                    format!(
                        "{} · density {:.2} · trap {}\n    hint: {hint}",
                        summary(&report),
                        report.density().unwrap_or(0.0),
                        report.trap.unwrap_or(0.0)
                    )
                }
                Err(fault) => fault.cause,
            };
            say(format!("{} · {} · {} · {} · {figures}", entry.place(), entry.role, entry.name, entry.draft.size()))?;
            project
                .poem_of(Holder::Garden(entry.id))
                .map_or(Ok(()), |poem| say(format!("    poem: {} ({})", poem.opening(), poem.id())))?;
        }
        Ok(())
    }
}
