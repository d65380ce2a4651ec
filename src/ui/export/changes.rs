//! The list of what has changed since the last export to a folder.

use std::path::PathBuf;

use egui::Ui;

use super::ExportNeeds;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::project::{Project, Scope};
use crate::release::{Manifest, ReleaseNote, release_notes};
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Changes {
    comparison: Latest<Question, Comparison>,
    /// How many exports have ended.
    exports: usize,
}

#[derive(Clone, PartialEq)]
struct Question {
    project: Same<Project>,
    part: Scope,
    folder: PathBuf,
    /// Each export changes the folder, and so makes this a new question.
    exports: usize,
}

enum Comparison {
    NoEarlierExport,
    Changes(Vec<ReleaseNote>),
}

impl Question {
    fn answer(self, reports: &Reports, cancel: &Cancel) -> Result<Comparison, Cancelled> {
        let Some(earlier) = Manifest::read(&self.folder) else {
            return Ok(Comparison::NoEarlierExport);
        };
        let Same(project) = self.project;
        let now = Manifest::of(&project.part(&self.part), reports, cancel)?;
        Ok(Comparison::Changes(release_notes(
            &now.changes_since(&earlier),
        )))
    }
}

impl Changes {
    /// Compares again, after an export.
    pub fn refresh(&mut self) {
        self.exports += 1;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        needs: &ExportNeeds<'_>,
        part: &Scope,
        folder: Option<PathBuf>,
    ) {
        widgets::section(ui, "Since the last export");
        let Some(folder) = folder else {
            widgets::note(ui, "Known once there is a folder.");
            return;
        };
        let question = Question {
            project: Same(needs.session.project()),
            part: part.clone(),
            folder,
            exports: self.exports,
        };
        let reports = needs.background.reports.clone();
        self.comparison.ask(
            &needs.background.workers,
            question,
            move |question, cancel| question.answer(&reports, cancel),
        );
        match self.comparison.last() {
            Some(Comparison::Changes(changes)) => list(ui, changes),
            Some(Comparison::NoEarlierExport) => {
                widgets::note(ui, "This folder has no earlier export.");
            }
            None => {
                widgets::note(ui, "Comparing…");
            }
        }
    }
}

fn list(ui: &mut Ui, notes: &[ReleaseNote]) {
    if notes.is_empty() {
        widgets::note(ui, "No garden was added, removed, moved or changed.");
    }
    for note in notes {
        if note.costs_players {
            widgets::alarm(ui, &note.words);
        } else {
            ui.label(&note.words);
        }
    }
}
