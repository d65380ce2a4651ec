//! What the exported charts share. They are drawn by plotters.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::FigureError;
use super::fonts::Face;
use super::page::{MARGIN, Page};
use super::palette::{Colour, Palette};
use super::scene::point;

/// The size of a chart in pixels, without its title and caption.
const WIDTH: u32 = 680;
const HEIGHT: u32 = 320;

/// What a chart is drawn on.
pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
/// A chart with two axes of real numbers.
pub(super) type Chart<'a, 'b> =
    ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
pub(super) type Drawn = Result<(), Box<dyn std::error::Error>>;

pub(super) fn rgb(Colour([red, green, blue, _]): Colour) -> RGBColor {
    RGBColor(red, green, blue)
}

/// The style of every label. Plotters' font sizes come out a fifth smaller than asked.
pub(super) fn label(colour: Colour) -> TextStyle<'static> {
    ("Inter", 15).into_font().color(&rgb(colour))
}

/// A label that is centred above its point.
pub(super) fn above(colour: Colour) -> TextStyle<'static> {
    label(colour).pos(Pos::new(HPos::Center, VPos::Bottom))
}

/// A page with a title, the chart that `draw` makes, and a caption.
pub(super) fn page(
    title: &str,
    caption: &str,
    palette: &Palette,
    draw: impl FnOnce(&Area<'_>) -> Drawn,
) -> Result<Page, FigureError> {
    let svg = to_svg(draw).map_err(FigureError::drawing)?;
    let width = WIDTH as f32;
    let mut page = Page::titled(title);
    let top = page.write_heading(width, palette) + 12.0;
    page.body += &format!(r#"<g transform="translate({MARGIN} {top})">{svg}</g>"#);
    let below = point(MARGIN, top + HEIGHT as f32 + 8.0);
    let height = page.text(
        below,
        width,
        caption,
        Face::Sans.at(13.0, palette.secondary),
    );
    page.extent = below + point(width + MARGIN, height + MARGIN);
    Ok(page)
}

fn to_svg(draw: impl FnOnce(&Area<'_>) -> Drawn) -> Result<String, Box<dyn std::error::Error>> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH, HEIGHT)).into_drawing_area();
    draw(&area)?;
    area.present()?;
    // The area borrows the string until it is dropped.
    drop(area);
    Ok(svg)
}
