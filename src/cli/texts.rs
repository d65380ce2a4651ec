//! `samon texts`: a sheet of texts, for a translator or an editor.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, one_of, say};
use super::progress::{Progress, interrupt};
use super::project::{Selection, open};
use crate::analysis::Reports;
use crate::spreadsheet::Format;
use crate::texts::{Kind, Texts};
use crate::words::counted;
use crate::writing::replace_file;

#[derive(Args)]
pub struct WriteTexts {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// The poems, or the gardens' names, intros and hints
    #[arg(long, value_parser = one_of::<Kind>())]
    of: Kind,
    /// The file to write, ending in .xlsx or .csv
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

impl WriteTexts {
    pub fn run(self) -> Outcome {
        let out = self.out.display();
        let Some(format) = Format::of_file(&self.out) else {
            return Err(Failure::Usage(format!(
                "--out {out} must end in .xlsx or .csv"
            )));
        };
        let store = open(&self.project)?;
        let project = &store.saved().project;
        let part = self.selection.scope(project)?;

        let progress = Progress::new("gathering the texts");
        let texts = Texts::of(
            project,
            self.of,
            part.as_ref(),
            &Reports::default(),
            interrupt(),
        )
        .map_err(Failure::unless_stopped)?;
        drop(progress);
        let bytes = texts.file(format).map_err(Failure::Fault)?;
        replace_file(&self.out, &bytes)?;
        say(format!("{out}: {}", counted(texts.len(), self.of.noun())))
    }
}
