//! The daily year as a calendar.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use time::Date;

use super::{CampaignNeeds, menu};
use crate::figure::Face;
use crate::generate::{DAYS, RunError, daily_recipe};
use crate::measure::summary;
use crate::play::Day;
use crate::project::calendar::{self, FIRST_YEAR};
use crate::project::{Days, Entry, GardenId, Holds, MadeDays, Place, day_name};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::counted;

const CARD: Vec2 = vec2(61.0, 78.0);
const LAST_YEAR: i32 = 2200;

pub struct Daily {
    /// The year whose dates are shown.
    year: i32,
    seed: u32,
    job: Option<Job<News>>,
    /// How far the job has got, in words.
    progress: String,
}

enum News {
    Progress { done: usize, of: usize },
    Made(MadeDays),
}

impl Default for Daily {
    fn default() -> Self {
        Self {
            year: calendar::this_year(),
            seed: 1,
            job: None,
            progress: String::new(),
        }
    }
}

impl Daily {
    /// Starts making gardens for some days.
    fn generate(&mut self, needs: &mut CampaignNeeds<'_>, days: Days, seed: u64) {
        let project = needs.session.project();
        if let Some(file) = project.unread_file(Holds::Days) {
            let words = format!("No day can be made until this is mended: {}", file.error);
            return needs.outbox.alert(words);
        }
        let pool = needs.session.pool().clone();
        self.progress = "Generating…".to_owned();
        self.job = Some(needs.background.workers.spawn(move |post| {
            let tell = |done, of| post.send(News::Progress { done, of });
            post.send(News::Made(days.make(
                &project,
                &pool,
                seed,
                &post.cancel,
                tell,
            )));
            Ok(())
        }));
    }

    /// Puts the gardens in the project once they are made. Call every frame, in any view.
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        for news in poll(&mut self.job) {
            match news {
                News::Progress { done, of } => self.progress = format!("Made {done} of {of}…"),
                News::Made(made) => add_days(needs, made),
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        selection: &mut Selection<GardenId>,
    ) {
        ui.horizontal_wrapped(|ui| self.controls(ui, needs));
        ui.horizontal_wrapped(|ui| switch(ui, needs));
        widgets::scroll(ui, "calendar", |ui| {
            let dates = calendar::dates_of(self.year);
            for month in dates.chunk_by(|a, b| a.month() == b.month()) {
                widgets::section(ui, &format!("{} {}", month[0].month(), self.year));
                let grid = widgets::Grid::new(ui, month.len(), CARD, 4.0);
                for (index, rect) in grid.visible(ui) {
                    let date = month[index];
                    day_card(ui, needs, selection, rect, Day::index_on(date), Some(date));
                }
            }
            if dates.len() < DAYS
                && let Some(&last) = dates.last()
            {
                widgets::section(ui, &format!("Not shown in {}", self.year));
                let rect = widgets::Grid::new(ui, 1, CARD, 4.0).cell(0);
                let day = (Day::index_on(last) + 1) % DAYS;
                day_card(ui, needs, selection, rect, day, None);
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        widgets::note(ui, "Year");
        widgets::number(
            ui,
            "Year of the calendar",
            &mut self.year,
            FIRST_YEAR..=LAST_YEAR,
        )
        .on_hover_text(
            "The game goes round its 366 gardens, so their dates move from year to year",
        );
        widgets::note(ui, "Seed");
        widgets::number(ui, "Seed of the year", &mut self.seed, 0..=u32::MAX);
        if let Some(job) = &self.job {
            if widgets::primary(ui, "Stop", 0.0).clicked() {
                job.stop();
            }
            widgets::note(ui, &self.progress);
            return;
        }
        let made = needs.session.project().at(Place::Daily).len();
        let words = if made == 0 {
            "Generate the year"
        } else {
            "Replace the year"
        };
        let whole_year =
            widgets::primary(ui, words, 0.0).on_hover_text("Replaces every day, as one undo step");
        if whole_year.clicked() {
            self.generate(needs, Days::All, self.seed.into());
        }
        let words = if made < DAYS {
            "Fill the missing days"
        } else {
            "Renew repeats"
        };
        let tip = "Also replaces any day that has the answer of a garden in the campaign";
        if made > 0 && widgets::button(ui, words, 0.0).on_hover_text(tip).clicked() {
            self.generate(needs, Days::Missing, self.seed.into());
        }
        widgets::note(ui, format!("{made} of {DAYS} days have a garden"));
    }

    /// The selected day, for the side panel.
    pub fn day(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, id: Option<GardenId>) {
        let Some(day) = id.and_then(GardenId::day) else {
            return;
        };
        let title = match calendar::date_of(day, self.year) {
            Some(date) => format!("{} {} {}", date.day(), date.month(), self.year),
            None => format!("Not shown in {}", self.year),
        };
        widgets::serif(ui, title, 22.0);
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
            self.generate(needs, Days::One(day), rand::random());
        }
        widgets::rule(ui);
    }
}

/// Whether the campaign has a daily year at all.
pub fn switch(ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
    let mut has_year = needs.session.project().settings.has_daily_year;
    let checkbox = ui
        .checkbox(&mut has_year, "The campaign has a daily year")
        .on_hover_text("Without one, any days are kept here, and are neither checked nor exported");
    if checkbox.changed() {
        needs.session.edit("Switch the daily year", |project| {
            project.settings_mut().has_daily_year = has_year;
        });
    }
}

fn add_days(needs: &mut CampaignNeeds<'_>, mut made: MadeDays) {
    let before = needs.session.project().at(Place::Daily).len();
    let put = needs
        .session
        .edit("Generate daily gardens", |project| made.put_in(project));
    let mut words = format!("Made {}.", counted(put, "daily garden"));
    let replaced = before + put - needs.session.project().at(Place::Daily).len();
    if replaced > 0 {
        words += &format!(
            " That replaced {}, which undo brings back.",
            counted(replaced, "day")
        );
    }
    let error = made.error;
    let left_over = made.left_over();
    if !left_over.is_empty() {
        let gardens = counted(left_over.len(), "garden");
        words += &format!(" No day was replaced; the Candidates view has the {gardens} found.");
    }
    let run = needs.session.pool().mint_run();
    for candidate in left_over {
        needs.session.add_candidate(&run, candidate);
    }
    match error {
        Some(RunError::GaveUp(cause)) => {
            needs.outbox.alert(format!("{words} The generator {cause}"))
        }
        _ => needs.outbox.say(words),
    }
}

/// `date` is `None` for the day that a common year leaves out.
fn day_card(
    ui: &Ui,
    needs: &mut CampaignNeeds<'_>,
    selection: &mut Selection<GardenId>,
    rect: Rect,
    day: usize,
    date: Option<Date>,
) {
    let id = GardenId::of_day(day);
    let name = match date {
        Some(date) => format!("{} {}", date.day(), date.month()),
        None => day_name(day),
    };
    let response = widgets::card(ui, rect, id, selection.focus == Some(id), &name);
    let number = date.map(|date| date.day().to_string());
    paint_day(ui, needs, rect, id, number.unwrap_or_default());
    let mut is_picked = false;
    if needs.session.project().get(id).is_some() {
        let shown = menu::Shown {
            id,
            order: &[id],
            slice: None,
        };
        menu::attach(&response, needs, selection, &shown);
    } else {
        [is_picked] = widgets::picked_from_menu(&response, ["Show this day"]);
    }
    if is_picked || response.on_hover_text(day_name(day)).clicked() {
        selection.only(id);
        ui.request_repaint();
    }
}

/// A day's garden and its number in the month, which is red if the garden has a problem.
fn paint_day(ui: &Ui, needs: &CampaignNeeds<'_>, rect: Rect, id: GardenId, number: String) {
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
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 240.0));
    parts::raked_board(ui, rect, &entry.draft, assessment.as_deref());

    let recipe = entry.spec.as_deref().unwrap_or_default();
    let figures = assessment.as_deref().map(summary).unwrap_or_default();
    widgets::note(ui, format!("{} · {recipe}\n{figures}", entry.name));
    let half = widgets::share(ui, 2);
    ui.horizontal(|ui| {
        parts::command_button(ui, needs.outbox, Command::Edit, half);
        parts::play_button(ui, needs.outbox, half);
    });
}
