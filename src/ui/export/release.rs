//! The export itself: what goes where, the button, and how it went.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;

use super::changes::Changes;
use super::preflight::Preflight;
use super::{ExportNeeds, choose_scope};
use crate::project::{Place, Project, Scope};
use crate::release::{Export, Exported, ReleaseError, default_folder, folder_for};
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::{capitalised, counted, sentence};
use crate::writing::RealDisk;

/// Long lists are cut here; the Campaign view and the command line have them whole.
pub const LISTED: usize = 30;

/// After an export, so many warnings of things that were left out are repeated.
const MOST_OMISSIONS: usize = 3;

pub struct Release {
    pub part: Scope,
    /// In place of the project's `exports/`.
    pub folder: Option<PathBuf>,
    figures: bool,
    state: State,
    preflight: Preflight,
    changes: Changes,
}

enum State {
    Idle,
    /// The project has no folder. The export starts as soon as one is chosen.
    WaitingForFolder,
    Running {
        of: Shipment,
        /// `None` once the worker has ended.
        job: Option<Job<News>>,
        /// From 0 to 1.
        progress: f32,
    },
    Ended {
        of: Shipment,
        outcome: Result<Exported, ReleaseError>,
    },
}

/// What an export is of.
#[derive(Clone, PartialEq)]
struct Shipment {
    project: Same<Project>,
    part: Scope,
}

enum News {
    Progress(f32),
    Done(Result<Exported, ReleaseError>),
}

impl Default for Release {
    fn default() -> Self {
        Self {
            part: Scope::Campaign,
            folder: None,
            figures: true,
            state: State::Idle,
            preflight: Preflight::default(),
            changes: Changes::default(),
        }
    }
}

impl Release {
    /// Where the export would go. `None` if the project is unsaved and no folder has been chosen.
    fn folder(&self, needs: &ExportNeeds<'_>) -> Option<PathBuf> {
        let folder = match &self.folder {
            Some(chosen) => chosen.clone(),
            None => default_folder(needs.session.store().root()?),
        };
        Some(folder_for(&self.part, &folder))
    }

    fn shipment(&self, project: &Arc<Project>) -> Shipment {
        Shipment {
            project: Same(project.clone()),
            part: self.part.clone(),
        }
    }

    pub fn set_folder(&mut self, folder: &Path, needs: &mut ExportNeeds<'_>) {
        self.folder = Some(folder.to_owned());
        if matches!(self.state, State::WaitingForFolder) {
            needs.outbox.request(Request::Export);
        }
    }

    pub fn start(&mut self, needs: &mut ExportNeeds<'_>) {
        if self.is_running() {
            return;
        }
        if needs.session.clashes().next().is_some() {
            let words = "Not exported yet. First choose, in the banner, which version to keep.";
            return needs.outbox.say(words);
        }
        let Some(folder) = self.folder(needs) else {
            self.state = State::WaitingForFolder;
            needs.outbox.request(Request::ChooseExportFolder);
            return;
        };
        let project = needs.session.project();
        let root = needs.session.root().map(Path::to_owned);
        let part = self.part.clone();
        let figures = self.figures;
        let job = needs.background.workers.spawn(move |post| {
            let export = Export {
                project: &project,
                root: root.as_deref(),
                part: &part,
                folder: &folder,
                figures,
            };
            let tell = |done: usize, of: usize| post.send(News::Progress(done as f32 / of as f32));
            post.send(News::Done(export.run(&mut RealDisk, &post.cancel, tell)));
            Ok(())
        });
        self.state = State::Running {
            of: self.shipment(&needs.session.project()),
            job: Some(job),
            progress: 0.0,
        };
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        let State::Running { of, job, progress } = &mut self.state else {
            return;
        };
        let mut ended = None;
        for news in poll(job) {
            match news {
                News::Progress(share) => *progress = share,
                News::Done(outcome) => ended = Some(outcome),
            }
        }
        if let Some(outcome) = ended {
            needs.outbox.say(announcement(&outcome));
            self.changes.refresh();
            self.state = State::Ended {
                of: of.clone(),
                outcome,
            };
        } else if job.is_none() {
            // The worker died. The window reports that for every worker alike.
            self.state = State::Idle;
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    pub fn has_failed(&self) -> bool {
        matches!(
            self.state,
            State::Ended {
                outcome: Err(_),
                ..
            }
        )
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let project = needs.session.project();
        let folder = self.folder(needs);
        widgets::heading(ui, "Export for the game");
        choose_scope(
            ui,
            "What to export",
            &mut self.part,
            selection,
            &project,
            ui.available_width(),
        );
        match &folder {
            Some(folder) => widgets::note(ui, format!("Into {}", folder.display())),
            None => widgets::note(ui, "It will ask for a folder."),
        };
        if self.part != Scope::Campaign
            && project
                .within(&self.part)
                .iter()
                .any(|entry| entry.place() == Place::Drafts)
        {
            widgets::note(ui, "A draft is exported in the world of its newest rule.");
        }
        ui.horizontal(|ui| self.options(ui, needs));
        self.button(ui, needs);
        self.outcome(ui, &project);
        self.preflight.show(ui, needs, &self.part, self.figures);
        self.changes.show(ui, needs, &self.part, folder);
    }

    fn options(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        ui.checkbox(&mut self.figures, "With the figures");
        widgets::right(ui, |ui| {
            if widgets::link(ui, "choose a folder").clicked() {
                // An export that was waiting had its dialog cancelled, and must not start now.
                if matches!(self.state, State::WaitingForFolder) {
                    self.state = State::Idle;
                }
                needs.outbox.request(Request::ChooseExportFolder);
            }
        });
    }

    fn button(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        if let State::Running {
            job: Some(job),
            progress,
            ..
        } = &self.state
        {
            if widgets::primary(ui, "Cancel the export", ui.available_width()).clicked() {
                job.stop();
            }
            widgets::meter(ui, *progress, palette(ui).ink);
        } else if widgets::primary(ui, "Export", ui.available_width()).clicked() {
            needs.outbox.request(Request::Export);
        }
    }

    /// What the last export did, until the project or the part is changed. A failure to write outlasts that,
    /// since no edit mends it.
    fn outcome(&self, ui: &mut Ui, project: &Arc<Project>) {
        let State::Ended { of, outcome } = &self.state else {
            return;
        };
        let is_current = *of == self.shipment(project);
        match outcome {
            Ok(_) | Err(ReleaseError::Errors(_)) if !is_current => {}
            Ok(exported) => {
                widgets::check(ui, true, capitalised(&exported.to_string()));
                for skipped in exported.skipped.iter().take(LISTED) {
                    widgets::caution(ui, format!("Not drawn: {skipped}"));
                }
                if !exported.undrawn.is_empty() {
                    widgets::caution(ui, capitalised(&exported.undrawn.to_string()));
                }
                let warnings = exported.warnings.iter();
                let omissions = warnings.filter(|warning| warning.code.is_omission());
                for omission in omissions.take(MOST_OMISSIONS) {
                    widgets::caution(ui, capitalised(&omission.to_string()));
                }
            }
            Err(ReleaseError::Errors(_)) => {
                widgets::check(ui, false, "Nothing was exported: mend the errors below");
            }
            Err(error) => widgets::check(ui, false, capitalised(&error.to_string())),
        }
    }
}

/// What the status bar says when an export ends.
fn announcement(outcome: &Result<Exported, ReleaseError>) -> String {
    match outcome {
        Ok(exported) if exported.warnings.is_empty() => sentence(exported),
        Ok(exported) => {
            let warnings = counted(exported.warnings.len(), "warning");
            capitalised(&format!("{exported}, with {warnings}."))
        }
        Err(ReleaseError::Errors(errors)) => {
            format!(
                "Nothing was exported, because of {}.",
                counted(errors.len(), "error")
            )
        }
        Err(error) => sentence(error),
    }
}
