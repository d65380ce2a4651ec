//! One figure: its kind, subject and style, a live preview, and the presets.

use crate::ui::parts;
use egui::{Rect, Sense, TextureHandle, Ui, vec2};
use strum::VariantArray;

use super::choose_scope;
use crate::cancel::Cancel;
use crate::figure::{Face, FigureError, Format, Page, Palette, Style, Theme, View};
use crate::project::{FigurePreset, Place, Project, Scope};
use crate::release::draw;
use crate::ui::commands::Command;
use crate::ui::export::ExportNeeds;
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::outbox::Request;
use crate::words::{capitalised, excerpt};

/// The picture, and the figure's own size at 100%.
type Preview = Result<(TextureHandle, egui::Vec2), FigureError>;

/// A figure, and the pixels that there is room for.
type Question = (Same<Project>, View, Scope, Theme, [u32; 2]);

enum Made {
    Image(image::RgbaImage),
    File(String, Vec<u8>),
}

pub struct Figures {
    view: View,
    /// For the views of many gardens. The others show the desk's garden.
    many: Scope,
    style: Style,
    name: String,
    preview: Latest<Question, Preview>,
    making: Option<Job<Result<Made, FigureError>>>,
}

impl Default for Figures {
    fn default() -> Self {
        Self {
            view: View::Answer,
            many: Scope::Campaign,
            style: Style::default(),
            name: String::new(),
            preview: Latest::default(),
            making: None,
        }
    }
}

impl Figures {
    pub fn show_sheet(&mut self, of: Scope) {
        (self.view, self.many) = (View::Sheet, of);
    }

    fn preset(&self, needs: &ExportNeeds<'_>) -> FigurePreset {
        let of = if self.view.shows_many() {
            self.many.clone()
        } else {
            Scope::Gardens(needs.selected.iter().copied().collect())
        };
        let style = Style {
            format: if self.view == View::Sand {
                Format::Png
            } else {
                self.style.format
            },
            ..self.style
        };
        FigurePreset {
            name: self.name.trim().to_owned(),
            view: self.view,
            of,
            style,
        }
    }

    fn make(
        &mut self,
        needs: &ExportNeeds<'_>,
        finish: impl FnOnce(Page, &FigurePreset) -> Result<Made, FigureError> + Send + 'static,
    ) {
        let (project, reports, preset) = (
            needs.session.project(),
            needs.background.reports.clone(),
            self.preset(needs),
        );
        self.making = Some(needs.background.workers.spawn(move |post| {
            post.send(
                draw(
                    &project,
                    preset.view,
                    &preset.of,
                    preset.style.palette(),
                    &reports,
                    &post.cancel,
                )
                .and_then(|page| finish(page, &preset)),
            );
            Ok(())
        }));
    }

    pub fn copy(&mut self, needs: &ExportNeeds<'_>) {
        self.make(needs, |page, preset| {
            page.image(&preset.style).map(Made::Image)
        });
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        match poll(&mut self.making).pop() {
            Some(Ok(Made::Image(image))) => {
                needs.outbox.ctx().copy_image(paint::colour_image(&image));
                needs.outbox.say("Copied the figure as an image.");
            }
            Some(Ok(Made::File(name, bytes))) => {
                needs
                    .outbox
                    .request(Request::SaveFigure(crate::ui::outbox::FigureFile {
                        name,
                        bytes,
                    }))
            }
            Some(Err(error)) => needs.outbox.say(capitalised(&format!("{error}."))),
            None => {}
        }
    }

    pub fn list(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        let row = |ui: &mut Ui, id: (&str, usize), words: &str, selected: bool| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
            let response = widgets::row(ui, rect, id, selected, words);
            widgets::line(
                ui.painter(),
                rect.min + vec2(18.0, 5.0),
                rect.width() - 30.0,
                words,
                widgets::TextStyle::new(Face::Sans, 13.0, palette(ui).ink),
            );
            response.clicked()
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::padded(ui, |ui| widgets::heading(ui, "Figure"));
        for (index, &view) in View::VARIANTS.iter().enumerate() {
            if row(ui, ("view", index), view.title(), self.view == view) {
                (self.view, self.name) = (view, String::new());
            }
        }
        let (project, current) = (needs.session.project(), self.preset(needs));
        widgets::padded(ui, |ui| {
            widgets::heading(ui, "Presets");
            if project.settings.presets.is_empty() {
                widgets::note(ui, "None yet. Name a figure under its preview to save one.");
            }
        });
        for (index, preset) in project.settings.presets.iter().enumerate() {
            if row(ui, ("preset", index), &preset.name, *preset == current) {
                (self.view, self.style, self.name) =
                    (preset.view, preset.style, preset.name.clone());
                match &preset.of {
                    Scope::Gardens(ids) if !preset.view.shows_many() => {
                        *needs.selected = ids.first().copied()
                    }
                    many => self.many = many.clone(),
                }
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        let project = needs.session.project();
        ui.horizontal(|ui| {
            if self.view.shows_many() {
                choose_scope(
                    ui,
                    "Gardens in the figure",
                    &mut self.many,
                    selection,
                    &project,
                    200.0,
                );
            } else {
                let name = needs
                    .selected
                    .and_then(|id| project.get(id))
                    .map_or("No garden".to_owned(), |entry| excerpt(&entry.name));
                widgets::menu(ui, "Garden in the figure", &name, 200.0, |ui| {
                    for entry in project.sorted(|entry| entry.place() != Place::Daily) {
                        ui.selectable_value(
                            needs.selected,
                            Some(entry.id),
                            format!("{} · {}", entry.place(), excerpt(&entry.name)),
                        );
                    }
                });
            }
            let themes: Vec<_> = Theme::VARIANTS
                .iter()
                .map(|&theme| (theme, capitalised(&theme.to_string())))
                .collect();
            widgets::segmented(ui, &mut self.style.theme, &themes, 0.0);
            ui.add_enabled_ui(self.view != View::Sand, |ui| {
                widgets::segmented(
                    ui,
                    &mut self.style.format,
                    &[(Format::Svg, "SVG"), (Format::Png, "PNG")],
                    0.0,
                )
            });
        });
        self.size(ui);
        widgets::footer(ui, "figure actions", 40.0, |ui| self.actions(ui, needs));
        self.preview(ui, needs);
    }

    fn size(&mut self, ui: &mut Ui) {
        let natural = self
            .preview
            .last()
            .and_then(|preview| preview.as_ref().ok())
            .map(|preview| preview.1);
        ui.horizontal(|ui| {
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
            let size = natural.map(|natural| natural * self.style.scale(natural.x));
            widgets::note(
                ui,
                format!(
                    "{}{}",
                    if by_width { "pixels" } else { "%" },
                    size.map_or(String::new(), |size| format!(
                        " · {:.0} × {:.0}",
                        size.x, size.y
                    ))
                ),
            );
        });
    }

    fn actions(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        let preset = self.preset(needs);
        let saved = needs
            .session
            .project()
            .settings
            .presets
            .iter()
            .position(|other| other.name == preset.name);
        widgets::right(ui, |ui| {
            if widgets::button(ui, "Save figure…", 0.0).clicked() {
                self.make(needs, |page, preset| {
                    Ok(Made::File(
                        format!("{}.{}", preset.stem(), preset.style.format),
                        page.render(&preset.style)?,
                    ))
                });
            }
            parts::command_button(ui, needs.outbox, Command::CopyImage, 0.0);
            let mut save =
                widgets::button_if(ui, !preset.name.is_empty(), "Save preset", 0.0).clicked();
            if let Some(index) = saved.filter(|_| {
                widgets::button(ui, "Delete", 0.0)
                    .accessible_name("Delete preset")
                    .clicked()
            }) {
                needs.session.edit("Delete the preset", |project| {
                    project.settings_mut().presets.remove(index)
                });
            }
            let name = ui
                .add(widgets::text_edit(&mut self.name, "Preset name", 1))
                .accessible_name("Preset name");
            save |= widgets::entered(ui, &name) && !preset.name.is_empty();
            if save {
                needs.outbox.say(format!(
                    "Every export now draws figures/{}.{}.",
                    preset.stem(),
                    preset.style.format
                ));
                needs
                    .session
                    .edit("Save the preset", |project| match saved {
                        Some(index) => project.settings_mut().presets[index] = preset,
                        None => project.settings_mut().presets.push(preset),
                    });
            }
        });
    }

    fn preview(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        let (
            area,
            pixels,
            FigurePreset {
                view, of, style, ..
            },
        ) = (
            ui.available_rect_before_wrap().shrink(8.0),
            ui.pixels_per_point(),
            self.preset(needs),
        );
        let room = [area.width(), area.height()].map(|points| (points * pixels).max(16.0) as u32);
        let (reports, ctx) = (needs.background.reports.clone(), needs.outbox.ctx().clone());
        let render = move |(Same(project), view, of, theme, room): Question, cancel: &Cancel| {
            let style = Style {
                theme,
                ..Style::default()
            };
            Ok(
                draw(&project, view, &of, style.palette(), &reports, cancel).and_then(|page| {
                    let natural = vec2(page.extent().x, page.extent().y);
                    let width = (room[0] as f32)
                        .min(room[1] as f32 * natural.x / natural.y)
                        .min(1.5 * pixels * natural.x);
                    // Drawn small, hairlines would break up; so it is drawn larger, and reduced.
                    let drawn = page.image(&Style {
                        width: Some(width.max(natural.x.min(3.0 * width)) as u32),
                        ..style
                    })?;
                    let height = (width * natural.y / natural.x).max(1.0);
                    let reduced = (width < natural.x).then(|| {
                        image::imageops::resize(
                            &drawn,
                            width as u32,
                            height as u32,
                            image::imageops::FilterType::Triangle,
                        )
                    });
                    Ok((paint::texture(&ctx, &reduced.unwrap_or(drawn)), natural))
                }),
            )
        };
        let is_current = self
            .preview
            .ask(
                &needs.background.workers,
                (Same(needs.session.project()), view, of, style.theme, room),
                render,
            )
            .is_some();
        ui.multiply_opacity(if is_current { 1.0 } else { 0.4 });
        match self.preview.last() {
            Some(Ok((texture, _))) => {
                let rect =
                    Rect::from_center_size(area.center(), texture.resolution_vec2() / pixels);
                ui.painter().rect(
                    rect,
                    0,
                    Palette::LIGHT.selected,
                    egui::Stroke::new(1.0, palette(ui).hairline),
                    egui::StrokeKind::Outside,
                );
                paint::picture(ui.painter(), texture, rect);
                ui.interact(rect, ui.scope_id().with("preview"), Sense::hover())
                    .widget_info(|| {
                        egui::WidgetInfo::labeled(
                            egui::Role::Image,
                            true,
                            format!("Preview: {}", view.title()),
                        )
                    });
            }
            Some(Err(error)) => widgets::empty(
                ui,
                "Nothing to draw",
                &capitalised(&format!("{error}.")),
                |_| {},
            ),
            None => _ = widgets::note(ui, "Drawing…"),
        }
    }
}
