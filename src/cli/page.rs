//! `samon page`: the game as one HTML file.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, note, require_extension, say};
use super::progress::{Progress, interrupt};
use super::project::{Selection, open_to_check};
use crate::exchange::project_of;
use crate::game::Delivery;
use crate::page::Edition;
use crate::project::Scope;
use crate::release::{Playable, playable_page};
use crate::textfile::Source;
use crate::writing::replace_file;

#[derive(Args)]
pub struct Page {
    /// A project folder, or a file of gardens (- is standard input)
    #[arg(value_name = "FILE|PROJECT", default_value = ".")]
    from: PathBuf,
    /// The file to write, ending in .html
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    /// Record what each tester does, as a report for `samon import`
    #[arg(long)]
    play_test: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Page {
    pub fn run(self) -> Outcome {
        require_extension(&self.out, &["html", "htm"])?;
        let page = if self.from.is_dir() {
            self.of_project()?
        } else {
            self.of_file()?
        };
        replace_file(&self.out, page.html.as_bytes())?;
        for omission in &page.omissions {
            note(format!("warning: {omission}"));
        }
        say(format!("{}: {page}", self.out.display()))
    }

    fn of_project(&self) -> Result<Playable, Failure> {
        let store = open_to_check(&self.from)?;
        let project = &store.saved().project;
        let part = self.selection.scope(project)?.unwrap_or(Scope::Campaign);
        self.make(Edition::of_project(project, store.root(), &part))
    }

    fn of_file(&self) -> Result<Playable, Failure> {
        let project = project_of(Source::read(&self.from)?)?;
        let everything = Scope::Gardens(project.gardens.keys().copied().collect());
        let part = self.selection.scope(&project)?.unwrap_or(everything);
        // Standard input has no name of its own.
        let named = if self.from.as_os_str() == "-" {
            &self.out
        } else {
            &self.from
        };
        let title = named.file_stem().unwrap_or_default().to_string_lossy();
        self.make(Edition::of_file(&project, &title, &part))
    }

    fn make(&self, mut edition: Edition<'_>) -> Result<Playable, Failure> {
        edition.play_test = self.play_test.then_some(Delivery::ByHand);
        let progress = Progress::new("making the page");
        playable_page(&edition, interrupt(), |done, of| progress.set(done, of))
            .map_err(Failure::unless_stopped)
    }
}
