//! Seek's panel: the preset, the wishes, what may change, and how the search stands.

use egui::{Response, Ui};
use strum::VariantArray;

use super::{SeekView, situation};
use crate::garden::Mirror;
use crate::project::{Entry, Project};
use crate::seek::{Brief, Findings, Kind, Preset, Widening};
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted, sentence};

const NO_SAMPLING: &str = "Sample nothing. That can take a very long time, but can be stopped";

impl SeekView {
    pub fn panel(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        // The buttons stay in view, however many wishes there are.
        widgets::footer(ui, "find actions", 56.0, |ui| {
            widgets::padded(ui, |ui| self.actions(ui, needs));
        });
        widgets::scroll(ui, "seek", |ui| {
            widgets::padded(ui, |ui| {
                widgets::heading(ui, "Seek");
                self.presets(ui, &needs.session.project(), entry, live);
                ui.add_space(4.0);
                self.wishes(ui, live.known(&entry.draft));
                widgets::rule(ui);
                self.state(ui, needs);
                widgets::section(ui, "It may change");
                self.kinds(ui);
                self.limits(ui);
                self.locks(ui);
            });
        });
    }

    fn presets(&mut self, ui: &mut Ui, project: &Project, entry: &Entry, live: &Live) {
        let shown = match self.preset {
            Some(preset) => preset.to_string(),
            None => "My own wishes".to_owned(),
        };
        widgets::menu(ui, "Preset", &shown, ui.available_width(), |ui| {
            for &preset in Preset::VARIANTS {
                let applies = preset.brief(situation(project, entry, live)).is_some();
                let item =
                    egui::Button::selectable(self.preset == Some(preset), preset.to_string());
                let item = ui
                    .add_enabled(applies, item)
                    .on_disabled_hover_text("Give the garden a world and a role first");
                if item.clicked() {
                    self.use_preset(preset);
                }
            }
        });
    }

    fn kinds(&mut self, ui: &mut Ui) {
        let each = (ui.available_width() / Kind::VARIANTS.len() as f32).floor();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = -1.0;
            ui.spacing_mut().button_padding.x = 2.0;
            for &kind in Kind::VARIANTS {
                let is_free = !self.brief.is_fixed_by_answer(kind);
                let is_on = is_free && self.brief.changing.contains(&kind);
                let words = capitalised(&kind.to_string());
                let switch =
                    ui.add_enabled_ui(is_free, |ui| widgets::switch(ui, &words, is_on, each));
                let switch = switch
                    .inner
                    .on_disabled_hover_text("The kept walk decides these");
                if switch.clicked() && !self.brief.changing.remove(&kind) {
                    self.brief.changing.insert(kind);
                }
            }
        });
    }

    fn limits(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label("Edits, at most").on_hover_text(
                "One edit lays, lifts or moves a stone or a clue, or moves a gate along its wall",
            );
            widgets::right(ui, |ui| {
                widgets::number(
                    ui,
                    "Edits, at most",
                    &mut self.brief.most_edits,
                    1..=Brief::MOST_EDITS,
                );
            });
        });
        if self.brief.is_thorough {
            ui.checkbox(&mut self.brief.is_thorough, "Try them all")
                .on_hover_text(NO_SAMPLING);
        }
        ui.horizontal(|ui| {
            ui.label("Symmetry of the stones");
            widgets::right(ui, |ui| {
                let mirrors = [None]
                    .into_iter()
                    .chain(Mirror::VARIANTS.iter().copied().map(Some));
                let words = |mirror: &Option<Mirror>| mirror.map_or("none", Mirror::name);
                let width = ui.available_width().min(136.0);
                let now = self.brief.symmetry;
                let picked = widgets::choice(ui, "Symmetry", &now, mirrors, words, width);
                self.brief.symmetry = picked.unwrap_or(now);
            });
        });
    }

    fn locks(&mut self, ui: &mut Ui) {
        if self.brief.locked.is_empty() {
            widgets::note(
                ui,
                "Drag on the left board to lock cells, which then stay as they are.",
            );
            return;
        }
        ui.horizontal(|ui| {
            let locked = counted(self.brief.locked.len(), "shaded cell");
            widgets::row_note(ui, format!("{locked} will not change."));
            if widgets::link(ui, "unlock all").clicked() {
                self.brief.locked.clear();
            }
        });
    }

    fn state(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        let Some(search) = &self.search else {
            widgets::note(ui, "Measuring the garden…");
            return;
        };
        let is_running = search.is_running();
        let findings = match search.state() {
            Ok(findings) => findings.clone(),
            Err(refusal) => {
                widgets::alarm(ui, sentence(refusal.in_words()));
                return;
            }
        };
        // Its height stays the same, so that the controls below do not move under the pointer.
        let block = ui.vertical(|ui| {
            ui.horizontal(|ui| {
                widgets::statement(ui, findings.tally());
                widgets::right(ui, |ui| self.next_step(ui, needs, &findings, is_running));
            });
            let progress = findings.progress;
            let share = if findings.is_finished {
                1.0
            } else {
                progress.done as f32 / progress.of.max(1) as f32
            };
            let colour = if is_running {
                palette(ui).ink
            } else {
                palette(ui).faint
            };
            widgets::meter(ui, share, colour);
            widgets::note(ui, self.account(&findings, is_running));
        });
        ui.add_space((118.0 - block.response.rect.height()).max(0.0));
    }

    fn account(&self, findings: &Findings, is_running: bool) -> String {
        let mut sentences = Vec::new();
        if !is_running && !findings.is_finished {
            sentences.push("Stopped.".to_owned());
        }
        if findings
            .finds
            .first()
            .is_some_and(|find| find.changes.is_empty())
        {
            sentences.push("The garden meets every wish as it is.".to_owned());
        }
        sentences.push(findings.coverage());
        if findings.is_finished && findings.finds.is_empty() {
            sentences.push(self.brief.ways_to_loosen());
        }
        sentences.join(" ").trim().to_owned()
    }

    /// The one thing that would take the search further, or stop it.
    fn next_step(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        findings: &Findings,
        is_running: bool,
    ) {
        if is_running {
            let stop = widgets::button(ui, "Stop", 0.0);
            needs.outbox.wire(stop, Command::StopSeeking);
        } else if !findings.is_finished {
            if widgets::link(ui, "start again").clicked() {
                self.search = None;
            }
        } else if let Some(widening) = findings.widening(&self.brief)
            && widening_link(ui, widening).clicked()
        {
            self.brief.widen(widening);
        }
    }

    fn actions(&self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        let chosen = self.chosen();
        let is_near_miss = chosen.as_ref().is_some_and(|offer| !offer.unmet.is_empty());
        let half = widgets::share(ui, 2);
        ui.add_enabled_ui(chosen.is_some(), |ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            ui.horizontal(|ui| {
                let words = if is_near_miss {
                    "Take this near miss"
                } else {
                    "Take this find"
                };
                needs
                    .outbox
                    .wire(widgets::primary(ui, words, half), Command::TakeFind);
                let keep = widgets::button(ui, "Keep as a version", half);
                needs.outbox.wire(keep, Command::KeepFind);
            });
        });
    }
}

fn widening_link(ui: &mut Ui, widening: Widening) -> Response {
    match widening {
        Widening::MoreFinds => widgets::link(ui, "find more"),
        Widening::NoSampling => widgets::link(ui, "try them all").on_hover_text(NO_SAMPLING),
        Widening::OneMoreEdit => {
            widgets::link(ui, "go further").on_hover_text("Allow one more edit")
        }
    }
}
