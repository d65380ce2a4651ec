//! The chart of difficulty along a main path.

use std::ops::Range;

use plotters::prelude::*;

use super::FigureError;
use super::chart::{self, Area, Chart, Drawn, above, label, rgb};
use super::page::Page;
use super::palette::Palette;

/// A garden on a difficulty curve.
#[derive(Clone, Debug, PartialEq)]
pub struct CurvePoint {
    /// Its place along the path, from 1.
    pub place: usize,
    /// Its difficulty, on the axis of its kind.
    pub height: f64,
    pub strict: bool,
    /// The letter of its role.
    pub letter: char,
    /// Whether it is one of the peaks that a curve is read for, and so is drawn in the accent.
    pub stands_out: bool,
    /// The name of the world that begins here.
    pub opens: Option<String>,
}

impl CurvePoint {
    /// The stretches that a line may join: neighbours of one kind.
    pub fn runs(points: &[Self]) -> impl Iterator<Item = &[Self]> {
        points.chunk_by(|a, b| a.strict == b.strict && a.place + 1 == b.place)
    }

    fn position(&self) -> (f64, f64) {
        (self.place as f64, self.height)
    }
}

/// Free and strict gardens are never compared, so each kind has its own axis.
pub fn curve(title: &str, points: &[CurvePoint], palette: &Palette) -> Result<Page, FigureError> {
    let mut plots = Vec::new();
    let spans_worlds = points.iter().filter(|point| point.opens.is_some()).count() > 1;
    for strict in [false, true] {
        if points.iter().any(|point| point.strict == strict) {
            plots.push(Plot {
                points,
                strict,
                spans_worlds,
                palette,
            });
        }
    }
    let letters = if spans_worlds {
        "T trap, K capstone"
    } else {
        "P pair, I intro, A application, T trap, C combination, L calm, K capstone"
    };
    let caption = format!(
        "Along the main path. Free gardens: size, then rarity of par. \
         Strict ones: tier, then steps.\n{letters}."
    );
    chart::page(title, &caption, palette, |area| {
        let areas = area.split_evenly((plots.len().max(1), 1));
        for (plot, area) in plots.iter().zip(&areas) {
            plot.draw(area)?;
        }
        Ok(())
    })
}

/// The part of a curve that shows the free gardens, or the strict ones.
struct Plot<'a> {
    /// The whole path, of both kinds.
    points: &'a [CurvePoint],
    strict: bool,
    spans_worlds: bool,
    palette: &'a Palette,
}

impl Plot<'_> {
    fn own_points(&self) -> impl Iterator<Item = &CurvePoint> {
        self.points
            .iter()
            .filter(|point| point.strict == self.strict)
    }

    fn draw(&self, area: &Area<'_>) -> Drawn {
        let last = self.points.last().map_or(1, |point| point.place) as f64;
        let mut chart = ChartBuilder::on(area)
            .margin_right(8)
            .x_label_area_size(26)
            .y_label_area_size(56)
            .build_cartesian_2d(0.2..last + 0.8, self.heights())?;
        self.axes(&mut chart)?;
        if self.spans_worlds {
            self.world_lines(&mut chart)?;
        }
        for run in CurvePoint::runs(self.points) {
            if run[0].strict == self.strict {
                let line = run.iter().map(CurvePoint::position);
                chart.draw_series(LineSeries::new(line, rgb(self.palette.border)))?;
            }
        }
        self.dots(&mut chart)
    }

    /// The range of the upright axis, with room at the top for letters.
    fn heights(&self) -> Range<f64> {
        if self.strict {
            return 0.6..5.9;
        }
        let highest = self
            .own_points()
            .map(|point| point.height)
            .fold(10.0, f64::max);
        0.0..highest * 1.45
    }

    fn axes(&self, chart: &mut Chart<'_, '_>) -> Drawn {
        let place = |place: &f64| {
            if place.fract() == 0.0 {
                place.to_string()
            } else {
                String::new()
            }
        };
        chart
            .configure_mesh()
            .disable_mesh()
            .axis_style(rgb(self.palette.border))
            .label_style(label(self.palette.secondary))
            .axis_desc_style(label(self.palette.secondary))
            .x_labels(18)
            .y_labels(5)
            .y_desc(if self.strict { "tier" } else { "cells of sand" })
            .x_label_formatter(&place)
            .y_label_formatter(&|height| format!("{height:.0}"))
            .draw()?;
        Ok(())
    }

    /// A line and a name before the first garden of each world.
    fn world_lines(&self, chart: &mut Chart<'_, '_>) -> Drawn {
        let Range {
            start: bottom,
            end: top,
        } = chart.y_range();
        for point in self.points {
            let Some(world) = point.opens.clone() else {
                continue;
            };
            let x = point.place as f64 - 0.5;
            let line = [(x, bottom), (x, top)];
            chart.draw_series(LineSeries::new(line, rgb(self.palette.hairline)))?;
            let name = Text::new(world, (4, 2), label(self.palette.secondary));
            chart.draw_series([EmptyElement::at((x, top)) + name])?;
        }
        Ok(())
    }

    fn dots(&self, chart: &mut Chart<'_, '_>) -> Drawn {
        chart.draw_series(self.own_points().map(|point| {
            let colour = if point.stands_out {
                self.palette.accent
            } else if self.strict {
                self.palette.slate
            } else {
                self.palette.ink
            };
            // A whole campaign has no room for every letter.
            let letter = if point.stands_out || !self.spans_worlds {
                point.letter
            } else {
                ' '
            };
            EmptyElement::at(point.position())
                + Circle::new((0, 0), 3, rgb(colour).filled())
                + Text::new(letter.to_string(), (0, -6), above(colour))
        }))?;
        Ok(())
    }
}
