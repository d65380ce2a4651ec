//! The Lab view: the studies at the left, one's table and plot in the middle, and at the right either
//! its form or the gardens behind one of its figures.
//!
//! A study is run as soon as it is chosen, and again whenever it is changed.

mod centre;
mod commands;
mod form;
mod gardens;
mod list;
mod needs;
mod plot;
mod running;
mod table;

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;
use form::Form;
use gardens::Gardens;
use list::Chosen;
pub use needs::LabNeeds;
use plot::PlotPane;
use running::Running;

use super::kit::jobs::{Job, poll};
use super::kit::widgets;
use super::panels::Panels;
use crate::exchange::population_of;
use crate::lab::{At, Source, Study};
use crate::project::{Project, Settings};
use crate::textfile::InputError;
use crate::words::sentence;

#[derive(Default)]
pub struct LabView {
    /// `None` until the view is first shown.
    chosen: Option<Chosen>,
    running: Option<Running>,
    form: Form,
    plot: PlotPane,
    /// While there is one, it takes the form's place.
    gardens: Option<Gardens>,
    reading: Option<Job<Result<Source, InputError>>>,
    sending: Option<Job<commands::Sent>>,
    /// The settings when the view was last shown.
    seen: Arc<Settings>,
}

impl LabView {
    /// Takes in what the workers have done, whichever view is up.
    pub fn collect(&mut self, needs: &mut LabNeeds<'_>) {
        if let Some(running) = &mut self.running {
            running.collect();
        }
        for sent in poll(&mut self.sending) {
            sent.deliver(needs);
        }
        for read in poll(&mut self.reading) {
            match read {
                Ok(source) => self.take_population(source, needs),
                Err(error) => needs.outbox.alert(format!("Nothing was read: {error}")),
            }
        }
    }

    /// Reads a file, for the population that asked for one.
    pub fn read_population(&mut self, path: PathBuf, needs: &LabNeeds<'_>) {
        self.reading = Some(needs.background.workers.spawn(move |post| {
            post.send(population_of(&path));
            Ok(())
        }));
    }

    fn take_population(&mut self, source: Source, needs: &mut LabNeeds<'_>) {
        let project = needs.session.project();
        if let Some(Chosen::Own(place)) = self.chosen
            && let Some(study) = project.settings.studies.get(place)
            && let Some(population) = self.form.wants_a_file.take()
        {
            let mut study = study.clone();
            study.set_source(population, source);
            save_study(needs, place, study, None);
        }
    }

    /// After an undo or a redo, turns to the study that it changed.
    pub fn show_the_change(&mut self, project: &Project) {
        let now = &project.settings.studies;
        let before = &self.seen.studies;
        if let Some(place) = (0..now.len()).find(|&it| before.get(it) != now.get(it)) {
            self.choose(Chosen::Own(place));
        }
    }

    fn choose(&mut self, chosen: Chosen) {
        self.gardens = None;
        if self.chosen != Some(chosen) {
            self.chosen = Some(chosen);
            self.running = None;
            self.form = Form::default();
            self.plot.turn_to_another_study();
            self.reading = None;
        }
    }

    /// The chosen study. If there is none, or it is gone, another is chosen.
    fn settle(&mut self, project: &Project) -> (Chosen, Study) {
        loop {
            if let Some(chosen) = self.chosen
                && let Some(study) = chosen.study(project)
            {
                return (chosen, study.clone());
            }
            self.choose(Chosen::first(project));
        }
    }

    fn start(&mut self, chosen: Chosen, study: &Study, needs: &LabNeeds<'_>) {
        self.gardens = None;
        self.running = Some(Running::start(study, chosen.published(), needs));
    }

    fn look_behind(&mut self, at: At) {
        self.plot.choose(at.column);
        self.gardens = Some(Gardens::behind(at));
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut LabNeeds<'_>) {
        let project = needs.session.project();
        self.seen = project.settings.clone();
        let (chosen, study) = self.settle(&project);

        let mut picked = None;
        panels.left(ui, |ui| picked = list::show(ui, chosen, needs));
        self.right_panel(ui, panels, chosen, &study, needs);
        widgets::centre(ui, |ui| self.centre(ui, chosen, &study, needs));
        // A run for each digit of a number, or each pixel of a drag, would be wasted.
        let is_being_changed = ui.dragged_id().is_some() || ui.text_edit_focused();
        let is_current = |running: &Running| running.is_of(&study, &project);
        let mut advice = "Click any figure, or any dot of the plot, to see the gardens behind it.";
        match &self.running {
            Some(running) if is_current(running) => {}
            Some(_) if is_being_changed => {
                advice = "The study runs again when you leave the field."
            }
            // It starts after the drawing, which would otherwise have to share the cores with it.
            _ => {
                self.start(chosen, &study, needs);
                ui.request_repaint();
            }
        }
        needs.outbox.advise(advice);

        if let Some(picked) = picked {
            self.choose(picked);
            ui.request_repaint();
        }
    }

    fn right_panel(
        &mut self,
        ui: &mut Ui,
        panels: &mut Panels,
        chosen: Chosen,
        study: &Study,
        needs: &mut LabNeeds<'_>,
    ) {
        let shown = self.running.as_ref().and_then(Running::shown);
        let Some((gardens, shown)) = self.gardens.as_mut().zip(shown) else {
            return panels.right(ui, "study", |ui| self.form.show(ui, chosen, study, needs));
        };
        let mut is_closed = false;
        panels.bare_right(ui, |ui| is_closed = gardens.show(ui, shown, needs));
        if is_closed {
            self.gardens = None;
        }
    }
}

/// Puts a changed study in the project. The changes of one gesture are one undo step.
fn save_study(needs: &mut LabNeeds<'_>, place: usize, study: Study, gesture: Option<u64>) {
    const STEP: &str = "Change the study";

    let mut outcome = Ok(());
    let put = |project: &mut Project| outcome = project.put_study(place, study);
    match gesture {
        Some(gesture) => needs.session.edit_during(gesture, STEP, put),
        None => needs.session.edit(STEP, put),
    }
    if let Err(refusal) = outcome {
        needs.outbox.alert(sentence(refusal));
    }
}
