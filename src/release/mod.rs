//! An export: checked, staged, verified by the referee, and only then published.

mod changes;
mod error;
mod figure_list;
#[cfg(test)]
mod figure_tests;
mod figures;
mod folder;
mod manifest;
mod playable;
mod publish;
mod table;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use changes::Change;
pub use changes::{ReleaseNote, release_notes};
pub use error::ReleaseError;
use figure_list::Listed;
pub use figures::{curve_points, draw};
pub use folder::{default_folder, folder_for};
pub use manifest::Manifest;
pub use playable::{Playable, playable_page};
use publish::{Files, Outlet};
use rayon::prelude::*;

use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{Problem, Severity, preflight, put_omissions_first};
use crate::exchange::{Shipped, list_file, poem_file, replay};
use crate::figure::{FigureError, Undrawn};
use crate::page::{self, Edition};
use crate::project::{Entry, FigurePreset, Project, Scope};
use crate::textfile::{InputError, Source, pretty};
use crate::words::counted;
use crate::writing::Disk;

/// The campaign as the game reads it.
const GAME_CAMPAIGN: &str = "proto_gardens.json";
/// The daily year as the game reads it.
const GAME_DAILY: &str = "daily_gardens.json";
const TABLE: &str = "gardens.csv";

/// What to export, and where.
pub struct Export<'a> {
    /// The whole project, whatever part is exported.
    pub project: &'a Project,
    /// The project's folder, if it has one.
    pub root: Option<&'a Path>,
    pub part: &'a Scope,
    /// A part goes to `play-test` in this folder, if the whole campaign belongs in the folder itself.
    pub folder: &'a Path,
    /// Without them, the figures of an earlier export stay as they are.
    pub figures: bool,
}

/// What an export did.
#[derive(Debug)]
pub struct Exported {
    /// Where it went.
    pub folder: PathBuf,
    /// How many files it holds.
    pub files: usize,
    /// Those of them that differ from what the folder held.
    pub changed: usize,
    /// The warnings that have not been accepted, with those of things left out first.
    pub warnings: Vec<Problem>,
    /// Figures that could not be drawn, each with the cause. They would not break the game, so
    /// they do not stop an export.
    pub skipped: Vec<String>,
    pub undrawn: Undrawn,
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
        let folder = folder::destination(self.project, self.root, self.part, self.folder)?;
        // Nothing cached is believed: every figure in an export is derived in this run.
        let reports = Reports::default();
        let warnings = self.warnings(&reports, cancel)?;

        let project = &self.project.part(self.part);
        let entries = project.shipped();
        let figures = if self.figures {
            figure_list::all(project)
        } else {
            Vec::new()
        };
        let total = entries.len() + figures.len();
        let done = AtomicUsize::new(0);
        let tick = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);

        let shipped: Vec<Shipped<'_>> = entries
            .par_iter()
            .map(|entry| ship(project, entry, &reports, cancel))
            .inspect(|_| tick())
            .collect::<Result<_, _>>()?;
        let mut files = data_files(project, &shipped)?;
        if let Some(page) = self.page(&shipped)? {
            files.insert(page::FILE.to_owned(), page.into_bytes());
        }

        let drawn: Vec<_> = figures
            .par_iter()
            .map(|figure| render(project, &figure.preset, &reports, cancel))
            .inspect(|_| tick())
            .collect();
        cancel.check()?;
        let mut exported = Exported {
            folder,
            files: 0,
            changed: 0,
            warnings,
            skipped: Vec::new(),
            undrawn: Undrawn::default(),
            changes: None,
        };
        for (Listed { path, .. }, figure) in figures.into_iter().zip(drawn) {
            match figure {
                Ok(figure) => {
                    files.insert(path, figure.bytes);
                    exported.undrawn.add(figure.undrawn);
                }
                Err(error) => exported.skipped.push(format!("{path}: {error}")),
            }
        }

        let manifest = Manifest::of(project, &reports, cancel)?;
        self.publish(files, manifest, &mut exported, disk, cancel)?;
        Ok(exported)
    }

    /// The playable page of what is shipped. `None` if that is no garden of any world.
    fn page(&self, shipped: &[Shipped<'_>]) -> Result<Option<String>, InputError> {
        if shipped.iter().all(|garden| garden.entry.world.is_none()) {
            return Ok(None);
        }
        let edition = Edition::of_project(self.project, self.root, self.part);
        let proved: Vec<_> = shipped.iter().map(|garden| &garden.proved).collect();
        edition.html(&proved).map(Some)
    }

    /// Writes the files with their manifest, and notes in `exported` what that changed.
    fn publish(
        &self,
        mut files: Files,
        mut manifest: Manifest,
        exported: &mut Exported,
        disk: &mut impl Disk,
        cancel: &Cancel,
    ) -> Result<(), ReleaseError> {
        // The earlier manifest is read under the lock, when no export is half made.
        let outlet = Outlet::open(&exported.folder, disk)?;
        let earlier = Manifest::read(&exported.folder);

        manifest.is_whole = Some(*self.part == Scope::Campaign);
        manifest.files = files.keys().cloned().collect();
        let mut stale: BTreeSet<String> = BTreeSet::new();
        if let Some(earlier) = &earlier {
            stale.extend(earlier.files.difference(&manifest.files).cloned());
        }
        if !self.figures {
            // The earlier figures stay, so they stay listed for a later export to remove.
            let figures = stale.extract_if(.., |path| manifest::is_figure_path(path));
            manifest.files.extend(figures);
        }
        exported.files = files.len();
        files.insert(manifest::FILE.to_owned(), pretty(&manifest).into_bytes());

        let mut changed = outlet.publish(&files, &stale, disk, cancel)?;
        changed.retain(|&path| path != manifest::FILE);
        exported.changed = changed.len();
        exported.changes = earlier.map(|earlier| manifest.changes_since(&earlier));
        Ok(())
    }

    /// Checks what is exported, and fails if it has any error.
    fn warnings(&self, reports: &Reports, cancel: &Cancel) -> Result<Vec<Problem>, ReleaseError> {
        let problems = preflight(self.project, self.part, self.figures, reports, cancel)?;
        warnings_among(problems)
    }
}

/// The warnings that have not been accepted, with those of things left out first. Any error fails.
fn warnings_among(mut problems: Vec<Problem>) -> Result<Vec<Problem>, ReleaseError> {
    let errors: Vec<Problem> = problems
        .extract_if(.., |problem| problem.severity == Severity::Error)
        .collect();
    if !errors.is_empty() {
        return Err(ReleaseError::Errors(errors));
    }
    problems.retain(|problem| problem.severity == Severity::Warning);
    put_omissions_first(&mut problems);
    Ok(problems)
}

/// Every file but the figures and the manifest. `shipped` has the campaign before the days.
fn data_files(project: &Project, shipped: &[Shipped<'_>]) -> Result<Files, InputError> {
    let first_day = shipped.partition_point(|garden| garden.entry.world.is_some());
    let (campaign, daily) = shipped.split_at(first_day);
    let texts = [
        (
            "campaign.json",
            list_file(campaign.iter().map(Shipped::source_record)),
        ),
        (
            GAME_CAMPAIGN,
            list_file(campaign.iter().map(Shipped::game_record)),
        ),
        (
            GAME_DAILY,
            list_file(daily.iter().map(Shipped::game_record)),
        ),
        ("samon-poems.json", poem_file(project)),
    ];
    let mut files = BTreeMap::new();
    for (path, text) in texts {
        verify(path, &text)?;
        files.insert(path.to_owned(), text.into_bytes());
    }
    let table = table::csv(shipped).map_err(|error| InputError::new(TABLE, error))?;
    files.insert(TABLE.to_owned(), table);
    Ok(files)
}

/// A figure that has been drawn.
struct Drawn {
    bytes: Vec<u8>,
    undrawn: Undrawn,
}

fn render(
    project: &Project,
    preset: &FigurePreset,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Drawn, FigureError> {
    cancel.check()?;
    let page = draw(project, preset, reports, cancel)?;
    Ok(Drawn {
        bytes: page.render(&preset.style)?,
        undrawn: page.undrawn(),
    })
}

fn ship<'a>(
    project: &Project,
    entry: &'a Entry,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Shipped<'a>, ReleaseError> {
    match Shipped::new(project, entry, reports, cancel)? {
        Some(shipped) => Ok(shipped),
        None => Err(InputError::new(&entry.name, "it cannot be exported").into()),
    }
}

/// Reads a file as an import would, under the same limits, and has the referee replay every raking
/// in one that the game reads.
fn verify(path: &str, text: &str) -> Result<(), InputError> {
    let source = Source::read_from(path, Ok(text.as_bytes()))?;
    if path == GAME_CAMPAIGN || path == GAME_DAILY {
        replay(&source)?;
    }
    Ok(())
}
