//! The pool, measured in the background, filtered and sorted.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use strum::{EnumCount, VariantArray};

use crate::analysis::Assessment;
use crate::garden::Mechanic;
use crate::generate::Candidate;
use crate::measure::Difficulty;
use crate::project::Ruling;
use crate::ui::candidates::CandidatesNeeds;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::memo::Same;

/// What candidates can be sorted, filtered and plotted by.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::VariantArray,
    strum::EnumCount,
)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    #[default]
    #[strum(to_string = "order found")]
    Found,
    Difficulty,
    Mechanics,
    #[strum(to_string = "size (sand)")]
    Size,
    Tier,
    Steps,
    Par,
    Density,
    Rarity,
    #[strum(to_string = "trap score")]
    Trap,
    Clues,
}

pub struct Row {
    pub candidate: Arc<Candidate>,
    /// What its verdict is saved under.
    pub key: String,
    /// `None` only if its file was edited into something malformed.
    pub report: Option<Arc<Assessment>>,
    pub ruling: Option<Ruling>,
    values: [f64; Measure::COUNT],
}

impl Row {
    fn new(index: usize, candidate: Arc<Candidate>, report: Option<Arc<Assessment>>) -> Self {
        let (draft, known) = (&candidate.garden, report.as_deref());
        let value = |measure: Measure| match measure {
            Measure::Found => Some(index as f64 + 1.0),
            Measure::Difficulty => Difficulty::of(known?).map(Difficulty::height),
            Measure::Mechanics => Some(
                draft
                    .mechanics()
                    .map(|rule| f64::from(1 << rule as u8))
                    .sum(),
            ),
            Measure::Size => Some(draft.sand_count() as f64),
            Measure::Tier => Some(known?.grade?.tier.into()),
            Measure::Steps => known?.grade?.trials.map(f64::from),
            Measure::Par => known?.histogram.par().map(f64::from),
            Measure::Density => known?.density(),
            Measure::Rarity => known?.rarity(),
            Measure::Trap => known?.trap,
            Measure::Clues => Some(draft.clues().count() as f64),
        };
        let values =
            std::array::from_fn(|measure| value(Measure::VARIANTS[measure]).unwrap_or(0.0));
        Self {
            key: draft.fingerprint(),
            values,
            ruling: None,
            report,
            candidate,
        }
    }

    pub fn value(&self, measure: Measure) -> f64 {
        self.values[measure as usize]
    }

    fn is_strict(&self) -> bool {
        self.report
            .as_ref()
            .is_some_and(|report| report.grade.is_some())
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    /// `None` is all of them; `Some(None)` the undecided.
    pub ruling: Option<Option<Ruling>>,
    pub mechanics: BTreeSet<Mechanic>,
    pub ranges: BTreeMap<Measure, (f64, f64)>,
    pub sort: Measure,
    pub descending: bool,
}

impl Query {
    fn admits(&self, row: &Row) -> bool {
        self.ruling.is_none_or(|ruling| ruling == row.ruling)
            && self
                .mechanics
                .iter()
                .all(|&rule| row.candidate.garden.uses(rule))
            && self
                .ranges
                .iter()
                .all(|(&measure, &(low, high))| (low..=high).contains(&row.value(measure)))
    }
}

#[derive(Default)]
pub struct Rows {
    /// The first of the pool, as far as they are measured.
    pub all: Vec<Row>,
    /// The sheet. Only a new query sorts it: finds go at its end, and a verdict moves nothing.
    pub shown: Vec<usize>,
    query: Query,
    measuring: Option<Job<Vec<Row>>>,
    rulings: Option<Same<BTreeMap<String, Ruling>>>,
}

impl Rows {
    pub fn get(&self, index: usize) -> Option<&Row> {
        self.all.get(index)
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn set_query(&mut self, query: Query) {
        self.shown = (0..self.all.len())
            .filter(|&index| query.admits(&self.all[index]))
            .collect();
        // A free garden's difficulty is never compared with a strict one's: the free ones come first.
        let kind = |row: &Row| query.sort == Measure::Difficulty && row.is_strict();
        self.shown.sort_by(|&a, &b| {
            let (a, b) = (&self.all[a], &self.all[b]);
            let order = a.value(query.sort).total_cmp(&b.value(query.sort));
            kind(a).cmp(&kind(b)).then(if query.descending {
                order.reverse()
            } else {
                order
            })
        });
        self.query = query;
    }

    /// Those within the filter on the order found. Other runs would only crowd the plot.
    pub fn of_interest(&self) -> &[Row] {
        let Some(&(first, last)) = self.query.ranges.get(&Measure::Found) else {
            return &self.all;
        };
        let end = (last as usize).min(self.all.len());
        &self.all[(first.ceil() as usize).saturating_sub(1).min(end)..end]
    }

    pub fn extent(&self, measure: Measure) -> (f64, f64) {
        self.of_interest()
            .iter()
            .map(|row| row.value(measure))
            .fold(None, |range, value| {
                range.map_or(Some((value, value)), |(low, high): (f64, f64)| {
                    Some((low.min(value), high.max(value)))
                })
            })
            .unwrap_or_default()
    }

    /// Keeps up with the pool and the verdicts. Returns true if the pool was replaced, so that indices mean nothing.
    pub fn follow(&mut self, needs: &CandidatesNeeds<'_>) -> bool {
        let rulings = needs.session.project().rulings.clone();
        for mut row in poll(&mut self.measuring).into_iter().flatten() {
            row.ruling = rulings.get(&row.key).copied();
            self.shown
                .extend(self.query.admits(&row).then_some(self.all.len()));
            self.all.push(row);
        }
        let replaced = self.all.last().is_some_and(|last| {
            needs.session.pool().iter().nth(self.all.len() - 1) != Some(&last.candidate)
        });
        if replaced {
            *self = Self {
                query: self.query.clone(),
                ..Self::default()
            };
        }
        if self.rulings.replace(Same(rulings.clone())) != Some(Same(rulings.clone())) {
            self.all
                .iter_mut()
                .for_each(|row| row.ruling = rulings.get(&row.key).copied());
        }
        if self.measuring.is_none() && self.all.len() < needs.session.pool().len() {
            let waiting: Vec<(usize, Arc<Candidate>)> = needs
                .session
                .pool()
                .iter()
                .cloned()
                .enumerate()
                .skip(self.all.len())
                .collect();
            let reports = needs.background.reports.clone();
            self.measuring = Some(needs.background.workers.spawn(move |post| {
                let measure = |(index, candidate): &(usize, Arc<Candidate>)| {
                    let report = reports.assess_draft(&candidate.garden, &post.cancel)?;
                    Ok(Row::new(*index, candidate.clone(), report))
                };
                waiting.chunks(48).try_for_each(|batch| {
                    batch
                        .par_iter()
                        .map(measure)
                        .collect::<Result<_, _>>()
                        .map(|rows| post.send(rows))
                })
            }));
        }
        replaced
    }
}
