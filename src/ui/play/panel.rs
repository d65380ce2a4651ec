//! Beside the board: the turns against par, the abbot, the seal and the poem, and the assists.

use egui::{Align2, Sense, Ui, vec2};

use super::PlayView;
use super::round::Round;
use crate::analysis::Remaining;
use crate::figure::Face;
use crate::project::{Entry, Holder};
use crate::ui::commands::Command;
use crate::ui::desk::{Desk, Request};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::parts;
use crate::words::{counted, grouped};

impl PlayView {
    pub(super) fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (entry, half) = (self.queue[self.place].clone(), widgets::share(ui, 2));
        if self.queue.len() > 1 {
            let heading = match &self.queue[..] {
                [first, second] if second.first_half == Some(first.id) => {
                    format!("Teaching pair · half {}", ["A", "B"][self.place])
                }
                all => format!(
                    "{} · garden {} of {}",
                    entry.place(),
                    self.place + 1,
                    all.len()
                ),
            };
            widgets::heading(ui, &heading);
            ui.horizontal(|ui| {
                if widgets::button_if(ui, self.place > 0, "Previous garden", half).clicked() {
                    self.go_to(self.place - 1);
                }
                ui.add_enabled_ui(self.place + 1 < self.queue.len(), |ui| {
                    desk.button(ui, Command::Onward, half)
                });
            });
            widgets::rule(ui);
        }
        let Some(round) = &mut self.round else { return };
        let palette = palette(ui);
        ui.horizontal(|ui| {
            ui.label(text(
                counted(round.turns(), "turn"),
                Face::Medium,
                28.0,
                palette.ink,
            ));
            widgets::right(ui, |ui| {
                round.par.into_iter().for_each(|par| {
                    _ = ui.label(text(
                        format!("par {par}"),
                        Face::Medium,
                        28.0,
                        palette.accent,
                    ))
                })
            });
        });
        ui.horizontal(|ui| {
            let third = widgets::share(ui, 3);
            for command in [Command::StepBack, Command::Restart] {
                desk.button(ui, command, third);
            }
            ui.add_enabled_ui(round.can_restore(), |ui| {
                desk.button(ui, Command::Restore, third)
            });
        });
        if round.reveal.as_ref().is_some_and(|reveal| reveal.is_over) && !round.demonstrating {
            reward(ui, desk, &entry, round);
        } else {
            abbot(ui, desk, round);
        }

        widgets::section(ui, "Assists");
        ui.checkbox(&mut self.assists.grooves, "Groove preview");
        ui.checkbox(&mut self.assists.checkerboard, "Checkerboard");
        ui.checkbox(&mut self.assists.cut_off, "Cut-off sand");
        widgets::section(ui, "For the designer");
        ui.checkbox(&mut self.assists.remaining, "Rakings that remain");
        if self.assists.remaining {
            remaining(ui, round);
        }
        desk.wire(widgets::link(ui, "copy the walk as text"), Command::Copy);
    }
}

fn abbot(ui: &mut Ui, desk: &mut Desk, round: &mut Round) {
    desk.wire(
        widgets::primary(ui, "Ask the abbot", ui.available_width()),
        Command::AskAbbot,
    );
    ui.scope(|ui| {
        ui.set_min_height(76.0);
        if round.remark.is_foul {
            widgets::alarm(ui, &round.remark.text)
        } else {
            widgets::serif(ui, &round.remark.text, 18.0)
        };
        let step_back = round
            .remark
            .verdict
            .as_ref()
            .map_or(0, |verdict| verdict.step_back());
        if step_back > 0 && widgets::button(ui, "Go back to the ringed footprint", 0.0).clicked() {
            round.rewind(round.walk.len() - step_back);
        }
    });
}

fn reward(ui: &mut Ui, desk: &mut Desk, entry: &Entry, round: &Round) {
    let (palette, project, at_par) = (
        palette(ui),
        desk.project(),
        Some(round.turns()) == round.par,
    );
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if at_par {
            let (rect, _) = ui.allocate_exact_size(vec2(52.0, 52.0), Sense::hover());
            ui.painter().rect_filled(
                rect,
                2,
                if round.helped {
                    palette.secondary
                } else {
                    palette.accent
                },
            );
            ui.painter().rect_stroke(
                rect.shrink(3.0),
                1,
                egui::Stroke::new(1.0, palette.paper),
                egui::StrokeKind::Inside,
            );
            widgets::tag(
                ui.painter(),
                rect.center(),
                Align2::CENTER_CENTER,
                "静",
                (Face::Japanese, 34.0, palette.paper),
            );
        }
        let words = match (at_par, round.helped) {
            (true, false) => "Raked at par: the vermilion seal.".to_owned(),
            (true, true) => "Raked at par with the abbot's help: the grey seal.".to_owned(),
            (false, _) => {
                format!(
                    "Raked, {} over par.",
                    counted(round.turns().saturating_sub(round.par.unwrap_or(0)), "turn")
                )
            }
        };
        widgets::serif(ui, words, 19.0);
    });
    if let Some(poem) = project.poem_of(Holder::Garden(entry.id)) {
        parts::poem_card(ui, poem, 19.0, false);
    }
    // A candidate is in no project, and a garden may have been changed by undo since play began.
    let Some(own) = project.get(entry.id).filter(|own| own.draft == entry.draft) else {
        return;
    };
    if at_par && own.pinned.as_ref() == Some(&round.walk) {
        widgets::check(ui, true, "This is the intended raking");
    } else if at_par
        && widgets::button(
            ui,
            "Use this raking as the intended one",
            ui.available_width(),
        )
        .clicked()
    {
        desk.edit_garden("Pin the raking", entry.id, |entry| {
            entry.pinned = Some(round.walk.clone())
        });
    }
    let is_free = desk
        .report(&entry.draft)
        .is_none_or(|report| report.histogram.rakings() > 1);
    if is_free
        && widgets::button(ui, "Make this raking the only one…", ui.available_width()).clicked()
    {
        desk.request(Request::UniqueFrom(entry.id, round.walk.clone()));
    }
}

fn remaining(ui: &mut Ui, round: &Round) {
    let Some(steps) = round.remaining.last() else {
        widgets::note(ui, "Counting…");
        return;
    };
    let lost = |of: fn(&Remaining) -> u128| steps.iter().position(|step| of(&step.1) == 0);
    widgets::check(
        ui,
        lost(|left| left.at_par).is_none(),
        lost(|left| left.at_par).map_or("Par is still possible".to_owned(), |step| {
            format!("Par was lost at step {step}")
        }),
    );
    if let Some(step) = lost(|left| left.rakings) {
        widgets::check(
            ui,
            false,
            format!("The last raking was lost at step {step}"),
        );
    }
    egui::ScrollArea::vertical()
        .id_salt("remaining")
        .max_height(160.0)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (
                step,
                (
                    _,
                    Remaining {
                        rakings, at_par, ..
                    },
                ),
            ) in steps.iter().enumerate().rev()
            {
                widgets::note(
                    ui,
                    format!(
                        "Step {step}: {}, {} at par",
                        counted(*rakings, "raking"),
                        grouped(*at_par)
                    ),
                );
            }
        });
}
