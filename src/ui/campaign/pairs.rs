//! The project's teaching pairs, and the search for more.

use egui::{Align2, Rect, Response, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::check::Code;
use crate::figure::{Colour, Face};
use crate::garden::Draft;
use crate::generate::{FoundPair, PairKind, find_pairs};
use crate::template::World;
use crate::ui::campaign::CampaignNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::words::{capitalised, counted};

const CARD: Vec2 = vec2(260.0, 168.0);

#[derive(Default)]
pub struct Pairs {
    /// The kind and seed being searched for.
    search: Option<(PairKind, u64)>,
    found: Latest<(PairKind, u64), Vec<FoundPair>>,
}

fn card(
    ui: &Ui,
    needs: &mut CampaignNeeds<'_>,
    rect: Rect,
    (first, second): (Option<&Draft>, &Draft),
    title: &str,
    about: (&str, Colour),
) -> Response {
    let response = widgets::card(ui, rect, title, false, title);
    let at =
        |by: f32| Rect::from_center_size(rect.center_top() + vec2(by, 64.0), Vec2::splat(104.0));
    if let Some(first) = first {
        needs.background.thumbnail(ui.painter(), at(-68.0), first);
        widgets::tag(
            ui.painter(),
            at(0.0).center(),
            Align2::CENTER_CENTER,
            "→",
            widgets::TextStyle::new(Face::Sans, 15.0, palette(ui).secondary),
        );
    }
    needs.background.thumbnail(
        ui.painter(),
        at(if first.is_some() { 68.0 } else { 0.0 }),
        second,
    );
    widgets::card_captions(ui, rect, title, about);
    response
}

impl Pairs {
    pub fn search_for(&mut self, kind: PairKind) {
        self.search = Some((kind, 1));
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        self.find(ui, needs);
        widgets::section(ui, "In this project");
        let (project, checked, palette) = (
            needs.session.project(),
            needs.checked.cloned().unwrap_or_default(),
            palette(ui),
        );
        let seconds = project.sorted(|entry| {
            entry.pair.is_some()
                && project
                    .halves(entry.id)
                    .is_none_or(|halves| halves.1.id == entry.id)
        });
        if seconds.is_empty() {
            widgets::note(
                ui,
                "None yet. Find one above, or choose a kind of pair under Place in the Garden view.",
            );
        }
        for (index, rect) in widgets::Grid::new(ui, seconds.len(), CARD, 8.0).visible(ui) {
            let (second, first) = (
                seconds[index],
                project.halves(seconds[index].id).map(|halves| halves.0),
            );
            let is_half = |id| id == second.id || first.is_some_and(|first| first.id == id);
            let fails = checked.problems.iter().any(|problem| {
                problem.id.is_some_and(is_half)
                    && matches!(problem.code, Code::Pair | Code::Malformed)
            });
            let state = if fails {
                "does not hold"
            } else if needs.checked.cloned().is_none() {
                "checking…"
            } else if second.is_exported() {
                "holds"
            } else {
                "a draft"
            };
            let about = format!(
                "{} · {} · {state}",
                second.pair.map(|kind| kind.to_string()).unwrap_or_default(),
                second.place()
            );
            let title = first.map_or(second.name.clone(), |first| {
                format!("{} and {}", first.name, second.name)
            });
            if card(
                ui,
                needs,
                rect,
                (first.map(|first| &first.draft), &second.draft),
                &title,
                (
                    &about,
                    if fails {
                        palette.accent
                    } else {
                        palette.secondary
                    },
                ),
            )
            .clicked()
            {
                needs.outbox.request(Request::Edit(second.id));
            }
        }
    }

    fn find(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        widgets::heading(ui, "Find a pair");
        ui.horizontal(|ui| {
            let mut kind = self.search.map(|search| search.0);
            let kinds: Vec<_> = PairKind::VARIANTS
                .iter()
                .map(|&kind| (Some(kind), capitalised(&kind.to_string())))
                .collect();
            if widgets::segmented(ui, &mut kind, &kinds, 78.0) {
                self.search = kind.map(|kind| (kind, 1));
            }
            if let Some((_, seed)) = &mut self.search {
                *seed += u64::from(
                    widgets::button(ui, "Search again", 0.0)
                        .on_hover_text("With another seed")
                        .clicked(),
                );
            }
        });
        let Some(search) = self.search else {
            widgets::note(ui, "Choose the rule that the pair should teach.");
            return;
        };
        let (project, pool, reports) = (
            needs.session.project(),
            needs.session.pool().clone(),
            needs.background.reports.clone(),
        );
        let found = self.found.ask(
            &needs.background.workers,
            search,
            move |(kind, seed), cancel| {
                let pairs = find_pairs(kind, seed, 9, &project.taken(&pool), cancel)?;
                pairs
                    .iter()
                    .flat_map(|pair| pair.first.iter().chain([&pair.second]))
                    .try_for_each(|half| reports.assess(half, cancel).map(drop))?;
                Ok(pairs)
            },
        );
        widgets::note(
            ui,
            found.map_or("Searching…", |found| {
                if found.is_empty() {
                    "None was found. Search again."
                } else {
                    "Smallest and easiest first. Click one to add it to its world."
                }
            }),
        );
        let Some(found) = found else { return };
        for (index, rect) in widgets::Grid::new(ui, found.len(), CARD, 8.0).visible(ui) {
            let pair = &found[index];
            let added = needs
                .session
                .project()
                .with_layout(&pair.second)
                .filter(|entry| entry.pair == Some(pair.pair))
                .map(|entry| entry.id);
            let grade = pair
                .grade
                .map_or(String::new(), |grade| format!(" · {grade}"));
            let about = format!(
                "{} of sand{grade}{}",
                counted(pair.second.sand_count(), "cell"),
                if added.is_some() { " · added" } else { "" }
            );
            if card(
                ui,
                needs,
                rect,
                (pair.first.as_deref(), &pair.second),
                &format!("Found pair {}", index + 1),
                (&about, palette(ui).secondary),
            )
            .clicked()
            {
                let world = World::bringing(pair.pair.mechanic());
                if added.is_none() {
                    *needs.selected = Some(
                        needs
                            .session
                            .edit("Add a pair", |project| project.add_pair(pair)),
                    );
                    needs.outbox.say(format!(
                        "Added the pair to {world}. A double click opens either half."
                    ));
                }
                needs
                    .outbox
                    .request(added.map_or(Request::Reveal(world), Request::Edit));
            }
        }
    }
}
