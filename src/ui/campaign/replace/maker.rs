//! Making new gardens that fit a slot, by the generator or by Seek.

use egui::Ui;

use crate::check::{Curator, Offer};
use crate::project::{Berth, Entry, FitSource, Fresh};
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::widgets;
use crate::words::counted;

/// A way to make new gardens that fit.
#[derive(Clone, Copy)]
enum Means {
    Generate,
    Seek,
}

#[derive(Default)]
pub struct Maker {
    made: Vec<Offer>,
    making: Option<Job<Offer>>,
    /// How many the last search has made. `None` before the first.
    made_lately: Option<usize>,
    /// How many searches have been started.
    searches: u64,
    has_news: bool,
    /// What generated gardens are saved under in the pool.
    run: Option<String>,
}

impl Maker {
    /// All that has been made, oldest first.
    pub fn made(&self) -> &[Offer] {
        &self.made
    }

    /// Whether some have come since the last call.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub fn first_of_the_last_search(&self) -> Option<&Offer> {
        self.made.get(self.made.len() - self.made_lately?)
    }

    /// Takes in new fits. Those that were generated join the pool, as any candidate does.
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        for offer in poll(&mut self.making) {
            if self.made.iter().any(|earlier| earlier.is_of(&offer)) {
                continue;
            }
            if let FitSource::Candidate { candidate, .. } = &offer.fit.source {
                let run = self
                    .run
                    .get_or_insert_with(|| needs.session.pool().mint_run());
                needs.session.add_candidate(run, candidate.as_ref().clone());
            }
            self.made.push(offer);
            self.has_news = true;
            self.made_lately = self.made_lately.map(|count| count + 1);
        }
    }

    /// Each search has seeds of its own, or one that found nothing would only be repeated.
    fn next_seed(&mut self) -> u64 {
        let seed = 1 + self.searches * Fresh::SEEDS;
        self.searches += 1;
        seed
    }

    fn make(&mut self, needs: &CampaignNeeds<'_>, entry: &Entry, means: Means) {
        let project = needs.session.project();
        let pool = needs.session.pool().clone();
        let reports = needs.background.reports.clone();
        let entry = entry.clone();
        let seed = self.next_seed();
        self.made_lately = Some(0);
        self.making = Some(needs.background.workers.spawn(move |post| {
            let fresh = Fresh {
                project: &project,
                entry: &entry,
                seed,
                reports: &reports,
                cancel: &post.cancel,
            };
            let curator = Curator {
                project: &project,
                reports: &reports,
                cancel: &post.cancel,
            };
            let tell = |fit| {
                // It fails only when it is stopped, which the search notices too.
                if let Ok(offer) = curator.in_place_of(&entry, fit) {
                    post.send(offer);
                }
            };
            match means {
                Means::Generate => fresh.generate(&pool, tell),
                Means::Seek => fresh.seek(tell),
            }
        }));
    }

    /// The buttons that start and stop a search, and how it stands.
    pub fn show(&mut self, ui: &mut Ui, needs: &CampaignNeeds<'_>, entry: &Entry, berth: &Berth) {
        if let Some(job) = &self.making {
            if widgets::primary(ui, "Stop", ui.available_width()).clicked() {
                job.stop();
            }
        } else {
            self.buttons(ui, needs, entry, berth);
        }
        let Some(count) = self.made_lately else {
            return;
        };
        let words = if self.making.is_some() {
            format!("Working… {count} so far")
        } else if count == 0 {
            "Nothing new was found that fits.".to_owned()
        } else {
            format!("Added {} at the end of the list.", counted(count, "garden"))
        };
        widgets::note(ui, words);
    }

    fn buttons(&mut self, ui: &mut Ui, needs: &CampaignNeeds<'_>, entry: &Entry, berth: &Berth) {
        let project = needs.session.project();
        let recipe = berth.recipe(&project).spec();
        let wishes: Vec<String> = berth
            .wishes(&project)
            .iter()
            .map(|it| it.in_words())
            .collect();
        let half = widgets::share(ui, 2);
        ui.horizontal(|ui| {
            let generate = widgets::button(ui, "Generate more", half)
                .on_hover_text(format!("New gardens, by the recipe {recipe}"));
            if generate.clicked() {
                self.make(needs, entry, Means::Generate);
            }
            let seek = widgets::button(ui, "Seek near it", half)
                .on_hover_text(format!("A few edits away, with {}", wishes.join(", ")));
            if seek.clicked() {
                self.make(needs, entry, Means::Seek);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_after_one_that_made_nothing_has_other_seeds() {
        let mut maker = Maker::default();
        let first = maker.next_seed();
        let second = maker.next_seed();
        assert!(second >= first + Fresh::SEEDS);
    }
}
