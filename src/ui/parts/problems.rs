//! Problems and checks as lines with a mark, and the links that mend or accept one.

use egui::{Button, Id, Key, Ui};

use crate::check::{Code, Problem, Severity};
use crate::figure::Face;
use crate::generate::Proof;
use crate::project::{Entry, GardenId, Place};
use crate::session::Session;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::outbox::{Outbox, Request};
use crate::words::{capitalised, counted, excerpt};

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
        problem(ui, session, outbox, next);
        previous = Some(next);
    }
}

/// The one line that stands for the warnings of many gardens without a poem, if there are any.
pub fn without_poems(ui: &mut Ui, outbox: &mut Outbox, gardens: usize) {
    if gardens == 0 {
        return;
    }
    ui.add_space(5.0);
    let words = format!(
        "{} have no poem. The playable page works without poems; the game's own build does not",
        counted(gardens, "garden")
    );
    widgets::caution(ui, words);
    ui.indent("without poems", |ui| {
        let link = widgets::link(ui, "go to Poems")
            .on_hover_text("Or open a garden, and accept its warning there");
        if link.clicked() {
            outbox.request(Request::ShowPoem(None));
        }
    });
}

/// A problem in one line, with its garden's name and no links.
pub fn remark(ui: &mut Ui, problem: &Problem) {
    let subject = excerpt(problem.garden.as_deref().unwrap_or_default());
    let words = format!("“{subject}”: {}", problem.message);
    match problem.severity {
        Severity::Error | Severity::Warning => widgets::caution(ui, words),
        Severity::Advice => widgets::suggestion(ui, words),
        Severity::Accepted => widgets::check(ui, true, words),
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

/// One problem, with links to what can be done about it.
pub fn problem(ui: &mut Ui, session: &mut Session, outbox: &mut Outbox, problem: &Problem) {
    let id = ui
        .scope_id()
        .with((problem.id, problem.code.to_string(), &problem.message));
    let words = capitalised(&problem.message);
    match problem.severity {
        Severity::Error => widgets::check(ui, false, format!("{words}. This stops an export")),
        Severity::Warning => widgets::caution(ui, words),
        Severity::Advice => widgets::suggestion(ui, words),
        Severity::Accepted => widgets::check(ui, true, words),
    }
    ui.indent(id, |ui| {
        if problem.severity == Severity::Accepted {
            return offer_to_take_back(ui, session, problem);
        }
        // The half-typed note is kept in egui's memory.
        if let Some(note) = ui.data_mut(|data| data.remove_temp::<String>(id)) {
            return note_field(ui, session, problem, id, note);
        }
        ui.spacing_mut().interact_size.y = 18.0;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            offer_to_mend(ui, session, outbox, problem);
            match problem.severity {
                Severity::Error | Severity::Accepted => {}
                _ if problem.code == Code::TextReview => offer_to_confirm(ui, session, problem),
                _ => offer_to_accept(ui, id),
            }
        });
    });
}

fn offer_to_mend(ui: &mut Ui, session: &mut Session, outbox: &mut Outbox, problem: &Problem) {
    let project = session.project();
    let ids = problem.id.iter().chain(&problem.others);
    let gardens: Vec<&Entry> = ids.filter_map(|&id| project.get(id)).collect();
    if problem.code.is_of_the_rules() {
        offer_to_replace(ui, outbox, &gardens);
    }
    if gardens.len() > 1 && widgets::link(ui, "show them").clicked() {
        let ids: Vec<GardenId> = gardens.iter().map(|entry| entry.id).collect();
        outbox.request(Request::ShowGardens(ids));
    }

    let is_of_the_worlds = matches!(
        problem.code,
        Code::Gap | Code::EarlyRule | Code::ManyWorlds | Code::UnusedRule
    );
    if is_of_the_worlds {
        outbox.wire(widgets::link(ui, "edit the worlds"), Command::EditWorlds);
    }
    let is_of_a_poem = matches!(
        problem.code,
        Code::NoPoem | Code::PoemField | Code::RepeatedPoem
    );
    if is_of_a_poem && widgets::link(ui, "go to Poems").clicked() {
        outbox.request(Request::ShowPoem(problem.id));
    }
    if problem.code == Code::Daily
        && project.at(Place::Daily).is_empty()
        && widgets::link(ui, "do without a daily year").clicked()
    {
        session.edit("Switch the daily year", |project| {
            project.settings_mut().has_daily_year = false;
        });
    }
}

/// A link for one garden, and a menu for several.
fn offer_to_replace(ui: &mut Ui, outbox: &mut Outbox, gardens: &[&Entry]) {
    match gardens {
        [] => {}
        [only] => {
            let link = widgets::link(ui, "replace it…");
            if link
                .accessible_name(format!("Replace {}", only.name))
                .clicked()
            {
                outbox.request(Request::Replace(only.id));
            }
        }
        several => {
            widgets::link_menu(ui, "replace one…", |ui| {
                for entry in several {
                    if ui
                        .button(format!("Replace “{}”", excerpt(&entry.name)))
                        .clicked()
                    {
                        outbox.request(Request::Replace(entry.id));
                    }
                }
            });
        }
    }
}

/// A link, which opens a field for the note.
fn offer_to_accept(ui: &mut Ui, id: Id) {
    let link = widgets::link(ui, "accept with a note")
        .on_hover_text("It then counts as settled, until this garden's rules change");
    if link.clicked() {
        ui.data_mut(|data| data.insert_temp(id, String::new()));
        ui.memory_mut(|memory| memory.request_focus(id.with("note")));
    }
}

fn note_field(ui: &mut Ui, session: &mut Session, problem: &Problem, id: Id, mut note: String) {
    let field =
        widgets::text_edit(&mut note, "Why is it fine? Then press Enter", 1).id(id.with("note"));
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
