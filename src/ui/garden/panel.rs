//! The live panel: the histogram, what is wrong, and the grade, between the counts and the fields.

use egui::{Id, Stroke, Ui};

use super::{GardenView, Preview};
use crate::analysis::{Analysis, ClueKind, Counts, Explanation, Stage};
use crate::check::Code;
use crate::figure::Face;
use crate::garden::{Edit, Rake};
use crate::project::{Entry, Place};
use crate::ui::commands::{Command, Show};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::charts;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::parts;
use crate::words::{capitalised, counted};

impl GardenView {
    pub(super) fn panel(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        let analysis = self.live.last().cloned();
        let opacity = if self.live.current().is_some() {
            1.0
        } else {
            0.4
        };
        // The counts stay in view, however far down the fields are scrolled.
        let head = widgets::padded(ui, |ui| {
            ui.multiply_opacity(opacity);
            super::figures::show(ui, analysis.as_ref().and_then(Analysis::counts));
            ui.min_rect().bottom() + 10.0
        });
        ui.painter().hline(
            ui.max_rect().x_range(),
            head,
            Stroke::new(1.0, palette(ui).hairline),
        );
        ui.add_space(head + 4.0 - ui.cursor().top());
        widgets::scroll(ui, "panel", |ui| {
            widgets::padded(ui, |ui| {
                self.sections(ui, needs, entry, analysis.as_ref(), opacity)
            })
        });
    }

    fn sections(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        analysis: Option<&Analysis>,
        opacity: f32,
    ) {
        let report = analysis.and_then(Analysis::counts);
        // A pair's checklist comes first, since it is what a stroke is judged by, and all below it changes height.
        self.pair.section(ui, needs, entry, &self.hand);
        if entry.pair.is_some() {
            widgets::rule(ui);
        }
        ui.scope(|ui| {
            ui.multiply_opacity(opacity);
            match report.filter(|report| report.intended.is_some()) {
                Some(report) => self.turns(ui, report),
                None => self.why_not(ui, needs, entry, analysis),
            }
        });
        self.readiness(ui, needs, entry, report);

        widgets::section(ui, "Grade");
        let grade = match analysis {
            Some(Analysis::Rakeable {
                stage: Stage::Assessed(assessment) | Stage::Complete { assessment, .. },
                ..
            }) => assessment.grade,
            _ => None,
        };
        match report.map(|report| (report.histogram.rakings(), grade)) {
            Some((1, Some(grade))) => {
                ui.label(text(capitalised(&grade.to_string()), Face::Medium, 15.0, palette(ui).ink))
                    .on_hover_text("The tier is the kind of reasoning needed, and a step is one refuted assumption");
                widgets::note(ui, grade.meaning());
            }
            Some((1, None)) => _ = widgets::note(ui, "Grading…"),
            _ => _ = widgets::note(ui, "Graded once there is one raking"),
        }
        if let Some(cells) = self.hints.section(ui, needs, entry, &self.live) {
            self.preview = Some(Preview { draft: None, cells });
        }
        super::fields::show(ui, needs, entry);
    }

    fn turns(&mut self, ui: &mut Ui, report: &Counts) {
        let (histogram, log_id) = (&report.histogram, Id::unique("log scale"));
        let mut log = ui.data(|data| data.get_temp(log_id)).unwrap_or(false);
        widgets::heading_with(ui, "Turns", |ui| {
            if self.inspector.bars().is_some() && widgets::link(ui, "clear the selection").clicked()
            {
                self.inspector.select(None);
            } else if self.inspector.bars().is_none() && histogram.rakings() > 1 {
                ui.label(text(
                    "click a bar to see its rakings",
                    Face::Sans,
                    11.0,
                    palette(ui).secondary,
                ));
            }
        });
        let mut picked = charts::histogram(ui, histogram, self.inspector.bars(), log);
        if histogram.par() != histogram.most() {
            ui.horizontal(|ui| {
                for (words, turns) in [
                    ("to par", histogram.par()),
                    ("to median", histogram.median()),
                    ("to most agitated", histogram.most()),
                ] {
                    picked = picked.take().or(turns
                        .filter(|_| widgets::link(ui, words).clicked())
                        .map(|turns| turns..=turns));
                }
                widgets::right(ui, |ui| {
                    log ^= widgets::link(ui, if log { "linear" } else { "log" })
                        .on_hover_text("Change the scale of the bars")
                        .clicked()
                });
            });
        }
        ui.data_mut(|data| data.insert_temp(log_id, log));
        if picked.is_some() {
            self.inspector.select(picked);
            self.show = if self.show == Show::Flow {
                Show::Flow
            } else {
                Show::Raking
            };
        }
    }

    fn why_not(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        analysis: Option<&Analysis>,
    ) {
        let explanation = analysis.and_then(Analysis::explanation);
        let Some(diagnosis) = explanation.and_then(Explanation::diagnosis) else {
            widgets::note(
                ui,
                if explanation.is_some() {
                    "Finding out why…"
                } else {
                    "Counting…"
                },
            );
            return;
        };
        widgets::heading(ui, "Why there is no raking");
        widgets::alarm(ui, &diagnosis.text);
        let Some(Explanation::WithMends { mends, .. }) = explanation else {
            widgets::note(ui, "Looking for edits that mend it…");
            return;
        };
        widgets::note(
            ui,
            if mends.is_empty() {
                "No single nearby edit mends it."
            } else {
                "Any one of these mends it:"
            },
        );
        for mend in mends {
            let (mended, (_, rect)) = (
                entry.draft.with(mend.edit),
                ui.allocate_space(egui::vec2(ui.available_width(), 43.0)),
            );
            let response = widgets::card(ui, rect, mend.edit, false, &mend.edit.to_string());
            widgets::card_captions(
                ui,
                rect,
                &mend.edit.to_string(),
                &mend.result.to_string(),
                palette(ui).secondary,
            );
            if response.clicked() && self.live.current().is_some() {
                needs
                    .session
                    .edit("Mend the garden", |project| project.paint(entry.id, mended));
            } else if response.hovered() {
                self.preview = Some(Preview {
                    draft: Some(mended),
                    cells: Vec::new(),
                });
            }
        }
    }

    fn readiness(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        report: Option<&Counts>,
    ) {
        widgets::section(
            ui,
            if entry.world.is_some() {
                "Ready for this world?"
            } else {
                "Ready?"
            },
        );
        let checked = needs.checked.cloned().unwrap_or_default();
        // The section above already says why there is no raking.
        let own: Vec<_> = checked
            .problems
            .iter()
            .filter(|problem| problem.id == Some(entry.id))
            .collect();
        own.iter()
            .filter(|problem| !matches!(problem.code, Code::NoRaking | Code::Malformed))
            .for_each(|problem| parts::problem(ui, needs.session, problem));
        if entry.place() == Place::Drafts {
            widgets::note(
                ui,
                "A draft is neither checked nor exported until it has a world.",
            );
        } else if report.is_some_and(|report| report.intended.is_none())
            || entry.draft.validate().is_err()
        {
            widgets::check(ui, false, "It cannot be exported without a raking");
        } else if own.is_empty() {
            widgets::check(ui, true, "Nothing is wrong with this garden");
        }

        let draft = &entry.draft;
        let oddities = [
            (
                !draft.rake().is_in_game(),
                format!("Rake from a file: {}", draft.rake().name()),
                Edit::Rake(Rake::ORDINARY),
            ),
            (
                draft.end().is_some_and(|end| end.side.is_none()),
                "A bare set-down from a file (ringed)".to_owned(),
                Edit::End(None),
            ),
        ];
        for (_, words, edit) in oddities.into_iter().filter(|oddity| oddity.0) {
            ui.horizontal(|ui| {
                if widgets::button(ui, "Clear", 0.0)
                    .accessible_name(edit.to_string())
                    .clicked()
                {
                    needs.session.edit(&edit.to_string(), |project| {
                        project.paint(entry.id, draft.with(edit))
                    });
                }
                widgets::note(ui, words);
            });
        }
        let pin_is_false = self.live.current().is_some_and(|now| {
            now.solved()
                .zip(now.counts())
                .map_or(entry.pinned.is_some(), |(solved, report)| {
                    !entry.pin_holds(&solved.garden, report)
                })
        });
        if pin_is_false
            && widgets::button(
                ui,
                "Unpin the raking that no longer holds",
                ui.available_width(),
            )
            .clicked()
        {
            needs
                .session
                .edit_garden("Unpin the raking", entry.id, |entry| entry.pinned = None);
        }

        if let Some(rakings) = report
            .map(|report| report.histogram.rakings())
            .filter(|&rakings| rakings > 1)
        {
            ui.add_space(2.0);
            let half = widgets::share(ui, 2);
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.x = 2.0;
                for kind in [ClueKind::Grooves, ClueKind::Pebbles] {
                    parts::command_button(ui, needs.outbox, Command::Unique(kind), half);
                }
            })
            .response
            .on_hover_text(format!(
                "Single out one of its {}",
                counted(rakings, "raking")
            ));
        }
        if let Some(set) = self.unique.section(ui, needs, entry, &self.live) {
            self.preview = Some(Preview {
                cells: set.added.iter().map(|added| added.0).collect(),
                draft: Some(set.garden.draft().clone()),
            });
        }
        if draft.clues().next().is_some() && report.is_some_and(|report| report.intended.is_some())
        {
            needs.outbox.wire(
                widgets::link(ui, "Remove spare clues"),
                Command::DropSpareClues,
            );
        }
    }
}
