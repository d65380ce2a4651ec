//! The controls of a wish, and a row of wishes that filters a list.

use egui::{Ui, vec2};
use strum::VariantArray;

use crate::measure::{Measure, Relation, Scale, Value, Wish, contradiction};
use crate::ui::kit::widgets;
use crate::words::capitalised;

const RELATION_WIDTH: f32 = 42.0;
const NUMBER_WIDTH: f32 = 46.0;

/// The width of the two controls of [`comparison`], without the gap between them.
pub const COMPARISON_WIDTH: f32 = RELATION_WIDTH + NUMBER_WIDTH;

/// A wish's relation and number. `name` is what screen readers call the wish.
pub fn comparison(ui: &mut Ui, name: &str, wish: &mut Wish) {
    let scale = wish.measure.scale();
    comparison_on(ui, name, scale, &mut wish.relation, &mut wish.number);
}

/// The same, for anything that has a scale.
pub fn comparison_on(
    ui: &mut Ui,
    name: &str,
    scale: Scale,
    relation: &mut Relation,
    number: &mut Value,
) {
    let relations = Relation::VARIANTS.iter().copied();
    let sign = |relation: &Relation| relation.sign();
    let relation_name = format!("{name} comparison");
    let picked = widgets::choice(
        ui,
        &relation_name,
        relation,
        relations,
        sign,
        RELATION_WIDTH,
    );
    *relation = picked.unwrap_or(*relation);
    number_field(ui, &format!("{name} number"), scale, number);
}

/// A link that adds a wish to those that filter a list. Returns its measure, if one was added.
pub fn add_wish(ui: &mut Ui, wishes: &mut Vec<Wish>) -> Option<Measure> {
    let mut added = None;
    widgets::link_menu(ui, "add a wish", |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| added = measure_items(ui, None));
    })
    .on_hover_text("Show only the gardens in which a measure is as you wish");
    wishes.extend(added.map(|measure| measure.first_wish(None)));
    added
}

/// The wishes that filter a list, side by side. It takes no room if there are none.
pub fn wish_filter(ui: &mut Ui, wishes: &mut Vec<Wish>) {
    const WIDTH: f32 = 236.0;
    let grid = widgets::Grid::new(ui, wishes.len(), vec2(WIDTH, 28.0), 4.0);
    let mut index = 0;
    wishes.retain_mut(|wish| {
        let cell = egui::UiBuilder::new()
            .id_salt(("wish", index))
            .max_rect(grid.cell(index))
            .layout(egui::Layout::left_to_right(egui::Align::Center));
        index += 1;
        let ui = &mut ui.new_child(cell);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        let name = format!("Wish {index}");
        ui.label(capitalised(wish.measure.name()))
            .on_hover_text(wish.measure.meaning());
        comparison(ui, &name, wish);
        let removal = widgets::link(ui, "×").accessible_name(format!("Remove wish {index}"));
        !removal.on_hover_text("Remove this wish").clicked()
    });
    if let Some(contradiction) = contradiction(wishes) {
        widgets::alarm(ui, capitalised(&contradiction.to_string()));
    }
}

/// A menu's item for each measure. Returns the one that was picked, if it is new.
pub fn measure_items(ui: &mut Ui, present: Option<Measure>) -> Option<Measure> {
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

fn number_field(ui: &mut Ui, name: &str, scale: Scale, value: &mut Value) {
    let mut number = value.to_f64();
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
        *value = Value::from_f64(if scale.is_whole {
            number.round()
        } else {
            number
        });
    }
}
