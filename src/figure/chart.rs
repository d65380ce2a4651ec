//! The exported charts, drawn by plotters.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::page::{MARGIN, Page};
use super::scene::point;
use super::{Colour, Face, FigureError, Palette};
use crate::solver::Histogram;
use crate::words::{abbreviated, counted, grouped};

const SIZE: (u32, u32) = (680, 320);

type Drawn = Result<(), Box<dyn std::error::Error>>;

fn rgb(Colour([red, green, blue, _]): Colour) -> RGBColor {
    RGBColor(red, green, blue)
}

/// Plotters' font sizes come out a fifth smaller than asked.
fn label(colour: Colour) -> TextStyle<'static> {
    ("Inter", 15).into_font().color(&rgb(colour))
}

fn above(colour: Colour) -> TextStyle<'static> {
    label(colour).pos(Pos::new(HPos::Center, VPos::Bottom))
}

fn page(
    title: &str,
    caption: &str,
    palette: &Palette,
    draw: impl FnOnce(&DrawingArea<SVGBackend<'_>, Shift>) -> Drawn,
) -> Result<Page, FigureError> {
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        draw(&area)
            .and_then(|()| Ok(area.present()?))
            .map_err(FigureError::drawing)?;
    }
    let width = SIZE.0 as f32;
    let (mut page, top) = Page::headed(title, width, palette);
    let top = top + 12.0;
    page.body += &format!(r#"<g transform="translate({MARGIN} {top})">{svg}</g>"#);
    let below = point(MARGIN, top + SIZE.1 as f32 + 8.0);
    let height = page.text(below, width, caption, (13.0, Face::Sans, palette.secondary));
    page.extent = below + point(width + MARGIN, height + MARGIN);
    Ok(page)
}

pub(super) fn histogram(
    name: &str,
    histogram: &Histogram,
    palette: &Palette,
) -> Result<Page, FigureError> {
    let (Some(par), Some(median), Some(most)) =
        (histogram.par(), histogram.median(), histogram.most())
    else {
        return Err(FigureError::NoRaking);
    };
    let tallest = histogram.bars().map(|bar| bar.1).max().unwrap_or(1) as f64;
    let caption = format!(
        "{} by their turns. Par is {par}, reached by {}; the median is {median}.",
        counted(histogram.rakings(), "raking"),
        grouped(histogram.at_par())
    );
    page(name, &caption, palette, |area| {
        let spare = 1.0 + f64::from(8_u32.saturating_sub(most - par)) / 2.0;
        let turns = f64::from(par) - spare..f64::from(most) + spare;
        let mut chart = ChartBuilder::on(area)
            .margin_right(8)
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(turns, 0.0..tallest * 1.2)?;
        let whole = |value: &f64| {
            if value.fract() == 0.0 && *value >= 0.0 {
                abbreviated(*value as u128)
            } else {
                String::new()
            }
        };
        let mut mesh = chart.configure_mesh();
        mesh.disable_mesh()
            .axis_style(rgb(palette.border))
            .label_style(label(palette.secondary))
            .axis_desc_style(label(palette.secondary));
        mesh.x_desc("turns")
            .y_desc("rakings")
            .y_labels((tallest as usize).saturating_add(1).min(6))
            .x_label_formatter(&whole)
            .y_label_formatter(&whole)
            .draw()?;
        // Par is often one raking in millions, and must still show.
        let height = |rakings: u128| (rakings as f64).max(tallest / 150.0);
        chart.draw_series(histogram.bars().map(|(turns, rakings)| {
            let (x, colour) = (
                f64::from(turns),
                if turns == par {
                    palette.accent
                } else {
                    palette.bar
                },
            );
            Rectangle::new(
                [(x - 0.44, 0.0), (x + 0.44, height(rakings))],
                rgb(colour).filled(),
            )
        }))?;
        for (turns, word, colour) in [
            (median, "median", palette.ink),
            (par, "par", palette.accent),
        ]
        .into_iter()
        .skip(usize::from(par == median))
        {
            let (x, foot) = (f64::from(turns), height(histogram.within(turns..=turns)));
            let top = if turns == par {
                foot + tallest * 0.05
            } else {
                tallest * 1.12
            };
            chart.draw_series(LineSeries::new([(x, foot), (x, top)], rgb(colour)))?;
            chart.draw_series([Text::new(
                format!("{word} {turns}"),
                (x, top),
                above(colour),
            )])?;
        }
        Ok(())
    })
}

/// A garden on a difficulty curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    /// Its place along the path, from 1.
    pub place: usize,
    pub height: f64,
    pub strict: bool,
    pub letter: char,
    /// The name of the world that begins here.
    pub opens: Option<&'static str>,
}

impl CurvePoint {
    /// Traps and capstones are the peaks that a curve is read for.
    pub fn stands_out(&self) -> bool {
        matches!(self.letter, 'T' | 'K')
    }

    /// The stretches that a line may join: neighbours of one kind.
    pub fn runs(points: &[Self]) -> impl Iterator<Item = &[Self]> {
        points.chunk_by(|a, b| a.strict == b.strict && a.place + 1 == b.place)
    }
}

/// Free and strict gardens are never compared, so each kind has its own axis.
pub fn curve(title: &str, points: &[CurvePoint], palette: &Palette) -> Result<Page, FigureError> {
    let kinds: Vec<bool> = [false, true]
        .into_iter()
        .filter(|&strict| points.iter().any(|point| point.strict == strict))
        .collect();
    let last = points.last().map_or(1, |point| point.place) as f64;
    let spans_worlds = points.iter().filter(|point| point.opens.is_some()).count() > 1;
    let letters = if spans_worlds {
        "T trap, K capstone"
    } else {
        "P pair, I intro, A application, T trap, C combination, L calm, K capstone"
    };
    let caption = format!(
        "Along the main path. Free gardens: size, then rarity of par. Strict ones: tier, then steps.\n{letters}."
    );
    page(title, &caption, palette, |area| {
        for (area, &strict) in area
            .split_evenly((kinds.len().max(1), 1))
            .iter()
            .zip(&kinds)
        {
            let own: Vec<&CurvePoint> = points
                .iter()
                .filter(|point| point.strict == strict)
                .collect();
            let (heights, colour) = if strict {
                (0.6..5.9, palette.slate)
            } else {
                (
                    0.0..own.iter().fold(10.0, |top, point| point.height.max(top)) * 1.45,
                    palette.ink,
                )
            };
            let mut chart = ChartBuilder::on(area)
                .margin_right(8)
                .x_label_area_size(26)
                .y_label_area_size(56)
                .build_cartesian_2d(0.2..last + 0.8, heights)?;
            let mut mesh = chart.configure_mesh();
            mesh.disable_mesh()
                .axis_style(rgb(palette.border))
                .label_style(label(palette.secondary))
                .axis_desc_style(label(palette.secondary));
            let place = |place: &f64| {
                if place.fract() == 0.0 {
                    place.to_string()
                } else {
                    String::new()
                }
            };
            mesh.x_labels(18)
                .y_labels(5)
                .y_desc(if strict { "tier" } else { "cells of sand" })
                .x_label_formatter(&place)
                .y_label_formatter(&|height| format!("{height:.0}"))
                .draw()?;
            let at = |point: &&CurvePoint| (point.place as f64, point.height);
            for (point, world) in points
                .iter()
                .filter(|_| spans_worlds)
                .filter_map(|point| Some((point, point.opens?)))
            {
                let ends = [chart.y_range().start, chart.y_range().end];
                chart.draw_series(LineSeries::new(
                    ends.map(|height| (point.place as f64 - 0.5, height)),
                    rgb(palette.hairline),
                ))?;
                chart.draw_series([EmptyElement::at((point.place as f64 - 0.5, ends[1]))
                    + Text::new(world, (4, 2), label(palette.secondary))])?;
            }
            for run in CurvePoint::runs(points).filter(|run| run[0].strict == strict) {
                chart.draw_series(LineSeries::new(
                    run.iter().map(|point| at(&point)),
                    rgb(palette.border),
                ))?;
            }
            chart.draw_series(own.iter().map(|point| {
                let stands_out = point.stands_out();
                let colour = if stands_out { palette.accent } else { colour };
                let letter = if stands_out || !spans_worlds {
                    point.letter
                } else {
                    ' '
                };
                EmptyElement::at(at(point))
                    + Circle::new((0, 0), 3, rgb(colour).filled())
                    + Text::new(letter.to_string(), (0, -6), above(colour))
            }))?;
        }
        Ok(())
    })
}
