//! The menu of a garden's card, row or day. It acts on all that are selected.

use egui::{Response, Ui};
use strum::VariantArray;

use super::{CampaignNeeds, selected, slices};
use crate::project::{GardenId, Status};
use crate::template::Role;
use crate::ui::commands::Command;
use crate::ui::kit::selection::Selection;
use crate::ui::parts;
use crate::words::{capitalised, excerpt};

/// One of the gardens that a tab shows.
pub struct Shown<'a> {
    pub id: GardenId,
    /// All of them, in order.
    pub order: &'a [GardenId],
    /// The slice that it is shown in, if it is.
    pub slice: Option<&'a str>,
}

/// Gives a card or a row its menu. A right click selects it, unless it is among the selected.
pub fn attach(
    response: &Response,
    needs: &mut CampaignNeeds<'_>,
    selection: &mut Selection<GardenId>,
    shown: &Shown<'_>,
) {
    if response.secondary_clicked() {
        if !selection.all.contains(&shown.id) {
            selection.only(shown.id);
        }
        selection.focus = Some(shown.id);
        *needs.selected = Some(shown.id);
    }
    response.context_menu(|ui| {
        let mut ids = shown.order.to_vec();
        ids.retain(|id| selection.all.contains(id));
        items(ui, needs, &ids, shown.slice);
    });
}

fn items(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &[GardenId], slice: Option<&str>) {
    for command in [Command::Edit, Command::Play, Command::Replace] {
        parts::context_item(ui, needs.outbox, command);
    }
    ui.separator();
    if ids.iter().any(|id| id.day().is_none()) {
        ui.menu_button("Move to", |ui| places(ui, needs, ids));
        ui.menu_button("Set the role", |ui| roles(ui, needs, ids));
    }
    ui.menu_button("Set the status", |ui| statuses(ui, needs, ids));
    ui.menu_button("Add to a slice", |ui| slices_to_join(ui, needs, ids));
    if let Some(name) = slice
        && ui.button("Take out of this slice").clicked()
    {
        slices::take_out(needs, name, ids);
    }
    ui.separator();
    for command in [Command::Copy, Command::CopyLink, Command::Delete] {
        parts::context_item(ui, needs.outbox, command);
    }
}

fn item(ui: &mut Ui, words: impl ToString) -> bool {
    let button = egui::Button::new(capitalised(&words.to_string()));
    ui.add(button.wrap_mode(egui::TextWrapMode::Extend))
        .clicked()
}

pub fn places(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &[GardenId]) {
    let project = needs.session.project();
    egui::ScrollArea::vertical().show(ui, |ui| {
        for place in project.places() {
            if item(ui, project.place_name(place)) {
                selected::set_place(needs.session, ids, place);
            }
        }
    });
}

pub fn roles(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &[GardenId]) {
    for role in Role::IN_CAMPAIGN {
        if item(ui, role) {
            selected::set_role(needs.session, ids, role);
        }
    }
}

pub fn statuses(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &[GardenId]) {
    for &status in Status::VARIANTS {
        if item(ui, status) {
            selected::set_status(needs.session, ids, status);
        }
    }
}

pub fn slices_to_join(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, ids: &[GardenId]) {
    if item(ui, "A new slice") {
        slices::new_slice(needs, ids);
    }
    let project = needs.session.project();
    egui::ScrollArea::vertical().show(ui, |ui| {
        for name in project.settings.slices.keys() {
            if item(ui, excerpt(name)) {
                slices::add_to(needs, name, ids);
            }
        }
    });
}
