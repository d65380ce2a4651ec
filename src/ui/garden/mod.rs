//! The Garden view: the list, the board with its brushes, and the live panel.

mod brushes;
mod canvas;
mod commands;
mod fields;
mod figures;
mod handles;
mod hint;
mod icons;
mod input;
mod inspect;
mod list;
mod live;
mod needs;
mod pair;
mod panel;
mod readiness;
mod toolbox;
mod unique;

use egui::{Align, Layout, Ui, vec2};
pub use needs::GardenNeeds;
use strum::VariantArray;

use super::commands::{Command, Show, Tool};
use super::kit::widgets;
use super::panels::Panels;
use super::parts;
use crate::analysis::ClueKind;
use crate::garden::{Cell, Draft, Walk};
use crate::project::{Entry, GardenId};

#[derive(Default)]
pub struct GardenView {
    list: list::List,
    toolbox: toolbox::Toolbox,
    show: Show,
    live: live::Live,
    inspector: inspect::Inspector,
    unique: unique::MakeUnique,
    /// The kind of clue that "make unique" was last asked for.
    clue_kind: Option<ClueKind>,
    hints: hint::Hints,
    pair: pair::Pair,
    /// What the pointer is over in the panel, to be shown on the board in place of the garden.
    preview: Option<Preview>,
    /// The garden that all this is about.
    open: Option<GardenId>,
}

struct Preview {
    /// The garden to show. `None` for the open one.
    draft: Option<Draft>,
    /// The cells to mark on it.
    cells: Vec<Cell>,
}

impl GardenView {
    pub fn is_counting(&self) -> bool {
        self.live.is_measuring()
    }

    /// Abandons a stroke whose end this view will not see.
    pub fn put_down_brush(&mut self) {
        self.toolbox.abandon();
    }

    /// Opens "make unique" on a raking that the designer drew.
    pub fn make_unique_from(&mut self, id: GardenId, walk: Walk) {
        self.open(id);
        self.show = Show::Raking;
        let kind = self.clue_kind.unwrap_or(ClueKind::Grooves);
        self.unique.start(kind, Some(walk));
    }

    /// Forgets all that was about another garden.
    fn open(&mut self, id: GardenId) {
        if self.open == Some(id) {
            return;
        }
        self.open = Some(id);
        self.toolbox.abandon();
        self.list.reveal();
        self.live = live::Live::default();
        self.inspector = inspect::Inspector::default();
        self.unique = unique::MakeUnique::default();
        self.hints = hint::Hints::default();
        self.pair = pair::Pair::default();
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut GardenNeeds<'_>) {
        panels.left(ui, |ui| self.list.show(ui, needs));
        let project = needs.session.project();
        let Some(entry) = needs.selected.and_then(|id| project.get(id)) else {
            widgets::centre(ui, |ui| nothing_open(ui, needs));
            return;
        };
        self.open(entry.id);
        // The analysis follows the stroke while it is being made, before it is an edit.
        let draft = self.toolbox.in_progress(&entry.draft);
        self.live.follow(needs, &draft);
        self.preview = None;
        panels.bare_right(ui, |ui| self.panel(ui, needs, entry));
        widgets::centre(ui, |ui| self.workspace(ui, needs, entry, &draft));
    }

    fn workspace(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        draft: &Draft,
    ) {
        brushes::bar(ui, needs, self.toolbox.tool, draft);
        ui.add_space(4.0);
        brushes::title_row(ui, needs, entry, &mut self.toolbox);
        // These have controls and a long caption, which a narrow window puts on separate rows.
        let is_stacked =
            ui.available_width() < 640.0 && matches!(self.show, Show::Flow | Show::Deductions);
        widgets::footer(ui, "show", strip_height(is_stacked) + 36.0, |ui| {
            self.strip(ui, needs, entry, is_stacked);
            ui.horizontal(|ui| self.show_switches(ui, needs));
        });
        self.canvas(ui, needs, entry, draft);
        needs.outbox.advise(self.advice());
    }

    /// The row under the board, which says more about what is shown on it.
    fn strip(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, is_stacked: bool) {
        let size = vec2(ui.available_width(), strip_height(is_stacked));
        let layout = if is_stacked {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Center)
        };
        ui.allocate_ui_with_layout(size, layout, |ui| {
            ui.set_min_height(size.y);
            if self.unique.target().is_some() && self.show == Show::Raking {
                widgets::note(ui, "The raking that the clues will single out");
            } else {
                self.inspector
                    .strip(ui, needs, entry, &self.live, self.show);
            }
        });
    }

    fn show_switches(&self, ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
        let is_tight = ui.available_width() < 560.0;
        if is_tight {
            ui.spacing_mut().button_padding.x = 6.0;
        } else {
            widgets::note(ui, "Show");
        }
        // Where there is little room, each switch is only as wide as its words.
        let mut each = 0.0;
        if !is_tight {
            each = ((ui.available_width() - 110.0) / 5.0).min(92.0);
        }
        // Neighbouring switches share an edge.
        ui.spacing_mut().item_spacing.x = -1.0;
        for &show in Show::VARIANTS {
            let switch = widgets::switch(ui, &show.to_string(), self.show == show, each);
            needs.outbox.wire(switch, Command::Show(show));
        }
        widgets::right(ui, |ui| {
            let button = widgets::button(ui, "Play (P)", each);
            needs.outbox.wire(button, Command::Play);
        });
    }

    /// What the status bar says.
    fn advice(&self) -> String {
        let tool = self.toolbox.tool;
        let state = if self.live.is_working() {
            "Working…"
        } else {
            "Analysis is current."
        };
        if tool == Tool::Eraser && self.show == Show::WhatIf {
            format!(
                "Each mark shows what would be left without it; = means that it is spare. {state}"
            )
        } else if self.hints.pointing {
            "Click the cells that the hint points at. Pick a brush to paint again.".to_owned()
        } else {
            format!("{tool}: {} Right-click erases. {state}", tool.advice())
        }
    }
}

fn strip_height(is_stacked: bool) -> f32 {
    if is_stacked { 82.0 } else { 34.0 }
}

fn nothing_open(ui: &mut Ui, needs: &mut GardenNeeds<'_>) {
    let advice = "Start a garden, paste one as text, or import a campaign.";
    widgets::empty(ui, "No gardens yet", advice, |ui| {
        parts::command_button(ui, needs.outbox, Command::NewGarden, 160.0);
        parts::command_button(ui, needs.outbox, Command::Import, 160.0);
    });
}
