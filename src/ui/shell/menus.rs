//! The menus, which are made from the command table.

use egui::{Button, ScrollArea, TextWrapMode, Ui};

use crate::figure::Face;
use crate::session::Session;
use crate::ui::commands::{Command, Menu, Screen, Spec, TABLE};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::text;
use crate::ui::outbox::{Outbox, Request};
use crate::ui::prefs::Prefs;

/// What decides which items the menus hold, and which are greyed or ticked.
pub struct Menus<'a> {
    pub session: &'a Session,
    pub prefs: &'a Prefs,
    pub screen: Screen,
}

impl Menus<'_> {
    pub fn show(&self, ui: &mut Ui, outbox: &mut Outbox) {
        for menu in Menu::IN_THE_BAR {
            let title = text(menu.to_string(), Face::Sans, 13.0, palette(ui).secondary);
            ui.menu_button(title, |ui| self.scrolling_items(ui, outbox, menu));
        }
    }

    /// A menu can be taller than a small window.
    fn scrolling_items(&self, ui: &mut Ui, outbox: &mut Outbox, menu: Menu) {
        let room = ui.content_rect().height() - 64.0;
        ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| self.items(ui, outbox, menu));
    }

    /// A menu's items in the table's order. A submenu stands where its first command does.
    fn items(&self, ui: &mut Ui, outbox: &mut Outbox, menu: Menu) {
        ui.set_min_width(230.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 25.0;
        let mut submenus_shown = Vec::new();
        for spec in TABLE.iter().filter(|spec| spec.applies_to(self.screen)) {
            if spec.menu == menu {
                self.item(ui, outbox, spec);
            } else if spec.menu.parent() == Some(menu) && !submenus_shown.contains(&spec.menu) {
                submenus_shown.push(spec.menu);
                ui.menu_button(spec.menu.to_string(), |ui| {
                    self.scrolling_items(ui, outbox, spec.menu)
                });
            }
        }
    }

    fn item(&self, ui: &mut Ui, outbox: &mut Outbox, spec: &Spec) {
        let enabled = match spec.command {
            // Pencil marks have a history of their own. With nothing to take back, these say so.
            Command::Undo | Command::Redo if self.screen == Screen::Garden => true,
            Command::Undo => self.session.can_undo(),
            Command::Redo => self.session.can_redo(),
            _ => true,
        };
        if matches!(spec.command, Command::Settle(_)) && self.session.clashes().next().is_none() {
            return;
        }
        let ticked = match spec.command {
            Command::Theme(theme) => self.prefs.theme() == theme,
            Command::ReducedMotion => self.prefs.reduced_motion,
            _ => false,
        };
        let aside = if ticked {
            "✓".to_owned()
        } else {
            spec.keys(ui)
        };
        let button = Button::new(&spec.label).shortcut_text(aside);
        let response = ui.add_enabled(enabled, button).accessible_name(&spec.label);
        outbox.wire(response, spec.command);

        if spec.command == Command::Open {
            ui.add_enabled_ui(!self.prefs.recent.is_empty(), |ui| {
                ui.menu_button("Open recent", |ui| self.recent_projects(ui, outbox));
            });
        }
    }

    fn recent_projects(&self, ui: &mut Ui, outbox: &mut Outbox) {
        for recent in &self.prefs.recent {
            let button =
                Button::new(recent.root.display().to_string()).wrap_mode(TextWrapMode::Extend);
            if ui.add(button).clicked() {
                outbox.request(Request::OpenProject(recent.root.clone()));
            }
        }
    }
}
