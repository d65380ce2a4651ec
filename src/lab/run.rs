//! Running a plan: layouts are examined in parallel, a batch at a time, and kept in order.

use std::collections::{HashSet, VecDeque};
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
        let outcome = runner.fill_all(&self.orders);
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

/// The layouts of one group, which can be had by their numbers.
enum Stock<'a> {
    Drawn(Drawer<'a>),
    Listed(&'a [Specimen]),
}

/// How far one group has come.
struct Cursor<'a> {
    group: usize,
    order: &'a Order,
    stock: Stock<'a>,
    next: usize,
    /// That of the next batch.
    length: usize,
}

impl Cursor<'_> {
    fn specimens(&self, numbers: Range<usize>) -> Result<Vec<Specimen>, Halt> {
        match &self.stock {
            Stock::Listed(specimens) => Ok(specimens[numbers].to_vec()),
            Stock::Drawn(drawer) => {
                let draw = |number| {
                    let garden = drawer.layout(self.order.seed, number);
                    Ok(Specimen::of(garden.ok_or(Halt::NoRoom)?, None))
                };
                numbers.into_par_iter().map(draw).collect()
            }
        }
    }
}

impl Runner<'_> {
    /// The groups take turns, so that a study that is stopped has something to compare. The generator
    /// cannot be paused, so recipes come last.
    fn fill_all(&mut self, orders: &[Order]) -> Result<(), Halt> {
        let mut waiting = VecDeque::new();
        for (group, order) in orders.iter().enumerate() {
            let stock = match &order.supply {
                Supply::Sampled(sampling) => Stock::Drawn(Drawer::new(sampling)),
                Supply::Listed(specimens) => Stock::Listed(specimens),
                Supply::Generated { .. } => continue,
            };
            waiting.push_back(Cursor {
                group,
                order,
                stock,
                next: 0,
                length: 4 * rayon::current_num_threads(),
            });
        }
        while let Some(mut cursor) = waiting.pop_front() {
            self.advance(&mut cursor)?;
            if cursor.next < cursor.order.layouts() {
                waiting.push_back(cursor);
            }
        }
        for (group, order) in orders.iter().enumerate() {
            if let Supply::Generated { recipe, gardens } = &order.supply {
                self.generate(group, recipe, order.seed, *gardens)?;
            }
        }
        Ok(())
    }

    fn advance(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Halt> {
        let began = Instant::now();
        let end = cursor.order.layouts().min(cursor.next + cursor.length);
        self.add(cursor.group, cursor.specimens(cursor.next..end)?)?;
        cursor.next = end;
        if began.elapsed() < LONG_ENOUGH {
            cursor.length *= 2;
        }
        // All the figures are summed again after each batch, so a large group must have few.
        cursor.length = cursor.length.max(end / 20);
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
