//! A project's gardens as a table: a row for each, with its measures, its texts and what testers
//! made of it.
//!
//! `column.rs` says what can be shown of a row, `query.rs` which rows are shown and in what order,
//! and `edit.rs` what typing in a cell does. This file works the rows out.

mod column;
mod edit;
mod query;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;

pub use column::{Cell, Column};
pub use query::{Among, Query};
use rayon::prelude::*;

use crate::analysis::{Assessment, Reports, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::measure::Known;
use crate::playtest::{Evidence, Figures, Study};
use crate::project::{Entry, GardenId, Holder, Project};
use crate::words::folded;

/// The table is told again after so many gardens have been solved.
const BATCH: usize = 128;

/// One garden, with as much as has been worked out about it.
#[derive(Clone)]
pub struct Row {
    pub entry: Arc<Entry>,
    /// Its index in play order.
    place: usize,
    place_name: String,
    /// The first line of its poem.
    poem: String,
    assessment: Option<Arc<Assessment>>,
    pub hint: Option<Spoken>,
    /// `None` if nobody has played it as it is now.
    played: Option<Arc<Figures>>,
    /// Its texts, [`folded`] here because doing that for every row at each key would take a frame.
    searched: Arc<str>,
}

impl Row {
    fn known(&self) -> Known<'_> {
        match &self.assessment {
            Some(assessment) => Known::Assessment(&self.entry.draft, assessment),
            None => Known::Layout(&self.entry.draft),
        }
    }

    fn fold_its_texts(&mut self) {
        let hint = self.hint.as_ref().map_or("", |hint| &hint.text);
        let texts = [&self.entry.searchable(), hint, &self.poem, &self.place_name];
        self.searched = folded(&texts.join(" ")).into();
    }

    /// Whether it would be given the same hint as another state of its garden.
    fn hints_as(&self, entry: &Entry) -> bool {
        let own = &self.entry;
        own.draft == entry.draft && own.hint == entry.hint && own.role == entry.role
    }
}

/// Every garden of a project, in play order.
#[derive(Clone, Default)]
pub struct Table {
    rows: Vec<Row>,
    indices: Arc<HashMap<GardenId, usize>>,
    study: Arc<Study>,
}

impl Table {
    /// Works a table out, and tells it several times, each time with more in it. What an `earlier`
    /// table knew is there from the first.
    pub fn work_out(
        evidence: &Evidence,
        earlier: &Self,
        reports: &Reports,
        cancel: &Cancel,
        mut tell: impl FnMut(&Self),
    ) -> Result<(), Cancelled> {
        let mut table = Self::of(&evidence.project, earlier, reports);
        tell(&table);

        table.study = Arc::new(Study::new(evidence, &earlier.study, reports, cancel)?);
        table.take_figures_from_study();
        tell(&table);

        let assess = |row: &mut Row| {
            row.assessment = reports.assess_draft(&row.entry.draft, cancel)?;
            Ok(())
        };
        table.fill(|row| row.assessment.is_none(), assess, &mut tell)?;
        let find_hint = |row: &mut Row| {
            row.hint = row.entry.find_hint(reports, cancel)?;
            row.fold_its_texts();
            Ok(())
        };
        table.fill(|row| row.hint.is_none(), find_hint, &mut tell)
    }

    /// A table of what is known already. This solves nothing.
    fn of(project: &Project, earlier: &Self, reports: &Reports) -> Self {
        let entries = project.sorted(|_| true);
        let mut rows = Vec::new();
        let mut indices = HashMap::new();
        for (place, entry) in entries.into_iter().enumerate() {
            let poem = project.poem_of(Holder::Garden(entry.id));
            let before = earlier.row(entry.id).filter(|row| row.hints_as(entry));
            indices.insert(entry.id, place);
            rows.push(Row {
                entry: project.gardens[&entry.id].clone(),
                place,
                place_name: project.place_name(entry.place()),
                poem: poem.map_or("", |poem| poem.opening()).to_owned(),
                assessment: reports.peek(&entry.draft),
                hint: before.and_then(|row| row.hint.clone()),
                played: None,
                searched: Arc::default(),
            });
        }
        rows.par_iter_mut().for_each(Row::fold_its_texts);
        let mut table = Self {
            rows,
            indices: Arc::new(indices),
            study: earlier.study.clone(),
        };
        table.take_figures_from_study();
        table
    }

    fn take_figures_from_study(&mut self) {
        for row in &mut self.rows {
            row.played = None;
        }
        for garden in &self.study.gardens {
            if let Some(&index) = self.indices.get(&garden.entry.id)
                && self.rows[index].entry.draft == garden.entry.draft
            {
                self.rows[index].played = garden.now.as_deref().map(Figures::of).map(Arc::new);
            }
        }
    }

    /// Does some work on each row that lacks something, and tells the table after each batch.
    fn fill(
        &mut self,
        lacks: impl Fn(&Row) -> bool + Sync,
        work: impl Fn(&mut Row) -> Result<(), Cancelled> + Sync,
        tell: &mut impl FnMut(&Self),
    ) -> Result<(), Cancelled> {
        let is_due = |row: &Row| lacks(row) && row.entry.is_measured_unasked();
        for start in (0..self.rows.len()).step_by(BATCH) {
            let end = (start + BATCH).min(self.rows.len());
            let batch = &mut self.rows[start..end];
            if batch.iter().any(is_due) {
                batch
                    .par_iter_mut()
                    .filter(|row| is_due(row))
                    .try_for_each(&work)?;
                tell(self);
            }
        }
        Ok(())
    }

    pub fn row(&self, id: GardenId) -> Option<&Row> {
        self.rows.get(*self.indices.get(&id)?)
    }
}
