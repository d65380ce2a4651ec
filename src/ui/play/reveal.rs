//! The reveal: the rake glides back along the walk, carving the lit sand.

use std::f32::consts::TAU;

use egui::{TextureHandle, TextureOptions, Ui};

use crate::figure::{Board, Light, LitSand, Palette, Point, Scene};
use crate::garden::{Draft, Walk};
use crate::ui::kit::jobs::{Latest, Workers};
use crate::ui::kit::paint::{self, Placement};
use crate::ui::kit::theme::palette;

/// The sand is never made with more pixels than this across, however large the window.
const MOST_PIXELS: f32 = 900.0;
const FEWEST_PIXELS_PER_CELL: u32 = 4;

/// The glide takes this long, and a little longer for each cell.
const BASE_SECONDS: f32 = 1.6;
const SECONDS_PER_CELL: f32 = 0.07;

/// How much slower than its mean pace the rake is at either end.
const EASING: f32 = 0.6;

/// How far the glide has come.
#[derive(Clone, Copy, PartialEq)]
enum Glide {
    /// The sand is still being made.
    Waiting,
    /// On egui's clock, in seconds.
    Since(f64),
    /// It is to be over as soon as there is sand to show.
    Skipped,
    Over,
}

/// What a picture of the sand depends on.
#[derive(Clone, Copy, PartialEq)]
struct Exposure {
    /// The cells that the rake has still to pass.
    unraked: f32,
    pixels_per_cell: u32,
}

/// The sand as last drawn.
struct Picture {
    texture: TextureHandle,
    exposure: Exposure,
}

/// Lit sand, made at some fineness.
struct Sand {
    lit: LitSand,
    pixels_per_cell: u32,
}

/// One raking, being shown as lit sand.
pub struct Reveal {
    walk: Walk,
    light: Light,
    glide: Glide,
    /// It is made again when the board is resized.
    sand: Latest<u32, Sand>,
    picture: Option<Picture>,
}

impl Reveal {
    pub fn new(walk: Walk, light: Light) -> Self {
        Self {
            walk,
            light,
            glide: Glide::Waiting,
            sand: Latest::default(),
            picture: None,
        }
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn is_over(&self) -> bool {
        self.glide == Glide::Over
    }

    /// Goes straight to the raked sand.
    pub fn skip(&mut self) {
        if !self.is_over() {
            self.glide = Glide::Skipped;
        }
    }

    /// Paints the sand, and returns the scene to paint over it. `None` until the sand is ready.
    pub fn paint(
        &mut self,
        ui: &Ui,
        workers: &Workers,
        draft: &Draft,
        placement: Placement,
    ) -> Option<Scene> {
        self.order_sand(ui, workers, draft, placement);
        self.sand.last()?;

        let unraked = self.advance(ui);
        let texture = self.picture(ui, unraked)?;
        let board = placement.rect(Point::default(), Point::far_corner(draft.size()));
        paint::picture(ui.painter(), texture, board);

        let marks = Board {
            veranda: true,
            over_lit_sand: true,
            raking: Some(&self.walk),
            ..Board::default()
        };
        let mut scene = marks.scene(draft, palette(ui));
        if !self.is_over() {
            // The sand is light in either theme, so the rake is dark in both.
            scene.rake(draft, &self.walk, unraked, &Palette::LIGHT);
        }
        Some(scene)
    }

    fn order_sand(&mut self, ui: &Ui, workers: &Workers, draft: &Draft, placement: Placement) {
        let longest_side = draft.size().rows().max(draft.size().columns()) as f32;
        let on_screen = placement.scale * ui.pixels_per_point();
        let pixels_per_cell = on_screen.min(MOST_PIXELS / longest_side) as u32;
        let pixels_per_cell = pixels_per_cell.max(FEWEST_PIXELS_PER_CELL);

        let draft = draft.clone();
        let walk = self.walk.clone();
        let light = self.light;
        self.sand
            .ask(workers, pixels_per_cell, move |pixels_per_cell, _| {
                let lit = LitSand::new(&draft, Some(&walk), pixels_per_cell, light);
                Ok(Sand {
                    lit,
                    pixels_per_cell,
                })
            });
    }

    /// Moves the glide on to the present, and returns the cells that the rake has still to pass.
    fn advance(&mut self, ui: &Ui) -> f32 {
        let now = ui.input(|input| input.time);
        let cells = self.walk.len() as f32;
        let share = match self.glide {
            Glide::Over => return 0.0,
            Glide::Skipped => 1.0,
            Glide::Waiting => {
                self.glide = Glide::Since(now);
                0.0
            }
            Glide::Since(began) => (now - began) as f32 / (BASE_SECONDS + SECONDS_PER_CELL * cells),
        };
        // The next frame shows the rake further on, or else the reward.
        ui.request_repaint();
        if share >= 1.0 {
            self.glide = Glide::Over;
            return 0.0;
        }
        // The rake starts slowly where it is set down, and slows again at the gate.
        let left = 1.0 - share + EASING * (TAU * share).sin() / TAU;
        cells * left.max(0.0)
    }

    /// The sand as a texture, which is drawn again only when it would differ.
    fn picture(&mut self, ui: &Ui, unraked: f32) -> Option<&TextureHandle> {
        let sand = self.sand.last()?;
        let exposure = Exposure {
            unraked,
            pixels_per_cell: sand.pixels_per_cell,
        };
        let picture = self.picture.get_or_insert_with(|| Picture {
            texture: paint::texture(ui, &sand.lit.picture(unraked)),
            exposure,
        });
        if picture.exposure != exposure {
            let image = paint::colour_image(&sand.lit.picture(unraked));
            picture.texture.set(image, TextureOptions::LINEAR);
            picture.exposure = exposure;
        }
        Some(&picture.texture)
    }
}
