//! `samon figure`: one picture of a garden, a world or the campaign.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of};
use super::project::{Selection, open};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::exchange::{Found, import, read_gardens};
use crate::figure::{Format, Style, Theme, View};
use crate::project::{Entry, Place, Project, Scope};
use crate::release;
use crate::store::{Disk, RealDisk};
use crate::textfile::Source;
use crate::words::counted;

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

/// A file's gardens, with their roles and hints if it is one of the game's, and otherwise as drafts.
fn project_of(source: Source) -> Result<Project, Failure> {
    let mut drafts = Project::default();
    let entry = |found: Found<'_>| found.garden(&source).map(|_| found.entry("Garden"));
    drafts.add_all(
        read_gardens(&source)?
            .into_iter()
            .map(entry)
            .collect::<Result<_, _>>()?,
        Place::Drafts,
    );
    let imported = import(&Project::default(), &[source])
        .ok()
        .map(|imported| imported.0);
    Ok(imported
        .filter(|project| !project.campaign().is_empty())
        .unwrap_or(drafts))
}

impl Figure {
    pub fn run(self) -> Outcome {
        let format = self
            .out
            .extension()
            .and_then(|kind| kind.to_str()?.parse::<Format>().ok());
        let format = format.ok_or_else(|| {
            Failure::Usage(format!(
                "--out {} must end in .svg or .png",
                self.out.display()
            ))
        })?;
        let project = if self.file.is_dir() {
            open(&self.file)?.saved().project.clone()
        } else {
            project_of(Source::read(&self.file)?)?
        };
        let everything = || {
            if project.campaign().is_empty() {
                Scope::Gardens(project.gardens.keys().copied().collect())
            } else {
                Scope::Campaign
            }
        };
        let scope = self.selection.scope(&project)?.unwrap_or_else(everything);
        let entries: Vec<&Entry> = project.within(&scope);
        let subject = entries
            .first()
            .filter(|_| !self.view.shows_many())
            .map_or(String::new(), |entry| {
                format!(", garden \"{}\"", entry.name)
            });
        if entries.len() > 1 && !subject.is_empty() && self.view != View::Pair {
            note(format!(
                "drawing the first of {}; --garden chooses another",
                counted(entries.len(), "garden")
            ));
        }
        let style = Style {
            theme: self.theme,
            format,
            scale_percent: self.scale,
            width: self.width,
        };
        let page = release::draw(
            &project,
            self.view,
            &scope,
            style.palette(),
            &Reports::default(),
            &Cancel::default(),
        );
        let bytes = page.and_then(|page| page.render(&style)).map_err(|error| {
            Failure::Fault(format!("{}{subject}: {error}", self.file.display()))
        })?;
        RealDisk.replace(&self.out, &bytes).map_err(|error| {
            Failure::Fault(format!("cannot write {}: {error}", self.out.display()))
        })
    }
}
