//! The search itself: level by level, in full where it can be, and by a beam where it cannot.

use std::collections::HashSet;
use std::sync::Arc;

use num_integer::Integer;
use rayon::prelude::*;

use super::answer::built_round;
use super::brief::{Brief, Refusal};
use super::change::Change;
use super::effort::Effort;
use super::findings::{Find, Findings, Progress, Unmet};
use super::judge::{Judge, Judged};
use super::neighbourhood::Neighbourhood;
use super::shortlist::Shortlist;
use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::dice::Dice;
use crate::garden::{Draft, Garden, Twins};
use crate::measure::Probe;

/// So many near misses are offered.
const NEAR_MISSES: usize = 4;

/// A brief that has been accepted for one garden.
pub struct Seek {
    /// The designer's garden.
    origin: Draft,
    brief: Brief,
    /// Its centre is the origin, or the garden that was built round the answer.
    neighbourhood: Neighbourhood,
    judge: Judge,
    effort: Effort,
}

impl Seek {
    /// Refuses a brief that is at fault. This solves nothing, and so takes no time.
    pub fn new(origin: &Draft, brief: &Brief) -> Result<Self, Refusal> {
        brief.check_wishes()?;
        let size = origin.size();
        if let Some(&cell) = brief.locked.iter().find(|&&cell| !size.contains(cell)) {
            return Err(Refusal::LockOutside { cell, size });
        }
        let start = match &brief.answer {
            Some(walk) => built_round(origin, walk, &brief.locked)?.draft().clone(),
            None => origin.clone(),
        };
        Ok(Self {
            origin: origin.clone(),
            brief: brief.clone(),
            neighbourhood: Neighbourhood::new(start, brief, brief.most_edits)?,
            judge: Judge::new(brief),
            effort: Effort::new(size, brief),
        })
    }

    /// Searches until it has enough finds or has no level left. It calls `tell` every few
    /// milliseconds with all that it knows, and what it last told stays true if it is stopped.
    pub fn run(&self, cancel: &Cancel, mut tell: impl FnMut(&Findings)) -> Result<(), Cancelled> {
        let mut run = Run {
            seek: self,
            cancel,
            tell: &mut tell,
            findings: Findings {
                scope: self.brief.scope(),
                ..Findings::default()
            },
            found: HashSet::new(),
            shortlist: Shortlist::new(self.effort.beam()),
            earlier: Vec::new(),
            near_misses: Vec::new(),
        };
        for edits in 0..=self.brief.most_edits {
            run.search_level(edits)?;
            if run.has_enough() {
                break;
            }
        }
        run.findings.is_finished = true;
        (run.tell)(&run.findings);
        Ok(())
    }

    /// The most edits by which one step of the beam changes a garden. A symmetry takes its stones
    /// two at a time.
    fn stride(&self) -> usize {
        if self.brief.symmetry.is_some() { 2 } else { 1 }
    }

    /// The numbers of a level, in an order that the seed shuffles. Stepping round them by a number
    /// that has no factor in common with their count comes to each exactly once.
    fn shuffled(&self, edits: usize) -> impl Iterator<Item = u128> + use<> {
        // Halving the very largest counts leaves room to add a step.
        let count = self.neighbourhood.count(edits).min(u128::MAX / 2);
        let mut dice = Dice::new(self.brief.seed, edits as u64);
        let mut number = dice.below_large(count.max(1));
        let mut step = dice.below_large(count.max(1));
        while step.gcd(&count) > 1 {
            step += 1;
        }
        (0..count).map(move |_| {
            number = (number + step) % count;
            number
        })
    }

    /// The gardens of a level that are one step of the beam from a parent.
    fn children(&self, parent: &Garden, edits: usize) -> Vec<Draft> {
        // A parent has the symmetry already, so it is never refused.
        let Ok(round) = Neighbourhood::new(parent.draft().clone(), &self.brief, self.stride())
        else {
            return Vec::new();
        };
        let mut children = Vec::new();
        for step in 1..=self.stride() {
            children.extend((0..round.count(step)).filter_map(|number| round.get(step, number)));
        }
        let start = self.neighbourhood.centre();
        children.retain(|child| Change::between(start, child).len() == edits);
        children
    }

    fn offer(&self, garden: Garden, unmet: Vec<Unmet>, cancel: &Cancel) -> Result<Find, Cancelled> {
        let assessment = Solved::new(&garden, cancel)?.assess(cancel)?;
        let is_beaten = |unmet: &Unmet| matches!(unmet, Unmet::Answer { .. });
        let answer = match &self.brief.answer {
            Some(walk) if !unmet.iter().any(is_beaten) => Some(walk.clone()),
            _ => assessment.intended.clone(),
        };
        // The edits that build the garden round an answer come first.
        let start = self.neighbourhood.centre();
        let mut changes = Change::between(&self.origin, start);
        changes.extend(Change::between(start, &garden));
        Ok(Find {
            changes,
            garden,
            assessment,
            answer,
            unmet,
        })
    }
}

/// A garden that fails some demands, with what it is ranked by.
struct NearMiss {
    garden: Garden,
    unmet: Vec<Unmet>,
    /// The sum of its distances from those demands.
    distance: f64,
}

/// A search that is going on.
struct Run<'a> {
    seek: &'a Seek,
    cancel: &'a Cancel,
    tell: &'a mut dyn FnMut(&Findings),
    findings: Findings,
    found: HashSet<Twins>,
    /// The nearest gardens of this level.
    shortlist: Shortlist,
    /// The nearest gardens of each level before it.
    earlier: Vec<Vec<Garden>>,
    /// The best of all those, the nearest first.
    near_misses: Vec<NearMiss>,
}

impl Run<'_> {
    fn has_enough(&self) -> bool {
        self.findings.finds.len() >= self.seek.brief.count
    }

    fn search_level(&mut self, edits: usize) -> Result<(), Cancelled> {
        let seek = self.seek;
        let count = seek.neighbourhood.count(edits);
        let is_in_full = seek.brief.is_thorough || seek.effort.covers(edits, count);
        self.shortlist = Shortlist::new(seek.effort.beam());
        self.findings.progress = Progress {
            edits,
            is_sampled: !is_in_full,
            ..Progress::default()
        };

        if is_in_full {
            let draft_of = |number| seek.neighbourhood.get(edits, number);
            self.try_all(seek.shuffled(edits), count, draft_of)?;
            let is_whole = self.findings.progress.done == count;
            // A small level may follow one that was only sampled.
            if is_whole && self.findings.covered == edits.checked_sub(1) {
                self.findings.covered = Some(edits);
            }
        } else {
            self.sample_level(edits)?;
        }

        let nearest = self.shortlist.gardens();
        if !self.has_enough() {
            self.rank_near_misses(&nearest)?;
        }
        self.earlier.push(nearest);
        (self.tell)(&self.findings);
        Ok(())
    }

    fn sample_level(&mut self, edits: usize) -> Result<(), Cancelled> {
        let seek = self.seek;
        let mut seen = HashSet::new();

        // Those drawn at random give the beam somewhere new to go.
        let numbers = seek.shuffled(edits).zip(0..seek.effort.drawn());
        let mut drafts: Vec<Draft> = numbers
            .filter_map(|(number, _)| seek.neighbourhood.get(edits, number))
            .collect();
        let mut parents = self.earlier[edits.saturating_sub(seek.stride())..].concat();
        for _ in 0..Effort::ROUNDS {
            let children = parents
                .par_iter()
                .map(|parent| seek.children(parent, edits));
            drafts.splice(..0, children.flatten_iter().collect::<Vec<_>>());
            drafts.retain(|draft| seen.insert(draft.clone()));
            let count = drafts.len() as u128;
            self.try_all(drafts.drain(..), count, Some)?;
            if self.has_enough() {
                break;
            }
            parents = self.shortlist.gardens();
        }
        Ok(())
    }

    /// Judges the drafts of so many items, until there are enough finds.
    fn try_all<T: Send>(
        &mut self,
        mut items: impl Iterator<Item = T>,
        count: u128,
        draft_of: impl Fn(T) -> Option<Draft> + Sync,
    ) -> Result<(), Cancelled> {
        let seek = self.seek;
        let cancel = self.cancel;
        let judged = |item| {
            cancel.check()?;
            let Some(garden) = draft_of(item).and_then(|draft| draft.validate().ok()) else {
                return Ok(None);
            };
            let judged = seek.judge.judge(&garden, cancel)?;
            Ok(Some((garden, judged)))
        };

        self.findings.progress.done = 0;
        self.findings.progress.of = count;
        while self.findings.progress.done < count && !self.has_enough() {
            let batch: Vec<T> = items.by_ref().take(seek.effort.batch()).collect();
            let outcomes: Vec<_> = batch
                .into_par_iter()
                .map(judged)
                .collect::<Result<_, _>>()?;
            for outcome in outcomes {
                if self.has_enough() {
                    break;
                }
                self.findings.progress.done += 1;
                if let Some((garden, judged)) = outcome {
                    self.take_in(garden, judged)?;
                }
            }
            (self.tell)(&self.findings);
        }
        Ok(())
    }

    fn take_in(&mut self, garden: Garden, judged: Judged) -> Result<(), Cancelled> {
        self.findings.tried += 1;
        match judged {
            // Twins are both judged, because a mirror can change the steps of a grade.
            Judged::Find if self.found.insert(garden.twins()) => {
                let find = self.seek.offer(garden, Vec::new(), self.cancel)?;
                self.findings.finds.push(Arc::new(find));
            }
            Judged::Miss {
                demands_met,
                distance,
                is_solved,
            } if self.shortlist.has_room_for(demands_met, distance) => {
                if is_solved || Probe::new(&garden, self.cancel).has_raking()? {
                    self.shortlist.add(garden, demands_met, distance);
                }
            }
            Judged::Find | Judged::Miss { .. } | Judged::Unrakeable => {}
        }
        Ok(())
    }

    /// Holds a level's nearest gardens against all the demands, and keeps the best so far.
    fn rank_near_misses(&mut self, nearest: &[Garden]) -> Result<(), Cancelled> {
        let seek = self.seek;
        for garden in nearest
            .iter()
            .filter(|garden| *garden.draft() != seek.origin)
        {
            if let Some(shortfalls) = seek.judge.shortfalls(garden, self.cancel)? {
                self.near_misses.push(NearMiss {
                    garden: garden.clone(),
                    unmet: shortfalls.iter().map(|short| short.unmet).collect(),
                    distance: shortfalls.iter().map(|short| short.distance).sum(),
                });
            }
        }
        // The sort is stable, so of equals those with fewer edits stay first.
        self.near_misses.sort_by(|one, other| {
            let by_count = one.unmet.len().cmp(&other.unmet.len());
            by_count.then(one.distance.total_cmp(&other.distance))
        });
        let mut seen = self.found.clone();
        self.near_misses
            .retain(|miss| seen.insert(miss.garden.twins()));
        self.near_misses.truncate(NEAR_MISSES);

        let mut offers = Vec::new();
        for NearMiss { garden, unmet, .. } in &self.near_misses {
            let mut offered = self.findings.near_misses.iter();
            offers.push(match offered.find(|old| old.garden == *garden) {
                Some(old) => old.clone(),
                None => Arc::new(seek.offer(garden.clone(), unmet.clone(), self.cancel)?),
            });
        }
        self.findings.near_misses = offers;
        Ok(())
    }
}
