//! The grader's solve, to step or scrub through.

use egui::Ui;

use super::super::live::Live;
use crate::analysis::Solved;
use crate::figure::{Palette, Scene};
use crate::grader::{Grade, Grader, Step, Why};
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Deductions {
    solve: Latest<Same<Solved>, (Grade, Vec<Step>)>,
    step: usize,
}

/// In tier 4, the plain lookaheads before the stall are not counted.
fn counts(step: &Step, grade: Grade) -> bool {
    matches!(&step.why, Why::Lookahead(lookahead) if grade.tier < 5 && lookahead.nested == (grade.tier == 4))
}

impl Deductions {
    pub fn page(&mut self, forward: bool) {
        self.step = if forward {
            self.step + 1
        } else {
            self.step.saturating_sub(1)
        };
    }

    pub fn strip(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, live: &Live) {
        let Some(solved) = live
            .solved()
            .filter(|solved| solved.only_raking().is_some())
        else {
            self.solve = Latest::default();
            widgets::note(
                ui,
                "The grader solves a garden once it has exactly one raking. Make unique can get it there.",
            );
            return;
        };
        let explain = |Same(solved): Same<Solved>, cancel: &_| {
            solved
                .only_raking()
                .map_or(Grader::new(&solved.garden), |raking| {
                    Grader::knowing(&solved.garden, raking)
                })
                .explain(cancel)
        };
        let Some((grade, steps)) =
            self.solve
                .ask(&needs.background.workers, Same(solved.clone()), explain)
        else {
            widgets::note(ui, "Solving…");
            return;
        };
        let Some(last) = steps.len().checked_sub(1) else {
            widgets::note(ui, "There is nothing to deduce.");
            return;
        };
        self.step = self.step.min(last);
        ui.spacing_mut().item_spacing.x = 4.0;
        needs.outbox.wire(
            widgets::button(ui, "‹", 28.0).accessible_name("Previous step"),
            Command::Back,
        );
        needs.outbox.wire(
            widgets::button(ui, "›", 28.0).accessible_name("Next step"),
            Command::Forward,
        );
        ui.spacing_mut().slider_width = 90.0;
        ui.add(egui::Slider::new(&mut self.step, 0..=last).show_value(false))
            .accessible_name("Step of the solve");
        let next = (self.step + 1..=last)
            .chain(0..=self.step)
            .find(|&index| counts(&steps[index], *grade));
        if let Some(next) = next.filter(|_| {
            widgets::button(ui, "»", 28.0)
                .accessible_name("Next lookahead")
                .on_hover_text("Skip to the next lookahead that the grade counts")
                .clicked()
        }) {
            self.step = next;
        }
        let step = &steps[self.step];
        let place = match grade.trials.filter(|_| counts(step, *grade)) {
            Some(trials) => format!(
                "Lookahead {} of {trials}",
                steps[..=self.step]
                    .iter()
                    .filter(|step| counts(step, *grade))
                    .count()
            ),
            None => format!("{} of {}", self.step + 1, last + 1),
        };
        ui.add_space(4.0);
        let stalls = if self.step == last && grade.tier == 5 {
            " Here the grader stalls."
        } else {
            ""
        };
        ui.add(
            egui::Label::new(
                egui::RichText::new(format!("{place}. {}{stalls}", step.sentence())).size(12.0),
            )
            .wrap(),
        );
    }

    pub fn draw(&self, scene: &mut Scene, palette: &Palette) {
        let Some((before, [step, ..])) = self
            .solve
            .current()
            .and_then(|solve| solve.1.split_at_checked(self.step))
        else {
            return;
        };
        scene.decisions(before.iter().flat_map(|step| &step.decided), palette.ink);
        if let Why::Lookahead(lookahead) = &step.why {
            scene.decisions(&lookahead.consequences, palette.slate.faded(0.6));
            scene.decisions([&lookahead.assumed], palette.accent);
            scene.hatch(&step.cells(), palette.accent);
        } else {
            scene.decisions(&step.decided, palette.accent);
        }
        scene.mark(&step.cells(), palette.accent);
    }
}
