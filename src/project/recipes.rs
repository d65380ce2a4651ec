//! The generator's recipes that a project has: those that were saved, and its worlds' presets.

use super::Project;
use crate::generate::Recipe;
use crate::template::World;

/// A recipe that can be chosen by its name.
pub struct KnownRecipe {
    pub recipe: Recipe,
    /// The world that it is a preset of. `None` if the designer saved it.
    pub world: Option<World>,
}

impl Project {
    /// The saved recipes, and then the presets of each world.
    pub fn recipes(&self) -> Vec<KnownRecipe> {
        let mut known = Vec::new();
        for recipe in &self.settings.recipes {
            known.push(KnownRecipe {
                recipe: recipe.clone(),
                world: None,
            });
        }
        for world in self.template().worlds() {
            for preset in self.template().presets(world) {
                known.push(KnownRecipe {
                    recipe: preset.recipe,
                    world: Some(world),
                });
            }
        }
        known
    }

    pub fn has_saved_recipe(&self, name: &str) -> bool {
        self.settings.recipes.iter().any(|saved| saved.name == name)
    }

    /// Saves a recipe, in place of any that has its name.
    pub fn keep_recipe(&mut self, recipe: Recipe) {
        let recipes = &mut self.settings_mut().recipes;
        match recipes.iter_mut().find(|saved| saved.name == recipe.name) {
            Some(saved) => *saved = recipe,
            None => recipes.push(recipe),
        }
    }

    /// Deletes the first saved recipe of this name.
    pub fn remove_recipe(&mut self, name: &str) {
        let saved = &self.settings.recipes;
        if let Some(index) = saved.iter().position(|recipe| recipe.name == name) {
            self.settings_mut().recipes.remove(index);
        }
    }
}
