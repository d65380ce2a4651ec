//! Fields set on all the selected gardens together.

use std::collections::BTreeSet;

use egui::Ui;
use strum::VariantArray;

use super::CampaignNeeds;
use crate::project::{Entry, GardenId, Place, Project, Scope, Status};
use crate::session::Session;
use crate::template::{Role, World};
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{counted, excerpt};

pub fn show(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &BTreeSet<GardenId>) {
    let project = needs.session.project();
    let entries = project.sorted(|entry| ids.contains(&entry.id) && entry.place() != Place::Daily);
    let title = match entries[..] {
        [] => return,
        [only] => excerpt(&only.name),
        _ => counted(entries.len(), "garden"),
    };
    widgets::serif(ui, title, 22.0);
    fields(ui, needs.session, &entries);

    let half = widgets::share(ui, 2);
    if let [only] = entries[..] {
        ui.horizontal(|ui| move_buttons(ui, needs, only, half));
    }
    ui.horizontal(|ui| {
        parts::command_button(ui, needs.outbox, Command::Edit, half);
        needs
            .outbox
            .wire(widgets::button(ui, "Play (P)", half), Command::Play);
    });
    ui.horizontal(|ui| {
        let export = widgets::button(ui, "Export these…", half)
            .on_hover_text("As a contact sheet, or as a small campaign for a play-test");
        if export.clicked() {
            needs
                .outbox
                .request(Request::Excerpt(Scope::Gardens(ids.clone())));
        }
        needs
            .outbox
            .wire(widgets::button(ui, "Delete", half), Command::Delete);
    });
    widgets::rule(ui);
}

fn fields(ui: &mut Ui, session: &mut Session, entries: &[&Entry]) {
    // Changes every garden, as one undo step of this name.
    let mut each = |name: &str, change: &dyn Fn(&mut Project, GardenId)| {
        session.edit(name, |project| {
            for entry in entries {
                change(project, entry.id);
            }
        });
    };
    let places = World::all()
        .flat_map(|world| [Place::path(world), Place::extras(world)])
        .chain([Place::Drafts]);
    if let Some(place) = shared(ui, "Place", entries, Entry::place, places) {
        each("Move gardens", &|project, id| project.send_to(id, place));
    }
    if let Some(role) = shared(ui, "Role", entries, |entry| entry.role, Role::IN_CAMPAIGN) {
        each("Change the role", &|project, id| {
            project.edit(id, |entry| entry.role = role)
        });
    }
    let statuses = Status::VARIANTS.iter().copied();
    if let Some(status) = shared(ui, "Status", entries, |entry| entry.status, statuses) {
        each("Change the status", &|project, id| {
            project.edit(id, |entry| entry.status = status)
        });
    }
    let words = "Pinned: arranging keeps its role";
    if let Some(pinned) = flag(ui, words, entries, |entry| entry.role_pinned) {
        each("Pin the role", &|project, id| {
            project.edit(id, |entry| entry.role_pinned = pinned)
        });
    }
    if let Some(demo) = flag(ui, "Demonstrated", entries, |entry| entry.demo) {
        each("Change the demonstration", &|project, id| {
            project.edit(id, |entry| entry.demo = demo)
        });
    }
}

fn move_buttons(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, entry: &Entry, width: f32) {
    let project = needs.session.project();
    let list = project.at(entry.place());
    let index = list
        .iter()
        .position(|other| other.id == entry.id)
        .unwrap_or(0);
    // A garden is placed before another, so one step later is before the next but one.
    for (words, before) in [
        ("Move earlier", index.saturating_sub(1)),
        ("Move later", index + 2),
    ] {
        if widgets::button(ui, words, width).clicked() {
            let before = list.get(before).map(|other| other.id);
            needs.move_gardens("Move the garden", |project| {
                project.place(entry.id, entry.place(), before)
            });
        }
    }
}

/// A menu that shows what the gardens share, or "mixed". Returns what was chosen.
fn shared<T: Copy + PartialEq + ToString>(
    ui: &mut Ui,
    name: &str,
    entries: &[&Entry],
    of: fn(&Entry) -> T,
    options: impl IntoIterator<Item = T>,
) -> Option<T> {
    let first = of(entries[0]);
    let all_agree = entries.iter().all(|entry| of(entry) == first);
    let now = all_agree.then_some(first);
    let words = |value: &Option<T>| value.map_or("mixed".to_owned(), |value| value.to_string());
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
