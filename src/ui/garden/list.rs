//! The gardens by world, with thumbnails and search.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Context, Id, Sense, Ui, vec2};

use crate::figure::Face;
use crate::project::{Entry, GardenId, Place, Project};
use crate::template::World;
use crate::ui::commands::Command;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::parts::{GardenRow, ROW};
use crate::words::{counted, matches};

pub const SEARCH: &str = "Search gardens";
pub const NAME: &str = "Name";

#[derive(Default)]
pub struct List {
    query: String,
    /// The group that is unfolded. A search unfolds all.
    unfolded: Option<Place>,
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
        let (id, mut state) = (
            Id::unique((NAME, entry.id)),
            egui::text_edit::TextEditState::default(),
        );
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(entry.name.chars().count()),
        )));
        state.store(ctx, id);
        ctx.memory_mut(|memory| memory.request_focus(id));
    }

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

    pub fn step(&mut self, needs: &mut GardenNeeds<'_>, forward: bool) {
        let project = needs.session.project();
        let shown = self.shown(&project);
        let next = shown
            .iter()
            .position(|entry| Some(entry.id) == *needs.selected)
            .map_or(0, |now| {
                if forward {
                    now + 1
                } else {
                    now.saturating_sub(1)
                }
            });
        *needs.selected = shown.get(next).map(|entry| entry.id).or(*needs.selected);
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        egui::Frame::new()
            .inner_margin(egui::Margin {
                left: 14,
                right: 14,
                top: 12,
                bottom: 2,
            })
            .show(ui, |ui| {
                let search = widgets::search(ui, &mut self.query, SEARCH)
                    .on_hover_text("By name, role, rule, status or notes");
                if search.changed() && self.query.is_empty() {
                    self.reveal();
                }
                if widgets::entered(ui, &search) {
                    *needs.selected = self
                        .shown(&needs.session.project())
                        .first()
                        .map(|entry| entry.id)
                        .or(*needs.selected);
                }
            });
        widgets::footer(ui, "list actions", 44.0, |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                ui.add_space(14.0);
                ui.spacing_mut().item_spacing.x = 4.0;
                let each = (ui.available_width() - 22.0 - 84.0) / 2.0;
                for (words, command, width) in [
                    ("New", Command::NewGarden, each),
                    ("Duplicate", Command::Duplicate, 84.0),
                    ("Delete", Command::Delete, each),
                ] {
                    needs
                        .outbox
                        .wire(widgets::button(ui, words, width), command);
                }
            });
        });
        let project = needs.session.project();
        // A garden opened from elsewhere must show in the list, whatever was being searched for.
        if self.revealed.is_none()
            && self
                .shown(&project)
                .iter()
                .all(|entry| Some(entry.id) != *needs.selected)
        {
            self.query.clear();
        }
        let mut groups: BTreeMap<Place, Vec<&Entry>> = World::all()
            .map(Place::path)
            .chain([Place::Drafts])
            .map(|place| (place, Vec::new()))
            .collect();
        for entry in self.shown(&project) {
            groups.entry(group(entry)).or_default().push(entry);
        }
        let home = needs.selected.and_then(|id| project.get(id)).map(group);
        let reveal = std::mem::replace(&mut self.revealed, home) != home;
        if reveal {
            self.unfolded = home;
        }
        widgets::scroll(ui, "gardens", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            groups.retain(|_, entries| self.query.is_empty() || !entries.is_empty());
            for (&place, entries) in &groups {
                if self.header(ui, place, entries) {
                    rows(ui, needs, entries, reveal);
                }
            }
            if groups.is_empty() {
                widgets::padded(ui, |ui| widgets::note(ui, "No garden matches."));
            }
        });
    }

    /// Returns whether the group is unfolded.
    fn header(&mut self, ui: &mut Ui, place: Place, entries: &[&Entry]) -> bool {
        let (palette, (_, rect)) = (
            palette(ui),
            ui.allocate_space(vec2(ui.available_width(), 28.0)),
        );
        let (unfolded, extras) = (
            self.unfolded == Some(place) || !self.query.is_empty(),
            entries.iter().filter(|entry| entry.extra).count(),
        );
        let response = widgets::item(
            ui,
            rect,
            ("group", place),
            Sense::click(),
            unfolded,
            &format!("List {place}"),
        );
        widgets::row_frame(ui, &response, false);
        let (face, colour) = if unfolded {
            (Face::Bold, palette.ink)
        } else {
            (Face::Sans, palette.secondary)
        };
        widgets::line(
            ui.painter(),
            rect.min + vec2(16.0, 6.0),
            140.0,
            &place.to_string(),
            widgets::TextStyle::new(face, 13.0, colour),
        );
        let count = if matches!(place, Place::World { .. }) {
            format!("{} + {extras}", entries.len() - extras)
        } else {
            entries.len().to_string()
        };
        widgets::tag(
            ui.painter(),
            rect.right_center() - vec2(16.0, 0.0),
            Align2::RIGHT_CENTER,
            count,
            widgets::TextStyle::new(Face::Sans, 12.0, palette.secondary),
        );
        if response
            .on_hover_text(if matches!(place, Place::World { .. }) {
                "Main path + extras"
            } else {
                "Click to unfold"
            })
            .clicked()
        {
            self.unfolded = Some(place).filter(|_| !unfolded);
        }
        unfolded
    }
}

fn rows(ui: &mut Ui, needs: &mut GardenNeeds<'_>, entries: &[&Entry], reveal: bool) {
    let (palette, checked, grid) = (
        palette(ui),
        needs.checked.cloned(),
        widgets::Grid::list(ui, entries.len(), ROW),
    );
    if let Some(index) = entries
        .iter()
        .position(|entry| Some(entry.id) == *needs.selected)
        .filter(|_| reveal)
    {
        ui.scroll_to_rect(grid.cell(index), None);
    }
    for (index, rect) in grid.visible(ui) {
        let entry = entries[index];
        let what = match entry.place() {
            Place::Drafts => entry.status.to_string(),
            Place::World { extra: true, .. } => "extra".to_owned(),
            _ => entry.role.to_string(),
        };
        let problems = checked
            .as_ref()
            .and_then(|checked| checked.counts.get(&entry.id));
        let (about, colour) = problems.map_or((what.clone(), palette.secondary), |&problems| {
            (
                format!("{what} · {}", counted(problems, "problem")),
                palette.accent,
            )
        });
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
        row.context_menu(|ui| {
            for command in [
                Command::Rename,
                Command::Duplicate,
                Command::Copy,
                Command::Delete,
            ] {
                needs.outbox.wire(ui.button(&command.spec().label), command);
            }
        });
    }
}
