//! The live preview of a figure, drawn on a worker to fit the room that there is.

use egui::{Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2};
use image::RgbaImage;
use image::imageops::{FilterType, resize};

use super::ExportNeeds;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::figure::{FigureError, Offered, Page, Palette, Style, Undrawn, View};
use crate::project::{FigurePreset, Project};
use crate::release::draw;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::{capitalised, sentence};

/// A small figure is enlarged by at most this much.
const MOST_ZOOM: f32 = 1.5;
/// A figure is reduced by more than this only to fit the width.
const LEAST_ZOOM: f32 = 0.7;

#[derive(Default)]
pub struct Preview {
    picture: Latest<Question, Result<Picture, FigureError>>,
    offered: Offered,
}

#[derive(Clone, PartialEq)]
struct Question {
    project: Same<Project>,
    figure: FigurePreset,
    /// The pixels that there is room for.
    room: Vec2,
    pixels_per_point: f32,
    /// The most pixels down a texture.
    tallest: f32,
}

struct Picture {
    texture: TextureHandle,
    /// The figure's own size, at 100%.
    natural_size: Vec2,
    undrawn: Undrawn,
    offered: Offered,
}

impl Question {
    fn answer(
        self,
        ctx: &egui::Context,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Picture, FigureError> {
        let Same(project) = &self.project;
        let page = draw(project, &self.figure, reports, cancel)?;
        let natural = vec2(page.extent.x, page.extent.y);
        // A tall figure is scrolled, rather than reduced until it cannot be read.
        let to_fit = self.room.y * natural.x / natural.y;
        let width = to_fit
            .clamp(
                LEAST_ZOOM * self.pixels_per_point * natural.x,
                MOST_ZOOM * self.pixels_per_point * natural.x,
            )
            .min(self.room.x)
            .min(self.tallest * natural.x / natural.y);
        Ok(Picture {
            texture: paint::texture(ctx, &reduced(&page, self.figure.style, width)?),
            natural_size: natural,
            undrawn: page.undrawn(),
            offered: page.offered,
        })
    }
}

/// A page at a width in pixels. Drawn small, its hairlines would break up, so it is drawn larger and
/// then reduced.
pub(super) fn reduced(page: &Page, mut style: Style, width: f32) -> Result<RgbaImage, FigureError> {
    let natural = page.extent;
    style.width = Some(natural.x.min(3.0 * width).max(width) as u32);
    let image = page.image(&style)?;
    if width >= natural.x {
        return Ok(image);
    }
    let height = (width * natural.y / natural.x).max(1.0);
    Ok(resize(
        &image,
        width.max(1.0) as u32,
        height as u32,
        FilterType::Triangle,
    ))
}

impl Preview {
    /// The size at 100% of the figure that was drawn last.
    pub fn natural_size(&self) -> Option<Vec2> {
        Some(self.picture.last()?.as_ref().ok()?.natural_size)
    }

    /// What there was to choose about the last figure that could be drawn.
    pub fn offered(&self) -> &Offered {
        &self.offered
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>, mut figure: FigurePreset) {
        // Neither of these changes the picture.
        figure.name.clear();
        figure.style.scale_percent = 100;
        let view = figure.view;

        let area = ui.available_rect_before_wrap().shrink(8.0);
        let pixels_per_point = ui.pixels_per_point();
        let question = Question {
            project: Same(needs.session.project()),
            figure,
            room: (area.size() * pixels_per_point)
                .max(Vec2::splat(16.0))
                .floor(),
            pixels_per_point,
            tallest: ui.input(|input| input.max_texture_side) as f32,
        };
        let reports = needs.background.reports.clone();
        let ctx = needs.outbox.ctx().clone();
        let current = self.picture.ask(
            &needs.background.workers,
            question,
            move |question, cancel| Ok(question.answer(&ctx, &reports, cancel)),
        );
        // The last picture stays, dimmed, until the new one comes.
        if current.is_none() {
            ui.multiply_opacity(0.4);
        }
        match self.picture.last() {
            Some(Ok(picture)) => {
                self.offered.clone_from(&picture.offered);
                if !picture.undrawn.is_empty() {
                    widgets::caution(ui, capitalised(&picture.undrawn.to_string()));
                }
                widgets::scroll(ui, "preview", |ui| picture.show(ui, area.height(), view));
            }
            Some(Err(error)) => widgets::empty(ui, "Nothing to draw", &sentence(error), |_| {}),
            None => {
                widgets::note(ui, "Drawing…");
            }
        }
    }
}

impl Picture {
    /// In the middle of a room of some height, or else from its top.
    fn show(&self, ui: &mut Ui, height: f32, view: View) {
        let size = self.texture.resolution_vec2() / ui.pixels_per_point();
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height.max(size.y + 2.0)));
        let rect = Rect::from_center_size(area.center(), size);
        // This grey is what shows through a transparent figure.
        let ground = Palette::LIGHT.selected;
        let edge = Stroke::new(1.0, palette(ui).hairline);
        ui.painter()
            .rect(rect, 0, ground, edge, StrokeKind::Outside);
        paint::picture(ui.painter(), &self.texture, rect);

        let name = format!("Preview: {}", view.title());
        ui.interact(rect, ui.scope_id().with("preview"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, &name));
    }
}
