//! `samon import`: gardens, poems, testers' reports and sheets of texts.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, one_of, say};
use super::project::{change, open_to_check};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::exchange::{Delivery, Imported, Sorted, import};
use crate::store::Contents;
use crate::texts::{Corrections, Sheet};
use crate::words::{counted, shortened};

/// So many characters of a changed cell are printed.
const SHOWN: usize = 200;

#[derive(Args)]
pub struct Import {
    /// campaign.json, proto_gardens.json, daily_gardens.json, samon-poems.json, any gardens (as drafts), sheets of texts, or messages with testers' reports
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PROJECT")]
    into: PathBuf,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Whose text stands where both a sheet and the project have changed a cell
    #[arg(long, value_name = "WHOSE", value_parser = one_of::<Winner>())]
    clashes: Option<Winner>,
    /// Take the rest of a sheet that has rows with unknown ids
    #[arg(long)]
    skip_unknown: bool,
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Winner {
    Project,
    Sheet,
}

/// What an import did, of each kind of thing that it was given.
struct Done {
    imported: Option<Imported>,
    corrections: Option<Corrections>,
    reports: Option<Sorted>,
}

impl Import {
    pub fn run(self) -> Outcome {
        let delivery = Delivery::read(&self.files)?;
        let done = if self.dry_run {
            let mut contents = open_to_check(&self.into)?.saved().clone();
            self.take(delivery, &mut contents)?
        } else {
            change(&self.into, |contents| self.take(delivery, contents))?
        };

        if let Some(imported) = &done.imported {
            for name in imported.replaced() {
                note(format!("replaced {name}"));
            }
            if let Some(review) = imported.review() {
                note(review);
            }
            say(imported.summary())?;
        }
        if let Some(corrections) = &done.corrections {
            say_changes(corrections)?;
        }
        if self.dry_run {
            note("this was a dry run, so nothing was changed");
        }
        done.reports.as_ref().map_or(Ok(()), say_reports)
    }

    fn take(&self, delivery: Delivery, contents: &mut Contents) -> Result<Done, Failure> {
        let Delivery {
            sources,
            sheets,
            post,
        } = delivery;
        let (project, imported) = import(&contents.project, &sources)?;
        contents.project = project;
        let mut done = Done {
            imported: (!sources.is_empty()).then_some(imported),
            corrections: None,
            reports: None,
        };
        if !sheets.is_empty() {
            done.corrections = Some(self.correct(&sheets, contents)?);
        }
        if !post.is_empty() {
            let Contents { project, inbox, .. } = contents;
            done.reports = Some(post.deliver(project, |received| inbox.add(received)));
        }
        Ok(done)
    }

    /// Takes all the sheets or none of them.
    fn correct(&self, sheets: &[Sheet], contents: &mut Contents) -> Result<Corrections, Failure> {
        let project = &mut contents.project;
        let mut corrections =
            Corrections::new(project, sheets, &Reports::default(), &Cancel::default())??;
        for remark in corrections.unknown.iter().chain(&corrections.remarks) {
            note(remark);
        }
        for cell in corrections.cells.iter_mut().filter(|cell| cell.is_clash) {
            cell.is_taken = self.clashes == Some(Winner::Sheet);
            note(format!(
                "clash in {}: the project now has {}, and the sheet has {}",
                cell.subject,
                quoted(&cell.now),
                quoted(&cell.new)
            ));
        }

        let mut obstacles = Vec::new();
        if corrections.clashes() > 0 && self.clashes.is_none() {
            obstacles.push(format!(
                "{} changed in both the sheet and the project: \
                 choose with --clashes project or --clashes sheet, or one by one in the window",
                counted(corrections.clashes(), "cell")
            ));
        }
        if !corrections.unknown.is_empty() && !self.skip_unknown {
            obstacles.push(format!(
                "{} with an unknown id: correct the sheet, or pass --skip-unknown",
                counted(corrections.unknown.len(), "row")
            ));
        }
        if self.dry_run {
            obstacles.iter().for_each(note);
        } else if !obstacles.is_empty() {
            let obstacles = obstacles.join("; ");
            return Err(Failure::Fault(format!("nothing was imported; {obstacles}")));
        }
        corrections.apply(project);
        Ok(corrections)
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(&text.replace('\n', " / "), SHOWN))
}

fn say_changes(corrections: &Corrections) -> Outcome {
    for cell in corrections.cells.iter().filter(|cell| cell.is_taken) {
        say(format!(
            "{}: {} → {}",
            cell.subject,
            quoted(&cell.now),
            quoted(&cell.new)
        ))?;
    }
    say(corrections.summary())
}

fn say_reports(sorted: &Sorted) -> Outcome {
    for fault in &sorted.faults {
        note(fault);
    }
    say(sorted.summary())?;
    if !sorted.faults.is_empty() {
        let reports = counted(sorted.faults.len(), "report");
        return Err(Failure::Fault(format!("{reports} could not be kept")));
    }
    Ok(())
}
