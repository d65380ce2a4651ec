//! Problems and checks as lines with a mark, and the controls that accept a warning.

use egui::{Button, Id, Key, Ui};

use crate::check::{Code, Problem, Severity};
use crate::figure::Face;
use crate::generate::Proof;
use crate::project::Entry;
use crate::session::Session;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::outbox::{Outbox, Request};
use crate::words::{capitalised, excerpt};

/// Problems, under the names of what they are about. A click on a garden's name goes to it.
pub fn problems<'a>(
    ui: &mut Ui,
    session: &mut Session,
    outbox: &mut Outbox,
    problems: impl IntoIterator<Item = &'a Problem>,
) {
    let mut previous: Option<&Problem> = None;
    for next in problems {
        if previous.is_none_or(|previous| previous.id != next.id) {
            subject(ui, outbox, next);
        }
        problem(ui, session, next);
        previous = Some(next);
    }
}

/// The heading over the problems of one garden, or of the campaign.
fn subject(ui: &mut Ui, outbox: &mut Outbox, problem: &Problem) {
    ui.add_space(5.0);
    let ink = palette(ui).ink;
    let (Some(id), Some(name)) = (problem.id, &problem.garden) else {
        ui.label(text("The campaign", Face::Medium, 13.0, ink));
        return;
    };
    let title = text(excerpt(name), Face::Medium, 13.0, ink);
    let link = ui
        .add(Button::new(title).frame(false).small())
        .accessible_name(format!("Go to {name}"))
        .on_hover_text("Open this garden");
    if link.clicked() {
        outbox.request(Request::Edit(id));
    }
}

/// One problem. A warning can be accepted here, and an acceptance taken back.
pub fn problem(ui: &mut Ui, session: &mut Session, problem: &Problem) {
    let id = ui
        .scope_id()
        .with((problem.id, problem.code.to_string(), &problem.message));
    let words = capitalised(&problem.message);
    match problem.severity {
        Severity::Error => widgets::check(ui, false, format!("{words}. This stops an export")),
        Severity::Warning => widgets::caution(ui, words),
        Severity::Accepted => widgets::check(ui, true, words),
    }
    ui.indent(id, |ui| match problem.severity {
        Severity::Error => {}
        Severity::Warning if problem.code == Code::TextReview => {
            offer_to_confirm(ui, session, problem)
        }
        Severity::Warning => offer_to_accept(ui, session, problem, id),
        Severity::Accepted => offer_to_take_back(ui, session, problem),
    });
}

/// A link, which opens a field for the note. The half-typed note is kept in egui's memory, at `id`.
fn offer_to_accept(ui: &mut Ui, session: &mut Session, problem: &Problem, id: Id) {
    let field_id = id.with("note");
    let Some(mut note) = ui.data_mut(|data| data.remove_temp::<String>(id)) else {
        let link = widgets::link(ui, "accept with a note")
            .on_hover_text("It then passes a strict check, until this garden's rules change");
        if link.clicked() {
            ui.data_mut(|data| data.insert_temp(id, String::new()));
            ui.memory_mut(|memory| memory.request_focus(field_id));
        }
        return;
    };

    let field = widgets::text_edit(&mut note, "Why is it fine? Then press Enter", 1).id(field_id);
    let field = ui.add(field).accessible_name("Note on the warning");
    if !field.lost_focus() {
        ui.data_mut(|data| data.insert_temp(id, note));
        return;
    }
    let abandoned = ui.input(|input| input.key_pressed(Key::Escape));
    if !abandoned && !note.trim().is_empty() {
        session.edit("Accept a warning", |project| {
            problem.accept(project, Some(note))
        });
    }
}

fn offer_to_confirm(ui: &mut Ui, session: &mut Session, problem: &Problem) {
    let link = widgets::link(ui, "the words still hold")
        .on_hover_text("Or rewrite them: the intro is in the Garden view, and the note in Poems");
    if link.clicked()
        && let Some(id) = problem.id
    {
        session.edit_garden("Confirm the words", id, Entry::mark_reviewed);
    }
}

fn offer_to_take_back(ui: &mut Ui, session: &mut Session, problem: &Problem) {
    let note = problem.note.as_deref().unwrap_or_default();
    widgets::note(ui, format!("Accepted: {note}"));
    if widgets::link(ui, "take back").clicked() {
        session.edit("Take back an acceptance", |project| {
            problem.accept(project, None)
        });
    }
}

/// Each thing that a teaching pair must show, ticked or crossed.
pub fn checklist(ui: &mut Ui, proof: &Proof) {
    for check in &proof.checks {
        widgets::check(ui, check.holds, &check.text);
    }
}
