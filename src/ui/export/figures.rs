//! One figure: its kind, subject and style, a live preview, and the presets.

use egui::{Ui, vec2};
use strum::VariantArray;

use super::preview::Preview;
use super::{ExportNeeds, choose_scope};
use crate::figure::{Face, FigureError, Format, Page, Style, Theme, View};
use crate::project::{FigurePreset, Place, Scope};
use crate::release::draw;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::outbox::{FileKind, MadeFile, Request};
use crate::ui::parts;
use crate::words::{capitalised, excerpt};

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
    /// The name to save it under as a preset.
    name: String,
    preview: Preview,
    making: Option<Job<Result<Made, FigureError>>>,
}

impl Default for Figures {
    fn default() -> Self {
        Self {
            view: View::Answer,
            many: Scope::Campaign,
            style: Style::default(),
            name: String::new(),
            preview: Preview::default(),
            making: None,
        }
    }
}

impl Figures {
    pub fn show_sheet(&mut self, of: Scope) {
        self.view = View::Sheet;
        self.many = of;
    }

    /// The figure that the controls now describe.
    fn preset(&self, needs: &ExportNeeds<'_>) -> FigurePreset {
        let of = if self.view.shows_many() {
            self.many.clone()
        } else {
            Scope::Gardens(needs.selected.iter().copied().collect())
        };
        let mut style = self.style;
        if self.view == View::Sand {
            style.format = Format::Png;
        }
        FigurePreset {
            name: self.name.trim().to_owned(),
            view: self.view,
            of,
            style,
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
            let palette = preset.style.palette();
            let page = draw(
                &project,
                preset.view,
                &preset.of,
                palette,
                &reports,
                &post.cancel,
            );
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
            Ok(Made::File(MadeFile {
                kind: FileKind::Figure,
                name: file_name(preset),
                bytes: page.render(&preset.style)?.into(),
            }))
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

    /// The left panel: every kind of figure, and then the presets.
    pub fn list(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::padded(ui, |ui| widgets::heading(ui, "Figure"));
        for (index, &view) in View::VARIANTS.iter().enumerate() {
            let row = list_row(ui, ("view", index), view.title(), self.view == view);
            if widgets::is_chosen(&row, "Show this figure") {
                self.view = view;
                self.name.clear();
            }
        }
        let project = needs.session.project();
        let current = self.preset(needs);
        widgets::padded(ui, |ui| {
            widgets::heading(ui, "Presets");
            if project.settings.presets.is_empty() {
                widgets::note(ui, "None yet. Name a figure under its preview to save one.");
            }
        });
        for (index, preset) in project.settings.presets.iter().enumerate() {
            let row = list_row(ui, ("preset", index), &preset.name, *preset == current);
            let picked =
                widgets::picked_from_menu(&row, ["Show this figure", "Delete this preset"]);
            let [is_to_show, is_to_delete] = picked;
            if is_to_show || row.clicked() {
                self.load(needs, preset);
            }
            if is_to_delete {
                delete_preset(needs, index);
            }
        }
    }

    fn load(&mut self, needs: &mut ExportNeeds<'_>, preset: &FigurePreset) {
        self.view = preset.view;
        self.style = preset.style;
        self.name.clone_from(&preset.name);
        match &preset.of {
            Scope::Gardens(ids) if !preset.view.shows_many() => {
                *needs.selected = ids.first().copied()
            }
            many => self.many = many.clone(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let is_narrow = widgets::is_narrow(ui);
        ui.horizontal(|ui| {
            let width = if is_narrow { 160.0 } else { 200.0 };
            if self.view.shows_many() {
                let project = needs.session.project();
                let name = "Gardens in the figure";
                choose_scope(ui, name, &mut self.many, selection, &project, width);
            } else {
                choose_garden(ui, needs, width);
            }
            self.theme(ui);
            if !is_narrow {
                self.format(ui);
            }
        });
        ui.horizontal(|ui| {
            if is_narrow {
                self.format(ui);
            }
            self.size(ui);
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
        let preset = self.preset(needs);
        self.preview.show(ui, needs, preset);
    }

    fn theme(&mut self, ui: &mut Ui) {
        let themes: Vec<_> = Theme::VARIANTS
            .iter()
            .map(|&theme| (theme, capitalised(&theme.to_string())))
            .collect();
        widgets::segmented(ui, &mut self.style.theme, &themes, 0.0);
    }

    fn format(&mut self, ui: &mut Ui) {
        let formats = [(Format::Svg, "SVG"), (Format::Png, "PNG")];
        ui.add_enabled_ui(self.view != View::Sand, |ui| {
            widgets::segmented(ui, &mut self.style.format, &formats, 0.0)
        });
    }

    fn size(&mut self, ui: &mut Ui) {
        let mut by_width = self.style.width.is_some();
        if widgets::segmented(ui, &mut by_width, &[(false, "Scale"), (true, "Width")], 0.0) {
            self.style.width = by_width.then_some(1200);
        }
        match &mut self.style.width {
            Some(width) => widgets::number(ui, "Width in pixels", width, 16..=20_000),
            None => widgets::number(
                ui,
                "Scale in percent",
                &mut self.style.scale_percent,
                10..=2000,
            ),
        };
        let mut words = if by_width { "pixels" } else { "%" }.to_owned();
        if let Some(natural) = self.preview.natural_size() {
            let size = natural * self.style.scale(natural.x);
            words += &format!(" · {:.0} × {:.0}", size.x, size.y);
        }
        widgets::row_note(ui, words);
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
        let save = widgets::button_if(ui, has_name, "Save preset", 0.0);
        if let Some(index) = saved
            && widgets::button(ui, "Delete", 0.0)
                .accessible_name("Delete preset")
                .clicked()
        {
            delete_preset(needs, index);
        }
        let name = ui
            .add(widgets::text_edit(&mut self.name, "Preset name", 1))
            .accessible_name("Preset name");
        if has_name && (save.clicked() || widgets::entered(ui, &name)) {
            needs.outbox.say(format!(
                "Every export now draws figures/{}.",
                file_name(&preset)
            ));
            needs.session.edit("Save the preset", |project| {
                let presets = &mut project.settings_mut().presets;
                match saved {
                    Some(index) => presets[index] = preset,
                    None => presets.push(preset),
                }
            });
        }
    }
}

fn file_name(preset: &FigurePreset) -> String {
    format!("{}.{}", preset.stem(), preset.style.format)
}

fn delete_preset(needs: &mut ExportNeeds<'_>, index: usize) {
    needs.session.edit("Delete the preset", |project| {
        project.settings_mut().presets.remove(index)
    });
}

fn list_row(ui: &mut Ui, id: (&str, usize), words: &str, selected: bool) -> egui::Response {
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

fn choose_garden(ui: &mut Ui, needs: &mut ExportNeeds<'_>, width: f32) {
    let project = needs.session.project();
    let name = needs
        .selected
        .and_then(|id| project.get(id))
        .map_or("No garden".to_owned(), |entry| excerpt(&entry.name));
    widgets::menu(ui, "Garden in the figure", &name, width, |ui| {
        for entry in project.sorted(|entry| entry.place() != Place::Daily) {
            ui.selectable_value(
                needs.selected,
                Some(entry.id),
                format!(
                    "{} · {}",
                    project.place_name(entry.place()),
                    excerpt(&entry.name)
                ),
            );
        }
    });
}
