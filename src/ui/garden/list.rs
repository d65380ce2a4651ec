//! The gardens by world, with thumbnails and search.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align2, Context, Id, Sense, Ui, vec2};

use crate::figure::Face;
use crate::project::{Entry, GardenId, Place, Project, Rank};
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::parts::{self, GardenRow, ROW};
use crate::words::{counted, matches};

/// The name of the search field, which is also its id.
pub const SEARCH: &str = "Search gardens";
/// The name of the field that holds a garden's name.
pub const NAME: &str = "Name";

#[derive(Default)]
pub struct List {
    query: String,
    /// The group that is unfolded. A search unfolds all.
    unfolded: Option<Place>,
    /// The place of the selected garden, once the list has unfolded it and scrolled there.
    revealed: Option<Place>,
    /// The gardens that match the query.
    found: Memo<(Same<Project>, String), Vec<GardenId>>,
}

/// A world's main path and extras are listed together.
fn group(entry: &Entry) -> Place {
    entry.world.map_or(entry.place(), Place::path)
}

impl List {
    /// Unfolds and scrolls to the selected garden.
    pub fn reveal(&mut self) {
        self.revealed = None;
    }

    /// Puts the keyboard in the name, with all of it selected.
    pub fn rename(&self, ctx: &Context, entry: &Entry) {
        widgets::select_all(ctx, Id::unique((NAME, entry.id)), &entry.name);
    }

    /// The gardens that match the search, in order.
    fn shown<'a>(&mut self, project: &'a Arc<Project>) -> Vec<&'a Entry> {
        let search = || {
            let found = project
                .sorted(|entry| self.query.is_empty() || matches(&self.query, &entry.searchable()));
            found.iter().map(|entry| entry.id).collect()
        };
        let found = self
            .found
            .get((Same(project.clone()), self.query.clone()), search);
        found.iter().filter_map(|&id| project.get(id)).collect()
    }

    /// Selects the next garden in the list, or the one before.
    pub fn step(&mut self, needs: &mut GardenNeeds<'_>, forward: bool) {
        let project = needs.session.project();
        let shown = self.shown(&project);
        let now = shown
            .iter()
            .position(|entry| Some(entry.id) == *needs.selected);
        if let Some(entry) = selection::step(&shown, now, forward) {
            *needs.selected = Some(entry.id);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        let margin = egui::Margin {
            left: 14,
            right: 14,
            top: 12,
            bottom: 2,
        };
        egui::Frame::new()
            .inner_margin(margin)
            .show(ui, |ui| self.search_field(ui, needs));
        widgets::footer(ui, "list actions", 44.0, |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| actions(ui, needs));
        });

        let project = needs.session.project();
        let selected = needs.selected.and_then(|id| project.get(id));
        // A garden opened from elsewhere must show in the list, whatever was being searched for.
        if self.revealed.is_none() {
            let shown = self.shown(&project);
            if !shown.iter().any(|entry| Some(entry.id) == *needs.selected) {
                self.query.clear();
            }
        }
        let home = selected.map(Entry::place);
        let reveal = self.revealed != home;
        if reveal {
            self.revealed = home;
            self.unfolded = selected.map(group);
        }

        let groups = self.groups(&project);
        widgets::scroll(ui, "gardens", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, entries) in groups.values() {
                if self.header(ui, needs, *place, entries) {
                    rows(ui, needs, entries, reveal);
                }
            }
            if groups.is_empty() {
                widgets::padded(ui, |ui| widgets::note(ui, "No garden matches."));
            }
        });
    }

    fn search_field(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        let search = widgets::search(ui, &mut self.query, SEARCH)
            .on_hover_text("By name, role, rule, status or notes");
        if search.changed() && self.query.is_empty() {
            self.reveal();
        }
        if widgets::entered(ui, &search)
            && let Some(first) = self.shown(&needs.session.project()).first()
        {
            *needs.selected = Some(first.id);
        }
    }

    fn groups<'a>(&mut self, project: &'a Arc<Project>) -> BTreeMap<Rank, (Place, Vec<&'a Entry>)> {
        let mut groups = BTreeMap::new();
        // Except in a search, the worlds and the drafts are listed even when they are empty.
        if self.query.is_empty() {
            for place in project
                .template()
                .worlds()
                .map(Place::path)
                .chain([Place::Drafts])
            {
                groups.insert(project.rank(place), (place, Vec::new()));
            }
        }
        for entry in self.shown(project) {
            let place = group(entry);
            let (_, entries) = groups
                .entry(project.rank(place))
                .or_insert((place, Vec::new()));
            entries.push(entry);
        }
        groups
    }

    /// Returns whether the group is unfolded.
    fn header(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        place: Place,
        entries: &[&Entry],
    ) -> bool {
        let name = needs.session.project().place_name(place);
        let palette = palette(ui);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 28.0));
        let unfolded = self.unfolded == Some(place) || !self.query.is_empty();
        let response = widgets::item(
            ui,
            rect,
            ("group", place),
            Sense::click(),
            unfolded,
            &format!("List {name}"),
        );
        widgets::row_frame(ui, &response, false);
        let style = if unfolded {
            TextStyle::new(Face::Bold, 13.0, palette.ink)
        } else {
            TextStyle::new(Face::Sans, 13.0, palette.secondary)
        };
        widgets::line(
            ui.painter(),
            rect.min + vec2(16.0, 6.0),
            140.0,
            &name,
            style,
        );

        let is_world = matches!(place, Place::World { .. });
        let count = if is_world {
            let extras = entries.iter().filter(|entry| entry.extra).count();
            format!("{} + {extras}", entries.len() - extras)
        } else {
            entries.len().to_string()
        };
        widgets::tag(
            ui.painter(),
            rect.right_center() - vec2(16.0, 0.0),
            Align2::RIGHT_CENTER,
            count,
            TextStyle::new(Face::Sans, 12.0, palette.secondary),
        );
        let tip = if is_world {
            "Main path + extras"
        } else {
            "Click to unfold"
        };
        let commands = [Command::NewGarden, Command::EditWorlds, Command::AddWorld];
        parts::command_menu(&response, needs.outbox, &commands);
        if response.on_hover_text(tip).clicked() {
            self.unfolded = if unfolded { None } else { Some(place) };
        }
        unfolded
    }
}

fn actions(ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
    ui.add_space(14.0);
    let new = widgets::button(ui, "New garden", ui.available_width() - 14.0);
    needs.outbox.wire(new, Command::NewGarden);
}

/// The rows of one group. With `reveal`, it scrolls to the selected one.
fn rows(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entries: &[&Entry], reveal: bool) {
    let grid = widgets::Grid::list(ui, entries.len(), ROW);
    if reveal
        && let Some(index) = entries
            .iter()
            .position(|entry| Some(entry.id) == *needs.selected)
    {
        ui.scroll_to_rect(grid.cell(index), None);
    }
    for (index, rect) in grid.visible(ui) {
        row(ui, needs, entries[index], rect);
    }
}

fn row(ui: &Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, rect: egui::Rect) {
    let mut about = match entry.place() {
        Place::Drafts => entry.status.to_string(),
        Place::World { extra: true, .. } => "extra".to_owned(),
        _ => entry.role.to_string(),
    };
    let mut colour = palette(ui).secondary;
    if let Some(checked) = needs.checked
        && let Some(&problems) = checked.counts.get(&entry.id)
    {
        about += &format!(" · {}", counted(problems, "problem"));
        colour = palette(ui).accent;
    }
    let row = GardenRow {
        entry: Some(entry),
        selected: *needs.selected == Some(entry.id),
        about: &about,
        about_colour: colour,
    }
    .show(ui, needs.background, rect);
    if row.clicked() || row.secondary_clicked() {
        *needs.selected = Some(entry.id);
    }
    let commands = [
        Command::Rename,
        Command::Replace,
        Command::Duplicate,
        Command::Copy,
        Command::CopyLink,
        Command::Delete,
    ];
    parts::command_menu(&row, needs.outbox, &commands);
}
