//! Small pictures of gardens: drawn on a worker, for visible rows only, and kept as textures.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroUsize;

use egui::{Context, Painter, Rect, TextureHandle};
use image::RgbaImage;
use lru::LruCache;
use rayon::prelude::*;

use super::jobs::{Job, Workers, poll};
use super::{paint, theme};
use crate::figure::{Board, Page, Palette, Style, Theme};
use crate::garden::{Draft, Walk};

/// A few screens' worth.
const MOST_TEXTURES: NonZeroUsize = NonZeroUsize::new(800).unwrap();

/// A thumbnail with fewer pixels across than this is drawn with less detail.
const TINY_BELOW_PIXELS: u32 = 70;

/// A thumbnail that is on the screen and has not been drawn.
struct Order {
    /// A hash of all the other fields.
    key: u64,
    draft: Draft,
    raking: Option<Walk>,
    pixels: u32,
    palette: &'static Palette,
}

/// What the worker sends back for an [`Order`].
struct Drawn {
    key: u64,
    /// `None` if it could not be drawn.
    image: Option<RgbaImage>,
}

/// A cache of thumbnails. Its parts are in cells so that painting, which notes what is missing,
/// needs only a shared reference.
pub struct Thumbnails {
    /// `None` for one that could not be drawn, so that it is not ordered again.
    textures: RefCell<LruCache<u64, Option<TextureHandle>>>,
    /// Those found missing in this frame.
    wanted: RefCell<Vec<Order>>,
    job: Option<Job<Drawn>>,
}

impl Default for Thumbnails {
    fn default() -> Self {
        Self {
            textures: RefCell::new(LruCache::new(MOST_TEXTURES)),
            wanted: RefCell::default(),
            job: None,
        }
    }
}

impl Thumbnails {
    /// Paints a thumbnail into a square, or bare sand until it has been drawn.
    pub fn paint(&self, painter: &Painter, rect: Rect, draft: &Draft, raking: Option<&Walk>) {
        let palette = theme::palette(painter.ctx());
        let pixels = (rect.width() * painter.pixels_per_point()).round() as u32;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let key = hasher.hash_one((draft, raking, pixels, palette.is_dark));
        match self.textures.borrow_mut().get(&key) {
            Some(Some(texture)) => {
                paint::picture(painter, texture, rect);
                return;
            }
            Some(None) => {}
            None => self.wanted.borrow_mut().push(Order {
                key,
                draft: draft.clone(),
                raking: raking.cloned(),
                pixels,
                palette,
            }),
        }
        painter.rect_filled(rect.shrink(rect.width() * 0.06), 0, palette.sand);
    }

    /// Takes in what has been drawn and orders what is missing. Call once a frame, after the views.
    pub fn upkeep(&mut self, ctx: &Context, workers: &Workers) {
        let textures = self.textures.get_mut();
        for Drawn { key, image } in poll(&mut self.job) {
            textures.put(key, image.map(|image| paint::texture(ctx, &image)));
            ctx.request_repaint();
        }

        // While the worker is busy the orders are dropped. Those still on the screen come again.
        let mut wanted = self.wanted.take();
        wanted.retain(|order| !textures.contains(&order.key));
        if self.job.is_none() && !wanted.is_empty() {
            self.job = Some(workers.spawn(move |post| {
                wanted.into_par_iter().try_for_each(|order| {
                    post.send(order.draw());
                    post.cancel.check()
                })
            }));
        }
    }
}

impl Order {
    fn draw(self) -> Drawn {
        let board = Board {
            raking: self.raking.as_ref(),
            tiny: self.pixels < TINY_BELOW_PIXELS,
            ..Board::default()
        };
        let scene = board.scene(&self.draft, self.palette);
        let style = Style {
            theme: Theme::Transparent,
            ..Style::default()
        };
        Drawn {
            key: self.key,
            image: Page::thumbnail(&scene, self.pixels as f32)
                .image(&style)
                .ok(),
        }
    }
}
