//! What is under the board: a row about what is on it, the switches, and the status bar's advice.

use egui::{Align, Layout, Ui, vec2};

use super::input::Hand;
use super::walks::Walks;
use super::{GardenNeeds, GardenView, pencil};
use crate::project::Entry;
use crate::ui::commands::{Command, Show, Tool};
use crate::ui::kit::widgets;
use crate::ui::parts;

/// What is shown most has a switch. The rest are in a menu.
const SWITCHED: [Show; 2] = [Show::Raking, Show::WhatIf];
const IN_THE_MENU: [Show; 4] = [Show::Pencil, Show::Deductions, Show::Flow, Show::Parity];

impl GardenView {
    pub(super) fn footer(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        // These have controls and a long caption, which a narrow window puts on separate rows.
        let is_wordy = matches!(self.show, Show::Flow | Show::Deductions | Show::Pencil);
        let is_stacked = is_wordy && self.hand() != Hand::Selector && ui.available_width() < 640.0;
        let height = if is_stacked { 82.0 } else { 34.0 };
        let layout = if is_stacked {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Center)
        };
        widgets::footer(ui, "show", height + 36.0, |ui| {
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
                ui.set_min_height(height);
                self.strip(ui, needs, entry);
            });
            ui.horizontal(|ui| self.switches(ui, needs));
        });
    }

    fn strip(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        if self.hand() == Hand::Selector {
            return self.selector.strip(ui, needs);
        }
        match self.show {
            Show::WhatIf => {
                self.inspector
                    .what_if
                    .strip(ui, &entry.draft, &mut self.colouring.measure)
            }
            Show::Pencil => self.pencil.strip(ui, needs, &self.live),
            Show::Raking if self.shows_another_walk() => self.walks.strip(ui, needs, entry),
            Show::Raking if self.unique.target().is_some() => {
                widgets::note(ui, "The raking that the clues will single out");
            }
            _ => self
                .inspector
                .strip(ui, needs, entry, &self.live, self.show),
        }
    }

    fn switches(&self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        // Where there is little room, each switch is only as wide as its words.
        let is_tight = ui.available_width() < 560.0;
        let each = if is_tight { 0.0 } else { 92.0 };
        if is_tight {
            ui.spacing_mut().button_padding.x = 6.0;
        } else {
            widgets::note(ui, "Show");
        }
        // Neighbouring switches share an edge.
        ui.spacing_mut().item_spacing.x = -1.0;
        for show in SWITCHED {
            let switch = widgets::switch(ui, &show.to_string(), self.show == show, each);
            needs.outbox.wire(switch, Command::Show(show));
        }
        let is_in_menu = IN_THE_MENU.contains(&self.show);
        let words = if is_in_menu {
            format!("{}…", self.show)
        } else {
            "More…".to_owned()
        };
        let more = widgets::switch(ui, &words, is_in_menu, each)
            .accessible_name("More to show")
            .on_hover_text("Pencil marks, deductions, flow, parity and coordinates");
        egui::Popup::menu(&more).show(|ui| {
            for show in IN_THE_MENU {
                parts::command_item(ui, needs.outbox, Command::Show(show), self.show == show);
            }
            ui.separator();
            parts::command_item(ui, needs.outbox, Command::Coordinates, self.has_coordinates);
        });

        widgets::right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            parts::play_button(ui, needs.outbox, each);
            needs
                .outbox
                .wire(widgets::button(ui, "Seek (S)", each), Command::Seek);
        });
    }

    /// What the status bar says.
    pub(super) fn advice(&self) -> String {
        let words = match self.hand() {
            Hand::Hint => "Click the cells that the hint points at. Pick a brush to paint again.",
            Hand::Decoy => Walks::DRAWING_ADVICE,
            Hand::Pencil => pencil::ADVICE,
            Hand::Selector => self.selector.advice(),
            Hand::Brush => return self.brush_advice(),
        };
        words.to_owned()
    }

    fn brush_advice(&self) -> String {
        let tool = self.toolbox.tool;
        let mut advice = if tool == Tool::Eraser && self.show == Show::WhatIf {
            "Each mark shows what would be left without it; = means that it is spare.".to_owned()
        } else {
            format!("{tool}: {} Right-click erases.", tool.advice())
        };
        if let Some(mirror) = self.toolbox.mirror {
            advice += &format!(" A mirror is on: {}.", mirror.name());
        }
        advice += if self.live.is_working() {
            " Working…"
        } else {
            " Analysis is current."
        };
        advice
    }
}
