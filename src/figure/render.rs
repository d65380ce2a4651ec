//! SVG source as pixels. No other file knows of `usvg` or `resvg`.

use image::RgbaImage;
use resvg::tiny_skia::{Color, IntSize, Pixmap, PixmapPaint, Transform};
use resvg::usvg;
/// The XML parser that comes with `usvg`, for tests that look inside an SVG file.
#[cfg(test)]
pub use usvg::roxmltree;

use super::FigureError;
use super::palette::Colour;
use super::scene::Point;
use crate::sand::Bed;

/// The largest picture that is drawn. Each pixel takes 4 bytes of memory.
const MOST_PIXELS: f32 = 100e6;

/// A picture being drawn in pixels, from the bottom up. It starts out transparent.
pub(super) struct Raster {
    pixmap: Pixmap,
    /// The pixels across and down that were asked for, before rounding.
    size: Point,
}

impl Raster {
    /// Fails if the picture would be empty or too large.
    pub(super) fn new(size: Point) -> Result<Self, FigureError> {
        if size.x * size.y <= MOST_PIXELS
            && let Some(pixmap) = Pixmap::new(size.x.round() as u32, size.y.round() as u32)
        {
            Ok(Self { pixmap, size })
        } else {
            Err(wrong_size(size))
        }
    }

    /// Covers the whole picture with one colour.
    pub(super) fn fill(&mut self, Colour([red, green, blue, alpha]): Colour) {
        self.pixmap.fill(Color::from_rgba8(red, green, blue, alpha));
    }

    /// Draws lit sand `zoom` times its own size, with its top left corner at `corner`.
    pub(super) fn draw_sand(
        &mut self,
        sand: &Bed,
        corner: Point,
        zoom: f32,
    ) -> Result<(), FigureError> {
        let image = IntSize::from_wh(sand.width() as u32, sand.height() as u32)
            .and_then(|size| Pixmap::from_vec(sand.pixels().to_vec(), size))
            .ok_or_else(|| wrong_size(self.size))?;
        let place = Transform::from_scale(zoom, zoom).post_translate(corner.x, corner.y);
        self.pixmap
            .draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), place, None);
        Ok(())
    }

    /// Draws an SVG document `scale` times its own size.
    pub(super) fn draw_svg(&mut self, source: &str, scale: f32) -> Result<(), FigureError> {
        let transform = Transform::from_scale(scale, scale);
        let tree = usvg::Tree::from_str(source, &usvg::Options::default());
        resvg::render(
            &tree.map_err(FigureError::drawing)?,
            transform,
            &mut self.pixmap.as_mut(),
        );
        Ok(())
    }

    /// The finished picture.
    pub(super) fn into_image(self) -> Result<RgbaImage, FigureError> {
        let width = self.pixmap.width();
        let height = self.pixmap.height();
        RgbaImage::from_raw(width, height, self.pixmap.take_demultiplied())
            .ok_or_else(|| wrong_size(self.size))
    }
}

fn wrong_size(size: Point) -> FigureError {
    FigureError::Size {
        width: size.x as u64,
        height: size.y as u64,
    }
}
