//! What the designer says about a garden: its place, its poem, how the game presents it, and
//! private notes.

use egui::Ui;
use strum::VariantArray;

use crate::project::{Entry, Holder, Place, Project, Status};
use crate::template::Role;
use crate::ui::commands::{Command, Screen};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::on_one_line;

/// The sections that are seldom needed while painting.
pub fn folds(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    if entry.place() != Place::Daily {
        let project = needs.session.project();
        let first_line = match project.poem_of(Holder::Garden(entry.id)) {
            Some(poem) => poem.opening().to_owned(),
            None if entry.poem.is_some() => "missing".to_owned(),
            None => "none yet".to_owned(),
        };
        widgets::fold(ui, "Poem", &first_line, |ui| poem(ui, needs, entry));
        let intro = on_one_line(entry.intro.as_deref().unwrap_or("no intro"));
        widgets::fold(ui, "In the game", &intro, |ui| {
            presentation(ui, needs, entry)
        });
    }
    let mut summary = entry.status.to_string();
    if !entry.notes.is_empty() {
        summary += &format!(" · {}", on_one_line(&entry.notes));
    }
    widgets::fold(ui, "Status, notes", &summary, |ui| {
        private(ui, needs, entry)
    });
}

fn private(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let status = widgets::captioned(ui, "Status", |ui| {
        widgets::choice(
            ui,
            "Status",
            &entry.status,
            Status::VARIANTS.iter().copied(),
            Status::to_string,
            ui.available_width(),
        )
    });
    if let Some(status) = status {
        needs
            .session
            .edit_garden("Change the status", entry.id, |entry| entry.status = status);
    }
    parts::TextField::new("Notes", entry.id, &entry.notes).show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "Notes, which are never exported", 3),
        |project, text| project.edit(entry.id, |entry| entry.notes = text.to_owned()),
    );
    if let Some(origin) = &entry.origin {
        widgets::note(ui, origin.in_words());
    }
}

pub fn place(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    if entry.place() == Place::Daily {
        heading(ui, needs, "Daily garden");
        let recipe = entry.spec.as_deref().unwrap_or_default();
        widgets::note(ui, format!("Recipe: {recipe}"));
        return;
    }
    let half = widgets::share(ui, 2);
    heading(ui, needs, "Place");
    ui.horizontal(|ui| {
        place_choice(ui, needs, entry, half);
        role_choice(ui, needs, entry, half);
    });
}

fn heading(ui: &mut Ui, needs: &mut GardenNeeds<'_>, title: &str) {
    widgets::rule(ui);
    widgets::heading_with(ui, title, |ui| {
        let link = widgets::link(ui, "replace this garden…");
        needs.outbox.wire(link, Command::Replace);
    });
}

fn place_choice(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, width: f32) {
    let project = needs.session.project();
    let mut picked = None;
    let now = entry.place();
    widgets::menu(ui, "World", &project.place_name(now), width, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        // It comes first, since the menu is too long to be seen whole.
        if let Some(place) = project.place_for(entry) {
            let words = format!("{} · suits it", project.place_name(place));
            if ui.selectable_label(false, words).clicked() {
                picked = Some(place);
            }
            ui.separator();
        }
        for place in project.places() {
            let item = ui.selectable_label(place == now, project.place_name(place));
            if item.clicked() && place != now {
                picked = Some(place);
            }
        }
    });
    if let Some(place) = picked {
        needs.session.edit("Move the garden", |project| {
            project.send_to(entry.id, place)
        });
    }
}

fn role_choice(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, width: f32) {
    let roles = Role::IN_CAMPAIGN;
    if let Some(role) = widgets::choice(ui, "Role", &entry.role, roles, Role::to_string, width) {
        needs
            .session
            .edit_garden("Change the role", entry.id, |entry| entry.role = role);
    }
}

fn poem(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let project = needs.session.project();
    if let Some(poem) = project.poem_of(Holder::Garden(entry.id)) {
        parts::poem_card(ui, poem, 16.0, parts::PoemCard::WithOriginal);
    } else if let Some(pairing) = &entry.poem {
        widgets::alarm(
            ui,
            format!("Its poem, \"{}\", is missing from poems/.", pairing.id),
        );
    } else {
        widgets::note(ui, "No poem yet");
    }
    let verb = if entry.poem.is_some() {
        "change"
    } else {
        "choose"
    };
    let link = widgets::link(ui, verb).accessible_name("Change the poem");
    if link.clicked() {
        needs
            .outbox
            .request(Request::Command(Command::Go(Screen::Poems)));
    }
}

fn presentation(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    intro(ui, needs, entry);
    super::pair::field(ui, needs, entry);
    widgets::captioned(ui, "Tone", |ui| tone(ui, needs, entry));
    let mut demo = entry.demo;
    let switch = ui
        .checkbox(&mut demo, "Demonstrated")
        .on_hover_text("The monk rakes it once before the player does");
    if switch.changed() {
        needs
            .session
            .edit_garden("Change the demonstration", entry.id, |entry| {
                entry.demo = demo
            });
    }
}

fn intro(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let id = entry.id;
    let set_intro = |project: &mut Project, text: &str| {
        project.edit(id, |entry| entry.write_intro(text));
    };
    parts::TextField::new("Intro", id, entry.intro.as_deref().unwrap_or_default()).show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "The line shown on entering", 2),
        set_intro,
    );
    if entry.extra && entry.intro.is_some() {
        widgets::note(ui, "An extra is exported without its intro.");
    }
}

fn tone(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let mut tone = entry.tone;
    ui.spacing_mut().slider_width = ui.available_width() - 60.0;
    let slider = egui::Slider::new(&mut tone, 0.0..=1.0)
        .max_decimals(2)
        .clamping(egui::SliderClamping::Edits)
        .show_value(false);
    let response = ui
        .add(slider)
        .accessible_name("Tone")
        .on_hover_text("How strongly the checkerboard shows");
    parts::edit_with(needs.session, &response, "Change the tone", |project| {
        project.edit(entry.id, |entry| entry.tone = tone);
    });
    widgets::note(ui, format!("{tone:.2}"));
}
