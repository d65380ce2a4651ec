//! The library: search, filters, and the list of poems.

use crate::ui::parts;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use egui::{Align2, Sense, Ui, vec2};

use super::{Carried, PoemsView};
use crate::figure::Face;
use crate::garden::Side;
use crate::poem::{Field, Poem};
use crate::ui::commands::{Command, arrows};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::poems::PoemsNeeds;
use crate::words::{counted, excerpt, folded, matches, shortened};

pub const SEARCH: &str = "Search poems";
const FILTERS: [(Field, &str); 3] = [
    (Field::Form, "form"),
    (Field::Poet, "poet"),
    (Field::Season, "season"),
];

type Poems = BTreeMap<String, Arc<Poem>>;

#[derive(Default)]
pub struct Library {
    query: String,
    /// For each of the filters; empty for any.
    wanted: [String; 3],
    unused_only: bool,
    /// The poems that match the query, by poet.
    found: Memo<(Same<Poems>, String), Vec<Arc<Poem>>>,
}

impl Library {
    fn found(&mut self, poems: &Arc<Poems>) -> &[Arc<Poem>] {
        self.found
            .get((Same(poems.clone()), self.query.clone()), || {
                let mut found: Vec<Arc<Poem>> = poems
                    .values()
                    .filter(|poem| matches(&self.query, &poem.searchable()))
                    .cloned()
                    .collect();
                found.sort_by_cached_key(|poem| folded(poem.get(Field::Poet)));
                found
            })
    }
}

impl PoemsView {
    pub(super) fn shelves(&mut self, ui: &mut Ui, needs: &mut PoemsNeeds<'_>) {
        let (project, palette, library) = (needs.session.project(), palette(ui), &mut self.library);
        let search = ui.horizontal(|ui| {
            let search = ui
                .allocate_ui(vec2(ui.available_width() - 104.0, 28.0), |ui| {
                    widgets::search(ui, &mut library.query, SEARCH)
                })
                .inner;
            parts::command_button(ui, needs.outbox, Command::NewPoem, 96.0);
            search.on_hover_text("English, Japanese, poet or imagery")
        });
        ui.horizontal(|ui| {
            for ((field, name), wanted) in FILTERS.into_iter().zip(&mut library.wanted) {
                let values: BTreeSet<&str> = project
                    .poems
                    .values()
                    .map(|poem| poem.get(field))
                    .chain([""])
                    .collect();
                let words = |value: &&str| {
                    if value.is_empty() {
                        format!("any {name}")
                    } else {
                        excerpt(value)
                    }
                };
                let picked = widgets::choice(
                    ui,
                    &format!("Filter by {name}"),
                    &wanted.as_str(),
                    values,
                    words,
                    if field == Field::Poet { 170.0 } else { 116.0 },
                )
                .map(str::to_owned);
                *wanted = picked.unwrap_or(std::mem::take(wanted));
            }
            ui.checkbox(&mut library.unused_only, "Unused");
        });
        let (holders, wanted, unused_only) = (
            project.poem_holders(),
            library.wanted.clone(),
            library.unused_only,
        );
        let (waiting, hidden) = (
            project.waiting(),
            unused_only.then(|| project.poems_in_use()),
        );
        let passes = |poem: &&Arc<Poem>| {
            FILTERS
                .iter()
                .zip(&wanted)
                .all(|(filter, wanted)| wanted.is_empty() || poem.get(filter.0) == wanted)
                && hidden.as_ref().is_none_or(|used| !used.contains(poem.id()))
        };
        let shown: Vec<Arc<Poem>> = library
            .found(&project.poems)
            .iter()
            .filter(passes)
            .cloned()
            .collect();
        if project.poems.is_empty() {
            let advice = "Start from the classical poems, import samon-poems.json, or write one.";
            return widgets::empty(ui, "No poems yet", advice, |ui| {
                [Command::AddBuiltInPoems, Command::Import]
                    .into_iter()
                    .for_each(|command| parts::command_button(ui, needs.outbox, command, 190.0))
            });
        } else if shown.is_empty() {
            return widgets::empty(
                ui,
                "No poem matches",
                "Try other words, or loosen the filters.",
                |_| {},
            );
        }
        widgets::note(ui, counted(shown.len(), "poem"));

        let mut place = shown
            .iter()
            .position(|poem| Some(poem.id()) == self.poem.as_deref());
        let mut steps: Vec<Side> = arrows(ui)
            .into_iter()
            .map(|arrow| arrow.0)
            .filter(|side| needs.has_keys && matches!(side, Side::North | Side::South))
            .collect();
        steps.extend(
            (widgets::entered(ui, &search.inner) && place.is_none()).then_some(Side::South),
        );
        for side in &steps {
            place = Some(place.map_or(0, |place| {
                if *side == Side::South {
                    (place + 1).min(shown.len() - 1)
                } else {
                    place.saturating_sub(1)
                }
            }));
            self.poem = place.map(|place| shown[place].id().to_owned());
            ui.request_repaint();
        }
        widgets::scroll(ui, "library", |ui| {
            let grid = widgets::Grid::list(ui, shown.len(), 56.0);
            if let Some(place) = place.filter(|_| !steps.is_empty()) {
                ui.scroll_to_rect(grid.cell(place), None);
            }
            for (index, rect) in grid.visible(ui) {
                let poem = &shown[index];
                let row = widgets::item(
                    ui,
                    rect,
                    poem.id(),
                    Sense::click_and_drag(),
                    place == Some(index),
                    &format!("Poem: {}", poem.opening()),
                );
                widgets::row_frame(ui, &row, place == Some(index));
                ui.painter().hline(
                    rect.x_range(),
                    rect.top(),
                    egui::Stroke::new(1.0, palette.hairline),
                );
                let english = poem.get(Field::Translation).replace('\n', " / ");
                widgets::line(
                    ui.painter(),
                    rect.min + vec2(12.0, 7.0),
                    rect.width() - 24.0,
                    if english.is_empty() {
                        poem.opening()
                    } else {
                        &english
                    },
                    widgets::TextStyle::new(Face::Serif, 17.0, palette.ink),
                );
                let facts = [Field::Poet, Field::Form, Field::Season, Field::TimeOfDay]
                    .map(|field| poem.get(field))
                    .into_iter()
                    .chain(poem.imagery().into_iter().take(4));
                widgets::line(
                    ui.painter(),
                    rect.min + vec2(12.0, 33.0),
                    rect.width() - 170.0,
                    &facts
                        .filter(|fact| !fact.is_empty())
                        .collect::<Vec<_>>()
                        .join(" · "),
                    widgets::TextStyle::new(Face::Sans, 11.5, palette.secondary),
                );
                let (owner, colour) = match (holders.get(poem.id()), waiting.get(poem.id())) {
                    (Some(holders), _) => (project.holder_name(holders[0]).to_owned(), palette.ink),
                    (None, Some(garden)) => (format!("waits for {garden}"), palette.secondary),
                    (None, None) => ("unused".to_owned(), palette.slate),
                };
                widgets::tag(
                    ui.painter(),
                    rect.right_top() + vec2(-12.0, 33.0),
                    Align2::RIGHT_TOP,
                    shortened(&owner, 24),
                    widgets::TextStyle::new(Face::Sans, 11.5, colour),
                );
                row.dnd_set_drag_payload(Carried(poem.id().to_owned()));
                if row.double_clicked() {
                    self.offer(needs, poem.id().to_owned());
                } else if row.clicked() {
                    (self.poem, self.editing) = (Some(poem.id().to_owned()), false);
                    ui.request_repaint();
                }
            }
        });
    }
}
