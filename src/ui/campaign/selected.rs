//! Fields set on all the selected gardens together.

use egui::{Response, TextEdit, Ui};
use strum::VariantArray;

use super::{CampaignNeeds, menu, slices};
use crate::figure::Face;
use crate::project::{Entry, GardenId, Place, Project, Scope, Status};
use crate::session::Session;
use crate::template::Role;
use crate::ui::commands::Command;
use crate::ui::kit::theme::font;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{counted, excerpt};

/// With a `slice`, moving and removing are of that slice, and leave the campaign as it is.
pub fn show(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &[GardenId], slice: Option<&str>) {
    let project = needs.session.project();
    let entries: Vec<&Entry> = ids.iter().filter_map(|&id| project.get(id)).collect();
    match entries[..] {
        [] => return,
        [only] => name_field(ui, needs.session, only),
        _ => widgets::statement(ui, counted(entries.len(), "garden")),
    };
    fields(ui, needs.session, &entries);

    let half = widgets::share(ui, 2);
    if let [only] = entries[..]
        && (slice.is_some() || only.place() != Place::Daily)
    {
        ui.horizontal(|ui| move_buttons(ui, needs, only, slice, half));
    }
    ui.horizontal(|ui| {
        parts::command_button(ui, needs.outbox, Command::Edit, half);
        parts::play_button(ui, needs.outbox, half);
    });
    ui.horizontal(|ui| {
        needs
            .outbox
            .wire(widgets::button(ui, "Replace…", half), Command::Replace);
        let add = widgets::button(ui, "Add to a slice…", half);
        egui::Popup::menu(&add).show(|ui| menu::slices_to_join(ui, needs, ids));
    });
    ui.horizontal(|ui| {
        let export = widgets::button(ui, "Export these…", half)
            .on_hover_text("As a contact sheet, or as a small campaign for a play-test");
        if export.clicked() {
            let part = Scope::Gardens(ids.iter().copied().collect());
            needs.outbox.request(Request::Excerpt(part));
        }
        let Some(name) = slice else {
            let delete = widgets::button(ui, "Delete", half);
            return needs.outbox.wire(delete, Command::Delete);
        };
        let take_out = widgets::button(ui, "Take out", half);
        if take_out.accessible_name("Take out of the slice").clicked() {
            slices::take_out(needs, name, ids);
        }
    });
    widgets::rule(ui);
}

fn name_field(ui: &mut Ui, session: &mut Session, entry: &Entry) -> Response {
    // The game knows a daily garden by its name, so that cannot be changed.
    if entry.id.day().is_some() {
        return widgets::serif(ui, excerpt(&entry.name), 22.0);
    }
    parts::garden_name_field(ui, session, "Garden's name", entry, name_edit)
        .on_hover_text("The name that players see")
}

fn name_edit(name: &mut String) -> TextEdit<'_> {
    widgets::text_edit(name, "Name", 1).font(font(Face::Serif, 19.0))
}

/// Changes some gardens, as one undo step of this name.
fn each(
    session: &mut Session,
    step: &str,
    ids: &[GardenId],
    change: impl Fn(&mut Project, GardenId),
) {
    session.edit(step, |project| {
        for &id in ids {
            change(project, id);
        }
    });
}

pub fn set_place(session: &mut Session, ids: &[GardenId], place: Place) {
    session.edit("Move gardens", |project| project.send_all_to(ids, place));
}

pub fn set_role(session: &mut Session, ids: &[GardenId], role: Role) {
    each(session, "Change the role", ids, |project, id| {
        project.set_role(id, role)
    });
}

pub fn set_status(session: &mut Session, ids: &[GardenId], status: Status) {
    each(session, "Change the status", ids, |project, id| {
        project.edit(id, |entry| entry.status = status);
    });
}

fn fields(ui: &mut Ui, session: &mut Session, entries: &[&Entry]) {
    let ids_of = |entries: &[&Entry]| entries.iter().map(|it| it.id).collect::<Vec<_>>();
    // A day has a status, and none of the other fields.
    let mut placed = entries.to_vec();
    placed.retain(|entry| entry.place() != Place::Daily);
    let ids = ids_of(&placed);

    let project = session.project();
    let place_name = |place| project.place_name(place);
    if let Some(place) = shared(
        ui,
        "Place",
        &placed,
        Entry::place,
        project.places(),
        place_name,
    ) {
        set_place(session, &ids, place);
    }
    let roles = Role::IN_CAMPAIGN;
    if let Some(role) = shared(
        ui,
        "Role",
        &placed,
        |it| it.role,
        roles,
        |it| it.to_string(),
    ) {
        set_role(session, &ids, role);
    }
    let statuses = Status::VARIANTS.iter().copied();
    if let Some(status) = shared(
        ui,
        "Status",
        entries,
        |it| it.status,
        statuses,
        |it| it.to_string(),
    ) {
        set_status(session, &ids_of(entries), status);
    }
    if placed.is_empty() {
        return;
    }
    let words = "Pinned: arranging keeps its role";
    if let Some(pinned) = flag(ui, words, &placed, |entry| entry.role_pinned) {
        each(session, "Pin the role", &ids, |project, id| {
            project.edit(id, |entry| entry.role_pinned = pinned)
        });
    }
    if let Some(demo) = flag(ui, "Demonstrated", &placed, |entry| entry.demo) {
        each(session, "Change the demonstration", &ids, |project, id| {
            project.edit(id, |entry| entry.demo = demo)
        });
    }
}

fn move_buttons(
    ui: &mut Ui,
    needs: &mut CampaignNeeds<'_>,
    entry: &Entry,
    slice: Option<&str>,
    width: f32,
) {
    let project = needs.session.project();
    let list = match slice {
        Some(name) => project.in_slice(name),
        None => project.at(entry.place()),
    };
    let index = list
        .iter()
        .position(|other| other.id == entry.id)
        .unwrap_or(0);
    // A garden is placed before another, so one step later is before the next but one.
    for (words, before) in [
        ("Move earlier", index.saturating_sub(1)),
        ("Move later", index + 2),
    ] {
        if !widgets::button(ui, words, width).clicked() {
            continue;
        }
        let before = list.get(before).map(|other| other.id);
        match slice {
            // The first garden can go no earlier.
            Some(_) if before == Some(entry.id) => {}
            Some(name) => needs.session.edit("Reorder a slice", |project| {
                project.put_in_slice(name, &[entry.id], before);
            }),
            None => needs.move_gardens("Move the garden", |project| {
                project.place(entry.id, entry.place(), before)
            }),
        }
    }
}

/// A menu that shows what the gardens share, or "mixed". Returns what was chosen.
fn shared<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    entries: &[&Entry],
    of: fn(&Entry) -> T,
    options: impl IntoIterator<Item = T>,
    in_words: impl Fn(T) -> String,
) -> Option<T> {
    let first = of(entries.first()?);
    let all_agree = entries.iter().all(|entry| of(entry) == first);
    let now = all_agree.then_some(first);
    let words = |value: &Option<T>| value.map_or("mixed".to_owned(), &in_words);
    widgets::captioned(ui, name, |ui| {
        widgets::choice(
            ui,
            name,
            &now,
            options.into_iter().map(Some),
            words,
            ui.available_width(),
        )
    })
    .flatten()
}

/// A checkbox that shows what the gardens share, or a dash. Returns what it was set to.
fn flag(ui: &mut Ui, name: &str, entries: &[&Entry], of: fn(&Entry) -> bool) -> Option<bool> {
    let mut all = entries.iter().all(|entry| of(entry));
    let mixed = !all && entries.iter().any(|entry| of(entry));
    ui.add(egui::Checkbox::new(&mut all, name).indeterminate(mixed))
        .changed()
        .then_some(all)
}
