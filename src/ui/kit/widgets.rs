//! The workbench's controls, so that every view looks like every other.

use std::fmt::Display;
use std::ops::RangeInclusive;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Button, ComboBox, Frame, Id, Label, Layout, Margin, Painter, Panel, Pos2, Rect, Response, RichText, Role,
    ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::theme::{font, palette};
use crate::figure::{Colour, Face};

/// Far below what a project file can hold, whatever the script.
const MOST_TYPED: usize = 10_000;

pub fn text(words: impl Into<String>, face: Face, size: f32, colour: Colour) -> RichText {
    RichText::new(words).font(font(face, size)).color(colour)
}

pub fn serif(ui: &mut Ui, words: impl Into<String>, size: f32) -> Response {
    ui.add(Label::new(text(words, Face::Serif, size, palette(ui).ink).line_height(Some((1.15 * size).round()))).wrap())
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

fn marked(ui: &mut Ui, (mark, mark_colour): (&str, Colour), words: impl Into<String>, colour: Colour) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal_top(|ui| {
            ui.add_sized([12.0, 16.0], Label::new(text(mark, Face::Bold, 13.0, mark_colour)));
            ui.add(Label::new(text(words, Face::Sans, 13.0, colour)).wrap());
        });
    });
}

/// A heading in small capitals, with something of the caller's at its right.
pub fn heading_with(ui: &mut Ui, title: &str, aside: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 18.0), Layout::left_to_right(Align::Center), |ui| {
        ui.label(text(title.to_uppercase(), Face::Bold, 10.5, palette(ui).secondary));
        ui.with_layout(Layout::right_to_left(Align::Center), aside);
    });
}

pub fn heading(ui: &mut Ui, title: &str) {
    heading_with(ui, title, |_| {});
}

pub fn rule(ui: &mut Ui) {
    ui.add(egui::Separator::default().horizontal().spacing(14.0));
}

/// A hairline, then a heading.
pub fn section(ui: &mut Ui, title: &str) {
    rule(ui);
    heading(ui, title);
}

/// A quiet action, in words alone.
pub fn link(ui: &mut Ui, words: &str) -> Response {
    ui.add(Button::new(text(words, Face::Sans, 12.0, palette(ui).slate)).frame(false).small())
        .on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn plain_or_black(ui: &Ui, words: &str, black: bool) -> Button<'static> {
    let palette = palette(ui);
    let label = text(words, Face::Sans, 13.0, if black { palette.paper } else { palette.ink });
    let button = Button::new((egui::Atom::grow(), label, egui::Atom::grow())).gap(0.0).truncate();
    if black { button.fill(palette.ink).stroke(Stroke::new(1.0, palette.ink)) } else { button }
}

/// A button of a given width, or as wide as its words if that is 0.
pub fn button(ui: &mut Ui, words: &str, width: f32) -> Response {
    ui.add(plain_or_black(ui, words, false).min_size(vec2(width, 28.0)))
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

/// The width of each of so many controls that share a row.
pub fn share(ui: &Ui, controls: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (controls - 1) as f32) / controls as f32).floor()
}

/// Joined buttons, of which one is on. Returns whether that changed.
pub fn segmented<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, impl AsRef<str>)], each: f32) -> bool {
    let before = *value;
    let backwards = ui.layout().prefer_right_to_left();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = -1.0;
        ui.spacing_mut().button_padding.x = if each > 0.0 { 2.0 } else { 10.0 };
        for index in 0..options.len() {
            let (option, words) = &options[if backwards { options.len() - 1 - index } else { index }];
            if switch(ui, words.as_ref(), before == *option, each).clicked() {
                *value = *option;
            }
        }
    });
    *value != before
}

/// A menu that shows its present choice. `name` is for screen readers.
pub fn menu(ui: &mut Ui, name: &str, shown: &str, width: f32, items: impl FnOnce(&mut Ui)) -> Response {
    let sized = ui.allocate_ui(vec2(width, 28.0), |ui| {
        ComboBox::from_id_salt(name).width(width).truncate().selected_text(shown).show_ui(ui, items).response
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
    let (mut picked, words) = (None, |option: &T| crate::words::capitalised(&words(option).to_string()));
    menu(ui, name, &words(now), width, |ui| {
        for option in options {
            if ui.selectable_label(option == *now, words(&option)).clicked() && option != *now {
                picked = Some(option);
            }
        }
    });
    picked
}

pub fn number<N: egui::emath::Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) -> Response {
    ui.add(egui::DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.1)).accessible_name(name)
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
    let edit = if rows > 1 { TextEdit::multiline(text).desired_rows(rows) } else { TextEdit::singleline(text) };
    edit.hint_text(hint.to_owned()).char_limit(MOST_TYPED).desired_width(f32::INFINITY).margin(Margin::symmetric(8, 6))
}

pub fn search(ui: &mut Ui, query: &mut String, name: &str) -> Response {
    ui.add(text_edit(query, name, 1).id(Id::unique(name))).accessible_name(name)
}

/// One line of painted text, cut short with an ellipsis.
pub fn line(painter: &Painter, top_left: Pos2, width: f32, words: &str, style: (Face, f32, Colour)) {
    lines(painter, top_left, (width, 1), words, style);
}

pub fn lines(
    painter: &Painter,
    top_left: Pos2,
    (width, rows): (f32, usize),
    words: &str,
    (face, size, colour): (Face, f32, Colour),
) {
    let mut job = LayoutJob::simple_singleline(words.chars().take(200).collect(), font(face, size), colour.into());
    job.wrap = TextWrapping { max_rows: rows, break_anywhere: rows == 1, ..TextWrapping::truncate_at_width(width) };
    painter.galley(top_left, painter.layout_job(job), colour.into());
}

/// A painted thing that can be clicked, with a name for screen readers.
pub fn item(
    ui: &Ui,
    rect: Rect,
    id: impl std::hash::Hash + std::fmt::Debug,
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
        ui.painter().rect_filled(rect, 0, palette.selected.faded(if selected { 1.0 } else { 0.55 }));
    }
    if selected {
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 0, palette.accent);
    }
}

/// The background of a card in a grid.
pub fn card_frame(ui: &Ui, response: &Response, selected: bool) {
    let palette = palette(ui);
    let edge = if selected {
        Stroke::new(2.0, palette.accent)
    } else {
        Stroke::new(1.0, if response.hovered() || response.has_focus() { palette.secondary } else { palette.hairline })
    };
    ui.painter().rect(response.rect, 0, palette.paper, edge, StrokeKind::Inside);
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
        let (_, area) = ui.allocate_space(vec2(width, (count.div_ceil(columns) as f32 * pitch.y - gap).max(0.0)));
        Self { area, pitch, gap, columns, count }
    }

    pub fn list(ui: &mut Ui, count: usize, height: f32) -> Self {
        Self::new(ui, count, vec2(ui.available_width(), height), 0.0)
    }

    pub fn cell(&self, index: usize) -> Rect {
        let corner = self.area.min + vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.pitch;
        Rect::from_min_size(corner, self.pitch - Vec2::splat(self.gap))
    }

    pub fn visible(&self, ui: &Ui) -> Vec<(usize, Rect)> {
        let row = |y: f32| ((y - self.area.top()) / self.pitch.y).max(0.0);
        let (first, end) = (row(ui.clip_rect().top()) as usize, row(ui.clip_rect().bottom()).ceil() as usize);
        (first * self.columns..end.saturating_mul(self.columns).min(self.count))
            .map(|index| (index, self.cell(index)))
            .collect()
    }
}

/// A side panel at the width last dragged to.
pub fn side_panel(ui: &mut Ui, panel: Panel, width: &mut f32, contents: impl FnOnce(&mut Ui)) {
    let panel = panel.frame(Frame::new().fill(palette(ui).panel.into())).default_size(*width).size_range(230.0..=420.0);
    let shown = panel.show(ui, |ui| {
        // In a child of its own, so that nothing too wide can push the panel open.
        let rect = ui.available_rect_before_wrap();
        contents(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)));
        ui.allocate_space(rect.size());
    });
    *width = shown.response.rect.width().round();
}

pub fn padded<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new().inner_margin(Margin::symmetric(18, 14)).show(ui, contents).inner
}

/// Scrolls, and fills its panel.
pub fn scroll(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .animated(false)
        .scroll_source(egui::scroll_area::ScrollSource::MOUSE_WHEEL | egui::scroll_area::ScrollSource::SCROLL_BAR)
        .show(ui, contents);
}

/// The paper between the side panels.
pub fn centre(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let contents = |ui: &mut Ui| {
        // Cards reach the edge here, so a scroll bar needs room of its own.
        ui.spacing_mut().scroll.floating_allocated_width = 10.0;
        contents(ui);
    };
    egui::CentralPanel::no_frame()
        .frame(Frame::new().fill(palette(ui).paper.into()).inner_margin(Margin::symmetric(22, 14)))
        .show(ui, contents);
}

/// A strip along the bottom of the paper.
pub fn footer(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    Panel::bottom(name)
        .frame(Frame::new())
        .exact_size(height)
        .resizable(false)
        .show_separator_line(false)
        .show(ui, contents);
}

/// What an empty view says.
pub fn empty(ui: &mut Ui, title: &str, advice: &str, actions: impl FnOnce(&mut Ui)) {
    ui.add_space(ui.available_height() * 0.3);
    ui.vertical_centered(|ui| {
        serif(ui, title, 24.0);
        note(ui, advice);
        ui.add_space(10.0);
        actions(ui);
    });
}

pub fn right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), contents);
}

/// A thin bar, filled by a share from 0 to 1.
pub fn meter(ui: &mut Ui, share: f32, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
    ui.painter().rect_filled(rect, 0, palette(ui).selected);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + (rect.width() * share.clamp(0.0, 1.0)).max(if share > 0.0 { 2.0 } else { 0.0 })),
        0,
        colour,
    );
}

/// A tag beside the pointer that names what is being dragged.
pub fn drag_label(ui: &Ui, pointer: Pos2, words: &str) {
    let (palette, painter) =
        (palette(ui), ui.layer_painter(egui::LayerId::new(egui::Order::Tooltip, Id::unique("dragged"))));
    let galley = painter.layout_no_wrap(words.to_owned(), font(Face::Sans, 12.0), palette.paper.into());
    let rect = Rect::from_min_size(pointer + vec2(18.0, 14.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(7.0, 4.0)), 0, palette.ink);
    painter.galley(rect.min, galley, palette.paper.into());
}
