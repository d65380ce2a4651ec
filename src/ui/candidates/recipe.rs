//! The form in which a recipe is chosen, edited and saved.

use std::ops::RangeInclusive;

use egui::Ui;
use strum::VariantArray;

use super::CandidatesNeeds;
use crate::garden::Size;
use crate::generate::{Kind, Recipe};
use crate::grader::Grade;
use crate::ui::kit::widgets::{self, captioned, number};

fn kind_name(kind: &Kind) -> &'static str {
    match kind {
        Kind::Free => "Free",
        Kind::Grooves => "Grooves",
        Kind::Pebbles => "Pebbles",
        Kind::Wide => "Wide rake",
        Kind::SideWide => "Side gate, wide",
        Kind::SidePebbles => "Side, pebbles",
    }
}

/// The kind, the sizes, the extras and the tiers.
pub fn layout(ui: &mut Ui, recipe: &mut Recipe) {
    let usual_before = recipe.usual_filters();
    captioned(ui, "Kind", |ui| {
        let kinds = Kind::VARIANTS.iter().copied();
        let width = ui.available_width();
        if let Some(kind) = widgets::choice(ui, "Kind", &recipe.kind, kinds, kind_name, width) {
            recipe.kind = kind;
        }
    });
    sizes(ui, recipe);
    captioned(ui, "Ripples", |ui| {
        let counts = [(0, "0"), (1, "1"), (2, "2")];
        let each = (ui.available_width() / 3.0).min(39.0);
        widgets::segmented(ui, &mut recipe.ripples, &counts, each)
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.checkbox(&mut recipe.band, "Band");
        ui.checkbox(&mut recipe.ring, "Ring");
        ui.checkbox(&mut recipe.ichimatsu, "Blocks")
            .on_hover_text("Ichimatsu: a checkerboard of 3×3 blocks");
    });
    recipe.follow_the_usual(usual_before);
    ui.add_enabled_ui(recipe.kind != Kind::Free, |ui| {
        range(
            ui,
            "Tier",
            &mut recipe.filters.easiest_tier,
            &mut recipe.filters.hardest_tier,
            1..=Grade::UNSOLVED.tier,
        );
    });
}

fn sizes(ui: &mut Ui, recipe: &mut Recipe) {
    let mut fewest_rows = recipe.smallest.rows() as usize;
    let mut most_rows = recipe.largest.rows() as usize;
    range(ui, "Rows", &mut fewest_rows, &mut most_rows, 3..=12);
    let mut fewest_columns = recipe.smallest.columns() as usize;
    let mut most_columns = recipe.largest.columns() as usize;
    range(
        ui,
        "Columns",
        &mut fewest_columns,
        &mut most_columns,
        3..=12,
    );
    if let Ok(size) = Size::new(fewest_rows, fewest_columns) {
        recipe.smallest = size;
    }
    if let Ok(size) = Size::new(most_rows, most_columns) {
        recipe.largest = size;
    }
}

/// The rarer filters, as far as they apply to the recipe's kind.
pub fn filters(ui: &mut Ui, recipe: &mut Recipe) {
    let Recipe { kind, filters, .. } = recipe;
    captioned(ui, "Density ≤", |ui| {
        number(
            ui,
            "Highest density, in percent",
            &mut filters.density_percent,
            1..=100,
        )
        .on_hover_text("Turns at par for each 100 cells of sand")
    });
    if !kind.is_wide() {
        captioned(ui, "Rakings ≥", |ui| {
            number(
                ui,
                "Fewest rakings",
                &mut filters.fewest_rakings,
                1..=1 << 50,
            )
            .on_hover_text("Before any clue is added")
        });
        ui.checkbox(&mut filters.graceful, "A graceful par raking");
    }
    if *kind == Kind::Free {
        captioned(ui, "At par ≤", |ui| {
            number(
                ui,
                "Most rakings at par",
                &mut filters.most_at_par,
                1..=100_000,
            )
        });
    }
    if kind.clues().is_some() {
        captioned(ui, "Clues ≤", |ui| {
            number(ui, "Most clues", &mut filters.most_clues, 0..=144)
        });
    }
    captioned(ui, "Trap ≥", |ui| {
        number(
            ui,
            "Lowest trap score, in percent",
            &mut filters.trap_percent,
            0..=100,
        )
        .on_hover_text("In hundredths")
    });
    captioned(ui, "Patience", |ui| {
        number(ui, "Patience", &mut filters.patience, 1..=10_000_000)
            .on_hover_text("Give up after this many fruitless attempts in a row")
    });
}

/// The recipe's name, and the buttons that save it in the project or delete it.
pub fn saving(ui: &mut Ui, needs: &mut CandidatesNeeds<'_>, recipe: &mut Recipe) {
    ui.add(widgets::text_edit(
        &mut recipe.name,
        "A name to save it under",
        1,
    ))
    .accessible_name("Recipe name");
    let is_saved = needs.session.project().has_saved_recipe(&recipe.name);
    ui.horizontal(|ui| {
        let has_name = !recipe.name.trim().is_empty();
        let words = if is_saved {
            "Update recipe"
        } else {
            "Save recipe"
        };
        if widgets::button_if(ui, has_name, words, 0.0).clicked() {
            needs.session.edit("Save the recipe", |project| {
                project.keep_recipe(recipe.clone())
            });
        }
        if is_saved && widgets::button(ui, "Delete recipe", 0.0).clicked() {
            needs.session.edit("Delete the recipe", |project| {
                project.remove_recipe(&recipe.name)
            });
        }
    });
}

/// Two numbers, of which the one changed pushes the other.
fn range<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    low: &mut N,
    high: &mut N,
    bounds: RangeInclusive<N>,
) {
    captioned(ui, name, |ui| {
        if number(ui, &format!("{name} from"), low, bounds.clone()).changed() && *low > *high {
            *high = *low;
        }
        widgets::note(ui, "to");
        if number(ui, &format!("{name} to"), high, bounds).changed() && *low > *high {
            *low = *high;
        }
    });
}
