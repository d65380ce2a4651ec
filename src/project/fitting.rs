//! Finding what could fill a slot: an empty one, or one whose garden is to be replaced.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Berth, Entry, GardenId, Place, Pool, Project, Ruling};
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Draft;
use crate::generate::Candidate;
use crate::measure::Difficulty;
use crate::template::{Role, World};

/// The most fits that are offered for one slot.
pub(super) const MOST_OFFERED: usize = 24;

/// The search stops at so many fits, because each has to be solved and a pool can be very large.
const MOST_COMPARED: usize = 10 * MOST_OFFERED;

/// A role on a world's main path that no garden has yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmptySlot {
    /// The world whose path has the slot.
    pub world: World,
    /// The role that the template wants there.
    pub role: Role,
    /// The next garden on the path, which tells this slot from others of its role. `None` at the
    /// end of the path.
    pub before: Option<GardenId>,
}

/// Where a [`Fit`] comes from.
#[derive(Clone, Debug)]
pub enum FitSource {
    /// A draft, or an extra of the slot's world.
    Garden(GardenId),
    /// A generated garden that is not in the project yet.
    Candidate {
        /// The candidate in the pool.
        candidate: Arc<Candidate>,
        /// The designer's verdict on it, if there is one.
        ruling: Option<Ruling>,
    },
    /// A version of the garden that is to be replaced.
    Version,
    /// It is nowhere in the project: Seek found it, or a file holds it.
    Elsewhere,
}

/// A garden that suits a slot.
#[derive(Clone, Debug)]
pub struct Fit {
    /// Where it comes from.
    pub source: FitSource,
    /// Its layout.
    pub draft: Draft,
    /// A garden's own name, or words such as `Candidate, kept`.
    pub name: String,
    /// How hard it is.
    pub difficulty: Difficulty,
}

impl Fit {
    /// Whether it is a candidate that the designer has given no verdict on.
    fn is_undecided(&self) -> bool {
        matches!(self.source, FitSource::Candidate { ruling: None, .. })
    }
}

/// Something that might fit a slot, before it has been measured.
pub(super) struct Contender<'a> {
    pub source: FitSource,
    pub draft: &'a Draft,
    pub name: String,
    /// A half of a pair or a version was made for its slot, so it is offered whatever it measures.
    pub is_made_for_it: bool,
}

impl Project {
    /// The drafts, extras of its world and candidates that suit an empty slot, best first.
    ///
    /// Candidates with no verdict come after all the rest, and rejected ones are left out. Within
    /// each of the two groups the easiest comes first, or for a capstone the hardest.
    pub fn fits(
        &self,
        pool: &Pool,
        slot: EmptySlot,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<Fit>, Cancelled> {
        let gardens = self.spare_gardens(slot.world, slot.role);
        let contenders = gardens.chain(self.unused_candidates(pool));
        let mut fits = self.suiting(&self.berth_of_slot(slot), contenders, reports, cancel)?;
        sort_best_first(&mut fits, slot.role);
        fits.truncate(MOST_OFFERED);
        Ok(fits)
    }

    fn roles_on_path(&self, world: World) -> Vec<Role> {
        let path = self.at(Place::path(world));
        path.iter().map(|entry| entry.role).collect()
    }

    /// The roles that a world's main path lacks.
    pub fn gaps(&self, world: World) -> Vec<Role> {
        let roles = self.roles_on_path(world);
        self.template().outline(world).gaps(&roles)
    }

    /// Whether the slot's world still lacks a garden of its role.
    pub fn has_empty(&self, slot: EmptySlot) -> bool {
        self.gaps(slot.world).contains(&slot.role)
    }

    /// Takes an empty slot out of its world's outline.
    pub fn remove_empty(&mut self, slot: EmptySlot) {
        let path = self.at(Place::path(slot.world));
        let next = path.iter().position(|it| Some(it.id) == slot.before);
        let next = next.unwrap_or(path.len());
        let roles = self.roles_on_path(slot.world);
        self.template_mut().edit(slot.world, |outline| {
            outline.remove_gap(&roles, slot.role, next);
        });
    }

    /// The first few hundred of some contenders that suit a berth.
    pub(super) fn suiting<'a>(
        &self,
        berth: &Berth,
        contenders: impl Iterator<Item = Contender<'a>>,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<Fit>, Cancelled> {
        let mut fits = Vec::new();
        for contender in contenders {
            if fits.len() == MOST_COMPARED {
                break;
            }
            cancel.check()?;
            if !contender.is_made_for_it && !berth.may_hold(self, contender.draft) {
                continue;
            }
            let Some(assessment) = reports.assess_draft(contender.draft, cancel)? else {
                continue;
            };
            if let Some(difficulty) = Difficulty::of(&assessment)
                && (contender.is_made_for_it || berth.suits(self, contender.draft, &assessment))
            {
                fits.push(Fit {
                    source: contender.source,
                    draft: contender.draft.clone(),
                    name: contender.name,
                    difficulty,
                });
            }
        }
        Ok(fits)
    }

    /// Puts a fit in an empty slot. A candidate is made a garden first, and a half of a pair brings
    /// the other half.
    pub fn take_fit(&mut self, fit: &Fit, slot: EmptySlot) {
        let id = match &fit.source {
            FitSource::Garden(id) => *id,
            FitSource::Candidate { candidate, .. } => self.promote(candidate),
            FitSource::Version | FitSource::Elsewhere => {
                self.add(Entry::new(&fit.name, fit.draft.clone()), Place::Drafts)
            }
        };
        self.fill_slot(id, slot.world, slot.role, slot.before);
    }

    /// The world's extras and the drafts, with halves of pairs first. A half is offered only for
    /// its own role, in the world that teaches its rule.
    fn spare_gardens(&self, world: World, role: Role) -> impl Iterator<Item = Contender<'_>> {
        let spare_places = [Place::Drafts, Place::extras(world)];
        let is_on_offer = |entry: &Entry| match entry.pair {
            Some(kind) => {
                entry.role == role && self.template().bringing(kind.mechanic()) == Some(world)
            }
            None => true,
        };
        let mut spare =
            self.sorted(|entry| spare_places.contains(&entry.place()) && is_on_offer(entry));
        spare.sort_by_key(|entry| entry.pair.is_none());

        spare.into_iter().map(|entry| Contender {
            source: FitSource::Garden(entry.id),
            draft: &entry.draft,
            name: entry.name.clone(),
            is_made_for_it: entry.pair.is_some(),
        })
    }

    /// The candidates that are neither rejected nor in the project: the kept, then the maybes, then
    /// those with no verdict.
    pub(super) fn unused_candidates<'a>(
        &self,
        pool: &'a Pool,
    ) -> impl Iterator<Item = Contender<'a>> {
        let used: HashSet<&Draft> = self.gardens.values().map(|entry| &entry.draft).collect();
        let mut kept = Vec::new();
        let mut maybes = Vec::new();
        let mut undecided = Vec::new();
        for candidate in pool.iter() {
            if used.contains(&candidate.garden) {
                continue;
            }
            let ruling = self.rulings.get(&candidate.garden.fingerprint()).copied();
            let group = match ruling {
                Some(Ruling::Kept) => &mut kept,
                Some(Ruling::Maybe) => &mut maybes,
                None => &mut undecided,
                Some(Ruling::Rejected) => continue,
            };
            group.push((candidate, ruling));
        }

        let in_order = kept.into_iter().chain(maybes).chain(undecided);
        in_order.map(|(candidate, ruling)| Contender {
            source: FitSource::Candidate {
                candidate: candidate.clone(),
                ruling,
            },
            draft: &candidate.garden,
            name: match ruling {
                Some(ruling) => format!("Candidate, {ruling}"),
                None => "Candidate".to_owned(),
            },
            is_made_for_it: false,
        })
    }
}

fn sort_best_first(fits: &mut [Fit], role: Role) {
    fits.sort_by(|a, b| {
        let easiest_first = a.difficulty.height().total_cmp(&b.difficulty.height());
        // A capstone should be hard, and anything else is better easy.
        let by_difficulty = if role == Role::Capstone {
            easiest_first.reverse()
        } else {
            easiest_first
        };
        a.is_undecided().cmp(&b.is_undecided()).then(by_difficulty)
    });
}
