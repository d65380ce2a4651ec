//! The bar with the menus and tabs, the banner for lasting trouble, and the status line.

use egui::{
    Align, Align2, Button, Color32, Frame, Label, Layout, Margin, MenuBar, Panel, Rect, Sense, Ui,
    UiBuilder, pos2, vec2,
};

use super::menus::Menus;
use crate::figure::Face;
use crate::session::{Checked, Session};
use crate::ui::commands::{Command, Screen};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle, text};
use crate::ui::outbox::Outbox;
use crate::ui::prefs::Prefs;
use crate::words::{counted, shortened};

/// From the middle of one tab to the middle of the next, in points.
const TAB_PITCH: f32 = 100.0;

/// The middle tab is never further left than this, so that the tabs stay clear of the menus.
const LEFTMOST_MIDDLE_TAB: f32 = 600.0;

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
                widgets::right(ui, |ui| title(ui, session));
            });
        });
        tabs(ui, outbox, bar, tab);
    });
}

fn title(ui: &mut Ui, session: &Session) {
    let is_saved = session.root().is_some() && !session.is_unsaved();
    let state = if is_saved { "saved" } else { "unsaved" };
    let words = format!("{} · {state}", shortened(&session.title(), 28));
    let folder = match session.root() {
        Some(root) => root.display().to_string(),
        None => "Not in any folder yet".to_owned(),
    };
    ui.label(text(words, Face::Sans, 13.0, palette(ui).secondary))
        .on_hover_text(folder);
}

fn tabs(ui: &mut Ui, outbox: &mut Outbox, bar: Rect, current: Screen) {
    let palette = palette(ui);
    let middle = bar.center().x.max(LEFTMOST_MIDDLE_TAB);
    let middle_index = (Screen::TABS.len() / 2) as f32;
    for (index, tab) in Screen::TABS.into_iter().enumerate() {
        let x = middle + (index as f32 - middle_index) * TAB_PITCH;
        let rect = Rect::from_center_size(pos2(x, bar.center().y), vec2(88.0, bar.height()));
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
        let style = TextStyle::new(face, 14.0, colour);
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
    let palette = palette(ui);
    let tint = Color32::from(palette.paper).blend(palette.accent.faded(0.09).into());
    let frame = Frame::new()
        .fill(tint)
        .inner_margin(Margin::symmetric(18, 8));
    let panel = Panel::top("alert").resizable(false).frame(frame);
    panel.show(ui, |ui| {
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

/// The last thing that happened or else the view's advice, and the count of problems.
pub fn status(ui: &mut Ui, checked: Option<&Checked>, outbox: &mut Outbox) {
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
            let words = match outbox.notice() {
                Some(notice) => text(notice, Face::Sans, 12.0, palette.ink),
                None => text(outbox.advice(), Face::Sans, 12.0, palette.secondary),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(words).truncate());
            });
        });
    });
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
