//! Making gardens for the days of the year, and putting them in a project.

use super::{GardenId, Pool, Project};
use crate::cancel::Cancel;
use crate::generate::{Candidate, DAYS, RunError, each_daily_garden};

/// An order for some days' gardens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Days {
    /// Every day, in place of those that the project has.
    All,
    Missing,
    One(usize),
}

/// The gardens that were made for an order, which may have been cut short.
pub struct MadeDays {
    wanted: Days,
    found: Vec<(usize, Candidate)>,
    /// Why they are not all there.
    pub error: Option<RunError>,
}

impl Days {
    /// Makes gardens that are alike no candidate and no garden. `progress` hears how many are made,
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
        let mut days: Vec<usize> = (0..DAYS).collect();
        match self {
            // The present days do not count as taken, so that a seed always gives the same year.
            Self::All => project.gardens.retain(|id, _| id.day().is_none()),
            Self::Missing => days.retain(|&day| project.get(GardenId::of_day(day)).is_none()),
            Self::One(day) => days = vec![day],
        }
        let mut found = Vec::new();
        let outcome = each_daily_garden(&days, seed, &mut project.taken(pool), cancel, |day| {
            found.extend(day);
            progress(found.len(), days.len());
        });
        MadeDays {
            wanted: self,
            found,
            error: outcome.err(),
        }
    }
}

impl MadeDays {
    /// Gives the days their gardens, and returns how many. Those that are left over are worth
    /// keeping as [candidates](MadeDays::left_over).
    pub fn put_in(&mut self, project: &mut Project) -> usize {
        // Half a new year must not replace half of the old one.
        let may_replace = self.wanted != Days::Missing && self.error.is_none();
        let before = self.found.len();
        self.found.retain(|(day, candidate)| {
            let is_put = may_replace || project.get(GardenId::of_day(*day)).is_none();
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
