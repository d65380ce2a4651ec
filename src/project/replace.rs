//! Giving a garden other rules, while it keeps its id, name, slot and poem.

use std::collections::HashSet;
use std::fmt;

use super::fitting::{Contender, MOST_OFFERED};
use super::{Entry, Fit, FitSource, GardenId, Place, Pool, Project, Ruling, Status};
use crate::analysis::{HintChoice, Reports};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Likeness};
use crate::measure::Difficulty;
use crate::template::Role;
use crate::words::{excerpt, listed};

/// What a replacement did. It displays as sentences for the designer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replaced {
    name: String,
    /// The version that holds the old rules.
    version: String,
    /// The texts that were written for them.
    to_review: Vec<String>,
    /// The extra that gave its layout, and is now a draft.
    retired: Option<String>,
    is_half_of_a_pair: bool,
    /// Whether its status was other than sketch.
    was_finished: bool,
}

impl fmt::Display for Replaced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = excerpt(&self.name);
        let version = excerpt(&self.version);
        write!(
            f,
            "Replaced “{name}”. Its old rules are kept as “{version}”."
        )?;
        if self.was_finished {
            write!(f, " It is a sketch again.")?;
        }
        if !self.to_review.is_empty() {
            write!(f, " Review its {}.", listed(&self.to_review, 3))?;
        }
        if let Some(extra) = &self.retired {
            write!(f, " The extra “{}” is now a draft.", excerpt(extra))?;
        }
        if self.is_half_of_a_pair {
            write!(f, " The other half of its pair is as it was.")?;
        }
        Ok(())
    }
}

impl Project {
    /// Gives a garden another layout, and keeps the old one as a version. `None` if there is no
    /// such garden, or it has that layout already.
    pub fn replace(&mut self, id: GardenId, draft: &Draft, source: &FitSource) -> Option<Replaced> {
        let old = self.get(id).filter(|old| old.draft != *draft)?.clone();
        let mut origin = None;
        let mut retired = None;
        match source {
            FitSource::Candidate { candidate, .. } => {
                origin = Some(candidate.origin.clone());
                self.set_ruling(&draft.fingerprint(), Some(Ruling::Kept));
            }
            FitSource::Garden(giver) => {
                let giver = self.get(*giver)?.clone();
                origin = giver.origin;
                // The game must not have one garden twice.
                if giver.world.is_some() {
                    self.place(giver.id, Place::Drafts, None);
                    retired = Some(giver.name);
                }
            }
            FitSource::Version | FitSource::Elsewhere => {}
        }

        let mut version = String::new();
        self.edit(id, |entry| {
            version = entry.keep_version(old.draft.clone());
            entry.draft = draft.clone();
            entry.hint = hint_for_other_rules(&old);
            // These were true only of the old layout.
            entry.pinned = None;
            entry.status = Status::Sketch;
            if id.day().is_some() {
                entry.spec = origin.as_ref().map(|origin| origin.recipe.spec());
            } else {
                entry.origin = origin;
            }
        });

        let to_review = self.get(id)?.all_to_review();
        Some(Replaced {
            was_finished: old.status != Status::Sketch,
            name: old.name,
            version,
            to_review: to_review.into_iter().map(str::to_owned).collect(),
            retired,
            is_half_of_a_pair: self.halves(id).is_some(),
        })
    }

    /// What could replace a garden: a list each of its versions, drafts, extras and candidates. In
    /// each, those come first that are nearest in difficulty to its neighbours.
    pub fn replacements(
        &self,
        pool: &Pool,
        entry: &Entry,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<[Vec<Fit>; 4], Cancelled> {
        let berth = self.berth_of(entry);
        let versions = entry.versions.iter().map(|version| Contender {
            source: FitSource::Version,
            draft: &version.draft,
            name: version.name.clone(),
            is_made_for_it: true,
        });
        let versions = versions.filter(|version| *version.draft != entry.draft);
        let taken = self.likenesses_beside(entry);
        let is_fresh = |contender: &Contender<'_>| !taken.contains(&contender.draft.likeness());
        let drafts = self.givers(entry, Place::Drafts).filter(is_fresh);
        // An extra is in the game already, and leaves it when it gives its layout.
        let path = entry.world.filter(|_| !entry.extra);
        let extras = path
            .into_iter()
            .flat_map(|world| self.givers(entry, Place::extras(world)));
        let candidates = self.unused_candidates(pool).filter(is_fresh);

        let aim = self.aim_for(entry, reports, cancel)?;
        let mut groups = [
            self.suiting(&berth, versions, reports, cancel)?,
            self.suiting(&berth, drafts, reports, cancel)?,
            self.suiting(&berth, extras, reports, cancel)?,
            self.suiting(&berth, candidates, reports, cancel)?,
        ];
        for group in &mut groups {
            let distance = |fit: &Fit| (fit.difficulty.height() - aim).abs();
            group.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            group.truncate(MOST_OFFERED);
        }
        Ok(groups)
    }

    /// The layouts of the game's other gardens.
    pub(super) fn likenesses_beside(&self, entry: &Entry) -> HashSet<Likeness> {
        let others = self.shipped().into_iter().filter(|it| it.id != entry.id);
        others.map(|other| other.draft.likeness()).collect()
    }

    /// The gardens of a list that could give their layouts. A half of a pair belongs with its other.
    fn givers<'a>(
        &'a self,
        entry: &Entry,
        place: Place,
    ) -> impl Iterator<Item = Contender<'a>> + use<'a> {
        let mut givers = self.at(place);
        givers.retain(|other| other.pair.is_none() && other.draft != entry.draft);
        givers.into_iter().map(|giver| Contender {
            source: FitSource::Garden(giver.id),
            draft: &giver.draft,
            name: giver.name.clone(),
            is_made_for_it: false,
        })
    }

    /// The [height](Difficulty::height) that a replacement should have: that of the garden's
    /// neighbours, or its own if its role is to stand apart from them.
    fn aim_for(&self, entry: &Entry, reports: &Reports, cancel: &Cancel) -> Result<f64, Cancelled> {
        let difficulty = |entry: &Entry| {
            let assessment = reports.assess_draft(&entry.draft, cancel)?;
            Ok(assessment.as_deref().and_then(Difficulty::of))
        };
        let Some(own) = difficulty(entry)? else {
            return Ok(0.0);
        };
        let mut heights = Vec::new();
        if !matches!(entry.role, Role::Intro | Role::Calm | Role::Capstone) {
            for neighbour in self.neighbours(entry).into_iter().flatten() {
                let alike = difficulty(neighbour)?.filter(|it| it.is_strict() == own.is_strict());
                heights.extend(alike.map(Difficulty::height));
            }
        }
        if heights.is_empty() {
            return Ok(own.height());
        }
        Ok(heights.iter().sum::<f64>() / heights.len() as f64)
    }
}

/// A chosen fact is about the old layout, and would now stop an export. The designer's words for it
/// are kept, as a hint of their own that needs review.
fn hint_for_other_rules(old: &Entry) -> HintChoice {
    match &old.hint {
        HintChoice::Fact { words: None, .. } => HintChoice::Automatic,
        HintChoice::Fact {
            fact,
            words: Some(words),
        } => HintChoice::Own {
            words: words.clone(),
            cells: fact.cells.clone(),
            written_for: old.draft.fingerprint(),
        },
        other => other.clone(),
    }
}
