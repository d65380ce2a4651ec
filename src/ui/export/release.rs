//! The preflight, what changed since the last export, and the one action that exports.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;

use super::choose_scope;
use crate::check;
use crate::check::Severity;
use crate::project::{Project, Scope};
use crate::release::{Change, Export, Exported, Manifest, ReleaseError};
use crate::store::RealDisk;
use crate::ui::commands::Command;
use crate::ui::export::ExportNeeds;
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{capitalised, counted, excerpt};

/// Long lists are cut here; the Campaign view and the command line have them whole.
const LISTED: usize = 30;

/// By garden. `None` if the folder has no earlier export.
type Changes = Option<Vec<(String, Change)>>;

enum News {
    Progress(f32),
    Done(Result<Exported, ReleaseError>),
}

pub struct Release {
    pub part: Scope,
    /// In place of the project's `exports/`.
    pub folder: Option<PathBuf>,
    figures: bool,
    /// Export as soon as a folder is chosen.
    waiting_for_folder: bool,
    job: Option<Job<News>>,
    progress: f32,
    outcome: Option<Result<Exported, ReleaseError>>,
    /// The state that the outcome is about.
    exported: Option<Same<Project>>,
    /// Counts exports, since each makes the comparison stale.
    exports: usize,
    changes: Latest<(Same<Project>, Scope, PathBuf, usize), Changes>,
}

impl Default for Release {
    fn default() -> Self {
        Self {
            part: Scope::Campaign,
            folder: None,
            figures: true,
            waiting_for_folder: false,
            job: None,
            progress: 0.0,
            outcome: None,
            exported: None,
            exports: 0,
            changes: Latest::default(),
        }
    }
}

fn part_of(project: Arc<Project>, part: &Scope) -> Arc<Project> {
    if *part == Scope::Campaign {
        project
    } else {
        Arc::new(project.excerpt(part))
    }
}

impl Release {
    /// A part goes in a folder of its own, so that it never replaces the whole.
    fn folder(&self, needs: &ExportNeeds<'_>) -> Option<PathBuf> {
        let folder = self.folder.clone().or(needs
            .session
            .store()
            .root()
            .map(|root| root.join("exports")))?;
        Some(if self.part == Scope::Campaign {
            folder
        } else {
            folder.join("play-test")
        })
    }

    pub fn set_folder(&mut self, folder: &Path, needs: &mut ExportNeeds<'_>) {
        self.folder = Some(folder.to_owned());
        if std::mem::take(&mut self.waiting_for_folder) {
            self.start(needs);
        }
    }

    pub fn start(&mut self, needs: &mut ExportNeeds<'_>) {
        let Some(folder) = self.folder(needs) else {
            self.waiting_for_folder = true;
            return needs.outbox.request(Request::ChooseExportFolder);
        };
        if self.job.is_some() {
            return;
        }
        let (project, unreadable, figures) = (
            part_of(needs.session.project(), &self.part),
            needs.session.store().unreadable().to_vec(),
            self.figures,
        );
        (self.progress, self.outcome, self.exported) =
            (0.0, None, Some(Same(needs.session.project())));
        self.job = Some(needs.background.workers.spawn(move |post| {
            let export = Export {
                project: &project,
                unreadable: &unreadable,
                folder: &folder,
                figures,
            };
            post.send(News::Done(export.run(
                &mut RealDisk,
                &post.cancel,
                |done, of| post.send(News::Progress(done as f32 / of as f32)),
            )));
            Ok(())
        }));
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        for news in poll(&mut self.job) {
            match news {
                News::Progress(share) => self.progress = share,
                News::Done(outcome) => {
                    needs.outbox.say(match &outcome {
                        Ok(exported) => capitalised(&format!("{exported}.")),
                        Err(ReleaseError::Errors(errors)) => {
                            format!(
                                "Nothing was exported, because of {}.",
                                counted(errors.len(), "error")
                            )
                        }
                        Err(error) => capitalised(&format!("{error}.")),
                    });
                    (self.outcome, self.exports) = (Some(outcome), self.exports + 1);
                }
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.outcome, Some(Err(_)))
    }

    /// What the last export did, until the project is changed. A failure to write outlasts that, since no edit mends it.
    fn outcome(&self, ui: &mut Ui, project: &Arc<Project>) {
        let is_current = self.exported == Some(Same(project.clone()));
        match &self.outcome {
            None => {}
            Some(Ok(_) | Err(ReleaseError::Errors(_))) if !is_current => {}
            Some(Err(ReleaseError::Errors(_))) => {
                widgets::check(ui, false, "Nothing was exported: mend the errors below")
            }
            Some(Err(error)) => widgets::check(ui, false, capitalised(&error.to_string())),
            Some(Ok(exported)) => {
                widgets::check(ui, true, capitalised(&exported.to_string()));
                for skipped in exported.skipped.iter().take(LISTED) {
                    widgets::caution(ui, format!("Not drawn: {skipped}"));
                }
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let (project, folder) = (needs.session.project(), self.folder(needs));
        widgets::heading(ui, "Export for the game");
        choose_scope(
            ui,
            "What to export",
            &mut self.part,
            selection,
            &project,
            ui.available_width(),
        );
        widgets::note(
            ui,
            folder
                .as_ref()
                .map_or("It will ask for a folder.".to_owned(), |folder| {
                    format!("Into {}", folder.display())
                }),
        );
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.figures, "With the figures");
            widgets::right(ui, |ui| {
                if widgets::link(ui, "choose a folder").clicked() {
                    self.waiting_for_folder = false;
                    needs.outbox.request(Request::ChooseExportFolder);
                }
            });
        });
        if let Some(job) = &self.job {
            if widgets::primary(ui, "Cancel the export", ui.available_width()).clicked() {
                job.stop();
            }
            widgets::meter(ui, self.progress, palette(ui).ink);
        } else if widgets::primary(ui, "Export", ui.available_width()).clicked() {
            self.start(needs);
            ui.request_repaint();
        }
        self.outcome(ui, &project);
        self.preflight(ui, needs);

        widgets::section(ui, "Since the last export");
        let Some(folder) = folder else {
            widgets::note(ui, "Known once there is a folder.");
            return;
        };
        let reports = needs.background.reports.clone();
        self.changes.ask(
            &needs.background.workers,
            (Same(project), self.part.clone(), folder, self.exports),
            move |(Same(project), part, folder, _), cancel| {
                Manifest::read(&folder)
                    .map(|earlier| {
                        Ok(Manifest::of(&part_of(project, &part), &reports, cancel)?
                            .changes_since(&earlier))
                    })
                    .transpose()
            },
        );
        match self.changes.last() {
            None => _ = widgets::note(ui, "Comparing…"),
            Some(None) => _ = widgets::note(ui, "This folder has no earlier export."),
            Some(Some(changes)) if changes.is_empty() => {
                _ = widgets::note(ui, "No garden was added, removed, moved or changed.")
            }
            Some(Some(changes)) => {
                for (name, change) in changes.iter().take(LISTED) {
                    let words = format!("{}: {change}", excerpt(name));
                    if *change == Change::Layout {
                        widgets::alarm(ui, words)
                    } else {
                        ui.label(words)
                    };
                }
                if changes.len() > LISTED {
                    widgets::note(ui, format!("and {} more", changes.len() - LISTED));
                }
            }
        }
    }

    fn preflight(&self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        const FIRST: usize = 2;
        widgets::rule(ui);
        let Some(checked) = needs.checked.cloned() else {
            widgets::note(ui, "Checking…");
            return;
        };
        widgets::heading_with(ui, "Preflight", |ui| {
            _ = widgets::note(ui, check::tally(&checked.problems))
        });
        let errors = checked
            .problems
            .iter()
            .filter(|problem| problem.severity == Severity::Error)
            .count();
        widgets::check(
            ui,
            errors == 0,
            if errors == 0 {
                "Nothing would break the game"
            } else {
                "Errors stop an export; warnings do not"
            },
        );
        let listed = errors.clamp(FIRST, LISTED).min(checked.open());
        parts::problems(
            ui,
            needs.session,
            needs.outbox,
            checked.problems.iter().take(listed),
        );
        if checked.open() > listed {
            needs.outbox.wire(
                widgets::link(
                    ui,
                    &format!("and {} more, in the Campaign view", checked.open() - listed),
                ),
                Command::Problems,
            );
        }
    }
}
