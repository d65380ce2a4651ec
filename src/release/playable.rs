//! The playable page by itself: checked as an export is, and with every figure derived afresh.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::error::ReleaseError;
use super::warnings_among;
use crate::analysis::{Reports, diagnose};
use crate::cancel::Cancel;
use crate::check::{Code, Problem, preflight};
use crate::exchange::Proved;
use crate::page::Edition;
use crate::project::{Entry, Place, Scope};
use crate::textfile::InputError;
use crate::words::{counted, excerpt, grouped};

/// A page that has been made, and not yet written.
pub struct Playable {
    pub html: String,
    pub gardens: usize,
    pub days: usize,
    is_play_test: bool,
    /// The warnings about files of the project that were not read, and so are not in the page.
    pub omissions: Vec<Problem>,
}

impl fmt::Display for Playable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_play_test {
            "play-test page"
        } else {
            "page"
        };
        write!(f, "a {kind} of {}", counted(self.gardens, "garden"))?;
        if self.days > 0 {
            write!(f, " and {}", counted(self.days, "daily garden"))?;
        }
        write!(
            f,
            ", {} kB",
            grouped(self.html.len().div_ceil(1000) as u128)
        )
    }
}

/// Makes the page. `progress` hears how many gardens are done, and of how many.
pub fn playable_page(
    edition: &Edition<'_>,
    cancel: &Cancel,
    progress: impl Fn(usize, usize) + Sync,
) -> Result<Playable, ReleaseError> {
    let reports = Reports::default();
    let mut omissions = Vec::new();
    if !edition.is_loose {
        omissions = check(edition, &reports, cancel)?;
    }

    let entries = edition.entries();
    let is_day =
        |entry: &&&Entry| *edition.part == Scope::Campaign && entry.place() == Place::Daily;
    let days = entries.iter().filter(is_day).count();
    if entries.len() == days {
        let cause = "there is no garden to play; a draft is exported only when it is chosen";
        return Err(InputError::new(&excerpt(&edition.title), cause).into());
    }

    let done = AtomicUsize::new(0);
    let proved: Vec<Result<Proved<'_>, ReleaseError>> = entries
        .par_iter()
        .map(|entry| prove(entry, &reports, cancel))
        .inspect(|_| progress(done.fetch_add(1, Ordering::Relaxed) + 1, entries.len()))
        .collect();
    // Collected in order, so that the first garden at fault is the one that is named.
    let proved: Vec<Proved<'_>> = proved.into_iter().collect::<Result<_, _>>()?;
    Ok(Playable {
        html: edition.html(&proved.iter().collect::<Vec<_>>())?,
        gardens: entries.len() - days,
        days,
        is_play_test: edition.play_test.is_some(),
        omissions,
    })
}

/// Fails on an export's errors, and returns the warnings about files that are left out.
fn check(
    edition: &Edition<'_>,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Problem>, ReleaseError> {
    let mut problems = preflight(edition.project, edition.part, false, reports, cancel)?;
    // The page plays any rake and any set-down, though the game's own build does not.
    problems.retain(|problem| problem.code != Code::Rule);
    let mut warnings = warnings_among(problems)?;
    warnings.retain(|warning| warning.code.is_of_a_file());
    Ok(warnings)
}

fn prove<'a>(
    entry: &'a Entry,
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Proved<'a>, ReleaseError> {
    if let Some((proved, _)) = Proved::with_rakings(entry, reports, cancel)? {
        return Ok(proved);
    }
    let mut cause = "it has no raking".to_owned();
    if let Some(diagnosis) = diagnose(&entry.draft, cancel)? {
        cause += &format!(". {}", diagnosis.text);
    }
    let garden = format!("garden \"{}\"", excerpt(&entry.name));
    Err(InputError::new(&garden, cause).into())
}
