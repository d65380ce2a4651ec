//! The reveal: the rake glides back along the walk, carving the lit sand.

use std::sync::Arc;

use egui::{TextureHandle, TextureOptions, Ui};

use crate::figure::{Board, Light, LitSand, Palette, Point, Scene};
use crate::garden::{Draft, Walk};
use crate::ui::desk::Desk;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::paint::{self, Placement};

/// The heightfield is never finer than this across, however large the window.
const MOST_PIXELS: f32 = 900.0;

pub struct Reveal {
    walk: Walk,
    sand: Latest<u32, Arc<LitSand>>,
    /// With how far the rake had come and how fine the sand was when it was drawn.
    texture: Option<(TextureHandle, (f32, u32))>,
    started: Option<f64>,
    skipped: bool,
    pub is_over: bool,
}

impl Reveal {
    pub fn new(walk: Walk) -> Self {
        Self {
            walk,
            sand: Latest::default(),
            texture: None,
            started: None,
            skipped: false,
            is_over: false,
        }
    }

    pub fn skip(&mut self) {
        self.skipped = true;
    }

    /// Paints the sand, and returns the scene to paint over it; `None` until the sand is ready.
    pub fn paint(
        &mut self,
        ui: &Ui,
        desk: &Desk,
        draft: &Draft,
        light: Light,
        placement: Placement,
        palette: &Palette,
    ) -> Option<Scene> {
        let longest = draft.size().rows().max(draft.size().columns()) as f32;
        let pixels = (placement.scale * ui.pixels_per_point()).min(MOST_PIXELS / longest) as u32;
        let (garden, walk) = (draft.clone(), self.walk.clone());
        let fineness = self
            .sand
            .ask(&desk.workers, pixels, move |pixels, _| {
                Ok(Arc::new(LitSand::new(
                    &garden,
                    Some(&walk),
                    pixels.max(4),
                    light,
                )))
            })
            .map_or(0, |_| pixels);
        let sand = self.sand.last()?;

        let (now, cells) = (ui.input(|input| input.time), self.walk.len() as f32);
        let elapsed = (now - *self.started.get_or_insert(now)) as f32;
        let share = if self.skipped || desk.prefs.reduced_motion {
            1.0
        } else {
            (elapsed / (1.6 + 0.07 * cells)).min(1.0)
        };
        // It eases in where the rake is set down and out at the gate, and keeps a walking pace between.
        let unraked = cells
            * (1.0 - share + 0.6 * (std::f32::consts::TAU * share).sin() / std::f32::consts::TAU)
                .max(0.0);
        let unraked = if share < 1.0 { unraked } else { 0.0 };
        if self
            .texture
            .as_ref()
            .is_none_or(|texture| texture.1 != (unraked, fineness))
        {
            let picture = sand.picture(unraked);
            match &mut self.texture {
                Some((texture, drawn)) => {
                    texture.set(paint::colour_image(&picture), TextureOptions::LINEAR);
                    *drawn = (unraked, fineness);
                }
                None => self.texture = Some((paint::texture(ui, &picture), (unraked, fineness))),
            }
            ui.request_repaint();
        }
        paint::picture(
            ui.painter(),
            &self.texture.as_ref()?.0,
            placement.rect(Point::default(), Point::far_corner(draft.size())),
        );
        let mut scene = Board {
            veranda: true,
            over_lit_sand: true,
            raking: Some(&self.walk),
            ..Board::default()
        }
        .scene(draft, palette);
        self.is_over = share >= 1.0;
        if !self.is_over {
            // The sand is light in either theme, so the rake is dark in both.
            scene.rake(draft, &self.walk, unraked, &Palette::LIGHT);
            ui.request_repaint();
        }
        Some(scene)
    }
}
