//! An export: checked, staged, verified by the referee, and only then published.

mod figures;
mod folder;
mod publish;
mod record;
mod table;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub use figures::{curve_points, draw, light};
pub use folder::{default_folder, folder_for, part_of};
use rayon::prelude::*;
pub use record::{Change, Record};

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::check::{Problem, Severity, check};
use crate::exchange::{Shipped, list_file, poem_file, replay};
use crate::figure::FigureError;
use crate::project::{Entry, FigurePreset, Project};
use crate::store::{Disk, LIBRARY, MARKER};
use crate::textfile::{InputError, Source, pretty};
use crate::words::counted;

const GAME_FILES: [&str; 2] = ["proto_gardens.json", "daily_gardens.json"];

#[derive(Debug, thiserror::Error)]
pub enum ReleaseError {
    #[error("the export was cancelled, and nothing was changed")]
    Cancelled(#[from] Cancelled),
    #[error("nothing was exported, because this would break the game:{}", listed(.0))]
    Errors(Vec<Problem>),
    #[error("nothing was exported: {0}")]
    Refused(#[from] InputError),
    #[error("cannot write {0}: {1}. The previous export is as it was")]
    Write(PathBuf, std::io::Error),
    #[error("the export failed and could not be taken back ({1}); the previous files are in {0}")]
    HalfDone(PathBuf, std::io::Error),
}

fn listed(problems: &[Problem]) -> String {
    problems
        .iter()
        .map(|problem| format!("\n  {problem}"))
        .collect()
}

pub struct Export<'a> {
    pub project: &'a Project,
    pub unreadable: &'a [InputError],
    pub folder: &'a Path,
    /// Without them, the figures of an earlier export stay as they are.
    pub figures: bool,
}

#[derive(Debug)]
pub struct Exported {
    pub files: usize,
    /// Those of them that differ from what the folder held.
    pub changed: usize,
    pub warnings: Vec<Problem>,
    /// Presets that could not be drawn. They would not break the game, so they do not stop an export.
    pub skipped: Vec<String>,
    /// `None` for a first export.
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
        if [MARKER, LIBRARY].iter().any(|own| {
            Path::new(own)
                .file_name()
                .is_some_and(|name| self.folder.join(name).exists())
        }) {
            return Err(InputError::new(
                &self.folder.display().to_string(),
                "this is a project's own folder; choose another",
            )
            .into());
        }
        // Nothing cached is believed: every figure in an export is derived in this run.
        let (project, reports) = (self.project, Reports::default());
        let (errors, warnings): (Vec<_>, _) = check(project, self.unreadable, &reports, cancel)?
            .into_iter()
            .partition(|problem| problem.severity == Severity::Error);
        if !errors.is_empty() {
            return Err(ReleaseError::Errors(errors));
        }
        let (entries, figures) = (
            project.sorted(Entry::is_exported),
            if self.figures {
                figures::all(project)
            } else {
                Vec::new()
            },
        );
        let done = AtomicUsize::new(0);
        let tick = || {
            progress(
                done.fetch_add(1, Ordering::Relaxed) + 1,
                entries.len() + figures.len(),
            )
        };

        let ship = |&entry| {
            Shipped::new(entry, &reports, cancel)?.ok_or_else(|| {
                ReleaseError::from(InputError::new(&entry.name, "it cannot be exported"))
            })
        };
        let shipped: Vec<Shipped<'_>> = entries
            .par_iter()
            .map(ship)
            .inspect(|_| tick())
            .collect::<Result<_, _>>()?;
        let mut files = self.data_files(&shipped)?;

        let render = |FigurePreset {
                          view, of, style, ..
                      }: &FigurePreset| {
            draw(project, *view, of, style.palette(), &reports, cancel)?.render(style)
        };
        let drawn: Vec<_> = figures
            .par_iter()
            .map(|(_, preset)| {
                cancel
                    .check()
                    .map_err(FigureError::from)
                    .and_then(|()| render(preset))
            })
            .inspect(|_| tick())
            .collect();
        let mut skipped = Vec::new();
        for ((path, _), bytes) in figures.into_iter().zip(drawn) {
            match bytes {
                Ok(bytes) => _ = files.insert(path, bytes),
                Err(error) => skipped.push(format!("{path}: {error}")),
            }
        }

        let (earlier, mut record) = (
            Record::read(self.folder),
            Record::of(project, &reports, cancel)?,
        );
        let mut stale: BTreeSet<String> = earlier
            .iter()
            .flat_map(|earlier| &earlier.files)
            .filter(|path| !files.contains_key(*path))
            .cloned()
            .collect();
        record.files = files.keys().cloned().collect();
        if !self.figures {
            record.files.append(&mut stale);
        }
        let count = files.len();
        files.insert(record::FILE.to_owned(), pretty(&record).into_bytes());
        let verify = |path: &str, bytes: &[u8]| {
            if GAME_FILES.contains(&path) {
                Ok(replay(&Source::decode(path, bytes)?)?)
            } else {
                Ok(())
            }
        };
        let changed = publish::publish(self.folder, &files, &stale, disk, cancel, verify)?;
        let changed = changed
            .into_iter()
            .filter(|path| *path != record::FILE)
            .count();
        Ok(Exported {
            files: count,
            changed,
            warnings,
            skipped,
            changes: earlier.map(|earlier| record.changes_since(&earlier)),
        })
    }

    fn data_files(
        &self,
        shipped: &[Shipped<'_>],
    ) -> Result<BTreeMap<String, Vec<u8>>, ReleaseError> {
        let (campaign, daily) =
            shipped.split_at(shipped.partition_point(|garden| garden.entry.world.is_some()));
        let table = table::csv(shipped)
            .map_err(|error| ReleaseError::Write(self.folder.join("gardens.csv"), error.into()))?;
        let json = [
            (
                "campaign.json",
                list_file(campaign.iter().map(Shipped::source_record)),
            ),
            (
                GAME_FILES[0],
                list_file(campaign.iter().map(Shipped::game_record)),
            ),
            (
                GAME_FILES[1],
                list_file(daily.iter().map(Shipped::game_record)),
            ),
            ("samon-poems.json", poem_file(self.project)),
        ];
        Ok(json
            .into_iter()
            .map(|(name, text)| (name.to_owned(), text.into_bytes()))
            .chain([("gardens.csv".to_owned(), table)])
            .collect())
    }
}
