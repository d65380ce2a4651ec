//! The project's teaching pairs, and the search for more.

use egui::{Align2, Rect, Response, Ui, Vec2, vec2};
use strum::VariantArray;

use super::CampaignNeeds;
use crate::check::Code;
use crate::figure::{Colour, Face};
use crate::garden::Draft;
use crate::generate::{FoundPair, PairKind, find_pairs};
use crate::project::Entry;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::{capitalised, counted};

const CARD: Vec2 = vec2(260.0, 168.0);

/// How many pairs one search offers.
const OFFERED: usize = 9;

#[derive(Default)]
pub struct Pairs {
    search: Option<Search>,
    found: Latest<Search, Vec<FoundPair>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Search {
    kind: PairKind,
    seed: u64,
}

/// A pair's two gardens side by side, with two lines under them.
struct PairCard<'a> {
    first: Option<&'a Draft>,
    second: &'a Draft,
    title: String,
    about: String,
    about_colour: Colour,
}

impl PairCard<'_> {
    fn show(&self, ui: &Ui, needs: &CampaignNeeds<'_>, rect: Rect) -> Response {
        let response = widgets::card(ui, rect, self.title.as_str(), false, &self.title);
        let at = |by: f32| {
            Rect::from_center_size(rect.center_top() + vec2(by, 64.0), Vec2::splat(104.0))
        };
        if let Some(first) = self.first {
            needs.background.thumbnail(ui.painter(), at(-68.0), first);
            widgets::tag(
                ui.painter(),
                at(0.0).center(),
                Align2::CENTER_CENTER,
                "→",
                widgets::TextStyle::new(Face::Sans, 15.0, palette(ui).secondary),
            );
            needs
                .background
                .thumbnail(ui.painter(), at(68.0), self.second);
        } else {
            needs
                .background
                .thumbnail(ui.painter(), at(0.0), self.second);
        }
        widgets::card_captions(ui, rect, &self.title, &self.about, self.about_colour);
        response
    }
}

impl Pairs {
    pub fn search_for(&mut self, kind: PairKind) {
        self.search = Some(Search { kind, seed: 1 });
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        widgets::heading(ui, "Find a pair");
        ui.horizontal(|ui| self.search_row(ui));
        self.results(ui, needs);
        widgets::section(ui, "In this project");
        project_pairs(ui, needs);
    }

    fn search_row(&mut self, ui: &mut Ui) {
        let mut kind = self.search.map(|search| search.kind);
        let kinds: Vec<_> = PairKind::VARIANTS
            .iter()
            .map(|&kind| (Some(kind), capitalised(&kind.to_string())))
            .collect();
        if widgets::segmented(ui, &mut kind, &kinds, 78.0)
            && let Some(kind) = kind
        {
            self.search_for(kind);
        }
        if let Some(search) = &mut self.search {
            let again = widgets::button(ui, "Search again", 0.0).on_hover_text("With another seed");
            if again.clicked() {
                search.seed += 1;
            }
        }
    }

    fn results(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let Some(search) = self.search else {
            widgets::note(ui, "Choose the rule that the pair should teach.");
            return;
        };
        let project = needs.session.project();
        let pool = needs.session.pool().clone();
        let reports = needs.background.reports.clone();
        let found = self.found.ask(
            &needs.background.workers,
            search,
            move |Search { kind, seed }, cancel| {
                let pairs = find_pairs(kind, seed, OFFERED, &project.taken(&pool), cancel)?;
                // The thumbnails show each half raked, which needs it to be in the cache.
                for pair in &pairs {
                    for half in pair.first.iter().chain([&pair.second]) {
                        reports.assess(half, cancel)?;
                    }
                }
                Ok(pairs)
            },
        );
        let Some(found) = found else {
            widgets::note(ui, "Searching…");
            return;
        };
        if found.is_empty() {
            widgets::note(ui, "None was found. Search again.");
        } else {
            widgets::note(
                ui,
                "Smallest and easiest first. Click one to add it to its world.",
            );
        }
        for (index, rect) in widgets::Grid::new(ui, found.len(), CARD, 8.0).visible(ui) {
            found_pair(ui, needs, rect, &found[index], index + 1);
        }
    }
}

/// A pair that the search found. A click adds it, or opens it if it has been added.
fn found_pair(ui: &Ui, needs: &mut CampaignNeeds<'_>, rect: Rect, pair: &FoundPair, number: usize) {
    let added = needs
        .session
        .project()
        .with_layout(&pair.second)
        .filter(|entry| entry.pair == Some(pair.pair))
        .map(|entry| entry.id);
    let mut about = format!("{} of sand", counted(pair.second.sand_count(), "cell"));
    if let Some(grade) = pair.grade {
        about += &format!(" · {grade}");
    }
    if added.is_some() {
        about += " · added";
    }
    let card = PairCard {
        first: pair.first.as_deref(),
        second: &pair.second,
        title: format!("Found pair {number}"),
        about,
        about_colour: palette(ui).secondary,
    };
    let deed = if added.is_some() {
        "Open this pair"
    } else {
        "Add this pair"
    };
    if !widgets::is_chosen(&card.show(ui, needs, rect), deed) {
        return;
    }
    if let Some(id) = added {
        needs.outbox.request(Request::Edit(id));
        return;
    }
    let id = needs
        .session
        .edit("Add a pair", |project| project.add_pair(pair));
    *needs.selected = Some(id);
    let project = needs.session.project();
    let Some(world) = project.template().bringing(pair.pair.mechanic()) else {
        return needs
            .outbox
            .say("No world brings that rule, so the pair is in Drafts.");
    };
    let title = project.template().title(world);
    needs.outbox.say(format!(
        "Added the pair to {title}. A double click opens either half."
    ));
    needs.outbox.request(Request::Reveal(world));
}

fn project_pairs(ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
    let project = needs.session.project();
    // Each pair is listed once: by its B, or by a half that has no other.
    let is_listed = |entry: &Entry| match project.halves(entry.id) {
        Some((_, second)) => second.id == entry.id,
        None => true,
    };
    let seconds = project.sorted(|entry| entry.pair.is_some() && is_listed(entry));
    if seconds.is_empty() {
        widgets::note(
            ui,
            "None yet. Find one above, or choose a kind of pair under “In the game” in the Garden view.",
        );
    }
    for (index, rect) in widgets::Grid::new(ui, seconds.len(), CARD, 8.0).visible(ui) {
        let second = seconds[index];
        let first = project.halves(second.id).map(|(first, _)| first);
        let card = own_card(ui, needs, first, second).show(ui, needs, rect);
        let [is_to_open, is_to_play] =
            widgets::picked_from_menu(&card, ["Open this pair", "Play this pair"]);
        if is_to_play {
            needs.outbox.request(Request::PlayGarden(second.id));
        }
        if is_to_open || card.clicked() {
            needs.outbox.request(Request::Edit(second.id));
        }
    }
}

/// The card of one of the project's pairs, which says whether it holds.
fn own_card<'a>(
    ui: &Ui,
    needs: &CampaignNeeds<'_>,
    first: Option<&'a Entry>,
    second: &'a Entry,
) -> PairCard<'a> {
    let is_half = |id| id == second.id || first.is_some_and(|first| first.id == id);
    let fails = needs.checked.is_some_and(|checked| {
        checked.problems.iter().any(|problem| {
            problem.id.is_some_and(is_half) && matches!(problem.code, Code::Pair | Code::Malformed)
        })
    });
    let state = if fails {
        "does not hold"
    } else if needs.checked.is_none() {
        "checking…"
    } else if second.is_exported() {
        "holds"
    } else {
        "a draft"
    };
    let kind = second.pair.map(|kind| kind.to_string()).unwrap_or_default();
    PairCard {
        first: first.map(|first| &first.draft),
        second: &second.draft,
        title: match first {
            Some(first) => format!("{} and {}", first.name, second.name),
            None => second.name.clone(),
        },
        about: format!(
            "{kind} · {} · {state}",
            needs.session.project().place_name(second.place())
        ),
        about_colour: if fails {
            palette(ui).accent
        } else {
            palette(ui).secondary
        },
    }
}
