//! Controls that keep what is rare out of the way until it is wanted.

use egui::{Align2, CursorIcon, Id, Popup, Response, Sense, Shape, Stroke, Ui, vec2};

use super::cards::item;
use super::controls::link;
use super::text::{TextStyle, line, tag};
use crate::figure::Face;
use crate::ui::kit::theme::palette;
use crate::words::excerpt;

/// The width that a fold's title is given, in points.
const TITLE_WIDTH: f32 = 112.0;

fn fold_id(title: &str) -> Id {
    Id::unique(("fold", title))
}

/// A section that is one row until it is clicked: a title, and a summary of what is inside. It stays
/// as it was left, from one garden to the next.
pub fn fold(ui: &mut Ui, title: &str, summary: &str, contents: impl FnOnce(&mut Ui)) {
    let id = fold_id(title);
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    let name = format!("Section: {title}, {}", excerpt(summary));
    let response = item(ui, rect, id, Sense::click(), is_open, &name)
        .on_hover_cursor(CursorIcon::PointingHand);
    if response.clicked() {
        is_open = !is_open;
        ui.data_mut(|data| data.insert_temp(id, is_open));
        ui.scroll_to_rect(rect.with_max_y(rect.bottom() + 140.0), None);
    }

    let palette = palette(ui);
    let is_pointed_at = response.hovered() || response.has_focus();
    let colour = if is_pointed_at {
        palette.ink
    } else {
        palette.secondary
    };
    let arrow = if is_open {
        [vec2(0.0, -2.0), vec2(7.0, -2.0), vec2(3.5, 3.0)]
    } else {
        [vec2(1.0, -3.5), vec2(6.0, 0.0), vec2(1.0, 3.5)]
    };
    let corners = arrow.map(|corner| rect.left_center() + corner).to_vec();
    ui.painter()
        .add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    let start = rect.left_center() + vec2(14.0, 0.0);
    let style = TextStyle::new(Face::Bold, 10.5, colour);
    tag(
        ui.painter(),
        start,
        Align2::LEFT_CENTER,
        title.to_uppercase(),
        style,
    );

    if is_open {
        contents(ui);
        ui.add_space(6.0);
    } else {
        let style = TextStyle::new(Face::Sans, 12.0, palette.secondary);
        let top_left = start + vec2(TITLE_WIDTH, -7.5);
        line(
            ui.painter(),
            top_left,
            rect.right() - top_left.x,
            summary,
            style,
        );
    }
}

/// Opens the fold with this title.
pub fn unfold(ctx: &egui::Context, title: &str) {
    ctx.data_mut(|data| data.insert_temp(fold_id(title), true));
}

/// A quiet link that opens a menu.
pub fn link_menu(ui: &mut Ui, words: &str, items: impl FnOnce(&mut Ui)) -> Response {
    let response = link(ui, words);
    Popup::menu(&response).show(items);
    response
}
