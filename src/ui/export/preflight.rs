//! The problems that an export would meet: every error, and the first warnings.

use egui::Ui;

use super::ExportNeeds;
use super::release::LISTED;
use crate::check::{self, Severity};
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::ui::parts;

/// Warnings are listed only to make up this many problems.
const FEWEST_LISTED: usize = 2;

pub fn show(ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
    widgets::rule(ui);
    let Some(checked) = needs.checked.cloned() else {
        widgets::note(ui, "Checking…");
        return;
    };
    widgets::heading_with(ui, "Preflight", |ui| {
        widgets::note(ui, check::tally(&checked.problems));
    });
    let errors = checked
        .problems
        .iter()
        .filter(|problem| problem.severity == Severity::Error)
        .count();
    if errors == 0 {
        widgets::check(ui, true, "Nothing would break the game");
    } else {
        widgets::check(ui, false, "Errors stop an export; warnings do not");
    }

    let listed = errors.clamp(FEWEST_LISTED, LISTED).min(checked.open());
    parts::problems(
        ui,
        needs.session,
        needs.outbox,
        checked.problems.iter().take(listed),
    );
    if checked.open() > listed {
        let words = format!("and {} more, in the Campaign view", checked.open() - listed);
        needs
            .outbox
            .wire(widgets::link(ui, &words), Command::Problems);
    }
}
