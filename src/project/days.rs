//! Making gardens for the days of the year, and putting them in a project.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{GardenId, Pool, Project};
use crate::cancel::Cancel;
use crate::garden::{Draft, Figure};
use crate::generate::{Candidate, DAYS, RunError, each_daily_garden};
use crate::solver::Diagram;

/// An order for some days' gardens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Days {
    /// Every day, in place of those that the project has.
    All,
    /// Those that the project lacks, and those that have an answer of the campaign's.
    Missing,
    One(usize),
}

/// The gardens that were made for an order, which may have been cut short.
pub struct MadeDays {
    wanted: Days,
    /// The days that were found to have an answer of the campaign's.
    pub repeats: Vec<usize>,
    found: Vec<(usize, Candidate)>,
    /// Why they are not all there.
    pub error: Option<RunError>,
}

impl Days {
    /// Makes gardens that are alike no candidate and no garden, and that share no par raking with a
    /// garden of the campaign, however it is turned, mirrored or reversed. `progress` hears how many are made,
    /// and of how many.
    pub fn make(
        self,
        project: &Project,
        pool: &Pool,
        seed: u64,
        cancel: &Cancel,
        mut progress: impl FnMut(usize, usize),
    ) -> MadeDays {
        let mut project = project.clone();
        let campaign = project.campaign();
        let answers = campaign
            .par_iter()
            .flat_map_iter(|it| answers_of(&it.draft, cancel));
        let answers: HashSet<Figure> = answers.collect();
        let is_new = |draft: &Draft| {
            answers_of(draft, cancel)
                .iter()
                .all(|it| !answers.contains(it))
        };

        let mut days: Vec<usize> = (0..DAYS).collect();
        let mut repeats = Vec::new();
        match self {
            // The present days do not count as taken, so that a seed always gives the same year.
            Self::All => project.gardens.retain(|id, _| id.day().is_none()),
            Self::Missing => {
                let garden_of = |day| project.get(GardenId::of_day(day));
                let is_a_repeat =
                    |&day: &usize| garden_of(day).is_some_and(|it| !is_new(&it.draft));
                repeats = days.par_iter().copied().filter(is_a_repeat).collect();
                days.retain(|&day| garden_of(day).is_none() || repeats.contains(&day));
            }
            Self::One(day) => days = vec![day],
        }
        let mut found = Vec::new();
        let wanted = |candidate: &Candidate| is_new(&candidate.garden);
        let outcome = each_daily_garden(
            &days,
            seed,
            &mut project.taken(pool),
            &wanted,
            cancel,
            |day| {
                found.extend(day);
                progress(found.len(), days.len());
            },
        );
        MadeDays {
            wanted: self,
            repeats,
            found,
            error: outcome.err(),
        }
    }
}

/// The figures of a garden's par rakings. There are none if it is malformed, or the work was stopped.
fn answers_of(draft: &Draft, cancel: &Cancel) -> Vec<Figure> {
    /// A garden with more than this has no one answer that a player would know again.
    const MOST: usize = 2000;

    let Ok(garden) = draft.validate() else {
        return Vec::new();
    };
    let at_par =
        Diagram::new(&garden, cancel).and_then(|all| all.near_par(0, cancel)?.numbered(cancel));
    let rakings = at_par
        .iter()
        .flat_map(|numbered| numbered.iter().take(MOST));
    rakings.map(|raking| raking.figure()).collect()
}

impl MadeDays {
    /// Gives the days their gardens, and returns how many. Those that are left over are worth
    /// keeping as [candidates](MadeDays::left_over).
    pub fn put_in(&mut self, project: &mut Project) -> usize {
        // Half a new year must not replace half of the old one.
        let may_replace = self.wanted != Days::Missing && self.error.is_none();
        let before = self.found.len();
        self.found.retain(|(day, candidate)| {
            let is_put = may_replace
                || self.repeats.contains(day)
                || project.get(GardenId::of_day(*day)).is_none();
            if is_put {
                project.set_day(*day, candidate);
            }
            !is_put
        });
        before - self.found.len()
    }

    pub fn left_over(self) -> Vec<Candidate> {
        let found = self.found.into_iter();
        found.map(|(_, candidate)| candidate).collect()
    }
}
