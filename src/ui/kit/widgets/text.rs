//! Words: laid out as labels, or painted where the caller says.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Id, Label, Layout, Painter, Pos2, Rect, Response, RichText, Ui, vec2};

use super::rule;
use crate::figure::{Colour, Face};
use crate::ui::kit::theme::{font, palette};

/// A face, a size in points, and a colour.
pub type Type = (Face, f32, Colour);

pub fn text(words: impl Into<String>, face: Face, size: f32, colour: Colour) -> RichText {
    RichText::new(words).font(font(face, size)).color(colour)
}

pub fn serif(ui: &mut Ui, words: impl Into<String>, size: f32) -> Response {
    ui.add(
        Label::new(
            text(words, Face::Serif, size, palette(ui).ink)
                .line_height(Some((1.15 * size).round())),
        )
        .wrap(),
    )
}

/// Secondary text, wrapped.
pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, Face::Sans, 12.0, palette(ui).secondary)).wrap())
}

/// Text that needs attention, wrapped.
pub fn alarm(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, Face::Sans, 13.0, palette(ui).accent)).wrap())
}

/// A line of a checklist.
pub fn check(ui: &mut Ui, holds: bool, words: impl Into<String>) {
    let palette = palette(ui);
    if holds {
        marked(ui, ("✓", palette.secondary), words, palette.ink)
    } else {
        marked(ui, ("×", palette.accent), words, palette.accent)
    }
}

/// A line of a checklist that needs attention, but stops nothing.
pub fn caution(ui: &mut Ui, words: impl Into<String>) {
    marked(ui, ("!", palette(ui).accent), words, palette(ui).ink);
}

fn marked(
    ui: &mut Ui,
    (mark, mark_colour): (&str, Colour),
    words: impl Into<String>,
    colour: Colour,
) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal_top(|ui| {
            ui.add_sized(
                [12.0, 16.0],
                Label::new(text(mark, Face::Bold, 13.0, mark_colour)),
            );
            ui.add(Label::new(text(words, Face::Sans, 13.0, colour)).wrap());
        });
    });
}

/// A heading in small capitals, with something of the caller's at its right.
pub fn heading_with(ui: &mut Ui, title: &str, aside: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 18.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.label(text(
                title.to_uppercase(),
                Face::Bold,
                10.5,
                palette(ui).secondary,
            ));
            ui.with_layout(Layout::right_to_left(Align::Center), aside);
        },
    );
}

pub fn heading(ui: &mut Ui, title: &str) {
    heading_with(ui, title, |_| {});
}

/// A hairline, then a heading.
pub fn section(ui: &mut Ui, title: &str) {
    rule(ui);
    heading(ui, title);
}

/// One line of painted text, cut short with an ellipsis.
pub fn line(painter: &Painter, top_left: Pos2, width: f32, words: &str, style: Type) {
    lines(painter, top_left, (width, 1), words, style);
}

pub fn lines(
    painter: &Painter,
    top_left: Pos2,
    (width, rows): (f32, usize),
    words: &str,
    (face, size, colour): Type,
) {
    let mut job = LayoutJob::simple_singleline(
        words.chars().take(200).collect(),
        font(face, size),
        colour.into(),
    );
    job.wrap = TextWrapping {
        max_rows: rows,
        break_anywhere: rows == 1,
        ..TextWrapping::truncate_at_width(width)
    };
    painter.galley(top_left, painter.layout_job(job), colour.into());
}

/// A tag beside the pointer that names what is being dragged. The painter is for a picture to go with it.
pub fn drag_label(ui: &Ui, pointer: Pos2, words: &str) -> Painter {
    let (palette, painter) = (
        palette(ui),
        ui.layer_painter(egui::LayerId::new(
            egui::Order::Tooltip,
            Id::unique("dragged"),
        )),
    );
    let galley = painter.layout_no_wrap(
        words.to_owned(),
        font(Face::Sans, 12.0),
        palette.paper.into(),
    );
    let rect = Rect::from_min_size(pointer + vec2(18.0, 14.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(7.0, 4.0)), 0, palette.ink);
    painter.galley(rect.min, galley, palette.paper.into());
    painter
}

/// A few painted words, whole, hung on a point.
pub fn tag(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    words: impl ToString,
    (face, size, colour): Type,
) {
    painter.text(at, anchor, words, font(face, size), colour.into());
}
