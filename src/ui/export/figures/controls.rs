//! The middle of the view for a figure: its controls, round its live preview.

use egui::Ui;

use super::Figures;
use crate::figure::View;
use crate::project::Scope;
use crate::ui::commands::Command;
use crate::ui::export::garden_menu::garden_menu;
use crate::ui::export::{ExportNeeds, choices, style};
use crate::ui::kit::widgets;
use crate::ui::parts::{self, choose_scope};

impl Figures {
    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        self.follow_the_garden(needs);
        let is_narrow = widgets::is_narrow(ui);
        ui.horizontal_wrapped(|ui| {
            self.gardens(ui, needs, selection, if is_narrow { 150.0 } else { 200.0 });
            style::presets(ui, &mut self.style);
            if !is_narrow {
                style::format(ui, &mut self.style, self.view);
            }
        });
        if is_narrow {
            style::format(ui, &mut self.style, self.view);
        }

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
        let preset = self.preset(needs);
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
            let name = "Garden in the figure";
            let now = self.garden(needs);
            if let Some(picked) = garden_menu(ui, name, now, &project, self.view, width) {
                *needs.selected = Some(picked);
            }
        } else if self.view != View::Panels {
            let name = "Gardens in the figure";
            choose_scope(ui, name, &mut self.many, selection, &project, width);
        }
    }

    /// Everything that can be chosen of the figure.
    pub fn choose(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>) {
        let project = needs.session.project();
        choices::words(ui, &mut self.choices, self.preview.offered());
        style::show(ui, &mut self.style, self.view, self.preview.natural_size());
        if self.view == View::Panels {
            choices::panels(ui, &mut self.panels, &mut self.choices, needs);
        } else if self.view.takes_marks() {
            let mut shown = self.preset(needs).boards_in(&project).unwrap_or_default();
            choices::boards(ui, &mut shown, self.view, needs);
            self.boards
                .retain(|old| shown.iter().all(|new| new.garden != old.garden));
            self.boards.extend(shown);
        }
    }

    /// Laid out from the right.
    fn copy_and_save(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        if widgets::primary(ui, "Save figure…", 0.0).clicked() {
            let preset = self.preset(needs);
            self.output.save(needs, preset);
        }
        parts::command_button(ui, needs.outbox, Command::CopyImage, 0.0);
    }
}
