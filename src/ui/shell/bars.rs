//! The menu bar with the tabs, the banner for lasting errors, and the status line.

use egui::{
    Align2, Button, Frame, Label, Margin, MenuBar, Panel, Rect, Sense, Ui, UiBuilder, pos2, vec2,
};

use super::Workbench;
use crate::figure::Face;
use crate::ui::commands::{Command, Screen, Spec, TABLE};
use crate::ui::desk::Request;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::prefs::Recent;
use crate::words::{counted, shortened};

/// How long the status line tells of the last thing that happened.
const NOTICE_SECONDS: f64 = 8.0;

impl Workbench {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let palette = palette(ui);
        Panel::top("top")
            .exact_size(44.0)
            .resizable(false)
            .frame(Frame::new().fill(palette.paper.into()))
            .show(ui, |ui| {
                let bar = ui.max_rect();
                ui.scope_builder(
                    UiBuilder::new().max_rect(bar.shrink2(vec2(18.0, 8.0))),
                    |ui| {
                        MenuBar::new().ui(ui, |ui| {
                            ui.spacing_mut().button_padding.x = 6.0;
                            ui.label(text("砂紋", Face::Japanese, 19.0, palette.ink));
                            for menu in ["File", "Edit", "View", "Tools", "Help"] {
                                ui.menu_button(
                                    text(menu, Face::Sans, 13.0, palette.secondary),
                                    |ui| self.menu(ui, menu),
                                );
                            }
                            let state =
                                if self.desk.is_unsaved() || self.desk.store.root().is_none() {
                                    "unsaved"
                                } else {
                                    "saved"
                                };
                            let folder = self
                                .desk
                                .store
                                .root()
                                .map_or("Not in any folder yet".to_owned(), |root| {
                                    root.display().to_string()
                                });
                            let title = shortened(&self.desk.title(), 28);
                            widgets::right(ui, |ui| {
                                _ = ui
                                    .label(text(
                                        format!("{title} · {state}"),
                                        Face::Sans,
                                        13.0,
                                        palette.secondary,
                                    ))
                                    .on_hover_text(folder)
                            });
                        });
                    },
                );
                for (index, tab) in Screen::TABS.into_iter().enumerate() {
                    let rect = Rect::from_center_size(
                        pos2(
                            bar.center().x.max(600.0) + (index as f32 - 2.0) * 100.0,
                            bar.center().y,
                        ),
                        vec2(88.0, bar.height()),
                    );
                    let (up, name) = (self.tab == tab, tab.to_string());
                    let response =
                        widgets::item(ui, rect, &name, Sense::click(), up, &format!("{name} tab"));
                    let colour = if up || response.hovered() || response.has_focus() {
                        palette.ink
                    } else {
                        palette.secondary
                    };
                    widgets::tag(
                        ui.painter(),
                        rect.center(),
                        Align2::CENTER_CENTER,
                        name,
                        (if up { Face::Bold } else { Face::Sans }, 14.0, colour),
                    );
                    if up {
                        ui.painter().rect_filled(
                            rect.with_min_y(rect.bottom() - 2.0),
                            0,
                            palette.accent,
                        );
                    }
                    self.desk.wire(response, Command::Go(tab));
                }
            });
        if let Some(alert) = self.desk.alert.clone() {
            let frame = Frame::new()
                .fill(egui::Color32::from(palette.paper).blend(palette.accent.faded(0.09).into()))
                .inner_margin(Margin::symmetric(18, 8));
            Panel::top("alert")
                .resizable(false)
                .frame(frame)
                .show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.allocate_ui(vec2(ui.available_width() - 90.0, 26.0), |ui| {
                            widgets::alarm(ui, alert)
                        });
                        widgets::right(ui, |ui| {
                            _ = self
                                .desk
                                .alert
                                .take_if(|_| widgets::button(ui, "Dismiss", 0.0).clicked())
                        });
                    });
                });
        }
    }

    fn menu(&mut self, ui: &mut Ui, menu: &str) {
        ui.set_min_width(230.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 25.0;
        let screen = self.screen();
        let mut submenus = Vec::new();
        for spec in TABLE.iter().filter(|spec| spec.applies_to(screen)) {
            match spec.menu.split_once('/') {
                Some((parent, submenu)) if parent == menu && !submenus.contains(&submenu) => {
                    submenus.push(submenu);
                    ui.menu_button(submenu, |ui| self.menu(ui, spec.menu));
                }
                _ if spec.menu == menu => self.menu_item(ui, spec),
                _ => {}
            }
        }
    }

    fn menu_item(&mut self, ui: &mut Ui, spec: &Spec) {
        let (history, prefs) = (&self.desk.history, &self.desk.prefs);
        let (enabled, on) = match spec.command {
            Command::Undo => (history.next_undo().is_some(), false),
            Command::Redo => (history.next_redo().is_some(), false),
            Command::Theme(theme) => (true, prefs.theme() == theme),
            Command::ReducedMotion => (true, prefs.reduced_motion),
            _ => (true, false),
        };
        let item = Button::new(&spec.label).shortcut_text(if on {
            "✓".to_owned()
        } else {
            spec.keys(ui)
        });
        let response = ui.add_enabled(enabled, item).accessible_name(&spec.label);
        self.desk.wire(response, spec.command);
        if spec.command == Command::Open {
            let recent = self.desk.prefs.recent.clone();
            ui.add_enabled_ui(!recent.is_empty(), |ui| {
                ui.menu_button("Open recent", |ui| {
                    for Recent { root, .. } in recent {
                        if ui
                            .add(
                                Button::new(root.display().to_string())
                                    .wrap_mode(egui::TextWrapMode::Extend),
                            )
                            .clicked()
                        {
                            self.desk.request(Request::OpenProject(root));
                        }
                    }
                });
            });
        }
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let (palette, desk) = (palette(ui), &mut self.desk);
        let now = ui.input(|input| input.time);
        desk.notice
            .take_if(|notice| now - notice.1 > NOTICE_SECONDS);
        Panel::bottom("status")
            .exact_size(28.0)
            .resizable(false)
            .frame(
                Frame::new()
                    .fill(palette.paper.into())
                    .inner_margin(Margin::symmetric(18, 0)),
            )
            .show(ui, |ui| {
                widgets::right(ui, |ui| {
                    let (words, colour) = match desk.checked().map(|checked| checked.open()) {
                        None => ("Checking the campaign…".to_owned(), palette.secondary),
                        Some(0) => ("No problems in the campaign".to_owned(), palette.secondary),
                        Some(open) => (
                            format!("{} in the campaign", counted(open, "problem")),
                            palette.accent,
                        ),
                    };
                    desk.wire(
                        ui.add(Button::new(text(words, Face::Sans, 12.0, colour)).frame(false)),
                        Command::Problems,
                    );
                    let (words, colour) = desk
                        .notice
                        .as_ref()
                        .map_or((&desk.advice, palette.secondary), |notice| {
                            (&notice.0, palette.ink)
                        });
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(Label::new(text(words, Face::Sans, 12.0, colour)).truncate())
                    });
                });
            });
    }
}
