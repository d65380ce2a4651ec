//! Buttons, menus and fields.

use std::fmt::Display;
use std::ops::RangeInclusive;

use egui::text::CCursorRange;
use egui::text_edit::TextEditState;
use egui::{
    Atom, Button, ComboBox, CursorIcon, DragValue, Id, Margin, Response, Role, Sense, Stroke,
    TextEdit, Ui, WidgetInfo, vec2,
};

use super::text::{TextStyle, line, text};
use crate::figure::{Colour, Face};
use crate::ui::kit::theme::palette;
use crate::words::capitalised;

/// The most characters in a text field. It is far below what a project file can hold, whatever the
/// script.
const MOST_TYPED: usize = 10_000;

/// The height of a button or a menu, in points.
const CONTROL_HEIGHT: f32 = 28.0;

/// A quiet action, in words alone.
pub fn link(ui: &mut Ui, words: &str) -> Response {
    let label = text(words, Face::Sans, 12.0, palette(ui).slate);
    ui.add(Button::new(label).frame(false).small())
        .on_hover_cursor(CursorIcon::PointingHand)
}

fn centred_button(words: &str, colour: Colour, width: f32) -> Button<'static> {
    let label = text(words, Face::Sans, 13.0, colour);
    // An empty atom on each side takes up the spare room, which centres the words.
    Button::new((Atom::grow(), label, Atom::grow()))
        .gap(0.0)
        .truncate()
        .min_size(vec2(width, CONTROL_HEIGHT))
}

/// A button of a given width, or as wide as its words if that is 0.
pub fn button(ui: &mut Ui, words: &str, width: f32) -> Response {
    ui.add(centred_button(words, palette(ui).ink, width))
}

/// A button that is greyed out unless it can be used.
pub fn button_if(ui: &mut Ui, usable: bool, words: &str, width: f32) -> Response {
    ui.add_enabled(usable, centred_button(words, palette(ui).ink, width))
}

/// A black button, for the action that a panel is for.
pub fn primary(ui: &mut Ui, words: &str, width: f32) -> Response {
    let palette = palette(ui);
    let button = centred_button(words, palette.paper, width)
        .fill(palette.ink)
        .stroke(Stroke::new(1.0, palette.ink));
    ui.add(button)
}

/// A button that is black while it is on.
pub fn switch(ui: &mut Ui, words: &str, on: bool, width: f32) -> Response {
    let response = if on {
        primary(ui, words, width)
    } else {
        button(ui, words, width)
    };
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), on, words));
    response
}

/// Joined buttons, one for each value with its label, of which one is on. Each is `each` points
/// wide, or as wide as its words if that is 0. Returns whether the value changed.
pub fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
    each: f32,
) -> bool {
    let before = *value;
    // They read from left to right, even in a row that is laid out from the right.
    let mut options: Vec<_> = options.iter().collect();
    if ui.layout().prefer_right_to_left() {
        options.reverse();
    }
    ui.horizontal(|ui| {
        // Neighbours overlap by a point, and so share one border.
        ui.spacing_mut().item_spacing.x = -1.0;
        ui.spacing_mut().button_padding.x = if each > 0.0 { 2.0 } else { 10.0 };
        for (option, words) in options {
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
    let sized = ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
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
    let label = |option: &T| capitalised(&words(option).to_string());
    let mut picked = None;
    menu(ui, name, &label(now), width, |ui| {
        for option in options {
            let is_current = option == *now;
            let item = ui.selectable_label(is_current, label(&option));
            if item.clicked() && !is_current {
                picked = Some(option);
            }
        }
    });
    picked
}

/// A number to drag or type. One that is already out of range stays as it is until it is touched.
pub fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> Response {
    let field = DragValue::new(value)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(0.1);
    ui.add(field).accessible_name(name)
}

/// A caption, and controls beside it.
pub fn captioned<R>(ui: &mut Ui, caption: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(76.0, CONTROL_HEIGHT), Sense::hover());
        let top_left = rect.left_center() - vec2(0.0, 8.0);
        let style = TextStyle::new(Face::Sans, 12.5, palette(ui).secondary);
        line(ui.painter(), top_left, rect.width() + 6.0, caption, style);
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

/// Gives a field the keyboard, with all its text selected, so that typing replaces that.
pub fn select_all(ctx: &egui::Context, field: Id, text: &str) {
    let mut state = TextEditState::default();
    let all = CCursorRange::select_all_str(text);
    state.cursor.set_char_range(Some(all));
    state.store(ctx, field);
    ctx.memory_mut(|memory| memory.request_focus(field));
}

/// Whether a field was left by pressing Enter.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A search field. Its id is made from `name`, so that a command can give it the keyboard.
pub fn search(ui: &mut Ui, query: &mut String, name: &str) -> Response {
    let field = text_edit(query, name, 1).id(Id::unique(name));
    ui.add(field).accessible_name(name)
}

/// A thin bar, filled by a share from 0 to 1.
pub fn meter(ui: &mut Ui, share: f32, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    ui.painter().rect_filled(rect, 0, palette(ui).selected);

    let mut filled = rect.width() * share.clamp(0.0, 1.0);
    if share > 0.0 {
        // A tiny share must not look like none.
        filled = filled.max(2.0);
    }
    ui.painter()
        .rect_filled(rect.with_max_x(rect.left() + filled), 0, colour);
}
