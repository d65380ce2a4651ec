//! The Candidates view: a recipe and its run, the contact sheet, and the choice among what was found.

mod detail;
mod generator;
mod needs;
mod rows;
mod scatter;
mod sheet;

pub use needs::CandidatesNeeds;
use std::sync::Arc;

use egui::Ui;
use rows::{Measure, Query, Rows};

use super::commands::Command;
use super::panels::Panels;

use super::kit::selection::Selection;
use super::kit::widgets;
use super::outbox::Request;
use crate::generate::{Candidate, Run};
use crate::project::{Entry, GardenId, Project, Ruling};
use crate::template::{Role, World};

#[derive(Default)]
pub struct CandidatesView {
    generator: generator::Generator,
    rows: Rows,
    sheet: sheet::Sheet,
    /// By index among the rows.
    selection: Selection<usize>,
    /// The first row of the latest run, until it has come and been gone to.
    awaited: Option<usize>,
    detail: detail::Detail,
}

impl CandidatesView {
    /// Takes in what the generator has found, whichever view is up.
    pub fn collect(&mut self, needs: &mut CandidatesNeeds<'_>) {
        self.generator.collect(needs);
    }

    pub fn generate_for(&mut self, needs: &mut CandidatesNeeds<'_>, world: World, role: Role) {
        self.generator.aim_at(world, role);
        self.generate(needs, None);
        self.detail.aim_at(world, role);
    }

    /// A new recipe's finds are shown alone. More of the same go at the end of the sheet, which then scrolls to them.
    fn generate(&mut self, needs: &mut CandidatesNeeds<'_>, like: Option<&Candidate>) {
        if self.generator.is_running() {
            return needs
                .outbox
                .say("The generator is busy. Stop it, or wait for it to finish.");
        }
        let (mut query, first) = (self.rows.query().clone(), needs.session.pool().len());
        let last = (first + Run::MOST) as f64;
        if like.is_none()
            && needs
                .session
                .pool()
                .iter()
                .last()
                .is_some_and(|found| found.origin.recipe != *self.generator.recipe())
        {
            query = Query {
                ranges: [(Measure::Found, (first as f64 + 1.0, last))].into(),
                ..Query::default()
            };
            (self.selection, self.detail.world) = Default::default();
        }
        query
            .ranges
            .entry(Measure::Found)
            .and_modify(|range| range.1 = last);
        query.ruling.take_if(|only| only.is_some());
        if query != *self.rows.query() {
            self.rows.set_query(query);
        }
        self.awaited = Some(first);
        self.generator.start(needs, like);
    }

    pub fn run(&mut self, command: Command, needs: &mut CandidatesNeeds<'_>) {
        let focus = self
            .selection
            .focus
            .and_then(|index| self.rows.get(index))
            .map(|row| row.candidate.clone());
        match (command, focus) {
            (Command::Generate, _) if self.generator.is_running() => self.generator.stop(),
            (Command::Generate, _) => self.generate(needs, None),
            (Command::SelectAll, _) => {
                self.selection.all = self.rows.shown.iter().copied().collect();
                self.selection.focus = self.selection.focus.or(self.rows.shown.first().copied());
            }
            (Command::Rule(ruling), Some(_)) => {
                self.rule(needs, self.selection.all.iter().copied().collect(), ruling);
                let last = self
                    .rows
                    .shown
                    .iter()
                    .rposition(|index| self.selection.all.contains(index));
                if let Some(&next) = last.and_then(|last| self.rows.shown.get(last + 1)) {
                    self.selection.only(next);
                    self.sheet.reveal = true;
                }
            }
            (Command::MoreLikeThis, Some(candidate)) => {
                needs
                    .outbox
                    .say("Variations are added at the end of the sheet.");
                self.generate(needs, Some(&candidate));
            }
            (Command::Edit, Some(_)) => {
                let ids =
                    self.promote(needs, self.selection.focus.into_iter().collect(), |_, _| {});
                if let Some(&id) = ids.first() {
                    needs.outbox.request(Request::Edit(id));
                }
            }
            (Command::Play, Some(candidate)) => {
                needs.outbox.request(Request::Play(vec![Entry::new(
                    "Candidate",
                    candidate.garden.clone(),
                )]))
            }
            (Command::Copy, Some(_)) => {
                let rows = self
                    .selection
                    .all
                    .iter()
                    .filter_map(|&index| self.rows.get(index));
                needs.outbox.copy_gardens(
                    &rows
                        .map(|row| row.candidate.garden.to_text(None))
                        .collect::<Vec<_>>(),
                );
            }
            _ => {}
        }
    }

    fn rule(&self, needs: &mut CandidatesNeeds<'_>, rows: Vec<usize>, ruling: Option<Ruling>) {
        needs.session.edit("Verdict", |project| {
            let rulings = Arc::make_mut(&mut project.rulings);
            for row in rows.into_iter().filter_map(|index| self.rows.get(index)) {
                match ruling {
                    Some(ruling) => rulings.insert(row.key.clone(), ruling),
                    None => rulings.remove(&row.key),
                };
            }
        });
    }

    /// Makes gardens of some candidates, as one undo step. One that is in the project already is not added again.
    fn promote(
        &self,
        needs: &mut CandidatesNeeds<'_>,
        rows: Vec<usize>,
        place: impl Fn(&mut Project, GardenId),
    ) -> Vec<GardenId> {
        needs.session.edit("Add a candidate", |project| {
            let rows = rows.into_iter().filter_map(|index| self.rows.get(index));
            let ids: Vec<GardenId> = rows.map(|row| project.promote(&row.candidate)).collect();
            for &id in &ids {
                place(project, id);
            }
            ids
        })
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut CandidatesNeeds<'_>) {
        if self.rows.follow(needs) {
            (self.selection, self.detail.pinned) = Default::default();
        }
        if let Some(first) = self.awaited.take_if(|first| {
            *first < self.rows.all.len()
                || !self.generator.is_running() && *first == needs.session.pool().len()
        }) && let Some(&found) = self.rows.shown.iter().find(|&&index| index >= first)
        {
            self.selection.only(found);
            self.sheet.reveal = true;
        }
        if self.selection.focus.is_none()
            && let Some(&first) = self.rows.shown.first()
        {
            self.selection.only(first);
        }
        panels.left(ui, |ui| {
            widgets::scroll(ui, "recipe", |ui| {
                widgets::padded(ui, |ui| self.generator.show(ui, needs))
            })
        });
        panels.right(ui, "detail", |ui| self.detail(ui, needs));
        widgets::centre(ui, |ui| {
            self.sheet.show(
                ui,
                needs,
                &mut self.rows,
                &mut self.selection,
                self.generator.is_running(),
            )
        });
        let all = Command::SelectAll.spec().keys(ui);
        needs.outbox.advise(format!(
            "K keeps · M maybe · X rejects · U undecides · P plays · Enter opens in the editor · Shift-click selects several, and {all} all"
        ));
    }
}
