//! A run of the generator on a worker, and its funnel.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use egui::Ui;

use super::CandidatesNeeds;
use crate::garden::Likeness;
use crate::generate::{Candidate, Funnel, GaveUp, Run, RunError};
use crate::ui::kit::jobs::{Job, Post, poll};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted, grouped};

/// The worker gathers its finds for this long before it sends them, because each message repaints
/// the window.
const BETWEEN_NEWS: Duration = Duration::from_millis(60);

enum News {
    /// The finds since the last message, and the funnel so far.
    Progress(Vec<Candidate>, Funnel),
    GaveUp(GaveUp),
}

/// A run that is in progress or has ended.
pub struct Progress {
    /// What its candidates are saved under in the pool.
    id: String,
    run: Run,
    found: usize,
    funnel: Funnel,
    gave_up: Option<GaveUp>,
    started: Instant,
    /// `None` once it has ended.
    job: Option<Job<News>>,
}

impl Progress {
    pub fn start(needs: &CandidatesNeeds<'_>, run: Run) -> Self {
        let project = needs.session.project();
        let pool = needs.session.pool().clone();
        Self {
            id: pool.mint_run(),
            run: run.clone(),
            found: 0,
            funnel: Funnel::default(),
            gave_up: None,
            started: Instant::now(),
            job: Some(needs.background.workers.spawn(move |post| {
                work(&run, project.taken(&pool), post);
                Ok(())
            })),
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// What it has found so far is still collected.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.stop();
        }
    }

    /// Adds the new finds to the pool.
    pub fn collect(&mut self, needs: &mut CandidatesNeeds<'_>) {
        for news in poll(&mut self.job) {
            match news {
                News::Progress(found, funnel) => {
                    self.found += found.len();
                    self.funnel = funnel;
                    for candidate in found {
                        needs.session.add_candidate(&self.id, candidate);
                    }
                }
                News::GaveUp(gave_up) => self.gave_up = Some(gave_up),
            }
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        ui.add_space(4.0);
        widgets::meter(
            ui,
            self.found as f32 / self.run.count as f32,
            palette(ui).ink,
        );
        widgets::note(ui, format!("{} of {}", self.found, self.run.count));
        if let Some(minutes) = self.minutes_to_giving_up() {
            let words = format!(
                "Nothing yet. At this pace it gives up in {}; a smaller size is much quicker.",
                counted(minutes, "minute")
            );
            widgets::alarm(ui, words);
        }
        if let Some(gave_up) = &self.gave_up {
            // A garden has only so many near neighbours, so to run out of them is no fault.
            if self.run.like.is_some() {
                widgets::note(ui, "No other small change passes the recipe.");
            } else {
                widgets::alarm(ui, capitalised(&gave_up.to_string()));
            }
        }

        widgets::section(ui, "Where layouts were lost");
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 18.0;
        self.stage(ui, "Sampled", self.funnel.attempts);
        for (filter, left) in self.funnel.survivors(&self.run.recipe) {
            self.stage(ui, &filter.to_string(), left);
        }
    }

    /// How long a run that has found nothing may still take. `None` unless that is long.
    fn minutes_to_giving_up(&self) -> Option<u64> {
        let seconds = self.started.elapsed().as_secs();
        let tried = self.funnel.attempts;
        if !self.is_running() || self.found > 0 || tried == 0 || seconds < 10 {
            return None;
        }
        let left = self.run.recipe.filters.patience.saturating_sub(tried);
        let minutes = left.saturating_mul(seconds) / tried / 60;
        (minutes > 0).then_some(minutes)
    }

    /// One bar of the funnel.
    fn stage(&self, ui: &mut Ui, name: &str, left: u64) {
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new(name).size(12.0));
            widgets::right(ui, |ui| {
                widgets::note(ui, grouped(left.into()));
            });
        });
        widgets::meter(
            ui,
            left as f32 / self.funnel.attempts.max(1) as f32,
            palette(ui).bar,
        );
        ui.add_space(3.0);
    }
}

fn work(run: &Run, mut taken: HashSet<Likeness>, post: &Post<News>) {
    let mut found = Vec::new();
    let mut last_funnel = Funnel::default();
    let mut told = Instant::now();
    let outcome = run.go(&mut taken, &post.cancel, |candidate, funnel| {
        found.extend(candidate);
        last_funnel.clone_from(funnel);
        if told.elapsed() > BETWEEN_NEWS {
            post.send(News::Progress(std::mem::take(&mut found), funnel.clone()));
            told = Instant::now();
        }
    });
    post.send(News::Progress(found, last_funnel));
    if let Err(RunError::GaveUp(gave_up)) = outcome {
        post.send(News::GaveUp(gave_up));
    }
}
