//! Beside the board: the turns against par, the abbot or the reward, and the assists.

use egui::{ScrollArea, Ui};

use super::attempt::{Assists, Attempt};
use super::needs::PlayNeeds;
use super::reveal::Reveal;
use super::reward;
use crate::figure::Face;
use crate::play::{Action, Prospects, Remark};
use crate::project::Entry;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::outbox::Outbox;
use crate::ui::parts::command_button;
use crate::words::{counted, grouped};

pub fn show(
    ui: &mut Ui,
    needs: &mut PlayNeeds<'_>,
    entry: &Entry,
    attempt: &mut Attempt,
    assists: &mut Assists,
) {
    score(ui, attempt);
    ui.horizontal(|ui| {
        let third = widgets::share(ui, 3);
        command_button(ui, needs.outbox, Command::StepBack, third);
        command_button(ui, needs.outbox, Command::Restart, third);
        ui.add_enabled_ui(attempt.round.can_restore(), |ui| {
            command_button(ui, needs.outbox, Command::Restore, third);
        });
    });

    let is_revealed = attempt.reveal.as_ref().is_some_and(Reveal::is_over);
    if is_revealed
        && !attempt.round.is_demonstration()
        && let Some(ending) = attempt.par().and_then(|par| attempt.round.ending(par))
    {
        reward::show(ui, needs, entry, attempt.round.walk(), ending);
    } else {
        abbot(ui, needs.outbox, attempt);
    }

    widgets::section(ui, "Assists");
    ui.checkbox(&mut assists.grooves, "Groove preview");
    ui.checkbox(&mut assists.checkerboard, "Checkerboard");
    ui.checkbox(&mut assists.cut_off, "Cut-off sand");
    widgets::section(ui, "For the designer");
    ui.checkbox(&mut assists.remaining, "Rakings that remain");
    if assists.remaining {
        remaining(ui, attempt.prospects());
    }
    needs
        .outbox
        .wire(widgets::link(ui, "copy the walk as text"), Command::Copy);
}

fn score(ui: &mut Ui, attempt: &Attempt) {
    let palette = palette(ui);
    ui.horizontal(|ui| {
        let turns = counted(attempt.round.turns(), "turn");
        ui.label(text(turns, Face::Medium, 28.0, palette.ink));
        widgets::right(ui, |ui| {
            if let Some(par) = attempt.par() {
                ui.label(text(
                    format!("par {par}"),
                    Face::Medium,
                    28.0,
                    palette.accent,
                ));
            }
        });
    });
}

/// The button that asks the abbot, and under it whatever was last said.
fn abbot(ui: &mut Ui, outbox: &mut Outbox, attempt: &mut Attempt) {
    let ask = widgets::primary(ui, "Ask the abbot", ui.available_width());
    outbox.wire(ask, Command::AskAbbot);
    let round = &mut attempt.round;
    let is_demonstrating = round.is_demonstration() && attempt.demonstration_began.is_some();
    ui.scope(|ui| {
        // The assists below keep still as remarks come and go.
        ui.set_min_height(76.0);
        if round.remark().is_some_and(Remark::is_objection) {
            widgets::alarm(ui, round.sentence());
        } else if is_demonstrating && round.remark().is_none() {
            let words = "Watch the monk rake it once. Click the sand when it is your turn.";
            widgets::serif(ui, words, 18.0);
        } else {
            widgets::serif(ui, round.sentence(), 18.0);
        }
        if round.advised_rewind().is_some()
            && widgets::button(ui, "Go back to the ringed footprint", 0.0).clicked()
        {
            round.apply(Action::TakeAdvice);
        }
        if let Some(Remark::Stopped(_)) = round.remark()
            && widgets::button(ui, "Where should I go back to?", 0.0).clicked()
        {
            round.apply(Action::AskWayBack);
        }
    });
}

/// Where par and the last raking were lost, and what was left after each step, the latest first.
fn remaining(ui: &mut Ui, prospects: Option<&Prospects>) {
    let Some(prospects) = prospects else {
        widgets::note(ui, "Counting…");
        return;
    };
    match prospects.par_lost_at() {
        Some(step) => widgets::check(ui, false, format!("Par was lost at step {step}")),
        None => widgets::check(ui, true, "Par is still possible"),
    }
    if let Some(step) = prospects.doomed_at() {
        widgets::check(
            ui,
            false,
            format!("The last raking was lost at step {step}"),
        );
    }
    let list = ScrollArea::vertical()
        .id_salt("remaining")
        .max_height(160.0);
    list.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (step, prospect) in prospects.steps().iter().enumerate().rev() {
            let rakings = counted(prospect.remaining.rakings, "raking");
            let at_par = grouped(prospect.remaining.at_par);
            widgets::note(ui, format!("Step {step}: {rakings}, {at_par} at par"));
        }
    });
}
