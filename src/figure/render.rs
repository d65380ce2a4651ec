//! SVG source as outlines or as pixels. No other file knows of `usvg`, `resvg` or `fontdb`.

use std::sync::{Arc, LazyLock};

use image::RgbaImage;
use resvg::tiny_skia::{Color, IntSize, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{self, fontdb};
/// The XML parser that comes with `usvg`, for tests that look inside an SVG file.
#[cfg(test)]
pub use usvg::roxmltree;

use super::FigureError;
use super::fonts::Face;
use super::palette::Colour;
use super::scene::Point;
use crate::sand::Bed;

/// The largest picture that is drawn. Each pixel takes 4 bytes of memory.
const MOST_PIXELS: f32 = 100e6;

/// Only the embedded fonts, so that a figure is the same on every machine.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    // Japanese comes first, so that it is the first fallback for a glyph that a Latin face lacks.
    for face in Face::ALL.into_iter().rev() {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(face.bytes())));
    }
    fonts.set_serif_family("BIZ UDPMincho");
    Arc::new(fonts)
});

/// Reads an SVG document and sets its text in the embedded fonts.
fn parse(source: &str) -> Result<usvg::Tree, FigureError> {
    let options = usvg::Options {
        fontdb: FONTS.clone(),
        ..Default::default()
    };
    usvg::Tree::from_str(source, &options).map_err(FigureError::drawing)
}

/// The same SVG document with its text turned into outlines, so that it needs no font.
pub(super) fn outlined(source: &str) -> Result<String, FigureError> {
    let options = usvg::WriteOptions {
        coordinates_precision: 2,
        transforms_precision: 4,
        indent: usvg::Indent::None,
        ..Default::default()
    };
    Ok(parse(source)?.to_string(&options))
}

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
        resvg::render(&parse(source)?, transform, &mut self.pixmap.as_mut());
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
