//! The dialog with the QR code, and the line in the status bar that leads back to it.

use egui::{Button, Color32, Label, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::desk::Desk;
use crate::figure::Face;
use crate::project::{Entry, Project, Scope};
use crate::serve::{Qr, Reach};
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::outbox::Outbox;
use crate::ui::parts::choose_scope;
use crate::ui::phone::Phone;
use crate::words::{capitalised, counted, sentence, shortened};

/// In points.
const CODE_SIDE: f32 = 250.0;

#[derive(Default)]
pub struct PhoneDialog {
    /// Why the network could not be let in.
    refusal: Option<String>,
}

impl PhoneDialog {
    /// Returns whether it is to stay open.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let project = desk.session.project();
        let Some(phone) = &mut desk.phone else {
            return false;
        };
        widgets::serif(ui, "Show on a phone", 24.0);
        ui.horizontal_top(|ui| {
            code(ui, phone);
            ui.add_space(12.0);
            ui.vertical(|ui| {
                widgets::heading(ui, "What testers play");
                let mut chosen: Vec<Scope> = desk.selected.map(Scope::only).into_iter().collect();
                if matches!(phone.part, Scope::Gardens(_)) && !chosen.contains(&phone.part) {
                    chosen.push(phone.part.clone());
                }
                choose_scope(
                    ui,
                    "What testers play",
                    &mut phone.part,
                    &chosen,
                    &project,
                    ui.available_width(),
                );
                if let Some(open) = desk.selected.and_then(|id| project.get(id)) {
                    offer_open_garden(ui, phone, open, &project);
                }
                match phone.published().map(|published| published.trouble()) {
                    None => widgets::note(ui, "Making the page…"),
                    Some(Some(trouble)) => widgets::alarm(ui, sentence(trouble)),
                    Some(None) => widgets::note(
                        ui,
                        "Your edits reach the phones, and their walks come back to Play-tests.",
                    ),
                };
                widgets::section(ui, "Who can open it");
                self.reach(ui, phone);
            });
        });
        address(ui, phone, &mut desk.outbox);

        ui.add_space(6.0);
        let mut stays_open = true;
        ui.horizontal(|ui| {
            if widgets::button(ui, "Keep serving, and go back", 0.0).clicked() {
                stays_open = false;
            }
            let stop = widgets::button(ui, "Stop serving", 0.0);
            desk.outbox.wire(stop, Command::StopServing);
            widgets::right(ui, |ui| _ = widgets::row_note(ui, playing(phone)));
        });
        stays_open
    }

    fn reach(&mut self, ui: &mut Ui, phone: &mut Phone) {
        let width = ui.available_width();
        let wanted = match phone.reach() {
            Reach::ThisComputer => {
                widgets::note(
                    ui,
                    "Only this computer, so far. A phone can open the code once you let in the network.",
                );
                widgets::primary(ui, "Let in phones on this network", width)
                    .clicked()
                    .then_some(Reach::Network)
            }
            Reach::Network => {
                widgets::note(
                    ui,
                    "Anyone on this network who has the code. If a phone cannot connect, \
                     check that it is on the same Wi-Fi, and that your firewall lets Samon in.",
                );
                if phone.hosts.len() > 1 {
                    let words = |&index: &usize| format!("Through {}", phone.hosts[index]);
                    if let Some(index) =
                        widgets::choice(ui, "Network", &0, 0..phone.hosts.len(), words, width)
                    {
                        phone.hosts.swap(0, index);
                    }
                }
                widgets::button(ui, "Only this computer", width)
                    .clicked()
                    .then_some(Reach::ThisComputer)
            }
        };
        if let Some(reach) = wanted {
            self.refusal = phone.set_reach(ui, reach).err();
        }
        if let Some(refusal) = &self.refusal {
            widgets::alarm(ui, sentence(refusal));
        }
    }
}

/// Merely opening another garden must not take the testers away from theirs, so that is only offered.
fn offer_open_garden(ui: &mut Ui, phone: &mut Phone, open: &Entry, project: &Project) {
    let is_served = project
        .within(&phone.part)
        .iter()
        .any(|it| it.id == open.id);
    if is_served {
        return;
    }
    let words = format!("Show “{}” instead", shortened(&open.name, 24));
    if widgets::button(ui, &words, ui.available_width()).clicked() {
        phone.part = Scope::only(open.id);
    }
}

/// It is black on white in either theme, which every camera reads.
fn code(ui: &mut Ui, phone: &Phone) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(CODE_SIDE), Sense::hover());
    let Some(code) = phone.address().ok().and_then(|address| Qr::of(&address)) else {
        return;
    };
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, "QR code of the page's address"));
    // A whole number of pixels to a module keeps the modules' edges sharp.
    let pixel = 1.0 / ui.pixels_per_point();
    let modules = (code.side() + 2 * Qr::QUIET_ZONE) as f32;
    let module = (CODE_SIDE / modules / pixel).floor() * pixel;
    let corner = rect.center() - Vec2::splat(module * code.side() as f32 / 2.0);
    let corner = (corner / pixel).round() * pixel;

    // A mesh is not smoothed, which would leave pale seams between the modules.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::WHITE);
    for row in 0..code.side() {
        for column in (0..code.side()).filter(|&column| code.is_dark(row, column)) {
            let at = corner + vec2(column as f32, row as f32) * module;
            let square = Rect::from_min_size(at, Vec2::splat(module));
            mesh.add_colored_rect(square, Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}

fn address(ui: &mut Ui, phone: &Phone, outbox: &mut Outbox) {
    let address = match phone.address() {
        Ok(address) => address,
        Err(cause) => {
            widgets::alarm(ui, capitalised(cause));
            return;
        }
    };
    ui.horizontal(|ui| {
        ui.add(Label::new(text(&address, Face::Sans, 12.5, palette(ui).ink)).selectable(true));
        if widgets::link(ui, "copy the address").clicked() {
            ui.copy_text(address);
            outbox.say("Copied the address. It opens in any browser.");
        }
    });
}

fn playing(phone: &Phone) -> String {
    match phone.playing().len() {
        0 => "Nobody is playing now".to_owned(),
        testers => format!("{} playing now", counted(testers, "tester")),
    }
}

/// Says in the status bar that the server runs, and to whom.
pub fn indicator(ui: &mut Ui, phone: &Phone, outbox: &mut Outbox) {
    let has_trouble = phone.published().is_some_and(|it| it.trouble().is_some());
    let mut words = match phone.reach() {
        Reach::ThisComputer => "Serving this computer".to_owned(),
        Reach::Network => "Serving the network".to_owned(),
    };
    if has_trouble {
        words += " · phones are behind";
    } else if !phone.playing().is_empty() {
        words += &format!(" · {} playing", phone.playing().len());
    }
    let colour = if has_trouble {
        palette(ui).accent
    } else {
        palette(ui).slate
    };
    let button = Button::new(text(words, Face::Sans, 12.0, colour)).frame(false);
    outbox.wire(ui.add(button), Command::ShowOnPhone);
}
