//! The form in which a study is changed: its populations, sweep, rules, measures and seed.

mod measure;
mod population;

use egui::{Id, Ui};
use strum::VariantArray;

use super::list::Chosen;
use super::{LabNeeds, save_study};
use crate::lab::{Rule, Setting, Study, Sweep};
use crate::project::Project;
use crate::ui::commands::Command;
use crate::ui::kit::widgets::{self, captioned};
use crate::ui::outbox::Request;
use crate::words::capitalised;

#[derive(Default)]
pub struct Form {
    /// The population for which a file is being chosen.
    pub wants_a_file: Option<usize>,
    /// The measure that is unfolded.
    open_measure: Option<usize>,
    /// The control that was being dragged or typed in, in the last frame.
    held: Option<Id>,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, chosen: Chosen, study: &Study, needs: &mut LabNeeds<'_>) {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().interact_size.x = 34.0;
        let mut changed = study.clone();
        let Chosen::Own(place) = chosen else {
            let button = widgets::button(ui, "Copy it, to change it", ui.available_width());
            needs.outbox.wire(button, Command::CopyStudy);
            ui.add_enabled_ui(false, |ui| self.fields(ui, &mut changed, needs));
            return;
        };

        ui.push_id(place, |ui| {
            ui.add(widgets::text_edit(&mut changed.name, "The study's name", 1))
                .accessible_name("Study name");
            self.fields(ui, &mut changed, needs);
        });
        widgets::rule(ui);
        ui.horizontal(|ui| {
            let copy = widgets::link(ui, "copy this study");
            needs.outbox.wire(copy, Command::CopyStudy);
            ui.add_space(12.0);
            let delete = widgets::link(ui, "delete it");
            needs.outbox.wire(delete, Command::DeleteStudy);
        });

        let held = ui.dragged_id().or(ui.memory(|memory| memory.focused()));
        if changed != *study {
            save_study(needs, place, changed, held.map(|id| id.value()));
        }
        if let Some(let_go) = self.held.filter(|&it| Some(it) != held) {
            needs.session.end_gesture(let_go.value());
        }
        self.held = held;
    }

    fn fields(&mut self, ui: &mut Ui, study: &mut Study, needs: &mut LabNeeds<'_>) {
        let project = needs.session.project();
        if let Some(place) = populations(ui, study, &project) {
            self.wants_a_file = Some(place);
            needs.outbox.request(Request::ChoosePopulation);
        }
        sweep(ui, study);
        captioned(ui, "Seed", |ui| {
            // A number field holds a float, which would round a larger seed.
            widgets::number(ui, "Seed", &mut study.seed, 0..=u64::from(u32::MAX))
                .on_hover_text("The same seed always draws the same layouts");
            if widgets::link(ui, "new")
                .accessible_name("New seed")
                .clicked()
            {
                study.seed = rand::random_range(0..100_000);
            }
        });
        rules(ui, study);
        measure::list(ui, &mut study.measures, &mut self.open_measure);
    }
}

/// Returns the place of one for which a file is wanted.
fn populations(ui: &mut Ui, study: &mut Study, project: &Project) -> Option<usize> {
    let mut wants_a_file = None;
    let mut place = 0;
    while place < study.populations.len() {
        let count = study.populations.len();
        let title = match count {
            1 => "Population".to_owned(),
            _ => format!("Population {}", place + 1),
        };
        let mut is_removed = false;
        let mut is_doubled = false;
        widgets::heading_with(ui, &title, |ui| {
            if place + 1 == count && count < Study::MOST_POPULATIONS {
                is_doubled = widgets::link(ui, "add another").clicked();
            }
            if count > 1 {
                let removal =
                    widgets::link(ui, "remove").accessible_name(format!("Remove {title}"));
                is_removed = removal.clicked();
            }
        });
        ui.push_id(place, |ui| {
            if population::fields(ui, study, place, project) {
                wants_a_file = Some(place);
            }
        });
        if is_doubled {
            study.double_the_last_population();
        }
        if is_removed {
            study.populations.remove(place);
        } else {
            place += 1;
        }
    }
    wants_a_file
}

fn sweep(ui: &mut Ui, study: &mut Study) {
    let now = study.sweep.as_ref().map(|sweep| sweep.setting);
    let offered = Setting::offered(study).into_iter().map(Some);
    let options: Vec<Option<Setting>> = [None].into_iter().chain(offered).collect();
    captioned(ui, "Sweep", |ui| {
        let words = |setting: &Option<Setting>| setting.map_or("nothing".into(), Setting::name);
        let width = ui.available_width();
        if let Some(picked) = widgets::choice(ui, "Sweep", &now, options, words, width) {
            study.sweep = picked.map(Sweep::of);
        }
    });
    if let Some(sweep) = &mut study.sweep {
        captioned(ui, "Its values", |ui| {
            let example = sweep.setting.example();
            ui.add(widgets::text_edit(&mut sweep.values, example, 1))
                .accessible_name("Swept values")
                .on_hover_text(
                    "Part them with commas. A range, such as 2-5, is each of its numbers",
                );
        });
    }
}

fn rules(ui: &mut Ui, study: &mut Study) {
    widgets::section(ui, "Rules");
    ui.columns(2, |columns| {
        for column in &mut *columns {
            column.spacing_mut().interact_size.y = 20.0;
        }
        for (index, &rule) in Rule::VARIANTS.iter().enumerate() {
            let mut is_on = study.rules.contains(&rule);
            let tick = columns[index % 2].checkbox(&mut is_on, capitalised(rule.name()));
            if tick.on_hover_text(rule.meaning()).changed() {
                study.set_rule(rule, is_on);
            }
        }
    });
}
