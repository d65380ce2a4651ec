//! Keeping the served page in step with the project.
//!
//! A garden is served while it is still being painted, so there is no preflight. One that has no
//! raking at the moment stays on the phones as it last could be played.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::Stage;
use super::routes::Issue;
use crate::analysis::{Assessment, Reports, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::exchange::Proved;
use crate::game::{Campaign, Delivery};
use crate::garden::{Garden, Walk};
use crate::page::{Edition, gzipped, html_of};
use crate::project::{Entry, GardenId, Project, Scope};
use crate::words::{counted, excerpt, fingerprint, listed};

/// Makes the page from a project, proving only the gardens that have changed. Clones are one.
#[derive(Clone, Default)]
pub struct Publisher {
    pub(super) stage: Stage,
    /// The latest state of each garden that could be played.
    proofs: Arc<Mutex<BTreeMap<GardenId, Proof>>>,
}

/// A [`Proved`] that owns its entry.
struct Proof {
    entry: Arc<Entry>,
    garden: Garden,
    assessment: Assessment,
    hint: Spoken,
    intended: Walk,
}

/// What phones are now given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Published {
    /// If it is 0, nothing was published.
    pub gardens: usize,
    /// The names of the gardens that have no raking as they are now.
    pub unplayable: Vec<String>,
    /// Why the page could not be made, if it could not.
    failure: Option<String>,
}

impl Published {
    /// What the designer should know, if phones do not show the project as it is.
    pub fn trouble(&self) -> Option<String> {
        if let Some(failure) = &self.failure {
            return Some(format!("the page cannot be made: {failure}"));
        }
        if self.unplayable.is_empty() {
            return (self.gardens == 0).then(|| "there is no garden to play".to_owned());
        }
        let names = listed(&self.unplayable, 3);
        Some(if self.gardens == 0 {
            format!("there is nothing to play yet, because there is no raking of {names}")
        } else {
            format!("there is no raking of {names}, so phones keep the last version that had one")
        })
    }

    pub fn summary(&self) -> String {
        counted(self.gardens, "garden")
    }
}

impl Publisher {
    pub fn publish(
        &self,
        project: &Project,
        root: Option<&Path>,
        part: &Scope,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Published, Cancelled> {
        let edition = Edition {
            play_test: Some(Delivery::Served),
            ..Edition::of_project(project, root, part)
        };
        let entries = edition.entries();

        // The lock is held to the end, so that an older edit can never be published over a newer.
        let mut proofs = self.proofs.lock().unwrap_or_else(PoisonError::into_inner);
        cancel.check()?;
        let is_proved =
            |entry: &Arc<Entry>| proofs.get(&entry.id).is_some_and(|it| it.entry == *entry);
        let mut changed: Vec<&Arc<Entry>> =
            entries.iter().map(|it| &project.gardens[&it.id]).collect();
        changed.retain(|entry| !is_proved(entry));
        let outcomes: Vec<_> = changed
            .par_iter()
            .map(|it| Proof::of(it, reports, cancel))
            .collect();

        let mut published = Published::default();
        for (entry, outcome) in changed.into_iter().zip(outcomes) {
            match outcome {
                Ok(Some(proof)) => _ = proofs.insert(entry.id, proof),
                Ok(None) => published
                    .unplayable
                    .push(format!("“{}”", excerpt(&entry.name))),
                // The proofs that were finished are kept, for the work that takes this one's place.
                Err(Cancelled) => {}
            }
        }
        cancel.check()?;

        let playable = entries.iter().filter_map(|entry| proofs.get(&entry.id));
        let proved: Vec<Proved<'_>> = playable.map(Proof::lent).collect();
        let campaign = edition.campaign(&proved.iter().collect::<Vec<_>>());
        published.gardens = campaign.gardens.len();
        if published.gardens > 0 {
            published.failure = self.put_on_stage(&campaign).err();
        }
        Ok(published)
    }

    /// Phones that are playing need only the campaign, so that goes out before the page is made.
    fn put_on_stage(&self, campaign: &Campaign) -> Result<(), String> {
        let json = serde_json::to_vec(campaign).map_err(|error| error.to_string())?;
        let id = format!("{:016x}", fingerprint(&json));
        let is_served = self
            .stage
            .campaign
            .borrow()
            .as_ref()
            .is_some_and(|it| it.id == id);
        if is_served && self.stage.page.borrow().is_some() {
            return Ok(());
        }
        let gzipped = gzipped(&json).map_err(|error| error.to_string())?.into();
        self.stage
            .campaign
            .send_replace(Some(Issue { id, gzipped }));
        self.stage
            .page
            .send_replace(Some(html_of(campaign)?.into()));
        Ok(())
    }
}

impl Proof {
    fn of(
        entry: &Arc<Entry>,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let Some((proved, _)) = Proved::with_rakings(entry, reports, cancel)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            entry: entry.clone(),
            garden: proved.garden,
            assessment: proved.assessment,
            hint: proved.hint,
            intended: proved.intended,
        }))
    }

    fn lent(&self) -> Proved<'_> {
        Proved {
            entry: &self.entry,
            garden: self.garden.clone(),
            assessment: self.assessment.clone(),
            hint: self.hint.clone(),
            intended: self.intended.clone(),
        }
    }
}
