//! "Replace this garden": what fits its slot, beside the garden and its neighbours.

mod boards;
mod maker;

use std::sync::Arc;

use egui::{Key, Response, Ui};
use maker::Maker;

use super::CampaignNeeds;
use super::slot::{FIT_CARD, fit_card};
use crate::check::{Curator, Offer};
use crate::project::{Berth, Entry, Fit, FitSource, GardenId, Place, Project};
use crate::template::Role;
use crate::ui::commands::{Command, Screen};
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::panels::Panels;
use crate::ui::parts;
use crate::words::{capitalised, excerpt};

const ADVICE: &str = "Point at a garden to see it between the neighbours, and click to take it. \
                      Esc leaves the garden as it is.";

pub struct Replacing {
    id: GardenId,
    pub came_from: Screen,
    /// What the project had that fits. It is asked with the project alone, so that no card moves
    /// while new ones are made.
    at_hand: Latest<Same<Project>, Vec<Offer>>,
    maker: Maker,
    /// The fit that was last pointed at.
    considered: Option<Offer>,
}

impl Replacing {
    pub fn new(id: GardenId, came_from: Screen) -> Self {
        Self {
            id,
            came_from,
            at_hand: Latest::default(),
            maker: Maker::default(),
            considered: None,
        }
    }

    /// Takes in the fits that have been made. Call every frame, in any view.
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        self.maker.collect(needs);
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panels: &mut Panels,
        needs: &mut CampaignNeeds<'_>,
    ) -> bool {
        let project = needs.session.project();
        let Some(entry) = project.get(self.id) else {
            return false;
        };
        let mut is_over = needs.has_keys && ui.input(|input| input.key_pressed(Key::Escape));
        panels.right(ui, "replacing", |ui| self.side(ui, needs, &project, entry));
        widgets::centre(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::right(ui, |ui| {
                    is_over |= widgets::button(ui, "Cancel", 0.0).clicked();
                    let title = format!("Replace “{}”", excerpt(&entry.name));
                    widgets::left(ui, |ui| _ = widgets::serif(ui, title, 24.0));
                });
            });
            let considered = self.considered.as_ref().map(|offer| &offer.fit);
            boards::show(ui, needs, entry, considered);
            widgets::rule(ui);
            widgets::scroll(ui, "replacements", |ui| {
                if let Some(fit) = self.fits(ui, needs, &project) {
                    take(needs, entry, &fit);
                    is_over = true;
                }
            });
        });
        needs.outbox.advise(ADVICE);
        if is_over && self.came_from != Screen::Campaign {
            needs
                .outbox
                .request(Request::Command(Command::Go(self.came_from)));
        }
        !is_over
    }

    /// What the project has that fits. `None` while that is worked out.
    fn look(&mut self, needs: &CampaignNeeds<'_>, project: &Arc<Project>) -> Option<Vec<Offer>> {
        let pool = needs.session.pool().clone();
        let reports = needs.background.reports.clone();
        let id = self.id;
        let look = move |Same(project): Same<Project>, cancel: &_| {
            let curator = Curator {
                project: &project,
                reports: &reports,
                cancel,
            };
            match project.get(id) {
                Some(entry) => curator.replacements(&pool, entry),
                None => Ok(Vec::new()),
            }
        };
        let workers = &needs.background.workers;
        self.at_hand
            .ask(workers, Same(project.clone()), look)
            .cloned()
    }

    /// Returns the fit that was chosen, if one was.
    fn fits(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        project: &Arc<Project>,
    ) -> Option<Fit> {
        let Some(at_hand) = self.look(needs, project) else {
            widgets::note(ui, "Looking…");
            return None;
        };
        let has_news = self.maker.take_news();
        let is_new = |offer: &&Offer| !at_hand.iter().any(|other| other.is_of(offer));
        let fits: Vec<&Offer> = at_hand
            .iter()
            .chain(self.maker.made().iter().filter(is_new))
            .collect();
        if fits.is_empty() {
            widgets::note(
                ui,
                "No version, draft, extra or candidate fits yet. Generate or seek some, at the right.",
            );
        }
        if self.considered.is_none()
            && let Some(&best) = fits.first()
        {
            self.considered = Some(best.clone());
            ui.request_repaint();
        }

        // New fits come last, and are scrolled to unless the designer is choosing meanwhile.
        let mut first_new = None;
        if has_news && !ui.rect_contains_pointer(ui.clip_rect()) {
            first_new = self.maker.first_of_the_last_search();
        }

        let mut chosen = None;
        let mut first = 0;
        for group in fits.chunk_by(|a, b| kind_of(project, a) == kind_of(project, b)) {
            widgets::heading(ui, kind_of(project, group[0]));
            let grid = widgets::Grid::new(ui, group.len(), FIT_CARD, 6.0);
            let is_first_new = |offer: &&Offer| first_new.is_some_and(|new| new.is_of(offer));
            if let Some(index) = group.iter().position(is_first_new) {
                // The margin keeps the heading above a first row in view.
                ui.scroll_to_rect(grid.cell(index).expand(26.0), Some(egui::Align::TOP));
            }
            for (index, rect) in grid.visible(ui) {
                let offer = group[index];
                let card = fit_card(ui, needs, rect, first + index, offer);
                if is_taken(&card, needs, offer, &mut self.considered) {
                    chosen = Some(offer.fit.clone());
                }
            }
            first += group.len();
        }
        chosen
    }

    fn side(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        project: &Project,
        entry: &Entry,
    ) {
        let berth = project.berth_of(entry);
        widgets::heading(ui, "Its slot");
        widgets::statement(ui, slot_in_words(project, entry));
        if let Berth::Slot { role, .. } = berth {
            widgets::note(ui, role.meaning());
        }
        let kept = "It keeps its name, its slot and its poem. Its old rules are kept as a version, \
                    and words that were written for them are flagged.";
        widgets::note(ui, kept);
        if project.halves(entry.id).is_some() {
            let words = "It is half of a teaching pair, which would no longer hold. For another \
                         pair, delete both halves, and click an empty slot that they leave";
            widgets::caution(ui, words);
        }
        // A pair's A is made together with its B.
        if entry.role != Role::Pair {
            widgets::section(ui, "More to choose from");
            self.maker.show(ui, needs, entry, &berth);
        }

        what_is_said_now(ui, needs, entry);
        if let Some(offer) = &self.considered {
            what_would_be_said(ui, offer);
        }
    }
}

fn what_is_said_now(ui: &mut Ui, needs: &CampaignNeeds<'_>, entry: &Entry) {
    let checked = needs.checked.cloned().unwrap_or_default();
    let all = checked
        .problems
        .iter()
        .chain(checked.advice.iter().flatten());
    let own: Vec<_> = all
        .filter(|it| it.id == Some(entry.id) || it.others.contains(&entry.id))
        .collect();
    if !own.is_empty() {
        widgets::section(ui, "What is said of it now");
    }
    for problem in own {
        parts::remark(ui, problem);
    }
}

fn what_would_be_said(ui: &mut Ui, offer: &Offer) {
    let name = excerpt(&offer.fit.name);
    widgets::section(ui, &format!("With “{name}” in its place"));
    if offer.advice.is_empty() {
        widgets::check(ui, true, "A curator would have no advice about it");
    }
    for problem in &offer.advice {
        parts::remark(ui, problem);
    }
}

/// Answers the pointer on a fit's card, which makes it the one that is `considered`.
fn is_taken(
    card: &Response,
    needs: &mut CampaignNeeds<'_>,
    offer: &Offer,
    considered: &mut Option<Offer>,
) -> bool {
    let is_considered = considered.as_ref().is_some_and(|it| it.is_of(offer));
    if (card.hovered() || card.has_focus()) && !is_considered {
        *considered = Some(offer.clone());
        card.ctx.request_repaint();
    }
    let [is_used, is_played] = widgets::picked_from_menu(card, ["Use this one", "Play it first"]);
    if is_played {
        let entry = Entry::new(&offer.fit.name, offer.fit.draft.clone());
        needs.outbox.request(Request::Play(vec![entry]));
    }
    is_used || card.clicked()
}

fn take(needs: &mut CampaignNeeds<'_>, entry: &Entry, fit: &Fit) {
    let replace = |project: &mut Project| project.replace(entry.id, &fit.draft, &fit.source);
    if let Some(replaced) = needs.session.edit("Replace a garden", replace) {
        needs.outbox.say(replaced.to_string());
    }
}

/// The heading that a fit stands under.
fn kind_of(project: &Project, offer: &Offer) -> &'static str {
    match &offer.fit.source {
        FitSource::Version => "Its own versions",
        FitSource::Garden(id) if project.get(*id).is_some_and(|it| it.extra) => {
            "Extras of its world"
        }
        FitSource::Garden(_) => "Drafts",
        FitSource::Candidate { .. } => "Candidates",
        FitSource::Elsewhere => "Found near it",
    }
}

fn slot_in_words(project: &Project, entry: &Entry) -> String {
    let place = project.place_name(entry.place());
    match entry.place() {
        Place::World { extra: false, .. } => {
            format!("{} in {place}", capitalised(&entry.role.to_string()))
        }
        _ => place,
    }
}
