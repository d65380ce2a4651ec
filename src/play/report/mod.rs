//! A tester's report: all that they did in each garden of a play-test page, and when.
//!
//! It holds actions and no results. Whoever reads it learns what came of them by playing them again.
//!
//! | File | Its job |
//! | --- | --- |
//! | `log` | The timed actions in one garden. |
//! | `text` | A report as one word that survives chat and e-mail, and finding such words again. |

mod log;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;

pub use log::{Deed, Log, Timed};
use serde::{Deserialize, Serialize};
pub use text::{LONGEST_TEXT, ReportError, Sighting, sightings};

use super::Key;
use crate::garden::Garden;

/// In characters.
pub const LONGEST_NICKNAME: usize = 40;
pub const LONGEST_COMMENT: usize = 1000;

/// The most characters in all of a report's logs, which bounds the work of replaying it.
pub const LONGEST_LOGS: usize = 150_000;

/// A random number that a page gives its tester, so that their later report replaces the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TesterId(pub u64);

impl fmt::Display for TesterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<TesterId> for String {
    fn from(id: TesterId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for TesterId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "a tester's id is up to 16 hexadecimal digits")
    }
}

/// Everything that one tester has done. Reports and projects hold it in this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TesterReport {
    pub tester: TesterId,
    /// It grows with each change, so the later of one tester's reports has the greater.
    pub revision: u32,
    pub nickname: String,
    /// In the order in which they were last played.
    pub records: Vec<Record>,
}

/// What a tester did in one version of one garden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: Key,
    /// The whole layout, because the designer may have changed it before the report comes back.
    #[serde(deserialize_with = "Garden::deserialize_validated")]
    pub garden: Garden,
    pub log: Log,
    /// The tenths of a second that the garden has been on the screen since the log's last deed.
    pub idle: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

impl TesterReport {
    pub fn new(tester: TesterId, nickname: &str) -> Self {
        Self {
            tester,
            revision: 0,
            nickname: nickname.trim().chars().take(LONGEST_NICKNAME).collect(),
            records: Vec::new(),
        }
    }

    /// The nickname on one line, or else something that tells this tester from the others.
    pub fn name(&self) -> String {
        let nickname = crate::words::shortened(&self.nickname, LONGEST_NICKNAME);
        if nickname.trim().is_empty() {
            return format!("Tester {}", &self.tester.to_string()[12..]);
        }
        nickname
    }

    pub fn length_of_logs(&self) -> usize {
        self.records.iter().map(|record| record.log.length()).sum()
    }

    /// The records of the gardens that were more than glanced at.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.records.iter().filter(|record| record.is_played())
    }
}

impl Record {
    pub fn new(id: Key, garden: Garden) -> Self {
        Self {
            id,
            garden,
            log: Log::default(),
            idle: 0,
            comment: String::new(),
        }
    }

    /// A page opens the next garden by itself, so having seen one is not having played it.
    pub fn is_played(&self) -> bool {
        !self.log.is_empty() || !self.comment.trim().is_empty()
    }

    /// Adds a deed that was done just now.
    pub fn add(&mut self, deed: &Deed) {
        self.log.push(std::mem::take(&mut self.idle), deed);
    }
}
