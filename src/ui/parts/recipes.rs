//! Choosing a recipe.

use egui::Ui;

use crate::generate::Recipe;
use crate::project::Project;
use crate::ui::kit::widgets;

/// The menu of saved recipes and presets.
pub fn recipe_menu(ui: &mut Ui, project: &Project, chosen: &mut Recipe) {
    let shown = if chosen.name.is_empty() {
        "Presets and saved…".to_owned()
    } else {
        chosen.name.clone()
    };
    widgets::menu(ui, "Recipe", &shown, ui.available_width(), |ui| {
        for known in project.recipes() {
            let origin = match known.world {
                Some(world) => format!("World {}", project.template().number(world)),
                None => "Saved".to_owned(),
            };
            let recipe = known.recipe;
            let item = ui.selectable_label(recipe == *chosen, format!("{origin}: {}", recipe.name));
            if item.on_hover_text(recipe.spec()).clicked() {
                *chosen = recipe;
            }
        }
    });
}
