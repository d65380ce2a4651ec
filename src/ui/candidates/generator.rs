//! The generator's panel: the recipe's form, the button that runs it, and the run's progress.

use egui::Ui;

use super::CandidatesNeeds;
use super::progress::Progress;
use super::recipe;
use crate::garden::Size;
use crate::generate::{Candidate, Kind, Recipe, Run};
use crate::project::Project;
use crate::ui::commands::Command;
use crate::ui::kit::widgets::{self, captioned, number};
use crate::ui::parts;

/// How many candidates are made for an empty slot of the template.
const FOR_A_SLOT: usize = 60;

pub struct Generator {
    recipe: Recipe,
    count: usize,
    seed: u32,
    /// Whether the rarer filters, and saving, are unfolded.
    all_filters: bool,
    /// Whether the designer has changed the recipe or run one. Until then it follows the project.
    is_touched: bool,
    /// The run in progress, or the last one.
    progress: Option<Progress>,
}

/// What the form starts with when no world has an empty slot.
fn recipe_for_no_slot() -> Recipe {
    Recipe::new(Kind::Wide, Size::known(6, 6), Size::known(7, 7))
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            recipe: recipe_for_no_slot(),
            count: 300,
            seed: 1,
            all_filters: false,
            is_touched: false,
            progress: None,
        }
    }
}

impl Generator {
    pub fn is_running(&self) -> bool {
        self.progress.as_ref().is_some_and(Progress::is_running)
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn stop(&self) {
        if let Some(progress) = &self.progress {
            progress.stop();
        }
    }

    /// Keeps an untouched form on the preset of the first world that has an empty slot.
    pub fn follow(&mut self, project: &Project) {
        if self.is_touched {
            return;
        }
        self.recipe = match project.first_open_slot() {
            Some(slot) => project.berth_of_slot(slot).recipe(project),
            None => recipe_for_no_slot(),
        };
    }

    /// Takes the preset that suits an empty slot.
    pub fn aim_at(&mut self, recipe: Recipe) {
        self.recipe = recipe;
        self.count = FOR_A_SLOT;
    }

    /// Runs the recipe, or varies a candidate by its own recipe.
    pub fn start(&mut self, needs: &CandidatesNeeds<'_>, like: Option<&Candidate>) {
        self.is_touched = true;
        let seed = self.seed.into();
        let run = match like {
            Some(candidate) => Run::varying(candidate, seed),
            None => Run::new(self.recipe.clone(), seed, self.count),
        };
        self.progress = Some(Progress::start(needs, run));
    }

    pub fn collect(&mut self, needs: &mut CandidatesNeeds<'_>) {
        if let Some(progress) = &mut self.progress {
            progress.collect(needs);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>) {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
        ui.spacing_mut().button_padding.x = 5.0;
        ui.spacing_mut().interact_size.x = 34.0;
        let recipe_before = self.recipe.clone();
        widgets::heading(ui, "Recipe");
        parts::recipe_menu(ui, &needs.session.project(), &mut self.recipe);
        recipe::layout(ui, &mut self.recipe);
        captioned(ui, "How many", |ui| {
            number(ui, "How many", &mut self.count, 1..=Run::MOST)
        });
        captioned(ui, "Seed", |ui| {
            number(ui, "Seed", &mut self.seed, 0..=u32::MAX);
            if widgets::link(ui, "new")
                .accessible_name("New seed")
                .clicked()
            {
                self.seed = rand::random_range(0..100_000);
            }
        });

        let fold = if self.all_filters {
            "hide filters and saving"
        } else {
            "more filters, and saving…"
        };
        if widgets::link(ui, fold).clicked() {
            self.all_filters = !self.all_filters;
        }
        if self.all_filters {
            recipe::filters(ui, &mut self.recipe);
            recipe::saving(ui, needs, &mut self.recipe);
        }
        if self.recipe != recipe_before {
            self.is_touched = true;
        }

        ui.add_space(4.0);
        let verb = if self.is_running() {
            "Stop"
        } else {
            "Generate"
        };
        let button = widgets::primary(ui, verb, ui.available_width());
        needs.outbox.wire(button, Command::Generate);
        if let Some(progress) = &self.progress {
            progress.show(ui);
        }
    }
}
