//! What an export wrote, kept in its folder: to tell what changed since, and what may be removed.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::project::{Entry, Project};
use crate::textfile::Source;

pub(super) const FILE: &str = "samon-export.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(super) files: BTreeSet<String>,
    gardens: Vec<Line>,
}

/// A garden as the game knows it, which is by name and layout, not by id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Line {
    name: String,
    place: String,
    par: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tier: Option<u8>,
    layout: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Removed,
    Renamed { from: String },
    Moved { from: String, to: String },
    NewPar { from: Option<u32>, to: Option<u32> },
    NewTier { from: u8, to: u8 },
    Layout,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let par = |par: &Option<u32>| par.map_or("none".to_owned(), |par| par.to_string());
        match self {
            Self::Added => write!(f, "added"),
            Self::Removed => write!(f, "removed"),
            Self::Renamed { from } => write!(f, "renamed from “{from}”"),
            Self::Moved { from, to } if from == to => write!(f, "moved within {to}"),
            Self::Moved { from, to } => write!(f, "moved from {from} to {to}"),
            Self::NewPar { from, to } => write!(f, "par was {}, is now {}", par(from), par(to)),
            Self::NewTier { from, to } => write!(f, "tier was {from}, is now {to}"),
            Self::Layout => write!(
                f,
                "layout changed, which voids players' shared links and seals for it"
            ),
        }
    }
}

impl Record {
    /// The gardens as they would be exported now, and no files.
    pub fn of(project: &Project, reports: &Reports, cancel: &Cancel) -> Result<Self, Cancelled> {
        let line = |entry: &Entry| {
            let report = reports.assess_draft(&entry.draft, cancel)?;
            let par = report.as_ref().and_then(|report| report.histogram.par());
            let tier = report.and_then(|report| Some(report.grade?.tier));
            Ok(Line {
                name: entry.name.clone(),
                place: entry.place().to_string(),
                par,
                tier,
                layout: entry.draft.fingerprint(),
            })
        };
        Ok(Self {
            files: BTreeSet::new(),
            gardens: project
                .sorted(Entry::is_exported)
                .into_iter()
                .map(line)
                .collect::<Result<_, _>>()?,
        })
    }

    /// `None` if the folder has no record that can be read.
    pub fn read(folder: &Path) -> Option<Self> {
        let source = Source::read(&folder.join(FILE)).ok()?;
        let mut record: Self = source.parse(source.whole()).ok()?;
        // Anyone can edit the record, so it is believed only of paths that an export could have written.
        let plain = |name: &str| {
            !name.is_empty()
                && !name.starts_with('.')
                && name
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
        };
        record.files.retain(|path| {
            path.starts_with("figures/")
                && path.split('/').all(plain)
                && (path.ends_with(".svg") || path.ends_with(".png"))
        });
        Some(record)
    }

    /// Each change since an earlier record, with its garden's name.
    pub fn changes_since(&self, earlier: &Self) -> Vec<(String, Change)> {
        let by_name: std::collections::HashMap<&str, usize> = earlier
            .gardens
            .iter()
            .map(|line| line.name.as_str())
            .zip(0..)
            .collect();
        let mut was: Vec<Option<usize>> = self
            .gardens
            .iter()
            .map(|line| by_name.get(line.name.as_str()).copied())
            .collect();
        let mut gone: BTreeSet<usize> = (0..earlier.gardens.len()).collect();
        was.iter()
            .flatten()
            .for_each(|index| _ = gone.remove(index));
        for (line, was) in self
            .gardens
            .iter()
            .zip(&mut was)
            .filter(|(_, was)| was.is_none())
        {
            *was = gone
                .iter()
                .copied()
                .find(|&index| earlier.gardens[index].layout == line.layout)
                .inspect(|index| _ = gone.remove(index));
        }
        let stayed = longest_rising(&was.iter().flatten().copied().collect::<Vec<_>>());
        let mut changes = Vec::new();
        for (new, was) in self.gardens.iter().zip(was) {
            let own = was.map_or(vec![Some(Change::Added)], |index| {
                let old = &earlier.gardens[index];
                vec![
                    (old.name != new.name).then(|| Change::Renamed {
                        from: old.name.clone(),
                    }),
                    (old.place != new.place || !stayed.contains(&index)).then(|| Change::Moved {
                        from: old.place.clone(),
                        to: new.place.clone(),
                    }),
                    (old.layout != new.layout).then_some(Change::Layout),
                    (old.par != new.par).then_some(Change::NewPar {
                        from: old.par,
                        to: new.par,
                    }),
                    old.tier
                        .zip(new.tier)
                        .filter(|(from, to)| from != to)
                        .map(|(from, to)| Change::NewTier { from, to }),
                ]
            });
            changes.extend(
                own.into_iter()
                    .flatten()
                    .map(|change| (new.name.clone(), change)),
            );
        }
        changes.extend(
            gone.into_iter()
                .map(|index| (earlier.gardens[index].name.clone(), Change::Removed)),
        );
        changes
    }
}

/// The most values that are still in their old order. Only the others count as moved.
fn longest_rising(values: &[usize]) -> BTreeSet<usize> {
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, &value) in values.iter().enumerate() {
        let length = ends.partition_point(|&end| values[end] < value);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        ends.splice(length..(length + 1).min(ends.len()), [index]);
    }
    std::iter::successors(ends.last().copied(), |&index| before[index])
        .map(|index| values[index])
        .collect()
}
