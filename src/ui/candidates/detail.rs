//! The selected candidate: its preview, where it stands among the others, and where it could go.

use crate::ui::parts;
use egui::{Ui, vec2};

use super::CandidatesView;
use super::rows::{Measure, Query, Row};
use super::scatter::Scatter;
use crate::figure::Board;
use crate::generate::pick_varied;
use crate::measure::summary;
use crate::project::{Entry, Place, Project, Ruling};
use crate::template::{Role, World};
use crate::ui::candidates::CandidatesNeeds;
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::outbox::Request;
use crate::words::{capitalised, counted};

pub struct Detail {
    pub pinned: Option<usize>,
    scatter: Scatter,
    /// `None` follows the selected candidate's newest rule.
    pub world: Option<World>,
    /// `None` adds extras.
    role: Option<Role>,
    varied: usize,
}

impl Default for Detail {
    fn default() -> Self {
        Self {
            pinned: None,
            scatter: Scatter::default(),
            world: None,
            role: Some(Role::Application),
            varied: 12,
        }
    }
}

impl Detail {
    pub fn aim_at(&mut self, world: World, role: Role) {
        (self.world, self.role) = (Some(world), Some(role));
    }
}

fn is_placed(project: &Project, row: &Row) -> bool {
    project
        .with_layout(&row.candidate.garden)
        .is_some_and(Entry::is_exported)
}

fn preview(ui: &mut Ui, row: &Row, width: f32, height: f32) {
    ui.allocate_ui_with_layout(vec2(width, height), egui::Layout::top_down(egui::Align::Min), |ui| {
        let raking = row.report.as_ref().and_then(|report| report.intended.as_ref());
        let (_, rect) = ui.allocate_space(vec2(width, height));
        paint::scene(
            ui.painter(),
            &Board { raking, ..Board::default() }.scene(&row.candidate.garden, palette(ui)),
            rect,
        );
        let measures = [Measure::Density, Measure::Rarity, Measure::Trap].map(|measure| row.value(measure));
        let [density, rarity, trap] = measures;
        let figures = row.report.as_deref().map(summary).unwrap_or_default();
        widgets::note(
            ui,
            format!(
                "{} · {figures} · density {density:.2} · rarity {rarity:.1} · trap {trap:.2} · {}",
                row.candidate.garden.size(),
                counted(row.candidate.garden.clues().count(), "clue")
            ),
        );
    });
}

impl CandidatesView {
    pub(super) fn detail(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>) {
        let Some((focus, row)) = self
            .selection
            .focus
            .and_then(|index| Some((index, self.rows.get(index)?)))
        else {
            widgets::note(ui, "The selected candidate is shown here.");
            return;
        };
        let natural = World::of(&row.candidate.garden);
        match self.detail.pinned.and_then(|index| self.rows.get(index)) {
            Some(pinned) => {
                let half = widgets::share(ui, 2);
                ui.horizontal_top(|ui| {
                    [row, pinned]
                        .into_iter()
                        .for_each(|row| preview(ui, row, half, half))
                });
            }
            None => preview(
                ui,
                row,
                ui.available_width(),
                (ui.content_rect().height() * 0.28).min(ui.available_width()),
            ),
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let each = widgets::share(ui, 4);
            for ruling in [Ruling::Kept, Ruling::Maybe, Ruling::Rejected] {
                let command = Command::Rule(Some(ruling));
                needs.outbox.wire(
                    widgets::switch(ui, &command.spec().label, row.ruling == Some(ruling), each),
                    command,
                );
            }
            if widgets::switch(ui, "Pin", self.detail.pinned.is_some(), each)
                .on_hover_text("Keep this one beside the preview, to compare others with")
                .clicked()
            {
                self.detail.pinned = self.detail.pinned.xor(Some(focus));
            }
        });
        let world = self.detail.world.unwrap_or(natural);
        self.actions(ui, needs, world);
        widgets::rule(ui);
        self.sheet.reveal |= self
            .detail
            .scatter
            .show(ui, &mut self.rows, &mut self.selection);
        self.needs(ui, needs, world, focus);
    }

    fn needs(&mut self, ui: &mut Ui, needs: &CandidatesNeeds<'_>, world: World, focus: usize) {
        let project = needs.session.project();
        let mut gaps = project.gaps(world);
        gaps.sort();
        let extras = world
            .extras()
            .saturating_sub(project.at(Place::World { world, extra: true }).len());
        widgets::section(ui, &format!("World {} still needs", world.number()));
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            for alike in gaps.chunk_by(|a, b| a == b) {
                let fits = |row: &&Row| {
                    row.report
                        .as_ref()
                        .is_some_and(|report| world.suits(alike[0], &row.candidate.garden, report))
                };
                let kept = self
                    .rows
                    .all
                    .iter()
                    .filter(|row| row.ruling == Some(Ruling::Kept))
                    .filter(fits)
                    .count();
                ui.horizontal(|ui| {
                    ui.label(capitalised(&Role::listed(alike)))
                        .on_hover_text(alike[0].meaning());
                    let words = if self.rows.get(focus).filter(fits).is_some() {
                        "this one fits".to_owned()
                    } else if kept > 0 {
                        format!("{kept} kept fit")
                    } else {
                        String::new()
                    };
                    widgets::right(ui, |ui| _ = widgets::note(ui, words));
                });
            }
        });
        if extras > 0 {
            ui.label(counted(extras, "extra"));
        } else if gaps.is_empty() {
            widgets::note(ui, "Nothing: every slot is filled.");
        }
    }

    fn actions(&mut self, ui: &mut Ui, needs: &mut CandidatesNeeds<'_>, world: World) {
        let (half, role) = (widgets::share(ui, 2), self.detail.role);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            self.detail.world =
                widgets::choice(ui, "World", &world, World::all(), World::to_string, half)
                    .or(self.detail.world);
            let roles = Role::IN_CAMPAIGN
                .into_iter()
                .skip(1)
                .map(Some)
                .chain([None]);
            self.detail.role = widgets::choice(
                ui,
                "Role",
                &role,
                roles,
                |role| role.map_or("extra".to_owned(), |role| role.to_string()),
                half,
            )
            .unwrap_or(role);
        });
        ui.horizontal(|ui| {
            let several = Some(self.selection.all.len())
                .filter(|&count| count > 1)
                .map_or(String::new(), |count| format!(" {count}"));
            if widgets::primary(
                ui,
                &format!("Add{several} to world {}", world.number()),
                half,
            )
            .clicked()
            {
                let project = needs.session.project();
                let is_placed = |index: &usize| {
                    self.rows
                        .get(*index)
                        .is_some_and(|row| is_placed(&project, row))
                };
                let (placed, fresh): (Vec<usize>, Vec<usize>) =
                    self.selection.all.iter().copied().partition(is_placed);
                let added = self.promote(needs, fresh, |project, id| match role {
                    Some(role) => project.cast(id, world, role),
                    None => project.place(id, Place::World { world, extra: true }, None),
                });
                let rest = if placed.is_empty() {
                    "The Campaign view can arrange the world.".to_owned()
                } else {
                    format!("Left {} already in the campaign.", placed.len())
                };
                needs.outbox.request(Request::Reveal(world));
                needs.outbox.say(format!(
                    "Added {} to {world}. {rest}",
                    counted(added.len(), "garden")
                ));
            }
            parts::command_button(ui, needs.outbox, Command::MoreLikeThis, half);
        });
        ui.horizontal(|ui| {
            [Command::Edit, Command::Play]
                .into_iter()
                .zip(["Open in the editor", "Play (P)"])
                .for_each(|(command, words)| {
                    needs.outbox.wire(widgets::button(ui, words, half), command)
                })
        });
        ui.horizontal(|ui| {
            let words = format!("Pick a varied {} around the kept", self.detail.varied);
            if widgets::button(ui, &words, ui.available_width() - 52.0)
                .on_hover_text("Keeps enough of those shown to make this many, each as unlike the others as can be")
                .clicked()
            {
                self.pick_varied(needs);
            }
            widgets::number(ui, "How many to pick", &mut self.detail.varied, 1..=200);
        });
    }

    fn pick_varied(&mut self, needs: &mut CandidatesNeeds<'_>) {
        let measured = |index: usize| {
            self.rows
                .get(index)
                .and_then(|row| Some((&row.candidate.garden, row.report.as_deref()?)))
        };
        let kept: Vec<_> = (0..self.rows.all.len())
            .filter(|&index| self.rows.all[index].ruling == Some(Ruling::Kept))
            .filter_map(measured)
            .collect();
        let open = self
            .rows
            .shown
            .iter()
            .copied()
            .filter(|&index| matches!(self.rows.all[index].ruling, None | Some(Ruling::Maybe)));
        let (indices, offered): (Vec<usize>, Vec<_>) = open
            .filter_map(|index| Some((index, measured(index)?)))
            .unzip();
        // Those already in a world are still worth differing from, but are not among the ones being chosen.
        let project = needs.session.project();
        let is_chosen = |row: &&Row| row.ruling == Some(Ruling::Kept) && !is_placed(&project, row);
        let chosen = self.rows.of_interest().iter().filter(is_chosen).count();
        let picks = pick_varied(&kept, &offered, self.detail.varied.saturating_sub(chosen));
        let picked: Vec<usize> = picks.into_iter().map(|pick| indices[pick]).collect();
        needs.outbox.say(format!(
            "{chosen} kept already; kept {} more. Undo takes them back.",
            picked.len()
        ));
        self.rule(needs, picked, Some(Ruling::Kept));
        self.rows.follow(needs);
        self.rows.set_query(Query {
            ruling: Some(Some(Ruling::Kept)),
            ..self.rows.query().clone()
        });
        self.selection = Default::default();
    }
}
