//! The Candidates view: a recipe and its run, the contact sheet, and the choice among what was found.

mod detail;
mod generator;
mod rows;
mod scatter;
mod sheet;

use std::sync::Arc;

use egui::Ui;
use rows::{Measure, Query, Rows};

use super::commands::Command;
use super::desk::{Desk, Request};
use super::kit::selection::Selection;
use super::kit::widgets;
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
    pub fn collect(&mut self, desk: &mut Desk) {
        self.generator.collect(desk);
    }

    pub fn generate_for(&mut self, desk: &mut Desk, world: World, role: Role) {
        self.generator.aim_at(world, role);
        self.generate(desk, None);
        self.detail.aim_at(world, role);
    }

    /// A new recipe's finds are shown alone. More of the same go at the end of the sheet, which then scrolls to them.
    fn generate(&mut self, desk: &mut Desk, like: Option<&Candidate>) {
        if self.generator.is_running() {
            return desk.say("The generator is busy. Stop it, or wait for it to finish.");
        }
        let (mut query, first) = (self.rows.query().clone(), desk.pool.len());
        let last = (first + Run::MOST) as f64;
        if like.is_none()
            && desk
                .pool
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
        self.generator.start(desk, like);
    }

    pub fn run(&mut self, command: Command, desk: &mut Desk) {
        let focus = self
            .selection
            .focus
            .and_then(|index| self.rows.get(index))
            .map(|row| row.candidate.clone());
        match (command, focus) {
            (Command::Generate, _) if self.generator.is_running() => self.generator.stop(),
            (Command::Generate, _) => self.generate(desk, None),
            (Command::SelectAll, _) => {
                self.selection.all = self.rows.shown.iter().copied().collect();
                self.selection.focus = self.selection.focus.or(self.rows.shown.first().copied());
            }
            (Command::Rule(ruling), Some(_)) => {
                self.rule(desk, self.selection.all.iter().copied().collect(), ruling);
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
                desk.say("Variations are added at the end of the sheet.");
                self.generate(desk, Some(&candidate));
            }
            (Command::Edit, Some(_)) => {
                let ids = self.promote(desk, self.selection.focus.into_iter().collect(), |_, _| {});
                if let Some(&id) = ids.first() {
                    desk.request(Request::Edit(id));
                }
            }
            (Command::Play, Some(candidate)) => desk.request(Request::Play(vec![Entry::new(
                "Candidate",
                candidate.garden.clone(),
            )])),
            (Command::Copy, Some(_)) => {
                let rows = self
                    .selection
                    .all
                    .iter()
                    .filter_map(|&index| self.rows.get(index));
                desk.copy(rows.map(|row| (&row.candidate.garden, None)));
            }
            _ => {}
        }
    }

    fn rule(&self, desk: &mut Desk, rows: Vec<usize>, ruling: Option<Ruling>) {
        desk.edit("Verdict", |project| {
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
        desk: &mut Desk,
        rows: Vec<usize>,
        place: impl Fn(&mut Project, GardenId),
    ) -> Vec<GardenId> {
        desk.edit("Add a candidate", |project| {
            let rows = rows.into_iter().filter_map(|index| self.rows.get(index));
            let ids: Vec<GardenId> = rows.map(|row| project.promote(&row.candidate)).collect();
            for &id in &ids {
                place(project, id);
            }
            ids
        })
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.rows.follow(desk) {
            (self.selection, self.detail.pinned) = Default::default();
        }
        if let Some(first) = self.awaited.take_if(|first| {
            *first < self.rows.all.len()
                || !self.generator.is_running() && *first == desk.pool.len()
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
        desk.left_panel(ui, |ui, desk| {
            widgets::scroll(ui, "recipe", |ui| {
                widgets::padded(ui, |ui| self.generator.show(ui, desk))
            })
        });
        desk.right_panel(ui, "detail", |ui, desk| self.detail(ui, desk));
        widgets::centre(ui, |ui| {
            self.sheet.show(
                ui,
                desk,
                &mut self.rows,
                &mut self.selection,
                self.generator.is_running(),
            )
        });
        let all = Command::SelectAll.spec().keys(ui);
        desk.advice = format!(
            "K keeps · M maybe · X rejects · U undecides · P plays · Enter opens in the editor · Shift-click selects several, and {all} all"
        );
    }
}
