//! Which rows the table shows, and in what order.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Cell, Column, Row, Table};
use crate::measure::{Measure, Wish};
use crate::project::{Entry, GardenId, Place, Project, Scope};
use crate::words::folded;

/// The gardens that the table is of.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Among {
    #[default]
    CampaignAndDrafts,
    Everything,
    Part(Scope),
    List(Place),
}

impl Among {
    pub fn gardens<'a>(&self, project: &'a Project) -> Vec<&'a Entry> {
        match self {
            Self::CampaignAndDrafts => project.sorted(|entry| entry.place() != Place::Daily),
            Self::Everything => project.sorted(|_| true),
            Self::Part(scope) => project.within(scope),
            Self::List(place) => project.at(*place),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub among: Among,
    /// Each of these must be somewhere in a garden's texts.
    pub words: String,
    pub wishes: Vec<Wish>,
    /// With `None`, the gardens are in their own order.
    pub sort: Option<Column>,
    pub is_descending: bool,
}

impl Query {
    /// Goes from one order of a column to the next: upwards, downwards, and not at all.
    pub fn sort_by(&mut self, column: Column) {
        let was_by_it = self.sort == Some(column);
        self.sort = (!was_by_it || !self.is_descending).then_some(column);
        self.is_descending = was_by_it && !self.is_descending;
    }

    /// The gardens to show. `problems` has the number of each one's open problems.
    pub fn shown(
        &self,
        table: &Table,
        project: &Project,
        problems: &BTreeMap<GardenId, usize>,
    ) -> Vec<GardenId> {
        let gardens = self.among.gardens(project).into_iter();
        let mut rows: Vec<&Row> = gardens.filter_map(|entry| table.row(entry.id)).collect();
        let words = folded(&self.words);
        rows.retain(|row| words.split_whitespace().all(|it| row.searched.contains(it)));
        rows.retain(|row| self.is_as_wished(row));
        let Some(column) = self.sort else {
            return rows.iter().map(|row| row.entry.id).collect();
        };

        let keyed = |row: &&Row| {
            let mut cell = column.cell(row, problems);
            cell.words = folded(&cell.words);
            // A free garden's difficulty is never compared with a strict one's.
            let is_apart = column == Column::Measure(Measure::Difficulty)
                && row.assessment.as_ref().is_some_and(|it| it.grade.is_some());
            Key {
                id: row.entry.id,
                is_apart,
                cell,
            }
        };
        let mut keys: Vec<Key> = rows.iter().map(keyed).collect();
        keys.sort_by(|a, b| a.compare(b, self.is_descending));
        keys.into_iter().map(|key| key.id).collect()
    }

    fn is_as_wished(&self, row: &Row) -> bool {
        let is_met = |wish: &Wish| wish.is_met_by(wish.measure.read(row.known()).value());
        self.wishes.iter().all(is_met)
    }
}

/// What a row is sorted by.
struct Key {
    id: GardenId,
    is_apart: bool,
    cell: Cell,
}

impl Key {
    /// Empty cells come last, whichever way the rest go.
    fn compare(&self, other: &Self, is_descending: bool) -> Ordering {
        let mut order = match (self.cell.number, other.cell.number) {
            (Some(own), Some(others)) => own.compare(others),
            _ => self.cell.words.cmp(&other.cell.words),
        };
        if is_descending {
            order = order.reverse();
        }
        let group = |key: &Self| (key.cell.words.is_empty(), key.is_apart);
        group(self).cmp(&group(other)).then(order)
    }
}
