//! What the designer says about a garden: its place, its poem, how the game presents it, and private notes.

use egui::Ui;
use strum::VariantArray;

use crate::project::{Entry, Holder, Place, Project, Status};
use crate::template::{Role, World};
use crate::ui::commands::{Command, Screen};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;

pub fn show(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    if entry.place() == Place::Daily {
        widgets::section(ui, "Daily garden");
        widgets::note(
            ui,
            format!("Recipe: {}", entry.spec.as_deref().unwrap_or_default()),
        );
    } else {
        place(ui, needs, entry);
        poem(ui, needs, entry);
        presentation(ui, needs, entry);
    }
    widgets::section(ui, "Private: never exported");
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
        |text| widgets::text_edit(text, "Notes", 3),
        |project, text| project.edit(entry.id, |entry| entry.notes = text.to_owned()),
    );
    if let Some(origin) = &entry.origin {
        widgets::note(
            ui,
            format!(
                "Generated as {}, seed {}, attempt {}",
                origin.recipe.spec(),
                origin.seed,
                origin.attempt
            ),
        );
    }
}

fn place(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let (id, half) = (entry.id, widgets::share(ui, 2));
    widgets::section(ui, "Place");
    ui.horizontal(|ui| {
        let words =
            |world: &Option<World>| world.map_or("Drafts".to_owned(), |world| world.to_string());
        if let Some(world) = widgets::choice(
            ui,
            "World",
            &entry.world,
            World::all().map(Some).chain([None]),
            words,
            half,
        ) {
            needs
                .session
                .edit("Change the world", |project| project.move_to(id, world));
        }
        if let Some(role) = widgets::choice(
            ui,
            "Role",
            &entry.role,
            Role::IN_CAMPAIGN,
            Role::to_string,
            half,
        ) {
            needs
                .session
                .edit_garden("Change the role", id, |entry| entry.role = role);
        }
    });
    ui.horizontal(|ui| {
        ui.allocate_ui(egui::vec2(half, 26.0), |ui| {
            super::pair::field(ui, needs, entry)
        });
        let mut extra = entry.extra;
        let switch = ui
            .add_enabled(
                entry.world.is_some(),
                egui::Checkbox::new(&mut extra, "Extra"),
            )
            .on_hover_text("Optional, and listed after the world's main path");
        if let Some(world) = entry.world.filter(|_| switch.changed()) {
            needs.session.edit("Move the garden", |project| {
                project.place(id, Place::World { world, extra }, None)
            });
        }
    });
}

fn poem(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let project = needs.session.project();
    widgets::rule(ui);
    widgets::heading_with(ui, "Poem", |ui| {
        if widgets::link(
            ui,
            if entry.poem.is_some() {
                "change"
            } else {
                "choose"
            },
        )
        .accessible_name("Change the poem")
        .clicked()
        {
            needs
                .outbox
                .request(Request::Command(Command::Go(Screen::Poems)));
        }
    });
    match (project.poem_of(Holder::Garden(entry.id)), &entry.poem) {
        (Some(poem), _) => parts::poem_card(ui, poem, 16.0, parts::PoemCard::WithOriginal),
        (None, Some(pairing)) => widgets::alarm(
            ui,
            format!("Its poem, \"{}\", is missing from poems/.", pairing.id),
        ),
        (None, None) => widgets::note(ui, "No poem yet"),
    };
}

fn presentation(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
    let (id, mut tone, mut demo) = (entry.id, entry.tone, entry.demo);
    widgets::section(ui, "In the game");
    let set_intro = |project: &mut Project, text: &str| {
        project.edit(id, |entry| {
            entry.intro = Some(text.to_owned()).filter(|text| !text.is_empty())
        })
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
    widgets::captioned(ui, "Tone", |ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 60.0;
        let slider = ui.add(
            egui::Slider::new(&mut tone, 0.0..=1.0)
                .max_decimals(2)
                .clamping(egui::SliderClamping::Edits)
                .show_value(false),
        );
        parts::edit_with(
            needs.session,
            &slider
                .accessible_name("Tone")
                .on_hover_text("How strongly the checkerboard shows"),
            "Change the tone",
            |project| project.edit(id, |entry| entry.tone = tone),
        );
        widgets::note(ui, format!("{tone:.2}"));
    });
    if ui
        .checkbox(&mut demo, "Demonstrated")
        .on_hover_text("The monk rakes it once before the player does")
        .changed()
    {
        needs
            .session
            .edit_garden("Change the demonstration", id, |entry| entry.demo = demo);
    }
}
