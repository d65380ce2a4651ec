//! A world's slots, as a row of letters that each have a menu.

use egui::{Popup, Ui};

use super::fields::Editing;
use crate::template::{Outline, Role};
use crate::ui::kit::widgets;
use crate::words::capitalised;

const WIDTH: f32 = 26.0;
const STEP: &str = "Change the slots";

pub(super) fn show(ui: &mut Ui, editing: &mut Editing<'_>, outline: &Outline) {
    widgets::heading(ui, "Slots of the main path");
    let has_room = outline.slots.len() < Outline::MOST_SLOTS;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 2.0;
        for (index, role) in outline.slots.iter().enumerate() {
            // A button that is cut short would never wrap to the next row.
            if ui.available_size_before_wrap().x < WIDTH {
                ui.end_row();
            }
            let slot = widgets::button(ui, &role.letter().to_string(), WIDTH)
                .accessible_name(format!("Slot {}: {role}", index + 1))
                .on_hover_text(format!(
                    "{}. {}",
                    capitalised(&role.to_string()),
                    role.meaning()
                ));
            let mut menu = Popup::menu(&slot);
            if slot.secondary_clicked() {
                menu = menu.open_memory(egui::SetOpenCommand::Bool(true));
            }
            menu.show(|ui| slot_menu(ui, editing, index, has_room));
        }
        if has_room {
            if ui.available_size_before_wrap().x < WIDTH {
                ui.end_row();
            }
            let add = widgets::button(ui, "+", WIDTH).accessible_name("Add a slot");
            Popup::menu(&add.on_hover_text("Add a slot at the end, or before the capstone")).show(
                |ui| {
                    if let Some(role) = role_items(ui) {
                        editing.change(STEP, |outline| outline.add_slot(role));
                    }
                },
            );
        }
    });
    if !outline.slots.is_empty() {
        widgets::note(ui, capitalised(&Role::in_order(&outline.slots)));
    }
}

fn slot_menu(ui: &mut Ui, editing: &mut Editing<'_>, index: usize, has_room: bool) {
    if let Some(role) = role_items(ui) {
        editing.change(STEP, |outline| outline.slots[index] = role);
    }
    ui.separator();
    if has_room {
        ui.menu_button("Insert before it", |ui| {
            if let Some(role) = role_items(ui) {
                editing.change(STEP, |outline| outline.slots.insert(index, role));
            }
        });
    }
    if ui.button("Remove this slot").clicked() {
        editing.change(STEP, |outline| _ = outline.slots.remove(index));
    }
}

fn role_items(ui: &mut Ui) -> Option<Role> {
    let mut picked = None;
    for role in Role::IN_CAMPAIGN {
        let words = capitalised(&role.to_string());
        let item = egui::Button::new(format!("{words} ({})", role.letter()));
        if ui
            .add(item)
            .accessible_name(words)
            .on_hover_text(role.meaning())
            .clicked()
        {
            picked = Some(role);
        }
    }
    picked
}
