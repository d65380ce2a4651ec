//! The recipe's form, and the run with its funnel.

use std::time::{Duration, Instant};

use egui::Ui;
use strum::VariantArray;

use crate::garden::Size;
use crate::generate::{Candidate, Filters, Funnel, GaveUp, Kind, Recipe, Run, RunError};
use crate::template::{Role, World};
use crate::ui::candidates::CandidatesNeeds;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, captioned, number};
use crate::words::{capitalised, grouped};

/// How many candidates are made for an empty slot of the template.
const FOR_A_SLOT: usize = 60;

enum News {
    Progress(Vec<Candidate>, Funnel),
    GaveUp(GaveUp),
}

/// The run in progress, or the last one.
struct Progress {
    id: String,
    run: Run,
    found: usize,
    funnel: Funnel,
    gave_up: Option<GaveUp>,
}

pub struct Generator {
    recipe: Recipe,
    count: usize,
    seed: u32,
    all_filters: bool,
    job: Option<Job<News>>,
    progress: Option<Progress>,
}

impl Default for Generator {
    fn default() -> Self {
        let recipe = Recipe::new(Kind::Wide, Size::known(6, 6), Size::known(7, 7));
        Self {
            recipe,
            count: 300,
            seed: 1,
            all_filters: false,
            job: None,
            progress: None,
        }
    }
}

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

impl Generator {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn stop(&self) {
        self.job.iter().for_each(Job::stop);
    }

    /// Takes the preset that suits an empty slot.
    pub fn aim_at(&mut self, world: World, role: Role) {
        let presets = Recipe::presets()
            .filter(|preset| preset.0 == world.number())
            .map(|preset| preset.1);
        let suits =
            |recipe: &Recipe| recipe.name.ends_with("combination") != (role == Role::Combination);
        (self.recipe, self.count) = (
            presets.min_by_key(suits).unwrap_or(self.recipe.clone()),
            FOR_A_SLOT,
        );
        self.recipe.filters.trap_percent = if role == Role::Trap { 50 } else { 0 };
    }

    /// Runs the recipe, or varies a candidate by its own recipe.
    pub fn start(&mut self, needs: &CandidatesNeeds<'_>, like: Option<&Candidate>) {
        let mut run = Run::new(
            like.map_or(&self.recipe, |like| &like.origin.recipe)
                .clone(),
            self.seed.into(),
            self.count,
        );
        if let Some(like) = like {
            (run.like, run.count, run.recipe.filters.patience) =
                (Some(like.garden.clone()), 12, 2000);
        }
        self.progress = Some(Progress {
            id: needs.session.pool().mint_run(),
            run: run.clone(),
            found: 0,
            funnel: Funnel::default(),
            gave_up: None,
        });
        let (project, pool) = (needs.session.project(), needs.session.pool().clone());
        self.job = Some(needs.background.workers.spawn(move |post| {
            let (mut found, mut last_funnel, mut told) =
                (Vec::new(), Funnel::default(), Instant::now());
            let outcome = run.go(
                &mut project.taken(&pool),
                &post.cancel,
                |candidate, funnel| {
                    found.extend(candidate);
                    last_funnel.clone_from(funnel);
                    if told.elapsed() > Duration::from_millis(60) {
                        post.send(News::Progress(std::mem::take(&mut found), funnel.clone()));
                        told = Instant::now();
                    }
                },
            );
            post.send(News::Progress(found, last_funnel));
            if let Err(RunError::GaveUp(gave_up)) = outcome {
                post.send(News::GaveUp(gave_up));
            }
            Ok(())
        }));
    }

    pub fn collect(&mut self, needs: &mut CandidatesNeeds<'_>) {
        let Some(progress) = &mut self.progress else {
            return;
        };
        for news in poll(&mut self.job) {
            match news {
                News::Progress(found, funnel) => {
                    (progress.found, progress.funnel) = (progress.found + found.len(), funnel);
                    for candidate in found {
                        needs.session.add_candidate(&progress.id, candidate);
                    }
                }
                News::GaveUp(gave_up) => progress.gave_up = Some(gave_up),
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>) {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
        ui.spacing_mut().button_padding.x = 5.0;
        ui.spacing_mut().interact_size.x = 34.0;
        widgets::heading(ui, "Recipe");
        self.recipes(ui, needs);
        self.layout(ui);
        captioned(ui, "How many", |ui| {
            number(ui, "How many", &mut self.count, 1..=Run::MOST)
        });
        captioned(ui, "Seed", |ui| {
            number(ui, "Seed", &mut self.seed, 0..=u32::MAX);
            if widgets::link(ui, "new")
                .accessible_name("New seed")
                .clicked()
            {
                self.seed = rand::random::<u32>() % 100_000;
            }
        });
        self.all_filters ^= widgets::link(
            ui,
            if self.all_filters {
                "hide filters and saving"
            } else {
                "more filters, and saving…"
            },
        )
        .clicked();
        if self.all_filters {
            self.filters(ui);
            self.saving(ui, needs);
        }
        ui.add_space(4.0);
        needs.outbox.wire(
            widgets::primary(
                ui,
                if self.is_running() {
                    "Stop"
                } else {
                    "Generate"
                },
                ui.available_width(),
            ),
            Command::Generate,
        );
        if let Some(progress) = &self.progress {
            progress.show(ui);
        }
    }

    fn recipes(&mut self, ui: &mut Ui, needs: &CandidatesNeeds<'_>) {
        let shown = if self.recipe.name.is_empty() {
            "Presets and saved…".to_owned()
        } else {
            self.recipe.name.clone()
        };
        widgets::menu(ui, "Recipe", &shown, ui.available_width(), |ui| {
            let own = needs
                .session
                .project()
                .settings
                .recipes
                .clone()
                .into_iter()
                .map(|recipe| ("Saved".to_owned(), recipe));
            for (origin, recipe) in own
                .chain(Recipe::presets().map(|(world, recipe)| (format!("World {world}"), recipe)))
            {
                if ui
                    .selectable_label(recipe == self.recipe, format!("{origin}: {}", recipe.name))
                    .on_hover_text(recipe.spec())
                    .clicked()
                {
                    self.recipe = recipe;
                }
            }
        });
    }

    fn layout(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        let before = (recipe.kind, recipe.ichimatsu);
        let kind = captioned(ui, "Kind", |ui| {
            widgets::choice(
                ui,
                "Kind",
                &recipe.kind,
                Kind::VARIANTS.iter().copied(),
                kind_name,
                ui.available_width(),
            )
        });
        recipe.kind = kind.unwrap_or(recipe.kind);
        let [mut small, mut large] =
            [recipe.smallest, recipe.largest].map(|size| [size.rows(), size.columns()]);
        for (side, name) in ["Rows", "Columns"].into_iter().enumerate() {
            range(ui, name, &mut small[side], &mut large[side], 3..=12);
        }
        let size = |[rows, columns]: [i32; 2], old| {
            Size::new(rows as usize, columns as usize).unwrap_or(old)
        };
        (recipe.smallest, recipe.largest) =
            (size(small, recipe.smallest), size(large, recipe.largest));
        captioned(ui, "Ripples", |ui| {
            widgets::segmented(
                ui,
                &mut recipe.ripples,
                &[(0, "0"), (1, "1"), (2, "2")],
                39.0,
            )
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 10.0;
            ui.checkbox(&mut recipe.band, "Band");
            ui.checkbox(&mut recipe.ring, "Ring");
            ui.checkbox(&mut recipe.ichimatsu, "Blocks")
                .on_hover_text("Ichimatsu: a checkerboard of 3×3 blocks");
        });
        if before != (recipe.kind, recipe.ichimatsu) {
            recipe.filters = Filters::usual(recipe.kind, recipe.ichimatsu);
        }
        ui.add_enabled_ui(recipe.kind != Kind::Free, |ui| {
            range(
                ui,
                "Tier",
                &mut recipe.filters.easiest_tier,
                &mut recipe.filters.hardest_tier,
                1..=5,
            );
        });
    }

    fn filters(&mut self, ui: &mut Ui) {
        let (kind, filters) = (self.recipe.kind, &mut self.recipe.filters);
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
        if kind == Kind::Free {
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

    fn saving(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>) {
        ui.add(widgets::text_edit(
            &mut self.recipe.name,
            "A name to save it under",
            1,
        ))
        .accessible_name("Recipe name");
        let saved = needs
            .session
            .project()
            .settings
            .recipes
            .iter()
            .position(|recipe| recipe.name == self.recipe.name);
        ui.horizontal(|ui| {
            if widgets::button_if(
                ui,
                !self.recipe.name.trim().is_empty(),
                if saved.is_some() {
                    "Update recipe"
                } else {
                    "Save recipe"
                },
                0.0,
            )
            .clicked()
            {
                needs
                    .session
                    .edit("Save the recipe", |project| match saved {
                        Some(index) => project.settings_mut().recipes[index] = self.recipe.clone(),
                        None => project.settings_mut().recipes.push(self.recipe.clone()),
                    });
            }
            if let Some(index) =
                saved.filter(|_| widgets::button(ui, "Delete recipe", 0.0).clicked())
            {
                needs.session.edit("Delete the recipe", |project| {
                    project.settings_mut().recipes.remove(index)
                });
            }
        });
    }
}

/// Two numbers, of which the one changed pushes the other.
fn range<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    low: &mut N,
    high: &mut N,
    bounds: std::ops::RangeInclusive<N>,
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

impl Progress {
    fn show(&self, ui: &mut Ui) {
        ui.add_space(4.0);
        widgets::meter(
            ui,
            self.found as f32 / self.run.count as f32,
            palette(ui).ink,
        );
        widgets::note(ui, format!("{} of {}", self.found, self.run.count));
        match &self.gave_up {
            Some(_) if self.run.like.is_some() => {
                _ = widgets::note(ui, "No other small change passes the recipe.")
            }
            Some(gave_up) => _ = widgets::alarm(ui, capitalised(&gave_up.to_string())),
            None => {}
        }
        widgets::section(ui, "Where layouts were lost");
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 18.0;
        let survivors = self
            .funnel
            .survivors(&self.run.recipe)
            .into_iter()
            .map(|(filter, left)| (filter.to_string(), left));
        for (stage, left) in
            std::iter::once(("Sampled".to_owned(), self.funnel.attempts)).chain(survivors)
        {
            ui.horizontal(|ui| {
                ui.label(egui::RichText::new(stage).size(12.0));
                widgets::right(ui, |ui| _ = widgets::note(ui, grouped(left.into())));
            });
            widgets::meter(
                ui,
                left as f32 / self.funnel.attempts.max(1) as f32,
                palette(ui).bar,
            );
            ui.add_space(3.0);
        }
    }
}
