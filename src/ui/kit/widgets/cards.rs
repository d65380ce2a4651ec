//! Painted things to click, and the grid that they stand in.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{line, lines};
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
    let (palette, rect) = (palette(ui), response.rect);
    if selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            0,
            palette.selected.faded(if selected { 1.0 } else { 0.55 }),
        );
    }
    if selected {
        ui.painter()
            .rect_filled(rect.with_max_x(rect.left() + 3.0), 0, palette.accent);
    }
}

/// The background of a card in a grid.
pub fn card_frame(ui: &Ui, response: &Response, selected: bool) {
    let palette = palette(ui);
    let edge = if selected {
        Stroke::new(2.0, palette.accent)
    } else {
        Stroke::new(
            1.0,
            if response.hovered() || response.has_focus() {
                palette.secondary
            } else {
                palette.hairline
            },
        )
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

/// A name, and a line about it, for a card or a row. They take [`CAPTIONS`] points from the top of `rect`.
pub fn captions(ui: &Ui, rect: Rect, name: &str, (about, colour): (&str, Colour)) {
    line(
        ui.painter(),
        rect.min,
        rect.width(),
        name,
        (Face::Sans, 13.0, palette(ui).ink),
    );
    line(
        ui.painter(),
        rect.min + vec2(0.0, 18.0),
        rect.width(),
        about,
        (Face::Sans, 11.5, colour),
    );
}

const CAPTIONS: f32 = 33.0;

/// [`captions`] along the bottom of a card.
pub fn card_captions(ui: &Ui, card: Rect, name: &str, about: (&str, Colour)) {
    captions(
        ui,
        card.shrink2(vec2(9.0, 0.0))
            .with_min_y(card.bottom() - CAPTIONS - 5.0),
        name,
        about,
    );
}

/// A card's line of verse or of the abbot's speech, and as many lines about it as fit.
pub fn card_quotation(ui: &Ui, card: Rect, words: &str, about: &str) {
    let (palette, inside) = (palette(ui), card.shrink2(vec2(9.0, 5.0)));
    line(
        ui.painter(),
        inside.min + vec2(0.0, 2.0),
        inside.width(),
        words,
        (Face::Serif, 15.5, palette.ink),
    );
    let room = (inside.width(), ((inside.height() - 18.0) / 14.0) as usize);
    lines(
        ui.painter(),
        inside.min + vec2(0.0, 20.0),
        room,
        about,
        (Face::Sans, 11.5, palette.secondary),
    );
}

/// Cells of one height that fill the width. Only those on screen are ever visited, so any number is cheap.
pub struct Grid {
    area: Rect,
    pitch: Vec2,
    gap: f32,
    pub columns: usize,
    count: usize,
}

impl Grid {
    pub fn new(ui: &mut Ui, count: usize, least: Vec2, gap: f32) -> Self {
        let width = ui.available_width();
        let columns = (((width + gap) / (least.x + gap)) as usize).max(1);
        let pitch = vec2(((width + gap) / columns as f32).floor(), least.y + gap);
        let (_, area) = ui.allocate_space(vec2(
            width,
            (count.div_ceil(columns) as f32 * pitch.y - gap).max(0.0),
        ));
        Self {
            area,
            pitch,
            gap,
            columns,
            count,
        }
    }

    pub fn list(ui: &mut Ui, count: usize, height: f32) -> Self {
        Self::new(ui, count, vec2(ui.available_width(), height), 0.0)
    }

    pub fn cell(&self, index: usize) -> Rect {
        let corner = self.area.min
            + vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.pitch;
        Rect::from_min_size(corner, self.pitch - Vec2::splat(self.gap))
    }

    pub fn visible(&self, ui: &Ui) -> Vec<(usize, Rect)> {
        let row = |y: f32| ((y - self.area.top()) / self.pitch.y).max(0.0);
        let (first, end) = (
            row(ui.clip_rect().top()) as usize,
            row(ui.clip_rect().bottom()).ceil() as usize,
        );
        (first * self.columns..end.saturating_mul(self.columns).min(self.count))
            .map(|index| (index, self.cell(index)))
            .collect()
    }
}
