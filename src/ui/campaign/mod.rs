//! The Campaign view: the worlds as cards, the search for teaching pairs, the daily year, and the problems.

mod arrange;
mod board;
mod daily;
mod needs;
mod pairs;
mod selected;
mod slot;

use egui::{Align, Id, Layout, Ui, vec2};
pub use needs::CampaignNeeds;

use super::commands::Command;
use super::panels::Panels;

use super::kit::selection::Selection;
use super::kit::widgets;
use super::outbox::Request;
use super::parts;
use crate::check;
use crate::generate::PairKind;
use crate::project::{Entry, GardenId, Place};
use crate::template::World;
use crate::words::counted;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Worlds,
    Pairs,
    Daily,
}

#[derive(Default)]
pub struct CampaignView {
    page: Page,
    /// The list to scroll to.
    reveal: Option<Place>,
    selection: Selection<GardenId>,
    /// The empty slot that was clicked.
    slot: Option<slot::EmptySlot>,
    fitting: slot::Fitting,
    arranging: arrange::Arranging,
    pairs: pairs::Pairs,
    daily: daily::Daily,
}

impl CampaignView {
    pub fn collect(&mut self, needs: &mut CampaignNeeds<'_>) {
        self.daily.collect(needs);
    }

    pub fn reveal(&mut self, world: World) {
        (self.page, self.reveal) = (Page::Worlds, Some(Place::path(world)));
    }

    pub fn find_pair(&mut self, kind: Option<PairKind>) {
        self.show_problems();
        self.page = Page::Pairs;
        kind.into_iter()
            .for_each(|kind| self.pairs.search_for(kind));
    }

    pub fn show_problems(&mut self) {
        (self.page, self.selection, self.slot, self.arranging) = Default::default();
    }

    pub fn run(&mut self, command: Command, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        let chosen: Vec<&Entry> = project.sorted(|entry| self.selection.all.contains(&entry.id));
        match (command, chosen.first()) {
            (Command::Arrange, _) => {
                self.show_problems();
                self.arranging.start(World::all().collect());
            }
            (Command::Edit, Some(first)) => needs.outbox.request(Request::Edit(first.id)),
            (Command::Play, Some(_)) => needs
                .outbox
                .request(Request::Play(chosen.into_iter().cloned().collect())),
            (Command::Delete, Some(_)) => {
                needs.session.edit("Delete gardens", |project| {
                    chosen.iter().for_each(|entry| project.remove(entry.id))
                });
                needs.outbox.say(format!(
                    "Deleted {}. Undo brings them back.",
                    counted(chosen.len(), "garden")
                ));
            }
            (Command::Copy, Some(_)) => needs.outbox.copy_gardens(
                &chosen
                    .iter()
                    .map(|entry| entry.draft.to_text(Some(&entry.name)))
                    .collect::<Vec<_>>(),
            ),
            _ => needs.outbox.say("Select a garden first."),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut CampaignNeeds<'_>) {
        let project = needs.session.project();
        self.selection
            .all
            .retain(|&id| project.get(id).is_some() || id.day().is_some());
        panels.right(ui, "campaign side", |ui| self.side(ui, needs));
        widgets::centre(ui, |ui| {
            ui.horizontal(|ui| {
                if widgets::segmented(
                    ui,
                    &mut self.page,
                    &[
                        (Page::Worlds, "Worlds"),
                        (Page::Pairs, "Teaching pairs"),
                        (Page::Daily, "Daily year"),
                    ],
                    116.0,
                ) {
                    (self.selection, self.slot, self.arranging) = Default::default();
                }
                widgets::right(ui, |ui| {
                    [Command::PlayCampaign, Command::Arrange]
                        .into_iter()
                        .for_each(|command| parts::command_button(ui, needs.outbox, command, 0.0))
                });
            });
            ui.add_space(6.0);
            match self.page {
                Page::Worlds => {
                    self.contents(ui);
                    widgets::scroll(ui, "worlds", |ui| self.board(ui, needs));
                }
                Page::Pairs => widgets::scroll(ui, "pairs", |ui| self.pairs.show(ui, needs)),
                Page::Daily => self.daily.show(ui, needs, &mut self.selection),
            }
        });
        needs.outbox.advise(match self.page {
            Page::Worlds => "Drag cards to reorder or move them. Shift-click selects several; a double click opens one; an empty slot lists what fits.",
            Page::Pairs => "A pair shows one small garden before and after one change. Open one to paint both halves at once.",
            Page::Daily => "Even days are free and odd days strict, counting from 0. Click a day to inspect, replace or edit it.",
        }
        .to_owned());
    }

    /// A link to each world, since the board is many screens long.
    fn contents(&mut self, ui: &mut Ui) {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 20.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.spacing_mut().item_spacing.x = 18.0;
                for place in World::all().map(Place::path).chain([Place::Drafts]) {
                    if widgets::link(ui, &place.to_string())
                        .accessible_name(format!("Scroll to {place}"))
                        .clicked()
                    {
                        self.reveal = Some(place);
                    }
                }
            },
        );
    }

    fn side(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
        if self.arranging.is_open() {
            return self.arranging.show(ui, needs);
        }
        if let Some(slot) = self.slot {
            return self.empty_slot(ui, needs, slot);
        }
        if self.page == Page::Daily {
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
        _ = widgets::note(ui, check::tally(&checked.problems))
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
    if checked.problems.len() > AT_A_TIME
        && widgets::button(
            ui,
            if first + AT_A_TIME < checked.problems.len() {
                "The next problems"
            } else {
                "Back to the first"
            },
            0.0,
        )
        .clicked()
    {
        ui.data_mut(|data| data.insert_temp(key, first + AT_A_TIME));
    }
}
