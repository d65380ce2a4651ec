//! A page as the bytes of a file, or as pixels.

use image::RgbaImage;

use super::page::{Page, SandLayer};
use super::pdf::Pdf;
use super::render::Raster;
use super::scene::{Point, point};
use super::style::{Format, Style};
use super::{FigureError, svg};
use crate::sand::{GardenSand, Tracks};

impl SandLayer {
    /// The sand is made only now, at the picture's own scale, so that it is as sharp as can be.
    fn draw(&self, raster: &mut Raster, scale: f32) -> Result<(), FigureError> {
        // Each pixel of sand takes about 20 bytes while it is made.
        const MOST_PIXELS_PER_CELL: f32 = 400.0;

        let cell = self.cell * scale;
        let pixels_per_cell = cell.clamp(4.0, MOST_PIXELS_PER_CELL).round();
        let mut sand = GardenSand::new(&self.draft, pixels_per_cell as u32, self.light);
        sand.show(&Tracks::Raking {
            walk: self.raking.clone(),
            unraked: 0.0,
        });
        raster.draw_sand(sand.bed(), self.corner * scale, cell / pixels_per_cell)
    }
}

impl Page {
    /// The page's size in whole pixels.
    pub(super) fn rounded_extent(&self) -> Point {
        point(self.extent.x.round(), self.extent.y.round())
    }

    /// The page in pixels.
    pub fn image(&self, style: &Style) -> Result<RgbaImage, FigureError> {
        let scale = style.scale(self.extent.x);
        let mut raster = Raster::new(self.rounded_extent() * scale)?;
        if let Some(colour) = style.background() {
            raster.fill(colour);
        }
        if let Some(sand) = &self.sand {
            sand.draw(&mut raster, scale)?;
        }
        raster.draw_svg(&svg::document(self, 1.0, None), scale)?;
        raster.into_image()
    }

    /// The bytes of a file.
    pub fn render(&self, style: &Style) -> Result<Vec<u8>, FigureError> {
        let scale = style.scale(self.extent.x);
        match style.format {
            Format::Svg | Format::Pdf if self.sand.is_some() => Err(FigureError::PngOnly),
            Format::Svg => Ok(svg::document(self, scale, style.background()).into_bytes()),
            Format::Pdf => {
                let mut pdf = Pdf::new(&self.title);
                pdf.add_page(self, scale, style.background())?;
                pdf.finish(&[])
            }
            Format::Png => {
                let mut bytes = std::io::Cursor::new(Vec::new());
                self.image(style)?
                    .write_to(&mut bytes, image::ImageFormat::Png)
                    .map_err(FigureError::drawing)?;
                Ok(bytes.into_inner())
            }
        }
    }
}
