//! The panel's "Ready?" section: the garden's problems, and the buttons that mend some of them.

use egui::Ui;

use super::live::Live;
use super::{GardenNeeds, GardenView, Preview};
use crate::analysis::{ClueKind, Counts};
use crate::check::{Code, Severity};
use crate::garden::{Edit, Rake};
use crate::project::{Entry, Place};
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::excerpt;

impl GardenView {
    pub(super) fn readiness(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        counts: Option<&Counts>,
    ) {
        let title = if entry.world.is_some() {
            "Ready for this world?"
        } else {
            "Ready?"
        };
        widgets::section(ui, title);
        problems(ui, needs, entry, counts);
        rules_from_a_file(ui, needs, entry);
        if pin_is_false(entry, &self.live) {
            offer_to_unpin(ui, needs, entry);
        }

        let rakings = counts.map_or(0, |counts| counts.histogram.rakings());
        if rakings > 1 {
            offer_make_unique(ui, needs, entry);
        }
        if let Some(set) = self.unique.section(ui, needs, entry, &self.live) {
            self.preview = Some(Preview {
                cells: set.added.iter().map(|&(cell, _)| cell).collect(),
                draft: Some(set.garden.draft().clone()),
            });
        }
        if rakings > 0 && entry.draft.clues().next().is_some() {
            let link = widgets::link(ui, "Remove spare clues");
            needs.outbox.wire(link, Command::DropSpareClues);
        }
    }
}

fn problems(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, counts: Option<&Counts>) {
    let checked = needs.checked.cloned().unwrap_or_default();
    let own: Vec<_> = checked
        .problems
        .iter()
        .filter(|problem| problem.id == Some(entry.id))
        .collect();
    for problem in &own {
        // The section above already says why there is no raking.
        if !matches!(problem.code, Code::NoRaking | Code::Malformed) {
            parts::problem(ui, needs.session, needs.outbox, problem);
        }
    }
    // The check tells of a likeness once, and not of drafts. Here it is told to both gardens.
    let is_told = own.iter().any(|problem| problem.code == Code::Alike);
    let project = needs.session.project();
    let lookalike = checked.lookalikes.get(&entry.id).filter(|_| !is_told);
    let lookalike = lookalike.and_then(|&id| project.get(id));
    if let Some(other) = lookalike {
        let name = excerpt(&other.name);
        widgets::caution(
            ui,
            format!(
                "It is alike “{name}”, in {}",
                project.place_name(other.place())
            ),
        );
    }
    let has_no_raking = counts.is_some_and(|counts| counts.intended.is_none());
    if entry.place() == Place::Drafts {
        widgets::note(
            ui,
            "A draft is not checked, or in the campaign, until it has a world.",
        );
    } else if has_no_raking || entry.draft.validate().is_err() {
        widgets::check(ui, false, "It cannot be exported without a raking");
    } else if own.is_empty() && lookalike.is_none() {
        widgets::check(ui, true, "Nothing is wrong with this garden");
    }
    for advice in checked.advice.iter().flatten() {
        if advice.id == Some(entry.id) && advice.severity == Severity::Advice {
            parts::problem(ui, needs.session, needs.outbox, advice);
        }
    }
}

/// The rules that a file can hold but no brush can paint, each with a button that clears it.
fn rules_from_a_file(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let rake = entry.draft.rake();
    if !rake.is_in_game() {
        let words = format!("Rake from a file: {}", rake.name());
        offer_to_clear(ui, needs, entry, &words, Edit::Rake(Rake::ORDINARY));
    }
    if entry.draft.end().is_some_and(|end| end.side.is_none()) {
        let words = "A bare set-down from a file (ringed)";
        offer_to_clear(ui, needs, entry, words, Edit::End(None));
    }
}

fn offer_to_clear(
    ui: &mut Ui,
    needs: &mut GardenNeeds<'_>,
    entry: &Entry,
    words: &str,
    edit: Edit,
) {
    ui.horizontal(|ui| {
        let name = edit.to_string();
        if widgets::button(ui, "Clear", 0.0)
            .accessible_name(&name)
            .clicked()
        {
            let cleared = entry.draft.with(edit);
            needs
                .session
                .edit(&name, |project| project.paint(entry.id, cleared));
        }
        widgets::note(ui, words);
    });
}

/// Whether the pinned raking is known not to be a par raking of the garden as it now is.
fn pin_is_false(entry: &Entry, live: &Live) -> bool {
    let Some(analysis) = live.current() else {
        return false;
    };
    if let Some(solved) = analysis.solved()
        && let Some(counts) = analysis.counts()
    {
        return !entry.pin_holds(&solved.garden, counts);
    }
    entry.pinned.is_some()
}

fn offer_to_unpin(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let words = "Unpin the raking that no longer holds";
    if widgets::button(ui, words, ui.available_width()).clicked() {
        needs
            .session
            .edit_garden("Unpin the raking", entry.id, |entry| entry.pinned = None);
    }
}

/// They are buttons where the world wants one raking, and elsewhere quiet links.
fn offer_make_unique(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let kinds = [ClueKind::Grooves, ClueKind::Pebbles];
    let project = needs.session.project();
    if !entry
        .world
        .is_some_and(|world| project.template().outline(world).is_strict)
    {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.horizontal(|ui| {
                widgets::note(ui, "Make unique with");
                for kind in kinds {
                    let command = Command::Unique(kind);
                    let link =
                        widgets::link(ui, &kind.to_string()).accessible_name(&command.spec().label);
                    needs.outbox.wire(link, command);
                }
            });
        });
        return;
    }
    ui.add_space(2.0);
    // In a narrow panel, each button needs a row of its own.
    let mut width = widgets::share(ui, 2);
    if width < 145.0 {
        width = ui.available_width();
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for kind in kinds {
            parts::command_button(ui, needs.outbox, Command::Unique(kind), width);
        }
    });
}
