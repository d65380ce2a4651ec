//! The Campaign view: the worlds as cards, the search for teaching pairs, the daily year, and the
//! problems.

mod arrange;
mod cards;
mod daily;
mod drag;
mod needs;
mod pairs;
mod selected;
mod slot;
mod worlds;

use egui::{Align, Id, Layout, Ui, vec2};
pub use needs::CampaignNeeds;

use super::commands::Command;
use super::kit::selection::Selection;
use super::kit::widgets;
use super::outbox::Request;
use super::panels::Panels;
use super::parts;
use crate::check;
use crate::generate::PairKind;
use crate::project::{EmptySlot, Entry, GardenId, Place};
use crate::template::World;
use crate::words::{excerpt, listed};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Worlds,
    Pairs,
    Daily,
}

impl Tab {
    /// What the status bar says.
    fn advice(self) -> &'static str {
        match self {
            Self::Worlds => {
                "Drag cards to reorder or move them. Shift-click selects several; \
                 a double click opens one; an empty slot lists what fits."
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
    /// The empty slot that was clicked.
    slot: Option<EmptySlot>,
    fitting: slot::Fitting,
    arranging: arrange::Arranging,
    pairs: pairs::Pairs,
    daily: daily::Daily,
}

impl CampaignView {
    /// Takes in the results of work that goes on while another view is open.
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        self.daily.collect(needs);
    }

    /// Scrolls to a world.
    pub fn reveal(&mut self, world: World) {
        self.tab = Tab::Worlds;
        self.reveal = Some(Place::path(world));
    }

    /// Selects a garden, and scrolls to its card.
    pub fn show_garden(&mut self, entry: &Entry) {
        if entry.place() == Place::Daily {
            self.tab = Tab::Daily;
        } else {
            self.tab = Tab::Worlds;
            self.reveal_garden = Some(entry.id);
        }
        self.slot = None;
        if !self.selection.all.contains(&entry.id) {
            self.selection.only(entry.id);
        }
    }

    /// Opens the search for pairs, and starts it if a kind is given.
    pub fn find_pair(&mut self, kind: Option<PairKind>) {
        self.open(Tab::Pairs);
        if let Some(kind) = kind {
            self.pairs.search_for(kind);
        }
    }

    pub fn show_problems(&mut self) {
        self.open(Tab::Worlds);
    }

    /// Opens a tab with nothing selected, which leaves the side panel to the problems.
    fn open(&mut self, tab: Tab) {
        self.tab = tab;
        self.selection = Selection::default();
        self.slot = None;
        self.arranging = arrange::Arranging::default();
    }

    pub fn run(&mut self, command: Command, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        let chosen: Vec<&Entry> = project.sorted(|entry| self.selection.all.contains(&entry.id));
        match (command, chosen.first()) {
            (Command::Arrange, _) => {
                self.open(Tab::Worlds);
                self.arranging.start(World::all().collect());
            }
            (Command::Edit, Some(first)) => needs.outbox.request(Request::Edit(first.id)),
            (Command::Play, Some(_)) => needs
                .outbox
                .request(Request::Play(chosen.into_iter().cloned().collect())),
            (Command::Delete, Some(_)) => {
                needs.session.edit("Delete gardens", |project| {
                    for entry in &chosen {
                        project.remove(entry.id);
                    }
                });
                let names: Vec<String> = chosen
                    .iter()
                    .map(|entry| format!("“{}”", excerpt(&entry.name)))
                    .collect();
                let names = listed(&names, 3);
                needs
                    .outbox
                    .say(format!("Deleted {names}. You can undo that."));
            }
            (Command::Copy, Some(_)) => {
                let texts: Vec<String> = chosen
                    .iter()
                    .map(|entry| entry.draft.to_text(Some(&entry.name)))
                    .collect();
                needs.outbox.copy_gardens(&texts);
            }
            (Command::CopyLink, Some(first)) => {
                needs.outbox.copy_link(&project, &first.name, &first.draft);
            }
            _ => needs.outbox.say("Select a garden first."),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        // A day can be selected before it has a garden.
        self.selection
            .all
            .retain(|&id| project.get(id).is_some() || id.day().is_some());
        panels.right(ui, "campaign side", |ui| self.side(ui, needs));
        widgets::centre(ui, |ui| {
            ui.horizontal(|ui| self.tab_row(ui, needs));
            ui.add_space(6.0);
            match self.tab {
                Tab::Worlds => {
                    self.contents(ui);
                    widgets::scroll(ui, "worlds", |ui| self.worlds(ui, needs));
                }
                Tab::Pairs => widgets::scroll(ui, "pairs", |ui| self.pairs.show(ui, needs)),
                Tab::Daily => self.daily.show(ui, needs, &mut self.selection),
            }
        });
        needs.outbox.advise(self.tab.advice().to_owned());
    }

    fn tab_row(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        let tabs = [
            (Tab::Worlds, "Worlds"),
            (Tab::Pairs, "Teaching pairs"),
            (Tab::Daily, "Daily year"),
        ];
        let each = if widgets::is_small(ui) { 0.0 } else { 116.0 };
        if widgets::segmented(ui, &mut self.tab, &tabs, each) {
            self.open(self.tab);
        }
        widgets::right(ui, |ui| {
            parts::command_button(ui, needs.outbox, Command::PlayCampaign, 0.0);
            parts::command_button(ui, needs.outbox, Command::Arrange, 0.0);
        });
    }

    /// A link to each world, since the tab is many screens long.
    fn contents(&mut self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), 20.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            for place in World::all().map(Place::path).chain([Place::Drafts]) {
                let link = widgets::link(ui, &place.to_string());
                if link.accessible_name(format!("Scroll to {place}")).clicked() {
                    self.reveal = Some(place);
                }
            }
        });
    }

    fn side(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        if self.arranging.is_open() {
            self.arranging.show(ui, needs);
            return;
        }
        if let Some(slot) = self.slot {
            self.empty_slot(ui, needs, slot);
            return;
        }
        if self.tab == Tab::Daily {
            self.daily.day(ui, needs, self.selection.focus);
        } else {
            selected::show(ui, needs, &self.selection.all);
        }
        problems(ui, needs);
    }
}

fn problems(ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
    const AT_A_TIME: usize = 40;
    let Some(checked) = needs.checked.cloned() else {
        widgets::note(ui, "Checking…");
        return;
    };
    widgets::heading_with(ui, "Problems", |ui| {
        widgets::note(ui, check::tally(&checked.problems));
    });
    if checked.problems.is_empty() {
        widgets::check(ui, true, "The campaign passes a strict check");
    }
    let key = Id::unique("first problem shown");
    let first = ui
        .data(|data| data.get_temp::<usize>(key))
        .filter(|&first| first < checked.problems.len())
        .unwrap_or(0);
    ui.spacing_mut().item_spacing.y = 3.0;
    parts::problems(
        ui,
        needs.session,
        needs.outbox,
        checked.problems.iter().skip(first).take(AT_A_TIME),
    );
    if checked.problems.len() > AT_A_TIME {
        let next = first + AT_A_TIME;
        let words = if next < checked.problems.len() {
            "The next problems"
        } else {
            "Back to the first"
        };
        if widgets::button(ui, words, 0.0).clicked() {
            ui.data_mut(|data| data.insert_temp(key, next));
        }
    }
}
