//! The middle of the view for a figure: its controls, round its live preview.

use egui::{Popup, PopupCloseBehavior, Ui, UiBuilder};

use super::Figures;
use crate::figure::View;
use crate::project::Scope;
use crate::ui::commands::Command;
use crate::ui::export::{ExportNeeds, choices, style};
use crate::ui::kit::widgets;
use crate::ui::parts::{self, choose_scope};

/// The width of the column of choices.
const CHOICES: f32 = 250.0;

impl Figures {
    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let is_narrow = widgets::is_narrow(ui);
        let has_a_column = ui.available_width() > 2.6 * CHOICES;
        ui.horizontal_wrapped(|ui| {
            self.gardens(ui, needs, selection, if is_narrow { 150.0 } else { 200.0 });
            style::presets(ui, &mut self.style);
            if !has_a_column {
                self.choices_in_a_popup(ui, needs);
            }
        });

        widgets::footer(ui, "figure actions", 40.0, |ui| {
            widgets::right(ui, |ui| {
                self.copy_and_save(ui, needs);
                if !is_narrow {
                    self.preset_controls(ui, needs);
                }
            });
        });
        if is_narrow {
            widgets::footer(ui, "preset actions", 36.0, |ui| {
                widgets::right(ui, |ui| self.preset_controls(ui, needs));
            });
        }
        let mut room = ui.available_rect_before_wrap();
        if has_a_column {
            let column = room.with_min_x(room.right() - CHOICES);
            room.max.x = column.left() - 12.0;
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                widgets::scroll(ui, "figure choices", |ui| self.choose(ui, needs));
            });
        }
        let preset = self.preset(needs);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        self.preview.show(ui, needs, preset);
    }

    /// The menu of what the figure is of. Panels each have their own.
    fn gardens(
        &mut self,
        ui: &mut Ui,
        needs: &mut ExportNeeds<'_>,
        selection: Option<&Scope>,
        width: f32,
    ) {
        let project = needs.session.project();
        if !self.view.shows_many() {
            choices::garden_menu(
                ui,
                "Garden in the figure",
                needs.selected,
                &project,
                self.view,
                width,
            );
        } else if self.view != View::Panels {
            let name = "Gardens in the figure";
            choose_scope(ui, name, &mut self.many, selection, &project, width);
        }
    }

    fn choices_in_a_popup(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>) {
        let button = widgets::button(ui, "Words and style…", 0.0);
        let room = ui.content_rect().bottom() - button.rect.bottom() - 30.0;
        let is_open = ui.data_mut(|data| *data.get_temp_mut_or_default::<bool>(button.id));
        // It keeps its own state, because egui's would close it for each of its menus.
        let mut stays_open = is_open != button.clicked();
        let has_a_menu_open = Popup::is_any_open(ui.ctx());
        Popup::from_response(&button)
            .open_bool(&mut stays_open)
            .close_behavior(if has_a_menu_open || button.clicked() {
                PopupCloseBehavior::IgnoreClicks
            } else {
                PopupCloseBehavior::CloseOnClickOutside
            })
            .show(|ui| {
                ui.set_width(CHOICES);
                let area = egui::ScrollArea::vertical()
                    .max_height(room)
                    .min_scrolled_height(room);
                area.show(ui, |ui| self.choose(ui, needs));
            });
        ui.data_mut(|data| data.insert_temp(button.id, stays_open));
    }

    /// Everything that can be chosen of the figure.
    fn choose(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>) {
        let project = needs.session.project();
        choices::words(ui, &mut self.choices, self.preview.offered());
        if self.view == View::Panels {
            choices::panels(ui, &mut self.panels, &mut self.choices, needs);
        } else if self.view.takes_marks() {
            let mut shown = self.preset(needs).boards_in(&project).unwrap_or_default();
            choices::boards(ui, &mut shown, self.view, needs);
            self.boards
                .retain(|old| shown.iter().all(|new| new.garden != old.garden));
            self.boards.extend(shown);
        }
        style::show(ui, &mut self.style, self.view, self.preview.natural_size());
    }

    /// Laid out from the right.
    fn copy_and_save(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        if widgets::button(ui, "Save figure…", 0.0).clicked() {
            let preset = self.preset(needs);
            self.output.save(needs, preset);
        }
        parts::command_button(ui, needs.outbox, Command::CopyImage, 0.0);
    }
}
