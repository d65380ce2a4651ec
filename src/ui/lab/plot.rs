//! The plot of one measure. It is the very figure that is saved, drawn on a worker.

use std::sync::Arc;

use egui::{CursorIcon, Rect, Sense, TextureHandle, Ui, Vec2, WidgetInfo, vec2};
use strum::VariantArray;

use super::LabNeeds;
use super::running::Shown;
use crate::figure::{FigureError, Point, Preset, Style, Theme};
use crate::lab::{At, Results};
use crate::ui::commands::Command;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::parts;
use crate::words::{capitalised, sentence};

/// The width of an essay's figure, in points.
const WIDEST: f32 = 600.0;
const LEAST_HEIGHT: f32 = 240.0;

pub struct PlotPane {
    /// The measure that was chosen for it.
    chosen: Option<usize>,
    pub preset: Preset,
    picture: Latest<Question, Result<Picture, FigureError>>,
}

impl Default for PlotPane {
    fn default() -> Self {
        Self {
            chosen: None,
            preset: Preset::Essay,
            picture: Latest::default(),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Question {
    shown: Same<Shown>,
    column: usize,
    style: Style,
    /// The most pixels across and down.
    room: Vec2,
}

struct Picture {
    texture: TextureHandle,
    title: String,
    dots: Vec<Target>,
}

/// A dot that can be clicked.
struct Target {
    at: At,
    /// As shares of the picture's width and height.
    place: Vec2,
    words: String,
}

impl Question {
    fn answer(self, ctx: &egui::Context) -> Result<Picture, FigureError> {
        let results = &self.shown.0.results;
        let plotted = results.plot(self.column, &self.style);
        let extent = plotted.page.extent;
        let style = Style {
            width: Some(self.room.x.min(self.room.y * extent.x / extent.y) as u32),
            ..self.style
        };
        let rows = results.rows();
        let target = |&(row, centre): &(usize, Point)| {
            let at = At {
                row: rows[row],
                column: self.column,
            };
            Target {
                at,
                place: vec2(centre.x / extent.x, centre.y / extent.y),
                words: dot_in_words(results, at),
            }
        };
        Ok(Picture {
            texture: paint::texture(ctx, &plotted.page.image(&style)?),
            title: results.study.measures[self.column].heading(),
            dots: plotted.dots.iter().map(target).collect(),
        })
    }
}

fn dot_in_words(results: &Results, at: At) -> String {
    let is_a_share = results.column(at).is_a_share();
    let value = results.figure(at).value_in_words(is_a_share);
    format!("{}: {value}", results.row_in_words(at.row))
}

impl PlotPane {
    pub fn turn_to_another_study(&mut self) {
        *self = Self {
            preset: self.preset,
            ..Self::default()
        };
    }

    /// The measure that is plotted.
    pub fn column(&self, results: &Results) -> usize {
        let chosen = self.chosen.filter(|&it| it < results.study.measures.len());
        chosen.unwrap_or_else(|| results.study.first_to_plot())
    }

    pub fn choose(&mut self, column: usize) {
        self.chosen = Some(column);
    }

    /// Returns the figure whose dot was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: &Arc<Shown>,
        needs: &mut LabNeeds<'_>,
    ) -> Option<At> {
        self.controls(ui, &shown.results, needs);
        let mut style = self.preset.style();
        if palette(ui).is_dark && style.theme == Theme::Light {
            style.theme = Theme::Dark;
        }
        let width = ui.available_width().clamp(100.0, WIDEST) * ui.pixels_per_point();
        // It is shrunk to be seen whole under its table, unless it would then be too small to read.
        let above = ui.cursor().top() - ui.min_rect().top();
        let room_below = ui.clip_rect().height() - above - ui.spacing().item_spacing.y;
        let tallest = if room_below >= LEAST_HEIGHT {
            (room_below * ui.pixels_per_point()).floor()
        } else {
            ui.input(|input| input.max_texture_side) as f32
        };
        let question = Question {
            shown: Same(shown.clone()),
            column: self.column(&shown.results),
            style,
            room: vec2(width.floor(), tallest),
        };
        let ctx = needs.outbox.ctx().clone();
        let workers = &needs.background.workers;
        // While a study runs, news can come faster than pictures are drawn.
        let picture = self
            .picture
            .ask_in_turn(workers, question, move |question, _| {
                Ok(question.answer(&ctx))
            })?;
        match picture {
            Ok(picture) => picture.show(ui, &shown.results),
            Err(error) => {
                widgets::alarm(ui, sentence(error));
                None
            }
        }
    }

    fn controls(&mut self, ui: &mut Ui, results: &Results, needs: &mut LabNeeds<'_>) {
        let measures = &results.study.measures;
        ui.horizontal_wrapped(|ui| {
            let heading = |&column: &usize| measures[column].heading();
            let all = 0..measures.len();
            let now = self.column(results);
            let picked = widgets::choice(ui, "Plotted measure", &now, all, heading, 190.0);
            self.chosen = picked.or(self.chosen);

            let named = |&preset: &Preset| (preset, capitalised(&preset.to_string()));
            let presets: Vec<(Preset, String)> = Preset::VARIANTS.iter().map(named).collect();
            widgets::segmented(ui, &mut self.preset, &presets, 48.0);
            parts::command_button(ui, needs.outbox, Command::SavePlot, 110.0);
        });
    }
}

impl Picture {
    /// The picture may be of earlier results than these.
    fn show(&self, ui: &mut Ui, results: &Results) -> Option<At> {
        let size = self.texture.resolution_vec2() / ui.pixels_per_point();
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let name = format!("Plot: {}", self.title);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, &name));
        paint::picture(ui.painter(), &self.texture, rect);

        let mut clicked = None;
        for dot in self.dots.iter().filter(|dot| results.has(dot.at)) {
            let spot = Rect::from_center_size(rect.min + size * dot.place, Vec2::splat(11.0));
            let name = format!("Dot: {}", dot.words);
            let response = widgets::item(ui, spot, ("dot", dot.at), Sense::CLICK, false, &name)
                .on_hover_cursor(CursorIcon::PointingHand)
                .on_hover_text(&dot.words);
            if response.clicked() {
                clicked = Some(dot.at);
            }
        }
        clicked
    }
}
