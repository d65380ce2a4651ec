//! Testers' reports, as a project keeps them.
//!
//! They arrive by themselves while the designer works, so they lie outside the history: undoing a
//! brush stroke must not lose one.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Project, differing_keys};
use crate::play::report::{ReportError, TesterId, TesterReport};
use crate::words::fingerprint;

/// A report, with the text that it came as. Its file holds only that text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "ReportFile", into = "ReportFile")]
pub struct Received {
    pub report: TesterReport,
    text: String,
}

impl PartialEq for Received {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Received {}

/// The text is kept packed. Two versions of a report then look nothing alike, so git does not take
/// the later for the earlier under a new name, which two branches could disagree about.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReportFile {
    report: String,
}

impl From<Received> for ReportFile {
    fn from(received: Received) -> Self {
        Self {
            report: received.text,
        }
    }
}

impl TryFrom<ReportFile> for Received {
    type Error = String;

    fn try_from(file: ReportFile) -> Result<Self, String> {
        Self::read(&file.report).map_err(|error| format!("this report {error}"))
    }
}

impl Received {
    pub fn read(text: &str) -> Result<Self, ReportError> {
        Ok(Self {
            report: TesterReport::from_text(text)?,
            text: text.to_owned(),
        })
    }

    /// The name follows from the text. So two branches that import one report make the same file,
    /// and two that import different reports never touch the same file.
    pub fn file_name(&self) -> String {
        let hash = fingerprint(self.text.as_bytes()) >> 32;
        format!("{}-{hash:08x}.json", self.report.tester)
    }

    /// Of one tester's reports, the greatest counts. The text only settles a tie.
    fn rank(&self) -> (u32, &str) {
        (self.report.revision, &self.text)
    }
}

/// What became of a report that was offered to the inbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filed {
    /// It is its tester's first.
    Added,
    /// It took the place of its tester's earlier one.
    Updated,
    /// It, or a later one of its tester's, was there already.
    Known,
}

/// The reports, by the names of their files. After a merge, one tester may have several.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inbox(Arc<BTreeMap<String, Arc<Received>>>);

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn file(&self, name: &str) -> Option<&Arc<Received>> {
        self.0.get(name)
    }

    /// Puts a report under a name, or with `None` removes what is there.
    pub fn set_file(&mut self, name: &str, received: Option<Arc<Received>>) {
        let files = Arc::make_mut(&mut self.0);
        match received {
            Some(received) => files.insert(name.to_owned(), received),
            None => files.remove(name),
        };
    }

    /// Keeps a report in place of its tester's others, unless one of those is as late.
    pub fn add(&mut self, new: &Arc<Received>) -> Filed {
        let is_of_its_tester = |old: &Received| old.report.tester == new.report.tester;
        let earlier = self.0.values().filter(|old| is_of_its_tester(old));
        let filed = match earlier.map(|old| old.rank()).max() {
            None => Filed::Added,
            Some(rank) if rank < new.rank() => Filed::Updated,
            Some(_) => return Filed::Known,
        };
        let files = Arc::make_mut(&mut self.0);
        files.retain(|_, old| !is_of_its_tester(old));
        files.insert(new.file_name(), new.clone());
        filed
    }

    /// The one report of each tester that counts.
    pub fn latest(&self) -> BTreeMap<TesterId, &Arc<Received>> {
        let mut latest = BTreeMap::new();
        for received in self.0.values() {
            let best = latest.entry(received.report.tester).or_insert(received);
            if best.rank() < received.rank() {
                *best = received;
            }
        }
        latest
    }

    /// The names of the files in which two inboxes differ.
    pub fn differing<'a>(&'a self, other: &'a Self) -> Vec<&'a String> {
        if Arc::ptr_eq(&self.0, &other.0) {
            return Vec::new();
        }
        differing_keys(&self.0, &other.0).collect()
    }

    /// Takes in the files that have changed on disk, from `base` to `theirs`.
    pub fn take_in(&mut self, base: &Self, theirs: &Self) {
        for name in base.differing(theirs) {
            self.set_file(name, theirs.file(name).cloned());
        }
    }

    /// Shares memory with another inbox wherever the two are equal, which makes comparing them cheap.
    pub fn share_with(&mut self, other: &Self) {
        let mut shared = other.clone();
        shared.take_in(other, self);
        *self = shared;
    }
}

impl Project {
    /// Counts a tester in every garden's figures, or leaves them out. Their report stays either way.
    pub fn count_tester(&mut self, tester: TesterId, is_counted: bool) {
        let left_out = &mut self.settings_mut().left_out;
        if is_counted {
            left_out.remove(&tester);
        } else {
            left_out.insert(tester);
        }
    }
}
