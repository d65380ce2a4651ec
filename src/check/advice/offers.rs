//! The advice that a garden would draw if it were taken for a slot, so that it can be chosen by that.

use rayon::prelude::*;

use super::advice;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::check::problem::{Problem, Severity};
use crate::project::{EmptySlot, Entry, Fit, Pool, Project, Scope};

/// A fit, and what a curator would say of it in its slot.
#[derive(Clone)]
pub struct Offer {
    pub fit: Fit,
    /// Only its own world is looked at, which keeps a hundred offers quick in a large campaign.
    pub advice: Vec<Problem>,
}

impl Offer {
    /// Whether both are of one layout.
    pub fn is_of(&self, other: &Self) -> bool {
        self.fit.draft == other.fit.draft
    }
}

/// Makes offers for the slots of one state of a project.
pub struct Curator<'a> {
    pub project: &'a Project,
    pub reports: &'a Reports,
    pub cancel: &'a Cancel,
}

impl Curator<'_> {
    /// What could fill an empty slot, in the order of [`Project::fits`].
    pub fn for_slot(&self, pool: &Pool, slot: EmptySlot) -> Result<Vec<Offer>, Cancelled> {
        let fits = self.project.fits(pool, slot, self.reports, self.cancel)?;
        let offer = |fit: Fit| {
            let mut trial = self.project.clone();
            trial.take_fit(&fit, slot);
            self.offer(&trial, fit)
        };
        fits.into_par_iter().map(offer).collect()
    }

    /// What could replace a garden. Of each kind, those come first that would draw least advice.
    pub fn replacements(&self, pool: &Pool, entry: &Entry) -> Result<Vec<Offer>, Cancelled> {
        let mut offers = Vec::new();
        for kind in self
            .project
            .replacements(pool, entry, self.reports, self.cancel)?
        {
            let weighed = kind.into_par_iter().map(|fit| self.in_place_of(entry, fit));
            let mut kind: Vec<Offer> = weighed.collect::<Result<_, _>>()?;
            kind.sort_by_key(|offer| offer.advice.len());
            offers.extend(kind);
        }
        Ok(offers)
    }

    pub fn in_place_of(&self, entry: &Entry, fit: Fit) -> Result<Offer, Cancelled> {
        let mut trial = self.project.clone();
        trial.replace(entry.id, &fit.draft, &fit.source);
        self.offer(&trial, fit)
    }

    /// The `trial` is the project with the fit taken.
    fn offer(&self, trial: &Project, fit: Fit) -> Result<Offer, Cancelled> {
        let mut said = Vec::new();
        if let Some(entry) = trial.campaign().iter().find(|it| it.draft == fit.draft)
            && let Some(world) = entry.world
        {
            let own = Scope::only(entry.id);
            let world = trial.part(&Scope::World(world));
            said = advice(&world, &own, self.reports, self.cancel)?;
            said.retain(|it| it.severity == Severity::Advice && it.code.is_of_the_rules());
        }
        Ok(Offer { fit, advice: said })
    }
}
