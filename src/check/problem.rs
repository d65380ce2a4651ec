//! One problem: its kind, how grave it is, and how a designer accepts it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::project::{Acceptance, GardenId, Project};
use crate::template::World;
use crate::words::{counted, excerpt};

/// A kind of problem. The names are saved with accepted warnings and printed as JSON, so they
/// never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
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
    Part,
    StrayFile,
    TextReview,
    PoemField,
    RemovedWorld,
    ManyWorlds,
    Spike,
    Plateau,
    SameAnswer,
    IdleRule,
    SameHint,
    Oversize,
    NoIntro,
    UnusedRule,
}

impl Code {
    /// Whether it warns of a file in the project's folders that was not read.
    pub fn is_of_a_file(self) -> bool {
        matches!(self, Self::StrayFile | Self::UnreadableFile)
    }

    /// Whether a problem of this kind is an error, a warning or advice.
    pub fn severity(self) -> Severity {
        match self {
            Self::UnreadableData
            | Self::Malformed
            | Self::NoRaking
            | Self::Rule
            | Self::Count
            | Self::Name
            | Self::FalsePin
            | Self::FalseHint
            | Self::SameText
            | Self::RemovedWorld
            | Self::Part => Severity::Error,

            Self::UnreadableFile
            | Self::SeveralRakings
            | Self::OneRaking
            | Self::NoGracefulPar
            | Self::EarlyRule
            | Self::Alike
            | Self::Pair
            | Self::Trap
            | Self::Gap
            | Self::NoPoem
            | Self::RepeatedPoem
            | Self::Size
            | Self::Gate
            | Self::HintReview
            | Self::Daily
            | Self::Empty
            | Self::StrayFile
            | Self::TextReview
            | Self::ManyWorlds
            | Self::PoemField => Severity::Warning,

            Self::Spike
            | Self::Plateau
            | Self::SameAnswer
            | Self::IdleRule
            | Self::SameHint
            | Self::Oversize
            | Self::NoIntro
            | Self::UnusedRule => Severity::Advice,
        }
    }

    /// Whether other rules for its garden could mend it.
    pub fn is_of_the_rules(self) -> bool {
        matches!(
            self,
            Self::Malformed
                | Self::NoRaking
                | Self::Rule
                | Self::Count
                | Self::SeveralRakings
                | Self::OneRaking
                | Self::NoGracefulPar
                | Self::EarlyRule
                | Self::Alike
                | Self::Trap
                | Self::Size
                | Self::Gate
                | Self::Spike
                | Self::Plateau
                | Self::SameAnswer
                | Self::IdleRule
                | Self::SameHint
                | Self::Oversize
        )
    }

    /// Whether it may mean that something which the designer has made is not shipped.
    pub fn is_omission(self) -> bool {
        matches!(
            self,
            Self::UnreadableFile | Self::StrayFile | Self::NoPoem | Self::Pair
        )
    }
}

/// How grave a problem is. The gravest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// It would break the game, and so stops an export.
    Error,
    /// It is a fault of design.
    Warning,
    /// A curator would point it out. It fails no check.
    Advice,
    /// A warning, or some advice, that the designer has accepted.
    Accepted,
}

/// Something that is wrong with a project. `samon check --json` prints it in this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub code: Code,
    /// The garden's name, if it is about one.
    pub garden: Option<String>,
    pub id: Option<GardenId>,
    /// The number of its world.
    pub world: Option<usize>,
    pub message: String,
    /// The other gardens that it points at.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<GardenId>,
    /// Why it was accepted.
    pub note: Option<String>,
    /// Its facts, in the form that is saved when it is accepted. For a garden they are the
    /// fingerprint of its rules.
    #[serde(skip)]
    pub(super) facts: String,
    /// The world that it is about, if it is about no one garden.
    #[serde(skip)]
    pub(super) subject: Option<World>,
    /// The stray file that it is about. Each such file is accepted by itself.
    #[serde(skip)]
    pub(super) file: Option<String>,
}

impl Problem {
    /// The name under which its acceptance is saved, in its garden or else in the settings.
    pub(super) fn key(&self) -> String {
        if let Some(file) = &self.file {
            return format!("{}-{file}", self.code);
        }
        if let Some(world) = self.subject {
            return format!("{}-{}", self.code, world.id());
        }
        self.code.to_string()
    }

    /// Accepts a warning until its facts change, or with `None` takes that back.
    pub fn accept(&self, project: &mut Project, note: Option<String>) {
        match self.id {
            Some(id) => project.edit(id, |entry| {
                // The garden may have been edited since it was checked.
                let facts = entry.draft.fingerprint();
                self.set_acceptance(&mut entry.accepted, note, facts);
            }),
            None => {
                let accepted = &mut project.settings_mut().accepted;
                self.set_acceptance(accepted, note, self.facts.clone());
            }
        }
    }

    fn set_acceptance(
        &self,
        accepted: &mut BTreeMap<String, Acceptance>,
        note: Option<String>,
        facts: String,
    ) {
        if let Some(note) = note {
            accepted.insert(self.key(), Acceptance { note, rules: facts });
        } else {
            accepted.remove(&self.key());
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.garden {
            write!(f, "garden \"{}\": ", excerpt(name))?;
        }
        write!(f, "{}", self.message)?;
        if let Some(note) = &self.note {
            write!(f, " ({note})")?;
        }
        Ok(())
    }
}

/// Such as `1 error, 2 warnings, 1 accepted`.
pub fn tally(problems: &[Problem]) -> String {
    let count = |severity: Severity| {
        problems
            .iter()
            .filter(|problem| problem.severity == severity)
            .count()
    };
    let mut parts = vec![
        counted(count(Severity::Error), "error"),
        counted(count(Severity::Warning), "warning"),
    ];
    let advice = count(Severity::Advice);
    if advice > 0 {
        parts.push(format!("{} of advice", counted(advice, "piece")));
    }
    let accepted = count(Severity::Accepted);
    if accepted > 0 {
        parts.push(format!("{accepted} accepted"));
    }
    parts.join(", ")
}
