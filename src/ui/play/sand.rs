//! The lit sand under the board being played, as a texture.

use egui::{ColorImage, TextureHandle, TextureOptions, Ui};

use crate::figure::Point;
use crate::garden::Draft;
use crate::sand::{Bed, GardenSand, Light, Patch, Tracks, fineness};
use crate::ui::kit::jobs::{Latest, Workers};
use crate::ui::kit::paint::{self, Placement};

/// The sand that is on the screen.
struct Shown {
    sand: GardenSand,
    texture: TextureHandle,
    pixels_per_cell: u32,
}

#[derive(Default)]
pub struct LitSand {
    /// Untouched sand is made by a worker, and again whenever the board is resized.
    fresh: Latest<u32, GardenSand>,
    shown: Option<Shown>,
}

impl LitSand {
    /// Asks for sand to suit the board's size, and says whether there is any to paint yet.
    pub fn prepare(
        &mut self,
        ui: &Ui,
        workers: &Workers,
        draft: &Draft,
        light: Light,
        placement: Placement,
    ) -> bool {
        let longest_side = draft.size().longest_side();
        let on_screen = (placement.scale * ui.pixels_per_point()).round();
        let pixels_per_cell = fineness(on_screen as u32, longest_side as u32);

        let draft = draft.clone();
        let fresh = self.fresh.ask(workers, pixels_per_cell, move |pixels, _| {
            let mut sand = GardenSand::new(&draft, pixels, light);
            sand.show(&Tracks::None);
            Ok(sand)
        });
        let has_this_size = |shown: &Shown| shown.pixels_per_cell == pixels_per_cell;
        if let Some(fresh) = fresh
            && !self.shown.as_ref().is_some_and(has_this_size)
        {
            let image = cut_out(fresh.bed(), fresh.bed().whole());
            self.shown = Some(Shown {
                sand: fresh.clone(),
                texture: ui.load_texture("sand", image, TextureOptions::LINEAR),
                pixels_per_cell,
            });
        }
        self.shown.is_some()
    }

    /// Paints the sand with these tracks in it. Only the pixels that they change are made again.
    pub fn paint(&mut self, ui: &Ui, draft: &Draft, tracks: &Tracks, placement: Placement) {
        let Some(Shown { sand, texture, .. }) = &mut self.shown else {
            return;
        };
        if let Some(patch) = sand.show(tracks) {
            let image = cut_out(sand.bed(), patch);
            texture.set_partial([patch.left, patch.top], image, TextureOptions::LINEAR);
        }
        let board = placement.rect(Point::default(), Point::far_corner(draft.size()));
        paint::picture(ui.painter(), texture, board);
    }
}

fn cut_out(bed: &Bed, patch: Patch) -> ColorImage {
    let mut pixels = Vec::new();
    let rows = bed.pixels().chunks(4 * bed.width());
    for row in rows.take(patch.bottom).skip(patch.top) {
        pixels.extend_from_slice(&row[4 * patch.left..4 * patch.right]);
    }
    let size = [patch.right - patch.left, patch.bottom - patch.top];
    ColorImage::from_rgba_premultiplied(size, &pixels)
}
