//! The Candidates view: a recipe and its run, the contact sheet, and the choice among what was
//! found.

mod actions;
mod detail;
mod generator;
mod needs;
mod progress;
mod query;
mod recipe;
mod rows;
mod scatter;
mod sheet;
mod toolbar;

use egui::Ui;
pub use needs::CandidatesNeeds;
use query::{Bounds, Quantity, Query, Verdicts};
use rows::{Row, Rows};

use super::commands::Command;
use super::kit::selection::Selection;
use super::kit::widgets;
use super::outbox::Request;
use super::panels::Panels;
use crate::generate::{Candidate, Run};
use crate::project::{EmptySlot, Entry, Ruling};

const BUSY: &str = "The generator is busy. Stop it, or wait for it to finish.";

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

    /// Generates candidates for an empty slot.
    pub fn generate_for(&mut self, needs: &mut CandidatesNeeds<'_>, slot: EmptySlot) {
        if self.run_preset_of(needs, slot) {
            self.detail.aim_at(slot.world, slot.role);
        }
    }

    /// Starts the preset that suits an empty slot. Returns whether it could.
    fn run_preset_of(&mut self, needs: &mut CandidatesNeeds<'_>, slot: EmptySlot) -> bool {
        // The form must go on showing the recipe that is being run.
        if self.generator.is_running() {
            needs.outbox.say(BUSY);
            return false;
        }
        let project = needs.session.project();
        self.generator
            .aim_at(project.berth_of_slot(slot).recipe(&project));
        self.generate(needs, None);
        true
    }

    /// Shows only the candidates from this one on, counted from 0.
    pub fn show_from(&mut self, first: usize) {
        self.set_apart(first);
        self.awaited = Some(first);
    }

    fn set_apart(&mut self, first: usize) {
        let mut query = Query::default();
        query.ranges.insert(Quantity::Found, run_from(first));
        self.rows.set_query(query);
        self.selection = Selection::default();
        self.detail.world = None;
    }

    fn generate(&mut self, needs: &mut CandidatesNeeds<'_>, like: Option<&Candidate>) {
        if self.generator.is_running() {
            needs.outbox.say(BUSY);
            return;
        }
        let pool = needs.session.pool();
        let last_recipe = pool.iter().last().map(|found| &found.origin.recipe);
        let is_new_recipe =
            like.is_none() && last_recipe.is_some_and(|last| last != self.generator.recipe());

        if is_new_recipe {
            self.set_apart(pool.len());
        }
        let mut query = self.rows.query().clone();
        if let Some(found) = query.ranges.get_mut(&Quantity::Found) {
            // More of the same go at the end of the sheet.
            found.high = run_from(pool.len()).high;
        }
        // New finds have no verdict, and must not be hidden for that.
        if let Verdicts::Only(_) = query.verdicts {
            query.verdicts = Verdicts::All;
        }
        if query != *self.rows.query() {
            self.rows.set_query(query);
        }
        self.awaited = Some(pool.len());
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
                give_verdict(needs, self.selected_rows(), ruling);
                self.select_next();
            }
            (Command::MoreLikeThis, Some(candidate)) => {
                needs
                    .outbox
                    .say("Variations are added at the end of the sheet.");
                self.generate(needs, Some(&candidate));
            }
            (Command::Edit, Some(candidate)) => {
                let id = needs
                    .session
                    .edit("Add a candidate", |project| project.promote(&candidate));
                needs.outbox.request(Request::Edit(id));
            }
            (Command::Play, Some(candidate)) => {
                let entry = Entry::new("Candidate", candidate.garden.clone());
                needs.outbox.request(Request::Play(vec![entry]));
            }
            (Command::CopyLink, Some(candidate)) => {
                let project = needs.session.project();
                needs
                    .outbox
                    .copy_link(&project, "Candidate", &candidate.garden);
            }
            (Command::Copy, Some(_)) => {
                let texts: Vec<String> = self
                    .selected_rows()
                    .map(|row| row.candidate.garden.to_text(None))
                    .collect();
                needs.outbox.copy_gardens(&texts);
            }
            _ => {}
        }
    }

    fn selected_rows(&self) -> impl Iterator<Item = &Row> {
        self.selection
            .all
            .iter()
            .filter_map(|&index| self.rows.get(index))
    }

    /// Moves on to the card after the last that is selected, if there is one.
    fn select_next(&mut self) {
        let shown = &self.rows.shown;
        if let Some(last) = shown
            .iter()
            .rposition(|index| self.selection.all.contains(index))
            && let Some(&next) = shown.get(last + 1)
        {
            self.selection.only(next);
            self.sheet.reveal = true;
        }
    }

    /// Selects the latest run's first find, once it has been measured.
    fn go_to_awaited(&mut self, pool_size: usize) {
        let Some(first) = self.awaited else {
            return;
        };
        let has_come = first < self.rows.all.len();
        let will_not_come = !self.generator.is_running() && first == pool_size;
        if !has_come && !will_not_come {
            return;
        }
        self.awaited = None;
        if let Some(&found) = self.rows.shown.iter().find(|&&index| index >= first) {
            self.selection.only(found);
            self.sheet.reveal = true;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut CandidatesNeeds<'_>) {
        self.generator.follow(&needs.session.project());
        if self.rows.follow(needs) {
            self.selection = Selection::default();
            self.detail.pinned = None;
        }
        self.go_to_awaited(needs.session.pool().len());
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
            "K keeps · M maybe · X rejects · U undecides · P plays · Enter opens in the editor · \
             Shift-click selects several, and {all} all"
        ));
    }
}

/// The places, counted from 1, that a run can fill after so many candidates.
fn run_from(earlier: usize) -> Bounds {
    Bounds {
        low: (earlier + 1) as f64,
        high: (earlier + Run::MOST) as f64,
    }
}

/// Gives some candidates a verdict, or with `None` takes theirs away, as one undo step.
fn give_verdict<'a>(
    needs: &mut CandidatesNeeds<'_>,
    rows: impl Iterator<Item = &'a Row>,
    ruling: Option<Ruling>,
) {
    needs.session.edit("Verdict", |project| {
        for row in rows {
            project.set_ruling(&row.key, ruling);
        }
    });
}
