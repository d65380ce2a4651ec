//! What painting each cell would do to any measures.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::{Measure, Probe, Value};
use crate::analysis::{Brush, what_if_each};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Draft, Garden, Mirror};
use crate::solver::{Diagram, Tally};

/// A garden's rakings and par, and some other measures. It serialises as an object of their keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values {
    pub tally: Tally,
    /// `None` for one that the garden lacks.
    pub measures: BTreeMap<Measure, Option<Value>>,
}

impl Values {
    pub fn of(garden: &Garden, measures: &[Measure], cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut probe = Probe::new(garden, cancel);
        let mut values = Self::from(probe.tally()?);
        for &measure in measures {
            values.measures.insert(measure, probe.value(measure)?);
        }
        Ok(values)
    }

    /// `None` if the garden lacks it, or it was not asked for.
    pub fn get(&self, measure: Measure) -> Option<Value> {
        *self.measures.get(&measure)?
    }
}

impl From<Tally> for Values {
    fn from(tally: Tally) -> Self {
        let measures = [
            (Measure::Rakings, Some(Value::Whole(tally.rakings))),
            (Measure::Par, tally.par.map(|par| Value::Whole(par.into()))),
        ];
        Self {
            tally,
            measures: measures.into(),
        }
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = self.measures.iter();
        serializer.collect_map(entries.map(|(measure, value)| (measure.key(), value)))
    }
}

/// A question about every cell of a draft.
#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    pub draft: Draft,
    pub brush: Brush,
    /// Each click is repeated in this mirror.
    pub mirror: Option<Mirror>,
    /// What to work out besides the rakings and par.
    pub measures: Vec<Measure>,
}

impl WhatIf {
    /// Whether the draft's own diagram holds every answer, so that no garden need be solved.
    pub fn is_quick(&self) -> bool {
        self.asks_only_for_tallies() && self.brush.lays_clues()
    }

    fn asks_only_for_tallies(&self) -> bool {
        let is_in_tally = |measure: &Measure| matches!(measure, Measure::Rakings | Measure::Par);
        self.mirror.is_none() && self.measures.iter().all(is_in_tally)
    }

    /// The garden that a click would leave in each cell where the brush applies, unless it would be
    /// malformed.
    pub fn gardens(&self) -> Vec<(Cell, Garden)> {
        let mut gardens = Vec::new();
        for cell in self.draft.size().cells() {
            let edits = self.brush.edits(&self.draft, cell);
            if edits.is_empty() {
                continue;
            }
            let mut painted = self.draft.with_all(edits);
            if let Some(mirror) = self.mirror {
                painted = mirror.repeat(&self.draft, &painted);
            }
            if let Ok(garden) = painted.validate() {
                gardens.push((cell, garden));
            }
        }
        gardens
    }

    /// Reports each cell's answer as it comes, starting with the cells nearest `near`. The draft's
    /// diagram, if the caller has it, can save work.
    pub fn answer(
        &self,
        diagram: Option<&Diagram>,
        near: Cell,
        cancel: &Cancel,
        found: impl Fn(Cell, Values) + Sync,
    ) -> Result<(), Cancelled> {
        if self.asks_only_for_tallies() {
            let found = |cell, tally: Tally| found(cell, tally.into());
            return what_if_each(&self.draft, diagram, self.brush, near, cancel, found);
        }
        let mut gardens = self.gardens();
        gardens.sort_by_key(|(cell, _)| cell.distance(near));
        // A bridge hands the cells out in order.
        gardens
            .into_iter()
            .par_bridge()
            .try_for_each(|(cell, garden)| {
                found(cell, Values::of(&garden, &self.measures, cancel)?);
                Ok(())
            })
    }
}
