//! The grader's solve, to step or scrub through.

use egui::Ui;

use super::paging_arrows;
use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::figure::{Palette, Scene};
use crate::grader::{Grade, Grader, Step, Why};
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Deductions {
    solve: Latest<Same<Solved>, Solve>,
    /// The index of the step on show.
    step: usize,
}

/// How the grader solved a garden.
struct Solve {
    grade: Grade,
    steps: Vec<Step>,
}

impl Solve {
    fn of(solved: &Solved, cancel: &Cancel) -> Result<Self, Cancelled> {
        let grader = match solved.only_raking() {
            Some(raking) => Grader::knowing(&solved.garden, raking),
            None => Grader::new(&solved.garden),
        };
        let (grade, steps) = grader.explain(cancel)?;
        Ok(Self { grade, steps })
    }

    fn stalls(&self) -> bool {
        self.grade.tier == Grade::UNSOLVED.tier
    }

    /// Whether a step is one of the lookaheads that the grade counts. In tier 4 those are only the
    /// nested ones.
    fn counts(&self, index: usize) -> bool {
        let Why::Lookahead(lookahead) = &self.steps[index].why else {
            return false;
        };
        !self.stalls() && lookahead.nested == (self.grade.tier == Grade::NESTED_TIER)
    }

    /// The next step that counts, going round from the last to the first.
    fn next_counted(&self, index: usize) -> Option<usize> {
        let mut onwards = (index + 1..self.steps.len()).chain(0..=index);
        onwards.find(|&other| self.counts(other))
    }

    fn caption(&self, index: usize) -> String {
        let place = if self.counts(index)
            && let Some(trials) = self.grade.trials
        {
            let so_far = (0..=index).filter(|&other| self.counts(other)).count();
            format!("Lookahead {so_far} of {trials}")
        } else {
            format!("{} of {}", index + 1, self.steps.len())
        };
        let mut caption = format!("{place}. {}", self.steps[index].sentence());
        if self.stalls() && index + 1 == self.steps.len() {
            caption += " Here the grader stalls.";
        }
        caption
    }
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
                "The grader solves a garden once it has exactly one raking. \
                 Make unique can get it there.",
            );
            return;
        };
        let workers = &needs.background.workers;
        let solve = self
            .solve
            .ask(workers, Same(solved.clone()), |Same(solved), cancel| {
                Solve::of(&solved, cancel)
            });
        let Some(solve) = solve else {
            widgets::note(ui, "Solving…");
            return;
        };
        let Some(last) = solve.steps.len().checked_sub(1) else {
            widgets::note(ui, "There is nothing to deduce.");
            return;
        };
        self.step = self.step.min(last);

        ui.horizontal(|ui| step_controls(ui, needs, solve, &mut self.step));
        let caption = egui::RichText::new(solve.caption(self.step)).size(12.0);
        ui.add(egui::Label::new(caption).wrap());
    }

    pub fn draw(&self, scene: &mut Scene, palette: &Palette) {
        let Some(solve) = self.solve.current() else {
            return;
        };
        let Some(step) = solve.steps.get(self.step) else {
            return;
        };
        let before = &solve.steps[..self.step];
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

/// The solve must have some step.
fn step_controls(ui: &mut Ui, needs: &mut GardenNeeds<'_>, solve: &Solve, step: &mut usize) {
    ui.spacing_mut().item_spacing.x = 4.0;
    paging_arrows(ui, needs, "step");
    ui.spacing_mut().slider_width = 90.0;
    ui.add(egui::Slider::new(step, 0..=solve.steps.len() - 1).show_value(false))
        .accessible_name("Step of the solve");
    if let Some(next) = solve.next_counted(*step) {
        let skip = widgets::button(ui, "»", 28.0)
            .accessible_name("Next lookahead")
            .on_hover_text("Skip to the next lookahead that the grade counts");
        if skip.clicked() {
            *step = next;
        }
    }
}
