//! How the gardens of one export differ from those of the last.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{counted, excerpt, listed};

/// A garden as the game knows it, which is by name and layout, not by id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Line {
    pub name: String,
    pub place: String,
    pub par: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<u8>,
    /// The fingerprint of its rules.
    pub layout: String,
    /// The fingerprint of what the designer says of it. A day has none, and nor has format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<String>,
    /// The same, of its poem and the note on that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub poem: Option<String>,
}

/// One way in which a garden differs from the last export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Removed,
    Renamed { from: String },
    Moved { from: String, to: String },
    NewPar { from: Option<u32>, to: Option<u32> },
    NewTier { from: u8, to: u8 },
    Layout,
    Details,
    Poem,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let par = |par: &Option<u32>| par.map_or("none".to_owned(), |par| par.to_string());
        match self {
            Self::Added => write!(f, "added"),
            Self::Removed => write!(f, "removed"),
            Self::Renamed { from } => write!(
                f,
                "renamed from “{}”, which loses players' seals and progress for it",
                excerpt(from)
            ),
            Self::Moved { from, to } if from == to => write!(f, "moved within {to}"),
            Self::Moved { from, to } => write!(f, "moved from {from} to {to}"),
            Self::NewPar { from, to } => write!(f, "par was {}, is now {}", par(from), par(to)),
            Self::NewTier { from, to } => write!(f, "tier was {from}, is now {to}"),
            Self::Layout => write!(f, "layout changed, which voids players' shared links to it"),
            Self::Details => write!(f, "its intro, hint, role or other details changed"),
            Self::Poem => write!(f, "its poem or poem note changed"),
        }
    }
}

impl Change {
    /// Whether it takes something from players. The game keeps their progress by a garden's name,
    /// and makes its links from the layout.
    pub fn costs_players(&self) -> bool {
        matches!(self, Self::Renamed { .. } | Self::Layout)
    }

    /// What is said of many gardens with a change of this kind.
    fn of_many(&self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Renamed { .. } => "renamed, which loses players' seals and progress for them",
            Self::Moved { .. } => "moved",
            Self::NewPar { .. } => "with a new par",
            Self::NewTier { .. } => "with a new tier",
            Self::Layout => "with a changed layout, which voids players' shared links to them",
            Self::Details => "with a new intro, hint, role or other details",
            Self::Poem => "with a new poem or poem note",
        }
    }
}

/// One line of what an export changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReleaseNote {
    pub words: String,
    pub costs_players: bool,
}

/// A line for each change, but only one for a kind of change that many gardens have.
pub fn release_notes(changes: &[(String, Change)]) -> Vec<ReleaseNote> {
    const MOST_LINES_OF_A_KIND: usize = 12;
    const NAMED_OF_MANY: usize = 3;

    let mut names_by_kind: HashMap<&str, Vec<String>> = HashMap::new();
    for (name, change) in changes {
        let names = names_by_kind.entry(change.of_many()).or_default();
        names.push(excerpt(name));
    }
    let mut notes = Vec::new();
    for (name, change) in changes {
        let kind = change.of_many();
        let words = match names_by_kind.get(kind) {
            Some(few) if few.len() <= MOST_LINES_OF_A_KIND => {
                format!("{}: {change}", excerpt(name))
            }
            Some(many) => {
                let gardens = counted(many.len(), "garden");
                let words = format!("{gardens} {kind}: {}", listed(many, NAMED_OF_MANY));
                names_by_kind.remove(kind);
                words
            }
            None => continue,
        };
        notes.push(ReleaseNote {
            words,
            costs_players: change.costs_players(),
        });
    }
    notes
}

/// Each change, with its garden's name, in play order. The gardens that were removed come last.
pub(super) fn changes(earlier: &[Line], now: &[Line]) -> Vec<(String, Change)> {
    let matching = Matching::new(earlier, now);
    let old_order: Vec<usize> = matching.was.iter().flatten().copied().collect();
    // Moving one garden shifts many. Only those outside the longest run in the old order count.
    let kept_their_order = longest_rising(&old_order);

    let mut changes = Vec::new();
    for (new, was) in now.iter().zip(matching.was) {
        let own = match was {
            Some(index) => differences(&earlier[index], new, kept_their_order.contains(&index)),
            None => vec![Change::Added],
        };
        for change in own {
            changes.push((new.name.clone(), change));
        }
    }
    for index in matching.gone {
        changes.push((earlier[index].name.clone(), Change::Removed));
    }
    changes
}

/// Which earlier garden each of today's is.
struct Matching {
    /// For each of today's gardens, its index among the earlier ones.
    was: Vec<Option<usize>>,
    /// The earlier gardens that none of today's is.
    gone: BTreeSet<usize>,
}

impl Matching {
    /// Matches by name, and then matches the rest by layout, which finds those that were renamed.
    fn new(earlier: &[Line], now: &[Line]) -> Self {
        let mut by_name = HashMap::new();
        for (index, line) in earlier.iter().enumerate() {
            by_name.insert(&line.name, index);
        }
        let mut was: Vec<Option<usize>> = now
            .iter()
            .map(|line| by_name.get(&line.name).copied())
            .collect();
        let mut gone: BTreeSet<usize> = (0..earlier.len()).collect();
        for index in was.iter().flatten() {
            gone.remove(index);
        }
        let mut by_layout: HashMap<&String, VecDeque<usize>> = HashMap::new();
        for &index in &gone {
            by_layout
                .entry(&earlier[index].layout)
                .or_default()
                .push_back(index);
        }
        for (line, was) in now.iter().zip(&mut was) {
            if was.is_none()
                && let Some(alike) = by_layout.get_mut(&line.layout)
                && let Some(index) = alike.pop_front()
            {
                gone.remove(&index);
                *was = Some(index);
            }
        }
        Self { was, gone }
    }
}

fn differences(old: &Line, new: &Line, kept_its_order: bool) -> Vec<Change> {
    let mut changes = Vec::new();
    if old.name != new.name {
        changes.push(Change::Renamed {
            from: old.name.clone(),
        });
    }
    if old.place != new.place || !kept_its_order {
        changes.push(Change::Moved {
            from: old.place.clone(),
            to: new.place.clone(),
        });
    }
    if old.layout != new.layout {
        changes.push(Change::Layout);
    }
    if old.par != new.par {
        changes.push(Change::NewPar {
            from: old.par,
            to: new.par,
        });
    }
    if let Some(from) = old.tier
        && let Some(to) = new.tier
        && from != to
    {
        changes.push(Change::NewTier { from, to });
    }
    if old.details.is_some() && old.details != new.details {
        changes.push(Change::Details);
    }
    if old.poem.is_some() && old.poem != new.poem {
        changes.push(Change::Poem);
    }
    changes
}

/// The values of a longest increasing subsequence, found by patience sorting.
fn longest_rising(values: &[usize]) -> BTreeSet<usize> {
    // `ends[n]` is the index of the smallest value that ends a rising run of `n + 1` values.
    let mut ends: Vec<usize> = Vec::new();
    // `before[i]` is the index of the value before `values[i]` in the longest run that it ends.
    let mut before: Vec<Option<usize>> = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        let length = ends.partition_point(|&end| values[end] < value);
        before.push(ends[..length].last().copied());
        if length == ends.len() {
            ends.push(index);
        } else {
            ends[length] = index;
        }
    }
    std::iter::successors(ends.last().copied(), |&index| before[index])
        .map(|index| values[index])
        .collect()
}
