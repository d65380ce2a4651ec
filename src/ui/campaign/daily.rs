//! The daily year as a calendar.

use std::collections::BTreeMap;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::CampaignNeeds;
use crate::figure::{Board, Face};
use crate::generate::{Candidate, DAYS, RunError, daily_gardens, daily_recipe};
use crate::measure::summary;
use crate::project::{Entry, GardenId, Project};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::parts;
use crate::words::counted;

/// Each month of a leap year, with its number of days.
const MONTHS: [(&str, usize); 12] = [
    ("January", 31),
    ("February", 29),
    ("March", 31),
    ("April", 30),
    ("May", 31),
    ("June", 30),
    ("July", 31),
    ("August", 31),
    ("September", 30),
    ("October", 31),
    ("November", 30),
    ("December", 31),
];

/// A day of the year, counted from 0, as a date such as `3 March`.
fn date(day: usize) -> String {
    let mut left = day;
    for (month, days) in MONTHS {
        if left < days {
            return format!("{} {month}", left + 1);
        }
        left -= days;
    }
    String::new()
}

/// The garden that was made for each day.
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
    /// Starts making gardens for some days. They are alike no candidate, and no garden of
    /// `project`.
    fn generate(
        &mut self,
        needs: &CampaignNeeds<'_>,
        project: Project,
        days: Vec<usize>,
        seed: u64,
    ) {
        let pool = needs.session.pool().clone();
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

    fn generate_year(&mut self, needs: &CampaignNeeds<'_>) {
        // The present days do not count as taken, so that a seed always gives the same year.
        let mut project = Project::clone(&needs.session.project());
        project.gardens.retain(|id, _| id.day().is_none());
        self.generate(needs, project, (0..DAYS).collect(), self.seed.into());
    }

    /// Puts the gardens in the project once they are made. Call every frame, in any view.
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        match poll(&mut self.job).pop() {
            Some(Ok(days)) => {
                needs.session.edit("Generate daily gardens", |project| {
                    for (day, candidate) in &days {
                        project.set_day(*day, candidate);
                    }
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
        ui.horizontal(|ui| self.controls(ui, needs));
        widgets::scroll(ui, "calendar", |ui| {
            let mut first = 0;
            for (month, days) in MONTHS {
                widgets::section(ui, month);
                let grid = widgets::Grid::new(ui, days, vec2(61.0, 78.0), 4.0);
                for (index, rect) in grid.visible(ui) {
                    let id = GardenId::of_day(first + index);
                    let response = widgets::card(
                        ui,
                        rect,
                        id,
                        selection.focus == Some(id),
                        &format!("{} {month}", index + 1),
                    );
                    paint_day(ui, needs, rect, id, index + 1);
                    if response.clicked() {
                        selection.only(id);
                        ui.request_repaint();
                    }
                }
                first += days;
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, needs: &CampaignNeeds<'_>) {
        let project = needs.session.project();
        let missing: Vec<usize> = (0..DAYS)
            .filter(|&day| project.get(GardenId::of_day(day)).is_none())
            .collect();
        widgets::note(ui, "Seed");
        widgets::number(ui, "Seed of the year", &mut self.seed, 0..=u32::MAX);
        if self.job.is_some() {
            if widgets::primary(ui, "Stop", 0.0).clicked() {
                self.job = None;
            }
            widgets::note(ui, "Generating…");
            return;
        }
        let made = DAYS - missing.len();
        let whole_year = widgets::primary(ui, "Generate the year", 0.0)
            .on_hover_text("Replaces every day, as one undo step");
        if whole_year.clicked() {
            self.generate_year(needs);
        }
        let is_partial = made > 0 && made < DAYS;
        if is_partial && widgets::button(ui, "Fill the missing days", 0.0).clicked() {
            self.generate(needs, Project::clone(&project), missing, self.seed.into());
        }
        widgets::note(ui, format!("{made} of {DAYS} days have a garden"));
    }

    /// The selected day, for the side panel.
    pub fn day(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, id: Option<GardenId>) {
        let Some(day) = id.and_then(GardenId::day) else {
            return;
        };
        widgets::serif(ui, date(day), 22.0);
        let project = needs.session.project();
        let entry = project.get(GardenId::of_day(day));
        if let Some(entry) = entry {
            day_details(ui, needs, entry);
        }
        let words = if entry.is_some() {
            "Replace this day"
        } else {
            "Generate this day"
        };
        let button = widgets::button(ui, words, ui.available_width());
        if button.on_hover_text(daily_recipe(day).spec()).clicked() {
            self.generate(needs, Project::clone(&project), vec![day], rand::random());
        }
        widgets::rule(ui);
    }
}

/// A day's garden and its number in the month, which is red if the garden has a problem.
fn paint_day(ui: &Ui, needs: &CampaignNeeds<'_>, rect: Rect, id: GardenId, number: usize) {
    if let Some(entry) = needs.session.project().get(id) {
        let picture = Rect::from_center_size(rect.center() + vec2(0.0, 7.0), Vec2::splat(54.0));
        needs
            .background
            .thumbnail(ui.painter(), picture, &entry.draft);
    }
    let has_problem = needs
        .checked
        .is_some_and(|checked| checked.counts.contains_key(&id));
    let colour = if has_problem {
        palette(ui).accent
    } else {
        palette(ui).secondary
    };
    widgets::tag(
        ui.painter(),
        rect.min + vec2(6.0, 3.0),
        Align2::LEFT_TOP,
        number,
        widgets::TextStyle::new(Face::Sans, 10.5, colour),
    );
}

fn day_details(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, entry: &Entry) {
    let assessment = needs.background.assessment(&entry.draft);
    let board = Board {
        raking: assessment
            .as_ref()
            .and_then(|known| known.intended.as_ref()),
        ..Board::default()
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 240.0));
    paint::scene(ui.painter(), &board.scene(&entry.draft, palette(ui)), rect);

    let recipe = entry.spec.as_deref().unwrap_or_default();
    let figures = assessment.as_deref().map(summary).unwrap_or_default();
    widgets::note(ui, format!("{} · {recipe}\n{figures}", entry.name));
    let half = widgets::share(ui, 2);
    ui.horizontal(|ui| {
        parts::command_button(ui, needs.outbox, Command::Edit, half);
        needs
            .outbox
            .wire(widgets::button(ui, "Play (P)", half), Command::Play);
    });
}
