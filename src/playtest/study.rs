//! A project's reports, sorted by garden and layout, with all that they show.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::advice::{Present, mistakes};
use super::agreement::Agreement;
use super::findings::{self, FEWEST_TESTERS, Finding};
use super::version::{Played, Testimony, Version};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::measure::Difficulty;
use crate::play::report::TesterId;
use crate::project::{Entry, GardenId, Inbox, Project, Received, Roster};
use crate::words::counted;

/// All that a study is made from.
#[derive(Clone, PartialEq, Eq)]
pub struct Evidence {
    pub project: Arc<Project>,
    pub inbox: Inbox,
    /// The testers who are playing at this moment, and so have not given up.
    pub playing: BTreeSet<TesterId>,
}

#[derive(Default)]
pub struct Study {
    /// Everyone who has sent a report, in the order of their names.
    pub testers: Vec<Tester>,
    /// The gardens that have been played, in play order.
    pub gardens: Vec<GardenStudy>,
    /// One for the free gardens and one for the strict, if any of that kind has been raked.
    pub agreements: Vec<Agreement>,
    /// How many records are of gardens that the project no longer has.
    pub strays: usize,
}

pub struct Tester {
    pub id: TesterId,
    pub name: String,
    /// How many gardens they played.
    pub gardens: usize,
    pub is_left_out: bool,
    /// The name of the file that holds their report.
    pub file: String,
}

pub struct GardenStudy {
    pub entry: Arc<Entry>,
    /// The number of its world.
    pub world: Option<usize>,
    /// `None` if nobody has played the garden as it is now.
    pub now: Option<Arc<Version>>,
    /// Its other layouts that were played, the most played first. They are replayed only on
    /// request, since a report may hold any number of them, of any size.
    pub earlier: Vec<Arc<Played>>,
    pub difficulty: Option<Difficulty>,
    /// They are all about the garden as it is now.
    pub findings: Vec<Finding>,
}

/// What a tester said of a garden. `samon play-tests` prints it in this form.
#[derive(serde::Serialize)]
pub struct Comment<'a> {
    /// Their name.
    pub tester: String,
    pub text: &'a str,
    #[serde(rename = "earlier")]
    is_earlier: bool,
}

impl Comment<'_> {
    /// Who said it and, if that is not the present one, of which version.
    pub fn source(&self) -> String {
        if self.is_earlier {
            format!("{}, of an earlier version", self.tester)
        } else {
            self.tester.clone()
        }
    }
}

impl Study {
    /// `before` is an earlier study, whose replays are used again where nothing has changed.
    pub fn new(
        evidence: &Evidence,
        before: &Self,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let Evidence {
            project,
            inbox,
            playing,
        } = evidence;
        let mut study = Self::default();
        let roster = Roster::of(project);
        let mut layouts = BTreeMap::new();
        for (id, received) in inbox.latest() {
            let is_left_out = project.settings.left_out.contains(&id);
            if !is_left_out {
                study.strays +=
                    sort_records(received, playing.contains(&id), &roster, &mut layouts);
            }
            study.testers.push(Tester {
                id,
                name: received.report.name(),
                gardens: received
                    .report
                    .played()
                    .filter(|it| !it.log.is_empty())
                    .count(),
                is_left_out,
                file: received.file_name(),
            });
        }
        study
            .testers
            .sort_by_cached_key(|tester| tester.name.to_lowercase());

        let mut played = Vec::new();
        for entry in project.sorted(|_| true) {
            if let Some(layouts) = layouts.remove(&entry.id) {
                played.push((project.gardens[&entry.id].clone(), layouts));
            }
        }
        study.gardens = played
            .into_par_iter()
            .map(|(entry, layouts)| {
                GardenStudy::new(project, entry, layouts, before, reports, cancel)
            })
            .collect::<Result<_, _>>()?;
        study.find_slow_gardens(project);
        let kinds = [false, true].into_iter();
        study.agreements = kinds
            .filter_map(|it| Agreement::new(&study.gardens, it))
            .collect();
        Ok(study)
    }

    pub fn garden(&self, id: GardenId) -> Option<&GardenStudy> {
        self.gardens.iter().find(|garden| garden.entry.id == id)
    }

    /// How many testers are not left out.
    pub fn counted(&self) -> usize {
        self.testers.iter().filter(|it| !it.is_left_out).count()
    }

    /// Every finding that says that something is wrong, with its garden.
    pub fn conclusions(&self) -> impl Iterator<Item = (&GardenStudy, &Finding)> {
        let gardens = self.gardens.iter();
        gardens.flat_map(|garden| garden.conclusions().map(move |finding| (garden, finding)))
    }

    /// A sentence on the gardens that too few have played, if there are any.
    pub fn caveat(&self) -> Option<String> {
        let testers = |garden: &GardenStudy| garden.now.as_ref().map_or(0, |it| it.testers());
        let thin = self
            .gardens
            .iter()
            .filter(|it| testers(it) < FEWEST_TESTERS)
            .count();
        if thin == 0 {
            return None;
        }
        let gardens = counted(thin, "garden");
        Some(format!(
            "There are too few testers to tell of {gardens}. \
             A finding needs {FEWEST_TESTERS} who played the garden as it is now."
        ))
    }

    fn find_slow_gardens(&mut self, project: &Project) {
        // Drafts and days stand in no order that a player meets.
        let campaign = project.campaign();
        for index in 0..self.gardens.len() {
            let garden = &self.gardens[index];
            let Some(place) = campaign.iter().position(|it| it.id == garden.entry.id) else {
                continue;
            };
            // A main path leads on to the next world's, past the extras.
            let is_alike = |other: &&&Entry| other.extra == garden.entry.extra;
            let before = campaign[..place].iter().rfind(is_alike);
            let after = campaign[place + 1..].iter().find(is_alike);
            let neighbours = before.into_iter().chain(after);
            let neighbours: Vec<&GardenStudy> =
                neighbours.filter_map(|it| self.garden(it.id)).collect();
            let finding = findings::slow(garden, &neighbours);
            self.gardens[index].findings.extend(finding);
        }
    }
}

/// Files a report's records under their gardens and layouts, and returns how many have no garden.
fn sort_records(
    received: &Arc<Received>,
    is_playing: bool,
    roster: &Roster<'_>,
    layouts: &mut BTreeMap<GardenId, Vec<Played>>,
) -> usize {
    let records = &received.report.records;
    let last = records.iter().rposition(|record| !record.log.is_empty());
    let mut strays = 0;
    // From the latest back, so that the first record met is the one that counts.
    for (index, record) in records.iter().enumerate().rev() {
        if !record.is_played() {
            continue;
        }
        let Some(id) = roster.garden_of(record) else {
            strays += 1;
            continue;
        };
        let testimony = Testimony {
            received: received.clone(),
            index,
            is_last: last == Some(index),
            is_playing: is_playing && last == Some(index),
        };
        let known = layouts.entry(id).or_default();
        let Some(played) = known.iter_mut().find(|it| it.garden == record.garden) else {
            known.push(Played {
                garden: record.garden.clone(),
                testimonies: vec![testimony],
            });
            continue;
        };
        // However a report was made, its tester counts once.
        if played
            .testimonies
            .last()
            .is_none_or(|it| it.tester() != testimony.tester())
        {
            played.testimonies.push(testimony);
        }
    }
    strays
}

impl GardenStudy {
    /// Those on the garden as it is now come first. A revision does not hide the rest, which may be
    /// what it was made for.
    pub fn comments(&self) -> Vec<Comment<'_>> {
        let now = self.now.iter().map(|version| &version.played);
        let mut comments = Vec::new();
        for played in now.chain(&self.earlier) {
            for testimony in &played.testimonies {
                if let Some(text) = testimony.comment() {
                    comments.push(Comment {
                        tester: testimony.name(),
                        text,
                        is_earlier: *played.garden.draft() != self.entry.draft,
                    });
                }
            }
        }
        comments
    }

    pub fn conclusions(&self) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(|finding| finding.is_conclusion())
    }

    fn new(
        project: &Project,
        entry: Arc<Entry>,
        mut layouts: Vec<Played>,
        before: &Study,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let present = layouts
            .iter()
            .position(|it| *it.garden.draft() == entry.draft);
        let present = present.map(|index| layouts.remove(index));
        // The fingerprint keeps the order the same, in whatever order the reports came.
        layouts.sort_by_cached_key(|it| (Reverse(it.testimonies.len()), it.garden.fingerprint()));
        let mut garden = Self {
            world: project.world_number(&entry),
            earlier: layouts.into_iter().map(Arc::new).collect(),
            now: None,
            difficulty: None,
            findings: Vec::new(),
            entry,
        };
        let Some(played) = present else {
            return Ok(garden);
        };

        let known = before
            .garden(garden.entry.id)
            .and_then(|it| it.now.as_ref());
        let version = match known {
            Some(known) if *known.played == played => known.clone(),
            _ => Arc::new(Version::new(Arc::new(played), cancel)?),
        };
        garden.difficulty = Difficulty::of(&*reports.assess(version.garden(), cancel)?);
        // An automatic hint can take seconds to find, and matters only if there is a mistake to catch.
        let mut hint = Present::default();
        if mistakes(&version).next().is_some() {
            hint = Present::of(&garden.entry, &version, reports, cancel)?;
        }
        garden.findings = findings::within(&garden.entry, &version, &hint);
        garden.findings.extend(findings::stop(&version));
        garden.now = Some(version);
        Ok(garden)
    }
}
