//! The pool, measured in the background, filtered and sorted.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use strum::VariantArray;

use super::CandidatesNeeds;
use super::query::{Bounds, Quantity, Query};
use crate::analysis::Assessment;
use crate::garden::{Draft, Walk};
use crate::generate::Candidate;
use crate::measure::{Known, Measure, Value, Wish};
use crate::project::Ruling;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::memo::Same;

/// Candidates are measured and sent to the sheet this many at a time.
const BATCH: usize = 48;

/// A candidate with its measures.
pub struct Row {
    pub candidate: Arc<Candidate>,
    /// What its verdict is saved under.
    pub key: String,
    /// `None` only if its file was edited into something malformed.
    pub assessment: Option<Arc<Assessment>>,
    pub ruling: Option<Ruling>,
    /// Its index in the pool.
    index: usize,
    /// Every measure, worked out once, because the plot reads them all on each frame. One that the
    /// garden lacks is 0.
    values: [f64; Measure::VARIANTS.len()],
}

impl Row {
    fn new(index: usize, candidate: Arc<Candidate>, assessment: Option<Arc<Assessment>>) -> Self {
        let draft = &candidate.garden;
        let known = match &assessment {
            Some(assessment) => Known::Assessment(draft, assessment),
            None => Known::Layout(draft),
        };
        let mut values = [0.0; Measure::VARIANTS.len()];
        for &measure in Measure::VARIANTS {
            values[measure as usize] = measure.read(known).value().map_or(0.0, Value::to_f64);
        }
        Self {
            key: draft.fingerprint(),
            candidate,
            assessment,
            ruling: None,
            index,
            values,
        }
    }

    pub fn value(&self, quantity: Quantity) -> f64 {
        match quantity {
            Quantity::Found => (self.index + 1) as f64,
            Quantity::Measure(measure) => self.values[measure as usize],
        }
    }

    pub fn is_kept(&self) -> bool {
        self.ruling == Some(Ruling::Kept)
    }

    pub fn intended(&self) -> Option<&Walk> {
        self.assessment.as_ref()?.intended.as_ref()
    }

    /// Its layout with its assessment. `None` if it is malformed.
    pub fn measured(&self) -> Option<(&Draft, &Assessment)> {
        Some((&self.candidate.garden, self.assessment.as_deref()?))
    }

    fn is_strict(&self) -> bool {
        self.assessment
            .as_ref()
            .is_some_and(|known| known.grade.is_some())
    }

    fn passes(&self, query: &Query) -> bool {
        let has_rules = query
            .mechanics
            .iter()
            .all(|&rule| self.candidate.garden.uses(rule));
        let is_within = query
            .ranges
            .iter()
            .all(|(&quantity, bounds)| bounds.contains(self.value(quantity)));
        let is_met = |wish: &Wish| {
            let measured = self.measured();
            measured.is_some_and(|(draft, known)| wish.holds_for(draft, known))
        };
        query.verdicts.admit(self.ruling)
            && has_rules
            && is_within
            && query.wishes.iter().all(is_met)
    }

    fn compare(&self, other: &Self, query: &Query) -> Ordering {
        let mut order = self.value(query.sort).total_cmp(&other.value(query.sort));
        if query.descending {
            order = order.reverse();
        }
        // A free garden's difficulty is never compared with a strict one's: the free come first.
        if query.sort == Quantity::Measure(Measure::Difficulty) {
            return self.is_strict().cmp(&other.is_strict()).then(order);
        }
        order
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
    /// The verdicts that the rows were last given.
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
            .filter(|&index| self.all[index].passes(&query))
            .collect();
        self.shown
            .sort_by(|&a, &b| self.all[a].compare(&self.all[b], &query));
        self.query = query;
    }

    /// Those within the filter on the order found. Other runs would only crowd the plot.
    pub fn of_interest(&self) -> &[Row] {
        let Some(found) = self.query.ranges.get(&Quantity::Found) else {
            return &self.all;
        };
        let end = (found.high as usize).min(self.all.len());
        let start = (found.low.ceil() as usize).saturating_sub(1).min(end);
        &self.all[start..end]
    }

    /// The least and the most of a quantity among the rows of interest.
    pub fn extent(&self, quantity: Quantity) -> Bounds {
        let mut values = self.of_interest().iter().map(|row| row.value(quantity));
        let first = values.next().unwrap_or(0.0);
        let mut extent = Bounds {
            low: first,
            high: first,
        };
        for value in values {
            extent.low = extent.low.min(value);
            extent.high = extent.high.max(value);
        }
        extent
    }

    /// Keeps up with the pool and the verdicts. Returns true if the pool was replaced, so that
    /// earlier indices mean nothing.
    pub fn follow(&mut self, needs: &CandidatesNeeds<'_>) -> bool {
        let rulings = needs.session.project().rulings.clone();
        for mut row in poll(&mut self.measuring).into_iter().flatten() {
            row.ruling = rulings.get(&row.key).copied();
            if row.passes(&self.query) {
                self.shown.push(self.all.len());
            }
            self.all.push(row);
        }

        let pool = needs.session.pool();
        let replaced = self
            .all
            .last()
            .is_some_and(|last| pool.iter().nth(last.index) != Some(&last.candidate));
        if replaced {
            *self = Self {
                query: self.query.clone(),
                ..Self::default()
            };
        }

        let latest = Some(Same(rulings.clone()));
        if self.rulings != latest {
            self.rulings = latest;
            for row in &mut self.all {
                row.ruling = rulings.get(&row.key).copied();
            }
        }
        if self.measuring.is_none() && self.all.len() < pool.len() {
            self.measure_the_rest(needs);
        }
        replaced
    }

    fn measure_the_rest(&mut self, needs: &CandidatesNeeds<'_>) {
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
                let assessment = reports.assess_draft(&candidate.garden, &post.cancel)?;
                Ok(Row::new(*index, candidate.clone(), assessment))
            };
            for batch in waiting.chunks(BATCH) {
                post.send(batch.par_iter().map(measure).collect::<Result<_, _>>()?);
            }
            Ok(())
        }));
    }
}
