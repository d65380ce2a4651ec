//! One figure: its kind, its gardens, and all that has been chosen of it.
//!
//! `controls.rs` lays these out round the preview, `saved.rs` keeps figures in the project, and
//! `output.rs` draws one for the clipboard or for a file.

mod controls;
mod output;
mod saved;

use std::collections::{BTreeMap, HashMap};

use egui::Ui;
use output::Output;
use strum::VariantArray;

use super::preview::Preview;
use super::{ExportNeeds, list_row};
use crate::figure::{Choices, MOST_PANELS, Style, View};
use crate::project::{BoardChoice, FigurePreset, GardenId, Scope};
use crate::ui::kit::widgets;

pub struct Figures {
    view: View,
    /// For the views of many gardens. The others show the selected garden.
    many: Scope,
    style: Style,
    choices: Choices,
    /// The garden that `choices` were made for. `None` for a view of many.
    chosen_for: Option<GardenId>,
    /// What was chosen for each other kind and garden, when it was last shown.
    put_aside: HashMap<(View, Option<GardenId>), Choices>,
    /// A saved figure of one garden may name more, as an unlinked pair does. This is its first garden
    /// and all that it names, which hold until another garden is opened.
    loaded: Option<(GardenId, Scope)>,
    /// What has been chosen for any garden that a view of one, or of a pair, has shown.
    boards: Vec<BoardChoice>,
    /// The gardens that stand side by side.
    panels: Vec<BoardChoice>,
    /// Whether gardens have been sent from the Campaign view since the panels were last shown.
    has_new_gardens: bool,
    /// The name to save it under.
    name: String,
    /// The name of the saved figure that the controls began from.
    opened: Option<String>,
    /// Saved figures as they were left, by name, with changes that have not been kept.
    unkept: BTreeMap<String, FigurePreset>,
    preview: Preview,
    output: Output,
}

impl Default for Figures {
    fn default() -> Self {
        Self {
            view: View::Answer,
            many: Scope::Campaign,
            style: Style::default(),
            choices: Choices::default(),
            chosen_for: None,
            put_aside: HashMap::new(),
            loaded: None,
            boards: Vec::new(),
            panels: Vec::new(),
            has_new_gardens: false,
            name: String::new(),
            opened: None,
            unkept: BTreeMap::new(),
            preview: Preview::default(),
            output: Output::default(),
        }
    }
}

impl Figures {
    pub fn show_sheet(&mut self, of: Scope) {
        self.set_view(View::Sheet);
        self.many = of;
        self.has_new_gardens = true;
    }

    /// The figure that the controls now describe.
    fn preset(&self, needs: &ExportNeeds<'_>) -> FigurePreset {
        let of = if self.view.shows_many() {
            self.many.clone()
        } else if let Some((first, scope)) = &self.loaded
            && *needs.selected == Some(*first)
        {
            scope.clone()
        } else {
            Scope::Gardens(self.garden(needs).into_iter().collect())
        };
        let mut style = self.style;
        style.format = self.view.only_format().unwrap_or(style.format);
        let mut figure = FigurePreset::new(self.name.trim(), self.view, of, style);
        figure.choices = self.choices.clone();
        if self.view == View::Panels {
            figure.set_boards(self.panels.clone());
        } else if self.view.takes_marks() {
            figure.boards = self.boards.clone();
            let shown = figure.boards_in(&needs.session.project());
            figure.set_boards(shown.unwrap_or_default());
        }
        figure
    }

    /// The garden of a view of one. It is the open garden, unless that is in no pair and one is wanted.
    fn garden(&self, needs: &ExportNeeds<'_>) -> Option<GardenId> {
        let project = needs.session.project();
        let open = *needs.selected;
        let is_loaded = self.loaded.as_ref().map(|(first, _)| *first) == open;
        let is_a_half = open.is_some_and(|id| project.halves(id).is_some());
        if self.view != View::Pair || is_a_half || is_loaded {
            return open;
        }
        let first_half = project.gardens_for(View::Pair).first().map(|it| it.id);
        first_half.or(open)
    }

    /// Words that were typed of one garden would be false of another, so each has its own. The parts
    /// carry over, as a series of figures should look alike.
    fn follow_the_garden(&mut self, needs: &ExportNeeds<'_>) {
        let garden = if self.view.shows_many() {
            None
        } else {
            self.garden(needs)
        };
        if garden != self.chosen_for {
            let wordless = self.choices.without_words();
            self.swap_choices(self.view, garden, wordless);
        }
    }

    /// Puts the present choices aside, and takes up those last made for a kind and garden, if any were.
    fn swap_choices(&mut self, view: View, garden: Option<GardenId>, otherwise: Choices) {
        let choices = self.put_aside.remove(&(view, garden)).unwrap_or(otherwise);
        let old = std::mem::replace(&mut self.choices, choices);
        self.put_aside.insert((self.view, self.chosen_for), old);
        self.view = view;
        self.chosen_for = garden;
    }

    /// One kind's choices would not suit another, so each has its own.
    fn set_view(&mut self, view: View) {
        if self.view != view {
            let garden = if view.shows_many() {
                None
            } else {
                self.chosen_for
            };
            self.swap_choices(view, garden, Choices::default());
            self.loaded = None;
            self.preview = Preview::default();
            self.name.clear();
            self.opened = None;
        }
    }

    fn turn_to(&mut self, view: View, needs: &ExportNeeds<'_>) {
        self.set_view(view);
        let project = needs.session.project();
        if view == View::Panels && (self.panels.is_empty() || self.has_new_gardens) {
            self.has_new_gardens = false;
            self.choices.labels.clear();
            let mut ids: Vec<_> = project.within(&self.many).iter().map(|it| it.id).collect();
            if !matches!(self.many, Scope::Gardens(_)) || ids.len() > MOST_PANELS {
                ids = needs.selected.iter().copied().collect();
            }
            self.panels = ids.into_iter().map(BoardChoice::of).collect();
        }
    }

    /// Puts the figure on the clipboard, once it has been drawn.
    pub fn copy(&mut self, needs: &ExportNeeds<'_>) {
        let preset = self.preset(needs);
        self.output.copy(needs, preset);
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        self.output.collect(needs);
    }

    /// The left panel: the figures that are saved, and then every kind. Returns whether one was picked.
    pub fn list(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, is_open: bool) -> bool {
        let mut is_picked = self.list_the_saved(ui, needs, is_open);
        widgets::padded(ui, |ui| widgets::heading(ui, "New figure"));
        for (index, &view) in View::VARIANTS.iter().enumerate() {
            let row = list_row(
                ui,
                ("view", index),
                view.title(),
                is_open && self.view == view && self.opened.is_none(),
            );
            if widgets::is_chosen(&row, "Show this figure") {
                if self.opened.take().is_some() {
                    self.name.clear();
                }
                self.turn_to(view, needs);
                is_picked = true;
            }
        }
        is_picked
    }
}
