//! The list of what an export wrote, which is kept in its folder. It tells the next export what has
//! changed, and which files it may remove.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::changes::{Change, Line, changes};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::figure::Format;
use crate::page;
use crate::project::{Entry, Holder, Project};
use crate::textfile::Source;
use crate::words::fingerprint;

pub(super) const FILE: &str = "samon-export.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    /// Whether it is of the whole campaign, and not of a part. Format 1 does not say.
    #[serde(rename = "whole")]
    pub(super) is_whole: Option<bool>,
    /// The paths of the files, within the folder.
    pub(super) files: BTreeSet<String>,
    gardens: Vec<Line>,
}

impl Manifest {
    /// The gardens as they would be exported now, and no files.
    pub fn of(project: &Project, reports: &Reports, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut gardens = Vec::new();
        for entry in project.shipped() {
            let assessment = reports.assess_draft(&entry.draft, cancel)?;
            let assessment = assessment.as_deref();
            gardens.push(Line {
                name: entry.name.clone(),
                place: project.place_name(entry.place()),
                par: assessment.and_then(|assessment| assessment.histogram.par()),
                tier: assessment.and_then(|assessment| Some(assessment.grade?.tier)),
                layout: entry.draft.fingerprint(),
                details: entry.world.map(|_| details_of(entry)),
                poem: entry.world.map(|_| poem_of(entry, project)),
            });
        }
        Ok(Self {
            is_whole: None,
            files: BTreeSet::new(),
            gardens,
        })
    }

    /// `None` if the folder has no manifest that can be read.
    pub fn read(folder: &Path) -> Option<Self> {
        let source = Source::read(&folder.join(FILE)).ok()?;
        let mut manifest: Self = source.parse(source.whole()).ok()?;
        // Anyone can edit the manifest, and what it lists may be removed. So it is believed only of
        // paths that an export could have written.
        manifest
            .files
            .retain(|path| path == page::FILE || is_figure_path(path));
        Some(manifest)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.gardens.iter().map(|line| line.name.as_str())
    }

    /// Each change since an earlier export, with its garden's name.
    pub fn changes_since(&self, earlier: &Self) -> Vec<(String, Change)> {
        changes(&earlier.gardens, &self.gardens)
    }
}

fn details_of(entry: &Entry) -> String {
    hashed(&json!([
        entry.intro,
        entry.hint,
        entry.role,
        entry.pair,
        entry.tone,
        entry.demo,
        entry.pinned,
    ]))
}

fn poem_of(entry: &Entry, project: &Project) -> String {
    let note = entry.poem.as_ref().map(|pairing| &pairing.note);
    hashed(&json!([project.poem_of(Holder::Garden(entry.id)), note]))
}

fn hashed(value: &Value) -> String {
    format!("{:016x}", fingerprint(value.to_string().as_bytes()))
}

pub(super) fn is_figure_path(path: &str) -> bool {
    let (_, extension) = path.rsplit_once('.').unwrap_or_default();
    let is_picture = extension.parse::<Format>().is_ok();
    is_picture && path.starts_with("figures/") && path.split('/').all(is_plain_name)
}

fn is_plain_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '.';
    !name.is_empty() && !name.starts_with('.') && name.chars().all(is_plain)
}
