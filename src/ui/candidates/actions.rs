//! The buttons under the preview: adding candidates to a world, and picking a varied few.

use egui::Ui;

use super::query::{Query, Verdicts};
use super::rows::Row;
use super::{CandidatesNeeds, CandidatesView};
use crate::generate::pick_varied;
use crate::project::Ruling;
use crate::template::{Role, Template, World};
use crate::ui::commands::Command;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::counted;

impl CandidatesView {
    pub(super) fn actions(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>, world: World) {
        let half = widgets::share(ui, 2);
        ui.add_space(4.0);
        let project = needs.session.project();
        let number = project.template().number(world);
        ui.horizontal(|ui| self.destination(ui, project.template(), world, half));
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
    fn destination(&mut self, ui: &mut Ui, template: &Template, world: World, width: f32) {
        let title = |world: &World| template.title(*world);
        if let Some(world) = widgets::choice(ui, "World", &world, template.worlds(), title, width) {
            self.detail.world = Some(world);
        }
        // A pair's A is made with its B, and so is never a candidate.
        let roles = Role::IN_CAMPAIGN
            .into_iter()
            .filter(|&role| role != Role::Pair)
            .map(Some)
            .chain([None]);
        let words = |role: &Option<Role>| role.map_or("extra".to_owned(), |role| role.to_string());
        if let Some(role) = widgets::choice(ui, "Role", &self.detail.role, roles, words, width) {
            self.detail.role = role;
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
                fresh.push(row.candidate.clone());
            }
        }
        needs.session.edit("Add a candidate", |project| {
            project.promote_to(&fresh, world, self.detail.role)
        });
        let rest = if placed == 0 {
            "The Campaign view can arrange the world.".to_owned()
        } else {
            format!("Left {placed} already in the campaign.")
        };
        needs.outbox.request(Request::Reveal(world));
        let world = project.template().title(world);
        let added = counted(fresh.len(), "garden");
        needs
            .outbox
            .say(format!("Added {added} to {world}. {rest}"));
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
