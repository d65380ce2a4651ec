//! The Campaign view: the worlds as cards and as a table, the slices, the search for teaching pairs,
//! the daily year, and the problems.

mod arrange;
mod card;
mod cards;
mod commands;
mod daily;
mod drag;
mod menu;
mod needs;
mod outline;
mod pairs;
mod problems;
mod replace;
mod selected;
mod slices;
mod slot;
mod table;
mod worlds;

use egui::Ui;
pub use needs::CampaignNeeds;

use super::commands::{Command, Screen};
use super::kit::selection::Selection;
use super::kit::widgets;
use super::panels::Panels;
use super::parts;
use crate::generate::PairKind;
use crate::project::{EmptySlot, Entry, GardenId, Place};
use crate::template::World;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Worlds,
    Table,
    Slices,
    Pairs,
    Daily,
}

impl Tab {
    /// What the status bar says.
    fn advice(self) -> &'static str {
        match self {
            Self::Worlds => {
                "Drag cards to move them. Shift-click selects several; a double click opens one; \
                 a right click offers more; an empty slot lists what fits."
            }
            Self::Table => {
                "Click a heading to sort. Click a cell of the selected row to edit it. \
                 Shift-click selects several, to change them together."
            }
            Self::Slices => {
                "Drag cards to reorder a slice. \
                 To add a garden or a day, right-click it in any tab and choose Add to a slice."
            }
            Self::Pairs => {
                "A pair shows one small garden before and after one change. \
                 Open one to paint both halves at once."
            }
            Self::Daily => {
                "Even days are free and odd days strict, counting from 0. \
                 Click a day to inspect, replace or edit it."
            }
        }
    }
}

#[derive(Default)]
pub struct CampaignView {
    tab: Tab,
    /// The list to scroll to.
    reveal: Option<Place>,
    /// The garden to scroll to.
    reveal_garden: Option<GardenId>,
    selection: Selection<GardenId>,
    /// The slice that the selected cards are in, if they were selected there.
    slice: Option<String>,
    /// The empty slot that was clicked.
    slot: Option<EmptySlot>,
    /// The world whose outline is being edited.
    outline: Option<World>,
    /// A new world, whose name takes the keyboard when its outline is next shown.
    to_name: Option<World>,
    /// While there is one, it covers the tab.
    replacing: Option<replace::Replacing>,
    fitting: slot::Fitting,
    arranging: arrange::Arranging,
    table: table::TableTab,
    slices: slices::Slices,
    pairs: pairs::Pairs,
    daily: daily::Daily,
}

impl CampaignView {
    /// Takes in the results of work that goes on while another view is open.
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        self.daily.collect(needs);
        self.slices.collect(needs);
        if let Some(replacing) = &mut self.replacing {
            replacing.collect(needs);
        }
    }

    /// Scrolls to a world.
    pub fn reveal(&mut self, world: World) {
        self.tab = Tab::Worlds;
        self.reveal = Some(Place::path(world));
    }

    pub fn is_on_the_table(&self) -> bool {
        self.tab == Tab::Table && self.replacing.is_none()
    }

    /// Selects a garden, and scrolls to its card or its row.
    pub fn show_garden(&mut self, entry: &Entry) {
        self.tab = match self.tab {
            Tab::Table | Tab::Slices => self.tab,
            _ if entry.place() == Place::Daily => Tab::Daily,
            _ => Tab::Worlds,
        };
        self.reveal_garden = (self.tab != Tab::Slices).then_some(entry.id);
        self.slot = None;
        if !self.selection.all.contains(&entry.id) {
            self.selection.only(entry.id);
        }
    }

    /// Selects some gardens, and scrolls to the first.
    pub fn show_gardens(&mut self, ids: &[GardenId]) {
        self.open(Tab::Worlds);
        self.selection.all.extend(ids);
        self.selection.focus = ids.first().copied();
        self.reveal_garden = self.selection.focus;
    }

    /// Shows what could replace a garden. The designer is taken back to where they came from.
    pub fn replace(&mut self, id: GardenId, came_from: Screen) {
        let came_from = match &self.replacing {
            Some(earlier) if came_from == Screen::Campaign => earlier.came_from,
            _ => came_from,
        };
        self.open(self.tab);
        self.selection.only(id);
        self.replacing = Some(replace::Replacing::new(id, came_from));
    }

    /// Opens the search for pairs, and starts it if a kind is given.
    pub fn find_pair(&mut self, kind: Option<PairKind>) {
        self.open(Tab::Pairs);
        if let Some(kind) = kind {
            self.pairs.search_for(kind);
        }
    }

    /// Called when another view comes up. Left open, the worlds' panel would hide the problems.
    pub fn leave(&mut self) {
        self.outline = None;
    }

    pub fn show_problems(&mut self) {
        self.open(Tab::Worlds);
    }

    /// Opens a tab with nothing selected, which leaves the side panel to the problems.
    fn open(&mut self, tab: Tab) {
        self.tab = tab;
        self.selection = Selection::default();
        self.slice = None;
        self.slot = None;
        self.outline = None;
        self.replacing = None;
        self.arranging = arrange::Arranging::default();
    }

    /// Opens the side panel on a world's outline.
    fn edit_world(&mut self, world: World) {
        self.open(Tab::Worlds);
        self.outline = Some(world);
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        // A day can be selected before it has a garden.
        self.selection
            .all
            .retain(|&id| project.get(id).is_some() || id.day().is_some());
        self.slot.take_if(|slot| !project.has_empty(*slot));
        self.slice
            .take_if(|name| self.tab != Tab::Slices || !project.settings.slices.contains_key(name));
        if let Some(replacing) = &mut self.replacing {
            if !replacing.show(ui, panels, needs) {
                self.reveal_garden = self.selection.focus.filter(|id| id.day().is_none());
                self.replacing = None;
                ui.request_repaint();
            }
            return;
        }

        panels.right(ui, "campaign side", |ui| self.side(ui, needs));
        widgets::centre(ui, |ui| {
            ui.horizontal(|ui| self.tab_row(ui, needs));
            ui.add_space(6.0);
            match self.tab {
                Tab::Worlds => self.worlds(ui, needs),
                Tab::Table => {
                    let reveal = self.reveal_garden.take();
                    self.table.show(ui, needs, &mut self.selection, reveal);
                }
                Tab::Slices => self.slices(ui, needs),
                Tab::Pairs => widgets::scroll(ui, "pairs", |ui| self.pairs.show(ui, needs)),
                Tab::Daily => self.daily.show(ui, needs, &mut self.selection),
            }
        });
        needs.outbox.advise(self.tab.advice());
    }

    fn tab_row(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let tabs = [
            (Tab::Worlds, "Worlds"),
            (Tab::Table, "Table"),
            (Tab::Slices, "Slices"),
            (Tab::Pairs, "Teaching pairs"),
            (Tab::Daily, "Daily year"),
        ];
        let is_roomy = ui.available_width() > 850.0;
        let each = if is_roomy { 104.0 } else { 0.0 };
        if widgets::segmented(ui, &mut self.tab, &tabs, each) {
            self.open(self.tab);
        }
        widgets::right(ui, |ui| {
            // Both are in the Tools menu too.
            if ui.available_width() > 330.0 {
                parts::command_button(ui, needs.outbox, Command::PlayCampaign, 0.0);
            }
            parts::command_button(ui, needs.outbox, Command::Arrange, 0.0);
        });
    }

    fn side(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        if self.arranging.is_open() {
            self.arranging.show(ui, needs);
        } else if let Some(slot) = self.slot {
            self.empty_slot(ui, needs, slot);
        } else if let Some(world) = self.outline {
            self.outline_panel(ui, needs, world);
        } else {
            if self.tab == Tab::Daily {
                self.daily.day(ui, needs, self.selection.focus);
            } else {
                selected::show(ui, needs, &self.chosen(needs), self.slice.as_deref());
            }
            problems::show(ui, needs);
        }
    }

    /// The selected gardens, in the order in which they are shown.
    fn chosen(&self, needs: &CampaignNeeds<'_>) -> Vec<GardenId> {
        let is_selected = |id: &GardenId| self.selection.all.contains(id);
        if self.tab == Tab::Table {
            return self
                .table
                .shown()
                .iter()
                .copied()
                .filter(is_selected)
                .collect();
        }
        let project = needs.session.project();
        let entries = project.sorted(|entry| is_selected(&entry.id));
        entries.iter().map(|entry| entry.id).collect()
    }
}
