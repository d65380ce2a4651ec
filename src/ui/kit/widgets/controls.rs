//! Buttons, menus and fields.

use std::fmt::Display;
use std::ops::RangeInclusive;

use egui::{
    Button, ComboBox, Id, Margin, Response, Role, Sense, Stroke, TextEdit, Ui, WidgetInfo, vec2,
};

use super::{line, text};
use crate::figure::{Colour, Face};
use crate::ui::kit::theme::palette;
use crate::words::capitalised;

/// Far below what a project file can hold, whatever the script.
const MOST_TYPED: usize = 10_000;

/// A quiet action, in words alone.
pub fn link(ui: &mut Ui, words: &str) -> Response {
    ui.add(
        Button::new(text(words, Face::Sans, 12.0, palette(ui).slate))
            .frame(false)
            .small(),
    )
    .on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn plain_or_black(ui: &Ui, words: &str, black: bool) -> Button<'static> {
    let palette = palette(ui);
    let label = text(
        words,
        Face::Sans,
        13.0,
        if black { palette.paper } else { palette.ink },
    );
    let button = Button::new((egui::Atom::grow(), label, egui::Atom::grow()))
        .gap(0.0)
        .truncate();
    if black {
        button
            .fill(palette.ink)
            .stroke(Stroke::new(1.0, palette.ink))
    } else {
        button
    }
}

/// A button of a given width, or as wide as its words if that is 0.
pub fn button(ui: &mut Ui, words: &str, width: f32) -> Response {
    ui.add(plain_or_black(ui, words, false).min_size(vec2(width, 28.0)))
}

/// A button that is greyed out unless it can be used.
pub fn button_if(ui: &mut Ui, usable: bool, words: &str, width: f32) -> Response {
    ui.add_enabled(
        usable,
        plain_or_black(ui, words, false).min_size(vec2(width, 28.0)),
    )
}

/// The action that a panel is for.
pub fn primary(ui: &mut Ui, words: &str, width: f32) -> Response {
    ui.add(plain_or_black(ui, words, true).min_size(vec2(width, 28.0)))
}

/// A button that is black while it is on.
pub fn switch(ui: &mut Ui, words: &str, on: bool, width: f32) -> Response {
    let response = ui.add(plain_or_black(ui, words, on).min_size(vec2(width, 28.0)));
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), on, words));
    response
}

/// Joined buttons, of which one is on. Returns whether that changed.
pub fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
    each: f32,
) -> bool {
    let before = *value;
    let backwards = ui.layout().prefer_right_to_left();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = -1.0;
        ui.spacing_mut().button_padding.x = if each > 0.0 { 2.0 } else { 10.0 };
        for index in 0..options.len() {
            let (option, words) = &options[if backwards {
                options.len() - 1 - index
            } else {
                index
            }];
            if switch(ui, words.as_ref(), before == *option, each).clicked() {
                *value = *option;
            }
        }
    });
    *value != before
}

/// A menu that shows its present choice. `name` is for screen readers.
pub fn menu(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    width: f32,
    items: impl FnOnce(&mut Ui),
) -> Response {
    let sized = ui.allocate_ui(vec2(width, 28.0), |ui| {
        ComboBox::from_id_salt(name)
            .width(width)
            .truncate()
            .selected_text(shown)
            .show_ui(ui, items)
            .response
    });
    sized.inner.accessible_name(name)
}

/// A menu of values. Returns the one picked, if it is new.
pub fn choice<T: PartialEq, W: Display>(
    ui: &mut Ui,
    name: &str,
    now: &T,
    options: impl IntoIterator<Item = T>,
    words: impl Fn(&T) -> W,
    width: f32,
) -> Option<T> {
    let (mut picked, words) = (None, |option: &T| capitalised(&words(option).to_string()));
    menu(ui, name, &words(now), width, |ui| {
        for option in options {
            if ui
                .selectable_label(option == *now, words(&option))
                .clicked()
                && option != *now
            {
                picked = Some(option);
            }
        }
    });
    picked
}

pub fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> Response {
    ui.add(
        egui::DragValue::new(value)
            .range(range)
            .clamp_existing_to_range(false)
            .speed(0.1),
    )
    .accessible_name(name)
}

/// A caption, and controls beside it.
pub fn captioned<R>(ui: &mut Ui, caption: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(76.0, 28.0), Sense::hover());
        line(
            ui.painter(),
            rect.left_center() - vec2(0.0, 8.0),
            rect.width() + 6.0,
            caption,
            (Face::Sans, 12.5, palette(ui).secondary),
        );
        controls(ui)
    });
    row.inner
}

/// A text field of one row, or of several, as wide as there is room.
pub fn text_edit<'a>(text: &'a mut String, hint: &str, rows: usize) -> TextEdit<'a> {
    let edit = if rows > 1 {
        TextEdit::multiline(text).desired_rows(rows)
    } else {
        TextEdit::singleline(text)
    };
    edit.hint_text(hint.to_owned())
        .char_limit(MOST_TYPED)
        .desired_width(f32::INFINITY)
        .margin(Margin::symmetric(8, 6))
}

/// Whether a field was left by pressing Enter.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

pub fn search(ui: &mut Ui, query: &mut String, name: &str) -> Response {
    ui.add(text_edit(query, name, 1).id(Id::unique(name)))
        .accessible_name(name)
}

/// A thin bar, filled by a share from 0 to 1.
pub fn meter(ui: &mut Ui, share: f32, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    ui.painter().rect_filled(rect, 0, palette(ui).selected);
    ui.painter().rect_filled(
        rect.with_max_x(
            rect.left()
                + (rect.width() * share.clamp(0.0, 1.0)).max(if share > 0.0 { 2.0 } else { 0.0 }),
        ),
        0,
        colour,
    );
}
