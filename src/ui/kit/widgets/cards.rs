//! Painted things to click: rows of lists, and cards.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{
    Id, LayerId, Order, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::text::{TextStyle, line, lines};
use crate::figure::{Colour, Face};
use crate::ui::kit::theme::palette;

/// A painted thing that can be clicked, with a name for screen readers.
pub fn item(
    ui: &Ui,
    rect: Rect,
    id: impl Hash + Debug,
    sense: Sense,
    selected: bool,
    name: &str,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(id), sense);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, name));
    response
}

/// The background of a row in a list.
pub fn row_frame(ui: &Ui, response: &Response, selected: bool) {
    let palette = palette(ui);
    let rect = response.rect;
    if selected {
        ui.painter().rect_filled(rect, 0, palette.selected);
        let stripe = rect.with_max_x(rect.left() + 3.0);
        ui.painter().rect_filled(stripe, 0, palette.accent);
    } else if response.hovered() || response.has_focus() {
        ui.painter()
            .rect_filled(rect, 0, palette.selected.faded(0.55));
    }
}

/// The background of a card in a grid.
pub fn card_frame(ui: &Ui, response: &Response, selected: bool) {
    let palette = palette(ui);
    let edge = if selected {
        Stroke::new(2.0, palette.accent)
    } else if response.hovered() || response.has_focus() {
        Stroke::new(1.0, palette.secondary)
    } else {
        Stroke::new(1.0, palette.hairline)
    };
    ui.painter()
        .rect(response.rect, 0, palette.paper, edge, StrokeKind::Inside);
}

/// A blank row of a list.
pub fn row(ui: &Ui, rect: Rect, id: impl Hash + Debug, selected: bool, name: &str) -> Response {
    let response = item(ui, rect, id, Sense::click(), selected, name);
    row_frame(ui, &response, selected);
    response
}

/// A blank card.
pub fn card(ui: &Ui, rect: Rect, id: impl Hash + Debug, selected: bool, name: &str) -> Response {
    let response = item(ui, rect, id, Sense::click(), selected, name);
    card_frame(ui, &response, selected);
    response
}

/// Gives a card or a row a menu of these items. Returns whether each was clicked.
pub fn picked_from_menu<const N: usize>(response: &Response, items: [&str; N]) -> [bool; N] {
    let mut picked = [false; N];
    response.context_menu(|ui| picked = items.map(|words| ui.button(words).clicked()));
    picked
}

/// For a card or a row that does one thing: whether it was clicked, or that was picked from its menu.
pub fn is_chosen(response: &Response, words: &str) -> bool {
    let [is_picked] = picked_from_menu(response, [words]);
    is_picked || response.clicked()
}

/// How a card or a row was picked up.
#[derive(Clone, Copy)]
pub struct Grip {
    /// From the pointer to its top left corner.
    offset: Vec2,
    size: Vec2,
}

impl Grip {
    /// Call while it is dragged.
    pub fn on(response: &Response) -> Self {
        let pressed_at = response.ctx.input(|input| input.pointer.press_origin());
        Self {
            offset: response.rect.min - pressed_at.unwrap_or(response.rect.center()),
            size: response.rect.size(),
        }
    }

    /// Paints a blank card under the pointer, over everything else, with up to two more behind it
    /// if several are `carried`. Returns where it is, and a painter for what is on it.
    pub fn carry(self, ui: &Ui, carried: usize) -> Option<(Painter, Rect)> {
        let rect = Rect::from_min_size(ui.pointer_latest_pos()? + self.offset, self.size);
        let mut painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged")));
        // The place where it would land must show through it.
        painter.set_opacity(0.88);
        let palette = palette(ui);
        let edge = Stroke::new(1.0, palette.ink);
        for behind in (0..carried.min(3)).rev() {
            let card = rect.translate(Vec2::splat(4.0 * behind as f32));
            painter.rect(card, 0, palette.paper, edge, StrokeKind::Inside);
        }
        Some((painter, rect))
    }
}

/// The height that [`captions`] take.
const CAPTIONS_HEIGHT: f32 = 33.0;

/// A name, and a line about it in `colour`, at the top of `rect`.
pub fn captions(ui: &Ui, rect: Rect, name: &str, about: &str, colour: Colour) {
    let name_style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
    line(ui.painter(), rect.min, rect.width(), name, name_style);

    let about_style = TextStyle::new(Face::Sans, 11.5, colour);
    let below = rect.min + vec2(0.0, 18.0);
    line(ui.painter(), below, rect.width(), about, about_style);
}

/// [`captions`] along the bottom of a card.
pub fn card_captions(ui: &Ui, card: Rect, name: &str, about: &str, colour: Colour) {
    let inside = card.shrink2(vec2(9.0, 0.0));
    let foot = inside.with_min_y(card.bottom() - CAPTIONS_HEIGHT - 5.0);
    captions(ui, foot, name, about, colour);
}

/// So many rows of verse or of the abbot's speech on a card, and as many about it as fit below.
pub fn card_quotation(ui: &Ui, card: Rect, words: &str, rows: usize, about: &str) {
    let height = 18.0 * rows as f32;
    let palette = palette(ui);
    let inside = card.shrink2(vec2(9.0, 5.0));
    let style = TextStyle::new(Face::Serif, 15.5, palette.ink);
    let top = inside.min + vec2(0.0, 2.0);
    lines(ui.painter(), top, inside.width(), rows, words, style);

    let style = TextStyle::new(Face::Sans, 11.5, palette.secondary);
    let below = top + vec2(0.0, height);
    let rows = ((inside.height() - height) / 14.0) as usize;
    lines(ui.painter(), below, inside.width(), rows, about, style);
}
