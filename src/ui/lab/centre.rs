//! The middle of the view: a study's title, its table, its notes and its plot.

use std::sync::Arc;

use egui::{Label, Ui};

use super::list::Chosen;
use super::running::{Running, Shown};
use super::table::{self, Click};
use super::{LabNeeds, LabView};
use crate::figure::Face;
use crate::lab::{Study, TableFormat};
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::{counted, grouped, sentence};

/// With more rows than this, the plot may be out of sight.
const MOST_ROWS_ABOVE_THE_PLOT: usize = 7;

impl LabView {
    pub(super) fn centre(
        &mut self,
        ui: &mut Ui,
        chosen: Chosen,
        study: &Study,
        needs: &mut LabNeeds<'_>,
    ) {
        let Some(running) = &self.running else {
            return;
        };
        title_row(ui, study, running, needs);
        if let Some(refusal) = running.refusal() {
            let why = sentence(refusal);
            return widgets::empty(ui, "This study cannot be run", &why, |_| {});
        }
        let Some(shown) = running.shown().cloned() else {
            return;
        };
        if !running.is_of(study, &needs.session.project()) {
            ui.multiply_opacity(0.4);
        }
        widgets::scroll(ui, &format!("results of {chosen:?}"), |ui| {
            if let Some(published) = chosen.published() {
                widgets::statement(ui, &published.question);
            }
            self.results(ui, &shown, needs);
        });
    }

    fn results(&mut self, ui: &mut Ui, shown: &Arc<Shown>, needs: &mut LabNeeds<'_>) {
        let results = &shown.results;
        for caveat in results.caveats() {
            widgets::caution(ui, caveat);
        }
        let mut subject = shown.sheet.subject.clone();
        if results.published.is_some() {
            let stop = if subject.is_empty() { "" } else { ". " };
            subject += &format!("{stop}Beside each of our figures is any that was published.");
        }
        if !subject.is_empty() {
            widgets::note(ui, subject);
        }
        let open = self.gardens.as_ref().map(|gardens| gardens.at);
        let mut wants_the_plot = false;
        if shown.sheet.down.len() > MOST_ROWS_ABOVE_THE_PLOT {
            wants_the_plot = widgets::link(ui, "go down to the plot").clicked();
        }
        match table::show(ui, shown, open) {
            Some(Click::Figure(at)) => self.look_behind(at),
            Some(Click::Measure(column)) => {
                self.plot.choose(column);
                wants_the_plot = true;
            }
            None => {}
        }

        for finding in &shown.sheet.findings {
            widgets::statement(ui, finding);
        }
        for remark in results.published.iter().flat_map(|it| &it.remarks) {
            widgets::note(ui, remark);
        }
        widgets::note(ui, results.legend());
        ui.add_space(6.0);
        if wants_the_plot {
            ui.scroll_to_cursor(Some(egui::Align::TOP));
        }
        if let Some(at) = self.plot.show(ui, shown, needs) {
            self.look_behind(at);
        }
    }
}

fn title_row(ui: &mut Ui, study: &Study, running: &Running, needs: &mut LabNeeds<'_>) {
    let results = running.shown().map(|shown| &shown.results);
    ui.horizontal(|ui| {
        widgets::right(ui, |ui| {
            let button = if running.is_working() {
                widgets::primary(ui, "Stop", 84.0)
            } else {
                widgets::button(ui, "Run again", 84.0)
            };
            needs.outbox.wire(button, Command::RunStudy);
            match results {
                Some(results) if running.is_working() => {
                    let wanted = counted(results.wanted(), "layout");
                    let done = grouped(results.done() as u128);
                    widgets::row_note(ui, format!("{done} of {wanted}"));
                }
                Some(_) => saving_menu(ui, needs),
                None => {}
            }
            let title = widgets::text(study.title(), Face::Serif, 23.0, palette(ui).ink);
            widgets::left(ui, |ui| _ = ui.add(Label::new(title).truncate()));
        });
    });
    match results {
        Some(results) if running.is_working() => {
            let share = results.done() as f32 / results.wanted().max(1) as f32;
            widgets::meter(ui, share, palette(ui).ink);
        }
        // The table must not jump when the meter goes.
        _ => _ = ui.allocate_space(egui::vec2(1.0, 5.0)),
    }
}

fn saving_menu(ui: &mut Ui, needs: &mut LabNeeds<'_>) {
    let button = widgets::button(ui, "Save as…", 0.0);
    egui::Popup::menu(&button).show(|ui| {
        for command in [
            Command::SaveTable(TableFormat::Csv),
            Command::SaveTable(TableFormat::Markdown),
            Command::SavePlot,
        ] {
            parts::command_item(ui, needs.outbox, command, false);
        }
    });
}
