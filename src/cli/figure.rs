//! `samon figure`: one picture of a garden, a world or the campaign.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of};
use super::progress::Progress;
use super::project::{Selection, open, project_of};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::figure::{Format, Style, Theme, View};
use crate::project::{Project, Scope};
use crate::release;
use crate::textfile::Source;
use crate::words::{counted, excerpt};
use crate::writing::replace_file;

#[derive(Args)]
pub struct Figure {
    /// A file of gardens (- is standard input), or a project folder
    file: PathBuf,
    #[arg(long, value_parser = one_of::<View>())]
    view: View,
    /// The file to write, ending in .svg or .png
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    #[arg(long, default_value = "light", value_parser = one_of::<Theme>())]
    theme: Theme,
    /// The size in percent
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(10..=2000))]
    scale: u32,
    /// The width in pixels, instead of a scale
    #[arg(long, conflicts_with = "scale", value_parser = value_parser!(u32).range(16..=20_000))]
    width: Option<u32>,
    #[command(flatten)]
    selection: Selection,
}

/// What is drawn if nothing is selected.
fn everything(project: &Project) -> Scope {
    if project.campaign().is_empty() {
        Scope::Gardens(project.gardens.keys().copied().collect())
    } else {
        Scope::Campaign
    }
}

impl Figure {
    pub fn run(self) -> Outcome {
        let style = Style {
            theme: self.theme,
            format: self.format()?,
            scale_percent: self.scale,
            width: self.width,
        };
        let project = if self.file.is_dir() {
            open(&self.file)?.saved().project.clone()
        } else {
            project_of(Source::read(&self.file)?)?
        };
        let scope = self
            .selection
            .scope(&project)?
            .unwrap_or_else(|| everything(&project));

        // What an error is about.
        let mut subject = self.file.display().to_string();
        let entries = project.within(&scope);
        if !self.view.shows_many()
            && let Some(first) = entries.first()
        {
            subject += &format!(", garden \"{}\"", excerpt(&first.name));
            if entries.len() > 1 && self.view != View::Pair {
                note(format!(
                    "drawing the first of {}; --garden chooses another",
                    counted(entries.len(), "garden")
                ));
            }
        }

        let _progress = Progress::new("drawing");
        let page = release::draw(
            &project,
            self.view,
            &scope,
            style.palette(),
            &Reports::default(),
            &Cancel::default(),
        );
        let failed = |error| Failure::Fault(format!("{subject}: {error}"));
        let page = page.map_err(failed)?;
        replace_file(&self.out, &page.render(&style).map_err(failed)?)?;
        let missing = page.missing_glyphs();
        if !missing.is_empty() {
            note(format!("warning: {missing}"));
        }
        Ok(())
    }

    /// The format that the output's name asks for.
    fn format(&self) -> Result<Format, Failure> {
        let extension = self.out.extension().unwrap_or_default();
        extension.to_string_lossy().parse().map_err(|_| {
            Failure::Usage(format!(
                "--out {} must end in .svg or .png",
                self.out.display()
            ))
        })
    }
}
