//! Small pictures of gardens: drawn on a worker, for visible rows only, and kept as textures.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use egui::{Context, Painter, Rect, TextureHandle};
use rayon::prelude::*;

use super::jobs::{Job, Workers, poll};
use super::{paint, theme};
use crate::figure::{Board, Page, Palette, Style, Theme};
use crate::garden::{Draft, Walk};

/// A few screens' worth.
const MOST: usize = 800;

struct Order {
    key: u64,
    draft: Draft,
    raking: Option<Walk>,
    pixels: u32,
    palette: &'static Palette,
}

#[derive(Default)]
pub struct Thumbnails {
    /// Each with the frame in which it was last shown.
    textures: BTreeMap<u64, (Option<TextureHandle>, u64)>,
    wanted: Vec<Order>,
    job: Option<Job<(u64, Option<image::RgbaImage>)>>,
    frame: u64,
}

impl Thumbnails {
    /// `rect` is square.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, draft: &Draft, raking: Option<&Walk>) {
        let (palette, pixels) =
            (theme::palette(painter.ctx()), (rect.width() * painter.pixels_per_point()).round() as u32);
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((draft, raking, pixels, palette.is_dark));
        if let Some((texture, shown)) = self.textures.get_mut(&key) {
            *shown = self.frame;
            if let Some(texture) = texture {
                paint::picture(painter, texture, rect);
            }
        } else {
            painter.rect_filled(rect.shrink(rect.width() * 0.06), 0, palette.sand);
            self.wanted.push(Order { key, draft: draft.clone(), raking: raking.cloned(), pixels, palette });
        }
    }

    /// Call once a frame, after the views.
    pub fn upkeep(&mut self, ctx: &Context, workers: &Workers) {
        for (key, image) in poll(&mut self.job) {
            self.textures.insert(key, (image.map(|image| paint::texture(ctx, &image)), self.frame));
            ctx.request_repaint();
        }
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.retain(|order| !self.textures.contains_key(&order.key));
        if self.job.is_none() && !wanted.is_empty() {
            self.job = Some(workers.spawn(move |post| {
                wanted.into_par_iter().try_for_each(|order| {
                    let tiny = order.pixels < 70;
                    let scene = Board { raking: order.raking.as_ref(), tiny, ..Board::default() }
                        .scene(&order.draft, order.palette);
                    let image = Page::thumbnail(&scene, order.pixels as f32)
                        .image(&Style { theme: Theme::Transparent, ..Style::default() });
                    post.send((order.key, image.ok()));
                    post.cancel.check()
                })
            }));
        }
        if self.textures.len() > MOST {
            let mut ages: Vec<u64> = self.textures.values().map(|kept| kept.1).collect();
            let oldest_kept = *ages.select_nth_unstable(MOST / 4).1;
            self.textures.retain(|_, kept| kept.1 > oldest_kept || kept.1 == self.frame);
        }
        self.frame += 1;
    }
}
