//! The list of wishes, each with the garden's value now.

use egui::{Align, Label, Layout, Response, Sense, Ui, vec2};
use strum::VariantArray;

use super::SeekView;
use crate::figure::Face;
use crate::measure::{Known, Measure, Reading, Relation, Value, Wish};
use crate::seek::Brief;
use crate::ui::garden::figures::reading_in_words;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, text};
use crate::words::capitalised;

const RELATION_WIDTH: f32 = 42.0;
const NUMBER_WIDTH: f32 = 46.0;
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
    let width = ui.available_width() - RELATION_WIDTH - NUMBER_WIDTH - NOW_WIDTH - 3.0 * GAP;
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

    let relations = Relation::VARIANTS.iter().copied();
    let sign = |relation: &Relation| relation.sign();
    let relation_name = format!("{name} comparison");
    let picked = widgets::choice(
        ui,
        &relation_name,
        &wish.relation,
        relations,
        sign,
        RELATION_WIDTH,
    );
    wish.relation = picked.unwrap_or(wish.relation);
    number_field(ui, &format!("{name} number"), wish);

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

/// A menu's item for each measure. Returns the one that was picked, if it is new.
fn measure_items(ui: &mut Ui, present: Option<Measure>) -> Option<Measure> {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 22.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    let mut picked = None;
    for measure in Measure::aims() {
        let is_present = present == Some(measure);
        let item = ui
            .selectable_label(is_present, capitalised(measure.name()))
            .on_hover_text(measure.meaning());
        if item.clicked() && !is_present {
            picked = Some(measure);
        }
    }
    picked
}

fn number_field(ui: &mut Ui, name: &str, wish: &mut Wish) {
    let scale = wish.measure.scale();
    let mut number = wish.number.to_f64();
    let field = egui::DragValue::new(&mut number)
        .range(scale.least..=scale.most)
        .clamp_existing_to_range(false)
        // A search for each digit of a number would be wasted.
        .update_while_editing(false);
    let field = if scale.is_whole {
        field.speed(0.1).max_decimals(0)
    } else {
        field.speed(0.005).max_decimals(3)
    };
    // A long number is cut short, so that it cannot push the value now out of the panel.
    let (_, rect) = ui.allocate_space(vec2(NUMBER_WIDTH, 28.0));
    let mut cell = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
    cell.spacing_mut().interact_size.x = NUMBER_WIDTH;
    cell.spacing_mut().button_padding.x = 2.0;
    cell.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    if cell.add(field).accessible_name(name).changed() && number.is_finite() {
        wish.number = Value::from_f64(if scale.is_whole {
            number.round()
        } else {
            number
        });
    }
}
