//! A project's errors, which would break the game, and its warnings, which are faults of design.

mod campaign;
mod garden;

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use rayon::prelude::*;
use serde::Serialize;

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::project::{Acceptance, Entry, GardenId, Project};
use crate::store::{LIBRARY, MARKER};
use crate::template::World;
use crate::textfile::InputError;
use crate::words::{counted, excerpt};

/// The errors come first. The names are saved with accepted warnings and printed as JSON, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    UnreadableData,
    Malformed,
    NoRaking,
    Rule,
    Count,
    Name,
    FalsePin,
    FalseHint,
    SameText,
    UnreadableFile,
    SeveralRakings,
    OneRaking,
    NoGracefulPar,
    EarlyRule,
    Alike,
    Pair,
    Trap,
    Gap,
    NoPoem,
    RepeatedPoem,
    Size,
    Gate,
    HintReview,
    Daily,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// A warning that the designer has accepted.
    Accepted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub code: Code,
    /// The garden's name, if it is about one.
    pub garden: Option<String>,
    pub id: Option<GardenId>,
    pub world: Option<World>,
    pub message: String,
    /// Why it was accepted.
    pub note: Option<String>,
}

impl Problem {
    fn key(&self) -> String {
        self.world
            .filter(|_| self.id.is_none())
            .map_or(self.code.to_string(), |world| {
                format!("{}-{}", self.code, world.number())
            })
    }

    /// Accepts a warning until its garden's rules change, or with `None` takes that back.
    pub fn accept(&self, project: &mut Project, note: Option<String>) {
        let set = |accepted: &mut BTreeMap<String, Acceptance>, rules| match note {
            Some(note) => _ = accepted.insert(self.key(), Acceptance { note, rules }),
            None => _ = accepted.remove(&self.key()),
        };
        match self.id {
            Some(id) => project.edit(id, |entry| {
                set(&mut entry.accepted, entry.draft.fingerprint())
            }),
            None => set(&mut project.settings_mut().accepted, self.message.clone()),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.garden
            .as_ref()
            .map_or(Ok(()), |name| write!(f, "garden \"{}\": ", excerpt(name)))?;
        write!(f, "{}", self.message)?;
        self.note
            .as_ref()
            .map_or(Ok(()), |note| write!(f, " ({note})"))
    }
}

/// Such as `1 error, 2 warnings, 1 accepted`.
pub fn tally(problems: &[Problem]) -> String {
    let [errors, warnings, accepted] = [Severity::Error, Severity::Warning, Severity::Accepted]
        .map(|kind| {
            problems
                .iter()
                .filter(|problem| problem.severity == kind)
                .count()
        });
    format!(
        "{}, {}{}",
        counted(errors, "error"),
        counted(warnings, "warning"),
        if accepted > 0 {
            format!(", {accepted} accepted")
        } else {
            String::new()
        }
    )
}

struct Findings<'a> {
    project: &'a Project,
    problems: Vec<Problem>,
}

impl Findings<'_> {
    fn about(&mut self, entry: &Entry, code: Code, message: impl Into<String>) {
        self.add(Some(entry), entry.world, code, message.into());
    }

    fn overall(&mut self, world: Option<World>, code: Code, message: impl Into<String>) {
        self.add(None, world, code, message.into());
    }

    fn add(&mut self, entry: Option<&Entry>, world: Option<World>, code: Code, message: String) {
        let (garden, id) = entry.map(|entry| (entry.name.clone(), entry.id)).unzip();
        let severity = if code <= Code::SameText {
            Severity::Error
        } else {
            Severity::Warning
        };
        let mut problem = Problem {
            severity,
            code,
            garden,
            id,
            world,
            message,
            note: None,
        };
        let leave = match entry {
            Some(entry) => entry
                .accepted
                .get(&problem.key())
                .filter(|leave| leave.rules == entry.draft.fingerprint()),
            None => self
                .project
                .settings
                .accepted
                .get(&problem.key())
                .filter(|leave| leave.rules == problem.message),
        };
        if let Some(leave) = leave.filter(|_| severity == Severity::Warning) {
            (problem.severity, problem.note) = (Severity::Accepted, Some(leave.note.clone()));
        }
        self.problems.push(problem);
    }
}

/// Every problem, the gravest first and each garden's together. Drafts are not exported, and so not checked.
pub fn check(
    project: &Project,
    unreadable: &[InputError],
    reports: &Reports,
    cancel: &Cancel,
) -> Result<Vec<Problem>, Cancelled> {
    let mut found = Findings {
        project,
        problems: Vec::new(),
    };
    for error in unreadable {
        // An export without a garden, or without the poem file's own keys, would look whole and be wrong.
        let dispensable = error.file.starts_with("gardens/candidates/")
            || error.file == MARKER
            || (error.file.starts_with("poems/") && error.file != LIBRARY);
        found.overall(
            None,
            if dispensable {
                Code::UnreadableFile
            } else {
                Code::UnreadableData
            },
            error.to_string(),
        );
    }
    let shipped = project.sorted(Entry::is_exported);
    let own_faults = |entry: &&Entry| match entry.draft.validate() {
        Ok(garden) => garden::faults(entry, &garden, &*reports.assess(&garden, cancel)?, cancel),
        Err(fault) => Ok(vec![(Code::Malformed, fault.cause)]),
    };
    for (entry, faults) in shipped.iter().zip(
        shipped
            .par_iter()
            .map(own_faults)
            .collect::<Result<Vec<_>, _>>()?,
    ) {
        for (code, message) in faults {
            found.about(entry, code, message);
        }
    }
    campaign::names_and_likeness(&shipped, &mut found);
    campaign::pairs(project, &mut found, cancel)?;
    campaign::progression(project, &mut found);
    campaign::poems(project, &mut found);
    let places: HashMap<GardenId, usize> = shipped.iter().map(|entry| entry.id).zip(0..).collect();
    found.problems.sort_by_key(|problem| {
        (
            problem.severity,
            problem
                .id
                .and_then(|id| places.get(&id))
                .map_or(usize::MAX, |&place| place),
        )
    });
    Ok(found.problems)
}

#[cfg(test)]
mod tests;
