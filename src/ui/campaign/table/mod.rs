//! The Table tab: a row for each garden. The rows come from [`crate::table`].

mod cells;
mod sheet;
mod toolbar;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::Ui;
pub use toolbar::SEARCH;

use super::CampaignNeeds;
use crate::playtest::Evidence;
use crate::project::GardenId;
use crate::session::Checked;
use crate::table::{Column, Query, Table};
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::widgets;

pub struct TableTab {
    table: Latest<Evidence, Arc<Table>>,
    query: Query,
    /// They are shown in their own order.
    columns: BTreeSet<Column>,
    /// The gardens of the rows, from the top.
    shown: Arc<[GardenId]>,
    /// What those were chosen by.
    chosen_by: Option<Choice>,
    typing: Option<cells::Typing>,
}

#[derive(PartialEq)]
struct Choice {
    table: Same<Table>,
    query: Query,
    checked: Option<Same<Checked>>,
}

impl Default for TableTab {
    fn default() -> Self {
        Self {
            table: Latest::default(),
            query: Query::default(),
            columns: Column::USUAL.into(),
            shown: Arc::default(),
            chosen_by: None,
            typing: None,
        }
    }
}

impl TableTab {
    pub fn shown(&self) -> &[GardenId] {
        &self.shown
    }

    /// `reveal` is a garden to scroll to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        selection: &mut Selection<GardenId>,
        reveal: Option<GardenId>,
    ) {
        self.toolbar(ui, needs);
        let Some(table) = self.follow_project(needs) else {
            widgets::note(ui, "Reading the gardens…");
            return;
        };
        // No row may move away from under the keyboard.
        if self.typing.is_none() {
            self.choose_rows(ui, needs, &table);
        }
        if self.shown.is_empty() {
            let advice =
                "Loosen the wishes or the search, or choose other gardens at the top left.";
            return widgets::empty(ui, "No garden to show", advice, |_| {});
        }
        self.sheet(ui, needs, &table, selection, reveal);
    }

    /// The latest table, which may be a moment behind the project.
    fn follow_project(&mut self, needs: &CampaignNeeds<'_>) -> Option<Arc<Table>> {
        let evidence = Evidence {
            project: needs.session.project(),
            inbox: needs.session.inbox().clone(),
            playing: needs.playing.clone(),
        };
        let earlier = self.table.last().cloned().unwrap_or_default();
        let reports = needs.background.reports.clone();
        self.table.ask_staged(
            &needs.background.workers,
            evidence,
            move |evidence, post| {
                let tell = |table: &Table| post.send(Arc::new(table.clone()));
                Table::work_out(&evidence, &earlier, &reports, &post.cancel, tell)
            },
        );
        self.table.last().cloned()
    }

    fn choose_rows(&mut self, ui: &Ui, needs: &CampaignNeeds<'_>, table: &Arc<Table>) {
        let choice = Some(Choice {
            table: Same(table.clone()),
            query: self.query.clone(),
            checked: needs.checked.cloned().map(Same),
        });
        if self.chosen_by != choice {
            let checked = needs.checked.cloned().unwrap_or_default();
            self.shown = self
                .query
                .shown(table, &needs.session.project(), &checked.counts)
                .into();
            self.chosen_by = choice;
            // The count above the table, and the side panel, were drawn from the old rows.
            ui.request_repaint();
        }
    }
}
