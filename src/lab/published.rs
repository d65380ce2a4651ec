//! The studies that were published with the game, and the layouts that they drew.
//!
//! Both are data, in `assets/lab/`. Its README gives their form and their source.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::claim::Claim;
use super::column::Column;
use super::population::{Listed, Population};
use super::rule::Rule;
use super::study::Study;
use super::sweep::Sweep;
use crate::garden::Draft;
use crate::words::{bare, excerpt};

/// What a difference from the published figures would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// The layouts are the very same, so the figures must be too.
    Exact,
    /// The layouts are drawn afresh from the same population.
    Sampled,
    /// The method is the same, but the gardens are the open project's.
    Project,
}

impl Basis {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Exact => {
                "These are the very layouts that were studied, so the figures must be equal."
            }
            Self::Sampled => {
                "These layouts are drawn afresh from the published population, so about 1 figure in 20 differs by chance alone."
            }
            Self::Project => {
                "The published figures are of the game's own campaign. \
                 This is their method, run on the open project."
            }
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(from = "Record")]
pub struct Published {
    /// Its number, such as `2` or `7b`.
    pub key: String,
    pub basis: Basis,
    /// What was asked, and of what.
    pub question: String,
    /// What is known of why figures differ, and what was left out.
    pub remarks: Vec<String>,
    pub study: Study,
    /// For each column, for each row.
    claims: Vec<Vec<Option<Claim>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    key: String,
    name: String,
    basis: Basis,
    question: String,
    #[serde(default)]
    remarks: Vec<String>,
    populations: Vec<Population>,
    sweep: Option<Sweep>,
    rules: Vec<Rule>,
    measures: Vec<(Column, Vec<Option<Claim>>)>,
}

impl From<Record> for Published {
    fn from(record: Record) -> Self {
        let (measures, claims) = record.measures.into_iter().unzip();
        Self {
            key: record.key,
            basis: record.basis,
            question: record.question,
            remarks: record.remarks,
            study: Study {
                name: record.name,
                seed: 1,
                populations: record.populations,
                sweep: record.sweep,
                rules: record.rules,
                measures,
            },
            claims,
        }
    }
}

#[allow(clippy::expect_used, reason = "the file is built in, and tested")]
static STUDIES: LazyLock<Vec<Published>> = LazyLock::new(|| {
    let text = include_str!("../../assets/lab/studies.json");
    serde_json::from_str(text).expect("the built-in studies are sound")
});

impl Published {
    pub fn all() -> &'static [Self] {
        &STUDIES
    }

    /// Those with this number or name. `7` is both `7a` and `7b`.
    pub fn called(typed: &str) -> Vec<&'static Self> {
        let word = bare(typed);
        let is_called = |it: &&Self| {
            let number = it.key.trim_end_matches(char::is_alphabetic);
            word == it.key || word == number || word == bare(&it.study.name)
        };
        Self::all().iter().filter(is_called).collect()
    }

    /// Such as `2. Random stones`.
    pub fn title(&self) -> String {
        format!("{}. {}", self.key, self.study.name)
    }

    pub(super) fn claim(&self, row: usize, column: usize) -> Option<&Claim> {
        self.claims.get(column)?.get(row)?.as_ref()
    }
}

#[derive(Deserialize)]
struct Layout {
    set: String,
    name: String,
    garden: Draft,
}

#[allow(clippy::expect_used, reason = "the file is built in, and tested")]
static SETS: LazyLock<BTreeMap<String, Vec<Listed>>> = LazyLock::new(|| {
    let mut sets: BTreeMap<String, Vec<Listed>> = BTreeMap::new();
    for line in include_str!("../../assets/lab/populations.jsonl").lines() {
        let layout: Layout = serde_json::from_str(line).expect("the built-in layouts are sound");
        sets.entry(layout.set).or_default().push(Listed {
            name: Some(layout.name),
            draft: layout.garden,
        });
    }
    sets
});

/// The names of the sets of layouts.
pub fn published_sets() -> Vec<&'static str> {
    SETS.keys().map(String::as_str).collect()
}

pub(super) fn published_set(name: &str) -> Result<&'static [Listed], String> {
    match SETS.get(name) {
        Some(layouts) => Ok(layouts),
        None => Err(format!(
            "no set \"{}\" was published; there are {}",
            excerpt(name),
            published_sets().join(", ")
        )),
    }
}

/// The name of the set with so many loose stones.
pub(super) fn stones_set(stones: usize) -> String {
    format!("stones{stones}")
}
