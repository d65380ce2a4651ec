//! Testers' reports, alone or in the text of a message.

use std::sync::Arc;

use rayon::prelude::*;

use super::imported::clauses;
use super::kind::{Content, has_gate_line};
use crate::play::report::{Sighting, sightings};
use crate::project::{Filed, Holds, Project, Received, Roster};
use crate::textfile::{InputError, Source};
use crate::words::{excerpt, grouped};

/// The most reports that are read from one file or paste.
const MOST_REPORTS: usize = 10_000;

/// The reports that some files hold.
#[derive(Default)]
pub struct Post {
    /// Each with the error that would name it.
    read: Vec<(Arc<Received>, InputError)>,
    faults: Vec<InputError>,
}

/// What became of a [`Post`].
#[derive(Debug, Default)]
pub struct Sorted {
    added: usize,
    updated: usize,
    known: usize,
    /// The reports that were not kept, each with the cause.
    pub faults: Vec<InputError>,
}

impl Post {
    /// Takes the reports out of some files, and leaves the files that may hold something else.
    pub fn take_from(sources: &mut Vec<Source>) -> Result<Self, InputError> {
        let mut post = Self::default();
        let found: Vec<Self> = sources.par_iter().map(Self::of).collect::<Result<_, _>>()?;
        for (source, found) in std::mem::take(sources).into_iter().zip(found) {
            if found.is_empty() || has_more_than_reports(&source) {
                sources.push(source);
            }
            post.read.extend(found.read);
            post.faults.extend(found.faults);
        }
        Ok(post)
    }

    fn of(source: &Source) -> Result<Self, InputError> {
        let found = sightings(&source.text);
        if found.len() > MOST_REPORTS {
            let limit = grouped(MOST_REPORTS as u128);
            let cause = format!("holds more than the limit of {limit} reports");
            return Err(InputError::new(&source.name, cause));
        }
        let outcomes: Vec<_> = found
            .par_iter()
            .map(|it| Received::read(&it.text))
            .collect();

        let mut post = Self::default();
        for (index, (sighting, outcome)) in found.iter().zip(outcomes).enumerate() {
            let mut error = naming(source, sighting, index);
            match outcome {
                Ok(received) => post.read.push((Arc::new(received), error)),
                Err(cause) => {
                    error.cause = format!("it {cause}");
                    post.faults.push(error);
                }
            }
        }
        Ok(post)
    }

    pub fn is_empty(&self) -> bool {
        self.read.is_empty() && self.faults.is_empty()
    }

    /// Offers `file` each report that is about the project.
    pub fn deliver(
        self,
        project: &Project,
        mut file: impl FnMut(&Arc<Received>) -> Filed,
    ) -> Sorted {
        let roster = Roster::of(project);
        let mut sorted = Sorted {
            faults: self.faults,
            ..Sorted::default()
        };
        for (received, mut error) in self.read {
            if let Some(cause) = why_unwanted(&received, &roster, project) {
                error.cause = format!("{} {cause}", excerpt(&received.report.name()));
                sorted.faults.push(error);
                continue;
            }
            match file(&received) {
                Filed::Added => sorted.added += 1,
                Filed::Updated => sorted.updated += 1,
                Filed::Known => sorted.known += 1,
            }
        }
        sorted
    }
}

/// An error about a report, with no cause yet.
fn naming(source: &Source, sighting: &Sighting, index: usize) -> InputError {
    InputError {
        line: Some(sighting.line),
        ..InputError::new(&source.name, "").about(&format!("report {}", index + 1))
    }
}

fn why_unwanted(
    received: &Received,
    roster: &Roster<'_>,
    project: &Project,
) -> Option<&'static str> {
    let mut played = received.report.played().peekable();
    if played.peek().is_none() {
        return Some("had not played any garden yet; ask for the report again");
    }
    // The garden may only be out of sight, in a file that is half merged.
    let may_be_hidden = project.unread_file(Holds::Garden).is_some();
    if !may_be_hidden && played.all(|record| roster.garden_of(record).is_none()) {
        return Some("played no garden of this project; import it into the one that made the page");
    }
    None
}

/// Whether a file with a report in it is plainly one of gardens or poems too. A chat log has lines
/// that could pass for the rows of a garden, so those alone are not enough.
fn has_more_than_reports(source: &Source) -> bool {
    let is_json = source.text.trim_start().starts_with(['{', '[']);
    (is_json || has_gate_line(source.lines())) && Content::of(source).is_ok()
}

impl Sorted {
    pub fn has_kept_any(&self) -> bool {
        self.added + self.updated + self.known > 0
    }

    /// Such as `2 reports added, 1 report already here`.
    pub fn summary(&self) -> String {
        let counts = [
            (self.added, "added"),
            (self.updated, "in place of an earlier one"),
            (self.known, "already here"),
            (self.faults.len(), "not kept"),
        ];
        clauses("report", &counts)
    }
}
