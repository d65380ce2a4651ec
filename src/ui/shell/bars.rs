//! The bar with the menus and tabs, the banner for lasting trouble, and the status line.

use egui::{
    Align2, Button, Color32, Frame, Id, Label, Margin, MenuBar, Panel, Rect, Sense, Spinner, Ui,
    UiBuilder, vec2,
};

use super::chores::Chores;
use super::menus::Menus;
use super::phone_dialog;
use crate::figure::Face;
use crate::session::{Checked, Session};
use crate::ui::commands::{Command, Screen};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle, text};
use crate::ui::outbox::Outbox;
use crate::ui::phone::Phone;
use crate::ui::prefs::Prefs;
use crate::words::{counted, shortened};

/// A tab's width on average, in points, where there is room.
const TAB_PITCH: f32 = 100.0;

/// The tabs start no further left than this, so that they stay clear of the menus.
const MENUS_WIDTH: f32 = 320.0;

/// The least room that the tabs leave for the project's title.
const TITLE_WIDTH: f32 = 135.0;

/// A chore is shown once it has taken so many seconds, so that a quick save does not flicker.
const CHORE_DELAY: f64 = 0.2;

/// The menus, the tabs and the project's title. `tab` is underlined, and `screen` decides which
/// commands the menus hold.
pub fn top(
    ui: &mut Ui,
    session: &Session,
    prefs: &Prefs,
    outbox: &mut Outbox,
    tab: Screen,
    screen: Screen,
) {
    let palette = palette(ui);
    let panel = Panel::top("top")
        .exact_size(44.0)
        .resizable(false)
        .frame(Frame::new().fill(palette.paper.into()));
    panel.show(ui, |ui| {
        let bar = ui.max_rect();
        let inside = UiBuilder::new().max_rect(bar.shrink2(vec2(18.0, 8.0)));
        ui.scope_builder(inside, |ui| {
            MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = 6.0;
                ui.label(text("砂紋", Face::Japanese, 19.0, palette.ink));
                let menus = Menus {
                    session,
                    prefs,
                    screen,
                };
                menus.show(ui, outbox);
                let room = bar.right() - tab_strip(bar).right() - 24.0;
                widgets::right(ui, |ui| title(ui, session, room));
            });
        });
        tabs(ui, outbox, tab_strip(bar), tab);
    });
}

/// Where the tabs are: in the middle of the bar if they can be, and closer together if they must be.
fn tab_strip(bar: Rect) -> Rect {
    let widest = TAB_PITCH * Screen::TABS.len() as f32;
    let width = widest.min(bar.width() - MENUS_WIDTH - TITLE_WIDTH);
    let left = (bar.center().x - width / 2.0).max(MENUS_WIDTH);
    Rect::from_x_y_ranges(left..=left + width, bar.y_range())
}

fn title(ui: &mut Ui, session: &Session, room: f32) {
    // The title is cut to fit, at about 7 points a letter, so that the state is always seen.
    let letters = ((room - 75.0) / 7.0).clamp(4.0, 28.0) as usize;
    let is_saved = session.root().is_some() && !session.is_unsaved();
    let state = if is_saved { "saved" } else { "unsaved" };
    let words = format!("{} · {state}", shortened(&session.title(), letters));
    let folder = match session.root() {
        Some(root) => root.display().to_string(),
        None => "Not in any folder yet".to_owned(),
    };
    ui.label(text(words, Face::Sans, 13.0, palette(ui).secondary))
        .on_hover_text(folder);
}

fn tabs(ui: &mut Ui, outbox: &mut Outbox, strip: Rect, current: Screen) {
    let palette = palette(ui);
    let pitch = strip.width() / Screen::TABS.len() as f32;
    // Each takes room for its letters, and the same margin as the others.
    let letters = |tab: &Screen| tab.to_string().len() as f32 + 4.0;
    let per_letter = strip.width() / Screen::TABS.iter().map(letters).sum::<f32>();
    let mut left = strip.left();
    for tab in Screen::TABS {
        let right = left + per_letter * letters(&tab);
        let rect = Rect::from_x_y_ranges(left + 1.0..=right - 1.0, strip.y_range());
        left = right;
        let is_up = tab == current;
        let name = tab.to_string();
        let response = widgets::item(
            ui,
            rect,
            &name,
            Sense::click(),
            is_up,
            &format!("{name} tab"),
        );

        let is_lit = is_up || response.hovered() || response.has_focus();
        let colour = if is_lit {
            palette.ink
        } else {
            palette.secondary
        };
        let face = if is_up { Face::Bold } else { Face::Sans };
        let size = if pitch < 84.0 { 12.0 } else { 14.0 };
        let style = TextStyle::new(face, size, colour);
        widgets::tag(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            name,
            style,
        );
        if is_up {
            let underline = rect.with_min_y(rect.bottom() - 2.0);
            ui.painter().rect_filled(underline, 0, palette.accent);
        }
        outbox.wire(response, Command::Go(tab));
    }
}

/// The outbox's alert, if there is one.
pub fn banner(ui: &mut Ui, outbox: &mut Outbox) {
    let Some(words) = outbox.banner().map(ToString::to_string) else {
        return;
    };
    tinted(ui, "alert", |ui| {
        ui.horizontal(|ui| {
            let room = vec2(ui.available_width() - 90.0, 26.0);
            ui.allocate_ui(room, |ui| widgets::alarm(ui, words));
            widgets::right(ui, |ui| {
                if widgets::button(ui, "Dismiss", 0.0).clicked() {
                    outbox.set_banner(None);
                }
            });
        });
    });
}

/// A strip under the top bar, for something that needs attention.
pub fn tinted(ui: &mut Ui, name: &'static str, contents: impl FnOnce(&mut Ui)) {
    let palette = palette(ui);
    let tint = Color32::from(palette.paper).blend(palette.accent.faded(0.09).into());
    let frame = Frame::new()
        .fill(tint)
        .inner_margin(Margin::symmetric(18, 8));
    Panel::top(name)
        .resizable(false)
        .frame(frame)
        .show(ui, contents);
}

/// The chore that is being done, the last thing that happened or else the view's advice, and the count of problems.
pub fn status(
    ui: &mut Ui,
    checked: Option<&Checked>,
    phone: Option<&Phone>,
    chores: &mut Chores,
    outbox: &mut Outbox,
) {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.paper.into())
        .inner_margin(Margin::symmetric(18, 0));
    let panel = Panel::bottom("status")
        .exact_size(28.0)
        .resizable(false)
        .frame(frame);
    panel.show(ui, |ui| {
        // The count is laid out first, from the right, so that it is the advice that gets cut
        // short.
        widgets::right(ui, |ui| {
            problem_count(ui, checked, outbox);
            if let Some(phone) = phone {
                ui.add_space(12.0);
                phone_dialog::indicator(ui, phone, outbox);
            }
            let words = match outbox.notice() {
                Some(notice) => text(notice, Face::Sans, 12.0, palette.ink),
                None => text(outbox.advice(), Face::Sans, 12.0, palette.secondary),
            };
            widgets::left(ui, |ui| {
                if !chore(ui, chores, outbox) {
                    ui.add(Label::new(words).truncate());
                }
            });
        });
    });
}

/// Shows a chore that is taking a while, with a way to stop it. Returns whether there is one.
fn chore(ui: &mut Ui, chores: &mut Chores, outbox: &mut Outbox) -> bool {
    let began_id = Id::unique("the chore began");
    let Some(activity) = chores.activity() else {
        ui.data_mut(|data| data.remove::<f64>(began_id));
        return false;
    };
    let now = ui.input(|input| input.time);
    let began = ui.data_mut(|data| *data.get_temp_mut_or(began_id, now));
    if now - began < CHORE_DELAY {
        ui.request_repaint_after_secs(CHORE_DELAY as f32);
        return false;
    }
    ui.add(Spinner::new().size(13.0));
    ui.label(text(
        activity.to_string(),
        Face::Sans,
        12.0,
        palette(ui).ink,
    ));
    if widgets::link(ui, "stop").clicked() {
        chores.stop();
        outbox.say("Stopped.");
    }
    true
}

fn problem_count(ui: &mut Ui, checked: Option<&Checked>, outbox: &mut Outbox) {
    let open = checked.map(Checked::open);
    let words = match open {
        None => "Checking the campaign…".to_owned(),
        Some(0) => "No problems in the campaign".to_owned(),
        Some(open) => format!("{} in the campaign", counted(open, "problem")),
    };
    let colour = match open {
        None | Some(0) => palette(ui).secondary,
        Some(_) => palette(ui).accent,
    };
    let button = Button::new(text(words, Face::Sans, 12.0, colour)).frame(false);
    outbox.wire(ui.add(button), Command::Problems);
}
