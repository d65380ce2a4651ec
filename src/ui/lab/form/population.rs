//! The fields of one population.

use egui::Ui;
use strum::VariantArray;

use crate::garden::Size;
use crate::generate::{Kind, Recipe, Run};
use crate::lab::{Part, Sampler, Sampling, Setting, Source, Stones, Study, Sweep, published_sets};
use crate::project::Project;
use crate::ui::kit::widgets::{self, captioned, number};
use crate::ui::parts;
use crate::words::{capitalised, counted};

/// An item of the menu of sources.
enum Picked {
    Source(Source),
    AFile,
}

/// Returns whether a file is wanted for it.
pub fn fields(ui: &mut Ui, study: &mut Study, place: usize, project: &Project) -> bool {
    let picked = source_menu(ui, &study.populations[place].source, project);
    let wants_a_file = matches!(picked, Some(Picked::AFile));
    if let Some(Picked::Source(source)) = picked {
        study.set_source(place, source);
    }

    let swept = study.sweep.as_ref().map(|sweep| sweep.setting);
    let is_one_of_several = study.populations.len() > 1;
    let population = &mut study.populations[place];
    match &mut population.source {
        Source::Sampled(sampling) => sampling_fields(ui, sampling, &mut study.sweep),
        Source::Recipe { recipe, gardens } => {
            parts::recipe_menu(ui, project, recipe);
            widgets::note(
                ui,
                format!(
                    "Now: {}. The menu also has any recipe that you save in Candidates.",
                    recipe.spec()
                ),
            );
            unless_swept(ui, "Gardens", swept == Some(Setting::Count), |ui| {
                number(ui, "Gardens", gardens, 1..=Run::MOST);
            });
        }
        Source::File { gardens, .. } => {
            let gardens = counted(gardens.len(), "garden");
            widgets::note(ui, format!("The study keeps a copy of its {gardens}."));
        }
        Source::Project(_) | Source::Published(_) => {}
    }
    if is_one_of_several || !population.name.is_empty() {
        captioned(ui, "Called", |ui| {
            ui.add(widgets::text_edit(&mut population.name, "Automatic", 1))
                .accessible_name("Population name");
        });
    }
    wants_a_file
}

fn source_in_words(source: &Source, project: &Project) -> String {
    match source {
        Source::Sampled(sampling) => capitalised(sampling.sampler.name()),
        Source::Recipe { .. } => "A recipe".to_owned(),
        Source::File { name, .. } => name.clone(),
        Source::Project(part) => capitalised(&part.title(project.template())),
        Source::Published(set) => format!("Published layouts: {set}"),
    }
}

fn source_menu(ui: &mut Ui, now: &Source, project: &Project) -> Option<Picked> {
    let shown = source_in_words(now, project);
    let mut picked = None;
    widgets::menu(ui, "Layouts from", &shown, ui.available_width(), |ui| {
        let mut offer = |ui: &mut Ui, source: Source, meaning: &str| {
            let words = source_in_words(&source, project);
            let is_current = words == shown;
            let item = ui.selectable_label(is_current, words);
            if item.on_hover_text(meaning).clicked() && !is_current {
                picked = Some(Picked::Source(source));
            }
        };
        for &sampler in Sampler::VARIANTS {
            offer(ui, now.with_sampler(sampler), sampler.meaning());
        }
        let recipe = Source::Recipe {
            recipe: Recipe::new(Kind::Wide, Size::known(6, 6), Size::known(7, 7)),
            gardens: Source::USUAL_GARDENS,
        };
        offer(ui, recipe, "The gardens that the generator finds");
        let wants_a_file = ui.selectable_label(false, "A file…").clicked();

        let mut parts = vec![Part::Campaign];
        parts.extend(project.template().worlds().map(Part::World));
        parts.extend(project.settings.slices.keys().cloned().map(Part::Slice));
        parts.push(Part::Daily);
        for part in parts {
            offer(ui, Source::Project(part), "Gardens of this project");
        }
        for set in published_sets() {
            let source = Source::Published(set.to_owned());
            offer(ui, source, "300 layouts that a published study drew");
        }
        if wants_a_file {
            picked = Some(Picked::AFile);
        }
    });
    picked
}

/// A row of controls, or a word in their place if the sweep sets their value.
fn unless_swept(ui: &mut Ui, caption: &str, is_swept: bool, controls: impl FnOnce(&mut Ui)) {
    captioned(ui, caption, |ui| {
        if is_swept {
            widgets::note(ui, "swept");
        } else {
            controls(ui);
        }
    });
}

fn sampling_fields(ui: &mut Ui, sampling: &mut Sampling, sweep: &mut Option<Sweep>) {
    let swept = sweep.as_ref().map(|sweep| sweep.setting);
    if swept == Some(Setting::Size) {
        unless_swept(ui, "Size", true, |_| {});
    } else {
        sizes(ui, &mut sampling.sizes, swept);
    }
    if sampling.sampler.counts_stones() {
        unless_swept(ui, "Stones", swept == Some(Setting::Stones), |ui| {
            stones(ui, &mut sampling.stones);
            if sweep.is_none() && sampling.stones.fewest < sampling.stones.most {
                let link = widgets::link(ui, "compare each").on_hover_text(
                    "Give each number of stones a row of its own. Now they are mixed in one sample",
                );
                if link.clicked() {
                    *sweep = Some(Sweep {
                        setting: Setting::Stones,
                        values: sampling.stones.to_string(),
                    });
                }
            }
        });
    }
    if sampling.sampler == Sampler::GardenLike {
        unless_swept(ui, "Ripples", swept == Some(Setting::Ripples), |ui| {
            let counts = [(0, "0"), (1, "1"), (2, "2")];
            widgets::segmented(ui, &mut sampling.ripples, &counts, 39.0);
        });
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        let mut tick = |setting: Setting, is_on: &mut bool, words: &str| {
            ui.add_enabled(swept != Some(setting), egui::Checkbox::new(is_on, words));
        };
        if sampling.sampler == Sampler::GardenLike {
            tick(Setting::Band, &mut sampling.band, "Band");
            tick(Setting::Ring, &mut sampling.ring, "Ring");
            tick(Setting::Ichimatsu, &mut sampling.ichimatsu, "Blocks");
        }
        tick(Setting::SideGate, &mut sampling.side_gate, "Side gate");
    });
    unless_swept(ui, "Layouts", swept == Some(Setting::Count), |ui| {
        number(
            ui,
            "Layouts",
            &mut sampling.layouts,
            1..=Study::MOST_LAYOUTS,
        )
        .on_hover_text("Four times as many make the intervals half as wide");
    });
}

/// The number that is changed pushes the other. While the two are equal, the first takes the second
/// along.
fn stones(ui: &mut Ui, stones: &mut Stones) {
    let range = 0..=Size::MOST_CELLS;
    let were_equal = stones.fewest == stones.most;
    let fewest = number(ui, "Stones from", &mut stones.fewest, range.clone());
    if fewest.changed() && (were_equal || stones.fewest > stones.most) {
        stones.most = stones.fewest;
    }
    widgets::note(ui, "to");
    if number(ui, "Stones to", &mut stones.most, range).changed() {
        stones.fewest = stones.fewest.min(stones.most);
    }
}

fn sizes(ui: &mut Ui, sizes: &mut Vec<Size>, swept: Option<Setting>) {
    let count = sizes.len();
    let mut removed = None;
    let mut added = None;
    for (index, size) in sizes.iter_mut().enumerate() {
        captioned(ui, if index == 0 { "Size" } else { "or" }, |ui| {
            let side = |ui: &mut Ui, setting: Setting, length: i32| {
                let mut length = length as usize;
                let name = capitalised(&setting.name());
                ui.add_enabled_ui(swept != Some(setting), |ui| {
                    number(ui, &name, &mut length, 1..=Size::LONGEST_SIDE).on_hover_text(&name);
                });
                length
            };
            let rows = side(ui, Setting::Rows, size.rows());
            widgets::note(ui, "×");
            let columns = side(ui, Setting::Columns, size.columns());
            *size = Size::new(rows, columns).unwrap_or(*size);
            if count > 1 && widgets::link(ui, "remove").clicked() {
                removed = Some(index);
            }
            if index + 1 == count && widgets::link(ui, "add a size").clicked() {
                added = Some(*size);
            }
        });
    }
    if let Some(index) = removed {
        sizes.remove(index);
    }
    sizes.extend(added);
}
