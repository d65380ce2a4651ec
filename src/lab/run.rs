//! Running a plan: layouts are examined in parallel, a batch at a time, and kept in order.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::examiner::examine;
use super::plan::{Order, Plan, Supply};
use super::results::{Batch, Group, Results};
use super::sampler::Drawer;
use super::sliding::MOST_FORKS;
use super::specimen::Specimen;
use crate::cancel::{Cancel, Cancelled};
use crate::generate::{Recipe, Run, RunError};

/// Batches grow until one takes this long. Their length has no effect on the results.
const LONG_ENOUGH: Duration = Duration::from_millis(80);

/// Why a study ended before it was finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("it was stopped")]
    Stopped,
    #[error("sliding has more than {MOST_FORKS} choices to try in one of the gardens")]
    TooManyForks,
    #[error("the sampler found no room for one of the layouts")]
    NoRoom,
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Stopped
    }
}

impl Plan {
    /// `news` hears of the results so far, at the start and after each batch. If the work is stopped,
    /// the results are those of the batches that were finished.
    pub fn run(&self, cancel: &Cancel, mut news: impl FnMut(&Results)) -> Results {
        let groups = self.orders.iter().map(|it| Group::new(it, &self.study));
        let mut runner = Runner {
            results: Results {
                study: self.study.clone(),
                published: self.published,
                groups: groups.collect(),
                halt: None,
            },
            cancel,
            news: &mut news,
        };
        (runner.news)(&runner.results);
        let mut orders = self.orders.iter().enumerate();
        let outcome = orders.try_for_each(|(group, order)| runner.fill(group, order));
        Results {
            halt: outcome.err(),
            ..runner.results
        }
    }
}

struct Runner<'a> {
    results: Results,
    cancel: &'a Cancel,
    news: &'a mut dyn FnMut(&Results),
}

impl Runner<'_> {
    fn fill(&mut self, group: usize, order: &Order) -> Result<(), Halt> {
        match &order.supply {
            Supply::Sampled(sampling) => {
                let drawer = Drawer::new(sampling);
                let draw = |number| {
                    let garden = drawer.layout(order.seed, number).ok_or(Halt::NoRoom)?;
                    Ok(Specimen::of(garden, None))
                };
                self.in_batches(group, order.layouts(), |numbers| {
                    numbers.into_par_iter().map(draw).collect()
                })
            }
            Supply::Listed(specimens) => self.in_batches(group, specimens.len(), |numbers| {
                Ok(specimens[numbers].to_vec())
            }),
            Supply::Generated { recipe, gardens } => {
                self.generate(group, recipe, order.seed, *gardens)
            }
        }
    }

    /// `supply` gives the layouts with some numbers.
    fn in_batches(
        &mut self,
        group: usize,
        layouts: usize,
        supply: impl Fn(Range<usize>) -> Result<Vec<Specimen>, Halt>,
    ) -> Result<(), Halt> {
        let mut length = 4 * rayon::current_num_threads();
        let mut next = 0;
        while next < layouts {
            let began = Instant::now();
            let end = layouts.min(next + length);
            self.add(group, supply(next..end)?)?;
            next = end;
            if began.elapsed() < LONG_ENOUGH {
                length *= 2;
            }
        }
        Ok(())
    }

    fn generate(
        &mut self,
        group: usize,
        recipe: &Recipe,
        seed: u64,
        count: usize,
    ) -> Result<(), Halt> {
        let cancel = self.cancel;
        let mut found = Vec::new();
        let mut examined = Ok(());
        let mut last_batch = Instant::now();
        let run = Run::new(recipe.clone(), seed, count);
        let outcome = run.go(&mut HashSet::new(), cancel, |candidate, _| {
            if let Some(candidate) = candidate
                && let Ok(garden) = candidate.garden.validate()
            {
                found.push(Specimen {
                    origin: Some(Box::new(candidate.origin)),
                    ..Specimen::of(garden, None)
                });
            }
            if !found.is_empty() && examined.is_ok() && last_batch.elapsed() > LONG_ENOUGH {
                examined = self.add(group, std::mem::take(&mut found));
                last_batch = Instant::now();
            }
        });
        examined?;
        self.add(group, found)?;
        match outcome {
            Ok(()) => Ok(()),
            Err(RunError::Cancelled(_)) => Err(Halt::Stopped),
            Err(RunError::GaveUp(gave_up)) => {
                self.results.groups[group].end_early(format!("the generator {gave_up}"));
                Ok(())
            }
        }
    }

    fn add(&mut self, group: usize, specimens: Vec<Specimen>) -> Result<(), Halt> {
        let study = self.results.study.clone();
        let cancel = self.cancel;
        let under_every_rule = |specimen: &Specimen| {
            let mut marks = Vec::new();
            for &rule in &study.rules {
                marks.extend(examine(specimen, rule, &study.measures, cancel)?);
            }
            Ok(marks)
        };
        // Layouts differ greatly in cost, so the threads take them one at a time.
        let each = specimens.par_iter().with_max_len(1).map(under_every_rule);
        let marks = each.collect::<Result<Vec<_>, Halt>>()?.concat();
        self.results.groups[group].add(Arc::new(Batch { specimens, marks }), &study);
        (self.news)(&self.results);
        Ok(())
    }
}
