//! Small pictures of gardens: drawn on a worker, for visible rows only, and kept as textures.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroUsize;

use egui::{Context, Painter, Rect, TextureHandle};
use lru::LruCache;
use rayon::prelude::*;

use super::jobs::{Job, Workers, poll};
use super::{paint, theme};
use crate::figure::{Board, Page, Palette, Style, Theme};
use crate::garden::{Draft, Walk};

/// A few screens' worth.
const MOST: NonZeroUsize = NonZeroUsize::new(800).unwrap();

struct Order {
    key: u64,
    draft: Draft,
    raking: Option<Walk>,
    pixels: u32,
    palette: &'static Palette,
}

pub struct Thumbnails {
    /// `None` for one that could not be drawn.
    textures: LruCache<u64, Option<TextureHandle>>,
    wanted: Vec<Order>,
    job: Option<Job<(u64, Option<image::RgbaImage>)>>,
}

impl Default for Thumbnails {
    fn default() -> Self {
        Self {
            textures: LruCache::new(MOST),
            wanted: Vec::new(),
            job: None,
        }
    }
}

impl Thumbnails {
    /// `rect` is square.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, draft: &Draft, raking: Option<&Walk>) {
        let (palette, pixels) = (
            theme::palette(painter.ctx()),
            (rect.width() * painter.pixels_per_point()).round() as u32,
        );
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((
            draft,
            raking,
            pixels,
            palette.is_dark,
        ));
        match self.textures.get(&key) {
            Some(Some(texture)) => return paint::picture(painter, texture, rect),
            Some(None) => {}
            None => self.wanted.push(Order {
                key,
                draft: draft.clone(),
                raking: raking.cloned(),
                pixels,
                palette,
            }),
        }
        painter.rect_filled(rect.shrink(rect.width() * 0.06), 0, palette.sand);
    }

    /// Call once a frame, after the views.
    pub fn upkeep(&mut self, ctx: &Context, workers: &Workers) {
        for (key, image) in poll(&mut self.job) {
            self.textures
                .put(key, image.map(|image| paint::texture(ctx, &image)));
            ctx.request_repaint();
        }
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.retain(|order| !self.textures.contains(&order.key));
        if self.job.is_none() && !wanted.is_empty() {
            self.job = Some(workers.spawn(move |post| {
                wanted.into_par_iter().try_for_each(|order| {
                    let tiny = order.pixels < 70;
                    let scene = Board {
                        raking: order.raking.as_ref(),
                        tiny,
                        ..Board::default()
                    }
                    .scene(&order.draft, order.palette);
                    let image = Page::thumbnail(&scene, order.pixels as f32).image(&Style {
                        theme: Theme::Transparent,
                        ..Style::default()
                    });
                    post.send((order.key, image.ok()));
                    post.cancel.check()
                })
            }));
        }
    }
}
