//! The list of wishes, each with the garden's value now.

use egui::{Align, Label, Layout, Response, Sense, Ui, vec2};

use super::SeekView;
use crate::figure::Face;
use crate::measure::{Known, Reading, Wish};
use crate::seek::Brief;
use crate::ui::garden::figures::reading_in_words;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::ui::parts::{COMPARISON_WIDTH, comparison, measure_items};
use crate::words::capitalised;

const NOW_WIDTH: f32 = 38.0;
const GAP: f32 = 4.0;

impl SeekView {
    pub(super) fn wishes(&mut self, ui: &mut Ui, known: Known<'_>) {
        widgets::heading_with(ui, "I want", |ui| {
            ui.label(text("NOW", Face::Bold, 10.5, palette(ui).secondary));
        });
        if self.brief.answer.is_some() {
            ui.horizontal(|ui| {
                ui.label("The kept walk as the answer");
                if widgets::link(ui, "let it go").clicked() {
                    self.brief.answer = None;
                }
            });
        }

        let before = self.brief.wishes.clone();
        let mut number = 0;
        self.brief.wishes.retain_mut(|wish| {
            number += 1;
            ui.horizontal(|ui| row(ui, number, wish, known)).inner
        });
        if before.len() < Brief::MOST_WISHES {
            widgets::link_menu(ui, "add a wish", |ui| {
                if let Some(measure) = measure_items(ui, None) {
                    self.brief
                        .wishes
                        .push(measure.first_wish(measure.read(known).value()));
                }
            });
        }
        if self.brief.wishes != before {
            self.preset = None;
        }
    }
}

/// Returns whether the wish is to stay.
fn row(ui: &mut Ui, number: usize, wish: &mut Wish, known: Known<'_>) -> bool {
    ui.spacing_mut().item_spacing.x = GAP;
    ui.spacing_mut().button_padding.x = 6.0;
    let reading = wish.measure.read(known);
    let removal = mark(ui, *wish, reading).accessible_name(format!("Remove wish {number}"));
    let mut stays = !removal.clicked();
    let name = format!("Wish {number}");
    let width = ui.available_width() - COMPARISON_WIDTH - NOW_WIDTH - 3.0 * GAP;
    let shown = capitalised(wish.measure.name());
    let meaning = wish.measure.meaning();
    let menu = widgets::menu(ui, &format!("{name} measure"), &shown, width, |ui| {
        stays &= !ui.selectable_label(false, "Remove this wish").clicked();
        ui.separator();
        if let Some(measure) = measure_items(ui, Some(wish.measure)) {
            *wish = measure.first_wish(measure.read(known).value());
        }
    });
    menu.on_hover_text(meaning);

    comparison(ui, &name, wish);

    let size = vec2(NOW_WIDTH, 28.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let now = reading_in_words(reading);
        widgets::row_note(ui, &now).accessible_name(format!("{name} now: {now}"));
    });
    stays
}

/// A tick if the garden meets the wish now, and a cross if it does not. A cross looks like a button
/// that removes its row, so both are that too.
fn mark(ui: &mut Ui, wish: Wish, reading: Reading) -> Response {
    let palette = palette(ui);
    let is_met = wish.is_met_by(reading.value());
    let sign = match reading {
        Reading::Unknown => text("·", Face::Bold, 13.0, palette.secondary),
        _ if is_met => text("✓", Face::Bold, 13.0, palette.secondary),
        _ => text("×", Face::Bold, 13.0, palette.accent),
    };
    let state = if is_met { "meets" } else { "does not meet" };
    ui.add_sized([12.0, 28.0], Label::new(sign).sense(Sense::click()))
        .on_hover_text(format!(
            "The garden {state} this now. Click to remove the wish"
        ))
}
