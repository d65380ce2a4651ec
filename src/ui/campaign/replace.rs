//! "Replace this garden": what fits its slot, beside the garden and its neighbours.

use std::sync::Arc;

use egui::{Key, Rect, Response, Sense, Ui, vec2};

use super::CampaignNeeds;
use super::slot::fit_card;
use crate::check::{Curator, Offer};
use crate::figure::{Board, Colour, Face};
use crate::garden::Draft;
use crate::measure::short_summary;
use crate::project::{Berth, Entry, Fit, FitSource, Fresh, GardenId, Place, Project};
use crate::template::Role;
use crate::ui::commands::{Command, Screen};
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::outbox::Request;
use crate::ui::panels::Panels;
use crate::ui::parts;
use crate::words::{capitalised, counted, excerpt};

const ADVICE: &str = "Point at a garden to see it between the neighbours, and click to take it. \
                      Esc leaves the garden as it is.";

/// The height of the three lines round a board.
const CAPTIONS: f32 = 60.0;

/// A way to make new gardens that fit.
#[derive(Clone, Copy, PartialEq)]
enum Means {
    Generate,
    Seek,
}

pub struct Replacing {
    id: GardenId,
    pub came_from: Screen,
    /// What the project had that fits. It is asked with the project alone, so that no card moves
    /// while new ones are made.
    at_hand: Latest<Same<Project>, Vec<Offer>>,
    /// What has been made since this was opened.
    made: Vec<Offer>,
    making: Option<Job<Offer>>,
    /// How many the last search has made. `None` before the first.
    made_lately: Option<usize>,
    /// Whether some have come since the last frame.
    has_news: bool,
    /// What generated gardens are saved under in the pool.
    run: Option<String>,
    /// The fit that was last pointed at.
    considered: Option<Offer>,
}

impl Replacing {
    pub fn new(id: GardenId, came_from: Screen) -> Self {
        Self {
            id,
            came_from,
            at_hand: Latest::default(),
            made: Vec::new(),
            making: None,
            made_lately: None,
            has_news: false,
            run: None,
            considered: None,
        }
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

    fn make(&mut self, needs: &CampaignNeeds<'_>, entry: &Entry, means: Means) {
        let project = needs.session.project();
        let pool = needs.session.pool().clone();
        let reports = needs.background.reports.clone();
        let entry = entry.clone();
        let seed = 1 + self.made.len() as u64;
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
            self.boards(ui, needs, &project, entry);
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

    /// The neighbours, and between them the garden and what is being considered in its place.
    fn boards(&self, ui: &mut Ui, needs: &CampaignNeeds<'_>, project: &Project, entry: &Entry) {
        let palette = palette(ui);
        let [before, after] = project.neighbours(entry);
        let own = |it: &'_ Entry| (it.name.clone(), it.draft.clone());
        let considered = self
            .considered
            .as_ref()
            .map(|it| (it.fit.name.clone(), it.fit.draft.clone()));
        let boards = [
            ("Before it", before.map(own), palette.secondary),
            ("Now", Some(own(entry)), palette.ink),
            ("In its place", considered, palette.accent),
            ("After it", after.map(own), palette.secondary),
        ];
        let side = (ui.available_width() / 4.0).min(ui.available_height() * 0.42 - CAPTIONS);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), side.max(60.0) + CAPTIONS));
        for ((title, garden, colour), column) in boards.into_iter().zip(0_u8..) {
            let width = row.width() / 4.0;
            let corner = row.min + vec2(f32::from(column) * width, 0.0);
            let rect = Rect::from_min_size(corner, vec2(width - 14.0, row.height()));
            let garden = garden.as_ref().map(|(name, draft)| (name.as_str(), draft));
            board(ui, needs, rect, title, garden, colour);
        }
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
        let is_new = |offer: &&Offer| !at_hand.iter().any(|other| other.is_of(offer));
        let fits: Vec<&Offer> = at_hand
            .iter()
            .chain(self.made.iter().filter(is_new))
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
        if std::mem::take(&mut self.has_news) && !ui.rect_contains_pointer(ui.clip_rect()) {
            first_new = self
                .made
                .get(self.made.len() - self.made_lately.unwrap_or(0));
        }

        let mut chosen = None;
        let mut first = 0;
        for group in fits.chunk_by(|a, b| kind_of(project, a) == kind_of(project, b)) {
            widgets::heading(ui, kind_of(project, group[0]));
            let grid = widgets::Grid::new(ui, group.len(), vec2(130.0, 156.0), 6.0);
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
            self.makers(ui, needs, project, entry, &berth);
        }

        let checked = needs.checked.cloned().unwrap_or_default();
        let all = checked
            .problems
            .iter()
            .chain(checked.advice.iter().flatten());
        let mut own = all
            .filter(|it| it.id == Some(entry.id) || it.others.contains(&entry.id))
            .peekable();
        if own.peek().is_some() {
            widgets::section(ui, "What is said of it now");
        }
        for problem in own {
            parts::remark(ui, problem);
        }
        if let Some(offer) = &self.considered {
            let name = excerpt(&offer.fit.name);
            widgets::section(ui, &format!("With “{name}” in its place"));
            if offer.advice.is_empty() {
                widgets::check(ui, true, "A curator would have no advice about it");
            }
            for problem in &offer.advice {
                parts::remark(ui, problem);
            }
        }
    }

    fn makers(
        &mut self,
        ui: &mut Ui,
        needs: &CampaignNeeds<'_>,
        project: &Project,
        entry: &Entry,
        berth: &Berth,
    ) {
        if let Some(job) = &self.making {
            if widgets::primary(ui, "Stop", ui.available_width()).clicked() {
                job.stop();
            }
        } else {
            let half = widgets::share(ui, 2);
            let wishes: Vec<String> = berth
                .wishes(project)
                .iter()
                .map(|it| it.in_words())
                .collect();
            let buttons = [
                (
                    Means::Generate,
                    "Generate more",
                    format!(
                        "New gardens, by the recipe {}",
                        berth.recipe(project).spec()
                    ),
                ),
                (
                    Means::Seek,
                    "Seek near it",
                    format!("A few edits away, with {}", wishes.join(", ")),
                ),
            ];
            ui.horizontal(|ui| {
                for (means, words, tip) in buttons {
                    if widgets::button(ui, words, half)
                        .on_hover_text(tip)
                        .clicked()
                    {
                        self.make(needs, entry, means);
                    }
                }
            });
        }
        match (self.made_lately, self.making.is_some()) {
            (None, _) => {}
            (Some(count), true) => _ = widgets::note(ui, format!("Working… {count} so far")),
            (Some(0), false) => _ = widgets::note(ui, "Nothing new was found that fits."),
            (Some(count), false) => {
                widgets::note(
                    ui,
                    format!("Added {} at the end of the list.", counted(count, "garden")),
                );
            }
        }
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

/// A garden raked, with a title above it and its name and figures below.
fn board(
    ui: &Ui,
    needs: &CampaignNeeds<'_>,
    rect: Rect,
    title: &str,
    garden: Option<(&str, &Draft)>,
    colour: Colour,
) {
    let style = widgets::TextStyle::new(Face::Bold, 10.5, colour);
    widgets::line(
        ui.painter(),
        rect.min,
        rect.width(),
        &title.to_uppercase(),
        style,
    );
    let Some((name, draft)) = garden else {
        return;
    };
    let assessment = needs.background.assessment(draft);
    let board = Board {
        raking: assessment.as_ref().and_then(|it| it.intended.as_ref()),
        ..Board::default()
    };
    let side = (rect.height() - CAPTIONS).min(rect.width());
    let picture = Rect::from_min_size(rect.min + vec2(0.0, 18.0), vec2(side, side));
    paint::scene(ui.painter(), &board.scene(draft, palette(ui)), picture);

    let figures = assessment.as_deref().map(short_summary).unwrap_or_default();
    let below = rect.with_min_y(picture.bottom() + 4.0);
    widgets::captions(
        ui,
        below,
        name,
        &format!("{} · {figures}", draft.size()),
        palette(ui).secondary,
    );
    widgets::item(
        ui,
        rect,
        title,
        Sense::hover(),
        false,
        &format!("{title}: {name}, {figures}"),
    );
}
