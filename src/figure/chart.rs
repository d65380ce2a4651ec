//! What the exported charts share. Plotters draws their axes and bars onto a [`Page`], so that their
//! words are set as any others are, and they can be written in every format.

use std::cell::RefCell;
use std::convert::Infallible;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingErrorKind,
};

use super::fonts::{Face, Font};
use super::frame::Frame;
use super::page::{Align, Page};
use super::palette::Colour;
use super::scene::{Pen, Point, point};
use crate::words::abbreviated;

/// Plotters counts in whole units, and whole pixels would make uneven bars.
const UNITS_PER_PIXEL: f32 = 16.0;

pub(super) type Area<'a> = DrawingArea<Canvas<'a>, Shift>;
/// A chart with two axes of real numbers.
pub(super) type Chart<'a, 'b> =
    ChartContext<'a, Canvas<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
pub(super) type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<Infallible>>;
type Done = Result<(), DrawingErrorKind<Infallible>>;

/// A length in pixels, as plotters takes it.
pub(super) fn units(pixels: f32) -> u32 {
    (pixels * UNITS_PER_PIXEL).round() as u32
}

fn in_pixels((x, y): BackendCoord) -> Point {
    point(x as f32, y as f32) * (1.0 / UNITS_PER_PIXEL)
}

/// Where a point of a chart is on its page.
pub(super) fn place(chart: &Chart<'_, '_>, x: f64, y: f64) -> Point {
    in_pixels(chart.backend_coord(&(x, y)))
}

pub(super) fn rgba(Colour([red, green, blue, alpha]): Colour) -> RGBAColor {
    RGBAColor(red, green, blue, f64::from(alpha) / 255.0)
}

fn hairline(colour: Colour) -> ShapeStyle {
    ShapeStyle::from(rgba(colour)).stroke_width(units(1.0))
}

fn colour(
    BackendColor {
        alpha,
        rgb: (red, green, blue),
    }: BackendColor,
) -> Colour {
    Colour([red, green, blue, (alpha * 255.0).round() as u8])
}

pub(super) fn scales(chart: &mut Chart<'_, '_>, labels: Labels, frame: &Frame<'_>) -> Drawn {
    let font = frame.note_font();
    let style = ("", units(font.size)).into_font().color(&rgba(font.colour));
    let lines = frame
        .palette
        .hairline
        .faded(if labels.is_ruled { 1.0 } else { 0.0 });
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .light_line_style(TRANSPARENT)
        .bold_line_style(hairline(lines))
        .axis_style(hairline(frame.palette.border))
        .set_all_tick_mark_size(units(4.0))
        .label_style(style)
        .x_labels(labels.along)
        .y_labels(labels.up)
        .x_label_formatter(&whole_number)
        .y_label_formatter(&whole_number)
        .draw()
}

/// How a chart's scales are marked.
pub(super) struct Labels {
    /// The most that there are along its foot.
    pub along: usize,
    /// The most that there are up its side.
    pub up: usize,
    /// Whether a line goes across it from each of those.
    pub is_ruled: bool,
}

/// There are no half turns, rakings or tiers, so other ticks get no label.
fn whole_number(value: &f64) -> String {
    if value.fract() == 0.0 && *value >= 0.0 {
        abbreviated(*value as u128)
    } else {
        String::new()
    }
}

/// A page, as something that plotters draws on.
pub(super) struct Canvas<'a>(&'a RefCell<Page>);

impl<'a> Canvas<'a> {
    pub fn area(page: &'a RefCell<Page>) -> Area<'a> {
        Self(page).into_drawing_area()
    }
}

fn font_of(style: &impl BackendTextStyle) -> Font {
    Face::Sans.at(style.size() as f32 / UNITS_PER_PIXEL, colour(style.color()))
}

impl DrawingBackend for Canvas<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        let extent = self.0.borrow().extent;
        (units(extent.x), units(extent.y))
    }

    fn ensure_prepared(&mut self) -> Done {
        Ok(())
    }

    fn present(&mut self) -> Done {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Done {
        self.draw_rect(at, (at.0 + 1, at.1 + 1), &colour, true)
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Done {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Done {
        if style.color().alpha > 0.0 {
            let points: Vec<Point> = path.into_iter().map(in_pixels).collect();
            let width = style.stroke_width() as f32 / UNITS_PER_PIXEL;
            self.0
                .borrow_mut()
                .rule(points, Pen::solid(width, colour(style.color())));
        }
        Ok(())
    }

    /// Our charts have only filled rectangles.
    fn draw_rect<S: BackendStyle>(
        &mut self,
        min: BackendCoord,
        max: BackendCoord,
        style: &S,
        _: bool,
    ) -> Done {
        self.0
            .borrow_mut()
            .block(in_pixels(min), in_pixels(max), colour(style.color()));
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Done {
        let font = font_of(style);
        let align = match style.anchor().h_pos {
            HPos::Left => Align::Left,
            HPos::Center => Align::Centre,
            HPos::Right => Align::Right,
        };
        // A digit is 0.72 em tall.
        let to_baseline = match style.anchor().v_pos {
            VPos::Top => 0.72,
            VPos::Center => 0.36,
            VPos::Bottom => 0.0,
        };
        let baseline = in_pixels(at) + point(0.0, to_baseline * font.size);
        self.0.borrow_mut().line(baseline, text, font, align);
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        style: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        let font = font_of(style);
        Ok((units(font.width(text)), units(font.size)))
    }
}
