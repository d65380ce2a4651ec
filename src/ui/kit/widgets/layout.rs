//! Panels, scrolling, and dividing the room in them.

use std::ops::RangeInclusive;

use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Ui};

use super::text::{note, serif};
use crate::ui::kit::theme::palette;

/// A panel at the side of the window. Returns its width, which may have been dragged within `range`.
pub fn side_panel(
    ui: &mut Ui,
    panel: Panel,
    width: f32,
    range: RangeInclusive<f32>,
    contents: impl FnOnce(&mut Ui),
) -> f32 {
    let panel = panel
        .frame(Frame::new().fill(palette(ui).panel.into()))
        .default_size(width)
        .size_range(range);
    let shown = panel.show(ui, |ui| {
        // In a child of its own, so that nothing too wide can push the panel open.
        let rect = ui.available_rect_before_wrap();
        contents(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)));
        ui.allocate_space(rect.size());
    });
    shown.response.rect.width().round()
}

/// Whether the window is so small that its views must use their tighter layouts.
pub fn is_small(ui: &Ui) -> bool {
    let window = ui.content_rect();
    window.width() < 1120.0 || window.height() < 600.0
}

/// Whether the middle of the window is too narrow for a view's usual row of controls.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < 530.0
}

/// The margin that a panel's contents keep from its edges.
pub fn padded<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new()
        .inner_margin(Margin::symmetric(18, 14))
        .show(ui, contents)
        .inner
}

/// Scrolls, and fills its panel.
pub fn scroll(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .animated(false)
        // Dragging the contents must not scroll them, because cards are dragged to move them.
        .scroll_source(
            egui::scroll_area::ScrollSource::MOUSE_WHEEL
                | egui::scroll_area::ScrollSource::SCROLL_BAR,
        )
        .show(ui, contents);
}

/// The paper between the side panels.
pub fn centre(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let contents = |ui: &mut Ui| {
        // Cards reach the edge here, so a scroll bar needs room of its own.
        ui.spacing_mut().scroll.floating_allocated_width = 10.0;
        contents(ui);
    };
    let margin = if is_small(ui) {
        Margin::symmetric(12, 8)
    } else {
        Margin::symmetric(22, 14)
    };
    egui::CentralPanel::no_frame()
        .frame(
            Frame::new()
                .fill(palette(ui).paper.into())
                .inner_margin(margin),
        )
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

/// The rest of a row, laid out from its right end.
pub fn right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), contents);
}

/// What is left of a row that is laid out from the right, laid out from its left end.
pub fn left(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::left_to_right(Align::Center), contents);
}

/// The width of each of so many controls that share a row.
pub fn share(ui: &Ui, controls: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (controls - 1) as f32) / controls as f32)
        .floor()
}
