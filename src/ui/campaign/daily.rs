//! The daily year as a calendar.

use crate::ui::parts;
use std::collections::BTreeMap;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::figure::{Board, Face};
use crate::generate::{Candidate, DAYS, RunError, daily_gardens, daily_recipe};
use crate::measure::summary;
use crate::project::{GardenId, Project};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::counted;

#[rustfmt::skip]
const MONTHS: [(&str, usize); 12] = [
    ("January", 31), ("February", 29), ("March", 31), ("April", 30), ("May", 31), ("June", 30),
    ("July", 31), ("August", 31), ("September", 30), ("October", 31), ("November", 30), ("December", 31),
];

fn date(day: usize) -> String {
    let mut dates = MONTHS
        .iter()
        .flat_map(|&(month, days)| (1..=days).map(move |number| (number, month)));
    dates
        .nth(day)
        .map(|(number, month)| format!("{number} {month}"))
        .unwrap_or_default()
}

type Days = BTreeMap<usize, Candidate>;

pub struct Daily {
    seed: u32,
    job: Option<Job<Result<Days, RunError>>>,
}

impl Default for Daily {
    fn default() -> Self {
        Self { seed: 1, job: None }
    }
}

impl Daily {
    /// With `anew`, the days' present gardens do not count as taken, so a seed always gives the same year.
    fn generate(&mut self, needs: &CampaignNeeds<'_>, days: Vec<usize>, seed: u64, anew: bool) {
        let (mut project, pool) = (
            Project::clone(&needs.session.project()),
            needs.session.pool().clone(),
        );
        project.gardens.retain(|id, _| !anew || id.day().is_none());
        self.job = Some(needs.background.workers.spawn(move |post| {
            post.send(daily_gardens(
                &days,
                seed,
                &mut project.taken(&pool),
                &post.cancel,
                |_| {},
            ));
            Ok(())
        }));
    }

    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        match poll(&mut self.job).pop() {
            Some(Ok(days)) => {
                needs.session.edit("Generate daily gardens", |project| {
                    days.iter()
                        .for_each(|(day, candidate)| project.set_day(*day, candidate))
                });
                needs
                    .outbox
                    .say(format!("Made {}.", counted(days.len(), "daily garden")));
            }
            Some(Err(gave_up)) => needs.outbox.alert(format!(
                "No daily garden was changed: the generator {gave_up}"
            )),
            None => {}
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        selection: &mut Selection<GardenId>,
    ) {
        let (project, palette, checked) = (
            needs.session.project(),
            palette(ui),
            needs.checked.cloned().unwrap_or_default(),
        );
        let missing: Vec<usize> = (0..DAYS)
            .filter(|&day| project.get(GardenId::of_day(day)).is_none())
            .collect();
        ui.horizontal(|ui| {
            widgets::note(ui, "Seed");
            widgets::number(ui, "Seed of the year", &mut self.seed, 0..=u32::MAX);
            if self.job.is_some() {
                self.job
                    .take_if(|_| widgets::primary(ui, "Stop", 0.0).clicked());
            } else if widgets::primary(ui, "Generate the year", 0.0)
                .on_hover_text("Replaces every day, as one undo step")
                .clicked()
            {
                self.generate(needs, (0..DAYS).collect(), self.seed.into(), true);
            } else if (1..DAYS).contains(&missing.len())
                && widgets::button(ui, "Fill the missing days", 0.0).clicked()
            {
                self.generate(needs, missing.clone(), self.seed.into(), false);
            }
            widgets::note(
                ui,
                if self.job.is_some() {
                    "Generating…".to_owned()
                } else {
                    format!("{} of {DAYS} days have a garden", DAYS - missing.len())
                },
            );
        });
        widgets::scroll(ui, "calendar", |ui| {
            let mut first = 0;
            for (month, days) in MONTHS {
                widgets::section(ui, month);
                for (index, rect) in widgets::Grid::new(ui, days, vec2(61.0, 78.0), 4.0).visible(ui)
                {
                    let id = GardenId::of_day(first + index);
                    let response = widgets::card(
                        ui,
                        rect,
                        id,
                        selection.focus == Some(id),
                        &format!("{} {month}", index + 1),
                    );
                    if let Some(entry) = project.get(id) {
                        needs.background.thumbnail(
                            ui.painter(),
                            Rect::from_center_size(
                                rect.center() + vec2(0.0, 7.0),
                                Vec2::splat(54.0),
                            ),
                            &entry.draft,
                        );
                    }
                    let colour = if checked.counts.contains_key(&id) {
                        palette.accent
                    } else {
                        palette.secondary
                    };
                    widgets::tag(
                        ui.painter(),
                        rect.min + vec2(6.0, 3.0),
                        Align2::LEFT_TOP,
                        index + 1,
                        widgets::TextStyle::new(Face::Sans, 10.5, colour),
                    );
                    if response.clicked() {
                        selection.only(id);
                        ui.request_repaint();
                    }
                }
                first += days;
            }
        });
    }

    /// The selected day, for the side panel.
    pub fn day(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, id: Option<GardenId>) {
        let (project, Some(day)) = (needs.session.project(), id.and_then(GardenId::day)) else {
            return;
        };
        widgets::serif(ui, date(day), 22.0);
        let entry = project.get(GardenId::of_day(day));
        if let Some(entry) = entry {
            let (report, (_, rect)) = (
                needs.background.assessment(&entry.draft),
                ui.allocate_space(vec2(ui.available_width(), 240.0)),
            );
            let raking = report.as_ref().and_then(|report| report.intended.as_ref());
            paint::scene(
                ui.painter(),
                &Board {
                    raking,
                    ..Board::default()
                }
                .scene(&entry.draft, palette(ui)),
                rect,
            );
            widgets::note(
                ui,
                format!(
                    "{} · {}\n{}",
                    entry.name,
                    entry.spec.as_deref().unwrap_or_default(),
                    report.as_deref().map(summary).unwrap_or_default()
                ),
            );
            let half = widgets::share(ui, 2);
            ui.horizontal(|ui| {
                parts::command_button(ui, needs.outbox, Command::Edit, half);
                needs
                    .outbox
                    .wire(widgets::button(ui, "Play (P)", half), Command::Play);
            });
        }
        if widgets::button(
            ui,
            if entry.is_some() {
                "Replace this day"
            } else {
                "Generate this day"
            },
            ui.available_width(),
        )
        .on_hover_text(daily_recipe(day).spec())
        .clicked()
        {
            self.generate(needs, vec![day], rand::random(), false);
        }
        widgets::rule(ui);
    }
}
