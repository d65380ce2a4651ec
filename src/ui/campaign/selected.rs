//! Fields set on all the selected gardens together.

use crate::ui::parts;
use std::collections::BTreeSet;

use egui::Ui;
use strum::VariantArray;

use crate::project::{Entry, GardenId, Place, Project, Scope, Status};
use crate::template::{Role, World};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::{counted, excerpt};

/// A menu that shows what the gardens share, or "mixed".
fn shared<T: Copy + PartialEq + ToString>(
    ui: &mut Ui,
    name: &str,
    entries: &[&Entry],
    of: fn(&Entry) -> T,
    options: impl IntoIterator<Item = T>,
) -> Option<T> {
    let now = Some(of(entries[0])).filter(|&first| entries.iter().all(|entry| of(entry) == first));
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

fn flag(ui: &mut Ui, name: &str, entries: &[&Entry], of: fn(&Entry) -> bool) -> Option<bool> {
    let mut all = entries.iter().all(|entry| of(entry));
    let mixed = !all && entries.iter().any(|entry| of(entry));
    ui.add(egui::Checkbox::new(&mut all, name).indeterminate(mixed))
        .changed()
        .then_some(all)
}

pub fn show(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &BTreeSet<GardenId>) {
    let project = needs.session.project();
    let entries = project.sorted(|entry| ids.contains(&entry.id) && entry.place() != Place::Daily);
    let Some(first) = entries.first() else { return };
    widgets::serif(
        ui,
        if entries.len() == 1 {
            excerpt(&first.name)
        } else {
            counted(entries.len(), "garden")
        },
        22.0,
    );
    let mut each = |name: &str, change: &dyn Fn(&mut Project, GardenId)| {
        needs.session.edit(name, |project| {
            entries.iter().for_each(|entry| change(project, entry.id))
        })
    };
    let places = World::all()
        .flat_map(|world| [false, true].map(|extra| Place::World { world, extra }))
        .chain([Place::Drafts]);
    if let Some(place) = shared(ui, "Place", &entries, Entry::place, places) {
        each("Move gardens", &|project, id| {
            project.place(id, place, None)
        });
    }
    if let Some(role) = shared(ui, "Role", &entries, |entry| entry.role, Role::IN_CAMPAIGN) {
        each("Change the role", &|project, id| {
            project.edit(id, |entry| entry.role = role)
        });
    }
    if let Some(status) = shared(
        ui,
        "Status",
        &entries,
        |entry| entry.status,
        Status::VARIANTS.iter().copied(),
    ) {
        each("Change the status", &|project, id| {
            project.edit(id, |entry| entry.status = status)
        });
    }
    if let Some(pinned) = flag(ui, "Pinned: arranging keeps its role", &entries, |entry| {
        entry.role_pinned
    }) {
        each("Pin the role", &|project, id| {
            project.edit(id, |entry| entry.role_pinned = pinned)
        });
    }
    if let Some(demo) = flag(ui, "Demonstrated", &entries, |entry| entry.demo) {
        each("Change the demonstration", &|project, id| {
            project.edit(id, |entry| entry.demo = demo)
        });
    }
    let half = widgets::share(ui, 2);
    if let [only] = entries[..] {
        let list = project.at(only.place());
        let place = list
            .iter()
            .position(|entry| entry.id == only.id)
            .unwrap_or(0);
        ui.horizontal(|ui| {
            for (words, before) in [
                ("Move earlier", place.saturating_sub(1)),
                ("Move later", place + 2),
            ] {
                if widgets::button(ui, words, half).clicked() {
                    each("Move the garden", &|project, id| {
                        project.place(id, only.place(), list.get(before).map(|entry| entry.id))
                    });
                }
            }
        });
    }
    ui.horizontal(|ui| {
        parts::command_button(ui, needs.outbox, Command::Edit, half);
        needs
            .outbox
            .wire(widgets::button(ui, "Play (P)", half), Command::Play);
    });
    ui.horizontal(|ui| {
        if widgets::button(ui, "Export these…", half)
            .on_hover_text("As a contact sheet, or as a small campaign for a play-test")
            .clicked()
        {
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
