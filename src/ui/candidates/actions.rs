//! The buttons under the preview: adding candidates to a world, and picking a varied few.

use egui::Ui;

use super::detail::Destination;
use super::query::{Query, Verdicts};
use super::rows::Row;
use super::{CandidatesNeeds, CandidatesView};
use crate::generate::pick_varied;
use crate::project::{GardenId, Newcomer, Project, Ruling};
use crate::template::{Role, World};
use crate::ui::commands::Command;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{counted, excerpt};

/// The status line has room for the names of this many gardens.
const MOST_NAMED: usize = 4;

/// What the menu of roles takes from the menu of worlds, in points, for its longest item.
const BORROWED_WIDTH: f32 = 16.0;

impl CandidatesView {
    pub(super) fn actions(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>, world: World) {
        let half = widgets::share(ui, 2);
        ui.add_space(4.0);
        let project = needs.session.project();
        let number = project.template().number(world);
        ui.horizontal(|ui| self.destination(ui, &project, world, half));
        ui.horizontal(|ui| {
            let words = match self.selection.all.len() {
                0 | 1 => format!("Add to world {number}"),
                several => format!("Add {several} to world {number}"),
            };
            if widgets::primary(ui, &words, half).clicked() {
                self.add_selected(needs, world);
            }
            parts::command_button(ui, needs.outbox, Command::MoreLikeThis, half);
        });
        self.offer_the_next_world(ui, needs, world);
        ui.horizontal(|ui| {
            needs.outbox.wire(
                widgets::button(ui, "Open in the editor", half),
                Command::Edit,
            );
            parts::play_button(ui, needs.outbox, half);
        });
        ui.horizontal(|ui| {
            let words = format!("Pick a varied {} around the kept", self.detail.varied);
            let tip = "Keeps enough of those shown to make this many, \
                       each as unlike the others as can be";
            let button = widgets::button(ui, &words, ui.available_width() - 52.0);
            if button.on_hover_text(tip).clicked() {
                self.pick_varied(needs);
            }
            widgets::number(ui, "How many to pick", &mut self.detail.varied, 1..=200);
        });
    }

    /// The menus of the world and the role to add candidates in.
    fn destination(&mut self, ui: &mut Ui, project: &Project, world: World, half: f32) {
        let template = project.template();
        let title = |world: &World| template.title(*world);
        let width = half - BORROWED_WIDTH;
        if let Some(world) = widgets::choice(ui, "World", &world, template.worlds(), title, width) {
            self.detail.world = Some(world);
        }

        let has_open_slots = !project.open_slots(world).is_empty();
        let mut options = Vec::new();
        if has_open_slots {
            options.push(Destination::EmptySlots);
        }
        for role in Role::IN_CAMPAIGN {
            // A pair's A is made with its B, and so is never a candidate.
            if role != Role::Pair {
                options.push(Destination::Role(role));
            }
        }
        options.push(Destination::Extras);
        let now = self.detail.destination(has_open_slots);
        let width = half + BORROWED_WIDTH;
        if let Some(picked) = widgets::choice(ui, "Role", &now, options, Destination::words, width)
        {
            self.detail.picked = Some(picked);
        }
    }

    /// Once the designer has filled a world, a link leads to the next that has empty slots.
    fn offer_the_next_world(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>, world: World) {
        let project = needs.session.project();
        if self.detail.added_to != Some(world) || !project.open_slots(world).is_empty() {
            return;
        }
        let Some(slot) = project.open_slot_after(world) else {
            return;
        };
        let title = project.template().title(slot.world);
        let link = widgets::link(ui, &format!("generate for {title}"))
            .accessible_name(format!("Generate for {title}"))
            .on_hover_text("The next world that has empty slots");
        if link.clicked() && self.run_preset_of(needs, slot) {
            self.detail.world = Some(slot.world);
            self.detail.picked = None;
        }
    }

    fn add_selected(&mut self, needs: &mut CandidatesNeeds<'_>, world: World) {
        let project = needs.session.project();
        let mut fresh = Vec::new();
        let mut placed = 0;
        for row in self.selected_rows() {
            if project.has_placed(&row.candidate) {
                placed += 1;
            } else {
                fresh.push(Newcomer {
                    candidate: row.candidate.clone(),
                    assessment: row.assessment.clone(),
                });
            }
        }
        let candidates: Vec<_> = fresh.iter().map(|it| it.candidate.clone()).collect();
        let has_open_slots = !project.open_slots(world).is_empty();
        let destination = self.detail.destination(has_open_slots);
        let seated = needs.session.edit("Add a candidate", |project| {
            match destination {
                Destination::EmptySlots => return Some(project.fill_open_slots(&fresh, world)),
                Destination::Role(role) => project.promote_to(&candidates, world, Some(role)),
                Destination::Extras => project.promote_to(&candidates, world, None),
            }
            None
        });
        self.detail.added_to = Some(world);
        needs.outbox.request(Request::Reveal(world));

        let title = project.template().title(world);
        let mut words = format!("Added {} to {title}", counted(fresh.len(), "garden"));
        if let Some(seated) = &seated
            && !fresh.is_empty()
        {
            let extras = fresh.len() - seated.len();
            let places = what_went_where(&needs.session.project(), seated, extras);
            words += &format!(": {places}");
        }
        words += ".";
        if placed > 0 {
            words += &format!(" Left {placed} already in the campaign.");
        } else if seated.is_none() {
            words += " The Campaign view can arrange the world.";
        }
        needs.outbox.say(words);
    }

    fn pick_varied(&mut self, needs: &mut CandidatesNeeds<'_>) {
        let kept: Vec<_> = self
            .rows
            .all
            .iter()
            .filter(|row| row.is_kept())
            .filter_map(Row::measured)
            .collect();
        let mut open = Vec::new();
        let mut offered = Vec::new();
        for &index in &self.rows.shown {
            let row = &self.rows.all[index];
            if matches!(row.ruling, None | Some(Ruling::Maybe))
                && let Some(measured) = row.measured()
            {
                open.push(row);
                offered.push(measured);
            }
        }
        // Those already in a world are still worth differing from, but they do not count towards
        // the number to choose.
        let project = needs.session.project();
        let is_chosen = |row: &&Row| row.is_kept() && !project.has_placed(&row.candidate);
        let chosen = self.rows.of_interest().iter().filter(is_chosen).count();
        let picks = pick_varied(&kept, &offered, self.detail.varied.saturating_sub(chosen));
        needs.outbox.say(format!(
            "{chosen} kept already; kept {} more. Undo takes them back.",
            picks.len()
        ));
        let picked = picks.into_iter().map(|pick| open[pick]);
        super::give_verdict(needs, picked, Some(Ruling::Kept));

        // The sheet then shows just the kept.
        self.rows.follow(needs);
        self.rows.set_query(Query {
            verdicts: Verdicts::Only(Ruling::Kept),
            ..self.rows.query().clone()
        });
        self.selection = Selection::default();
    }
}

/// Such as `“Free no. 3” as intro, 2 extras`. Of many gardens, only the roles are told.
fn what_went_where(project: &Project, seated: &[GardenId], extras: usize) -> String {
    let entries = seated.iter().filter_map(|&id| project.get(id));
    let mut parts = Vec::new();
    if seated.len() > MOST_NAMED {
        let roles: Vec<Role> = entries.map(|entry| entry.role).collect();
        parts.push(Role::in_order(&roles));
    } else {
        for entry in entries {
            parts.push(format!("“{}” as {}", excerpt(&entry.name), entry.role));
        }
    }
    if extras > 0 {
        parts.push(counted(extras, "extra"));
    }
    parts.join(", ")
}
