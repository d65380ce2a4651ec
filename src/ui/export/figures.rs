//! One figure: its kind and its gardens, a live preview, and the figures that are saved.

use std::collections::{BTreeMap, HashMap};

use egui::{Popup, PopupCloseBehavior, Ui, UiBuilder, vec2};
use strum::VariantArray;

use super::preview::Preview;
use super::{ExportNeeds, choices, choose_scope, style};
use crate::figure::{Choices, Face, FigureError, Format, MOST_PANELS, Page, Style, View};
use crate::project::{BoardChoice, FigurePreset, GardenId, Scope};
use crate::release::draw;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::made_file::MadeFile;
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::capitalised;

/// The width of the column of choices.
const CHOICES: f32 = 250.0;

/// A figure that was drawn at full size, for the clipboard or for a file.
enum Made {
    Image(image::RgbaImage),
    File(MadeFile),
}

pub struct Figures {
    view: View,
    /// For the views of many gardens. The others show the selected garden.
    many: Scope,
    style: Style,
    choices: Choices,
    /// What was chosen for each of the other kinds when it was last shown.
    put_aside: HashMap<View, Choices>,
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
    making: Option<Job<Result<Made, FigureError>>>,
}

impl Default for Figures {
    fn default() -> Self {
        Self {
            view: View::Answer,
            many: Scope::Campaign,
            style: Style::default(),
            choices: Choices::default(),
            put_aside: HashMap::new(),
            loaded: None,
            boards: Vec::new(),
            panels: Vec::new(),
            has_new_gardens: false,
            name: String::new(),
            opened: None,
            unkept: BTreeMap::new(),
            preview: Preview::default(),
            making: None,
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
            Scope::Gardens(needs.selected.iter().copied().collect())
        };
        let mut style = self.style;
        if self.view == View::Sand {
            style.format = Format::Png;
        }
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

    /// One kind's words would not suit another, so each has its own.
    fn set_view(&mut self, view: View) {
        if self.view != view {
            let choices = self.put_aside.remove(&view).unwrap_or_default();
            let old = std::mem::replace(&mut self.choices, choices);
            self.put_aside.insert(self.view, old);
            self.view = view;
            self.loaded = None;
            self.preview = Preview::default();
            self.name.clear();
            self.opened = None;
        }
    }

    fn turn_to(&mut self, view: View, needs: &mut ExportNeeds<'_>) {
        self.set_view(view);
        let project = needs.session.project();
        if view == View::Pair && self.preset(needs).boards_in(&project).is_err() {
            let first = project.gardens_for(view).first().map(|entry| entry.id);
            *needs.selected = first.or(*needs.selected);
        }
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

    /// Lays the figure out on a worker, and has `finish` turn it into an image or a file.
    fn make(
        &mut self,
        needs: &ExportNeeds<'_>,
        finish: impl FnOnce(Page, &FigurePreset) -> Result<Made, FigureError> + Send + 'static,
    ) {
        let project = needs.session.project();
        let reports = needs.background.reports.clone();
        let preset = self.preset(needs);
        self.making = Some(needs.background.workers.spawn(move |post| {
            let page = draw(&project, &preset, &reports, &post.cancel);
            post.send(page.and_then(|page| finish(page, &preset)));
            Ok(())
        }));
    }

    pub fn copy(&mut self, needs: &ExportNeeds<'_>) {
        self.make(needs, |page, preset| {
            page.image(&preset.style).map(Made::Image)
        });
    }

    fn save(&mut self, needs: &ExportNeeds<'_>) {
        self.make(needs, |page, preset| {
            MadeFile::figure(&preset.stem(), page, preset.style).map(Made::File)
        });
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        match poll(&mut self.making).pop() {
            Some(Ok(Made::Image(image))) => {
                needs.outbox.ctx().copy_image(paint::colour_image(&image));
                needs.outbox.say("Copied the figure as an image.");
            }
            Some(Ok(Made::File(file))) => needs.outbox.request(Request::SaveFile(file)),
            Some(Err(error)) => needs.outbox.say(capitalised(&format!("{error}."))),
            None => {}
        }
    }

    /// The left panel: the figures that are saved, and then every kind. Picking one sets `is_open`.
    pub fn list(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, is_open: &mut bool) {
        self.list_the_saved(ui, needs, is_open);
        widgets::padded(ui, |ui| widgets::heading(ui, "New figure"));
        for (index, &view) in View::VARIANTS.iter().enumerate() {
            let row = list_row(
                ui,
                ("view", index),
                view.title(),
                *is_open && self.view == view && self.opened.is_none(),
            );
            if widgets::is_chosen(&row, "Show this figure") {
                if self.opened.take().is_some() {
                    self.name.clear();
                }
                self.turn_to(view, needs);
                *is_open = true;
            }
        }
    }

    fn list_the_saved(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, is_open: &mut bool) {
        let project = needs.session.project();
        let current = self.preset(needs);
        self.note_unkept_changes(current, &project.settings.presets);
        if !project.settings.presets.is_empty() {
            widgets::padded(ui, |ui| widgets::heading(ui, "Saved figures"));
        }
        for (index, preset) in project.settings.presets.iter().enumerate() {
            let mut words = preset.name.clone();
            if self.unkept.contains_key(&preset.name) {
                words += " · changed, not kept";
            }
            let is_shown = *is_open && self.opened.as_ref() == Some(&preset.name);
            let row = list_row(ui, ("preset", index), &words, is_shown)
                .accessible_name(format!("Saved figure: {words}"));
            let items = [
                "Show this figure",
                "Show it as it is kept",
                "Delete this figure",
            ];
            let [is_to_show, is_to_restore, is_to_delete] = widgets::picked_from_menu(&row, items);
            if is_to_restore {
                self.unkept.remove(&preset.name);
            }
            if is_to_show || is_to_restore || row.clicked() {
                let latest = self.unkept.get(&preset.name).unwrap_or(preset).clone();
                self.load(needs, &latest);
                *is_open = true;
            }
            if is_to_delete {
                delete_preset(needs, index);
            }
        }
    }

    /// Remembers what has been changed in a saved figure, so that looking at another loses nothing.
    fn note_unkept_changes(&mut self, current: FigurePreset, saved: &[FigurePreset]) {
        let kept_as = |name: &str| saved.iter().find(|figure| figure.name == name);
        if saved.contains(&current) {
            self.opened = Some(current.name.clone());
        }
        // With another name or another garden, it is the start of another figure.
        self.opened.take_if(|name| {
            let is_alike = |kept: &FigurePreset| kept.of == current.of || kept.view == View::Panels;
            *name != current.name || !kept_as(name).is_some_and(is_alike)
        });
        if let Some(name) = &self.opened {
            self.unkept.insert(name.clone(), current);
        }
        self.unkept
            .retain(|name, figure| kept_as(name).is_some_and(|kept| kept != figure));
    }

    fn load(&mut self, needs: &mut ExportNeeds<'_>, preset: &FigurePreset) {
        self.set_view(preset.view);
        self.style = preset.style;
        self.name.clone_from(&preset.name);
        self.opened = Some(preset.name.clone());
        self.choices.clone_from(&preset.choices);
        let project = needs.session.project();
        if preset.view == View::Panels {
            self.panels = preset.boards_in(&project).unwrap_or_default();
            self.has_new_gardens = false;
        } else if preset.view.shows_many() {
            self.many = preset.of.clone();
        } else {
            self.boards.clone_from(&preset.boards);
            *needs.selected = project.within(&preset.of).first().map(|entry| entry.id);
            self.loaded = needs.selected.map(|first| (first, preset.of.clone()));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let is_narrow = widgets::is_narrow(ui);
        let has_a_column = ui.available_width() > 2.6 * CHOICES;
        ui.horizontal_wrapped(|ui| {
            self.gardens(ui, needs, selection, if is_narrow { 150.0 } else { 200.0 });
            style::presets(ui, &mut self.style);
            if !has_a_column {
                self.choices_in_a_popup(ui, needs);
            }
        });

        widgets::footer(ui, "figure actions", 40.0, |ui| {
            widgets::right(ui, |ui| {
                self.copy_and_save(ui, needs);
                if !is_narrow {
                    self.preset_controls(ui, needs);
                }
            });
        });
        if is_narrow {
            widgets::footer(ui, "preset actions", 36.0, |ui| {
                widgets::right(ui, |ui| self.preset_controls(ui, needs));
            });
        }
        let mut room = ui.available_rect_before_wrap();
        if has_a_column {
            let column = room.with_min_x(room.right() - CHOICES);
            room.max.x = column.left() - 12.0;
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                widgets::scroll(ui, "figure choices", |ui| self.choose(ui, needs));
            });
        }
        let preset = self.preset(needs);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        self.preview.show(ui, needs, preset);
    }

    /// The menu of what the figure is of. Panels each have their own.
    fn gardens(
        &mut self,
        ui: &mut Ui,
        needs: &mut ExportNeeds<'_>,
        selection: Option<&Scope>,
        width: f32,
    ) {
        let project = needs.session.project();
        if !self.view.shows_many() {
            choices::garden_menu(
                ui,
                "Garden in the figure",
                needs.selected,
                &project,
                self.view,
                width,
            );
        } else if self.view != View::Panels {
            let name = "Gardens in the figure";
            choose_scope(ui, name, &mut self.many, selection, &project, width);
        }
    }

    fn choices_in_a_popup(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>) {
        let button = widgets::button(ui, "Words and style…", 0.0);
        let room = ui.content_rect().bottom() - button.rect.bottom() - 30.0;
        let is_open = ui.data_mut(|data| *data.get_temp_mut_or_default::<bool>(button.id));
        // It keeps its own state, because egui's would close it for each of its menus.
        let mut stays_open = is_open != button.clicked();
        let has_a_menu_open = Popup::is_any_open(ui.ctx());
        Popup::from_response(&button)
            .open_bool(&mut stays_open)
            .close_behavior(if has_a_menu_open || button.clicked() {
                PopupCloseBehavior::IgnoreClicks
            } else {
                PopupCloseBehavior::CloseOnClickOutside
            })
            .show(|ui| {
                ui.set_width(CHOICES);
                let area = egui::ScrollArea::vertical()
                    .max_height(room)
                    .min_scrolled_height(room);
                area.show(ui, |ui| self.choose(ui, needs));
            });
        ui.data_mut(|data| data.insert_temp(button.id, stays_open));
    }

    /// Everything that can be chosen of the figure.
    fn choose(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>) {
        let project = needs.session.project();
        choices::words(ui, &mut self.choices, self.preview.offered());
        if self.view == View::Panels {
            choices::panels(ui, &mut self.panels, &mut self.choices, needs);
        } else if self.view.takes_marks() {
            let mut shown = self.preset(needs).boards_in(&project).unwrap_or_default();
            choices::boards(ui, &mut shown, self.view, needs);
            self.boards
                .retain(|old| shown.iter().all(|new| new.garden != old.garden));
            self.boards.extend(shown);
        }
        style::show(ui, &mut self.style, self.view, self.preview.natural_size());
    }

    /// Laid out from the right.
    fn copy_and_save(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        if widgets::button(ui, "Save figure…", 0.0).clicked() {
            self.save(needs);
        }
        parts::command_button(ui, needs.outbox, Command::CopyImage, 0.0);
    }

    /// Laid out from the right.
    fn preset_controls(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        let preset = self.preset(needs);
        let saved = needs
            .session
            .project()
            .settings
            .presets
            .iter()
            .position(|other| other.name == preset.name);
        let has_name = !preset.name.is_empty();
        let save = widgets::button_if(ui, has_name, "Keep in the project", 0.0);
        if let Some(index) = saved
            && widgets::button(ui, "Delete", 0.0)
                .accessible_name("Delete the saved figure")
                .clicked()
        {
            delete_preset(needs, index);
        }
        let name = ui
            .add(widgets::text_edit(&mut self.name, "Figure's name", 1))
            .accessible_name("Figure's name");
        if has_name && (save.clicked() || widgets::entered(ui, &name)) {
            needs.outbox.say(format!(
                "Every export now draws figures/{}.",
                file_name(&preset)
            ));
            needs
                .session
                .edit("Keep a figure", |project| project.keep_figure(preset));
        }
    }
}

fn file_name(preset: &FigurePreset) -> String {
    format!("{}.{}", preset.stem(), preset.style.format)
}

fn delete_preset(needs: &mut ExportNeeds<'_>, index: usize) {
    needs.session.edit("Delete a figure", |project| {
        project.settings_mut().presets.remove(index)
    });
}

pub(super) fn list_row(
    ui: &mut Ui,
    id: (&str, usize),
    words: &str,
    selected: bool,
) -> egui::Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
    let response = widgets::row(ui, rect, id, selected, words);
    widgets::line(
        ui.painter(),
        rect.min + vec2(18.0, 5.0),
        rect.width() - 30.0,
        words,
        widgets::TextStyle::new(Face::Sans, 13.0, palette(ui).ink),
    );
    response
}
