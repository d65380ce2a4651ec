//! An export: checked, staged, verified by the referee, and only then published.

mod changes;
mod error;
mod figure_list;
mod figures;
mod folder;
mod manifest;
mod publish;
mod table;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use changes::Change;
pub use error::ReleaseError;
use figure_list::Listed;
pub use figures::{curve_points, draw, light};
pub use folder::{default_folder, folder_for, part_of};
pub use manifest::Manifest;
use publish::Files;
use rayon::prelude::*;

use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{Problem, Severity, check};
use crate::exchange::{Shipped, list_file, poem_file, replay};
use crate::figure::FigureError;
use crate::project::{Entry, FigurePreset, Project};
use crate::store::{Disk, holds_project_files};
use crate::textfile::{InputError, Source, pretty};
use crate::words::counted;

/// The campaign as the game reads it.
const GAME_CAMPAIGN: &str = "proto_gardens.json";
/// The daily year as the game reads it.
const GAME_DAILY: &str = "daily_gardens.json";
const TABLE: &str = "gardens.csv";

/// What to export, and where.
pub struct Export<'a> {
    pub project: &'a Project,
    /// The project's files that could not be read. The export stops if it needs one of them.
    pub unreadable: &'a [InputError],
    pub folder: &'a Path,
    /// Without them, the figures of an earlier export stay as they are.
    pub figures: bool,
}

/// What an export did.
#[derive(Debug)]
pub struct Exported {
    /// How many files it holds.
    pub files: usize,
    /// Those of them that differ from what the folder held.
    pub changed: usize,
    pub warnings: Vec<Problem>,
    /// Figures that could not be drawn, each with the cause. They would not break the game, so
    /// they do not stop an export.
    pub skipped: Vec<String>,
    /// What changed since the last export, by garden name. `None` for a first export.
    pub changes: Option<Vec<(String, Change)>>,
}

impl fmt::Display for Exported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exported {}", counted(self.files, "file"))?;
        match self.changed {
            all if all == self.files => Ok(()),
            0 => write!(f, ", of which none changed"),
            some => write!(f, ", of which {some} changed"),
        }
    }
}

impl Export<'_> {
    /// `progress` hears how much is done, and of how much.
    pub fn run(
        &self,
        disk: &mut impl Disk,
        cancel: &Cancel,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Exported, ReleaseError> {
        if holds_project_files(self.folder) {
            let folder = self.folder.display().to_string();
            let cause = "this is a project's own folder; choose another";
            return Err(InputError::new(&folder, cause).into());
        }
        // Nothing cached is believed: every figure in an export is derived in this run.
        let reports = Reports::default();
        let warnings = self.warnings(&reports, cancel)?;

        let entries = self.project.sorted(Entry::is_exported);
        let figures = if self.figures {
            figure_list::all(self.project)
        } else {
            Vec::new()
        };
        let total = entries.len() + figures.len();
        let done = AtomicUsize::new(0);
        let tick = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);

        let shipped: Vec<Shipped<'_>> = entries
            .par_iter()
            .map(|entry| ship(entry, &reports, cancel))
            .inspect(|_| tick())
            .collect::<Result<_, _>>()?;
        let mut files = self.data_files(&shipped)?;

        let drawn: Vec<_> = figures
            .par_iter()
            .map(|figure| self.render(&figure.preset, &reports, cancel))
            .inspect(|_| tick())
            .collect();
        let mut skipped = Vec::new();
        for (Listed { path, .. }, bytes) in figures.into_iter().zip(drawn) {
            match bytes {
                Ok(bytes) => {
                    files.insert(path, bytes);
                }
                Err(error) => skipped.push(format!("{path}: {error}")),
            }
        }

        let earlier = Manifest::read(self.folder);
        let mut manifest = Manifest::of(self.project, &reports, cancel)?;
        manifest.files = files.keys().cloned().collect();
        let mut stale = BTreeSet::new();
        if let Some(earlier) = &earlier {
            stale.extend(earlier.files.difference(&manifest.files).cloned());
        }
        if !self.figures {
            // The earlier figures stay, so they stay listed for a later export to remove.
            manifest.files.append(&mut stale);
        }
        let count = files.len();
        files.insert(manifest::FILE.to_owned(), pretty(&manifest).into_bytes());

        let mut changed = publish::publish(self.folder, &files, &stale, disk, cancel, verify)?;
        changed.retain(|&path| path != manifest::FILE);
        Ok(Exported {
            files: count,
            changed: changed.len(),
            warnings,
            skipped,
            changes: earlier.map(|earlier| manifest.changes_since(&earlier)),
        })
    }

    /// Checks the project, and fails if it has any error.
    fn warnings(&self, reports: &Reports, cancel: &Cancel) -> Result<Vec<Problem>, ReleaseError> {
        let problems = check(self.project, self.unreadable, reports, cancel)?;
        let (errors, warnings): (Vec<_>, _) = problems
            .into_iter()
            .partition(|problem| problem.severity == Severity::Error);
        if !errors.is_empty() {
            return Err(ReleaseError::Errors(errors));
        }
        Ok(warnings)
    }

    /// Every file but the figures and the manifest. `shipped` has the campaign before the days.
    fn data_files(&self, shipped: &[Shipped<'_>]) -> Result<Files, ReleaseError> {
        let first_day = shipped.partition_point(|garden| garden.entry.world.is_some());
        let (campaign, daily) = shipped.split_at(first_day);
        let mut files = BTreeMap::new();
        let mut add = |name: &str, text: String| files.insert(name.to_owned(), text.into_bytes());
        add(
            "campaign.json",
            list_file(campaign.iter().map(Shipped::source_record)),
        );
        add(
            GAME_CAMPAIGN,
            list_file(campaign.iter().map(Shipped::game_record)),
        );
        add(
            GAME_DAILY,
            list_file(daily.iter().map(Shipped::game_record)),
        );
        add("samon-poems.json", poem_file(self.project));

        let table = table::csv(shipped)
            .map_err(|error| ReleaseError::Write(self.folder.join(TABLE), error.into()))?;
        files.insert(TABLE.to_owned(), table);
        Ok(files)
    }

    fn render(
        &self,
        preset: &FigurePreset,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<u8>, FigureError> {
        cancel.check()?;
        let FigurePreset {
            view, of, style, ..
        } = preset;
        let page = draw(self.project, *view, of, style.palette(), reports, cancel)?;
        page.render(style)
    }
}

fn ship<'a>(
    entry: &'a Entry,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Shipped<'a>, ReleaseError> {
    match Shipped::new(entry, reports, cancel)? {
        Some(shipped) => Ok(shipped),
        None => Err(InputError::new(&entry.name, "it cannot be exported").into()),
    }
}

/// Has the referee replay every raking in a file that the game reads.
fn verify(path: &str, bytes: &[u8]) -> Result<(), ReleaseError> {
    if path == GAME_CAMPAIGN || path == GAME_DAILY {
        replay(&Source::decode(path, bytes)?)?;
    }
    Ok(())
}
