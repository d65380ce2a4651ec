//! The selected candidate: its preview, where it stands among the others, and where it could go.

use egui::{Align, Layout, Ui, Vec2, vec2};

use super::query::Quantity;
use super::rows::Row;
use super::scatter::Scatter;
use super::{CandidatesNeeds, CandidatesView};
use crate::figure::Board;
use crate::measure::{Measure, summary};
use crate::project::{Place, Ruling};
use crate::template::{Role, Template, World};
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::{capitalised, counted};

/// Where in a world candidates are added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    EmptySlots,
    Role(Role),
    Extras,
}

impl Destination {
    pub fn words(&self) -> String {
        match self {
            Self::EmptySlots => "fill the empty slots".to_owned(),
            Self::Role(role) => role.to_string(),
            Self::Extras => "extra".to_owned(),
        }
    }
}

pub struct Detail {
    /// The row that is kept beside the preview, to compare others with.
    pub pinned: Option<usize>,
    scatter: Scatter,
    /// The world to add candidates to. `None` follows the selected candidate.
    pub world: Option<World>,
    /// Where to add them. `None` until the designer has picked, or has come from one slot.
    pub picked: Option<Destination>,
    /// The world that candidates were last added to.
    pub added_to: Option<World>,
    /// How many "Pick a varied" aims for.
    pub varied: usize,
}

impl Default for Detail {
    fn default() -> Self {
        Self {
            pinned: None,
            scatter: Scatter::default(),
            world: None,
            picked: None,
            added_to: None,
            varied: 12,
        }
    }
}

impl Detail {
    pub fn aim_at(&mut self, world: World, role: Role) {
        self.world = Some(world);
        self.picked = Some(Destination::Role(role));
    }

    /// Where candidates would go now.
    pub fn destination(&self, has_open_slots: bool) -> Destination {
        match self.picked {
            None | Some(Destination::EmptySlots) if has_open_slots => Destination::EmptySlots,
            None | Some(Destination::EmptySlots) => Destination::Role(Role::Application),
            Some(picked) => picked,
        }
    }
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
        let project = needs.session.project();
        let natural = project.world_for(&row.candidate);
        match self.detail.pinned.and_then(|index| self.rows.get(index)) {
            Some(pinned) => {
                let half = Vec2::splat(widgets::share(ui, 2));
                ui.horizontal_top(|ui| {
                    preview(ui, row, half);
                    preview(ui, pinned, half);
                });
            }
            None => {
                let width = ui.available_width();
                let height = (ui.content_rect().height() * 0.28).min(width);
                preview(ui, row, vec2(width, height));
            }
        }
        let verdict = row.ruling;
        ui.horizontal(|ui| self.verdict_row(ui, needs, focus, verdict));
        let world = self
            .detail
            .world
            .filter(|&it| project.template().has(it))
            .unwrap_or(natural);
        self.actions(ui, needs, world);
        widgets::rule(ui);
        if self
            .detail
            .scatter
            .show(ui, &mut self.rows, &mut self.selection)
        {
            self.sheet.reveal = true;
        }
        self.still_needed(ui, needs, world, focus);
    }

    fn verdict_row(
        &mut self,
        ui: &mut Ui,
        needs: &mut CandidatesNeeds<'_>,
        focus: usize,
        verdict: Option<Ruling>,
    ) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let each = widgets::share(ui, 4);
        for ruling in [Ruling::Kept, Ruling::Maybe, Ruling::Rejected] {
            let command = Command::Rule(Some(ruling));
            let switch = widgets::switch(ui, &command.spec().label, verdict == Some(ruling), each);
            needs.outbox.wire(switch, command);
        }
        let is_pinned = self.detail.pinned.is_some();
        let pin = widgets::switch(ui, "Pin", is_pinned, each)
            .on_hover_text("Keep this one beside the preview, to compare others with");
        if pin.clicked() {
            self.detail.pinned = if is_pinned { None } else { Some(focus) };
        }
    }

    /// The world's empty slots, and which candidates would fill them.
    fn still_needed(&self, ui: &mut Ui, needs: &CandidatesNeeds<'_>, world: World, focus: usize) {
        let project = needs.session.project();
        let template = project.template();
        let mut gaps = project.gaps(world);
        gaps.sort();
        widgets::section(ui, &format!("World {} still needs", template.number(world)));
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            for alike in gaps.chunk_by(|a, b| a == b) {
                let role = alike[0];
                ui.horizontal(|ui| {
                    ui.label(capitalised(&Role::listed(alike)))
                        .on_hover_text(role.meaning());
                    widgets::right(ui, |ui| {
                        widgets::note(ui, self.who_fits(template, world, role, focus));
                    });
                });
            }
        });
        let has_extras = project.at(Place::extras(world)).len();
        let extras = template.outline(world).extras.saturating_sub(has_extras);
        if extras > 0 {
            ui.label(counted(extras, "extra"));
        } else if gaps.is_empty() {
            widgets::note(ui, "Nothing: every slot is filled.");
        }
    }

    fn who_fits(&self, template: &Template, world: World, role: Role, focus: usize) -> String {
        let fits = |row: &Row| match &row.assessment {
            Some(assessment) => template.suits(world, role, &row.candidate.garden, assessment),
            None => false,
        };
        if self.rows.get(focus).is_some_and(fits) {
            return "this one fits".to_owned();
        }
        match self
            .rows
            .all
            .iter()
            .filter(|row| row.is_kept() && fits(row))
            .count()
        {
            0 => String::new(),
            kept => format!("{kept} kept fit"),
        }
    }
}

/// A candidate raked, with its measures under it.
fn preview(ui: &mut Ui, row: &Row, size: Vec2) {
    let draft = &row.candidate.garden;
    let board = Board {
        raking: row.intended(),
        ..Board::default()
    };
    let value = |measure| row.value(Quantity::Measure(measure));
    let figures = format!(
        "{} · {} · density {:.2} · rarity {:.1} · trap {:.2} · {}",
        draft.size(),
        row.assessment.as_deref().map(summary).unwrap_or_default(),
        value(Measure::Density),
        value(Measure::Rarity),
        value(Measure::Trap),
        counted(draft.clues().count(), "clue")
    );
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        let (_, rect) = ui.allocate_space(size);
        paint::scene(ui.painter(), &board.scene(draft, palette(ui)), rect);
        widgets::note(ui, figures);
    });
}
