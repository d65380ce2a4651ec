//! The live preview of a figure, drawn on a worker to fit the room that there is.

use egui::{Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2};
use image::RgbaImage;
use image::imageops::{FilterType, resize};

use super::ExportNeeds;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::figure::{FigureError, MissingGlyphs, Palette, Style, Theme, View};
use crate::project::{FigurePreset, Project, Scope};
use crate::release::draw;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::capitalised;

/// A small figure is enlarged by at most this much.
const MOST_ZOOM: f32 = 1.5;

#[derive(Default)]
pub struct Preview {
    picture: Latest<Question, Result<Picture, FigureError>>,
}

#[derive(Clone, PartialEq)]
struct Question {
    project: Same<Project>,
    view: View,
    of: Scope,
    theme: Theme,
    /// The pixels that there is room for.
    room: Vec2,
    pixels_per_point: f32,
}

struct Picture {
    texture: TextureHandle,
    /// The figure's own size, at 100%.
    natural_size: Vec2,
    missing_glyphs: MissingGlyphs,
}

impl Question {
    fn answer(
        self,
        ctx: &egui::Context,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Picture, FigureError> {
        let Same(project) = &self.project;
        let mut style = Style {
            theme: self.theme,
            ..Style::default()
        };
        let page = draw(
            project,
            self.view,
            &self.of,
            style.palette(),
            reports,
            cancel,
        )?;
        let natural = vec2(page.extent().x, page.extent().y);
        let width = (self.room.x)
            .min(self.room.y * natural.x / natural.y)
            .min(MOST_ZOOM * self.pixels_per_point * natural.x);

        // Drawn small, its hairlines would break up. So it is drawn larger, and reduced.
        let drawn_width = natural.x.min(3.0 * width).max(width);
        style.width = Some(drawn_width as u32);
        let mut image: RgbaImage = page.image(&style)?;
        if width < natural.x {
            let height = (width * natural.y / natural.x).max(1.0);
            image = resize(&image, width as u32, height as u32, FilterType::Triangle);
        }
        Ok(Picture {
            texture: paint::texture(ctx, &image),
            natural_size: natural,
            missing_glyphs: page.missing_glyphs(),
        })
    }
}

impl Preview {
    /// The size at 100% of the figure that was drawn last.
    pub fn natural_size(&self) -> Option<Vec2> {
        Some(self.picture.last()?.as_ref().ok()?.natural_size)
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>, figure: FigurePreset) {
        let area = ui.available_rect_before_wrap().shrink(8.0);
        let pixels_per_point = ui.pixels_per_point();
        let question = Question {
            project: Same(needs.session.project()),
            view: figure.view,
            of: figure.of,
            theme: figure.style.theme,
            room: (area.size() * pixels_per_point)
                .max(Vec2::splat(16.0))
                .floor(),
            pixels_per_point,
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
                picture.show(ui, area, figure.view);
                if !picture.missing_glyphs.is_empty() {
                    widgets::caution(ui, capitalised(&picture.missing_glyphs.to_string()));
                }
            }
            Some(Err(error)) => widgets::empty(
                ui,
                "Nothing to draw",
                &capitalised(&format!("{error}.")),
                |_| {},
            ),
            None => {
                widgets::note(ui, "Drawing…");
            }
        }
    }
}

impl Picture {
    fn show(&self, ui: &Ui, area: Rect, view: View) {
        let size = self.texture.resolution_vec2() / ui.pixels_per_point();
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
